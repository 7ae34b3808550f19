//! DhtmlXQ: fields such as `[DhtmlXQ_red]name[/DhtmlXQ_red]`, often inside a web page.

mod write;

use std::collections::{BTreeMap, HashMap, VecDeque};

use super::set_up::{self, Point};
use super::tree::Tree;
use super::{Splitter, words};
use crate::Text;

const FIELD: &str = "[DhtmlXQ_";
const END: &str = "[/DhtmlXQ]";
const TAGS: [(&str, &str); 14] = [
    ("title", "Title"),
    ("event", "Event"),
    ("place", "Site"),
    ("date", "Date"),
    ("round", "Round"),
    ("red", "Red"),
    ("black", "Black"),
    ("redteam", "RedTeam"),
    ("blackteam", "BlackTeam"),
    ("open", "Opening"),
    ("ecco", "ECCO"),
    ("timerule", "TimeRule"),
    ("remark", "Annotator"),
    ("author", "Author"),
];

/// Gathers the text from a game's first field to its end.
#[derive(Default)]
pub(super) struct Blocks {
    block: String,
    line: usize,
}

impl Splitter for Blocks {
    fn take_line(&mut self, number: usize, line: &str, games: &mut VecDeque<Text>) {
        for part in line.split_inclusive(END) {
            if self.block.is_empty() {
                self.line = number;
                self.block += part.find(FIELD).map_or("", |start| &part[start..]);
            } else {
                self.block.extend(["\n", part]);
            }
            if part.ends_with(END) {
                self.finish(games);
            }
        }
    }

    fn finish(&mut self, games: &mut VecDeque<Text>) {
        let block = std::mem::take(&mut self.block);
        games.extend((!block.is_empty()).then(|| Text { line: self.line, ..read(&block) }));
    }
}

fn read(block: &str) -> Text {
    // Closing tags often have the wrong name, so any of them ends a value.
    let fields = block.split(FIELD).filter_map(|field| field.split_once(']'));
    let fields: BTreeMap<&str, &str> = fields
        .map(|(name, rest)| (name, rest.split("[/DhtmlXQ").next().unwrap_or_default().trim()))
        .collect();
    let field = |name: &str| fields.get(name).copied().unwrap_or_default();

    let mut game = Text::default();
    TAGS.into_iter().for_each(|(name, tag)| game.add_tag(tag, field(name)));
    game.result = match field("result") {
        "W" => Some("1-0"),
        "L" => Some("0-1"),
        "D" => Some("1/2-1/2"),
        word => words::result(word),
    };

    let pieces: Vec<Option<Point>> = points(field("binit")).unwrap_or_default();
    if !field("binit").is_empty() {
        let first_from = points(field("movelist")).and_then(|points| *points.first()?);
        game.damage = (pieces.len() != 32).then(|| "binit does not hold 32 points".to_owned());
        set_up::add_fen(&mut game, set_up::pieces(pieces), first_from, false);
    }
    match tree(&fields) {
        Ok(tree) => tree.write_to(&mut game),
        Err(damage) => game.damage = Some(damage),
    }
    game
}

/// A point is two digits: the file, and the rank counted from Black's side. File 9 is off the board.
fn points(digits: &str) -> Option<Vec<Option<Point>>> {
    let digits: Vec<u8> = digits
        .chars()
        .filter(|sign| !sign.is_whitespace())
        .map(|sign| Some(sign.to_digit(10)? as u8))
        .collect::<Option<_>>()?;
    let (pairs, []) = digits.as_chunks() else { return None };
    Some(pairs.iter().map(|&[file, row]| set_up::from_top(file, row)).collect())
}

/// `move_P_N_K` is line K, which replaces line P from its ply N on. Line 0 is `movelist`.
fn tree(fields: &BTreeMap<&str, &str>) -> Result<Tree, String> {
    let numbers = |text: &str| {
        text.split('_')
            .map(|number| number.parse().ok())
            .collect::<Option<Vec<usize>>>()
            .unwrap_or_default()
    };
    let mut lines = BTreeMap::from([(0, (0, 1, "movelist"))]);
    for &name in fields.keys() {
        if let [parent, ply, line @ (1..)] =
            numbers(name.strip_prefix("move_").unwrap_or_default())[..]
        {
            lines.insert(line, (parent, ply, name));
        }
    }
    // By line and ply. A line also has the node that it starts from.
    let (mut tree, mut nodes) = (Tree::default(), HashMap::from([((0, 0), Tree::ROOT)]));
    for (line, (parent, first_ply, name)) in lines {
        let damaged = || format!("the field {name} is damaged");
        let before = first_ply.checked_sub(1).ok_or_else(damaged)?;
        let mut node = *nodes.get(&(parent, before)).ok_or_else(damaged)?;
        nodes.insert((line, before), node);
        for (ply, pair) in (first_ply..)
            .zip(points(fields.get(name).unwrap_or(&"")).ok_or_else(damaged)?.chunks(2))
        {
            let &[from, to] = pair else { return Err(damaged()) };
            node = tree.add(node, set_up::coordinates(from, to));
            nodes.insert((line, ply), node);
        }
    }
    for (name, comment) in fields {
        let place = match numbers(name.strip_prefix("comment").unwrap_or_default())[..] {
            [ply] => (0, ply),
            [line, ply] => (line, ply),
            _ => continue,
        };
        nodes
            .get(&place)
            .into_iter()
            .for_each(|&node| tree.comment(node, &comment.replace("||", "\n")));
    }
    Ok(tree)
}

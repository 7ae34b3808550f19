//! The plain text that the Dongping site exports: lines of `key: value`, perhaps a diagram, then
//! numbered moves with prose between them. Each variation follows under a heading of its own.

use std::collections::{HashMap, VecDeque};
use std::mem;

use super::tree::Tree;
use super::words::{self, Number};
use super::{Splitter, set_up};
use crate::{Text, Token};

const CREDITS: [&str; 2] = ["棋谱由", "棋譜由"];
/// Each tag with its keys. The players' bare names come later than, and replace, those with teams.
const TAGS: [(&str, &[&str]); 34] = [
    ("Title", &["标题", "標題"]),
    ("Category", &["分类", "分類"]),
    ("Event", &["赛事", "賽事"]),
    ("Round", &["轮次", "輪次"]),
    ("Opening", &["布局", "佈局", "开局", "開局"]),
    ("Red", &["红方", "紅方", "红方姓名", "紅方姓名"]),
    ("Black", &["黑方", "黑方姓名"]),
    ("Result", &["结果", "結果"]),
    ("Date", &["日期"]),
    ("Site", &["地点", "地點"]),
    ("Section", &["组别", "組別"]),
    ("Board", &["台次"]),
    ("Arbiter", &["裁判"]),
    ("Recorder", &["记录", "記錄"]),
    ("Annotator", &["评论", "評論"]),
    ("Author", &["作者"]),
    ("Remark", &["备注", "備註"]),
    ("Ending", &["结束方式", "結束方式"]),
    ("TimeRule", &["记时规则", "記時規則"]),
    ("RedTime", &["红方用时", "紅方用時"]),
    ("BlackTime", &["黑方用时", "黑方用時"]),
    ("RedElo", &["红等级分", "紅等級分"]),
    ("BlackElo", &["黑等级分", "黑等級分"]),
    ("Type", &["棋局类型", "棋局類型"]),
    ("Speed", &["棋局性质", "棋局性質"]),
    ("RedTeam", &["红方团体", "紅方團體"]),
    ("BlackTeam", &["黑方团体", "黑方團體"]),
    ("RedTitle", &["红方等级", "紅方等級"]),
    ("BlackTitle", &["黑方等级", "黑方等級"]),
    ("Owner", &["棋谱主人", "棋譜主人"]),
    ("Price", &["棋谱价值", "棋譜價值"]),
    ("Views", &["浏览次数", "瀏覽次數"]),
    ("Source", &["来源网站", "來源網站"]),
    ("FEN", &["FEN"]),
];
/// The name of the main line in headings.
const MAIN_LINE: &str = "0";

pub(super) fn is_credit(line: &str) -> bool {
    CREDITS.iter().any(|credit| line.starts_with(credit))
}

/// The tag and value of a line of the header.
pub(super) fn header(line: &str) -> Option<(&'static str, &str)> {
    let (key, value) = line.split_once([':', '：'])?;
    TAGS.iter().find(|(_, keys)| keys.contains(&key.trim())).map(|&(tag, _)| (tag, value.trim()))
}

/// The game that is being read. A *slot* is a place in the table of moves: move N has 2N - 2 and
/// 2N - 1.
#[derive(Default)]
pub(super) struct Export {
    game: Text,
    tree: Tree,
    /// The node before each slot of each line.
    nodes: HashMap<(String, usize), usize>,
    line: Option<Branch>,
    /// The diagram's rows as in a FEN, once its heading has come.
    diagram: Option<Vec<String>>,
    black_starts: Option<bool>,
}

/// The main line or a variation.
struct Branch {
    name: String,
    /// The line that it branches from, until its first move has come.
    parent: Option<String>,
    slot: usize,
    node: usize,
    /// Whether its heading counts moves, so that dots tell which of a move's plies it starts with.
    may_skip_ply: bool,
}

impl Splitter for Export {
    fn take_line(&mut self, number: usize, line: &str, games: &mut VecDeque<Text>) {
        let line = line.trim_matches(words::is_space);
        if is_credit(line) {
            return self.finish(games);
        }
        let has_moves = self.black_starts.is_some();
        match header(line) {
            // After the moves, such a line is prose unless it starts the header again.
            Some((tag, value)) if !has_moves || self.starts_header(tag) => {
                if has_moves || (tag == "Title" && !self.game.tags.is_empty()) {
                    self.finish(games);
                }
                if self.game.tags.is_empty() {
                    // All above the header was the file's title.
                    *self = Self::default();
                }
                self.take_header(tag, value);
            }
            _ if line.is_empty() => return,
            _ => self.take_body(line),
        }
        if self.game.line == 0 {
            self.game.line = number;
        }
    }

    fn finish(&mut self, games: &mut VecDeque<Text>) {
        let Self { mut game, tree, diagram, black_starts, .. } = mem::take(self);
        if let Some(rows) = &diagram {
            set_up::add_fen_of_rows(&mut game, rows, black_starts);
        }
        if black_starts.is_some() || !game.tags.is_empty() {
            tree.write_to(&mut game);
            games.push_back(game);
        }
    }
}

impl Export {
    fn starts_header(&self, tag: &str) -> bool {
        tag == "Title" || self.game.tags.first().is_some_and(|(first, _)| first == tag)
    }

    fn take_header(&mut self, tag: &str, value: &str) {
        match words::result(value) {
            Some(result) if tag == "Result" => self.game.result = Some(result),
            _ if value.is_empty() || (tag == "Result" && value == "未知") => {}
            _ => crate::text::set_tag(&mut self.game.tags, tag, value),
        }
    }

    fn take_body(&mut self, line: &str) {
        let is_fen = line.starts_with('{') && line.matches('/').count() == 9;
        if line.starts_with("初始局面") {
            self.diagram = Some(Vec::new());
        } else if let Some(variation) = variation_heading(line) {
            self.line = Some(variation);
        } else if !(is_fen || line.starts_with("【主变") || self.take_diagram(line)) {
            let prose = self.take_moves(line);
            self.tree.comment(self.line.as_ref().map_or(Tree::ROOT, |line| line.node), prose);
        }
    }

    /// Returns whether the line is part of the diagram. Red's pieces stand in round brackets there,
    /// and Black's in square ones.
    fn take_diagram(&mut self, line: &str) -> bool {
        let Some(rows) = self.diagram.as_mut().filter(|_| self.line.is_none()) else {
            return false;
        };
        let pairs = " ".chars().chain(line.chars()).zip(line.chars());
        let point = |(before, sign)| match (before, crate::games::chinese_piece(sign)) {
            ('(', Some(letter)) => Some(letter),
            ('[', Some(letter)) => Some(letter.to_ascii_lowercase()),
            _ => "┌┬┐├┼┤└┴┘※".contains(sign).then_some('1'),
        };
        let row: String = pairs.filter_map(point).collect();
        let is_row = rows.len() < 10 && !row.is_empty();
        rows.extend(is_row.then_some(row));
        is_row || line.starts_with('│') || ["红方", "黑方", "紅方"].contains(&line)
    }

    /// Takes the moves that a line starts with, and returns the prose after them.
    fn take_moves<'a>(&mut self, line: &'a str) -> &'a str {
        let (mut rest, mut untaken) = (line, line);
        let (mut number, mut has_dots, mut is_move_line) = (None, false, false);
        while !rest.is_empty() {
            let (word, after) = rest.split_once(words::is_space).unwrap_or((rest, ""));
            rest = after.trim_start_matches(words::is_space);
            // Circled numbers and stars point to variations and notes.
            let word = words::plain(word.trim_end_matches(|sign| matches!(sign, '①'..='⑳' | '*')));
            let mut tokens = Vec::new();
            let (found, moves) = words::split_number(&word, &mut tokens);
            (number, has_dots) = (found.or(number), has_dots || word.contains(".."));
            if let Some(result) = words::result(&word).filter(|_| rest.is_empty()) {
                if *self.game.result.get_or_insert(result) == result {
                    return "";
                }
                break;
            }
            words::push_tokens(moves, &mut tokens);
            let mut moves = tokens.iter().filter_map(Token::as_move).peekable();
            is_move_line |= moves.peek().is_some();
            if !is_move_line {
                continue;
            }
            if !moves.all(words::looks_like_move) {
                break;
            }
            for token in tokens {
                self.take_token(token, &mut number, has_dots);
                untaken = rest;
            }
            if word.is_empty() {
                untaken = rest;
            }
        }
        untaken
    }

    fn take_token(&mut self, token: Token, number: &mut Option<Number>, has_dots: bool) {
        let Token::Move(mv) = token else {
            return self
                .tree
                .annotate(self.line.as_ref().map_or(Tree::ROOT, |line| line.node), token);
        };
        // Only Black counts in digits.
        let is_black = !mv.is_ascii() && mv.ends_with(|sign: char| sign.is_ascii_digit());
        self.black_starts.get_or_insert(has_dots || is_black);
        let line = self.line.get_or_insert_with(|| Branch {
            name: MAIN_LINE.to_owned(),
            parent: None,
            slot: usize::from(has_dots),
            node: Tree::ROOT,
            may_skip_ply: false,
        });
        if let Some(parent) = line.parent.take() {
            line.slot += usize::from(has_dots && line.may_skip_ply);
            match self.nodes.get(&(parent, line.slot)) {
                Some(&node) => line.node = node,
                None => {
                    let damage = format!("variation {} branches from no move", line.name);
                    self.game.damage = Some(damage);
                }
            }
        }
        self.nodes.insert((line.name.clone(), line.slot), line.node);
        line.node = self.tree.add(line.node, mv);
        line.slot += 1;
        self.nodes.insert((line.name.clone(), line.slot), line.node);
        self.tree.number(line.node, number.take());
    }
}

/// Reads `变②接变①第7回合`, or `【变2-1-7】`: variation 2 leaves line 1 at move 7. With `着` for
/// `回合`, the number counts plies.
fn variation_heading(line: &str) -> Option<Branch> {
    let (name, parent, place) = if let Some(numbers) = line.strip_prefix("【变") {
        let (name, rest) = numbers.strip_suffix('】')?.split_once('-')?;
        let (parent, place) = rest.split_once('-')?;
        (name, parent, place)
    } else {
        let (name, rest) = line.strip_prefix('变')?.split_once('接')?;
        let (parent, place) = rest.split_once('第')?;
        (name, if parent == "主变" { MAIN_LINE } else { parent.trim_matches('变') }, place)
    };
    let counts_plies = place.ends_with('着');
    let number: u16 = place.trim_end_matches(['着', '回', '合']).parse().ok()?;
    Some(Branch {
        name: name.to_owned(),
        parent: Some(parent.to_owned()),
        slot: usize::from(number.checked_sub(1)?) * if counts_plies { 1 } else { 2 },
        node: Tree::ROOT,
        may_skip_ply: !counts_plies,
    })
}

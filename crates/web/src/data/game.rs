//! A game with all that its author put into it.

use analysis::Messages;
use core_bitboard::{Color, Position, RepetitionRule};
use notation::{Item, Line, Notated, Record, Style};
use serde::Serialize;

use super::commands::Commands;
use super::{Review, Step};

/// The signs of the numeric annotation glyphs that have one. The first six judge a move.
#[rustfmt::skip]
const GLYPHS: [(u8, &str); 34] = [
    (1, "!"), (2, "?"), (3, "!!"), (4, "??"), (5, "!?"), (6, "?!"), (7, "□"), (8, "□"), (10, "="),
    (11, "="), (12, "="), (13, "∞"), (14, "+="), (15, "=+"), (16, "±"), (17, "∓"), (18, "+−"),
    (19, "−+"), (22, "⊙"), (23, "⊙"), (32, "↑↑"), (33, "↑↑"), (36, "↑"), (37, "↑"), (40, "→"),
    (41, "→"), (44, "=∞"), (45, "=∞"), (132, "⇆"), (133, "⇆"), (138, "⊕"), (139, "⊕"), (140, "∆"),
    (146, "N"),
];

/// What a list of games shows.
#[derive(Serialize)]
pub(crate) struct Header {
    title: String,
    occasion: String,
    names: [Option<String>; 2],
    result: &'static str,
}

impl Header {
    pub(crate) fn new<G: Notated>(record: &Record<G>, messages: &Messages) -> Self {
        let names = record.players().map(|name| name.map(str::to_owned));
        let known =
            |tag| record.tag(tag).filter(|value| value.contains(|sign| !"?. -".contains(sign)));
        let pairing = Color::ALL
            .map(|side| names[side.index()].clone().unwrap_or_else(|| messages.side::<G>(side)));
        let occasion = ["Event", "Site", "Date"].into_iter().filter_map(known);
        Self {
            title: known("Title").map_or_else(|| pairing.join(" – "), str::to_owned),
            occasion: Vec::from_iter(occasion).join(" · ").replace(".??", ""),
            names,
            result: record.result,
        }
    }
}

/// A game's tree, as a flat list, so that nothing need recurse to write or read it.
#[derive(Serialize)]
pub(crate) struct Game {
    tags: Vec<(String, String)>,
    mainland: bool,
    entries: Vec<Entry>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) review: Option<Review>,
}

#[derive(Serialize)]
struct Entry {
    #[serde(flatten)]
    step: Step,
    parent: usize,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    preface: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    comments: Vec<String>,
    #[serde(skip_serializing_if = "String::is_empty")]
    glyphs: String,
    #[serde(flatten)]
    commands: Commands,
}

impl Entry {
    fn new(step: Step, parent: usize, preface: Vec<String>) -> Self {
        let (comments, glyphs, commands) = Default::default();
        Self { step, parent, preface, comments, glyphs, commands }
    }
}

impl Game {
    pub(crate) fn new<G: Notated>(record: &Record<G>, style: Style) -> Self {
        let mut entries = vec![Entry::new(Step::start(&record.start), 0, Vec::new())];
        let mut positions = vec![record.start];
        // `preface` gathers the comments of a side line that has no move yet.
        let (mut here, mut suspended, mut preface) = (0, Vec::new(), None::<Vec<String>>);
        for item in &record.items {
            match (item, &mut preface) {
                (&Item::Move(mv), _) => {
                    let line = Line::new(positions[here], [mv]);
                    let entry = |step| Entry::new(step, here, preface.take().unwrap_or_default());
                    entries.extend(Step::along(&line, style).map(entry));
                    positions.push(*line.end());
                    here = entries.len() - 1;
                }
                (Item::Comment(text), Some(preface)) => {
                    preface.extend(Commands::default().read::<G>(text));
                }
                (Item::Comment(text), None) => {
                    let Entry { comments, commands, .. } = &mut entries[here];
                    comments.extend(commands.read::<G>(text));
                }
                (&Item::Glyph(glyph), Some(preface)) => preface.push(sign(glyph)),
                (&Item::Glyph(glyph), None) => {
                    let glyphs = &mut entries[here].glyphs;
                    glyphs.extend((glyph > 6 || !glyphs.is_empty()).then_some(' '));
                    *glyphs += &sign(glyph);
                }
                (Item::Open, _) => {
                    suspended.push(here);
                    (here, preface) = (entries[here].parent, Some(Vec::new()));
                }
                (Item::Close, _) => {
                    here = suspended.pop().unwrap_or(here);
                    entries[here].comments.extend(preface.take().unwrap_or_default());
                }
                _ => {}
            }
        }
        time_moves(&mut entries, &positions, record.tag("TimeControl").unwrap_or_default());
        let mainland = record.start.rules().repetition == RepetitionRule::Mainland;
        Self { tags: record.tags.clone(), mainland, entries, review: None }
    }
}

fn sign(glyph: u8) -> String {
    let known = GLYPHS.iter().find(|&&(number, _)| number == glyph);
    known.map_or_else(|| format!("${glyph}"), |(_, sign)| (*sign).to_owned())
}

/// Works out what each move took from the mover's clock before and after it. Where time was added
/// for a new period, it cannot be told.
fn time_moves<G: Notated>(entries: &mut [Entry], positions: &[Position<G>], control: &str) {
    // Each period is `[moves/]seconds[+increment]`, and the last has no count of moves or repeats.
    let period = |move_number: u32| {
        let (mut end, mut found) = (0_u32, "");
        for period in control.split(':') {
            let (moves, times) = period.split_once('/').unwrap_or(("", period));
            (end, found) = (end.saturating_add(moves.parse().unwrap_or(u32::MAX)), times);
            if move_number <= end {
                break;
            }
        }
        let (base, increment) = found.split_once('+').unwrap_or((found, ""));
        (base.parse::<f64>().ok(), increment.parse().unwrap_or(0.0))
    };
    for index in 1..entries.len() {
        let parent = entries[index].parent;
        let (base, increment) = period(positions[parent].fullmove_number());
        let Some(after) = entries[index].commands.clock else { continue };
        let before = match entries[parent].parent {
            // Some servers start the clocks only after each side's first move.
            0 if base == Some(after) => Some(after - increment),
            0 => base.filter(|_| positions[parent].fullmove_number() == 1),
            previous => entries[previous].commands.clock,
        };
        let spent = before.map(|before| (10.0 * (before + increment - after)).round() / 10.0);
        let commands = &mut entries[index].commands;
        commands.spent =
            commands.spent.or(spent.filter(|spent| spent.is_finite() && *spent >= 0.0));
    }
}

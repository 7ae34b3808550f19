//! Results as plain data for `serde`. Their fields are those of `analyse --json`.

use core_bitboard::Color;
use notation::{Notated, Style};
use serde::{Deserialize, Serialize, Serializer};

use crate::{Eval, Mark, Review};

/// A reviewed game, from [`Review::to_data`].
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Game {
    /// Who played, and how well.
    #[serde(flatten)]
    pub header: Header,
    /// The main line.
    pub moves: Vec<Move>,
}

/// What is known of a game as a whole.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Header {
    /// Its tags, serialised as a map. Of a name that is repeated, the last value counts.
    #[serde(serialize_with = "as_map")]
    pub tags: Vec<(String, String)>,
    /// As in PGN.
    pub result: &'static str,
    /// White or Red, then Black.
    pub players: [Player; 2],
}

/// One side's play in one game.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Player {
    /// The player's name, or else the side's in English.
    pub name: String,
    /// As [`Review::accuracy`].
    pub accuracy: Option<f64>,
    /// The marked moves.
    #[serde(flatten)]
    pub marks: Marks,
}

/// How many moves have each [`Mark`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct Marks {
    pub inaccuracies: usize,
    pub mistakes: usize,
    pub blunders: usize,
}

/// One move of the main line.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Move {
    /// Its place in the game, from 1.
    pub ply: usize,
    /// The move.
    #[serde(rename = "move")]
    pub played: String,
    /// White's evaluation after it, unless it won the game.
    pub eval: Option<Eval>,
    /// The share of a point that it gave away, to three decimals.
    pub loss: Option<f64>,
    /// Its mark.
    pub mark: Option<Mark>,
    /// The engine's line from the position before it.
    pub best: Vec<String>,
}

/// A position's best lines, from [`BestLines::to_data`](crate::BestLines::to_data).
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct BestLines {
    /// The position.
    pub fen: String,
    /// Best first.
    pub lines: Vec<BestLine>,
}

/// One of [`BestLines`].
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct BestLine {
    /// For White or Red.
    pub eval: Eval,
    /// The iteration that found it.
    pub depth: u32,
    /// The principal variation.
    pub moves: Vec<String>,
}

impl<G: Notated> Review<G> {
    /// The review as serialisable data, with its moves in this style.
    pub fn to_data(&self, style: Style) -> Game {
        let moves = self.plies().zip(self.line.words(style)).map(|(ply, played)| Move {
            ply: ply.index + 1,
            played,
            eval: ply.after.eval,
            loss: ply.loss().map(three_decimals),
            mark: ply.mark(),
            best: ply.before.best.words(style).collect(),
        });
        Game { header: self.header(), moves: moves.collect() }
    }

    fn header(&self) -> Header {
        let mut tags: Vec<(String, String)> = Vec::new();
        for (name, value) in &self.record.tags {
            match tags.iter_mut().find(|(known, _)| known == name) {
                Some(tag) => tag.1.clone_from(value),
                None => tags.push((name.clone(), value.clone())),
            }
        }
        let players = Color::ALL.map(|side| {
            let [inaccuracies, mistakes, blunders] = Mark::ALL.map(|mark| self.count(side, mark));
            let name = self.record.players()[side.index()].unwrap_or(G::SIDE_NAMES[side.index()]);
            Player {
                name: name.to_owned(),
                accuracy: self.accuracy(side),
                marks: Marks { inaccuracies, mistakes, blunders },
            }
        });
        Header { tags, result: self.record.result, players }
    }
}

fn three_decimals(share: f64) -> f64 {
    (1000.0 * share).round() / 1000.0
}

fn as_map<S: Serializer>(tags: &[(String, String)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(tags.iter().map(|(name, value)| (name, value)))
}

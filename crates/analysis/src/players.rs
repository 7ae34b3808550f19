//! Each player's play over many games.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use core_bitboard::Color;
use serde::{Deserialize, Serialize};
use unicode_width::UnicodeWidthStr;

use crate::data::Marks;
use crate::text::padded;
use crate::{Mark, Messages, Phase, Phased, Review};

/// Sums up reviews by the players' names. Sides without a name, or without a move, are left out.
#[derive(Clone, Debug, Default)]
pub struct Players(BTreeMap<String, PlayerSummary>);

/// One player's games.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PlayerSummary {
    /// As the games' tags have it.
    pub name: String,
    /// How many they played.
    pub games: usize,
    /// The mean of their accuracies, in percent.
    pub accuracy: f64,
    /// The opening, the middlegame and the endgame.
    pub phases: [PhaseSummary; 3],
}

/// One player's moves in one phase.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PhaseSummary {
    /// Which it is.
    pub phase: Phase,
    /// How many moves they made in it.
    pub moves: usize,
    /// How many of those were marked.
    #[serde(flatten)]
    pub marks: Marks,
}

impl Players {
    /// Counts one more game.
    pub fn add<G: Phased>(&mut self, review: &Review<G>) {
        self.extend(Color::ALL.into_iter().filter_map(|side| PlayerSummary::of(review, side)));
    }

    /// Those with the most games first, and then by name.
    pub fn summaries(&self) -> Vec<&PlayerSummary> {
        let mut players: Vec<_> = self.0.values().collect();
        players.sort_by_key(|player| Reverse(player.games));
        players
    }

    /// A table with a row for each player, or nothing if there is none.
    pub fn to_text(&self, messages: &Messages) -> String {
        if self.0.is_empty() {
            return String::new();
        }
        let headings = ["name", "games", "accuracy"].into_iter().chain(Phase::ALL.map(Phase::name));
        let mut rows =
            vec![Vec::from_iter(headings.map(|id| messages.get(&format!("players-{id}"))))];
        rows.extend(self.summaries().into_iter().map(PlayerSummary::cells));
        let widths: Vec<usize> = (0..rows[0].len())
            .map(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0))
            .collect();
        let line = |row: &Vec<String>| {
            let cells = row.iter().zip(&widths).map(|(cell, &width)| padded(cell, width + 2));
            cells.collect::<String>().trim_end().to_owned() + "\n"
        };
        rows.iter().map(line).collect::<String>() + &messages.get("players-legend") + "\n"
    }
}

/// Adds summaries that were made elsewhere, such as those of single games.
impl Extend<PlayerSummary> for Players {
    fn extend<I: IntoIterator<Item = PlayerSummary>>(&mut self, summaries: I) {
        for more in summaries.into_iter().filter(|summary| summary.games > 0) {
            let known = self.0.entry(more.name.clone());
            known.and_modify(|player| player.merge(&more)).or_insert(more);
        }
    }
}

impl PlayerSummary {
    /// One side's play in one game, if that side has a name and has moved.
    pub fn of<G: Phased>(review: &Review<G>, side: Color) -> Option<Self> {
        let name = review.record().players()[side.index()]?.to_owned();
        let mut phases =
            Phase::ALL.map(|phase| PhaseSummary { phase, moves: 0, marks: Marks::default() });
        for ply in review.plies().filter(|ply| ply.mover == side && ply.played.is_some()) {
            let [inaccuracies, mistakes, blunders] =
                Mark::ALL.map(|mark| usize::from(ply.mark() == Some(mark)));
            let phase = Phase::of(&review.line().positions()[ply.index]);
            phases[phase as usize].count(1, Marks { inaccuracies, mistakes, blunders });
        }
        Some(Self { name, games: 1, accuracy: review.accuracy(side)?, phases })
    }

    fn merge(&mut self, more: &Self) {
        self.games += more.games;
        self.accuracy += (more.accuracy - self.accuracy) * more.games as f64 / self.games as f64;
        for (own, other) in self.phases.iter_mut().zip(more.phases) {
            own.count(other.moves, other.marks);
        }
    }

    fn cells(&self) -> Vec<String> {
        let phases = self.phases.map(|PhaseSummary { moves, marks, .. }| match moves {
            0 => "-".to_owned(),
            _ => format!("{}/{}/{} ({moves})", marks.inaccuracies, marks.mistakes, marks.blunders),
        });
        let name = self.name.replace(char::is_control, " ");
        [[name, self.games.to_string(), format!("{}%", self.accuracy.round())], phases].concat()
    }
}

impl PhaseSummary {
    fn count(&mut self, moves: usize, marks: Marks) {
        self.moves += moves;
        self.marks.inaccuracies += marks.inaccuracies;
        self.marks.mistakes += marks.mistakes;
        self.marks.blunders += marks.blunders;
    }
}

//! Each player's play over many games.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use core_bitboard::Color;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::data::Marks;
use crate::text::padded;
use crate::{Mark, Messages, Phase, Phased, Review};

/// Sums up reviews by the players' names. Sides without a name, or without a move, are left out.
#[derive(Clone, Debug, Default)]
pub struct Players(BTreeMap<String, PlayerSummary>);

/// One player's games.
#[derive(Clone, Debug, Serialize)]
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
#[derive(Clone, Copy, Debug, Serialize)]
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
        for side in Color::ALL {
            let name = review.record().players()[side.index()];
            let Some((name, accuracy)) = name.zip(review.accuracy(side)) else { continue };
            let player = self.0.entry(name.to_owned()).or_insert_with(|| PlayerSummary {
                name: name.to_owned(),
                games: 0,
                accuracy: 0.0,
                phases: Phase::ALL.map(|phase| PhaseSummary {
                    phase,
                    moves: 0,
                    marks: Marks::default(),
                }),
            });
            player.games += 1;
            player.accuracy += (accuracy - player.accuracy) / player.games as f64;
            for ply in review.plies().filter(|ply| ply.mover == side && ply.played.is_some()) {
                let phase = Phase::of(&review.line().positions()[ply.index]);
                let PhaseSummary { moves, marks, .. } = &mut player.phases[phase as usize];
                *moves += 1;
                marks.inaccuracies += usize::from(ply.mark() == Some(Mark::Inaccuracy));
                marks.mistakes += usize::from(ply.mark() == Some(Mark::Mistake));
                marks.blunders += usize::from(ply.mark() == Some(Mark::Blunder));
            }
        }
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

impl PlayerSummary {
    fn cells(&self) -> Vec<String> {
        let phases = self.phases.map(|PhaseSummary { moves, marks, .. }| match moves {
            0 => "-".to_owned(),
            _ => format!("{}/{}/{} ({moves})", marks.inaccuracies, marks.mistakes, marks.blunders),
        });
        let name = self.name.replace(char::is_control, " ");
        [[name, self.games.to_string(), format!("{}%", self.accuracy.round())], phases].concat()
    }
}

//! Ending a game early, by the engines' scores or by tablebases, just as fastchess does.

use std::path::PathBuf;

use core_bitboard::{Color, Position};
use syzygy::Wdl;

use crate::{Error, MatchGame};

/// A draw when both engines have long scored the game as level.
#[derive(Clone, Copy, Debug)]
pub struct DrawRule {
    /// Not before this many moves have been played, by the position's own move number.
    pub move_number: usize,
    /// The moves in a row, by each side. A move that resets the halfmove clock starts them anew.
    pub move_count: usize,
    /// The most centipawns either way.
    pub score: i32,
}

/// A loss when an engine has long seen itself far behind.
#[derive(Clone, Copy, Debug)]
pub struct ResignRule {
    /// Its moves in a row.
    pub move_count: usize,
    /// The least deficit, in centipawns.
    pub score: i32,
    /// Whether the opponent's scores must be as large.
    pub two_sided: bool,
}

/// The result that endgame tablebases give, just after a capture or pawn move.
#[derive(Clone, Debug, Default)]
pub struct TablebaseRule {
    /// Where the tables are. With none, the rule is off.
    pub folders: Vec<PathBuf>,
    /// Only with this many pieces or fewer.
    pub most_pieces: Option<usize>,
    /// Whether a win counts even if the fifty-move rule would spoil it.
    pub ignores_fifty_moves: bool,
    /// Whether won positions are played out.
    pub skips_wins: bool,
    /// Whether drawn positions are played out.
    pub skips_draws: bool,
}

/// The rules by which games end early.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Adjudication {
    /// When to call a draw.
    pub draw: Option<DrawRule>,
    /// When to resign for an engine.
    pub resign: Option<ResignRule>,
    /// A draw after this many moves beyond the opening.
    pub max_moves: Option<usize>,
    /// When to ask the tablebases.
    pub tablebases: TablebaseRule,
}

/// The runs of scores that the rules count, in plies.
#[derive(Default)]
pub(crate) struct Streaks {
    plies: usize,
    level: usize,
    lopsided: usize,
    /// By colour, and in that side's own moves.
    losing: [usize; 2],
    is_mover_behind: bool,
}

impl Adjudication {
    /// Counts an engine's move, which it gave this score and which left this halfmove clock.
    pub(crate) fn count(
        &self,
        streaks: &mut Streaks,
        mover: Color,
        score: Option<i32>,
        clock: u32,
    ) {
        let extend = |streak: usize, limit: Option<i32>, holds: fn(i32, i32) -> bool| {
            if score.zip(limit).is_some_and(|(score, limit)| holds(score, limit)) {
                streak + 1
            } else {
                0
            }
        };
        let (draw, resign) = (self.draw.map(|rule| rule.score), self.resign.map(|rule| rule.score));
        let level = if clock == 0 { 0 } else { streaks.level };
        streaks.level = extend(level, draw, |score, limit| score.abs() <= limit);
        streaks.lopsided = extend(streaks.lopsided, resign, |score, limit| score.abs() >= limit);
        let losing = &mut streaks.losing[mover.index()];
        *losing = extend(*losing, resign, |score, limit| score <= -limit);
        streaks.is_mover_behind = score.is_some_and(|score| score < 0);
        streaks.plies += 1;
    }

    /// The winner by the scores, or `Some(None)` for a draw.
    pub(crate) fn by_scores(
        &self,
        streaks: &Streaks,
        turn: Color,
        fullmove_number: u32,
    ) -> Option<Option<Color>> {
        let resigns = self.resign.is_some_and(|rule| match rule.two_sided {
            true => streaks.lopsided >= 2 * rule.move_count,
            false => streaks.losing[(!turn).index()] >= rule.move_count,
        });
        if resigns && streaks.is_mover_behind {
            return Some(Some(turn));
        }
        let is_level = self.draw.is_some_and(|rule| {
            fullmove_number as usize > rule.move_number && streaks.level >= 2 * rule.move_count
        });
        let is_long = self.max_moves.is_some_and(|moves| streaks.plies >= 2 * moves);
        (is_level || is_long).then_some(None)
    }

    pub(crate) fn fingerprint(&self) -> String {
        let draw = self
            .draw
            .map(|rule| format!("{} {} {}", rule.move_number, rule.move_count, rule.score));
        let resign = self
            .resign
            .map(|rule| format!("{} {} {}", rule.move_count, rule.score, rule.two_sided));
        let rule = &self.tablebases;
        let tablebases = (!rule.folders.is_empty()).then(|| {
            let switches = [rule.ignores_fifty_moves, rule.skips_wins, rule.skips_draws];
            format!(";{} {switches:?}", rule.most_pieces.unwrap_or(0))
        });
        let [draw, resign, tablebases] = [draw, resign, tablebases].map(Option::unwrap_or_default);
        format!("{draw};{resign};{}{tablebases}", self.max_moves.unwrap_or(0))
    }
}

impl TablebaseRule {
    /// `None` if the rule is off.
    pub(crate) fn open<G: MatchGame>(&self) -> Result<Option<G::Tables>, Error> {
        if self.folders.is_empty() {
            return Ok(None);
        }
        let (tables, files, error) = G::open_tables(&self.folders);
        match error {
            Some(error) => Err(Error::Tablebases(error)),
            None if files == 0 => Err(Error::Tablebases("no table was found".to_owned())),
            None => Ok(Some(tables)),
        }
    }

    /// The winner, or `Some(None)` for a draw.
    pub(crate) fn judge<G: MatchGame>(
        &self,
        tables: &G::Tables,
        position: &Position<G>,
    ) -> Option<Option<Color>> {
        // WDL tables assume a fresh halfmove clock.
        let most = self.most_pieces.unwrap_or(usize::MAX);
        if position.halfmove_clock() > 0 || position.occupied().into_iter().count() > most {
            return None;
        }
        let winner = match G::probe(tables, position)? {
            Wdl::Win => Some(position.turn()),
            Wdl::Loss => Some(!position.turn()),
            Wdl::CursedWin if self.ignores_fifty_moves => Some(position.turn()),
            Wdl::BlessedLoss if self.ignores_fifty_moves => Some(!position.turn()),
            _ => None,
        };
        let is_skipped = if winner.is_some() { self.skips_wins } else { self.skips_draws };
        (!is_skipped).then_some(winner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The verdict after moves with these scores, of which the one at `capture` resets the clock.
    fn winner(rules: &Adjudication, scores: &[i32], capture: usize) -> Option<Option<Color>> {
        let mut streaks = Streaks::default();
        for (ply, &score) in scores.iter().enumerate() {
            rules.count(&mut streaks, Color::ALL[ply % 2], Some(score), (ply != capture).into());
        }
        rules.by_scores(&streaks, Color::ALL[scores.len() % 2], 1 + scores.len() as u32 / 2)
    }

    #[test]
    fn resigning_needs_the_whole_run_and_perhaps_agreement() {
        let resign = |two_sided| Adjudication {
            resign: Some(ResignRule { move_count: 2, score: 500, two_sided }),
            ..Adjudication::default()
        };
        assert_eq!(winner(&resign(false), &[0, -500, 0, -600], 0), Some(Some(Color::White)));
        assert_eq!(winner(&resign(false), &[0, -499, 0, -600], 0), None);
        assert_eq!(winner(&resign(true), &[0, -500, 500, -600], 0), None);
        assert_eq!(winner(&resign(true), &[500, -500, 500, -600], 0), Some(Some(Color::White)));
    }

    #[test]
    fn a_draw_needs_both_sides_the_move_number_and_no_capture() {
        let draw = Adjudication {
            draw: Some(DrawRule { move_number: 2, move_count: 1, score: 10 }),
            ..Adjudication::default()
        };
        assert_eq!(winner(&draw, &[0, 0], 0), None);
        assert_eq!(winner(&draw, &[90, 90, 11, 0], 0), None);
        assert_eq!(winner(&draw, &[90, 90, 10, -10], 2), Some(None));
        assert_eq!(winner(&draw, &[0, 0, 0, 0], 3), None);
    }
}

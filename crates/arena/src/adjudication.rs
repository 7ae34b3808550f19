//! Ending a game early, on the engines' own word.

use core_bitboard::Color;

/// A draw when both engines have long seen none ahead.
#[derive(Clone, Copy, Debug)]
pub struct DrawRule {
    /// Not before this many moves have been played.
    pub move_number: usize,
    /// The moves in a row, by each side.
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
    /// Whether the opponent must agree.
    pub two_sided: bool,
}

/// The rules by which games end early.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Adjudication {
    /// When to call a draw.
    pub draw: Option<DrawRule>,
    /// When to resign for an engine.
    pub resign: Option<ResignRule>,
    /// A draw after this many moves beyond the opening.
    pub max_moves: Option<usize>,
}

impl Adjudication {
    /// The winner, or `Some(None)` for a draw, and why. `scores` has each ply's score for its mover,
    /// the last being `mover`'s; `plies` counts the opening too.
    pub(crate) fn judge(
        &self,
        scores: &[Option<i32>],
        mover: Color,
        plies: usize,
    ) -> Option<(Option<Color>, &'static str)> {
        // Whether one side's last `count` scores hold: the mover's for `skip` 0, the other's for 1.
        let lately = |skip: usize, count: usize, holds: &dyn Fn(i32) -> bool| {
            let own = scores.iter().rev().skip(skip).step_by(2).take(count);
            own.filter(|score| score.is_some_and(holds)).count() == count
        };
        if let Some(ResignRule { move_count, score, two_sided }) = self.resign
            && lately(0, move_count, &|own| own <= -score)
            && (!two_sided || lately(1, move_count, &|other| other >= score))
        {
            return Some((Some(!mover), "adjudicated by the engines' scores"));
        }
        if let Some(DrawRule { move_number, move_count, score }) = self.draw
            && plies / 2 >= move_number
            && (0..2).all(|skip| lately(skip, move_count, &|either| either.abs() <= score))
        {
            return Some((None, "adjudicated by the engines' scores"));
        }
        self.max_moves
            .filter(|&moves| scores.len() / 2 >= moves)
            .map(|_| (None, "adjudicated at the move limit"))
    }

    pub(crate) fn fingerprint(&self) -> String {
        let draw = self
            .draw
            .map(|rule| format!("{} {} {}", rule.move_number, rule.move_count, rule.score));
        let resign = self
            .resign
            .map(|rule| format!("{} {} {}", rule.move_count, rule.score, rule.two_sided));
        format!(
            "{};{};{}",
            draw.unwrap_or_default(),
            resign.unwrap_or_default(),
            self.max_moves.unwrap_or(0)
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn winner(rules: Adjudication, scores: &[i32]) -> Option<Option<Color>> {
        let scores: Vec<_> = scores.iter().copied().map(Some).collect();
        rules.judge(&scores, Color::Black, scores.len()).map(|(winner, _)| winner)
    }

    #[test]
    fn resigning_needs_the_whole_run_and_perhaps_agreement() {
        let resign = |two_sided| Adjudication {
            resign: Some(ResignRule { move_count: 2, score: 500, two_sided }),
            ..Adjudication::default()
        };
        assert_eq!(winner(resign(false), &[0, -500, 0, -600]), Some(Some(Color::White)));
        assert_eq!(winner(resign(false), &[0, -499, 0, -600]), None);
        assert_eq!(winner(resign(true), &[0, -500, 500, -600]), None);
        assert_eq!(winner(resign(true), &[500, -500, 500, -600]), Some(Some(Color::White)));
    }

    #[test]
    fn a_draw_needs_both_sides_and_the_move_number() {
        let draw = Adjudication {
            draw: Some(DrawRule { move_number: 2, move_count: 1, score: 10 }),
            ..Adjudication::default()
        };
        assert_eq!(winner(draw, &[0, 0]), None);
        assert_eq!(winner(draw, &[90, 90, 11, 0]), None);
        assert_eq!(winner(draw, &[90, 90, 10, -10]), Some(None));
    }
}

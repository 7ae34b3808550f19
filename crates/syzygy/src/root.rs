//! The moves that keep a game's result, with its halfmove clock and repetitions in mind.

use core_bitboard::{Chess, Game, Move};

use crate::{Tables, Wdl};

/// A distance can be one ply short, so the last ply before the draw is not counted on.
const SAFE_PLIES: i32 = 99;

impl Tables {
    /// The best of `moves`, and the result that they hold. Any sequence of such moves wins a won game.
    pub fn best_moves(
        &self,
        game: &Game<Chess>,
        moves: &[Move<Chess>],
    ) -> Option<(Wdl, Vec<Move<Chess>>)> {
        let ranks: Vec<_> = moves.iter().map(|&mv| self.rank(game, mv)).collect::<Option<_>>()?;
        let best = *ranks.iter().max()?;
        let kept = moves.iter().zip(ranks).filter(|&(_, rank)| rank == best).map(|(&mv, _)| mv);
        Some((best.0, kept.collect()))
    }

    /// The result that a move holds, and a number that is higher for the better of two such moves.
    /// It needs the DTZ tables.
    pub fn rank(&self, game: &Game<Chess>, mv: Move<Chess>) -> Option<(Wdl, i32)> {
        let position = game.position();
        let halfmoves = position.halfmove_clock().min(200) as i32;
        let recent = &game.positions()[game.moves().len().saturating_sub(halfmoves as usize)..];
        let has_repeated = (0..recent.len())
            .any(|ply| recent[..ply].iter().any(|earlier| earlier.key() == recent[ply].key()));
        let verdict = position.after(mv).verdict(game.positions(), 0);
        let is_drawn = verdict.is_some_and(|outcome| outcome.winner.is_none());
        Some(rank(if is_drawn { 0 } else { self.dtz_by(position, mv)? }, halfmoves, has_repeated))
    }
}

/// While there is room, all wins are alike, and a search may pick the one that looks most natural.
/// Once it has gone in a circle, only the shortest will do.
fn rank(plies: i32, halfmoves: i32, has_repeated: bool) -> (Wdl, i32) {
    match plies {
        0 => (Wdl::Draw, 0),
        1.. if plies == 1 || plies + halfmoves <= SAFE_PLIES => {
            (Wdl::Win, if has_repeated { -plies } else { 0 })
        }
        1.. => (Wdl::CursedWin, -plies),
        _ if 2 * -plies + halfmoves <= SAFE_PLIES => (Wdl::Loss, 0),
        // With the draw in sight, the longest defence may reach it.
        _ if -plies + halfmoves <= SAFE_PLIES + 1 || plies == -1 => (Wdl::Loss, -plies),
        _ => (Wdl::BlessedLoss, -plies),
    }
}

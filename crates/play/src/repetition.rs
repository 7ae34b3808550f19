//! The moves that would lose by a repetition rule.

use core_bitboard::{Game, Move, Outcome, Reason, Rules};

/// Each move after which the mover has lost by repetition, at once or by the reply.
pub(crate) fn losing_moves<G: Rules>(game: &Game<G>) -> Vec<(Move<G>, Outcome<G>)> {
    let winner = Some(!game.position().turn());
    let is_loss = |outcome: &Outcome<G>| {
        outcome.winner == winner
            && matches!(
                outcome.reason,
                Reason::PerpetualCheck | Reason::PerpetualThreat | Reason::PerpetualChase { .. }
            )
    };
    let loss_after = |game: &mut Game<G>| {
        let outcome = game.outcome().or_else(|| {
            let by_reply = after_each_move(game, |game| game.outcome().filter(is_loss));
            Some(by_reply.last()?.1)
        });
        outcome.filter(is_loss)
    };
    after_each_move(&mut game.clone(), loss_after)
}

fn after_each_move<G: Rules, T>(
    game: &mut Game<G>,
    look: impl Fn(&mut Game<G>) -> Option<T>,
) -> Vec<(Move<G>, T)> {
    let moves = game.position().legal_moves().into_iter();
    let found = moves.filter_map(|mv| {
        game.play(mv).ok()?;
        let seen = look(game);
        game.undo();
        Some((mv, seen?))
    });
    found.collect()
}

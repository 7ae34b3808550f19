//! Repetition under mainland China's rules. A move is *forcing* (打) if it checks (将), threatens mate
//! (杀) or chases (捉), and *idle* (闲) otherwise. A side may not repeat with forcing moves alone.

use std::cell::RefCell;
use std::cmp::Ordering;

use super::{Board, Role, Square, Xiangqi};
use crate::{Color, Outcome, Position, Reason};

/// What one side did with every one of its moves. The graver conduct loses.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Conduct {
    Allowed,
    PerpetualThreat,
    PerpetualCheck,
}

/// Judges the moves that lead through `cycle` and back to its first position.
pub(super) fn judge(cycle: &[Position<Xiangqi>]) -> Outcome<Xiangqi> {
    let [red, black] = Color::ALL.map(|color| conduct(cycle, color));
    let reason = match red.max(black) {
        Conduct::PerpetualCheck => Reason::PerpetualCheck,
        _ => Reason::PerpetualThreat,
    };
    match red.cmp(&black) {
        Ordering::Equal => Outcome::draw(Reason::Repetition),
        Ordering::Greater => Outcome::loss(Color::White, reason),
        Ordering::Less => Outcome::loss(Color::Black, reason),
    }
}

fn conduct(cycle: &[Position<Xiangqi>], color: Color) -> Conduct {
    let moves = cycle.iter().zip(cycle.iter().cycle().skip(1));
    let mut not_checks =
        moves.filter(|(before, after)| before.turn() == color && !after.in_check());
    if not_checks.clone().next().is_none() {
        Conduct::PerpetualCheck
    } else if not_checks.all(|(before, after)| remembered_threat(before, after)) {
        Conduct::PerpetualThreat
    } else {
        Conduct::Allowed
    }
}

/// [`is_threat`] takes a small search, and an engine meets the same cycles again and again.
fn remembered_threat(before: &Position<Xiangqi>, after: &Position<Xiangqi>) -> bool {
    const SLOTS: usize = 1 << 14;
    thread_local! {
        static ANSWERS: RefCell<Vec<(u64, bool)>> = RefCell::new(vec![(0, false); SLOTS]);
    }
    let key = before.key() ^ after.key().rotate_left(1) ^ u64::from(before.rules.mate_threat_depth);
    ANSWERS.with_borrow_mut(|answers| {
        let slot = &mut answers[key as usize % SLOTS];
        if slot.0 != key {
            *slot = (key, is_threat(before, after));
        }
        slot.1
    })
}

/// Whether a move that neither checks nor captures makes a threat that was not there before.
fn is_threat(before: &Position<Xiangqi>, after: &Position<Xiangqi>) -> bool {
    let from = (before.occupied() - after.occupied()).only();
    let to = (after.occupied() - before.occupied()).only();
    // A general that flees from check means no harm, whatever it uncovers.
    if before.in_check() && before.role_at(from) == Some(Role::General) {
        return false;
    }
    // A threat is what the mover could do if it were to move again.
    let (checks, before, after) =
        (before.rules.mate_threat_depth, &before.board, &after.board.turned());
    chases_anew(before, after, from, to)
        || !after.checks_that_win_material().is_subset(before.checks_that_win_material())
        || after.mates_by_checks(checks) && !before.mates_by_checks(checks)
}

/// Generals and soldiers may chase for ever, and so may a piece that offers itself in exchange.
fn chases_anew(before: &Board, after: &Board, from: Square, to: Square) -> bool {
    let chases = |board: &Board, attacker, victim| {
        board.prey(attacker).contains(victim)
            && !board.offers_exchange(attacker, victim)
            && board.capture_wins_material(attacker, victim)
    };
    let attackers = after.ours - after.all(Role::General) - after.all(Role::Soldier);
    attackers.into_iter().any(|attacker| {
        let was_on = if attacker == to { from } else { attacker };
        let is_new = |victim| chases(after, attacker, victim) && !chases(before, was_on, victim);
        after.prey(attacker).into_iter().any(is_new)
    })
}

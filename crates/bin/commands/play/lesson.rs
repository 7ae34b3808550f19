//! `rules`: how the game goes, and how each piece moves.

use core_bitboard::{Bitboard, Color, Piece, Position, Role};

use super::messages::Messages;
use crate::games::Frontend;
use crate::view::{View, grid};

/// A diagram shows the squares this near to its piece.
const REACH: usize = 2;

fn noun(role: impl Role, messages: &Messages) -> String {
    messages.piece(role).rsplit(' ').next().unwrap_or_default().to_owned()
}

/// The piece that is named in the player's language, in English or by its letter.
pub(super) fn role_named<G: Frontend>(word: &str, messages: &Messages) -> Option<G::Role> {
    G::Role::ALL.iter().copied().find(|&role| {
        let letter = messages.letter(Piece::<G> { color: Color::White, role });
        let names = [noun(role, messages), role.name().to_owned(), letter.to_string()];
        names.iter().any(|name| name.to_lowercase() == word.to_lowercase())
    })
}

/// The lesson on a piece. Any other word gets the rules of the game.
pub(super) fn lesson<G: Frontend>(word: &str, messages: &Messages) -> String {
    let noun = |role| noun(role, messages);
    let letter = |role| messages.letter(Piece::<G> { color: Color::White, role });
    let roles = G::Role::ALL.iter().copied();
    let (topic, picture, last_line) = match role_named::<G>(word, messages) {
        Some(role) => (role.name(), diagram::<G>(role, messages), messages.get("rules.legend")),
        None => {
            let pieces: Vec<_> =
                roles.rev().map(|role| format!("{} ({})", noun(role), letter(role))).collect();
            (
                G::NAME,
                String::new(),
                messages.fill("rules.pieces", &[("pieces", &pieces.join(", "))]),
            )
        }
    };
    format!("{}\n{picture}{last_line}", messages.get(&format!("rules.{topic}")))
}

fn diagram<G: Frontend>(role: G::Role, messages: &Messages) -> String {
    let position: Position<G> = G::LESSONS[role.index()].parse().expect("lessons are legal");
    let from = (position.all(role) & position.side(position.turn()))
        .first()
        .expect("a lesson has its piece");
    let moves = position.legal_moves().into_iter().filter(|mv| mv.from() == from);
    let targets: Bitboard<G> = moves.map(|mv| mv.to()).collect();

    let view = View { position, near: Color::White, last_move: Bitboard::EMPTY };
    let rows =
        view.rows().filter(|row| row[0].rank().abs_diff(from.rank()) <= REACH).map(|mut row| {
            row.retain(|square| square.file().abs_diff(from.file()) <= REACH);
            row
        });
    grid(rows, |square| match (position.piece_at(square), targets.contains(square)) {
        (Some(piece), true) => format!("({})", messages.letter(piece)),
        (Some(piece), false) => format!(" {} ", messages.letter(piece)),
        (None, true) => " * ".to_owned(),
        (None, false) => " . ".to_owned(),
    })
}

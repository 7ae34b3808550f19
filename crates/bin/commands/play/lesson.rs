//! `rules`: how the game goes, and how each piece moves.

use core_bitboard::{Bitboard, Color, Piece, Position, Role};

use super::messages::Messages;
use crate::games::Frontend;
use crate::view::{View, grid};

/// A diagram shows the squares this near to its piece.
const REACH: usize = 2;

/// The lesson on a piece, named in the player's language, in English or by its letter. Any other
/// word gets the rules of the game.
pub(super) fn lesson<G: Frontend>(word: &str, messages: &Messages) -> String {
    let noun =
        |role: G::Role| messages.piece(role).rsplit(' ').next().unwrap_or_default().to_owned();
    let letter = |role| messages.letter(Piece::<G> { color: Color::White, role });
    let is_meant = |&role: &G::Role| {
        let names = [noun(role), role.name().to_owned(), letter(role).to_string()];
        names.iter().any(|name| name.to_lowercase() == word.to_lowercase())
    };
    let roles = G::Role::ALL.iter().copied();
    let (topic, picture, last_line) = match roles.clone().find(is_meant) {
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

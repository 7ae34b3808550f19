//! Each game's keys and moves. `docs/formats.md` describes xiangqi's.

mod polyglot_keys;

use core_bitboard::chess::Role;
use core_bitboard::{Chess, Color, Move, Position, Role as _, Rules, Xiangqi};

use polyglot_keys::KEYS;

/// A game that has books: `Chess` or `Xiangqi`. Other crates cannot implement it.
pub trait Booked: Rules + Coding {
    /// The key under which a book has a position.
    fn key(position: &Position<Self>) -> u64;
}

/// The rest of a game's format. It is not exported, which seals [`Booked`].
pub trait Coding: Rules {
    /// What its books are called in a message.
    const FORMAT: &'static str;
    /// What its books start with: nothing, or an entry whose key is 0.
    const HEADER: &'static [u8];
    /// Whether XQWizard's books are for this game.
    const READS_XQWIZARD: bool = false;

    /// A move as an entry holds it.
    fn code(mv: Move<Self>) -> u16;

    /// What some books have instead.
    fn other_code(_mv: Move<Self>) -> Option<u16> {
        None
    }

    /// Whether a book of this game can start with this entry.
    fn accepts(start: &[u8]) -> bool;
}

impl Booked for Chess {
    fn key(position: &Position<Self>) -> u64 {
        let pieces = position.occupied().into_iter().filter_map(|square| {
            let piece = position.piece_at(square)?;
            Some(64 * (2 * piece.role.index() + piece.color.pick(1, 0)) + square.index())
        });
        let rights = position.castling_rooks().into_iter().map(|rook| {
            let color = if rook.rank() == 0 { Color::White } else { Color::Black };
            768 + 2 * color.index() + usize::from(rook.file() < position.king(color).file())
        });
        // The file counts if a pawn stands ready to capture, even one that is pinned.
        let pawns = position.side(position.turn()) & position.all(Role::Pawn);
        let passant = position.double_step_square().filter(|skipped| {
            let rank = position.turn().pick(4, 3);
            pawns.into_iter().any(|on| on.rank() == rank && on.file().abs_diff(skipped.file()) == 1)
        });
        let state = passant
            .map(|skipped| 772 + skipped.file())
            .into_iter()
            .chain(position.turn().pick(Some(780), None));
        pieces.chain(rights).chain(state).fold(0, |key, index| key ^ KEYS[index])
    }
}

impl Coding for Chess {
    const FORMAT: &'static str = "a Polyglot book";
    const HEADER: &'static [u8] = b"";

    fn code(mv: Move<Self>) -> u16 {
        (mv.promotion().map_or(0, Role::index) << 12 | mv.from().index() << 6 | mv.to().index())
            as u16
    }

    /// The format has castling as king takes rook, but there are books with the king's two steps.
    fn other_code(mv: Move<Self>) -> Option<u16> {
        let file = if mv.to().file() > mv.from().file() { 6 } else { 2 };
        mv.is_castling().then_some(Self::code(mv) & !7 | file)
    }

    fn accepts(start: &[u8]) -> bool {
        !start.starts_with(&Xiangqi::HEADER[..14])
    }
}

impl Booked for Xiangqi {
    fn key(position: &Position<Self>) -> u64 {
        position.key()
    }
}

impl Coding for Xiangqi {
    const FORMAT: &'static str = "a Twinrook xiangqi book of version 1, or XQWizard's BOOK.DAT";
    const HEADER: &'static [u8] = b"\0\0\0\0\0\0\0\0TWRKXB\0\x01";
    const READS_XQWIZARD: bool = true;

    fn code(mv: Move<Self>) -> u16 {
        (mv.from().index() << 7 | mv.to().index()) as u16
    }

    fn accepts(start: &[u8]) -> bool {
        start == Self::HEADER
    }
}

//! Which placements and rights chess allows, and how a FEN spells the rights.

use super::play::Rights;
use super::{Bitboard, Board, Role, Square, forward, rank};
use crate::{Color, FenError};

const MOST_PIECES: usize = 16;

pub(super) fn check_placement(board: &Board) -> Result<(), FenError> {
    for color in Color::ALL {
        let back_ranks = rank(color, 1) | rank(color, 8);
        if let Some(square) = (board.pieces(color, Role::Pawn) & back_ranks).first() {
            return Err(FenError::misplaced(color, Role::Pawn, square));
        }
        let found = board.side(color).len();
        if found > MOST_PIECES {
            return Err(FenError::too_many::<super::Chess>(color, "piece", found, MOST_PIECES));
        }
    }
    Ok(())
}

pub(super) fn read_rights(
    board: &Board,
    [castling, en_passant]: [&str; 2],
) -> Result<Rights, FenError> {
    Ok(possible_rights(board, read_castling(board, castling)?, read_en_passant(en_passant)?))
}

/// Keeps one castling rook on each wing of a king on its back rank, and an en passant square that
/// a pawn can just have skipped.
pub(super) fn possible_rights(
    board: &Board,
    rooks: Bitboard,
    en_passant: Option<Square>,
) -> Rights {
    let wings = Color::ALL.map(|color| [true, false].map(|side| wing_rooks(board, color, side)));
    let chosen = |wing: Vec<Square>| wing.into_iter().find(|&rook| rooks.contains(rook));
    let castling: Bitboard = wings.into_iter().flatten().filter_map(chosen).collect();

    let target = en_passant.map_or(Bitboard::EMPTY, Square::bit) & rank(board.turn, 6);
    let up = forward(board.turn);
    let just_skipped = target.shift(-up).meets(board.pieces(!board.turn, Role::Pawn))
        && !(target | target.shift(up)).meets(board.occupied());
    Rights(castling | target.when(just_skipped))
}

/// The rooks on the back rank to one side of a king that is there too, outermost first.
fn wing_rooks(board: &Board, color: Color, kingside: bool) -> Vec<Square> {
    let king = board.king(color);
    let home = rank(color, 1).when(rank(color, 1).contains(king));
    let rooks = (board.pieces(color, Role::Rook) & home).into_iter();
    let mut wing: Vec<Square> =
        rooks.filter(|rook| (rook.file() > king.file()) == kingside).collect();
    if kingside {
        wing.reverse();
    }
    wing
}

/// `K` and `Q` name the outermost rook of a wing, and `A` to `H` the rook on that file.
fn read_castling(board: &Board, field: &str) -> Result<Bitboard, FenError> {
    let mut rooks = [[None; 2]; 2];
    for letter in field.chars().filter(|&letter| letter != '-') {
        let color = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
        let (kingside, file) = match letter.to_ascii_lowercase() {
            'k' => (true, None),
            'q' => (false, None),
            file @ 'a'..='h' => (file > board.king(color).file_letter(), Some(file)),
            _ => return Err(FenError::field(field, "a set of castling rights")),
        };
        let mut wing = wing_rooks(board, color, kingside).into_iter();
        let named = wing.find(|rook| file.is_none_or(|file| file == rook.file_letter()));
        let right = &mut rooks[color.index()][usize::from(kingside)];
        *right = right.or(named);
    }
    Ok(rooks.into_iter().flatten().flatten().collect())
}

fn read_en_passant(field: &str) -> Result<Option<Square>, FenError> {
    let square = (field != "-").then(|| field.parse()).transpose();
    square.map_err(|_| FenError::field(field, "an en passant square"))
}

pub(super) fn write_rights(board: &Board) -> String {
    let mut castling = String::new();
    for color in Color::ALL {
        for (kingside, wing_letter) in [(true, 'k'), (false, 'q')] {
            let mut wing = wing_rooks(board, color, kingside).into_iter().enumerate();
            if let Some((place, rook)) =
                wing.find(|(_, rook)| board.rights.castling().contains(*rook))
            {
                let letter = if place == 0 { wing_letter } else { rook.file_letter() };
                castling.push(color.pick(letter.to_ascii_uppercase(), letter));
            }
        }
    }
    let en_passant = board.rights.en_passant().first().map(|target| target.to_string());
    format!(
        "{} {}",
        if castling.is_empty() { "-" } else { &castling },
        en_passant.as_deref().unwrap_or("-")
    )
}

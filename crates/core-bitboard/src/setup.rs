//! Building a position piece by piece.

use crate::board::Board;
use crate::fen::check_legality;
use crate::{Bitboard, Color, FenError, Piece, Position, Rules, Square};

/// All that a FEN says, free to be edited and not yet known to be legal.
///
/// ```
/// use core_bitboard::Color::{Black, White};
/// use core_bitboard::chess::Role::{King, Rook};
/// use core_bitboard::{Setup, Square};
///
/// let mut setup = Setup::empty();
/// setup.put(Square::E1, King.of(White)).put(Square::H1, Rook.of(White));
/// assert_eq!(setup.position().unwrap_err().to_string(), "Black has no king");
///
/// setup.put(Square::E8, King.of(Black)).castling_rooks = Square::H1.bit();
/// assert_eq!(setup.position()?.fen(), "4k3/8/8/8/8/8/8/4K2R w K - 0 1");
/// # Ok::<(), core_bitboard::FenError>(())
/// ```
///
/// Or edit a position, here to give the odds of a horse:
///
/// ```
/// use core_bitboard::{Position, Setup, Square, Xiangqi};
///
/// let mut setup = Setup::from(Position::<Xiangqi>::default());
/// setup.remove(Square::B0);
/// assert!(setup.position()?.fen().contains("/R1BAKABNR w"));
/// # Ok::<(), core_bitboard::FenError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup<G: Rules> {
    /// By [`Square::index`].
    pieces: Vec<Option<Piece<G>>>,
    /// The side to move.
    pub turn: Color,
    /// In chess, the rooks that have the right to castle.
    pub castling_rooks: Bitboard<G>,
    /// In chess, the square that a pawn's double step has just skipped.
    pub en_passant: Option<Square<G>>,
    /// See [`Position::halfmove_clock`].
    pub halfmove_clock: u32,
    /// See [`Position::fullmove_number`].
    pub fullmove_number: u32,
}

impl<G: Rules> Setup<G> {
    /// An empty board, with White or Red to make the first move.
    pub fn empty() -> Self {
        Self {
            pieces: vec![None; Square::<G>::COUNT],
            turn: Color::White,
            castling_rooks: Bitboard::EMPTY,
            en_passant: None,
            halfmove_clock: 0,
            fullmove_number: 1,
        }
    }

    /// The piece on a square.
    pub fn piece_at(&self, square: Square<G>) -> Option<Piece<G>> {
        self.pieces[square.index()]
    }

    /// Puts a piece on a square, in place of any that is there.
    pub fn put(&mut self, square: Square<G>, piece: Piece<G>) -> &mut Self {
        self.pieces[square.index()] = Some(piece);
        self
    }

    /// Takes the piece off a square, and returns it.
    pub fn remove(&mut self, square: Square<G>) -> Option<Piece<G>> {
        self.pieces[square.index()].take()
    }

    /// The position, if it is legal. It refuses and drops what [`Position::from_fen`] does.
    pub fn position(&self) -> Result<Position<G>, FenError> {
        let mut board = Board::empty(self.turn);
        for square in Square::all() {
            self.piece_at(square).into_iter().for_each(|piece| board.toggle(piece, square.bit()));
        }
        check_legality(&board)?;
        board.rights = G::rights(&board, self.castling_rooks, self.en_passant);
        Ok(Position::new(board, self.halfmove_clock, self.fullmove_number.max(1)))
    }
}

impl<G: Rules> From<Position<G>> for Setup<G> {
    fn from(position: Position<G>) -> Self {
        Self {
            pieces: Square::all().map(|square| position.piece_at(square)).collect(),
            turn: position.turn(),
            castling_rooks: G::castling_rooks(position.board.rights),
            en_passant: position.skipped,
            halfmove_clock: position.halfmove_clock(),
            fullmove_number: position.fullmove_number(),
        }
    }
}

//! Forsyth-Edwards Notation, for both games.

use std::str::FromStr;

use crate::board::Board;
use crate::cpu::Cpu;
use crate::{Color, Piece, Position, Role, Rules, Square, dispatch};

/// Why a FEN or a [`Setup`](crate::Setup) does not describe a legal position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum FenError {
    #[error("the FEN is empty")]
    Empty,
    #[error("the FEN has {found} ranks, but a {game} board has {wanted}")]
    RankCount { found: usize, wanted: usize, game: &'static str },
    #[error("rank {rank} of the FEN, {text:?}, does not have {wanted} squares")]
    RankLength { rank: usize, text: String, wanted: usize },
    #[error("{0:?} in the FEN is not a piece")]
    Letter(char),
    #[error("the FEN does not say whose move it is")]
    NoTurn,
    #[error("{text:?} in the FEN is not {wanted}")]
    Field { text: String, wanted: &'static str },
    #[error("{side} has no {role}")]
    NoKing { side: &'static str, role: &'static str },
    #[error("{side} has {found} {role}s, but at most {most} can be on the board")]
    TooMany { side: &'static str, role: &'static str, found: usize, most: usize },
    #[error("{side}'s {role} can never stand on {square}")]
    Misplaced { side: &'static str, role: &'static str, square: String },
    #[error("the generals face each other on an open file")]
    FacingGenerals,
    #[error("{0} is in check, but it is the other side's move")]
    OppositeCheck(&'static str),
}

impl FenError {
    pub(crate) fn field(text: &str, wanted: &'static str) -> Self {
        Self::Field { text: excerpt(text), wanted }
    }

    pub(crate) fn too_many<G: Rules>(
        color: Color,
        role: &'static str,
        found: usize,
        most: usize,
    ) -> Self {
        Self::TooMany { side: G::SIDE_NAMES[color.index()], role, found, most }
    }

    pub(crate) fn misplaced<G: Rules>(color: Color, role: G::Role, square: Square<G>) -> Self {
        let side = G::SIDE_NAMES[color.index()];
        Self::Misplaced { side, role: role.name(), square: square.to_string() }
    }
}

/// Enough of some bad text to recognise it by.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}

impl<G: Rules> Position<G> {
    /// Reads a FEN, and refuses a position that cannot be played.
    ///
    /// The fields after the side to move may be left out. Castling rights without their king and
    /// rook, and an en passant square without a legal capture, are dropped.
    pub fn from_fen(fen: &str) -> Result<Self, FenError> {
        let mut fields = fen.split_whitespace().peekable();
        let placement = fields.next().ok_or(FenError::Empty)?;
        let mut board = read_placement::<G>(placement.strip_suffix("[]").unwrap_or(placement))?;
        match fields.next().ok_or(FenError::NoTurn)? {
            "w" | "W" | "r" | "R" => {}
            "b" | "B" => board = board.turned(),
            other => return Err(FenError::field(other, "a side to move (w or b)")),
        }
        check_legality(&board)?;

        let is_number = |field: &&str| field.bytes().all(|byte| byte.is_ascii_digit());
        let rights = [(); 2].map(|()| fields.next_if(|field| !is_number(field)).unwrap_or("-"));
        board.rights = G::read_rights(&board, rights)?;
        let halfmoves = read_counter(fields.next(), "a halfmove clock")?;
        let fullmove_number = read_counter(fields.next(), "a move number")?;
        match fields.next() {
            Some(extra) => Err(FenError::field(extra, "expected after the move number")),
            None => Ok(Self::new(board, halfmoves, fullmove_number.max(1))),
        }
    }

    /// The position as a FEN of six fields. Chess960 rights are written as in X-FEN.
    pub fn fen(&self) -> String {
        let ranks: Vec<String> = (0..G::RANKS).rev().map(|rank| self.write_rank(rank)).collect();
        format!(
            "{} {} {} {} {}",
            ranks.join("/"),
            self.turn().pick('w', 'b'),
            G::write_rights(&self.board),
            self.halfmove_clock(),
            self.fullmove_number(),
        )
    }

    fn write_rank(&self, rank: usize) -> String {
        let pieces: Vec<_> =
            (0..G::FILES).map(|file| self.piece_at(Square::at(file, rank))).collect();
        let runs = pieces.chunk_by(|left, right| left.is_none() && right.is_none());
        runs.map(|run| run[0].map_or(char::from(b'0' + run.len() as u8), Piece::letter)).collect()
    }
}

impl<G: Rules> FromStr for Position<G> {
    type Err = FenError;

    fn from_str(fen: &str) -> Result<Self, FenError> {
        Self::from_fen(fen)
    }
}

fn read_placement<G: Rules>(text: &str) -> Result<Board<G>, FenError> {
    let found = text.split('/').count();
    if found != G::RANKS {
        return Err(FenError::RankCount { found, wanted: G::RANKS, game: G::NAME });
    }
    let mut board = Board::empty(Color::White);
    for (rank, row) in text.rsplit('/').enumerate() {
        let wrong_length = || FenError::RankLength {
            rank: rank + G::FIRST_RANK,
            text: excerpt(row),
            wanted: G::FILES,
        };
        let mut file = 0;
        for letter in row.chars() {
            if let Some(gap @ 1..) = letter.to_digit(10) {
                file += gap as usize;
            } else {
                let piece = Piece::from_letter(letter).ok_or(FenError::Letter(letter))?;
                board.toggle(piece, Square::new(file, rank).ok_or_else(wrong_length)?.bit());
                file += 1;
            }
        }
        if file != G::FILES {
            return Err(wrong_length());
        }
    }
    Ok(board)
}

pub(crate) fn check_legality<G: Rules>(board: &Board<G>) -> Result<(), FenError> {
    let role = G::Role::KING.name();
    for color in Color::ALL {
        match board.pieces(color, G::Role::KING).len() {
            0 => return Err(FenError::NoKing { side: G::SIDE_NAMES[color.index()], role }),
            1 => {}
            found => return Err(FenError::too_many::<G>(color, role, found, 1)),
        }
    }
    G::check_placement(board)?;
    let waiting = !board.turn;
    if dispatch!(Cpu::current(), isa => board.is_checked(isa, waiting)) {
        return Err(FenError::OppositeCheck(G::SIDE_NAMES[waiting.index()]));
    }
    Ok(())
}

fn read_counter(field: Option<&str>, wanted: &'static str) -> Result<u32, FenError> {
    match field {
        None | Some("-") => Ok(0),
        Some(text) => text.parse().map_err(|_| FenError::field(text, wanted)),
    }
}

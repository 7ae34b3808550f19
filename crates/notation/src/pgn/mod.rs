//! Portable Game Notation, for both games.

mod read;
mod write;

use core_bitboard::{FenError, Game, Position};

pub use read::read;

use crate::{Notated, NotationError, TextError};

/// The words that end a game.
const RESULTS: [&str; 4] = ["1-0", "0-1", "1/2-1/2", "*"];

/// A game as its file has it, before any move has been checked.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Text {
    /// The line on which it starts.
    pub line: usize,
    /// Its tags, in order.
    pub tags: Vec<(String, String)>,
    /// Its moves and what stands between them, without move numbers.
    pub tokens: Vec<Token>,
    /// The result that ends its moves, if they have one.
    pub result: Option<&'static str>,
}

/// A part of a game's moves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Token {
    /// A move, in any notation.
    Move(String),
    /// A comment, without its braces.
    Comment(String),
    /// A numeric annotation glyph: 1 for `!`, 2 for `?`, and so on.
    Glyph(u8),
    /// The start of an alternative to the move before.
    Open,
    /// The end of one.
    Close,
}

/// Why a file, or one game of it, cannot be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum PgnError {
    #[error(transparent)]
    Text(#[from] TextError),
    #[error("the game on line {0} is larger than the limit of {limit} MiB", limit = read::LARGEST_GAME >> 20)]
    TooLarge(usize),
    #[error("the game on line {line}: {cause}")]
    Position { line: usize, cause: FenError },
    #[error("the game on line {line}: move {number}, {text:?}, {cause}")]
    Move { line: usize, number: u32, text: String, cause: NotationError },
}

impl Text {
    /// The value of a tag, whatever the case of its name.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags
            .iter()
            .find(|(key, _)| key.eq_ignore_ascii_case(name))
            .map(|(_, value)| value.as_str())
    }

    /// Plays the main line, up to `plies` moves of it.
    pub fn main_line<G: Notated>(&self, plies: usize) -> Result<Game<G>, PgnError> {
        let (line, mut nesting) = (self.line, 0_usize);
        let start = self.tag("FEN").map_or_else(|| Ok(Position::default()), Position::from_fen);
        let mut game = Game::new(start.map_err(|cause| PgnError::Position { line, cause })?);
        for token in &self.tokens {
            match token {
                Token::Open => nesting += 1,
                Token::Close => nesting = nesting.saturating_sub(1),
                Token::Move(text) if nesting == 0 && game.moves().len() < plies => {
                    let number = game.position().move_number();
                    let fault = |cause| PgnError::Move {
                        line,
                        number,
                        text: text.chars().take(40).collect(),
                        cause,
                    };
                    let mv = G::read_move(game.position(), text).map_err(fault)?;
                    game.play(mv).map_err(|_| fault(NotationError::Illegal))?;
                }
                _ => {}
            }
        }
        Ok(game)
    }
}

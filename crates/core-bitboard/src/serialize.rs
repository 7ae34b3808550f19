//! Serde, for the types that are written as their usual text.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Bitboard, Coordinates, Game, Move, Piece, Position, Rules, Square};

/// As its FEN.
impl<G: Rules> Serialize for Position<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.fen())
    }
}

impl<'de, G: Rules> Deserialize<'de> for Position<G> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(Error::custom)
    }
}

/// As its name.
impl<G: Rules> Serialize for Square<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de, G: Rules> Deserialize<'de> for Square<G> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(Error::custom)
    }
}

/// As its FEN letter.
impl<G: Rules> Serialize for Piece<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_char(self.letter())
    }
}

impl<'de, G: Rules> Deserialize<'de> for Piece<G> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let letter = char::deserialize(deserializer)?;
        Self::from_letter(letter)
            .ok_or_else(|| Error::custom(format_args!("{letter:?} is not a {} piece", G::NAME)))
    }
}

/// As a list of squares.
impl<G: Rules> Serialize for Bitboard<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(*self)
    }
}

impl<'de, G: Rules> Deserialize<'de> for Bitboard<G> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::<Square<G>>::deserialize(deserializer).map(Self::from_iter)
    }
}

/// As coordinates. Only a position can read them back: see [`Position::parse_move`].
impl<G: Rules> Serialize for Move<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "", rename = "Game")]
struct WrittenGame<G: Rules> {
    start: Position<G>,
    moves: Vec<String>,
}

/// As `start`, a FEN, and `moves`, a list of coordinates, which are checked when they are read.
impl<G: Rules> Serialize for Game<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let moves = self.moves().iter().map(Move::to_string).collect();
        WrittenGame { start: self.positions()[0], moves }.serialize(serializer)
    }
}

impl<'de, G: Rules> Deserialize<'de> for Game<G> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let WrittenGame { start, moves } = WrittenGame::deserialize(deserializer)?;
        let mut game = Self::new(start);
        for text in moves {
            game.play_text(&text, Coordinates::Standard).map_err(Error::custom)?;
        }
        Ok(game)
    }
}

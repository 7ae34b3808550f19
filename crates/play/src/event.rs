//! What goes into a session, and what comes out.

use core_bitboard::{Color, Move, Outcome, Position, Rules, Violation, result_text};
use serde::ser::SerializeMap;
use serde::{Deserialize, Serialize, Serializer};

use crate::Motive;
use crate::messages::offence_id;

/// What the person does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Action {
    /// Tries a move, in any notation and however loosely typed. A board sends coordinates.
    Move(String),
    /// Asks for a good move.
    Hint,
    /// Takes back their last move, or a resignation.
    Undo,
    /// Offers a draw.
    OfferDraw,
    /// Gives up.
    Resign,
}

/// What has happened. It is serialised as an object whose `event` is the variant's name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "event", rename_all = "kebab-case", bound = "")]
#[non_exhaustive]
pub enum Event<G: Rules> {
    /// A move was made.
    Moved {
        /// Who made it.
        by: Player,
        /// The move.
        played: MoveIn<G>,
    },
    /// The game is back where the person last had the move.
    TakenBack,
    /// The answer to [`Action::Hint`].
    Hint {
        /// A good move.
        suggestion: MoveIn<G>,
        /// Why it is good.
        motive: Motive<G>,
    },
    /// The person's move would give a piece away, and was not made. If they try it again, it is.
    GivesAway {
        /// Their move.
        choice: MoveIn<G>,
        /// The reply that would take the piece.
        capture: MoveIn<G>,
    },
    /// The person is in check.
    Check,
    /// One of the person's legal moves would lose by a repetition rule.
    LosingRepetition {
        /// The move.
        choice: MoveIn<G>,
        /// How the game would end, at once or after the reply.
        #[serde(serialize_with = "as_sentence")]
        outcome: Outcome<G>,
    },
    /// The engine wants to play on.
    DrawDeclined,
    /// The game is over.
    Ended {
        /// Who has won, unless it is drawn.
        winner: Option<Player>,
        /// The result and its cause.
        #[serde(flatten)]
        ending: Ending<G>,
    },
    /// The action changed nothing.
    Refused(Refusal<G>),
}

/// One of the two who play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Player {
    Person,
    Engine,
}

/// Why an [`Action`] changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "why", rename_all = "kebab-case", bound = "")]
#[non_exhaustive]
pub enum Refusal<G: Rules> {
    /// The game is over.
    GameOver,
    /// The engine has yet to move.
    NotYourTurn,
    /// The person has not moved yet.
    NothingToUndo,
    /// The text is no move in any notation.
    NotAMove {
        /// What was typed.
        text: String,
    },
    /// More than one legal move fits the text.
    Ambiguous {
        /// What was typed.
        text: String,
        /// A move that shows how to name both squares.
        example: MoveIn<G>,
    },
    /// The move breaks a rule.
    Illegal {
        /// What was typed.
        text: String,
        /// The side that tried it.
        #[serde(skip)]
        mover: Color,
        /// The rule, unless no piece fits the text at all.
        #[serde(serialize_with = "as_rule")]
        violation: Option<Violation<G>>,
        /// The move as a promotion to a queen, if only the new piece was missing.
        promotion: Option<MoveIn<G>>,
    },
}

/// A legal move with the position before it, so that it can be written in any notation. It is
/// serialised as coordinates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MoveIn<G: Rules> {
    /// Where it is legal.
    pub position: Position<G>,
    /// The move.
    pub mv: Move<G>,
}

/// How a game ended. It is serialised as PGN's `result` and the name of its `cause`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ending<G: Rules> {
    /// `None` for a draw.
    pub winner: Option<Color>,
    /// What ended it.
    pub cause: Cause<G>,
}

/// What ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause<G: Rules> {
    /// A rule of the game, such as checkmate.
    Rule(Outcome<G>),
    /// The loser gave up.
    Resignation,
    /// Both agreed to a draw.
    Agreement,
    /// A clock ran out.
    Time,
    /// The loaded file has a result that the board does not show.
    Recorded,
}

impl<G: Rules> Cause<G> {
    /// The name in serialised events and in PGN's `Termination` tag.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Rule(_) => "rule",
            Self::Resignation => "resignation",
            Self::Agreement => "agreement",
            Self::Time => "time forfeit",
            Self::Recorded => "recorded",
        }
    }
}

impl<G: Rules> Ending<G> {
    /// As PGN writes it.
    pub fn result(&self) -> &'static str {
        result_text(self.winner)
    }
}

impl<G: Rules> Serialize for Ending<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map([("result", self.result()), ("cause", self.cause.name())])
    }
}

impl<G: Rules> Serialize for MoveIn<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.mv)
    }
}

fn as_sentence<G: Rules, S: Serializer>(
    outcome: &Outcome<G>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_str(outcome)
}

fn as_rule<G: Rules, S: Serializer>(
    violation: &Option<Violation<G>>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let Some(violation) = violation else { return serializer.serialize_none() };
    let mut map = serializer.serialize_map(Some(2))?;
    map.serialize_entry("rule", offence_id(violation.offence))?;
    map.serialize_entry("square", &violation.square.to_string())?;
    map.end()
}

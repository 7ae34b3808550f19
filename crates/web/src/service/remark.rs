//! What the player is told, with the arrows and rings that go with it.

use core_bitboard::{Color, Position, Violation};
use play::{Event, MoveIn, Refusal, Teachable};
use serde::Serialize;

use super::Result;
use crate::data::{Ink, Shape, square};
use crate::words::Messages;

#[derive(Serialize)]
pub(super) struct Remark {
    kind: Kind,
    text: String,
    shapes: Vec<Shape>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Info,
    Hint,
    Refusal,
    Warning,
    /// The move is made if it is sent again.
    Question,
    End,
}

impl Remark {
    /// In the terminal's words, except where those speak of typing commands.
    pub(super) fn on<G: Teachable>(event: &Event<G>, messages: &Messages) -> Option<Self> {
        let arrow = |placed: MoveIn<G>, ink| Shape::of_move(&placed.position, placed.mv, ink);
        let (kind, shapes) = match *event {
            Event::Hint { suggestion, .. } => (Kind::Hint, vec![arrow(suggestion, Ink::Green)]),
            Event::GivesAway { choice, capture } => {
                (Kind::Question, vec![arrow(choice, Ink::Yellow), arrow(capture, Ink::Red)])
            }
            Event::LosingRepetition { choice, .. } => {
                (Kind::Warning, vec![arrow(choice, Ink::Red)])
            }
            Event::Check => (Kind::Warning, Vec::new()),
            Event::Ended { .. } => (Kind::End, Vec::new()),
            Event::Refused(Refusal::Illegal {
                violation: Some(violation),
                mover,
                promotion: None,
                ..
            }) => {
                return Some(Self::of_violation(violation, mover, messages));
            }
            Event::Refused(_) => (Kind::Refusal, Vec::new()),
            _ => (Kind::Info, Vec::new()),
        };
        let text = match event {
            Event::GivesAway { choice, capture } => {
                let piece = messages.piece(capture.position.changes(capture.mv).captured()?);
                messages.page("gives-away", &[("move", &messages.word(*choice)), ("piece", &piece)])
            }
            Event::Refused(Refusal::GameOver) => messages.page("game-over", &[]),
            Event::Refused(Refusal::NotAMove { text }) => {
                messages.page("not-a-move", &[("text", text)])
            }
            _ => messages.describe(event)?,
        };
        Some(Self { kind, text, shapes })
    }

    fn of_violation<G: Teachable>(
        violation: Violation<G>,
        mover: Color,
        messages: &Messages,
    ) -> Self {
        let text = messages.page("illegal", &[("reason", &messages.violation(violation, mover))]);
        let ring = Shape::between(violation.square, violation.square, Ink::Red);
        Self { kind: Kind::Refusal, text, shapes: vec![ring] }
    }
}

/// The rule that keeps a piece from going between two squares.
pub(super) fn explain<G: Teachable>(
    fen: &str,
    squares: [&str; 2],
    messages: &Messages,
) -> Result<Remark> {
    let position: Position<G> = fen.parse()?;
    let [from, to] =
        squares.map(|name| square(name).ok_or_else(|| format!("{name:?} is no square")));
    let violation = position.violation(from?, to?, None).ok_or("the move is legal")?;
    Ok(Remark::of_violation(violation, position.turn(), messages))
}

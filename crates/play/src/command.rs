//! A line that the person has typed.

use crate::{Action, Messages, typing};

/// Makes a command of its argument.
type Reader<'a> = fn(&'a str) -> Command<'a>;

/// What a typed line asks for. Arguments are the rest of the line, and may be empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command<'a> {
    /// Something for [`Session::act`](crate::Session::act). Any line that is no command is a move.
    Act(Action),
    /// The list of commands.
    Help,
    /// The legal moves, perhaps of one square or kind of piece.
    Moves(&'a str),
    /// The moves so far.
    History,
    /// The rules of the game, or of a piece.
    Rules(&'a str),
    /// The board again.
    Board,
    /// The board from the other side.
    Flip,
    /// Another level, unless no number was given.
    Level(Option<i32>),
    /// Saving, perhaps to a named file.
    Save(&'a str),
    /// Loading a file.
    Load(&'a str),
    /// A rematch.
    New,
    /// Leaving.
    Quit,
}

impl<'a> Command<'a> {
    /// Reads a line. English commands work in every locale.
    pub fn parse(line: &'a str, messages: &Messages) -> Self {
        let line = line.trim();
        let commands: [(&str, Reader<'a>); _] = [
            ("help", |_| Self::Help),
            ("hint", |_| Self::Act(Action::Hint)),
            ("undo", |_| Self::Act(Action::Undo)),
            ("moves", Self::Moves),
            ("history", |_| Self::History),
            ("rules", Self::Rules),
            ("board", |_| Self::Board),
            ("flip", |_| Self::Flip),
            ("level", |number| Self::Level(typing::simplified(number).parse().ok())),
            ("draw", |_| Self::Act(Action::OfferDraw)),
            ("resign", |_| Self::Act(Action::Resign)),
            ("save", Self::Save),
            ("load", Self::Load),
            ("new", |_| Self::New),
            ("quit", |_| Self::Quit),
        ];
        let named =
            commands.iter().find_map(|(name, read)| messages.after_command(name, line).map(read));
        named.unwrap_or_else(|| Self::Act(Action::Move(line.to_owned())))
    }
}

//! A line that the person has typed.

use crate::{Action, Messages};

/// What a typed line asks for. Arguments are the rest of the line, and may be empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command<'a> {
    /// Something for [`Session::act`](crate::Session::act). Any line that is no command is a move.
    Act(Action),
    /// The list of commands.
    Help,
    /// The legal moves, perhaps of one square or kind of piece.
    Moves(&'a str),
    /// The rules of the game, or of a piece.
    Rules(&'a str),
    /// The board again.
    Board,
    /// The board from the other side.
    Flip,
    /// Another level.
    Level(&'a str),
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
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let rest = rest.trim();
        let commands = [
            ("help", Self::Help),
            ("hint", Self::Act(Action::Hint)),
            ("undo", Self::Act(Action::Undo)),
            ("moves", Self::Moves(rest)),
            ("rules", Self::Rules(rest)),
            ("board", Self::Board),
            ("flip", Self::Flip),
            ("level", Self::Level(rest)),
            ("draw", Self::Act(Action::OfferDraw)),
            ("resign", Self::Act(Action::Resign)),
            ("save", Self::Save(rest)),
            ("load", Self::Load(rest)),
            ("new", Self::New),
            ("quit", Self::Quit),
        ];
        let named = commands.into_iter().find(|(name, _)| messages.is_command(name, word));
        named.map_or_else(|| Self::Act(Action::Move(line.to_owned())), |(_, command)| command)
    }
}

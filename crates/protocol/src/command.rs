//! Which command a line holds. Its arguments are read later, in the state that it finds.

use crate::dialect::Dialect;
use crate::input::{LONGEST_LINE, Line};

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Greet(Dialect),
    IsReady,
    NewGame,
    SetOption(String),
    Position(String),
    BanMoves(String),
    Probe(String),
    Go(String),
    Display,
    Eval,
    Flip,
    Bench(String),
    Stop,
    PonderHit {
        draw_offered: bool,
    },
    Quit,
    /// A `position` line that was refused unread, which must not leave the old position in force.
    BadPosition(String),
    Bad(String),
}

/// The first word of `text`, and what follows it.
pub(crate) fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim_start())
}

/// Enough of some bad text to recognise it by, in quotes and with control characters escaped.
pub(crate) fn quote(text: &str) -> String {
    format!("{:?}", text.chars().take(60).collect::<String>())
}

impl Command {
    /// `None` for a line that asks for nothing.
    pub(crate) fn parse(line: &Line) -> Option<Self> {
        let command = Self::find(&line.text);
        if !line.is_cut {
            return command;
        }
        let message = format!("a line is too long: the limit is {} MiB", LONGEST_LINE >> 20);
        Some(if matches!(command, Some(Self::Position(_))) {
            Self::BadPosition(message)
        } else {
            Self::Bad(message)
        })
    }

    /// UCI asks that unknown words be skipped, and the rest of the line be read.
    fn find(line: &str) -> Option<Self> {
        let mut text = line;
        while !text.is_empty() {
            let (word, rest) = first_word(text);
            return Some(match word {
                "uci" => Self::Greet(Dialect::Uci),
                "ucci" => Self::Greet(Dialect::Ucci),
                "isready" => Self::IsReady,
                "ucinewgame" => Self::NewGame,
                "setoption" => Self::SetOption(rest.to_owned()),
                "position" => Self::Position(rest.to_owned()),
                "fen" | "startpos" => Self::Position(text.to_owned()),
                "banmoves" => Self::BanMoves(rest.to_owned()),
                "probe" => Self::Probe(rest.to_owned()),
                "go" => Self::Go(rest.to_owned()),
                "d" if text == line => Self::Display,
                "eval" if text == line => Self::Eval,
                "flip" if text == line => Self::Flip,
                "bench" if text == line => Self::Bench(rest.to_owned()),
                "stop" => Self::Stop,
                "ponderhit" => Self::PonderHit { draw_offered: rest == "draw" },
                "quit" => Self::Quit,
                "debug" | "register" => return None,
                _ if word.starts_with('#') && text == line => return None,
                _ => {
                    text = rest;
                    continue;
                }
            });
        }
        (!line.is_empty()).then(|| Self::Bad(format!("unknown command {}", quote(line))))
    }
}

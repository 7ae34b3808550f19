//! The arguments of `go`, in either dialect.

use std::time::Duration;

use core_bitboard::{Color, Rules};
use search::{Clock, Limits};

use crate::command::quote;
use crate::dialect::Dialect;
use crate::settings::Settings;

/// A `go` whose only limit could not be read still gets a move, after this long.
const FALLBACK_TIME: Duration = Duration::from_millis(100);

const NUMBER_WORDS: [&str; 15] = [
    "depth",
    "nodes",
    "mate",
    "movetime",
    "perft",
    "movestogo",
    "wtime",
    "btime",
    "winc",
    "binc",
    "time",
    "increment",
    "opptime",
    "oppincrement",
    "oppmovestogo",
];

#[derive(Debug, Default)]
pub(crate) struct Go<'a> {
    numbers: Vec<(&'a str, f64)>,
    infinite: bool,
    pub(crate) ponder: bool,
    pub(crate) draw_offered: bool,
    pub(crate) search_moves: Vec<&'a str>,
    pub(crate) errors: Vec<String>,
}

impl<'a> Go<'a> {
    /// The words may come in any order, and unknown ones are skipped.
    pub(crate) fn parse(arguments: &'a str) -> Self {
        let is_keyword = |word: &&str| {
            NUMBER_WORDS.contains(word)
                || ["infinite", "ponder", "draw", "searchmoves"].contains(word)
        };
        let mut go = Self::default();
        let mut words = arguments.split_whitespace().peekable();
        while let Some(word) = words.next() {
            match word {
                "infinite" => go.infinite = true,
                "ponder" => go.ponder = true,
                "draw" => go.draw_offered = true,
                "searchmoves" => go
                    .search_moves
                    .extend(std::iter::from_fn(|| words.next_if(|word| !is_keyword(word)))),
                // Old UCCI clients analyse with `go depth infinite`.
                "depth" if words.peek() == Some(&"infinite") => {}
                _ if NUMBER_WORDS.contains(&word) => {
                    let text = words.next_if(|word| !is_keyword(word)).unwrap_or("");
                    match text.parse::<f64>() {
                        Ok(number) if number.is_finite() => go.numbers.push((word, number)),
                        _ => {
                            go.errors.push(format!("go {word} takes a number, not {}", quote(text)))
                        }
                    }
                }
                _ => go.errors.push(format!("go does not know {}", quote(word))),
            }
        }
        go
    }

    /// The number after `word`, with a negative one read as zero.
    fn number(&self, word: &str) -> Option<f64> {
        self.numbers.iter().rfind(|(name, _)| *name == word).map(|(_, number)| number.max(0.0))
    }

    pub(crate) fn count(&self, word: &str) -> Option<u32> {
        self.number(word).map(|number| number as u32)
    }

    /// Whether only `stop` ends the search.
    pub(crate) fn is_infinite(&self) -> bool {
        self.infinite || (!self.has_limit() && self.errors.is_empty())
    }

    fn has_limit(&self) -> bool {
        ["depth", "nodes", "mate", "movetime", "time", "wtime", "btime"]
            .iter()
            .any(|word| self.number(word).is_some())
    }

    pub(crate) fn limits<G: Rules>(&self, turn: Color, settings: &Settings) -> Limits<G> {
        let in_seconds = settings.dialect == Dialect::Ucci && !settings.milliseconds;
        let time = |word: &str| {
            let seconds = self.number(word)? / if in_seconds { 1.0 } else { 1000.0 };
            Some(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        };
        // If only the other side's clock is given, it is a better guide than none.
        let remaining = ["time", turn.pick("wtime", "btime"), turn.pick("btime", "wtime")]
            .into_iter()
            .find_map(time);

        let mut limits = Limits::default();
        limits.depth = self.count("depth");
        limits.nodes = self.number("nodes").map(|nodes| nodes as u64);
        limits.mate = self.count("mate").map(|moves| moves.max(1));
        limits.overhead = settings.overhead;
        limits.may_ponder = settings.may_ponder;
        limits.pondering = self.ponder;
        limits.multi_pv = settings.multi_pv;
        if !self.is_infinite() {
            limits.move_time = time("movetime").or((!self.has_limit()).then_some(FALLBACK_TIME));
            limits.clock = remaining.map(|remaining| {
                let mut clock = Clock::default();
                clock.remaining = remaining;
                clock.increment =
                    time("increment").or(time(turn.pick("winc", "binc"))).unwrap_or_default();
                clock.moves_to_go = self.count("movestogo").filter(|&moves| moves > 0);
                clock
            });
        }
        limits
    }
}

#[cfg(test)]
mod tests {
    use core_bitboard::Xiangqi;

    use super::*;

    fn clock(arguments: &str, dialect: Dialect, milliseconds: bool) -> (u128, u128, Option<u32>) {
        let settings = Settings { dialect, milliseconds, ..Settings::default() };
        let clock = Go::parse(arguments).limits::<Xiangqi>(Color::Black, &settings).clock.unwrap();
        (clock.remaining.as_millis(), clock.increment.as_millis(), clock.moves_to_go)
    }

    #[test]
    fn ucci_clocks_are_the_movers_own_in_the_chosen_unit() {
        let arguments = "opptime 9 oppincrement 8 time 300 increment 3 movestogo 7";
        assert_eq!(clock(arguments, Dialect::Ucci, true), (300, 3, Some(7)));
        assert_eq!(clock(arguments, Dialect::Ucci, false), (300_000, 3000, Some(7)));
    }

    #[test]
    fn uci_clocks_go_by_colour_and_may_be_negative() {
        assert_eq!(clock("wtime 5 winc 6 btime 700 binc 8", Dialect::Uci, true), (700, 8, None));
        assert_eq!(clock("wtime 5000 btime -40 movestogo 0", Dialect::Uci, true), (0, 0, None));
    }

    #[test]
    fn an_unreadable_limit_is_reported_and_does_not_mean_for_ever() {
        let go = Go::parse("depth deep");
        assert_eq!(go.errors, ["go depth takes a number, not \"deep\""]);
        assert!(!go.is_infinite());
        assert!(Go::parse("").is_infinite());
    }
}

//! An engine's answer to `go`, and the last thing that it said of its move.

use std::fmt;

/// UCCI's mates are 10000 less their plies.
const UCCI_MATE: i32 = 10_000;
const UCCI_LONGEST_MATE: i32 = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Score {
    Centipawns(i32),
    /// In moves, and negative or zero for the side that is mated.
    Mate(i32),
}

impl Score {
    pub(crate) fn centipawns(self) -> i32 {
        match self {
            Self::Centipawns(centipawns) => centipawns.clamp(-99_999, 99_999),
            Self::Mate(1..) => 100_000,
            Self::Mate(_) => -100_000,
        }
    }

    fn read<'a>(words: &mut impl Iterator<Item = &'a str>) -> Option<Self> {
        Some(match words.next()? {
            "cp" => Self::Centipawns(words.next()?.parse().ok()?),
            "mate" => Self::Mate(words.next()?.parse().ok()?),
            bare => {
                let value: i32 = bare.parse().ok()?;
                match UCCI_MATE - value.saturating_abs() {
                    plies @ 0..=UCCI_LONGEST_MATE => Self::Mate(value.signum() * ((plies + 1) / 2)),
                    _ => Self::Centipawns(value),
                }
            }
        })
    }
}

/// As cutechess-cli writes it in a comment: pawns, or plies to mate.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Centipawns(centipawns) => write!(f, "{:+.2}", f64::from(centipawns) / 100.0),
            Self::Mate(moves @ 1..) => write!(f, "+M{}", 2 * i64::from(moves) - 1),
            Self::Mate(moves) => write!(f, "-M{}", -2 * i64::from(moves)),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Reply {
    /// Unchecked, and empty if the engine named no move.
    pub(crate) best_move: String,
    /// The answer that it expects: unchecked, and perhaps empty too.
    pub(crate) ponder_move: String,
    pub(crate) resigns: bool,
    pub(crate) score: Option<Score>,
    pub(crate) depth: u32,
}

/// Keeps the last scored line unparsed, since all the earlier ones are of no use.
#[derive(Default)]
pub(super) struct Reader {
    last_scored: String,
}

impl Reader {
    pub(super) fn take(&mut self, line: &str) -> Option<Reply> {
        let mut words = line.split_whitespace();
        match words.next()? {
            "bestmove" | "nobestmove" => {
                let best_move = words.next().unwrap_or_default().to_owned();
                let ponder_move = words
                    .skip_while(|&word| word != "ponder")
                    .nth(1)
                    .unwrap_or_default()
                    .to_owned();
                Some(Reply {
                    best_move,
                    ponder_move,
                    resigns: line.ends_with(" resign"),
                    ..self.last_info()
                })
            }
            "info"
                if !matches!(words.next(), Some("string" | "message"))
                    && line.contains(" score ") =>
            {
                if line
                    .split_once(" multipv ")
                    .is_none_or(|(_, rank)| rank == "1" || rank.starts_with("1 "))
                {
                    line.clone_into(&mut self.last_scored);
                }
                None
            }
            _ => None,
        }
    }

    fn last_info(&self) -> Reply {
        let (mut reply, mut words) = (Reply::default(), self.last_scored.split_whitespace());
        while let Some(word) = words.next() {
            match word {
                "depth" => {
                    reply.depth = words.next().and_then(|depth| depth.parse().ok()).unwrap_or(0)
                }
                "score" => reply.score = Score::read(&mut words),
                _ => {}
            }
        }
        reply
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn comment(lines: &[&str]) -> String {
        let mut reader = Reader::default();
        let reply =
            lines.iter().chain(&["bestmove h2e2"]).find_map(|line| reader.take(line)).unwrap();
        format!("{}/{}", reply.score.unwrap(), reply.depth)
    }

    #[test]
    fn the_last_score_of_the_first_line_counts() {
        let first = "info depth 7 multipv 1 score cp -31 pv h2e2";
        assert_eq!(
            comment(&[first, "info depth 7 multipv 12 score cp 5", "info string my score 9"]),
            "-0.31/7"
        );
    }

    #[test]
    fn mates_read_alike_in_both_protocols() {
        assert_eq!(comment(&["info depth 4 score mate 2"]), "+M3/4");
        assert_eq!(comment(&["info depth 4 score 9997"]), "+M3/4");
        assert_eq!(comment(&["info depth 4 score -9998"]), "-M2/4");
        assert_eq!(comment(&["info depth 4 score -2147483648"]), "-21474836.48/4");
    }
}

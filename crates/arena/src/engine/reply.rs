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

impl std::ops::Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        match self {
            Self::Centipawns(centipawns) => Self::Centipawns(centipawns.saturating_neg()),
            Self::Mate(moves) => Self::Mate(moves.saturating_neg()),
        }
    }
}

/// An `info` line. What it lacks is zero or empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Info {
    pub(crate) score: Option<Score>,
    /// Whether the score is only a lower or upper bound.
    pub(crate) is_bound: bool,
    pub(crate) depth: u64,
    pub(crate) seldepth: u64,
    pub(crate) nodes: u64,
    pub(crate) nps: u64,
    pub(crate) hashfull: u64,
    pub(crate) tbhits: u64,
    /// In milliseconds.
    pub(crate) time: Option<u64>,
    pub(crate) pv: Vec<String>,
    /// Whether a score or a number could not be read.
    pub(crate) is_malformed: bool,
}

impl Info {
    /// Whether a line reports on a search, with a score.
    pub(crate) fn is_scored(line: &str) -> bool {
        let mut words = line.split_whitespace();
        words.next() == Some("info")
            && !matches!(words.next(), Some("string" | "message"))
            && line.contains(" score ")
    }

    pub(crate) fn parse(line: &str) -> Self {
        let (mut info, mut words) = (Self::default(), line.split_whitespace().peekable());
        while let Some(word) = words.next().filter(|&word| word != "string") {
            let field = match word {
                "depth" => &mut info.depth,
                "seldepth" => &mut info.seldepth,
                "nodes" => &mut info.nodes,
                "nps" => &mut info.nps,
                "hashfull" => &mut info.hashfull,
                "tbhits" => &mut info.tbhits,
                "time" => info.time.insert(0),
                "score" => {
                    info.score = Score::read(&mut words);
                    info.is_malformed |= info.score.is_none();
                    continue;
                }
                "pv" => {
                    // No keyword has a digit.
                    let is_move = |word: &&str| word.contains(|sign: char| sign.is_ascii_digit());
                    info.pv
                        .extend(std::iter::from_fn(|| words.next_if(is_move).map(str::to_owned)));
                    continue;
                }
                other => {
                    info.is_bound |= matches!(other, "lowerbound" | "upperbound");
                    continue;
                }
            };
            match words.next().map(str::parse) {
                Some(Ok(number)) => *field = number,
                _ => info.is_malformed = true,
            }
        }
        info
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Reply {
    /// Unchecked, and empty if the engine named no move.
    pub(crate) best_move: String,
    /// The answer that it expects: unchecked, and perhaps empty too.
    pub(crate) ponder_move: String,
    pub(crate) resigns: bool,
    /// The last exact score of the best line, or else its last bound.
    pub(crate) info: Info,
    /// Whether a bound came after that.
    pub(crate) ends_in_bound: bool,
    /// All that came before the move, if the reader kept it.
    pub(crate) lines: Vec<String>,
}

/// Reads the answer to one `go`. Scored lines stay unparsed, since only the last is of use.
#[derive(Default)]
pub(crate) struct Reader {
    last_exact: String,
    later_bound: String,
    lines: Option<Vec<String>>,
}

impl Reader {
    pub(crate) fn new(keeps_lines: bool) -> Self {
        Self { lines: keeps_lines.then(Vec::new), ..Self::default() }
    }

    pub(crate) fn take(&mut self, line: &str) -> Option<Reply> {
        let mut words = line.split_whitespace();
        if matches!(words.next()?, "bestmove" | "nobestmove") {
            let best_move = words.next().unwrap_or_default().to_owned();
            let ponder_move = words.skip_while(|&word| word != "ponder").nth(1);
            let last =
                if self.last_exact.is_empty() { &self.later_bound } else { &self.last_exact };
            return Some(Reply {
                best_move,
                ponder_move: ponder_move.unwrap_or_default().to_owned(),
                resigns: line.ends_with(" resign"),
                info: Info::parse(last),
                ends_in_bound: !self.later_bound.is_empty(),
                lines: self.lines.take().unwrap_or_default(),
            });
        }
        self.lines.iter_mut().for_each(|lines| lines.push(line.to_owned()));
        let is_first = |(_, rank): (&str, &str)| rank == "1" || rank.starts_with("1 ");
        if Info::is_scored(line) && line.split_once(" multipv ").is_none_or(is_first) {
            self.later_bound.clear();
            let is_bound = line.contains("erbound");
            line.clone_into(if is_bound { &mut self.later_bound } else { &mut self.last_exact });
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn comment(lines: &[&str]) -> String {
        let mut reader = Reader::default();
        let reply =
            lines.iter().chain(&["bestmove h2e2"]).find_map(|line| reader.take(line)).unwrap();
        format!("{}/{}", reply.info.score.unwrap(), reply.info.depth)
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
    fn a_bound_gives_way_to_an_earlier_exact_score() {
        let bound = "info depth 8 score cp -900 upperbound";
        assert_eq!(comment(&["info depth 7 score cp 3", bound]), "+0.03/7");
    }

    #[test]
    fn mates_read_alike_in_both_protocols() {
        assert_eq!(comment(&["info depth 4 score mate 2"]), "+M3/4");
        assert_eq!(comment(&["info depth 4 score 9997"]), "+M3/4");
        assert_eq!(comment(&["info depth 4 score -9998"]), "-M2/4");
        assert_eq!(comment(&["info depth 4 score -2147483648"]), "-21474836.48/4");
    }
}

//! Time controls, and the clock that a player has under one.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

/// A year: beyond any game, and far from overflowing.
const LONGEST_SECONDS: f64 = 365.0 * 24.0 * 3600.0;

/// How much time a player has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TimeControl {
    /// `time` for each `moves` moves, or for the whole game, plus `increment` before each move.
    #[expect(missing_docs, reason = "the variant's comment names them")]
    Clock { moves: Option<u32>, time: Duration, increment: Duration },
    /// This long for each move.
    PerMove(Duration),
    /// No limit.
    Unlimited,
}

/// Reads seconds, or `minutes:seconds`.
fn read_time(text: &str) -> Option<Duration> {
    let (minutes, seconds) = text.split_once(':').unwrap_or(("0", text));
    let seconds =
        minutes.parse::<f64>().ok()? * 60.0 + seconds.trim_end_matches('s').parse::<f64>().ok()?;
    (0.0..=LONGEST_SECONDS).contains(&seconds).then(|| Duration::from_secs_f64(seconds))
}

impl TimeControl {
    /// Reads a time for each move, in seconds.
    pub fn per_move(seconds: &str) -> Option<Self> {
        read_time(seconds).filter(|time| !time.is_zero()).map(Self::PerMove)
    }
}

/// Reads `moves/time+increment`, of which only `time` is needed, or `inf`.
impl FromStr for TimeControl {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        if matches!(text, "inf" | "infinite") {
            return Ok(Self::Unlimited);
        }
        let (moves, rest) = text.split_once('/').unwrap_or(("0", text));
        let (time, increment) = rest.split_once('+').unwrap_or((rest, "0"));
        let moves = if moves.starts_with("inf") { "0" } else { moves };
        let moves = Some(moves.parse::<u32>().map_err(drop)?).filter(|&moves| moves > 0);
        let (time, increment) = read_time(time).zip(read_time(increment)).ok_or(())?;
        if (time + increment).is_zero() {
            Err(())
        } else {
            Ok(Self::Clock { moves, time, increment })
        }
    }
}

/// As PGN's `TimeControl` tag has it.
impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seconds = |time: Duration| time.as_micros() as f64 / 1e6;
        match *self {
            Self::Clock { moves, time, increment } => {
                let moves = moves.map(|moves| format!("{moves}/")).unwrap_or_default();
                let increment = if increment.is_zero() {
                    String::new()
                } else {
                    format!("+{}", seconds(increment))
                };
                write!(f, "{moves}{}{increment}", seconds(time))
            }
            Self::PerMove(time) => write!(f, "{}/move", seconds(time)),
            Self::Unlimited => f.write_str("-"),
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Clock {
    pub(crate) control: TimeControl,
    /// What the next move may take. `None` is no limit.
    pub(crate) remaining: Option<Duration>,
    moves_made: u32,
}

impl Clock {
    pub(crate) fn new(control: TimeControl) -> Self {
        let remaining = match control {
            TimeControl::Clock { time, increment, .. } => Some(time + increment),
            TimeControl::PerMove(time) => Some(time),
            TimeControl::Unlimited => None,
        };
        Self { control, remaining, moves_made: 0 }
    }

    pub(crate) fn moves_to_go(&self) -> Option<u32> {
        match self.control {
            TimeControl::Clock { moves, .. } => moves.map(|moves| moves - self.moves_made % moves),
            _ => None,
        }
    }

    /// Charges a move that was made in time, or within the margin.
    pub(crate) fn charge(&mut self, elapsed: Duration) {
        if let TimeControl::Clock { time, increment, .. } = self.control {
            let next_period = if self.moves_to_go() == Some(1) { time } else { Duration::ZERO };
            self.remaining =
                self.remaining.map(|left| left.saturating_sub(elapsed) + increment + next_period);
            self.moves_made += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn time_controls_read_as_cutechess_writes_them() {
        for (text, tag) in
            [("10+0.1", "10+0.1"), ("40/1:30", "40/90"), ("2/0.5+3", "2/0.5+3"), ("inf", "-")]
        {
            assert_eq!(text.parse::<TimeControl>().unwrap().to_string(), tag);
        }
        for bad in ["", "0", "fast", "-1", "10+", "1e99", "nan", "x/10"] {
            assert_eq!(bad.parse::<TimeControl>(), Err(()), "{bad}");
        }
    }

    #[test]
    fn a_new_period_adds_its_time() {
        let mut clock = Clock::new("2/10+1".parse().unwrap());
        clock.charge(Duration::from_secs(3));
        assert_eq!((clock.remaining, clock.moves_to_go()), (Some(Duration::from_secs(9)), Some(1)));
        clock.charge(Duration::from_secs(3));
        assert_eq!(
            (clock.remaining, clock.moves_to_go()),
            (Some(Duration::from_secs(17)), Some(2))
        );
    }
}

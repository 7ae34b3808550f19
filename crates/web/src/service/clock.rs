//! A game's clocks. They live in its tags, so that its PGN is all that there is to save.

use std::time::Duration;

use core_bitboard::Color;
use notation::{Notated, Record};
use play::{Session, Teachable};
use serde::Deserialize;

const CONTROL_TAG: &str = "TimeControl";
/// As in PGN's supplement, which has them in the form `0:04:58.3`.
const CLOCK_TAGS: [&str; 2] = ["WhiteClock", "BlackClock"];
/// The engine plans for this many more moves.
const MOVES_AHEAD: u32 = 40;

/// In milliseconds.
#[derive(Clone, Copy, Deserialize)]
pub(super) struct TimeControl {
    base: u32,
    increment: u32,
}

/// In milliseconds.
pub(super) struct Clocks {
    pub(super) left: [u32; 2],
    increment: u32,
}

impl Clocks {
    pub(super) fn start<G: Teachable>(session: &mut Session<G>, time: TimeControl) {
        let TimeControl { base, increment } = time;
        session.set_tag(CONTROL_TAG, &format!("{}+{}", base / 1000, increment / 1000));
        Self { left: [base; 2], increment }.write(session);
    }

    /// The game goes on without clocks.
    pub(super) fn remove<G: Teachable>(session: &mut Session<G>) {
        session.set_tag(CONTROL_TAG, "-");
    }

    pub(super) fn read<G: Notated>(record: &Record<G>) -> Option<Self> {
        let milliseconds = |time: &str| Some((1000.0 * crate::data::seconds(time)?).round() as u32);
        let increment = milliseconds(record.tag(CONTROL_TAG)?.split_once('+')?.1)?;
        let [white, black] = CLOCK_TAGS.map(|tag| milliseconds(record.tag(tag)?));
        Some(Self { left: [white?, black?], increment })
    }

    pub(super) fn write<G: Teachable>(&self, session: &mut Session<G>) {
        for (tag, left) in CLOCK_TAGS.into_iter().zip(self.left) {
            let (seconds, thousandths) = (left / 1000, left % 1000);
            let (hours, minutes) = (seconds / 3600, seconds / 60 % 60);
            session.set_tag(
                tag,
                &format!("{hours}:{minutes:02}:{:02}.{thousandths:03}", seconds % 60),
            );
        }
    }

    /// Takes time from a side, and says whether it has any left.
    pub(super) fn charge(&mut self, side: Color, spent: u32) -> bool {
        let left = &mut self.left[side.index()];
        *left = left.saturating_sub(spent);
        *left > 0
    }

    pub(super) fn add_increment(&mut self, side: Color) {
        self.left[side.index()] = self.left[side.index()].saturating_add(self.increment);
    }

    /// The most that a side should think about a move.
    pub(super) fn allowance(&self, side: Color) -> Duration {
        Duration::from_millis((self.left[side.index()] / MOVES_AHEAD).max(1).into())
    }
}

//! Who plays whom, with which colour and opening. It follows from the game's number alone.

use std::str::FromStr;

/// Which players meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Everyone plays everyone.
    RoundRobin,
    /// The first `seeds` players play all the others.
    Gauntlet {
        /// How many run the gauntlet.
        seeds: usize,
    },
}

/// One of several equal shares of some numbered work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    /// From 1.
    index: u64,
    count: u64,
}

impl Shard {
    /// All of the work.
    pub const WHOLE: Self = Self { index: 1, count: 1 };

    /// Whether the piece with this number, from 0, belongs to the shard.
    pub fn has(self, number: u64) -> bool {
        number % self.count == self.index - 1
    }
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, &'static str> {
        let read = |(index, count): (&str, &str)| {
            Some(Self { index: index.parse().ok()?, count: count.parse().ok()? })
        };
        let shard = text
            .split_once('/')
            .and_then(read)
            .filter(|shard| (1..=shard.count).contains(&shard.index));
        shard.ok_or("expected I/N, with I from 1 to N")
    }
}

impl std::fmt::Display for Shard {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}/{}", self.index, self.count)
    }
}

/// One game of the schedule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slot {
    /// The games `2n` and `2n + 1` are a pair: one opening, with colours swapped.
    pub(crate) number: u64,
    /// From 1.
    pub(crate) round: u64,
    pub(crate) opening: u64,
    /// By colour.
    pub(crate) players: [usize; 2],
}

pub(crate) struct Schedule {
    meetings: Vec<[usize; 2]>,
    rounds: u64,
    games_per_meeting: u64,
    shard: Shard,
}

impl Schedule {
    pub(crate) fn new(
        players: usize,
        format: Format,
        rounds: u64,
        games_per_meeting: u64,
        shard: Shard,
    ) -> Self {
        let all =
            (0..players).flat_map(|first| (first + 1..players).map(move |second| [first, second]));
        let meets = |&[first, second]: &[usize; 2]| match format {
            Format::RoundRobin => true,
            Format::Gauntlet { seeds } => first < seeds && second >= seeds,
        };
        Self { meetings: all.filter(meets).collect(), rounds, games_per_meeting, shard }
    }

    fn pairs_per_meeting(&self) -> u64 {
        self.games_per_meeting.div_ceil(2)
    }

    fn pairs(&self) -> u64 {
        self.rounds * self.meetings.len() as u64 * self.pairs_per_meeting()
    }

    /// The shard's games, in order.
    pub(crate) fn slots(&self) -> impl Iterator<Item = Slot> {
        (0..2 * self.pairs())
            .filter(|number| self.shard.has(number / 2))
            .filter_map(|number| self.slot(number))
    }

    /// `None` for the missing partner of a meeting's last game, if their number is odd.
    fn slot(&self, number: u64) -> Option<Slot> {
        let (meeting, game) =
            (number / (2 * self.pairs_per_meeting()), number % (2 * self.pairs_per_meeting()));
        let round = meeting / self.meetings.len() as u64;
        let mut players = self.meetings[(meeting % self.meetings.len() as u64) as usize];
        // Colours alternate across rounds too.
        players.rotate_left(((round * self.games_per_meeting + game) % 2) as usize);
        let opening = round * self.pairs_per_meeting() + game / 2;
        (game < self.games_per_meeting).then_some(Slot {
            number,
            round: round + 1,
            opening,
            players,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn games(players: usize, format: Format, rounds: u64, games: u64) -> Vec<([usize; 2], u64)> {
        Schedule::new(players, format, rounds, games, Shard::WHOLE)
            .slots()
            .map(|slot| (slot.players, slot.opening))
            .collect()
    }

    #[test]
    fn each_opening_is_played_from_both_sides() {
        assert_eq!(
            games(2, Format::RoundRobin, 2, 2),
            [([0, 1], 0), ([1, 0], 0), ([0, 1], 1), ([1, 0], 1)]
        );
        assert_eq!(games(2, Format::RoundRobin, 1, 4), games(2, Format::RoundRobin, 2, 2));
    }

    #[test]
    fn single_games_alternate_colours() {
        assert_eq!(games(2, Format::RoundRobin, 3, 1), [([0, 1], 0), ([1, 0], 1), ([0, 1], 2)]);
    }

    #[test]
    fn a_gauntlet_pairs_only_its_seed() {
        assert_eq!(games(3, Format::Gauntlet { seeds: 1 }, 1, 1), [([0, 1], 0), ([0, 2], 0)]);
        assert_eq!(games(4, Format::RoundRobin, 1, 1).len(), 6);
    }

    #[test]
    fn shards_share_out_whole_pairs() {
        let slots = |shard: &str| {
            Schedule::new(3, Format::RoundRobin, 5, 2, shard.parse().unwrap())
                .slots()
                .collect::<Vec<_>>()
        };
        let mut merged = [slots("1/4"), slots("2/4"), slots("3/4"), slots("4/4")].concat();
        assert!(merged.chunks(2).all(|pair| pair[0].opening == pair[1].opening));
        merged.sort_by_key(|slot| slot.number);
        assert_eq!(merged, slots("1/1"));
    }
}

//! Who plays whom, with which colour and opening. It follows from the game's number alone.

use files::Shard;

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

/// One game of the schedule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pairing {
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
    pub(crate) fn pairings(&self) -> impl Iterator<Item = Pairing> {
        (0..2 * self.pairs())
            .filter(|number| self.shard.has(number / 2))
            .filter_map(|number| self.pairing(number))
    }

    /// `None` for the missing partner of a meeting's last game, if their number is odd.
    fn pairing(&self, number: u64) -> Option<Pairing> {
        let (meeting, game) =
            (number / (2 * self.pairs_per_meeting()), number % (2 * self.pairs_per_meeting()));
        let round = meeting / self.meetings.len() as u64;
        let mut players = self.meetings[(meeting % self.meetings.len() as u64) as usize];
        // Colours alternate across rounds too.
        players.rotate_left(((round * self.games_per_meeting + game) % 2) as usize);
        let opening = round * self.pairs_per_meeting() + game / 2;
        (game < self.games_per_meeting).then_some(Pairing {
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
            .pairings()
            .map(|pairing| (pairing.players, pairing.opening))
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
        let pairings = |shard: &str| {
            Schedule::new(3, Format::RoundRobin, 5, 2, shard.parse().unwrap())
                .pairings()
                .collect::<Vec<_>>()
        };
        let mut merged =
            [pairings("1/4"), pairings("2/4"), pairings("3/4"), pairings("4/4")].concat();
        assert!(merged.chunks(2).all(|pair| pair[0].opening == pair[1].opening));
        merged.sort_by_key(|pairing| pairing.number);
        assert_eq!(merged, pairings("1/1"));
    }
}

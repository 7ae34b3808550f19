//! Who plays whom, with which colour and opening, in fastchess's order.

use files::Shard;

/// Which players meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Everyone plays everyone.
    RoundRobin,
    /// The first `seeds` players play all the others, and each other.
    Gauntlet {
        /// How many run the gauntlet.
        seeds: usize,
    },
}

/// The games of a match. An *encounter* is the games of two players in one round.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Schedule {
    /// Who meets whom.
    pub format: Format,
    /// How often they meet.
    pub rounds: u64,
    /// The games of an encounter.
    pub games: u64,
    /// How many of those in a row share an opening. Each encounter starts with a new one.
    pub games_per_opening: u64,
    /// Whether, instead, all the games of a round share one.
    pub one_opening_a_round: bool,
    /// Whether the players change colours after each game.
    pub swaps: bool,
    /// Whether the later player of two starts with White.
    pub is_reversed: bool,
    /// The share of the pairs to play.
    pub shard: Shard,
}

impl Default for Schedule {
    fn default() -> Self {
        Self {
            format: Format::RoundRobin,
            rounds: 10,
            games: 2,
            games_per_opening: 2,
            one_opening_a_round: false,
            swaps: true,
            is_reversed: false,
            shard: Shard::WHOLE,
        }
    }
}

/// One game of the schedule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pairing {
    /// Its place in the whole match, from 1.
    pub(crate) id: u64,
    /// The games `2n` and `2n + 1` are a pair. A game without a partner leaves a gap.
    pub(crate) number: u64,
    /// From 1.
    pub(crate) round: u64,
    pub(crate) opening: u64,
    /// By colour.
    pub(crate) players: [usize; 2],
}

impl Schedule {
    /// The shard's games, in the order of this version of the match's tag.
    pub(crate) fn pairings(
        mut self,
        players: usize,
        version: u32,
    ) -> impl Iterator<Item = Pairing> {
        if version == 1 {
            (self.games_per_opening, self.one_opening_a_round) = (2, false);
        }
        let meets = |&[first, second]: &[usize; 2]| match self.format {
            Format::RoundRobin => true,
            Format::Gauntlet { seeds } => first < seeds && (version > 1 || second >= seeds),
        };
        let all =
            (0..players).flat_map(|first| (first + 1..players).map(move |second| [first, second]));
        let meetings: Vec<[usize; 2]> = all.filter(meets).collect();
        let (count, games) = (meetings.len() as u64, self.games);
        let step = if self.games_per_opening == 1 { 2 } else { 1 };
        let pairing = move |index: u64| {
            let (encounter, game) = (index / games, index % games);
            let round = encounter / count;
            // In version 1, the encounters of a round have the same openings and colours.
            let turn = if version == 1 { round } else { encounter };
            let mut players = meetings[(encounter % count) as usize];
            if (self.swaps && (turn * games + game) % 2 == 1) != self.is_reversed {
                players.reverse();
            }
            let opening = match self.one_opening_a_round {
                true => round,
                false => {
                    turn * games.div_ceil(self.games_per_opening) + game / self.games_per_opening
                }
            };
            let number = encounter * (games * step).next_multiple_of(2) + game * step;
            Pairing { id: index + 1, number, round: round + 1, opening, players }
        };
        (0..self.rounds * count * games)
            .map(pairing)
            .filter(move |game| self.shard.has(game.number / 2))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each game as White, Black and the opening.
    fn games(players: usize, version: u32, schedule: Schedule) -> String {
        let game =
            |Pairing { players: [white, black], opening, .. }| format!("{white}{black}{opening}");
        schedule.pairings(players, version).map(game).collect::<Vec<_>>().join(" ")
    }

    fn schedule(rounds: u64, games: u64) -> Schedule {
        Schedule { rounds, games, ..Schedule::default() }
    }

    #[test]
    fn colours_and_openings_follow_the_flags() {
        let gauntlet = |seeds| Schedule { format: Format::Gauntlet { seeds }, ..schedule(1, 1) };
        for (players, schedule, expected) in [
            (2, schedule(2, 2), "010 100 011 101"),
            (2, schedule(1, 4), "010 100 011 101"),
            (2, schedule(3, 1), "010 101 012"),
            (2, Schedule { games_per_opening: 1, ..schedule(1, 3) }, "010 101 012"),
            (2, Schedule { one_opening_a_round: true, ..schedule(1, 4) }, "010 100 010 100"),
            (2, Schedule { swaps: false, ..schedule(2, 2) }, "010 010 011 011"),
            (2, Schedule { is_reversed: true, ..schedule(1, 2) }, "100 010"),
            (3, schedule(1, 2), "010 100 021 201 122 212"),
            (3, gauntlet(1), "010 201"),
            (3, gauntlet(2), "010 201 122"),
        ] {
            assert_eq!(games(players, 2, schedule), expected, "{schedule:?}");
        }
        assert_eq!(games(3, 1, schedule(1, 2)), "010 100 020 200 120 210");
        assert_eq!(games(3, 1, gauntlet(2)), "020 120");
    }

    #[test]
    fn shards_share_out_whole_pairs() {
        let pairings = |shard: &str| {
            let shard = shard.parse().unwrap();
            Schedule { shard, ..schedule(5, 2) }.pairings(3, 2).collect::<Vec<_>>()
        };
        let mut merged = ["1/4", "2/4", "3/4", "4/4"].map(pairings).concat();
        assert!(merged.chunks(2).all(|pair| pair[0].opening == pair[1].opening));
        merged.sort_by_key(|pairing| pairing.number);
        assert_eq!(merged, pairings("1/1"));
    }
}

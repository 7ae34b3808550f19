//! The results of a set of games, by player and by opponent.

use std::collections::HashMap;

use core_bitboard::Color;

use crate::GameResult;
use crate::stats::{Points, Tally};

/// Results so far. Players are numbered in the order in which they became known.
#[derive(Clone, Debug, Default)]
pub struct Scoreboard {
    names: Vec<String>,
    numbers: HashMap<String, usize>,
    /// By player, as is `overall`.
    forfeits: Vec<u64>,
    overall: Vec<Tally>,
    /// The results of a player against a later one.
    tallies: HashMap<[usize; 2], Tally>,
    /// The first game of each pair whose second is still to come.
    waiting: HashMap<u64, Half>,
    /// The number of complete pairs in each run.
    pairs: HashMap<u64, u64>,
    games: u64,
}

#[derive(Clone, Copy, Debug)]
struct Half {
    /// By colour.
    players: [usize; 2],
    /// White's.
    points: Points,
    run: u64,
}

impl Scoreboard {
    pub(crate) fn new<'a>(names: impl IntoIterator<Item = &'a str>) -> Self {
        let mut board = Self::default();
        names.into_iter().for_each(|name| _ = board.number(name));
        board
    }

    pub(crate) fn number(&mut self, name: &str) -> usize {
        self.numbers.get(name).copied().unwrap_or_else(|| {
            self.numbers.insert(name.to_owned(), self.names.len());
            self.names.push(name.to_owned());
            self.forfeits.push(0);
            self.overall.push(Tally::default());
            self.names.len() - 1
        })
    }

    /// Counts a game, and returns whether it is not waiting for its partner.
    pub(crate) fn add(&mut self, game: &GameResult) -> bool {
        let white = self.number(&game.players[0]);
        // Other runners let two engines share a name; then only their colours tell them apart.
        let black = if game.players[0] == game.players[1] {
            self.number(&format!("{} (as Black)", game.players[1]))
        } else {
            self.number(&game.players[1])
        };
        if let Some(winner) = game.winner.filter(|_| game.is_forfeit) {
            self.forfeits[winner.pick(black, white)] += 1;
        }
        let points = Points::of(Color::White, game.winner);
        let half = Half { players: [white, black], points, run: game.run };
        self.games += 1;
        self.count(half, |tally, side| tally.add_game(side(points)));
        let Some(pair) = game.pair else {
            self.count_alone(half);
            return true;
        };
        match self.waiting.insert(pair, half) {
            Some(first) if first.players == [black, white] => {
                self.waiting.remove(&pair);
                *self.pairs.entry(game.run).or_default() += 1;
                self.count(half, |tally, side| tally.add_pair(side(!first.points), side(points)));
                return true;
            }
            Some(other) => self.count_alone(other),
            None => {}
        }
        false
    }

    /// Once all games are in: those without a partner count alone, unless most of their run's games
    /// are in pairs. Then they are halves of pairs that the run's end cut off.
    pub(crate) fn close(&mut self) {
        let mut unpaired = HashMap::<u64, u64>::new();
        self.waiting.values().for_each(|half| *unpaired.entry(half.run).or_default() += 1);
        for half in std::mem::take(&mut self.waiting).into_values() {
            if unpaired[&half.run] > 2 * self.pairs.get(&half.run).unwrap_or(&0) {
                self.count_alone(half);
            }
        }
    }

    fn count_alone(&mut self, half: Half) {
        self.count(half, |tally, side| tally.add_single(side(half.points)));
    }

    /// Changes each tally that a game is in. `change` gets a way to turn White's points into its own.
    fn count(&mut self, half: Half, change: impl Fn(&mut Tally, fn(Points) -> Points)) {
        let [white, black] = half.players;
        let sides: [fn(Points) -> Points; 2] = [|points| points, |points| !points];
        change(&mut self.overall[white], sides[0]);
        change(&mut self.overall[black], sides[1]);
        let between = self.tallies.entry([white.min(black), white.max(black)]).or_default();
        change(between, sides[usize::from(black < white)]);
    }

    /// The players' names.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// The games that a player lost by crashing, hanging, moving illegally or running out of time.
    pub fn forfeits(&self, player: usize) -> u64 {
        self.forfeits[player]
    }

    /// A player's results against one opponent.
    pub fn between(&self, player: usize, opponent: usize) -> Tally {
        let key = [player.min(opponent), player.max(opponent)];
        let tally = self.tallies.get(&key).copied().unwrap_or_default();
        if player < opponent { tally } else { !tally }
    }

    /// Each two players who have met, in order, with the results of the first.
    pub fn meetings(&self) -> Vec<([usize; 2], &Tally)> {
        let mut meetings: Vec<_> = self.tallies.iter().map(|(&key, tally)| (key, tally)).collect();
        meetings.sort_unstable_by_key(|&(players, _)| players);
        meetings
    }

    /// A player's results against everyone.
    pub fn overall(&self, player: usize) -> Tally {
        self.overall[player]
    }

    /// The number of games.
    pub fn games(&self) -> u64 {
        self.games
    }
}

//! The results of a set of games, by player and by opponent.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

use core_bitboard::Color;
use files::InFile;
use notation::Encoding;

use crate::stats::{Points, Tally};
use crate::{Error, GameResult, pgn_file};

/// Results so far. Players are numbered in the order in which they became known.
#[derive(Clone, Debug, Default)]
pub struct Scoreboard {
    names: Vec<String>,
    forfeits: Vec<u64>,
    /// A player's results against an opponent. Both orders are kept.
    tallies: HashMap<[usize; 2], Tally>,
    /// The first game of each pair whose second is still to come: who was White, and with what result.
    unpaired: HashMap<String, (usize, Points)>,
}

impl Scoreboard {
    pub(crate) fn new<'a>(names: impl IntoIterator<Item = &'a str>) -> Self {
        let mut board = Self::default();
        for name in names {
            board.number(name);
        }
        board
    }

    /// Reads the finished games of PGN files. A game of ours that stands in two of them counts once.
    pub fn read(paths: &[PathBuf], encoding: Option<Encoding>) -> Result<Self, Error> {
        let (mut board, mut seen) = (Self::default(), HashSet::new());
        for (file, path) in paths.iter().enumerate() {
            let mut has_games = false;
            for game in pgn_file::results(path, encoding)? {
                let mut game = game?;
                has_games = true;
                match game.match_tag {
                    Some(match_tag) if !seen.insert(match_tag) => continue,
                    // The second game of a pair may end first, yet its Black is the first player.
                    Some(match_tag) if match_tag.game % 2 == 1 => {
                        _ = board.number(&game.players[1])
                    }
                    Some(_) => {}
                    // Other runners number the rounds of every file from 1.
                    None => game.pair += &format!(" {file}"),
                }
                board.add(&game);
            }
            has_games.then_some(()).ok_or("it holds no finished game").in_file(path)?;
        }
        Ok(board)
    }

    fn number(&mut self, name: &str) -> usize {
        self.names.iter().position(|known| known == name).unwrap_or_else(|| {
            self.names.push(name.to_owned());
            self.forfeits.push(0);
            self.names.len() - 1
        })
    }

    pub(crate) fn add(&mut self, game: &GameResult) {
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
        let partner =
            self.unpaired.remove(&game.pair).filter(|&(earlier_white, _)| earlier_white == black);
        if partner.is_none() {
            self.unpaired.insert(game.pair.clone(), (white, points));
        }
        let earlier = partner.map(|(_, points)| !points);
        for (players, now, before) in [
            ([white, black], points, earlier),
            ([black, white], !points, earlier.map(|points| !points)),
        ] {
            let tally = self.tallies.entry(players).or_default();
            tally.add_game(now);
            if let Some(before) = before {
                tally.add_pair(before, now);
            }
        }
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
        self.tallies.get(&[player, opponent]).copied().unwrap_or_default()
    }

    /// A player's results against everyone.
    pub fn overall(&self, player: usize) -> Tally {
        let mut total = Tally::default();
        (0..self.names.len()).for_each(|opponent| total += self.between(player, opponent));
        total
    }

    /// The number of games.
    pub fn games(&self) -> u64 {
        self.tallies.values().map(Tally::total).sum::<u64>() / 2
    }
}

//! Positions to start games from.

use std::fs::File;
use std::io;
use std::path::PathBuf;

use core_bitboard::{Game, Move, Position};
use files::InFile;
use notation::{Encoding, Record};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use search::{Searcher, random_opening};

use crate::{Error, MatchGame};

/// A match's random openings are within this many centipawns of level.
const BALANCED: i32 = 100;

/// The kind of an opening file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum FileFormat {
    Epd,
    /// Or any other kind of game file.
    Pgn,
}

/// A file of openings. When a match has used them all, it starts over.
#[derive(Clone, Debug)]
pub struct OpeningFile {
    /// Where it is.
    pub path: PathBuf,
    /// What it holds.
    pub format: FileFormat,
    /// Whether to take the openings in an order that the match's seed decides.
    pub shuffled: bool,
    /// How many to pass over at first.
    pub skip: usize,
    /// The most moves to take from each game.
    pub plies: usize,
    /// `None` to detect it.
    pub encoding: Option<Encoding>,
}

/// The openings of a match. Text is kept, as it is smaller than positions and books can be huge.
pub(crate) struct Openings<G: MatchGame> {
    /// Empty if the openings are made at random.
    listed: Listed<G>,
    seed: u64,
    chess960: bool,
}

impl<G: MatchGame> Openings<G> {
    pub(crate) fn new(
        file: Option<&OpeningFile>,
        seed: u64,
        chess960: bool,
        warn: impl FnMut(String),
    ) -> Result<Self, Error> {
        let mut listed = Vec::new();
        if let Some(file) = file {
            listed = read(file, warn).in_file(&file.path)?;
            if file.shuffled {
                listed.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
            }
            let skip = file.skip % listed.len();
            listed.rotate_left(skip);
        }
        Ok(Self { listed, seed, chess960 })
    }

    /// The opening with this number, which is the same on every thread and machine.
    pub(crate) fn get(
        &self,
        number: u64,
        searcher: &mut Option<Searcher<G>>,
    ) -> io::Result<Game<G>> {
        if let Some(index) = number.checked_rem(self.listed.len() as u64) {
            let (fen, moves) = &self.listed[index as usize];
            let mut game = Game::new(fen.parse().expect("we wrote this FEN"));
            moves
                .iter()
                .try_for_each(|&mv| game.play(mv))
                .expect("these moves have been played before");
            return Ok(game);
        }
        let searcher = match searcher {
            Some(searcher) => searcher,
            None => searcher.insert(Searcher::new(1)?),
        };
        searcher.new_game();
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.seed ^ number.rotate_right(24));
        let (start, plies) =
            if self.chess960 { (G::shuffled_start(&mut rng), 2) } else { (Position::default(), 6) };
        Ok(Game::new(random_opening(&start, plies, BALANCED, searcher, &mut rng).unwrap_or(start)))
    }
}

/// FENs, and the moves played from them.
type Listed<G> = Vec<(String, Vec<Move<G>>)>;

fn read<G: MatchGame>(
    file: &OpeningFile,
    mut warn: impl FnMut(String),
) -> Result<Listed<G>, files::Cause> {
    let mut listed = Vec::new();
    let mut add = |line: usize, game: Game<G>| match game.outcome() {
        Some(outcome) => Err(format!("line {line}: the game is over before it starts: {outcome}")),
        None => {
            listed.push((game.positions()[0].fen(), game.moves().to_vec()));
            Ok(())
        }
    };
    match file.format {
        FileFormat::Epd => {
            for record in notation::epd::read_with_encoding::<G>(&file.path, file.encoding)? {
                let record = record?;
                add(record.line, Game::new(record.position))?;
            }
        }
        FileFormat::Pgn => {
            for text in notation::read_with_encoding(File::open(&file.path)?, file.encoding)? {
                let text = text?;
                let record = Record::resolve(&text, None)
                    .map_err(|fault| format!("line {}: {fault}", text.line))?;
                for warning in &record.warnings {
                    warn(format!("{}: line {}: {warning}", file.path.display(), text.line));
                }
                let line = record.main_line();
                // No engine can be sent a null move, so an opening ends before one.
                let plies = line.moves().iter().take(file.plies).map_while(|mv| *mv).count();
                add(text.line, line.game(plies))?;
            }
        }
    }
    if listed.is_empty() { Err("it holds no opening".into()) } else { Ok(listed) }
}

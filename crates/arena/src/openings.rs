//! Positions to start games from.

use std::io;
use std::path::PathBuf;

use core_bitboard::{Game, Move, Position};
use files::InFile;
use notation::{Encoding, Record};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand_mt::Mt64;
use search::{Searcher, random_opening};

use crate::resume::MatchTag;
use crate::{Error, MatchGame, pgn_file};

/// A match's random openings are within this many centipawns of level.
const BALANCED: i32 = 100;

/// Where games start.
#[derive(Clone, Debug)]
pub enum OpeningSource {
    /// After a few random moves that leave the game balanced.
    Random,
    /// At the start position.
    Start,
    /// As a file says.
    File(OpeningFile),
}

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

impl OpeningFile {
    /// All of a file, in order. It is taken for EPD unless it is named as PGN.
    pub fn new(path: PathBuf) -> Self {
        let name = path.to_string_lossy().to_ascii_lowercase();
        let is_pgn = name.trim_end_matches(".gz").trim_end_matches(".zst").ends_with(".pgn");
        let format = if is_pgn { FileFormat::Pgn } else { FileFormat::Epd };
        Self { path, format, shuffled: false, skip: 0, plies: u32::MAX as usize, encoding: None }
    }

    /// Whether its first opening is one of the game `G`. A pipe is left unread.
    pub fn is_for<G: MatchGame>(&self) -> bool {
        let first = || self.games::<G>(drop).ok()?.next()?.ok();
        self.path.is_file() && first().is_some()
    }

    /// Each opening, with its line.
    fn games<'a, G: MatchGame>(
        &'a self,
        mut warn: impl FnMut(String) + 'a,
    ) -> Result<Numbered<'a, G>, files::Cause> {
        if self.format == FileFormat::Epd {
            let records = notation::epd::read_with_encoding::<G>(&self.path, self.encoding)?;
            return Ok(Box::new(records.map(|record| {
                Ok(record.map(|record| (record.line, Game::new(record.position)))?)
            })));
        }
        let texts = pgn_file::games(&self.path, self.encoding).map_err(|error| error.cause)?;
        let texts = texts.filter(|text| !text.as_ref().is_ok_and(|text| text.is_page));
        Ok(Box::new(texts.map(move |text| {
            let text = text.map_err(|error| error.cause)?;
            let record = Record::resolve(&text, None)
                .map_err(|fault| format!("line {}: {fault}", text.line))?;
            for warning in &record.warnings {
                warn(format!("{}: line {}: {warning}", self.path.display(), text.line));
            }
            let line = record.main_line();
            // No engine can be sent a null move, so an opening ends before one.
            let plies = line.moves().iter().take(self.plies).map_while(|mv| *mv).count();
            Ok((text.line, line.game(plies)))
        })))
    }
}

type Numbered<'a, G> = Box<dyn Iterator<Item = Result<(usize, Game<G>), files::Cause>> + 'a>;

/// Numbered openings, each the same on every thread and machine.
pub struct Openings<G: MatchGame> {
    /// FENs, which are smaller than positions, and the moves played from them. Empty if the openings
    /// are made at random.
    listed: Vec<(String, Vec<Move<G>>)>,
    seed: u64,
    chess960: bool,
}

impl<G: MatchGame> Openings<G> {
    /// It turns `chess960` on, with a warning, if an opening needs that.
    pub fn new(
        source: &OpeningSource,
        seed: u64,
        chess960: &mut bool,
        warn: impl FnMut(String),
    ) -> Result<Self, Error> {
        let tag = MatchTag { version: u32::MAX, settings: 0, seed, run: 0, game: 0 };
        Self::read(source, &tag, chess960, warn)
    }

    pub(crate) fn read(
        source: &OpeningSource,
        &MatchTag { seed, version, .. }: &MatchTag,
        chess960: &mut bool,
        mut warn: impl FnMut(String),
    ) -> Result<Self, Error> {
        let mut openings = Self { listed: Vec::new(), seed, chess960: *chess960 };
        match source {
            OpeningSource::Random => {}
            OpeningSource::Start => openings.listed.push((G::START_FEN.to_owned(), Vec::new())),
            OpeningSource::File(file) => {
                openings.add_all(file, &mut warn).in_file(&file.path)?;
                if openings.chess960 && !std::mem::replace(chess960, true) {
                    warn(format!("{} is played as Chess960, as it needs", file.path.display()));
                }
                let listed = &mut openings.listed;
                match version {
                    _ if !file.shuffled => {}
                    1 => listed.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed)),
                    _ => shuffle(listed, seed),
                }
                let skip = file.skip % listed.len();
                listed.rotate_left(skip);
            }
        }
        Ok(openings)
    }

    fn add_all(
        &mut self,
        file: &OpeningFile,
        warn: impl FnMut(String),
    ) -> Result<(), files::Cause> {
        for game in file.games::<G>(warn)? {
            let (line, game) = game?;
            if let Some(outcome) = game.outcome() {
                Err(format!("line {line}: the game is over before it starts: {outcome}"))?;
            }
            self.chess960 |= G::needs_chess960(&game.positions()[0]);
            self.listed.push((game.positions()[0].fen(), game.moves().to_vec()));
        }
        if self.listed.is_empty() { Err("it holds no opening".into()) } else { Ok(()) }
    }

    /// How many there are before they start over. Random ones never do.
    pub fn count(&self) -> Option<u64> {
        Some(self.listed.len() as u64).filter(|&count| count > 0)
    }

    /// The opening with this number. Random ones need a `searcher`, which is made when first needed.
    pub fn get(&self, number: u64, searcher: &mut Option<Searcher<G>>) -> io::Result<Game<G>> {
        if let Some(count) = self.count() {
            let (fen, moves) = &self.listed[(number % count) as usize];
            let mut game = Game::new(fen.parse().expect("we wrote this FEN"));
            let played = moves.iter().try_for_each(|&mv| game.play(mv));
            played.expect("these moves have been played before");
            return Ok(game);
        }
        let searcher = match searcher {
            Some(searcher) => searcher,
            None => searcher.insert(Searcher::new(1)?),
        };
        searcher.new_game();
        let mut rng = self.rng(number);
        let (start, plies) =
            if self.chess960 { (G::shuffled_start(&mut rng), 2) } else { (Position::default(), 6) };
        Ok(Game::new(random_opening(&start, plies, BALANCED, searcher, &mut rng).unwrap_or(start)))
    }

    /// The source of all chance in the opening with this number.
    pub(crate) fn rng(&self, number: u64) -> Xoshiro256PlusPlus {
        Xoshiro256PlusPlus::seed_from_u64(self.seed ^ number.rotate_right(24))
    }
}

/// Fisher-Yates on the Mersenne Twister, which gives fastchess's order for the same seed. Testing
/// frameworks hand each worker a different stretch of that order.
fn shuffle<T>(items: &mut [T], seed: u64) {
    let mut rng = Mt64::new(seed);
    for first in 0..items.len() {
        let ahead = rng.next_u64() % (items.len() - first) as u64;
        items.swap(first, first + ahead as usize);
    }
}

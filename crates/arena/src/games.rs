//! What differs between the games in a match.

use std::path::PathBuf;

use book::Booked;
use core_bitboard::{Chess, Color, Coordinates, Move, Position, RepetitionRule, Xiangqi};
use egtb::Value;
use notation::Notated;
use rand::{Rng, RngExt};
use search::Searchable;
use syzygy::Wdl;

use crate::Protocol;

/// A game that matches can be played in.
pub trait MatchGame: Searchable + Notated + Booked {
    /// Its endgame tablebases.
    type Tables: Send + Sync;

    /// What the reason for an adjudication calls them.
    const TABLES_NAME: &'static str;

    /// The protocols to try on an engine, in order.
    const PROTOCOLS: &'static [Protocol];

    /// The ways in which a UCI engine may write moves. If there are several, it is tested.
    const UCI_COORDINATES: &'static [Coordinates];

    /// A quiet position that no opening book has, for testing an engine.
    const OUT_OF_BOOK: &'static str;

    /// A position whose side to move is checkmated.
    const CHECKMATE: &'static str;

    /// Moves from the start that include each special kind.
    const SPECIAL_MOVES: &'static str;

    /// Positions in which every legal move is of a special kind.
    const FORCED_SPECIAL_MOVES: &'static [&'static str] = &[];

    /// The position's FEN, with Chess960's rights as the rooks' files, which no engine misreads.
    fn engine_fen(position: &Position<Self>, _coordinates: Coordinates) -> String {
        position.fen()
    }

    /// Whether the position has a castling right that only Chess960 knows.
    fn needs_chess960(_position: &Position<Self>) -> bool {
        false
    }

    /// Whether this side is denied a win on time.
    fn lacks_mating_material(_position: &Position<Self>, _color: Color) -> bool {
        false
    }

    /// The tables in some folders, how many files they are, and the first that is unusable.
    fn open_tables(folders: &[PathBuf]) -> (Self::Tables, usize, Option<String>);

    /// What the tables say for certain, with a fresh halfmove clock.
    fn probe(tables: &Self::Tables, position: &Position<Self>) -> Option<Wdl>;

    /// A move with both its squares.
    fn long_notation(position: &Position<Self>, mv: Move<Self>) -> String {
        Self::write_move(position, mv, Self::standard_style())
    }

    /// A start position with the back rank shuffled, if the game has such a variant.
    fn shuffled_start(_rng: &mut impl Rng) -> Position<Self> {
        Position::default()
    }
}

impl MatchGame for Chess {
    type Tables = syzygy::Tables;

    const TABLES_NAME: &'static str = "SyzygyTB";
    const PROTOCOLS: &'static [Protocol] = &[Protocol::Uci];
    const UCI_COORDINATES: &'static [Coordinates] = &[Coordinates::Standard];
    const OUT_OF_BOOK: &'static str = "1nbqkbnr/rpppppp1/p6p/8/8/P6P/RPPPPPP1/1NBQKBNR w Kk - 0 4";
    const CHECKMATE: &'static str = "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3";
    const SPECIAL_MOVES: &'static str =
        "e2e4 a7a6 e4e5 d7d5 e5d6 g8f6 d6c7 e7e6 c7b8n f8e7 g1f3 e8g8 b8d7";
    const FORCED_SPECIAL_MOVES: &'static [&'static str] =
        &["7k/5K2/6P1/8/3Pp3/4P3/8/8 b - d3 0 1", "7k/5K2/6P1/8/8/8/p7/8 b - - 0 1"];

    fn engine_fen(position: &Position<Self>, coordinates: Coordinates) -> String {
        let fen = position.fen();
        let mut rooks: Vec<_> = position.castling_rooks().into_iter().collect();
        if coordinates != Coordinates::Chess960 || rooks.is_empty() {
            return fen;
        }
        rooks.sort_by_key(|rook| (rook.rank(), 7 - rook.file()));
        let letters = rooks
            .iter()
            .map(|rook| char::from(if rook.rank() == 0 { b'A' } else { b'a' } + rook.file() as u8));
        let (mut fields, rights): (Vec<&str>, String) =
            (fen.split(' ').collect(), letters.collect());
        fields[2] = &rights;
        fields.join(" ")
    }

    fn needs_chess960(position: &Position<Self>) -> bool {
        position.castling_rooks().into_iter().any(|rook| {
            let owner = if rook.rank() == 0 { Color::White } else { Color::Black };
            ![0, 7].contains(&rook.file()) || position.king(owner).file() != 4
        })
    }

    fn lacks_mating_material(position: &Position<Self>, color: Color) -> bool {
        position.side(color) == position.king(color).bit()
    }

    fn open_tables(folders: &[PathBuf]) -> (Self::Tables, usize, Option<String>) {
        let (tables, errors) = syzygy::Tables::open(folders);
        let files = tables.files();
        (tables, files, errors.first().map(ToString::to_string))
    }

    fn probe(tables: &Self::Tables, position: &Position<Self>) -> Option<Wdl> {
        tables.wdl(position)
    }

    /// SAN with the whole origin: `Ng1f3`, `e7xd8=Q+`.
    fn long_notation(position: &Position<Self>, mv: Move<Self>) -> String {
        let (san, to) =
            (Self::write_move(position, mv, Self::standard_style()), mv.to().to_string());
        let Some((before, after)) = san.rsplit_once(&to) else { return san };
        let piece: String = before.chars().filter(char::is_ascii_uppercase).collect();
        format!("{piece}{}{}{to}{after}", mv.from(), if before.ends_with('x') { "x" } else { "" })
    }

    /// Bishops on opposite colours, and the king between the rooks.
    fn shuffled_start(rng: &mut impl Rng) -> Position<Self> {
        let mut rank = ['.'; 8];
        for colour in 0..2 {
            rank[2 * rng.random_range(0..4) + colour] = 'b';
        }
        for (placed, piece) in "qnnrkr".chars().enumerate() {
            let skipped = if placed < 3 { rng.random_range(0..6 - placed) } else { 0 };
            *rank
                .iter_mut()
                .filter(|square| **square == '.')
                .nth(skipped)
                .expect("a square is left") = piece;
        }
        let black = String::from_iter(rank);
        let fen = format!(
            "{black}/pppppppp/8/8/8/8/PPPPPPPP/{} w KQkq - 0 1",
            black.to_ascii_uppercase()
        );
        fen.parse().expect("every shuffle is legal")
    }
}

impl MatchGame for Xiangqi {
    type Tables = egtb::Tables;

    const TABLES_NAME: &'static str = "endgame tables";
    const PROTOCOLS: &'static [Protocol] = &[Protocol::Uci, Protocol::Ucci];
    const UCI_COORDINATES: &'static [Coordinates] =
        &[Coordinates::Standard, Coordinates::RanksFromOne];
    const OUT_OF_BOOK: &'static str =
        "1nbakabn1/r7r/c7c/2p1p1p2/p7p/9/P1P1P1P1P/C7C/R7R/1NBAKABN1 w - - 0 7";
    const CHECKMATE: &'static str = "3k5/9/9/9/9/9/9/9/9/3RK4 b - - 0 1";
    const SPECIAL_MOVES: &'static str = "h2e2 h9g7 e2e6 g7e6 b0c2";

    fn open_tables(folders: &[PathBuf]) -> (Self::Tables, usize, Option<String>) {
        let (tables, errors) = egtb::Tables::open(folders);
        let files = tables.files();
        (tables, files, errors.first().map(ToString::to_string))
    }

    /// A win that the no-capture limit might spoil is played out, and so is a draw under other rules
    /// than the tables'.
    fn probe(tables: &Self::Tables, position: &Position<Self>) -> Option<Wdl> {
        let (result, distance) = match tables.probe(position)? {
            Value::Win(distance) => (Wdl::Win, distance),
            Value::Loss(distance) => (Wdl::Loss, distance),
            Value::Draw => {
                return (position.rules().repetition == RepetitionRule::Asian).then_some(Wdl::Draw);
            }
        };
        (u32::from(distance.plies_to_mate()?) <= position.halfmove_limit()).then_some(result)
    }
}

//! Seeded random positions: from games, and from pieces thrown on the board.

use core_bitboard::{Chess, Position, Rules, Xiangqi, xiangqi};
use rand::rngs::SmallRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

fn fen(grid: &[Vec<char>], rest: &str) -> String {
    let rows: Vec<String> = grid.iter().rev().map(String::from_iter).collect();
    format!("{} {rest}", rows.join("/"))
}

/// Each start, followed by up to `plies` random moves from it.
fn wander<G: Rules>(
    count: usize,
    plies: usize,
    mut start: impl FnMut(&mut SmallRng) -> String,
) -> Vec<Position<G>> {
    let (mut rng, mut positions) = (SmallRng::seed_from_u64(7), Vec::new());
    while positions.len() < count {
        let mut next = start(&mut rng).parse::<Position<G>>().ok();
        for _ in 0..plies {
            positions.extend(next);
            next = next.and_then(|position| {
                Some(position.after(*position.legal_moves().choose(&mut rng)?))
            });
        }
    }
    positions.shuffle(&mut rng);
    positions.truncate(count);
    positions
}

pub fn from_games<G: Rules>(count: usize) -> Vec<Position<G>> {
    wander(count, 150, |_| G::START_FEN.to_owned())
}

/// Kings between rooks on the back ranks, with every right, among scattered pieces: Chess960
/// castling, pins, promotions and en passant all come up often.
pub fn scattered_chess(count: usize) -> Vec<Position<Chess>> {
    wander(count, 6, |rng| {
        let mut grid = vec![vec!['1'; 8]; 8];
        for piece in "PPPPPPNBRQppppppnbrq".chars() {
            let ranks = if piece.eq_ignore_ascii_case(&'p') { 1..7 } else { 0..8 };
            grid[rng.random_range(ranks)][rng.random_range(0..8)] =
                if rng.random_bool(0.7) { piece } else { '1' };
        }
        for (rank, pieces) in [(0, "RKR"), (7, "rkr")] {
            let mut files: Vec<usize> = [0, 1, 2, 3, 4, 5, 6, 7].sample(rng, 3).copied().collect();
            files.sort();
            files
                .into_iter()
                .zip(pieces.chars())
                .for_each(|(file, piece)| grid[rank][file] = piece);
        }
        fen(&grid, if rng.random() { "w KQkq" } else { "b KQkq" })
    })
}

/// Pieces crowded around the middle files, where they pin, screen and check.
pub fn scattered_xiangqi(count: usize) -> Vec<Position<Xiangqi>> {
    wander(count, 6, |rng| {
        let mut grid = vec![vec!['1'; 9]; 10];
        for piece in "PPPpppAAaaBBbbNNnnCCccRRrrKk".chars() {
            let role = <xiangqi::Role as core_bitboard::Role>::from_letter(piece).unwrap();
            let mut points = std::iter::repeat_with(|| {
                (rng.random_range(0..5) + rng.random_range(0..5), rng.random_range(0..10))
            });
            let (file, rank) = points.find(|&(file, rank)| role.can_reach(file, rank)).unwrap();
            if role == xiangqi::Role::General || rng.random_bool(0.7) {
                grid[if piece.is_uppercase() { rank } else { 9 - rank }][file] = piece;
            }
        }
        fen(&grid, if rng.random() { "w" } else { "b" })
    })
}

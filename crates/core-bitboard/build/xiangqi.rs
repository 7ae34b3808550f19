//! The tables behind `src/games/xiangqi/lookup.rs`.

use crate::geometry::{DIAGONAL, Grid, STRAIGHT, Step, subsets};
use crate::magic;
use crate::source::{Reference, Source};

#[path = "../src/games/xiangqi/hashing.rs"]
mod hashing;
use hashing::{INTERLEAVING, Reach, file_index, fold};

const GRID: Grid = Grid { files: 9, ranks: 10, first_bit: 19 };
const SIDEWAYS: [Step; 2] = [(1, 0), (-1, 0)];
const LENGTHWAYS: [Step; 2] = [(0, 1), (0, -1)];

/// Gathers the ten points of file a, spaced as `file_index` leaves them, in the top ten bits.
const FILE_FACTOR: u64 = 1 << 58 | 1 << 48 | 1 << 38 | 1 << 28 | 1 << 18;

#[derive(Debug)]
#[expect(dead_code, reason = "the fields are written out through Debug")]
struct Leaper {
    blockers: u128,
    factor: u64,
    targets: Vec<u128>,
}

#[derive(Debug)]
#[expect(dead_code, reason = "the fields are written out through Debug")]
struct Line {
    reaches: Vec<u64>,
    blockers: Vec<[[i8; 2]; 2]>,
}

#[derive(Debug)]
#[expect(dead_code, reason = "the fields are written out through Debug")]
struct Cross {
    rank: u128,
    file: u128,
    along_rank: Reference,
    along_file: Reference,
    file_factor: u64,
    rank_shift: i32,
    file_shift: i32,
}

/// A leap, and the point that must be empty for it.
struct Leap {
    over: i32,
    to: i32,
}

pub fn tables() -> Source {
    let points = || GRID.squares();
    let mut source = Source::default();
    source.table("POINT", "u128", points().map(|point| GRID.bit(point)));
    source.table("CROSS", "Cross", points().map(cross));
    source.table("BETWEEN", "[u128; 90]", points().map(|from| GRID.betweens(from, &STRAIGHT)));
    source.table("GENERAL", "u128", points().map(|from| palace_steps(from, &STRAIGHT)));
    source.table("ADVISOR", "u128", points().map(|from| palace_steps(from, &DIAGONAL)));
    source.table("ELEPHANT", "Leaper", points().map(|from| leaper(&elephant_leaps(from))));
    source.table("HORSE", "Leaper", points().map(|from| leaper(&horse_leaps(from))));
    source.table("HORSE_REVERSED", "Leaper", points().map(|to| leaper(&horse_leaps_onto(to))));
    source.table("SOLDIER_REVERSED", "[u128; 90]", [1, -1].map(soldier_origins));
    source.table("ALONG_RANK", "Line<u32, 512>", (0..9).map(along_rank));
    source.table("ALONG_FILE", "Line<u64, 1024>", (0..10).map(along_file));
    source
}

fn cross(point: i32) -> Cross {
    let (file, rank) = (point % 9, point / 9);
    Cross {
        rank: line(point, SIDEWAYS),
        file: line(point, LENGTHWAYS),
        along_rank: Reference("ALONG_RANK", file),
        along_file: Reference("ALONG_FILE", rank),
        file_factor: FILE_FACTOR >> file,
        rank_shift: (GRID.first_bit + 9 * rank) % 64,
        file_shift: file,
    }
}

fn line(through: i32, steps: [Step; 2]) -> u128 {
    GRID.bit(through) | GRID.slides(through, &steps, 0)
}

/// From a point of rank 5, which lies in the lowest nine bits of its word.
fn along_rank(file: i32) -> Line {
    let occupancies: Vec<u128> = subsets(line(45, SIDEWAYS)).collect();
    along(45 + file, SIDEWAYS, &occupancies, |reach, points| fold(points) << (9 * reach as u32))
}

/// From a point of file a.
fn along_file(rank: i32) -> Line {
    let mut occupancies: Vec<u128> = subsets(line(0, LENGTHWAYS)).collect();
    occupancies.sort_by_key(|&occupied| file_index(occupied, FILE_FACTOR));
    along(9 * rank, LENGTHWAYS, &occupancies, |reach, points| {
        (points as u64 >> INTERLEAVING | (points >> 64) as u64) << reach as u32
    })
}

/// `pack` gives a set of points its place in an entry.
fn along(from: i32, steps: [Step; 2], occupancies: &[u128], pack: fn(Reach, u128) -> u64) -> Line {
    let reaches = |&occupied: &u128| {
        let open = GRID.slides(from, &steps, occupied);
        let screened = GRID.slides(from, &steps, occupied & !open) & !open;
        pack(Reach::Open, open)
            | pack(Reach::Screened, screened)
            | pack(Reach::Cannon, open & !occupied | screened & occupied)
    };
    let blockers = |&occupied: &u128| steps.map(|step| blockers(from, step, occupied));
    Line {
        reaches: occupancies.iter().map(reaches).collect(),
        blockers: occupancies.iter().map(blockers).collect(),
    }
}

/// How far the indices of the first and of the second piece in a direction are from `from`.
fn blockers(from: i32, step: Step, occupied: u128) -> [i8; 2] {
    let mut pieces = GRID.ray(from, step).filter(|&point| occupied & GRID.bit(point) != 0);
    std::array::from_fn(|_| pieces.next().map_or(i8::MIN, |point| (point - from) as i8))
}

fn in_palace(point: i32) -> bool {
    (3..=5).contains(&(point % 9)) && !(3..=6).contains(&(point / 9))
}

fn on_red_side(point: i32) -> bool {
    point < 45
}

fn palace_steps(from: i32, steps: &[Step]) -> u128 {
    let neighbours = steps.iter().filter_map(|&step| GRID.step(from, step));
    GRID.set(neighbours.filter(|&to| in_palace(from) && in_palace(to)))
}

fn leap(from: i32, first: Step, second: Step) -> Option<Leap> {
    let over = GRID.step(from, first)?;
    Some(Leap { over, to: GRID.step(over, second)? })
}

fn elephant_leaps(from: i32) -> Vec<Leap> {
    let leaps = DIAGONAL.into_iter().filter_map(|step| leap(from, step, step));
    leaps.filter(|leap| on_red_side(leap.to) == on_red_side(from)).collect()
}

/// Each straight step with the two diagonal steps that continue it outwards.
fn horse_paths() -> impl Iterator<Item = (Step, Step)> {
    let pairs = STRAIGHT.into_iter().flat_map(|first| DIAGONAL.map(|second| (first, second)));
    pairs.filter(|(straight, diagonal)| straight.0 == diagonal.0 || straight.1 == diagonal.1)
}

fn horse_leaps(from: i32) -> Vec<Leap> {
    horse_paths().filter_map(|(straight, diagonal)| leap(from, straight, diagonal)).collect()
}

/// Seen from its target, a horse's path is the diagonal step first.
fn horse_leaps_onto(to: i32) -> Vec<Leap> {
    horse_paths().filter_map(|(straight, diagonal)| leap(to, diagonal, straight)).collect()
}

fn leaper(leaps: &[Leap]) -> Leaper {
    let blockers = GRID.set(leaps.iter().map(|leap| leap.over));
    let targets = |occupied: u128| {
        GRID.set(
            leaps.iter().filter(|leap| occupied & GRID.bit(leap.over) == 0).map(|leap| leap.to),
        )
    };
    let cases: Vec<(u64, u128)> =
        subsets(blockers).map(|occupied| (fold(occupied), targets(occupied))).collect();
    let (factor, targets) = magic::find(&cases, 4);
    Leaper { blockers, factor, targets }
}

/// For each point, where a soldier that advances by `forward` ranks attacks it from.
fn soldier_origins(forward: i32) -> Vec<u128> {
    let origins = |to: i32| {
        let across_river = on_red_side(to) == (forward < 0);
        let beside = if across_river { GRID.leaps(to, &SIDEWAYS) } else { 0 };
        GRID.leaps(to, &[(0, -forward)]) | beside
    };
    GRID.squares().map(origins).collect()
}

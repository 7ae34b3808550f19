//! The tables behind `src/games/xiangqi/lookup.rs`.

use crate::geometry::{DIAGONAL, Grid, STRAIGHT, Step, subsets};
use crate::magic;
use crate::source::Source;

#[expect(dead_code, reason = "some fields are only written out, through Debug")]
#[path = "../src/games/xiangqi/hashing.rs"]
mod hashing;
use hashing::{Cross, fold};

const GRID: Grid = Grid { files: 9, ranks: 10, first_bit: 19 };
const SIDEWAYS: [Step; 2] = [(1, 0), (-1, 0)];
const LENGTHWAYS: [Step; 2] = [(0, 1), (0, -1)];

/// Gathers the ten points of file a, spaced as `Cross::file_index` leaves them, in the top ten bits.
const FILE_FACTOR: u64 = 1 << 58 | 1 << 48 | 1 << 38 | 1 << 28 | 1 << 18;

#[derive(Debug)]
#[expect(dead_code, reason = "the fields are written out through Debug")]
struct Leaper {
    blockers: u128,
    factor: u64,
    targets: Vec<u128>,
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
    source.table("CHARIOT_RANK", "[u64; 512]", (0..9).map(|file| rank_row(file, chariot)));
    source.table("CHARIOT_FILE", "[u128; 1024]", (0..10).map(|rank| file_row(rank, chariot)));
    source.table("CANNON_RANK", "[u64; 512]", (0..9).map(|file| rank_row(file, cannon)));
    source.table("CANNON_FILE", "[u128; 1024]", (0..10).map(|rank| file_row(rank, cannon)));
    source.table("BLOCKERS_RANK", "[[[u8; 2]; 2]; 512]", (0..9).map(rank_blockers));
    source.table("BLOCKERS_FILE", "[[[u8; 2]; 2]; 1024]", (0..10).map(file_blockers));
    source
}

fn cross(point: i32) -> Cross {
    let (file, rank) = (point % 9, point / 9);
    Cross {
        rank: GRID.bit(point) | GRID.slides(point, &SIDEWAYS, 0),
        file: GRID.bit(point) | GRID.slides(point, &LENGTHWAYS, 0),
        file_factor: FILE_FACTOR >> file,
        rank_shift: (GRID.first_bit + 9 * rank) as u32 % 64,
        place: [file as u8, rank as u8],
    }
}

/// Where a sliding piece reaches from a point, along some directions, given the occupied points.
type Reach = fn(i32, &[Step], u128) -> u128;

fn chariot(from: i32, steps: &[Step], occupied: u128) -> u128 {
    GRID.slides(from, steps, occupied)
}

fn cannon(from: i32, steps: &[Step], occupied: u128) -> u128 {
    let second_piece =
        |&step| GRID.ray(from, step).filter(|&point| occupied & GRID.bit(point) != 0).nth(1);
    GRID.slides(from, steps, occupied) & !occupied | GRID.set(steps.iter().filter_map(second_piece))
}

/// Reach along a rank by occupancy, in the lowest nine bits, where rank 5 lies in its word.
fn rank_row(file: i32, reach: Reach) -> Vec<u64> {
    let from = 45 + file;
    subsets(cross(from).rank).map(|occupied| fold(reach(from, &SIDEWAYS, occupied))).collect()
}

/// Reach along a file by occupancy, repeated on all nine files: a lookup masks out its own.
fn file_row(rank: i32, reach: Reach) -> Vec<u128> {
    by_file_index(|occupied| reach(9 * rank, &LENGTHWAYS, occupied) * 0x1ff)
}

/// An entry for each occupancy of file a, in the order of `Cross::file_index`.
fn by_file_index<T: Clone>(entry: impl Fn(u128) -> T) -> Vec<T> {
    let (file, mut row) = (cross(0), vec![None; 1024]);
    for occupied in subsets(file.file) {
        row[file.file_index(occupied)] = Some(entry(occupied));
    }
    row.into_iter().map(|entry| entry.expect("each occupancy has its own slot")).collect()
}

/// The steps to the first and to the second piece in a direction.
fn blockers(from: i32, step: Step, occupied: u128) -> [u8; 2] {
    let ray = (1..).zip(GRID.ray(from, step));
    let mut pieces = ray.filter(|&(_, point)| occupied & GRID.bit(point) != 0);
    std::array::from_fn(|_| pieces.next().map_or(u8::MAX, |(steps, _)| steps))
}

fn rank_blockers(file: i32) -> Vec<[[u8; 2]; 2]> {
    let from = 45 + file;
    let entry = |occupied| SIDEWAYS.map(|step| blockers(from, step, occupied));
    subsets(cross(from).rank).map(entry).collect()
}

fn file_blockers(rank: i32) -> Vec<[[u8; 2]; 2]> {
    by_file_index(|occupied| LENGTHWAYS.map(|step| blockers(9 * rank, step, occupied)))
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

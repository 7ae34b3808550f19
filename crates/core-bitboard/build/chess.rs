//! The tables behind `src/games/chess/lookup.rs`.

use crate::geometry::{DIAGONAL, Grid, STRAIGHT, Step, subsets};
use crate::magic;
use crate::source::{Reference, Source};

const GRID: Grid = Grid { files: 8, ranks: 8, first_bit: 0 };
const KNIGHT: [Step; 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

#[derive(Debug)]
#[expect(dead_code, reason = "the fields are written out through Debug")]
struct Slider {
    lines: Vec<u64>,
    slides: Vec<Reference>,
    rays: u64,
    blockers: u64,
    factor: u64,
    offset: u32,
    shift: u32,
}

pub fn tables() -> Source {
    let all_ways = [STRAIGHT, DIAGONAL].concat();
    let leaps = |steps: &[Step]| GRID.squares().map(|from| GRID.leaps(from, steps)).collect();
    let [knight, king, white_pawn, black_pawn]: [Vec<u128>; 4] =
        [&KNIGHT[..], &all_ways, &DIAGONAL[..2], &DIAGONAL[2..]].map(leaps);

    let mut source = Source::default();
    source.table("KNIGHT", "u64", knight);
    source.table("KING", "u64", king);
    source.table("PAWN", "[u64; 64]", [white_pawn, black_pawn]);
    source.table("BETWEEN", "[u64; 64]", GRID.squares().map(|from| GRID.betweens(from, &all_ways)));

    let mut by_magic = Vec::new();
    for (name, steps) in [("ROOK", STRAIGHT), ("BISHOP", DIAGONAL)] {
        source.table(
            name,
            "Slider",
            GRID.squares().map(|from| slider(from, &steps, &mut by_magic)),
        );
    }
    source.table("SLIDES_BY_MAGIC", "u64", by_magic);
    source.table("SLIDES_ON_LINE", "[u8; 256]", (0..8).map(slides_on_first_rank));
    source
}

fn slides_on_first_rank(from: i32) -> Vec<u128> {
    (0..256).map(|occupied| GRID.slides(from, &[(1, 0), (-1, 0)], occupied)).collect()
}

/// Appends the slider's attacks to `by_magic`.
fn slider(from: i32, steps: &[Step], by_magic: &mut Vec<u128>) -> Slider {
    let line = |&(files, ranks): &Step| {
        (GRID.bit(from) | GRID.slides(from, &[(files, ranks), (-files, -ranks)], 0)) as u64
    };
    let lines: Vec<u64> = steps.iter().filter(|&&step| step > (0, 0)).map(line).collect();
    let place = |line: &u64| (line % (1 << from)).count_ones() as i32;

    // A piece on the last square of a ray hides nothing.
    let inner = |step| GRID.ray(from, step).filter(move |&on| GRID.step(on, step).is_some());
    let blockers = GRID.set(steps.iter().copied().flat_map(inner));
    let cases: Vec<(u64, u128)> = subsets(blockers)
        .map(|occupied| (occupied as u64, GRID.slides(from, steps, occupied)))
        .collect();
    let (factor, table) = magic::find(&cases, blockers.count_ones());
    let offset = by_magic.len() as u32;
    by_magic.extend(table);

    Slider {
        slides: lines.iter().map(|line| Reference("SLIDES_ON_LINE", place(line))).collect(),
        lines,
        rays: GRID.slides(from, steps, 0) as u64,
        blockers: blockers as u64,
        factor,
        offset,
        shift: 64 - blockers.count_ones(),
    }
}

//! The tables behind `src/games/chess/lookup.rs`.

use crate::geometry::{DIAGONAL, Grid, STRAIGHT, Step, subsets};
use crate::magic;
use crate::source::Source;

const GRID: Grid = Grid { files: 8, ranks: 8, first_bit: 0 };
const KNIGHT: [Step; 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

#[derive(Debug)]
#[expect(dead_code, reason = "the fields are written out through Debug")]
struct Slider {
    blockers: u64,
    factor: u64,
    rays: u64,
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

    let mut slides = Slides::default();
    source.table("ROOK", "Slider", GRID.squares().map(|from| slides.add(from, &STRAIGHT)));
    source.table("BISHOP", "Slider", GRID.squares().map(|from| slides.add(from, &DIAGONAL)));
    source.table("SLIDES_BY_MAGIC", "u64", slides.by_magic);
    source.table("SLIDES_BY_PEXT", "u64", slides.by_pext);
    source
}

/// The attacks of both sliders from every square, in the two orders in which they are looked up.
#[derive(Default)]
struct Slides {
    by_magic: Vec<u128>,
    by_pext: Vec<u128>,
}

impl Slides {
    fn add(&mut self, from: i32, steps: &[Step]) -> Slider {
        // A piece on the last square of a ray hides nothing.
        let inner = |step| GRID.ray(from, step).filter(move |&on| GRID.step(on, step).is_some());
        let blockers = GRID.set(steps.iter().copied().flat_map(inner));
        let cases: Vec<(u64, u128)> = subsets(blockers)
            .map(|occupied| (occupied as u64, GRID.slides(from, steps, occupied)))
            .collect();
        let (factor, table) = magic::find(&cases, blockers.count_ones());

        let offset = self.by_magic.len() as u32;
        self.by_magic.extend(table);
        self.by_pext.extend(cases.iter().map(|case| case.1));
        Slider {
            blockers: blockers as u64,
            factor,
            rays: GRID.slides(from, steps, 0) as u64,
            offset,
            shift: 64 - blockers.count_ones(),
        }
    }
}

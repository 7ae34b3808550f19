//! The attacks of many pieces at once, without a branch or a table. Each direction is one lane of a
//! vector, and sliders flood along it in doubling strides (a Kogge-Stone fill).

use fearless_simd::prelude::*;
use fearless_simd::u64x4;

use super::{Bitboard, Chess, FILE_A, FILE_H};
use crate::Attacks;
use crate::cpu::Isa;

const NOT_A: u64 = !FILE_A.0;
const NOT_H: u64 = !FILE_H.0;
const NOT_AB: u64 = NOT_A & NOT_A << 1;
const NOT_GH: u64 = NOT_H & NOT_H >> 1;

/// Four ways to move, in squares, and where each can land when taken up or down the board.
struct Ways {
    strides: [u64; 4],
    up: [u64; 4],
    down: [u64; 4],
}

const SLIDES: Ways =
    Ways { strides: [1, 8, 7, 9], up: [NOT_A, !0, NOT_H, NOT_A], down: [NOT_H, !0, NOT_A, NOT_H] };
const LEAPS: Ways = Ways {
    strides: [6, 10, 15, 17],
    up: [NOT_GH, NOT_AB, NOT_H, NOT_A],
    down: [NOT_AB, NOT_GH, NOT_A, NOT_H],
};

type Vector<I> = u64x4<<I as Isa>::Simd>;

/// The attacks of a set of pieces, kept apart by their eight directions.
///
/// Only one piece can attack a square from each direction, so a fill knows which squares are
/// attacked twice. Filling from the targets instead finds the squares that attack them.
#[derive(Clone, Copy)]
pub struct Fill<I: Isa> {
    up: Vector<I>,
    down: Vector<I>,
}

impl<I: Isa> Fill<I> {
    /// The attacks of pieces that move like bishops, and of pieces that move like rooks.
    #[inline(always)]
    pub fn slides(isa: I, diagonal: Bitboard, straight: Bitboard, occupied: Bitboard) -> Self {
        let sliders = vector(isa, [straight.0, straight.0, diagonal.0, diagonal.0]);
        let (empty, strides) = (vector(isa, [!occupied.0; 4]), vector(isa, SLIDES.strides));
        let (mut up, mut open_up) = (sliders, empty & vector(isa, SLIDES.up));
        let (mut down, mut open_down) = (sliders, empty & vector(isa, SLIDES.down));
        for doubling in 0..3 {
            let strides = strides << doubling;
            (up, open_up) = (up | open_up & up << strides, open_up & open_up << strides);
            (down, open_down) =
                (down | open_down & down >> strides, open_down & open_down >> strides);
        }
        Self { up, down }.step(isa, &SLIDES)
    }

    /// The attacks of knights.
    #[inline(always)]
    pub fn leaps(isa: I, knights: Bitboard) -> Self {
        let knights = vector(isa, [knights.0; 4]);
        Self { up: knights, down: knights }.step(isa, &LEAPS)
    }

    #[inline(always)]
    fn step(self, isa: I, ways: &Ways) -> Self {
        let strides = vector(isa, ways.strides);
        Self {
            up: self.up << strides & vector(isa, ways.up),
            down: self.down >> strides & vector(isa, ways.down),
        }
    }

    /// The squares that this fill and `other` reach from opposite directions. A piece there is the
    /// only one between a slider of each.
    #[inline(always)]
    #[must_use]
    pub fn meeting(self, other: Self) -> Self {
        Self { up: self.up & other.down, down: self.down & other.up }
    }

    /// What the slides along ranks and files reach.
    #[inline(always)]
    pub fn straight(self) -> Attacks<Chess> {
        self.lane(0) + self.lane(1)
    }

    /// What the slides along diagonals reach.
    #[inline(always)]
    pub fn diagonal(self) -> Attacks<Chess> {
        self.lane(2) + self.lane(3)
    }

    /// What all directions reach.
    #[inline(always)]
    pub fn all(self) -> Attacks<Chess> {
        self.straight() + self.diagonal()
    }

    #[inline(always)]
    fn lane(self, lane: usize) -> Attacks<Chess> {
        let (once, twice) = (self.up | self.down, self.up & self.down);
        Attacks { once: once[lane].into(), twice: twice[lane].into() }
    }
}

#[inline(always)]
pub(super) fn attacks<I: Isa>(
    isa: I,
    [knights, diagonal, straight]: [Bitboard; 3],
    occupied: Bitboard,
) -> Bitboard {
    let (slides, leaps) =
        (Fill::slides(isa, diagonal, straight, occupied), Fill::leaps(isa, knights));
    let attacks = slides.up | slides.down | leaps.up | leaps.down;
    crate::Bitboard(attacks[0] | attacks[1] | attacks[2] | attacks[3])
}

#[inline(always)]
fn vector<I: Isa>(isa: I, lanes: [u64; 4]) -> Vector<I> {
    u64x4::load_array_ref(isa.simd(), &lanes)
}

#[cfg(test)]
mod tests {
    use rand::rngs::SmallRng;
    use rand::{RngExt, SeedableRng};

    use super::super::lookup;
    use super::*;
    use crate::cpu::Cpu;
    use crate::dispatch;

    #[test]
    fn fills_agree_with_the_lookups_on_every_tier() {
        let mut rng = SmallRng::seed_from_u64(1);
        let mut sparse = || Bitboard::from(rng.random::<u64>() & rng.random::<u64>());
        for cpu in Cpu::available().repeat(200) {
            let occupied = sparse();
            let (bishops, rooks) = (occupied & sparse(), occupied & sparse());
            dispatch!(cpu, isa => {
                let fill = Fill::slides(isa, bishops, rooks, occupied);
                assert_eq!(fill.diagonal(), Attacks::one_by_one(bishops, |at| lookup::bishop(isa, at, occupied)));
                assert_eq!(fill.straight(), Attacks::one_by_one(rooks, |at| lookup::rook(isa, at, occupied)));
                assert_eq!(Fill::leaps(isa, occupied).all(), Attacks::one_by_one(occupied, lookup::knight));
            });
        }
    }
}

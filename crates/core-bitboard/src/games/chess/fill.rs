//! The attacks of many pieces at once, without a branch or a table. Each direction is one lane of a
//! vector, and sliders flood along it in doubling strides (a Kogge-Stone fill).

use fearless_simd::prelude::*;
use fearless_simd::u64x4;

use super::{Bitboard, FILE_A, FILE_H};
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

#[inline(always)]
pub(super) fn attacks<I: Isa>(
    isa: I,
    [knights, diagonal, straight]: [Bitboard; 3],
    occupied: Bitboard,
) -> Bitboard {
    let sliders = vector(isa, [straight.0, straight.0, diagonal.0, diagonal.0]);
    let (empty, strides) = (vector(isa, [!occupied.0; 4]), vector(isa, SLIDES.strides));
    let (mut up, mut open_up) = (sliders, empty & vector(isa, SLIDES.up));
    let (mut down, mut open_down) = (sliders, empty & vector(isa, SLIDES.down));
    for doubling in 0..3 {
        let strides = strides << doubling;
        (up, open_up) = (up | open_up & up << strides, open_up & open_up << strides);
        (down, open_down) = (down | open_down & down >> strides, open_down & open_down >> strides);
    }
    let knights = vector(isa, [knights.0; 4]);
    let attacks = SLIDES.step(isa, up, down) | LEAPS.step(isa, knights, knights);
    crate::Bitboard(attacks[0] | attacks[1] | attacks[2] | attacks[3])
}

type Vector<I> = u64x4<<I as Isa>::Simd>;

impl Ways {
    #[inline(always)]
    fn step<I: Isa>(&self, isa: I, up: Vector<I>, down: Vector<I>) -> Vector<I> {
        let strides = vector(isa, self.strides);
        up << strides & vector(isa, self.up) | down >> strides & vector(isa, self.down)
    }
}

#[inline(always)]
fn vector<I: Isa>(isa: I, lanes: [u64; 4]) -> Vector<I> {
    u64x4::load_array_ref(isa.simd(), &lanes)
}

//! Xiangqi, as the search sees it.

use core_bitboard::xiangqi::Role;
use core_bitboard::{Bitboard, Position, Xiangqi};

use super::{Heuristics, Searchable};
use crate::job::Job;
use crate::params::Params;
use crate::worker::{Duty, ThreadData, Worker};
use crate::{Analysis, WinModel};

impl Searchable for Xiangqi {
    const BENCH_POSITIONS: &'static str = include_str!("xiangqi-bench.epd");
    const WIN_MODEL: WinModel = WinModel { midpoint: [320.0, 189.0], spread: [27.0, 156.0] };
    const VALUES: &'static [i32] = &[100, 150, 160, 440, 460, 900, 0];
}

impl Heuristics for Xiangqi {
    const PARAMS: Params = Params::XIANGQI;

    fn run(data: &mut ThreadData<Self>, job: &Job<Self>, duty: Duty<Self>) -> Analysis<Self> {
        Worker::run(data, job, duty)
    }

    #[inline]
    fn non_pawn_pieces(position: &Position<Self>) -> Bitboard<Self> {
        position.all(Role::Chariot) | position.all(Role::Horse) | position.all(Role::Cannon)
    }

    #[inline]
    fn correction_pieces(position: &Position<Self>) -> [Bitboard<Self>; 3] {
        let generals = position.all(Role::General);
        [
            position.all(Role::Soldier),
            position.all(Role::Advisor) | position.all(Role::Elephant) | generals,
            position.all(Role::Cannon) | generals,
        ]
    }
}

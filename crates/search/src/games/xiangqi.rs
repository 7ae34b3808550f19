//! Xiangqi, as the search sees it.

use std::sync::OnceLock;

use core_bitboard::cpu::Isa;
use core_bitboard::xiangqi::Role;
use core_bitboard::{Bitboard, Color, Piece, Position, Role as _, Square, Xiangqi};

use super::{Heuristics, Searchable};
use crate::job::Job;
use crate::params::Params;
use crate::score::DRAW;
use crate::threats::{self, Threats};
use crate::worker::{Duty, ThreadData};
use crate::{Analysis, Policy, WinModel};

/// What a soldier gains by crossing the river.
const CROSSING: i32 = 70;

impl Searchable for Xiangqi {
    const BENCH_POSITIONS: &'static str = include_str!("xiangqi-bench.epd");
    const WIN_MODEL: WinModel = WinModel { midpoint: [320.0, 189.0], spread: [27.0, 156.0] };
    const VALUES: &'static [i32] = &[80, 150, 160, 440, 460, 900, 0];
}

impl Heuristics for Xiangqi {
    const PARAMS: Params = Params::XIANGQI;
    const REPETITION_DRAWS: bool = false;
    const DRAWISH_DIVISOR: i32 = 4;

    fn run(data: &mut ThreadData<Self>, job: &Job<Self>, duty: Duty<Self>) -> Analysis<Self> {
        data.search(job, duty)
    }

    fn policy() -> &'static Policy<Self> {
        static POLICY: OnceLock<Policy<Xiangqi>> = OnceLock::new();
        POLICY.get_or_init(|| Policy::embedded(include_bytes!("../../policies/xiangqi.policy")))
    }

    #[inline(always)]
    fn value(piece: Piece<Self>, square: Square<Self>) -> i32 {
        let has_crossed = (square.index() >= 45) == (piece.color == Color::White);
        Self::VALUES[piece.role.index()]
            + CROSSING * i32::from(piece.role == Role::Soldier && has_crossed)
    }

    #[inline(always)]
    fn threats(_isa: impl Isa, position: &Position<Self>) -> Threats<Self> {
        threats::xiangqi::threats(position)
    }

    /// Four guards hold against a lone chariot, unless the search can catch them out of place.
    #[inline(always)]
    fn is_drawish(position: &Position<Self>) -> bool {
        let chariots = position.all(Role::Chariot);
        let attackers = Self::non_pawn_pieces(position) | position.all(Role::Soldier);
        let faces_all_guards = |color| {
            let side = position.side(color);
            !side.meets(chariots) && (side - position.all(Role::General)).len() == 4
        };
        attackers == chariots && chariots.len() == 1 && Color::ALL.into_iter().any(faces_all_guards)
    }

    #[inline(always)]
    fn known_ending(position: &Position<Self>) -> Option<i32> {
        let others =
            position.all(Role::Chariot) | position.all(Role::Horse) | position.all(Role::Soldier);
        (others.is_empty() && cannons_lack_screens(position)).then_some(DRAW)
    }

    #[inline(always)]
    fn non_pawn_pieces(position: &Position<Self>) -> Bitboard<Self> {
        position.all(Role::Chariot) | position.all(Role::Horse) | position.all(Role::Cannon)
    }

    #[inline(always)]
    fn correction_pieces(position: &Position<Self>) -> [Bitboard<Self>; 3] {
        let generals = position.all(Role::General);
        [
            position.all(Role::Soldier),
            position.all(Role::Advisor) | position.all(Role::Elephant) | generals,
            position.all(Role::Cannon) | generals,
        ]
    }
}

/// A lone cannon forces mate only over its own advisor, or with an elephant's help against a general
/// that two advisors hem in. This is an evaluation, so the search still finds a mate that is near.
fn cannons_lack_screens(position: &Position<Xiangqi>) -> bool {
    let count = |color, role| position.pieces(color, role).len();
    Color::ALL.into_iter().all(|color| {
        let is_hemmed_in = count(!color, Role::Advisor) == 2 && count(color, Role::Elephant) > 0;
        match count(color, Role::Cannon) {
            0 => true,
            1 => count(color, Role::Advisor) == 0 && !is_hemmed_in,
            _ => false,
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_lone_chariot_against_four_guards_is_drawish() {
        for (fen, expected) in [
            ("2bak4/4a4/4b4/9/9/9/9/9/9/R2K5 w", true),
            ("r2k1ab2/9/9/9/9/9/9/4B4/4A4/2BAK4 b", true),
            ("3ak4/4a4/4b4/9/9/9/9/4B4/4A4/R1BK1A3 w", false),
            ("2bak4/4a4/4b4/9/9/9/P8/9/9/R2K5 w", false),
            ("2bak4/4a4/4b4/9/9/9/9/9/9/RR1K5 w", false),
        ] {
            assert_eq!(Xiangqi::is_drawish(&fen.parse().unwrap()), expected, "{fen}");
        }
    }
}

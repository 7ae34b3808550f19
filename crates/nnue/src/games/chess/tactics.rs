//! Patterns of what the next move could win: exchanges, chases, double attacks and x-rays.

use core_bitboard::chess::Role;
use core_bitboard::chess::geometry::{Fill, advanced, pawn_attacks};
use core_bitboard::cpu::Isa;
use core_bitboard::{Attacks, Chess, Square};

use super::Bitboard;
use super::extractor::Extractor;
use super::families::*;
use crate::PatternSink;
use crate::patterns::first_with;

impl<I: Isa, S: PatternSink> Extractor<'_, I, S> {
    #[inline(always)]
    pub(super) fn exchange(&mut self, square: Square<Chess>, victim: usize, attacker: usize) {
        let Self { us, them, .. } = *self;
        let defender = them.least_attacker(square) + usize::from(!them.attacks.contains(square));
        let (ours, theirs) =
            (us.double_attacks.contains(square), them.double_attacks.contains(square));
        self.see(EXCHANGE, [victim, attacker, defender, ours.into(), theirs.into()]);
    }

    #[inline(always)]
    pub(super) fn en_prise(&mut self) {
        let Self { us, them, .. } = *self;
        let hanging = them.loose() & us.attacks;
        let for_minors = hanging | us.attacks_of(Role::Pawn);
        let for_rooks = for_minors | us.attacks_of(Role::Knight) | us.attacks_of(Role::Bishop);
        let queens = them.all(Role::Queen) & (for_rooks | us.attacks_of(Role::Rook));
        let rooks = them.all(Role::Rook) & for_rooks;
        let minors = them.minors() & for_minors;
        let pawns = them.all(Role::Pawn) & hanging;
        self.see(EN_PRISE, [queens.len(), rooks.len(), minors.len(), pawns.len()]);
    }

    /// Our pieces that a safe move of a lesser piece, or a pawn's step, would attack.
    #[inline(always)]
    pub(super) fn chased(&self) -> Bitboard {
        let Self { isa, us, them, color, occupied, .. } = *self;
        let [knights, bishops, rooks, _] = them.safe_moves(us);
        let steps = advanced(!color, them.all(Role::Pawn)) - occupied - (us.attacks - them.attacks);
        let slides = Fill::slides(isa, bishops, rooks, occupied);
        let by_minors = Fill::leaps(isa, knights).all().once | slides.diagonal().once;
        pawn_attacks(!color, steps)
            | by_minors & us.majors()
            | slides.straight().once & us.all(Role::Queen)
    }

    /// Looks out from the targets, for the moves that would attack them and the sliders that x-ray them.
    #[inline(always)]
    pub(super) fn targets(&mut self) {
        let Self { isa, them, occupied, .. } = *self;
        let for_queens = them.loose() | them.king.bit();
        let (for_minors, for_rooks) =
            (for_queens | them.majors(), for_queens | them.all(Role::Queen));
        let by_lesser = Fill::slides(isa, for_minors, for_rooks, occupied);
        let by_queens = Fill::slides(isa, for_queens, for_queens, occupied);
        let by_knights = Fill::leaps(isa, for_minors).all();
        self.double_attacks([
            by_knights,
            by_lesser.diagonal(),
            by_lesser.straight(),
            by_queens.all(),
        ]);
        self.x_rays(by_lesser, by_queens);
    }

    /// `attacking` has, for each role of piece, the squares from which it would attack targets.
    #[inline(always)]
    fn double_attacks(&mut self, attacking: [Attacks<Chess>; 4]) {
        let (safe, checking) = (self.us.safe_moves(self.them), self.checking);
        for kind in 0..4 {
            let (single, double) =
                (safe[kind] & attacking[kind].once, safe[kind] & attacking[kind].twice);
            let with_check = double.meets(checking[kind]);
            self.see(DOUBLE_ATTACKS, [kind, single.len(), double.len(), with_check.into()]);
        }
    }

    /// The fills start from the targets of our bishops and rooks, and from those of our queens.
    #[inline(always)]
    fn x_rays(&mut self, for_lesser: Fill<I>, for_queens: Fill<I>) {
        let Self { isa, us, them, occupied, .. } = *self;
        let lesser = Fill::slides(isa, us.all(Role::Bishop), us.all(Role::Rook), occupied);
        let queens = Fill::slides(isa, us.all(Role::Queen), us.all(Role::Queen), occupied);
        let by_lesser = lesser.meeting(for_lesser);
        let by_role = [by_lesser.diagonal().once, by_lesser.straight().once];
        let severe = lesser.meeting(for_queens).all().once | queens.meeting(for_queens).all().once;
        for blocker in (by_role[0] | by_role[1] | severe) & occupied {
            let (slider, role) = (first_with(&by_role, blocker), self.role_on(blocker));
            let (is_theirs, is_guarded) =
                (them.pieces.contains(blocker), them.attacks.contains(blocker));
            self.see(
                X_RAY,
                [
                    slider,
                    is_theirs.into(),
                    role,
                    is_guarded.into(),
                    severe.contains(blocker).into(),
                ],
            );
        }
    }
}

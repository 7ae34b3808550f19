//! Finding the patterns of a chess position, one side at a time.

use core_bitboard::chess::geometry;
use core_bitboard::cpu::Isa;
use core_bitboard::{Chess, Color, Square};

use super::attack_info::AttackInfo;
use super::{Bitboard, families};
use crate::patterns::Family;
use crate::{PatternSink, Placement};

#[inline(always)]
pub(super) fn find_patterns(
    isa: impl Isa,
    placement: &Placement<Chess>,
    count: usize,
    sink: &mut impl PatternSink,
) {
    // Patterns are as the mover sees them, so the mover becomes White.
    let Placement { turn, mut sides, mut roles, .. } = *placement;
    if turn == Color::Black {
        sides = [geometry::upside_down(sides[1]), geometry::upside_down(sides[0])];
        for role in &mut roles {
            *role = geometry::upside_down(*role);
        }
    }
    let occupied = sides[0] | sides[1];
    let mut white = AttackInfo::new(Color::White, sides[0], &roles);
    let mut black = AttackInfo::new(Color::Black, sides[1], &roles);
    white.add_piece_attacks(isa, occupied);
    black.add_piece_attacks(isa, occupied);
    let (with_tactics, with_details) =
        (count >= families::TACTICS_END, count >= families::DETAILS_END);
    for (color, us, them) in [(Color::White, &white, &black), (Color::Black, &black, &white)] {
        let diagonal = geometry::bishop(isa, them.king, occupied);
        let straight = geometry::rook(isa, them.king, occupied);
        let checking = [geometry::knight(them.king), diagonal, straight, diagonal | straight];
        Extractor {
            isa,
            sink,
            placement,
            with_tactics,
            with_details,
            color,
            us,
            them,
            occupied,
            checking,
        }
        .run();
    }
}

/// The feature extractor for one side's patterns.
pub(super) struct Extractor<'a, I, S> {
    pub(super) isa: I,
    sink: &'a mut S,
    pub(super) placement: &'a Placement<Chess>,
    /// Whether the network sees the tactics too, and the details.
    pub(super) with_tactics: bool,
    pub(super) with_details: bool,
    pub(super) color: Color,
    pub(super) us: &'a AttackInfo,
    pub(super) them: &'a AttackInfo,
    pub(super) occupied: Bitboard,
    /// For our knights, bishops, rooks and queens, the squares from which they would check.
    pub(super) checking: [Bitboard; 4],
}

impl<I: Isa, S: PatternSink> Extractor<'_, I, S> {
    #[inline(always)]
    fn run(mut self) {
        let king_attackers = self.activity();
        self.threats();
        self.queen_chases();
        self.forks();
        self.rook_files();
        self.material();
        self.king_attack(king_attackers);
        self.passed_pawns();
        self.pawn_pushes();
        self.weak_pawns();
        if self.with_tactics {
            self.en_prise();
            self.targets();
        }
        if self.with_details {
            self.posts();
            self.rays();
            self.pawn_structure();
            self.shelter();
            self.army();
            if self.color == Color::White {
                self.match_up();
                self.balance();
                self.complexity();
            }
        }
    }

    /// The index of the role that stands on a square, as the mover sees it.
    #[inline(always)]
    pub(super) fn role_on(&self, square: Square<Chess>) -> usize {
        self.placement.piece_on(square.index() as u8 ^ self.placement.turn.pick(0, 56)) / 2
    }

    #[inline(always)]
    pub(super) fn see<const N: usize>(&mut self, family: Family<N>, values: [usize; N]) {
        let per_side = match family.end() {
            end if end <= families::PER_SIDE => families::PER_SIDE,
            end if end <= families::TACTICS_END => families::TACTICS_PER_SIDE,
            _ => families::DETAILS_PER_SIDE,
        };
        self.sink.see(self.color.index() * per_side + family.pattern(values));
    }
}

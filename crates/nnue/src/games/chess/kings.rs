//! Patterns of an attack on the other king.

use core_bitboard::chess::Role;
use core_bitboard::chess::geometry::{ahead, rank};
use core_bitboard::cpu::Isa;
use core_bitboard::{Chess, Color, Square};

use super::Bitboard;
use super::attack_info::{AttackInfo, NON_PAWN_ROLES};
use super::extractor::Extractor;
use super::families::*;
use crate::PatternSink;
use crate::patterns::first_with;

impl<I: Isa, S: PatternSink> Extractor<'_, I, S> {
    #[inline(always)]
    pub(super) fn king_attack(&mut self, attackers: usize) {
        let Self { us, them, .. } = *self;
        let (ring, queens) = (them.attacks_of(Role::King), us.all(Role::Queen));
        // A king or queen that is the only defender dares not take a piece that is backed.
        let firmly_held =
            them.double_attacks | (them.attacks - ring - them.attacks_of(Role::Queen));
        let weak = us.attacks - firmly_held;
        let risky = them.attacks - (weak & us.double_attacks);

        let (mut safe_checks, mut checkers) = (self.checking, 0);
        for kind in 0..4 {
            let checks = (self.checking[kind] & us.attacks_of(NON_PAWN_ROLES[kind])) - us.pieces;
            safe_checks[kind] = checks - risky;
            checkers |= usize::from(!safe_checks[kind].is_empty()) << kind;
            self.see(CHECKS, [kind, usize::from(!checks.is_empty()) + safe_checks[kind].len()]);
        }
        let flights = ring - them.pieces - us.attacks;
        self.see(WEAK_RING, [(ring & weak).len()]);
        self.see(FLIGHTS, [flights.len()]);
        if self.with_details {
            self.see(
                DANGER,
                [checkers, queens.len(), attackers, (ring & weak).len(), flights.len()],
            );
            self.escapes(flights);
            self.ring_squares();
            self.check_squares(safe_checks, flights.len());
        }

        self.pins(them.king, false, [us.all(Role::Bishop) | queens, us.all(Role::Rook) | queens]);
    }

    #[inline(always)]
    fn escapes(&mut self, flights: Bitboard) {
        let Self { us, them, color, .. } = *self;
        let best = usize::from(!us.majors().is_empty()) + us.all(Role::Queen).len();
        let level = rank(Color::White, them.king.rank() as u32 + 1);
        let (forward, aside) = (flights & ahead(!color, level), flights & level);
        let back = flights - forward - aside;
        self.see(ESCAPES, [king_place(them), best, forward.len(), aside.len(), back.len()]);
    }

    #[inline(always)]
    fn ring_squares(&mut self) {
        let Self { us, them, occupied, .. } = *self;
        let ([king_rank, _], queens) = (them.locate(them.king), us.all(Role::Queen).len());
        for square in them.attacks_of(Role::King) & us.attacks {
            self.see(
                RING_SQUARE,
                [
                    king_rank,
                    queens,
                    direction(them, square),
                    us.least_attacker(square),
                    us.double_attacks.contains(square).into(),
                    them.double_attacks.contains(square).into(),
                    occupied.contains(square).into(),
                ],
            );
        }
    }

    /// A square from which several pieces could check counts for the least.
    #[inline(always)]
    fn check_squares(&mut self, checks: [Bitboard; 4], flights: usize) {
        let Self { them, occupied, .. } = *self;
        for square in checks[0] | checks[1] | checks[2] | checks[3] {
            let (kind, gap) = (first_with(&checks[..3], square), them.king.distance(square) - 1);
            let captures = occupied.contains(square).into();
            self.see(CHECK_SQUARE, [kind, direction(them, square), gap, captures, flights]);
        }
    }

    #[inline(always)]
    pub(super) fn shelter(&mut self) {
        let Self { us, them, color, .. } = *self;
        let (place, middle) = (king_place(them), them.locate(them.king)[1].max(1));
        let cover = |file: usize| {
            let pawns = them.all(Role::Pawn) & them.file(file);
            nested(pawns, [Bitboard::full(), rank(!color, 2) | rank(!color, 3), rank(!color, 2)])
        };
        let queens = us.all(Role::Queen).len();
        self.see(SHELTER, [place, queens, cover(middle - 1), cover(middle), cover(middle + 1)]);

        let beyond = |number: u32| ahead(color, rank(color, number));
        let storm = |file: usize| {
            nested(us.all(Role::Pawn) & them.file(file), [beyond(3), beyond(4), beyond(5)])
        };
        let are_apart = them.locate(us.king)[1] >= 4;
        self.see(
            STORM,
            [place, are_apart.into(), storm(middle - 1), storm(middle), storm(middle + 1)],
        );
    }
}

/// How many of three zones, each within the last, hold one of the pawns.
#[inline(always)]
fn nested(pawns: Bitboard, [outer, middle, inner]: [Bitboard; 3]) -> usize {
    usize::from(pawns.meets(outer))
        + usize::from(pawns.meets(middle))
        + usize::from(pawns.meets(inner))
}

/// On the first rank: near the corner, on the bishop's file, or in the centre. On the second: on a
/// wing, or nearer the centre. Or further up.
#[inline(always)]
fn king_place(side: &AttackInfo) -> usize {
    const PLACES: [[u8; 4]; 3] = [[0, 0, 1, 2], [3, 3, 4, 4], [5; 4]];
    let [rank, file] = side.locate(side.king);
    PLACES[rank.min(2)][file % 4].into()
}

/// Where a square lies from a side's king: 0 to 2 behind, 3 to 5 level, and 6 to 8 ahead, each
/// from the nearer edge.
#[inline(always)]
fn direction(side: &AttackInfo, square: Square<Chess>) -> usize {
    let ([rank, file], [king_rank, king_file]) = (side.locate(square), side.locate(side.king));
    let step = |to: usize, from: usize| usize::from(to >= from) + usize::from(to > from);
    3 * step(rank, king_rank) + step(file, king_file)
}

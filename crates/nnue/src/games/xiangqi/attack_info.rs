//! One side's pieces, and the points that they attack.

use arrayvec::ArrayVec;
use core_bitboard::xiangqi::{Role, geometry};
use core_bitboard::{Attacks, Color, Role as _, Square, Xiangqi};

use super::Bitboard;
use crate::Placement;
use crate::patterns::first_with;

pub(super) struct AttackInfo {
    pub(super) color: Color,
    pub(super) pieces: Bitboard,
    /// The horses, cannons and chariots.
    pub(super) majors: Bitboard,
    roles: [Bitboard; 7],
    pub(super) general: Square<Xiangqi>,
    pub(super) attackers: ArrayVec<Attacker, 6>,
    pub(super) attacks: Bitboard,
    pub(super) double_attacks: Bitboard,
    /// The points that soldiers, elephants or advisors attack.
    pub(super) cheap_attacks: Bitboard,
    /// The points that the cannons could go to without capturing, and their screens.
    pub(super) cannon_moves: Bitboard,
    attacks_by_role: [Bitboard; 7],
}

/// A horse, cannon or chariot.
#[derive(Clone, Copy)]
pub(super) struct Attacker {
    pub(super) role: Role,
    pub(super) square: Square<Xiangqi>,
    /// Where it could go, were it free to take its own side.
    pub(super) moves: Bitboard,
}

impl AttackInfo {
    /// Only the general's attacks are known until [`AttackInfo::add_attacks`].
    #[inline(always)]
    pub(super) fn new(color: Color, placement: &Placement<Xiangqi>) -> Self {
        let (pieces, all) = (placement.sides[color.index()], &placement.roles);
        let mut roles = [all[0], all[1], all[2], all[3], all[4], all[5], all[6]];
        for role in &mut roles {
            *role &= pieces;
        }
        let [_, _, _, horses, cannons, chariots, general] = roles;
        let general = general.first().expect("each side has a general");
        let (steps, none) = (geometry::general(general), Bitboard::EMPTY);
        Self {
            color,
            pieces,
            majors: horses | cannons | chariots,
            roles,
            general,
            attackers: ArrayVec::new(),
            attacks: steps,
            double_attacks: none,
            cheap_attacks: none,
            cannon_moves: none,
            attacks_by_role: [none, none, none, none, none, none, steps],
        }
    }

    /// `guards` has the attacks of both sides' elephants, and of their advisors.
    #[inline(always)]
    pub(super) fn add_attacks(&mut self, occupied: Bitboard, guards: &[Attacks<Xiangqi>; 2]) {
        let home = geometry::home(self.color);
        let (by_elephants, by_advisors) = (guards[0].among(home), guards[1].among(home));
        let by_soldiers = geometry::soldier_attacks(self.color, self.all(Role::Soldier));
        self.attacks_by_role[..3].copy_from_slice(&[
            by_soldiers,
            by_elephants.once,
            by_advisors.once,
        ]);
        let mut all = Attacks::new(by_soldiers) + by_elephants + by_advisors;
        self.cheap_attacks = all.once;
        all += Attacks::new(self.attacks);

        for square in self.all(Role::Horse) {
            let moves = geometry::horse(square, occupied);
            all += self.add(Attacker { role: Role::Horse, square, moves }, moves);
        }
        for square in self.all(Role::Cannon) {
            let [slides, attacks] = geometry::cannon(square, occupied);
            self.cannon_moves |= slides;
            let moves = (slides - occupied) | (attacks & occupied);
            all += self.add(Attacker { role: Role::Cannon, square, moves }, attacks);
        }
        for square in self.all(Role::Chariot) {
            let moves = geometry::chariot(square, occupied);
            all += self.add(Attacker { role: Role::Chariot, square, moves }, moves);
        }
        (self.attacks, self.double_attacks) = (all.once, all.twice);
    }

    #[inline(always)]
    fn add(&mut self, attacker: Attacker, attacks: Bitboard) -> Attacks<Xiangqi> {
        self.attackers.push(attacker);
        self.attacks_by_role[attacker.role.index()] |= attacks;
        Attacks::new(attacks)
    }

    #[inline(always)]
    pub(super) fn all(&self, role: Role) -> Bitboard {
        self.roles[role.index()]
    }

    #[inline(always)]
    pub(super) fn attacks_of(&self, role: Role) -> Bitboard {
        self.attacks_by_role[role.index()]
    }

    /// A soldier or guard, a horse, a cannon or a chariot; or else 4, for the general or none.
    #[inline(always)]
    pub(super) fn least_attacker(&self, square: Square<Xiangqi>) -> usize {
        let [_, _, _, by_horses, by_cannons, by_chariots, _] = self.attacks_by_role;
        first_with(&[self.cheap_attacks, by_horses, by_cannons, by_chariots], square)
    }

    /// The advisors and elephants.
    #[inline(always)]
    pub(super) fn guards(&self) -> Bitboard {
        self.all(Role::Advisor) | self.all(Role::Elephant)
    }

    /// The horses and cannons.
    #[inline(always)]
    pub(super) fn minors(&self) -> Bitboard {
        self.all(Role::Horse) | self.all(Role::Cannon)
    }

    /// The soldiers that have crossed the river.
    #[inline(always)]
    pub(super) fn crossed_soldiers(&self) -> Bitboard {
        self.all(Role::Soldier) & geometry::home(!self.color)
    }
}

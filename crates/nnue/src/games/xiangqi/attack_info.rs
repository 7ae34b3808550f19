//! One side's pieces, and the points that they attack.

use core_bitboard::xiangqi::{Role, geometry};
use core_bitboard::{Color, Role as _, Square, Xiangqi};

use super::Bitboard;
use crate::Placement;

pub(super) struct AttackInfo {
    pub(super) color: Color,
    pub(super) pieces: Bitboard,
    /// The horses, cannons and chariots.
    pub(super) majors: Bitboard,
    pub(super) roles: [Bitboard; 7],
    pub(super) general: Square<Xiangqi>,
    attackers: [Attacker; 6],
    attacker_count: usize,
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
            attackers: [Attacker { role: Role::Horse, square: general, moves: none }; _],
            attacker_count: 0,
            attacks: steps,
            double_attacks: none,
            cheap_attacks: none,
            cannon_moves: none,
            attacks_by_role: [none, none, none, none, none, none, steps],
        }
    }

    #[inline(always)]
    pub(super) fn add_attacks(&mut self, occupied: Bitboard) {
        self.add(Role::Soldier, geometry::soldier_attacks(self.color, self.all(Role::Soldier)));
        for square in self.all(Role::Elephant) {
            self.add(Role::Elephant, geometry::elephant(square, occupied));
        }
        for square in self.all(Role::Advisor) {
            self.add(Role::Advisor, geometry::advisor(square));
        }
        let [by_soldiers, by_elephants, by_advisors, ..] = self.attacks_by_role;
        self.cheap_attacks = by_soldiers | by_elephants | by_advisors;

        for square in self.all(Role::Horse) {
            let moves = geometry::horse(square, occupied);
            self.add_attacker(Attacker { role: Role::Horse, square, moves }, moves);
        }
        for square in self.all(Role::Cannon) {
            let [slides, attacks] = geometry::cannon(square, occupied);
            self.cannon_moves |= slides;
            let moves = (slides - occupied) | (attacks & occupied);
            self.add_attacker(Attacker { role: Role::Cannon, square, moves }, attacks);
        }
        for square in self.all(Role::Chariot) {
            let moves = geometry::chariot(square, occupied);
            self.add_attacker(Attacker { role: Role::Chariot, square, moves }, moves);
        }
    }

    #[inline(always)]
    fn add_attacker(&mut self, attacker: Attacker, attacks: Bitboard) {
        self.attackers[self.attacker_count] = attacker;
        self.attacker_count += 1;
        self.add(attacker.role, attacks);
    }

    #[inline(always)]
    fn add(&mut self, role: Role, attacks: Bitboard) {
        self.double_attacks |= self.attacks & attacks;
        self.attacks |= attacks;
        self.attacks_by_role[role.index()] |= attacks;
    }

    #[inline(always)]
    pub(super) fn attackers(&self) -> &[Attacker] {
        &self.attackers[..self.attacker_count]
    }

    #[inline(always)]
    pub(super) fn all(&self, role: Role) -> Bitboard {
        self.roles[role.index()]
    }

    #[inline(always)]
    pub(super) fn attacks_of(&self, role: Role) -> Bitboard {
        self.attacks_by_role[role.index()]
    }

    /// The soldiers that have crossed the river.
    #[inline(always)]
    pub(super) fn crossed_soldiers(&self) -> Bitboard {
        self.all(Role::Soldier) & geometry::home(!self.color)
    }
}

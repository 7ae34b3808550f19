//! One side's pieces, and the squares that they attack.

use arrayvec::ArrayVec;
use core_bitboard::chess::{Role, geometry};
use core_bitboard::cpu::Isa;
use core_bitboard::{Chess, Color, Role as _, Square};

use super::Bitboard;
use crate::patterns::first_with;

pub(super) const NON_PAWN_ROLES: [Role; 4] = [Role::Knight, Role::Bishop, Role::Rook, Role::Queen];

pub(super) struct AttackInfo {
    pub(super) pieces: Bitboard,
    roles: [Bitboard; 6],
    pub(super) king: Square<Chess>,
    /// Turns a square's index so that the side is at the bottom, with its king on the left.
    flip: usize,
    /// The squares in front of the pawns, and those behind them.
    pub(super) front_span: Bitboard,
    pub(super) rear_span: Bitboard,
    pub(super) attackers: ArrayVec<Attacker, 15>,
    pub(super) attacks: Bitboard,
    pub(super) double_attacks: Bitboard,
    attacks_by_role: [Bitboard; 6],
}

#[derive(Clone, Copy)]
pub(super) struct Attacker {
    pub(super) role: Role,
    pub(super) square: Square<Chess>,
    pub(super) attacks: Bitboard,
}

impl AttackInfo {
    /// The pieces' attacks are missing until [`AttackInfo::add_piece_attacks`].
    #[inline(always)]
    pub(super) fn new(color: Color, pieces: Bitboard, all: &[Bitboard; 8]) -> Self {
        let mut roles = [all[0], all[1], all[2], all[3], all[4], all[5]];
        for role in &mut roles {
            *role &= pieces;
        }
        let king = roles[Role::King.index()].first().expect("each side has a king");
        let pawns = roles[Role::Pawn.index()];
        let (by_pawns, by_king) = (geometry::pawn_attacks(color, pawns), geometry::king(king));
        let none = Bitboard::EMPTY;
        Self {
            pieces,
            roles,
            king,
            flip: color.pick(0, 56) | if king.file() >= 4 { 7 } else { 0 },
            front_span: geometry::ahead(color, pawns),
            rear_span: geometry::ahead(!color, pawns),
            attackers: ArrayVec::new(),
            attacks: by_pawns | by_king,
            double_attacks: by_pawns & by_king,
            attacks_by_role: [by_pawns, none, none, none, none, by_king],
        }
    }

    #[inline(always)]
    pub(super) fn add_piece_attacks(&mut self, isa: impl Isa, occupied: Bitboard) {
        for square in self.all(Role::Knight) {
            self.add(Role::Knight, square, geometry::knight(square));
        }
        for square in self.all(Role::Bishop) {
            self.add(Role::Bishop, square, geometry::bishop(isa, square, occupied));
        }
        for square in self.all(Role::Rook) {
            self.add(Role::Rook, square, geometry::rook(isa, square, occupied));
        }
        for square in self.all(Role::Queen) {
            let diagonals = geometry::bishop(isa, square, occupied);
            self.add(Role::Queen, square, diagonals | geometry::rook(isa, square, occupied));
        }
    }

    #[inline(always)]
    fn add(&mut self, role: Role, square: Square<Chess>, attacks: Bitboard) {
        self.attackers.push(Attacker { role, square, attacks });
        self.double_attacks |= self.attacks & attacks;
        self.attacks |= attacks;
        self.attacks_by_role[role.index()] |= attacks;
    }

    #[inline(always)]
    pub(super) fn all(&self, role: Role) -> Bitboard {
        self.roles[role.index()]
    }

    /// A square's rank from this side, and its file from the king's nearer edge.
    #[inline(always)]
    pub(super) fn locate(&self, square: Square<Chess>) -> [usize; 2] {
        let index = square.index() ^ self.flip;
        [index / 8, index % 8]
    }

    /// The squares of a file, counted as in [`AttackInfo::locate`].
    #[inline(always)]
    pub(super) fn file(&self, file: usize) -> Bitboard {
        geometry::file((file ^ self.flip) % 8)
    }

    #[inline(always)]
    pub(super) fn minors(&self) -> Bitboard {
        self.all(Role::Knight) | self.all(Role::Bishop)
    }

    #[inline(always)]
    pub(super) fn majors(&self) -> Bitboard {
        self.all(Role::Rook) | self.all(Role::Queen)
    }

    #[inline(always)]
    pub(super) fn attacks_of(&self, role: Role) -> Bitboard {
        self.attacks_by_role[role.index()]
    }

    /// For each of the [`NON_PAWN_ROLES`], where it has no safe move: a lesser piece could take it
    /// there, or any piece for nothing.
    #[inline(always)]
    pub(super) fn barred_by(&self, them: &Self) -> [Bitboard; 4] {
        let for_minor =
            self.pieces | them.attacks_of(Role::Pawn) | (them.attacks - self.double_attacks);
        let for_rook = for_minor | them.attacks_of(Role::Knight) | them.attacks_of(Role::Bishop);
        [for_minor, for_minor, for_rook, for_rook | them.attacks_of(Role::Rook)]
    }

    /// For each of the [`NON_PAWN_ROLES`], where it can go safely.
    #[inline(always)]
    pub(super) fn safe_moves(&self, them: &Self) -> [Bitboard; 4] {
        let mut moves = self.barred_by(them);
        for kind in 0..4 {
            moves[kind] = self.attacks_of(NON_PAWN_ROLES[kind]) - moves[kind];
        }
        moves
    }

    /// The files that have a pawn.
    #[inline(always)]
    pub(super) fn pawn_files(&self) -> Bitboard {
        self.all(Role::Pawn) | self.front_span | self.rear_span
    }

    /// The squares that a pawn attacks or stands beside.
    #[inline(always)]
    pub(super) fn pawn_support(&self) -> Bitboard {
        self.attacks_of(Role::Pawn) | geometry::beside(self.all(Role::Pawn))
    }

    /// The passed pawns. Of two on a file, only the first counts.
    #[inline(always)]
    pub(super) fn passers(&self, them: &Self) -> Bitboard {
        self.all(Role::Pawn) - them.front_span - geometry::beside(them.front_span) - self.rear_span
    }

    /// The pieces and pawns that nothing defends.
    #[inline(always)]
    pub(super) fn loose(&self) -> Bitboard {
        self.pieces - self.attacks - self.king.bit()
    }

    /// The index of the least role that attacks a square.
    #[inline(always)]
    pub(super) fn least_attacker(&self, square: Square<Chess>) -> usize {
        first_with(&self.attacks_by_role[..5], square)
    }
}

//! Why a move is illegal, in words that someone learning the rules can use.

use std::fmt;

use crate::cpu::Cpu;
use crate::{Bitboard, Coordinates, Move, Position, Role, Rules, Square, dispatch};

macro_rules! offences {
    ($($name:ident: $sentence:literal,)*) => {
        /// A way to break the rules. The later it is listed, the nearer the move came to being legal.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[non_exhaustive]
        pub enum Offence {
            $(#[doc = $sentence] $name,)*
        }

        impl Offence {
            /// Every offence.
            pub const ALL: &[Self] = &[$(Self::$name,)*];

            fn sentence(self) -> &'static str {
                match self {
                    $(Self::$name => $sentence,)*
                }
            }
        }
    };
}

offences! {
    NoPiece: "there is no piece on {square}",
    OpponentsPiece: "the {piece} on {square} belongs to the other side",
    WrongWay: "the {piece} does not move like that",
    Backwards: "the {piece} never moves backwards",
    SidewaysBeforeRiver: "the soldier may step sideways only beyond the river",
    LateDoubleStep: "the pawn may go two squares only from where it starts",
    OwnPiece: "a piece of the same side stands on {square}",
    Blocked: "the {piece} cannot jump over the piece on {square}",
    PawnBlocked: "the pawn is blocked on {square}, and captures only diagonally",
    NothingToCapture: "the pawn moves diagonally only to capture, and {square} is empty",
    LateEnPassant: "en passant is allowed only straight after the other pawn's double step",
    HorseLeg: "the horse's leg is blocked on {square}",
    ElephantEye: "the elephant's eye is blocked on {square}",
    ElephantRiver: "the elephant cannot cross the river",
    Palace: "the {piece} cannot leave the palace",
    NoScreen: "the cannon captures only by jumping over one piece",
    TwoScreens: "the cannon cannot jump over more than one piece",
    JumpWithoutCapture: "the cannon may jump over the piece on {square} only to capture",
    NoCastlingRight: "castling is allowed only if neither the king nor that rook has moved",
    CastlingBlocked: "the piece on {square} is in the way of castling",
    CastlingOutOfCheck: "the king cannot castle out of check",
    CastlingThroughCheck: "the king would castle through check on {square}",
    CastlingIntoCheck: "the king would castle into check on {square}",
    IntoCheck: "the {piece} would be in check from the {attacker} on {square}",
    StillInCheck: "that does not answer the check from the {attacker} on {square}",
    Pinned: "the {piece} is pinned by the {attacker} on {square}",
    Uncovers: "taking that pawn would open the king to the {attacker} on {square}",
    BecomesScreen: "the {piece} would become the screen for a check by the cannon on {square}",
    FacingGenerals: "the generals would face each other",
    NoPromotion: "only a pawn that reaches the last rank is promoted",
    PromotionNeeded: "the pawn must become a queen, rook, bishop or knight",
}

/// The rule that a move breaks. Its `Display` form says so in English.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Violation<G: Rules> {
    /// The kind of fault.
    pub offence: Offence,
    /// The piece that was to move, if there is one.
    pub piece: Option<G::Role>,
    /// The square that is to blame, such as that of a piece in the way.
    pub square: Square<G>,
    /// What stands on that square.
    pub attacker: Option<G::Role>,
}

/// An offence, and the square that is to blame for it.
pub(crate) type Breach<G> = (Offence, Square<G>);

impl<G: Rules> Violation<G> {
    pub(crate) fn new(position: &Position<G>, from: Square<G>, breach: Breach<G>) -> Self {
        let (offence, square) = breach;
        Self { offence, piece: position.role_at(from), square, attacker: position.role_at(square) }
    }

    pub(crate) fn sentence(&self, coordinates: Coordinates) -> String {
        let name = |role: Option<G::Role>| role.map_or("piece", Role::name);
        (self.offence.sentence())
            .replace("{piece}", name(self.piece))
            .replace("{attacker}", name(self.attacker))
            .replace("{square}", &self.square.name(coordinates.first_rank::<G>()))
    }
}

impl<G: Rules> fmt::Display for Violation<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.sentence(Coordinates::Standard))
    }
}

impl<G: Rules> Position<G> {
    /// The first rule that a move breaks, or `None` if it is legal.
    ///
    /// ```
    /// use core_bitboard::{Position, Square, Xiangqi};
    ///
    /// let [b0, d1] = [(1, 0), (3, 1)].map(|(file, rank)| Square::new(file, rank).unwrap());
    /// let violation = Position::<Xiangqi>::default().violation(b0, d1, None).unwrap();
    /// assert_eq!(violation.to_string(), "the horse's leg is blocked on c0");
    /// ```
    pub fn violation(
        &self,
        from: Square<G>,
        to: Square<G>,
        promotion: Option<G::Role>,
    ) -> Option<Violation<G>> {
        let breach = self.try_move(from, to, promotion).err()?;
        Some(Violation::new(self, from, breach))
    }

    fn try_move(
        &self,
        from: Square<G>,
        to: Square<G>,
        promotion: Option<G::Role>,
    ) -> Result<(), Breach<G>> {
        let piece = self.piece_at(from).ok_or((Offence::NoPiece, from))?;
        if piece.color != self.turn() {
            return Err((Offence::OpponentsPiece, from));
        }
        let mv = G::attempt(self, piece.role, from, to)?;
        if !self.is_legal(mv) {
            let lands_on_ours = self.board.ours.contains(to);
            return Err(if lands_on_ours {
                (Offence::OwnPiece, to)
            } else {
                self.danger(piece.role, mv)
            });
        }
        let is_meant = |other: &Move<G>| (other.from(), other.to()) == (mv.from(), mv.to());
        match self.legal_moves().into_iter().filter(is_meant).any(|mv| mv.promotion() == promotion)
        {
            true => Ok(()),
            false if mv.promotion().is_some() => Err((Offence::PromotionNeeded, to)),
            false => Err((Offence::NoPromotion, to)),
        }
    }

    /// What would happen to the king after a move that is otherwise in order.
    fn danger(&self, role: G::Role, mv: Move<G>) -> Breach<G> {
        let (us, after) = (self.turn(), self.board.played(role, mv));
        let checkers = |board, occupied: Bitboard<G>| {
            let king = after.king(us);
            dispatch!(Cpu::current(), isa => G::attackers(isa, board, king, !us, occupied))
        };
        let Some(attacker) = checkers(&after, after.occupied()).first() else {
            return (Offence::FacingGenerals, self.king(!us));
        };
        let offence = if role == G::Role::KING {
            Offence::IntoCheck
        } else if checkers(&self.board, self.occupied()).contains(attacker) {
            Offence::StillInCheck
        } else if checkers(&self.board, self.occupied() - mv.from().bit()).contains(attacker) {
            Offence::Pinned
        } else {
            G::EXPOSURE
        };
        (offence, attacker)
    }
}

/// Blames `offence` on the one of `obstacles` that is nearest to `from`, if there are any.
pub(crate) fn unless_blocked<G: Rules>(
    from: Square<G>,
    obstacles: Bitboard<G>,
    offence: Offence,
) -> Result<(), Breach<G>> {
    let nearest = obstacles.into_iter().min_by_key(|square| square.index().abs_diff(from.index()));
    nearest.map_or(Ok(()), |square| Err((offence, square)))
}

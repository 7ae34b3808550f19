//! Why a move is illegal, in the player's language.

use core_bitboard::{Color, Offence, Piece, Violation};

use crate::{Messages, Teachable};

impl Messages {
    /// The rule that `mover` would break.
    pub fn violation<G: Teachable>(&self, violation: Violation<G>, mover: Color) -> String {
        let owner = if violation.offence == Offence::OpponentsPiece { !mover } else { mover };
        let name = |role: Option<G::Role>, color| {
            role.map(|role| self.the_piece(Piece::<G> { color, role })).unwrap_or_default()
        };
        self.format(
            &format!("offence-{}", offence_id(violation.offence)),
            &[
                ("piece", &name(violation.piece, owner)),
                ("attacker", &name(violation.attacker, !mover)),
                ("square", &self.square(violation.square, mover)),
            ],
        )
    }
}

/// The name that messages and serialised events use.
pub(crate) fn offence_id(offence: Offence) -> &'static str {
    match offence {
        Offence::NoPiece => "no-piece",
        Offence::OpponentsPiece => "opponents-piece",
        Offence::WrongWay => "wrong-way",
        Offence::Backwards => "backwards",
        Offence::SidewaysBeforeRiver => "sideways-before-river",
        Offence::LateDoubleStep => "late-double-step",
        Offence::OwnPiece => "own-piece",
        Offence::Blocked => "blocked",
        Offence::PawnBlocked => "pawn-blocked",
        Offence::NothingToCapture => "nothing-to-capture",
        Offence::LateEnPassant => "late-en-passant",
        Offence::HorseLeg => "horse-leg",
        Offence::ElephantEye => "elephant-eye",
        Offence::ElephantRiver => "elephant-river",
        Offence::Palace => "palace",
        Offence::NoScreen => "no-screen",
        Offence::TwoScreens => "two-screens",
        Offence::JumpWithoutCapture => "jump-without-capture",
        Offence::NoCastlingRight => "no-castling-right",
        Offence::CastlingBlocked => "castling-blocked",
        Offence::CastlingOutOfCheck => "castling-out-of-check",
        Offence::CastlingThroughCheck => "castling-through-check",
        Offence::CastlingIntoCheck => "castling-into-check",
        Offence::IntoCheck => "into-check",
        Offence::StillInCheck => "still-in-check",
        Offence::Pinned => "pinned",
        Offence::Uncovers => "uncovers",
        Offence::BecomesScreen => "becomes-screen",
        Offence::FacingGenerals => "facing-generals",
        Offence::NoPromotion => "no-promotion",
        Offence::PromotionNeeded => "promotion-needed",
        _ => "unknown",
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Locale;

    #[test]
    fn every_offence_has_a_message_of_its_own() {
        for &offence in Offence::ALL {
            let entry = format!("\noffence-{} = ", offence_id(offence));
            assert_ne!(offence_id(offence), "unknown", "{offence:?}");
            assert!(Messages::source(Locale::English).contains(&entry), "{offence:?}");
        }
    }
}

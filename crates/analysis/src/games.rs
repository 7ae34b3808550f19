//! What differs between the games in telling their phases.

use core_bitboard::{Chess, Position, Xiangqi, chess, xiangqi};
use notation::Notated;
use serde::{Deserialize, Serialize};

/// The opening lasts up to this move, unless the endgame comes sooner.
const OPENING_MOVES: u32 = 12;

/// A game whose positions can be sorted into [`Phase`]s.
pub trait Phased: Notated {
    /// The pieces that are neither pawns nor confined to defence.
    const ATTACKERS: &'static [Self::Role];
    /// With no more attackers than this on the board, it is an endgame.
    const ENDGAME_ATTACKERS: usize;
}

impl Phased for Chess {
    const ATTACKERS: &'static [chess::Role] =
        &[chess::Role::Knight, chess::Role::Bishop, chess::Role::Rook, chess::Role::Queen];
    const ENDGAME_ATTACKERS: usize = 6;
}

impl Phased for Xiangqi {
    const ATTACKERS: &'static [xiangqi::Role] =
        &[xiangqi::Role::Horse, xiangqi::Role::Cannon, xiangqi::Role::Chariot];
    const ENDGAME_ATTACKERS: usize = 6;
}

/// A stage of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Phase {
    Opening,
    Middlegame,
    Endgame,
}

impl Phase {
    /// Every phase, in order.
    pub const ALL: [Self; 3] = [Self::Opening, Self::Middlegame, Self::Endgame];

    /// The phase of a position, by its material and its move number.
    pub fn of<G: Phased>(position: &Position<G>) -> Self {
        let attackers: usize = G::ATTACKERS.iter().map(|&role| position.all(role).len()).sum();
        match position.fullmove_number() {
            _ if attackers <= G::ENDGAME_ATTACKERS => Self::Endgame,
            ..=OPENING_MOVES => Self::Opening,
            _ => Self::Middlegame,
        }
    }

    /// The English name, in lower case.
    pub fn name(self) -> &'static str {
        ["opening", "middlegame", "endgame"][self as usize]
    }
}

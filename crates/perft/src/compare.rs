//! Follows a difference from another move generator's counts down to its cause.

use core_bitboard::{Coordinates, Game, Move, Rules};
use serde::Serialize;

use crate::plan::Plan;
use crate::{Countable, Perft, Progress, Shard};

/// What [`compare`] found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "Tagged")]
pub enum Comparison {
    /// The counts under all moves are equal.
    Agrees {
        /// Their sum.
        nodes: u128,
        /// The depth, in plies.
        depth: u32,
    },
    /// Some are not.
    Differs(Difference),
}

/// Where two generators part. If no move is missing or extra, the other one miscounts this position
/// only from above, which points to its making or unmaking of moves, or to its hash table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Difference {
    /// The position.
    pub fen: String,
    /// The moves that lead to it.
    pub moves: Vec<String>,
    /// The legal moves that the other generator lacks.
    pub missing: Vec<String>,
    /// The moves that only the other generator lists.
    pub extra: Vec<String>,
}

/// A [`Comparison`] as it is serialised. Serde's own tags cannot be booleans.
#[derive(Serialize)]
struct Tagged {
    agrees: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    nodes: Option<u128>,
    #[serde(skip_serializing_if = "Option::is_none")]
    depth: Option<u32>,
    #[serde(flatten)]
    difference: Option<Difference>,
}

impl From<Comparison> for Tagged {
    fn from(comparison: Comparison) -> Self {
        match comparison {
            Comparison::Agrees { nodes, depth } => {
                Self { agrees: true, nodes: Some(nodes), depth: Some(depth), difference: None }
            }
            Comparison::Differs(difference) => {
                Self { agrees: false, nodes: None, depth: None, difference: Some(difference) }
            }
        }
    }
}

/// Compares our counts after a game's moves with another generator's, and descends into the smallest
/// subtree on which they disagree.
///
/// `divide` is the other generator. It is given a game, a depth and our count, as a guide to how
/// long it may take. It returns each move, in `coordinates`, with the count under it.
///
/// # Panics
/// If `depth` is 0, or exceeds [`MAX_DEPTH`](crate::MAX_DEPTH).
pub fn compare<G: Countable, E>(
    perft: &Perft,
    mut game: Game<G>,
    depth: u32,
    coordinates: Coordinates,
    mut divide: impl FnMut(&Game<G>, u32, u128) -> Result<Vec<(String, u128)>, E>,
    on_progress: impl Fn(Progress) + Sync,
) -> Result<Comparison, E> {
    assert!((1..=crate::MAX_DEPTH).contains(&depth), "perft cannot be compared at depth {depth}");
    let mut disagreement = Disagreement::default();
    for depth_left in (1..=depth).rev() {
        let plan = Plan::new(game.position(), depth_left, Shard::WHOLE);
        let ours = plan.by_first_move(&plan.counts(perft, &on_progress));
        let nodes = ours.iter().map(|(_, count)| count).sum();
        disagreement = match_up(&ours, divide(&game, depth_left, nodes)?, coordinates);
        match disagreement.miscounted {
            _ if !(disagreement.missing.is_empty() && disagreement.extra.is_empty()) => break,
            Some(mv) => game.play(mv).expect("the plan lists legal moves"),
            None if depth_left == depth => return Ok(Comparison::Agrees { nodes, depth }),
            None => break,
        }
    }
    Ok(Comparison::Differs(Difference {
        fen: game.position().fen(),
        moves: game.moves().iter().map(|mv| mv.text(coordinates)).collect(),
        missing: disagreement.missing,
        extra: disagreement.extra,
    }))
}

#[derive(Default)]
struct Disagreement<G: Rules> {
    missing: Vec<String>,
    extra: Vec<String>,
    /// The move of the smallest subtree whose counts differ.
    miscounted: Option<Move<G>>,
}

fn match_up<G: Rules>(
    ours: &[(Move<G>, u128)],
    mut theirs: Vec<(String, u128)>,
    coordinates: Coordinates,
) -> Disagreement<G> {
    let (mut missing, mut miscounted) = (Vec::new(), Vec::new());
    for &(mv, count) in ours {
        let text = mv.text(coordinates);
        let listed = theirs.iter().position(|(listed, _)| *listed == text);
        match listed.map(|index| theirs.remove(index).1) {
            None => missing.push(text),
            Some(their_count) => miscounted.extend((their_count != count).then_some((mv, count))),
        }
    }
    Disagreement {
        missing,
        extra: theirs.into_iter().map(|(text, _)| text).collect(),
        miscounted: miscounted.into_iter().min_by_key(|&(_, count)| count).map(|(mv, _)| mv),
    }
}

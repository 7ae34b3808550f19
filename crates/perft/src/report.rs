//! The result of a count.

use std::collections::BTreeMap;

use core_bitboard::perft::Breakdown;
use serde::Serialize;

use crate::checkpoint::Figures;

/// A count, and how it was made.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// The number of move sequences.
    pub nodes: u128,
    /// Their length, in plies.
    pub depth: u32,
    /// The time taken.
    pub seconds: f64,
    /// Nodes a second, without those that a checkpoint already had.
    pub nps: u64,
    /// The number of threads.
    pub threads: usize,
    /// The name of the CPU tier.
    pub cpu: String,
    /// The name of the method.
    pub method: String,
    /// The size of the transposition table, in megabytes.
    pub hash: usize,
    /// The shard, as `I/N`.
    pub shard: String,
    /// The position.
    pub fen: String,
    /// The leaves by kind, if the job asked for them.
    #[serde(flatten)]
    pub stats: Option<Stats>,
    /// The count under each move, by its coordinates, if the job asked for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub divide: Option<BTreeMap<String, u128>>,
}

/// How many leaves were reached by each kind of move, as in a [`Breakdown`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub struct Stats {
    pub captures: u128,
    pub en_passant: u128,
    pub castles: u128,
    pub promotions: u128,
    pub checks: u128,
    pub mates: u128,
}

impl Stats {
    /// A subtree's figures, in the order in which a checkpoint stores them.
    pub(crate) fn figures(breakdown: Breakdown) -> Figures {
        let Breakdown { nodes, captures, en_passant, castles, promotions, checks, mates, .. } =
            breakdown;
        vec![nodes, captures, en_passant, castles, promotions, checks, mates]
    }

    pub(crate) fn total(subtrees: &[Figures]) -> Self {
        let sum = |column: usize| subtrees.iter().filter_map(|figures| figures.get(column)).sum();
        let [captures, en_passant, castles, promotions, checks, mates] =
            [1, 2, 3, 4, 5, 6].map(sum);
        Self { captures, en_passant, castles, promotions, checks, mates }
    }
}

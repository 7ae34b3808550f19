//! The accumulator stack: scores along a line of play, with lazy updates.
//!
//! An accumulator is the hidden layer before its activation, from one side's perspective.

use std::sync::Arc;

use core_bitboard::cpu::{Cpu, Isa};
use core_bitboard::{Changes, Color, Position, dispatch};

use crate::kernels::Block;
use crate::layers::Layers;
use crate::{Features, LANES, Network, Perspective, file};

/// Follows a search up and down its tree.
pub struct Evaluator<G: Features> {
    network: Arc<Network<G>>,
    /// The root, then one entry for each move made since.
    stack: Vec<StackEntry<G>>,
    /// For each entry, White's accumulator and then Black's.
    accumulators: Vec<Block>,
}

struct StackEntry<G: Features> {
    /// `None` at the root.
    changes: Option<Changes<G>>,
    /// The perspectives from which the two accumulators have been computed, if they have.
    computed: Option<[Perspective; 2]>,
}

impl<G: Features> Evaluator<G> {
    /// An evaluator at the root of a line.
    pub fn new(network: Arc<Network<G>>) -> Self {
        let stack = vec![StackEntry { changes: None, computed: None }];
        Self { network, stack, accumulators: Vec::new() }
    }

    /// Starts a new line, from any position.
    pub fn reset(&mut self) {
        self.stack.truncate(1);
        self.stack[0].computed = None;
    }

    /// Notes a move. A pass needs no note.
    #[inline]
    pub fn push(&mut self, changes: Changes<G>) {
        self.stack.push(StackEntry { changes: Some(changes), computed: None });
    }

    /// Takes back the last move that was noted.
    #[inline]
    pub fn pop(&mut self) {
        debug_assert!(self.stack.len() > 1, "there is no move to take back");
        self.stack.pop();
    }

    /// The score for the side to move, in centipawns. `position` must be where the line has led.
    pub fn evaluate(&mut self, position: &Position<G>) -> i32 {
        dispatch!(Cpu::current(), isa => self.evaluate_on(isa, position))
    }

    /// [`Evaluator::evaluate`], inside `dispatch!`.
    #[inline(always)]
    pub fn evaluate_on(&mut self, isa: impl Isa, position: &Position<G>) -> i32 {
        // The code is compiled apart for the embedded network's width.
        let usual = const { file::stated_width(G::EMBEDDED) / LANES };
        match self.network.architecture.accumulator_blocks() {
            blocks if blocks == usual => self.evaluate_with(isa, position, usual),
            blocks => self.evaluate_with(isa, position, blocks),
        }
    }

    #[inline(always)]
    fn evaluate_with(&mut self, isa: impl Isa, position: &Position<G>, blocks: usize) -> i32 {
        let (layers, last) = (Layers::new(&self.network, blocks), self.stack.len() - 1);
        if self.accumulators.len() < (last + 1) * 2 * blocks {
            self.accumulators.resize((last + 1) * 2 * blocks, Block::default());
        }
        let computed = catch_up(isa, layers, &mut self.stack, &mut self.accumulators);

        let wanted =
            [Perspective::of(position, Color::White), Perspective::of(position, Color::Black)];
        let (white, black) =
            self.accumulators[last * 2 * blocks..][..2 * blocks].split_at_mut(blocks);
        for (side, accumulator) in [(0, &mut *white), (1, &mut *black)] {
            if computed.is_none_or(|computed| computed[side] != wanted[side]) {
                layers.refresh(isa, accumulator, position, wanted[side]);
            }
        }
        self.stack[last].computed = Some(wanted);
        layers.score(isa, position, position.turn().pick([white, black], [black, white]))
    }
}

/// Carries the nearest accumulators that are computed to the end of the line, and returns their
/// perspectives, which a king's move may have outdated.
#[inline(always)]
fn catch_up<G: Features>(
    isa: impl Isa,
    layers: Layers<G>,
    stack: &mut [StackEntry<G>],
    accumulators: &mut [Block],
) -> Option<[Perspective; 2]> {
    let nearest = stack.iter().rposition(|entry| entry.computed.is_some())?;
    let (perspectives, blocks) = (stack[nearest].computed?, layers.blocks);
    for ply in nearest + 1..stack.len() {
        let changes = stack[ply].changes.as_ref().expect("only the root has no move");
        let (sources, targets) =
            accumulators[(ply - 1) * 2 * blocks..][..4 * blocks].split_at_mut(2 * blocks);
        for color in Color::ALL {
            let side = color.index() * blocks..(color.index() + 1) * blocks;
            // Spelt out, so that most of it is a constant.
            let mirrored = G::MIRRORS_BY_KING && perspectives[color.index()].mirrored;
            let (target, source) = (&mut targets[side.clone()], &sources[side]);
            layers.advance(isa, target, source, changes, Perspective { color, mirrored });
        }
        stack[ply].computed = Some(perspectives);
    }
    Some(perspectives)
}

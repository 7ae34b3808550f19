//! The accumulator stack: scores along a line of play, with lazy updates.
//!
//! An accumulator is the hidden layer before its activation, from one side's perspective.

use std::sync::Arc;

use core_bitboard::cpu::{Cpu, Isa};
use core_bitboard::{Changes, Color, Position, dispatch};

use crate::kernels::{self, Block};
use crate::{Features, Network, Perspective};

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
    /// By colour, the perspective from which the accumulator has been computed, if it has.
    computed: [Option<Perspective>; 2],
}

impl<G: Features> Evaluator<G> {
    /// An evaluator at the root of a line.
    pub fn new(network: Arc<Network<G>>) -> Self {
        let accumulators = vec![Block::default(); 2 * network.architecture.accumulator_blocks()];
        Self {
            network,
            stack: vec![StackEntry { changes: None, computed: [None; 2] }],
            accumulators,
        }
    }

    /// Starts a new line, from any position.
    pub fn reset(&mut self) {
        self.stack.truncate(1);
        self.stack[0].computed = [None; 2];
    }

    /// Notes a move. A pass needs no note.
    #[inline]
    pub fn push(&mut self, changes: Changes<G>) {
        self.stack.push(StackEntry { changes: Some(changes), computed: [None; 2] });
        let needed = self.stack.len() * 2 * self.network.architecture.accumulator_blocks();
        if self.accumulators.len() < needed {
            self.accumulators.resize(needed, Block::default());
        }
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
        self.update(isa, position, Color::White);
        self.update(isa, position, Color::Black);
        let (last, blocks) = (self.stack.len() - 1, self.network.architecture.accumulator_blocks());
        let mover = &self.accumulators[self.start(last, position.turn())..][..blocks];
        let other = &self.accumulators[self.start(last, !position.turn())..][..blocks];
        self.network.score(isa, position, [mover, other])
    }

    #[inline(always)]
    fn start(&self, ply: usize, color: Color) -> usize {
        (2 * ply + color.index()) * self.network.architecture.accumulator_blocks()
    }

    /// Brings one side's accumulator to the end of the line: from the nearest ply that has it from
    /// the same perspective, or else by a refresh.
    #[inline(always)]
    fn update(&mut self, isa: impl Isa, position: &Position<G>, color: Color) {
        let (perspective, last) = (Perspective::of(position, color), self.stack.len() - 1);
        let nearest = self.stack.iter().rposition(|ply| ply.computed[color.index()].is_some());
        match nearest.filter(|&ply| self.stack[ply].computed[color.index()] == Some(perspective)) {
            Some(known) => {
                for ply in known + 1..last + 1 {
                    self.advance(isa, ply, perspective);
                }
            }
            None => {
                let start = self.start(last, color);
                let accumulator = &mut self.accumulators[start..]
                    [..self.network.architecture.accumulator_blocks()];
                self.network.refresh(isa, accumulator, position, perspective);
                self.stack[last].computed[color.index()] = Some(perspective);
            }
        }
    }

    #[inline(always)]
    fn advance(&mut self, isa: impl Isa, ply: usize, perspective: Perspective) {
        let (source, target) =
            (self.start(ply - 1, perspective.color), self.start(ply, perspective.color));
        let network = &*self.network;
        let (earlier, later) = self.accumulators.split_at_mut(target);
        let blocks = network.architecture.accumulator_blocks();
        let (source, target) = (&earlier[source..][..blocks], &mut later[..blocks]);

        let ply = &mut self.stack[ply];
        ply.computed[perspective.color.index()] = Some(perspective);
        let changes = ply.changes.as_ref().expect("only the root has no move");
        let placed = network.piece_row(perspective, changes.placed);
        let lifted = network.piece_row(perspective, changes.lifted);
        let Some(also_lifted) = changes.also_lifted else {
            return kernels::update(isa, target, source, [placed], [lifted]);
        };
        kernels::update(
            isa,
            target,
            source,
            [placed],
            [lifted, network.piece_row(perspective, also_lifted)],
        );
        if let Some(also_placed) = changes.also_placed {
            kernels::add(isa, target, network.piece_row(perspective, also_placed));
        }
    }
}

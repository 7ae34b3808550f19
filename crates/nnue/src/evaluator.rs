//! Scores along a line of play, updating the hidden layer only when a score is asked for.

use std::sync::Arc;

use core_bitboard::cpu::{Cpu, Isa};
use core_bitboard::{Changes, Color, Position, dispatch};

use crate::kernels::{self, Block};
use crate::{Features, Network, View};

/// Follows a search up and down its tree.
pub struct Evaluator<G: Features> {
    network: Arc<Network<G>>,
    /// The root, then one step for each move made since.
    line: Vec<Step<G>>,
    /// For each step, White's hidden layer and then Black's.
    hidden: Vec<Block>,
}

struct Step<G: Features> {
    /// `None` at the root.
    changes: Option<Changes<G>>,
    /// By colour, the view in which the hidden layer has been computed, if it has.
    computed: [Option<View>; 2],
}

impl<G: Features> Evaluator<G> {
    /// An evaluator at the root of a line.
    pub fn new(network: Arc<Network<G>>) -> Self {
        let hidden = vec![Block::default(); 2 * network.shape.blocks()];
        Self { network, line: vec![Step { changes: None, computed: [None; 2] }], hidden }
    }

    /// Starts a new line, from any position.
    pub fn reset(&mut self) {
        self.line.truncate(1);
        self.line[0].computed = [None; 2];
    }

    /// Notes a move. A pass needs no note.
    #[inline]
    pub fn push(&mut self, changes: Changes<G>) {
        self.line.push(Step { changes: Some(changes), computed: [None; 2] });
        let needed = self.line.len() * 2 * self.network.shape.blocks();
        if self.hidden.len() < needed {
            self.hidden.resize(needed, Block::default());
        }
    }

    /// Takes back the last move that was noted.
    #[inline]
    pub fn pop(&mut self) {
        debug_assert!(self.line.len() > 1, "there is no move to take back");
        self.line.pop();
    }

    /// The score for the side to move, in centipawns. `position` must be where the line has led.
    pub fn evaluate(&mut self, position: &Position<G>) -> i32 {
        dispatch!(Cpu::current(), isa => {
            self.catch_up(isa, position, Color::White);
            self.catch_up(isa, position, Color::Black);
            let (last, blocks) = (self.line.len() - 1, self.network.shape.blocks());
            let mover = &self.hidden[self.start(last, position.turn())..][..blocks];
            let other = &self.hidden[self.start(last, !position.turn())..][..blocks];
            self.network.score(isa, position, [mover, other])
        })
    }

    #[inline(always)]
    fn start(&self, step: usize, color: Color) -> usize {
        (2 * step + color.index()) * self.network.shape.blocks()
    }

    /// Brings one side's hidden layer to the end of the line: from the nearest step that has it in
    /// the same view, or else from scratch.
    #[inline(always)]
    fn catch_up(&mut self, isa: impl Isa, position: &Position<G>, color: Color) {
        let (view, last) = (View::of(position, color), self.line.len() - 1);
        let nearest = self.line.iter().rposition(|step| step.computed[color.index()].is_some());
        match nearest.filter(|&step| self.line[step].computed[color.index()] == Some(view)) {
            Some(known) => {
                for step in known + 1..last + 1 {
                    self.advance(isa, step, view);
                }
            }
            None => {
                let start = self.start(last, color);
                let hidden = &mut self.hidden[start..][..self.network.shape.blocks()];
                self.network.refresh(isa, hidden, position, view);
                self.line[last].computed[color.index()] = Some(view);
            }
        }
    }

    #[inline(always)]
    fn advance(&mut self, isa: impl Isa, step: usize, view: View) {
        let (source, target) = (self.start(step - 1, view.color), self.start(step, view.color));
        let network = &*self.network;
        let (earlier, later) = self.hidden.split_at_mut(target);
        let blocks = network.shape.blocks();
        let (source, target) = (&earlier[source..][..blocks], &mut later[..blocks]);

        let step = &mut self.line[step];
        step.computed[view.color.index()] = Some(view);
        let changes = step.changes.as_ref().expect("only the root has no move");
        let placed = network.piece_row(view, changes.placed);
        let lifted = network.piece_row(view, changes.lifted);
        let Some(also_lifted) = changes.also_lifted else {
            return kernels::update(isa, target, source, [placed], [lifted]);
        };
        kernels::update(
            isa,
            target,
            source,
            [placed],
            [lifted, network.piece_row(view, also_lifted)],
        );
        if let Some(also_placed) = changes.also_placed {
            kernels::add(isa, target, network.piece_row(view, also_placed));
        }
    }
}

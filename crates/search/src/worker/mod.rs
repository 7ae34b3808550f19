//! One thread's search: `deepen` calls `aspirate`, which calls `node`, which ends in `quiesce`.

mod appraise;
mod deepen;
mod extend;
mod learn;
mod moves;
mod node;
mod prune;
mod quiesce;
mod reduce;
mod root;

use std::sync::Arc;

use arrayvec::ArrayVec;
use core_bitboard::{Bitboard, Move, Position};
use nnue::{Evaluator, Network};

pub(crate) use appraise::within_eval_range;
use root::Root;

use crate::correction::Corrections;
use crate::history::{Arrival, Context, History};
use crate::job::{Job, Probing};
use crate::params::Params;
use crate::picker::Picker;
use crate::score::{MAX_PLY, Value};
use crate::table::{self, Table};
use crate::time::Budget;
use crate::{Control, Searchable};

/// Empty frames, which let every node look this far up.
const FRAMES_BEFORE_ROOT: usize = 5;
/// The nodes between two looks at the clock and the stop signal.
const NODES_PER_CHECK: u64 = 512;
/// The first iteration gets this many nodes whatever the limits, so that there is a sensible move.
const NODES_OF_GRACE: u64 = 2000;

/// The search was told to stop, or ran out of time or nodes. `?` unwinds it.
struct Stopped;

/// What a node leaves for the nodes above and below it.
#[derive(Clone, Copy)]
struct Frame<G: Searchable> {
    /// The corrected evaluation. `None` in check.
    eval: Option<Value>,
    threatened: Bitboard<G>,
    /// The move being searched. `None` for a pass.
    played: Option<Played<G>>,
    /// How many plies that move was reduced by.
    reduction: i32,
    /// The last quiet move that cut off at this ply.
    killer: Option<Move<G>>,
    /// How many nodes at this ply have cut off, under the present grandparent.
    cutoffs: u32,
}

#[derive(Clone, Copy)]
struct Played<G: Searchable> {
    mv: Move<G>,
    arrival: Arrival,
    is_noisy: bool,
}

impl<G: Searchable> Frame<G> {
    const EMPTY: Self = Self {
        eval: None,
        threatened: Bitboard::EMPTY,
        played: None,
        reduction: 0,
        killer: None,
        cutoffs: 0,
    };
}

pub(crate) struct Worker<G: Searchable> {
    // Kept from search to search.
    table: Arc<Table>,
    evaluator: Evaluator<G>,
    history: History<G>,
    corrections: Corrections,

    // Set for each search.
    control: Control,
    tuned: Params,
    budget: Budget,
    node_limit: u64,
    probing: Option<Probing<G>>,
    root: Root<G>,

    // The line being searched.
    /// The game, and then the line, ending in the current position.
    positions: Vec<Position<G>>,
    ply: usize,
    frames: Box<[Frame<G>; FRAMES_BEFORE_ROOT + MAX_PLY + 3]>,
    /// For each ply, the best line found from it.
    variations: Vec<ArrayVec<Move<G>, MAX_PLY>>,
    /// No pass is tried before this ply, while a null move cutoff is being verified.
    first_ply_for_pass: usize,

    nodes: u64,
    /// How many of `nodes` the shared count includes.
    nodes_shared: u64,
    next_check: u64,
}

impl<G: Searchable> Worker<G> {
    pub(crate) fn new(table: Arc<Table>, network: Arc<Network<G>>) -> Self {
        Self {
            table,
            evaluator: Evaluator::new(network),
            history: History::new(),
            corrections: Corrections::new(),
            control: Control::new(false),
            tuned: G::PARAMS,
            budget: Budget::default(),
            node_limit: u64::MAX,
            probing: None,
            root: Root::default(),
            positions: Vec::new(),
            ply: 0,
            frames: Box::new([Frame::EMPTY; _]),
            variations: vec![ArrayVec::new(); MAX_PLY + 2],
            first_ply_for_pass: 0,
            nodes: 0,
            nodes_shared: 0,
            next_check: 0,
        }
    }

    pub(crate) fn use_table(&mut self, table: Arc<Table>) {
        self.table = table;
    }

    pub(crate) fn use_network(&mut self, network: Arc<Network<G>>) {
        self.evaluator = Evaluator::new(network);
    }

    pub(crate) fn forget(&mut self) {
        self.history.clear();
        self.corrections.clear();
    }

    fn begin(&mut self, job: &Job<G>, budget: Budget) {
        (self.control, self.tuned, self.budget) = (job.control.clone(), job.params, budget);
        self.node_limit = job.limits.nodes.unwrap_or(u64::MAX);
        self.probing.clone_from(&job.probing);
        self.positions.clone_from(&job.positions);
        self.evaluator.reset();
        self.frames.fill(Frame::EMPTY);
        (self.ply, self.first_ply_for_pass) = (0, 0);
        (self.nodes, self.nodes_shared, self.next_check) = (0, 0, 0);
        let eval = self.evaluate();
        self.root = Root::new(job, eval);
    }

    /// Constants, unless this is a build for tuning.
    #[inline(always)]
    fn params(&self) -> &Params {
        if cfg!(feature = "tune") { &self.tuned } else { const { &G::PARAMS } }
    }

    #[inline(always)]
    fn position(&self) -> &Position<G> {
        &self.positions[self.positions.len() - 1]
    }

    #[inline(always)]
    fn frame(&mut self) -> &mut Frame<G> {
        self.frame_at(0)
    }

    /// The frame this many plies below the current node, or above it if negative.
    #[inline(always)]
    fn frame_at(&mut self, plies: isize) -> &mut Frame<G> {
        &mut self.frames[(FRAMES_BEFORE_ROOT + self.ply).wrapping_add_signed(plies)]
    }

    /// The frame of the node this many plies above the current one.
    #[inline(always)]
    fn ancestor(&self, plies: usize) -> &Frame<G> {
        &self.frames[FRAMES_BEFORE_ROOT + self.ply - plies]
    }

    /// The context of the quiet moves of the node this many plies above the current one.
    #[inline(always)]
    fn context(&self, above: usize) -> Context<G> {
        let earlier =
            [1, 2, 4].map(|plies| self.ancestor(above + plies).played.map(|played| played.arrival));
        Context { threatened: self.ancestor(above).threatened, earlier }
    }

    #[inline(always)]
    fn pick(&self, picker: &mut Picker<G>, context: &Context<G>) -> Option<Move<G>> {
        picker.next(self.position(), &self.history, context, self.params())
    }

    /// Starts loading the table's entry while the move is still being judged and made.
    #[inline(always)]
    fn prefetch_child(&self, mv: Move<G>) {
        let position = self.position();
        self.table.prefetch(position.likely_key_after(&position.changes(mv)));
    }

    #[inline]
    fn make(&mut self, mv: Move<G>) -> Result<(), Stopped> {
        self.count_node()?;
        let position = self.position();
        let (next, changes) = (position.after(mv), position.changes(mv));
        self.table.prefetch(table::key(&next));
        let is_noisy = changes.captured().is_some() || mv.promotion().is_some();
        let played = Played { mv, arrival: Arrival::of(position, mv), is_noisy };
        self.evaluator.push(changes);
        self.descend(next, Some(played));
        Ok(())
    }

    #[inline]
    fn unmake(&mut self) {
        self.evaluator.pop();
        self.ascend();
    }

    #[inline(always)]
    fn descend(&mut self, next: Position<G>, played: Option<Played<G>>) {
        self.frame().played = played;
        self.frame().reduction = 0;
        self.positions.push(next);
        self.ply += 1;
    }

    #[inline(always)]
    fn ascend(&mut self) {
        self.positions.pop();
        self.ply -= 1;
    }

    /// Makes `mv` and the best line after it the best line from the current node.
    fn extend_variation(&mut self, mv: Move<G>) {
        if let [line, continuation, ..] = &mut self.variations[self.ply..] {
            line.clear();
            line.push(mv);
            line.extend(continuation.iter().copied());
        }
    }

    #[inline(always)]
    fn count_node(&mut self) -> Result<(), Stopped> {
        if self.nodes >= self.next_check {
            self.check_limits()?;
        }
        self.nodes += 1;
        Ok(())
    }

    #[cold]
    fn check_limits(&mut self) -> Result<(), Stopped> {
        let nodes_left = self.node_limit.saturating_sub(self.share_nodes());
        self.next_check = self.nodes + nodes_left.min(NODES_PER_CHECK);
        if self.root.depth == 1 && self.nodes < NODES_OF_GRACE {
            return Ok(());
        }
        let late = self.budget.hard.is_some_and(|hard| self.control.time_on_clock() >= Some(hard));
        if late || nodes_left == 0 || self.control.is_stopped() { Err(Stopped) } else { Ok(()) }
    }

    /// Brings the count of all threads' nodes up to date, and returns it.
    fn share_nodes(&mut self) -> u64 {
        let unshared = self.nodes - std::mem::replace(&mut self.nodes_shared, self.nodes);
        self.control.add_nodes(unshared)
    }
}

//! One thread's search: `deepen` calls `aspirate`, which calls `node`, which ends in `quiesce`.

mod deepen;
mod extend;
mod learn;
mod lmr;
mod moves;
mod node;
mod prune;
mod quiesce;
mod root;
mod static_eval;

use std::sync::Arc;

use arrayvec::ArrayVec;
use core_bitboard::{Bitboard, Move, Position};
use nnue::{Evaluator, Network};

use root::Root;
pub(crate) use static_eval::within_eval_range;

use crate::correction::Corrections;
use crate::history::{Context, History, PieceTo};
use crate::job::Job;
use crate::move_picker::MovePicker;
use crate::params::Params;
use crate::score::{MAX_PLY, Value};
use crate::time::Budget;
use crate::transposition::{self, TranspositionTable};
use crate::{Control, Probing, Report, Searchable, ranking};

/// Empty stack entries, which let every node look this far up.
const ENTRIES_BEFORE_ROOT: usize = 5;
/// The nodes between two looks at the clock and the stop signal.
const NODES_PER_CHECK: u64 = 512;
/// The first iteration gets this many nodes whatever the limits, so that there is a sensible move.
const NODES_OF_GRACE: u64 = 2000;

/// The search was told to stop, or ran out of time or nodes. `?` unwinds it.
struct Stopped;

/// What a node leaves for the nodes above and below it.
#[derive(Clone, Copy)]
struct StackEntry<G: Searchable> {
    /// The corrected evaluation. `None` in check.
    eval: Option<Value>,
    threatened: Bitboard<G>,
    /// The move being searched. `None` for a null move.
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
    piece_to: PieceTo,
    is_noisy: bool,
}

impl<G: Searchable> StackEntry<G> {
    const EMPTY: Self = Self {
        eval: None,
        threatened: Bitboard::EMPTY,
        played: None,
        reduction: 0,
        killer: None,
        cutoffs: 0,
    };
}

/// Who is told how the search goes.
pub(crate) type Listener<'a, G> = Option<&'a mut (dyn FnMut(Report<G>) + 'a)>;

/// A thread's part in a search.
pub enum Duty<'a, G: Searchable> {
    /// It keeps the time, and gives the answer.
    Main(Listener<'a, G>),
    /// It fills the shared table until told to stop.
    Helper,
}

/// What a thread keeps from search to search.
pub struct ThreadData<G: Searchable> {
    tt: Arc<TranspositionTable>,
    evaluator: Evaluator<G>,
    history: History<G>,
    corrections: Corrections,
}

impl<G: Searchable> ThreadData<G> {
    pub(crate) fn new(tt: Arc<TranspositionTable>, network: Arc<Network<G>>) -> Self {
        let evaluator = Evaluator::new(network);
        Self { tt, evaluator, history: History::new(), corrections: Corrections::new() }
    }

    pub(crate) fn use_tt(&mut self, tt: Arc<TranspositionTable>) {
        self.tt = tt;
    }

    pub(crate) fn use_network(&mut self, network: Arc<Network<G>>) {
        self.evaluator = Evaluator::new(network);
    }

    pub(crate) fn forget(&mut self) {
        self.history.clear();
        self.corrections.clear();
    }
}

/// One thread's part in one search.
pub(crate) struct Worker<'a, G: Searchable> {
    tt: &'a TranspositionTable,
    evaluator: &'a mut Evaluator<G>,
    history: &'a mut History<G>,
    corrections: &'a mut Corrections,

    job: &'a Job<G>,
    control: &'a Control,
    listener: Listener<'a, G>,
    budget: Budget,
    probing: Option<&'a Probing<G>>,
    root: Root<G>,

    // The line being searched.
    /// The game, and then the line, ending in the current position.
    positions: Vec<Position<G>>,
    ply: usize,
    stack: Box<[StackEntry<G>; ENTRIES_BEFORE_ROOT + MAX_PLY + 3]>,
    /// For each ply, the best line found from it.
    pv: Vec<ArrayVec<Move<G>, MAX_PLY>>,
    /// No null move is tried before this ply, while a null move cutoff is being verified.
    null_move_min_ply: usize,

    nodes: u64,
    /// How many of `nodes` the shared count includes.
    nodes_shared: u64,
    next_check: u64,
}

impl<'a, G: Searchable> Worker<'a, G> {
    fn new(data: &'a mut ThreadData<G>, job: &'a Job<G>, budget: Budget) -> Self {
        let ThreadData { tt, evaluator, history, corrections } = data;
        evaluator.reset();
        let mut worker = Self {
            tt,
            evaluator,
            history,
            corrections,
            job,
            control: &job.control,
            listener: None,
            budget,
            probing: job.probing.as_ref().filter(|_| job.ranking().wants_probes),
            root: Root::default(),
            positions: ranking::since_capture(&job.game).to_vec(),
            ply: 0,
            stack: Box::new([StackEntry::EMPTY; _]),
            pv: std::iter::repeat_with(ArrayVec::new).take(MAX_PLY + 2).collect(),
            null_move_min_ply: 0,
            nodes: 0,
            nodes_shared: 0,
            next_check: 0,
        };
        worker.root = Root::new(job, worker.evaluate());
        worker
    }

    /// Constants, unless this is a build for tuning.
    #[inline(always)]
    fn params(&self) -> &Params {
        if cfg!(feature = "tune") { &self.job.params } else { const { &G::PARAMS } }
    }

    #[inline(always)]
    fn position(&self) -> &Position<G> {
        &self.positions[self.positions.len() - 1]
    }

    #[inline(always)]
    fn current(&mut self) -> &mut StackEntry<G> {
        self.stack_at(0)
    }

    /// The stack entry this many plies below the current node, or above it if negative.
    #[inline(always)]
    fn stack_at(&mut self, plies: isize) -> &mut StackEntry<G> {
        &mut self.stack[(ENTRIES_BEFORE_ROOT + self.ply).wrapping_add_signed(plies)]
    }

    /// The stack entry of the node this many plies above the current one.
    #[inline(always)]
    fn ancestor(&self, plies: usize) -> &StackEntry<G> {
        &self.stack[ENTRIES_BEFORE_ROOT + self.ply - plies]
    }

    /// The context of the quiet moves of the node this many plies above the current one.
    #[inline(always)]
    fn context(&self, above: usize) -> Context<G> {
        let earlier = [1, 2, 4]
            .map(|plies| self.ancestor(above + plies).played.map(|played| played.piece_to));
        Context { threatened: self.ancestor(above).threatened, earlier }
    }

    #[inline(always)]
    fn pick(&self, picker: &mut MovePicker<G>, context: &Context<G>) -> Option<Move<G>> {
        picker.next(self.position(), self.history, context, self.params())
    }

    /// Starts loading the TT entry while the move is still being judged and made.
    #[inline(always)]
    fn prefetch_child(&self, mv: Move<G>) {
        let position = self.position();
        self.tt.prefetch(position.likely_key_after(&position.changes(mv)));
    }

    #[inline]
    fn make(&mut self, mv: Move<G>) -> Result<(), Stopped> {
        self.count_node()?;
        let position = self.position();
        let (next, changes) = (position.after(mv), position.changes(mv));
        self.tt.prefetch(transposition::key(&next));
        let is_noisy = changes.captured().is_some() || mv.promotion().is_some();
        let played = Played { mv, piece_to: PieceTo::of(position, mv), is_noisy };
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
        self.current().played = played;
        self.current().reduction = 0;
        self.positions.push(next);
        self.ply += 1;
    }

    #[inline(always)]
    fn ascend(&mut self) {
        self.positions.pop();
        self.ply -= 1;
    }

    /// Makes `mv` and the best line after it the best line from the current node.
    fn update_pv(&mut self, mv: Move<G>) {
        if let [line, continuation, ..] = &mut self.pv[self.ply..] {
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
        let nodes_left =
            self.job.limits.nodes.unwrap_or(u64::MAX).saturating_sub(self.share_nodes());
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

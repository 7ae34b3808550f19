//! One thread's search: `deepen` calls `aspirate`, which calls `node`, which ends in `quiesce`.

/// Compiles an expression into a function of its own, for the CPU tier of `$isa`. What it calls is
/// compiled for that tier too if it is inlined.
macro_rules! on_tier {
    ($isa:expr, $work:expr) => {
        $isa.enter(
            #[inline(always)]
            || $work,
        )
    };
}

mod deepen;
mod extend;
mod learn;
mod lmr;
mod move_picker;
mod moves;
mod node;
mod ordering;
mod prune;
mod prune_moves;
mod quiesce;
mod root;
mod settle;
mod stack;
mod static_eval;
#[cfg(test)]
mod testing;

use std::sync::Arc;

use arrayvec::ArrayVec;
use core_bitboard::cpu::{Cpu, Isa};
use core_bitboard::{Move, dispatch};
use nnue::{Evaluator, Network};

use root::Root;
use stack::Stack;
pub(crate) use static_eval::within_eval_range;

use crate::correction::Corrections;
use crate::gains::Gains;
use crate::history::History;
use crate::job::Job;
use crate::params::Params;
use crate::policy::SumCache;
use crate::score::MAX_PLY;
use crate::transposition::TranspositionTable;
use crate::{Analysis, Probing, Report, Searchable, ranking};

/// The nodes between two looks at the clock and the stop signal.
const NODES_PER_CHECK: u64 = 512;
/// The first iteration gets this many nodes whatever the limits, so that there is a sensible move.
const NODES_OF_GRACE: u64 = 2000;

/// The search was told to stop, or ran out of time or nodes. `?` unwinds it.
struct Stopped;

/// A term of a sum that counts only under a condition.
#[inline(always)]
fn when(condition: bool, amount: i32) -> i32 {
    std::hint::select_unpredictable(condition, amount, 0)
}

/// Who is told how the search goes.
pub(crate) type Listener<'a, G> = Option<&'a mut (dyn FnMut(Report<G>) + 'a)>;

/// A thread's part in a search.
pub enum Duty<'a, G: Searchable> {
    /// It keeps the time, and gives the answer.
    Main(Listener<'a, G>),
    /// It fills the shared table until told to stop, and votes. Helpers are numbered from 1.
    Helper(usize),
}

/// What a thread keeps from search to search.
pub struct ThreadData<G: Searchable> {
    pub(crate) tt: Arc<TranspositionTable>,
    evaluator: Evaluator<G>,
    policy_sums: SumCache<G>,
    history: History,
    gains: Gains,
    corrections: Corrections,
    /// The score of its last search.
    last_score: Option<i32>,
}

impl<G: Searchable> ThreadData<G> {
    pub(crate) fn new(tt: Arc<TranspositionTable>, network: Arc<Network<G>>) -> Self {
        let (history, gains, corrections) = (History::new(), Gains::new(), Corrections::new());
        Self {
            tt,
            evaluator: Evaluator::new(network),
            policy_sums: SumCache::new(G::policy()),
            history,
            gains,
            corrections,
            last_score: None,
        }
    }

    pub(crate) fn use_network(&mut self, network: Arc<Network<G>>) {
        self.evaluator = Evaluator::new(network);
    }

    pub(crate) fn forget(&mut self) {
        self.history.clear();
        self.gains.clear();
        self.corrections.clear();
        self.last_score = None;
    }

    /// The CPU tier is chosen here, once for the whole search.
    pub(crate) fn search(&mut self, job: &Job<G>, duty: Duty<G>) -> Analysis<G> {
        let analysis = dispatch!(Cpu::current(), isa => Worker::run(isa, self, job, duty));
        self.last_score = Some(analysis.lines[0].score.value());
        analysis
    }
}

/// One thread's part in one search.
struct Worker<'a, G: Searchable, I: Isa> {
    isa: I,
    tt: &'a TranspositionTable,
    evaluator: &'a mut Evaluator<G>,
    policy_sums: &'a mut SumCache<G>,
    history: &'a mut History,
    gains: &'a mut Gains,
    corrections: &'a mut Corrections,

    job: &'a Job<G>,
    /// 0 for the main thread.
    thread: usize,
    listener: Listener<'a, G>,
    probing: Option<&'a Probing<G>>,
    root: Root<G>,

    stack: Stack<G>,
    /// For each ply, the principal variation from it.
    pv: Vec<ArrayVec<Move<G>, MAX_PLY>>,
    /// No null move is tried before this ply, while a null move cutoff is being verified.
    null_move_min_ply: usize,

    nodes: u64,
    /// How many of `nodes` the shared count includes.
    nodes_shared: u64,
    next_check: u64,
}

impl<'a, G: Searchable, I: Isa> Worker<'a, G, I> {
    fn new(isa: I, data: &'a mut ThreadData<G>, job: &'a Job<G>) -> Self {
        let ThreadData { tt, evaluator, policy_sums, history, gains, corrections, .. } = data;
        evaluator.reset();
        let mut worker = Self {
            isa,
            tt,
            evaluator,
            policy_sums,
            history,
            gains,
            corrections,
            job,
            thread: 0,
            listener: None,
            probing: job.probing.as_ref().filter(|_| job.ranking().wants_probes),
            root: Root::default(),
            stack: Stack::new(ranking::since_capture(&job.game)),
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
    fn params(&self) -> &'a Params {
        if cfg!(feature = "tune") { &self.job.params } else { const { &G::PARAMS } }
    }

    /// Makes `mv` and the best line after it the best line from the current node.
    fn update_pv(&mut self, mv: Move<G>) {
        if let [line, continuation, ..] = &mut self.pv[self.stack.ply..] {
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
        let Job { limits, budget, control, .. } = self.job;
        let nodes_left = limits.nodes.unwrap_or(u64::MAX).saturating_sub(self.share_nodes());
        self.next_check = self.nodes + nodes_left.min(NODES_PER_CHECK);
        if self.root.depth == 1 && self.nodes < NODES_OF_GRACE {
            return Ok(());
        }
        let hard = budget.hard.filter(|_| self.thread == 0);
        let late = hard.is_some_and(|hard| control.time_on_clock() >= Some(hard));
        if late || nodes_left == 0 || control.is_stopped() { Err(Stopped) } else { Ok(()) }
    }

    /// Brings the count of all threads' nodes up to date, and returns it.
    fn share_nodes(&mut self) -> u64 {
        let unshared = self.nodes - std::mem::replace(&mut self.nodes_shared, self.nodes);
        self.job.control.add_nodes(unshared)
    }
}

//! How long and how hard a network is trained, by what it already knows.

use nnue::{Architecture, Features, Network, Table};

/// Evolution gives a network this width once it has some 50 million positions.
pub(crate) const MATURE_WIDTH: usize = 256;

/// Its fields are those of [`TrainingConfig`](super::TrainingConfig).
pub(super) struct Schedule {
    pub(super) epochs: u32,
    pub(super) rate: f32,
    pub(super) decay: f32,
}

impl Schedule {
    /// For a network that must learn all that it knows from this data.
    pub(super) const FROM_SCRATCH: Self = Self { epochs: 8, rate: 0.0015, decay: 1.0 };
    /// For one that has learnt from other data, which it must not forget.
    pub(super) const FINE_TUNING: Self = Self { epochs: 3, rate: 0.0003, decay: 1.0 };
    /// For a mature one. More training would swap what it knows for the new labels' noise.
    pub(super) const REFINING: Self = Self { epochs: 1, rate: 0.0002, decay: 3.0 };
    /// For each generation of a run that has all its games. No generation has more epochs.
    pub(super) const GENERATION: Self = Self { epochs: 3, ..Self::FROM_SCRATCH };
    /// For one whose teacher stands in for lost games.
    pub(super) const GENERATION_WITH_TEACHER: Self = Self { rate: 0.0005, ..Self::GENERATION };
}

/// Whether a network has a width that takes many games to fill, and already sees all patterns.
pub(super) fn is_mature<G: Features>(network: &Network<G>) -> bool {
    let architecture = network.architecture();
    architecture.width() >= MATURE_WIDTH && architecture.rows(Table::Patterns).count == G::PATTERNS
}

/// Whether `start` is mature and does not grow.
pub(super) fn is_refined<G: Features>(start: &Network<G>, architecture: Architecture<G>) -> bool {
    is_mature(start) && start.architecture() == architecture
}

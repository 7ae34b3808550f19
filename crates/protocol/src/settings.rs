//! What the client has asked for, apart from what the engine itself keeps.

use std::time::Duration;

use core_bitboard::{RepetitionRule, RuleSet, Rules};

use crate::dialect::Dialect;
use crate::strength::Strength;

pub(crate) const DEFAULT_HASH_MEGABYTES: usize = 16;
pub(crate) const DEFAULT_OVERHEAD_MILLISECONDS: u64 = 10;

#[derive(Clone, Debug)]
pub struct Settings {
    pub(crate) dialect: Dialect,
    pub(crate) multi_pv: usize,
    pub(crate) may_ponder: bool,
    pub(crate) overhead: Duration,
    /// UCCI's clocks are in seconds otherwise.
    pub(crate) milliseconds: bool,
    pub(crate) chess960: bool,
    pub(crate) variant_is_named: bool,
    /// The number of xiangqi's first rank, if the user has fixed it.
    pub(crate) first_rank: Option<u8>,
    pub(crate) strength: Strength,
    pub(crate) shows_wdl: bool,
    /// Unless the client says, books are used under UCCI and not under UCI.
    pub(crate) uses_book: Option<bool>,
    pub(crate) probe_limit: usize,
    pub(crate) probe_depth: u32,
    pub(crate) fifty_move_rule: bool,
    pub(crate) repetition_rule: RepetitionRule,
    pub(crate) sixty_move_rule: bool,
    /// These two are the game's standard ones unless the client has set them.
    pub(crate) halfmove_limit: Option<u8>,
    pub(crate) mate_threat_depth: Option<u8>,
}

impl Settings {
    pub(crate) fn rules<G: Rules>(&self) -> RuleSet {
        let mut rules = RuleSet::standard::<G>().with_repetition(self.repetition_rule);
        let limit = self.halfmove_limit.or(rules.halfmove_limit);
        rules.halfmove_limit = limit.filter(|&plies| self.sixty_move_rule && plies > 0);
        rules.mate_threat_depth = self.mate_threat_depth.unwrap_or(rules.mate_threat_depth);
        rules
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            dialect: Dialect::Uci,
            multi_pv: 1,
            may_ponder: false,
            overhead: Duration::from_millis(DEFAULT_OVERHEAD_MILLISECONDS),
            milliseconds: true,
            chess960: false,
            variant_is_named: false,
            first_rank: None,
            strength: Strength::default(),
            shows_wdl: false,
            uses_book: None,
            probe_limit: usize::MAX,
            probe_depth: 1,
            fifty_move_rule: true,
            repetition_rule: RepetitionRule::default(),
            sixty_move_rule: true,
            halfmove_limit: None,
            mate_threat_depth: None,
        }
    }
}

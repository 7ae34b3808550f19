//! The rules on which xiangqi's federations and sites differ.

use crate::{Game, Position, Rules};

/// How a xiangqi repetition is judged. In chess every repetition is a draw.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum RepetitionRule {
    /// The Asian and World Xiangqi Federations': perpetual check loses, and so does the perpetual
    /// chase of one piece.
    #[default]
    Asian,
    /// Mainland China's: any unbroken mix of checks, chases and mate threats loses.
    Mainland,
}

/// The optional rules. A position carries them, and hands them on to the positions after it. They
/// are no part of its FEN or its key.
///
/// ```
/// use core_bitboard::{Game, RepetitionRule, RuleSet, Xiangqi};
///
/// let mut rules = RuleSet::standard::<Xiangqi>();
/// (rules.repetition, rules.halfmove_limit) = (RepetitionRule::Mainland, None);
/// let game = Game::<Xiangqi>::default().with_rules(rules);
/// assert_eq!(game.position().rules().repetition, RepetitionRule::Mainland);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct RuleSet {
    /// Who loses a repetition.
    pub repetition: RepetitionRule,
    /// The halfmove clock at which the game is drawn, if any.
    pub halfmove_limit: Option<u8>,
    /// Under mainland rules, a mate threat is one of mate by at most this many checks.
    pub mate_threat_depth: u8,
}

impl RuleSet {
    /// The rules that every position starts with.
    pub const fn standard<G: Rules>() -> Self {
        let halfmove_limit = Some(G::HALFMOVE_LIMIT as u8);
        Self { repetition: RepetitionRule::Asian, halfmove_limit, mate_threat_depth: 5 }
    }

    /// The same rules, with another for repetitions.
    #[must_use]
    pub const fn with_repetition(self, repetition: RepetitionRule) -> Self {
        Self { repetition, ..self }
    }
}

impl<G: Rules> Position<G> {
    /// The optional rules in force.
    #[inline(always)]
    pub fn rules(&self) -> RuleSet {
        self.rules
    }

    /// The same position under other rules.
    #[must_use]
    pub fn with_rules(mut self, rules: RuleSet) -> Self {
        self.rules = rules;
        self
    }

    /// The halfmove clock at which the game is drawn: `u32::MAX` if there is no such rule.
    #[inline(always)]
    pub fn halfmove_limit(&self) -> u32 {
        self.rules.halfmove_limit.map_or(u32::MAX, u32::from)
    }
}

impl<G: Rules> Game<G> {
    /// The same game, from its start, under other rules.
    #[must_use]
    pub fn with_rules(mut self, rules: RuleSet) -> Self {
        self.positions.iter_mut().for_each(|position| position.rules = rules);
        self
    }
}

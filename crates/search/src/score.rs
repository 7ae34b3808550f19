//! Scores: plain numbers inside the search, and [`Score`] outside.

/// A score for the side to move. From the middle outwards, its range holds evaluations, wins by a
/// tablebase, wins by a repetition rule, and mates. All wins fall by one for each ply from the root.
pub(crate) type Value = i32;

pub(crate) const MAX_PLY: usize = 160;

pub(crate) const DRAW: Value = 0;
/// Where the scores of endings that are won by technique start. It is above what a network gives for
/// any lead, so that reaching one is never put off.
pub(crate) const KNOWN_WIN: Value = 4000;
pub(crate) const MAX_EVAL: Value = 9000;
pub(crate) const TABLEBASE_WIN: Value = 9330;
pub(crate) const RULE_WIN: Value = 9500;
pub(crate) const MATE: Value = 10_000;
pub(crate) const INFINITY: Value = MATE + 1;

/// Whether a score says that the game is won or lost, rather than how it stands.
pub(crate) fn is_decisive(value: Value) -> bool {
    value.abs() > MAX_EVAL
}

pub(crate) fn is_loss(value: Value) -> bool {
    value < -MAX_EVAL
}

pub(crate) fn is_by_rule(value: Value) -> bool {
    (TABLEBASE_WIN + 1..=RULE_WIN).contains(&value.abs())
}

pub(crate) fn is_mate(value: Value) -> bool {
    value.abs() > RULE_WIN
}

/// The scores that a node is asked about: above `alpha` and below `beta`.
#[derive(Clone, Copy)]
pub(crate) struct Window {
    pub(crate) alpha: Value,
    pub(crate) beta: Value,
}

impl Window {
    pub(crate) const FULL: Self = Self { alpha: -INFINITY, beta: INFINITY };

    /// Asks only whether the score is at least `beta`.
    pub(crate) fn null(beta: Value) -> Self {
        Self { alpha: beta - 1, beta }
    }

    /// Draws a fail-high score towards beta, since its size rests on one move or on none. It keeps
    /// `trust` parts of the excess, and gives up one.
    #[inline(always)]
    pub(crate) fn temper(self, score: Value, trust: i32) -> Value {
        let applies = score > self.beta && !is_decisive(score) && !is_decisive(self.beta);
        if applies { score - (score - self.beta) / (trust + 1) } else { score }
    }
}

/// The same question, as the opponent sees it.
impl std::ops::Neg for Window {
    type Output = Self;

    fn neg(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }
}

/// How the game stands for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    /// An estimate, within ±9000. A forced win by a repetition rule is 9500 less its plies, and a win
    /// by a tablebase 9330 less the plies until it is reached.
    Centipawns(i32),
    /// The side to move wins by mate, or by stalemate in xiangqi.
    Mate {
        /// The plies until then.
        plies: u32,
    },
    /// The side to move loses that way.
    Mated {
        /// The plies until then.
        plies: u32,
    },
}

impl Score {
    pub(crate) fn new(value: Value) -> Self {
        let plies = (MATE - value.abs()).unsigned_abs();
        match value {
            _ if !is_mate(value) => Self::Centipawns(value),
            1.. => Self::Mate { plies },
            _ => Self::Mated { plies },
        }
    }

    /// The score as one number, in which a mate is 10000 less its plies.
    pub fn value(self) -> i32 {
        match self {
            Self::Centipawns(value) => value,
            Self::Mate { plies } => MATE - plies as i32,
            Self::Mated { plies } => plies as i32 - MATE,
        }
    }

    /// Whether the game is won or lost by a repetition rule.
    pub fn is_by_rule(self) -> bool {
        is_by_rule(self.value())
    }

    /// Whether the game is won or lost: by mate, by a rule or according to a tablebase.
    pub fn is_decisive(self) -> bool {
        is_decisive(self.value())
    }

    /// The moves until mate, negative for the side that is mated.
    pub fn mate_in(self) -> Option<i32> {
        match self {
            Self::Centipawns(_) => None,
            Self::Mate { plies } => Some(plies.div_ceil(2) as i32),
            Self::Mated { plies } => Some(-(plies.div_ceil(2) as i32)),
        }
    }
}

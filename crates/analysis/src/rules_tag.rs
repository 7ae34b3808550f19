//! The PGN tag `Rules`, which says how a xiangqi game's repetitions are judged.

use core_bitboard::RepetitionRule;
use notation::{Notated, Record};

const NAME: &str = "Rules";
const MAINLAND: &str = "mainland";

/// The name and the value of the tag for a rule.
pub fn of(rule: RepetitionRule) -> (&'static str, &'static str) {
    (NAME, if rule == RepetitionRule::Mainland { MAINLAND } else { "asian" })
}

/// Puts a record's positions under mainland rules if its tag says so.
pub fn apply<G: Notated>(record: &mut Record<G>) {
    if record.tag(NAME).is_some_and(|value| value.eq_ignore_ascii_case(MAINLAND)) {
        let rules = record.start.rules().with_repetition(RepetitionRule::Mainland);
        record.start = record.start.with_rules(rules);
    }
}

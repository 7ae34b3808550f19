//! The search for magic factors: multipliers that hash blockers to table slots without a clash.

use crate::mix::random;

/// Finds a factor such that `blockers * factor >> (64 - bits)` never maps two cases with different
/// answers to one slot, and returns it with the filled table. The search is deterministic.
pub fn find(cases: &[(u64, u128)], bits: u32) -> (u64, Vec<u128>) {
    let all_blockers = cases.iter().fold(0, |all, case| all | case.0);
    let mut table = vec![0; 1 << bits];
    let mut filled_in = vec![0; 1 << bits];
    'attempts: for attempt in 1.. {
        // Good factors have few bits set, yet carry many blockers into the top byte.
        let factor = random(3 * attempt) & random(3 * attempt + 1) & random(3 * attempt + 2);
        if bits > 8 && (all_blockers.wrapping_mul(factor) >> 56).count_ones() < 6 {
            continue;
        }
        for &(blockers, answer) in cases {
            let slot = (blockers.wrapping_mul(factor) >> (64 - bits)) as usize;
            if filled_in[slot] == attempt && table[slot] != answer {
                continue 'attempts;
            }
            (filled_in[slot], table[slot]) = (attempt, answer);
        }
        return (factor, table);
    }
    unreachable!("the attempts do not run out")
}

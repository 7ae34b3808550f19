//! A fixed source of random-looking numbers, so that keys and magics never change with a dependency.

/// Scrambles the bits of a word reversibly (the finaliser of `SplitMix64`). Zero stays zero.
#[inline(always)]
pub(crate) const fn mix(mut word: u64) -> u64 {
    word = (word ^ word >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    word = (word ^ word >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ word >> 31
}

/// The `n`th number of the sequence.
pub(crate) const fn random(n: u64) -> u64 {
    mix((n + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15))
}

/// Both halves of a full product, laid over each other: a quick hash in which every bit counts.
#[inline(always)]
pub(crate) const fn folded_product(word: u64, factor: u64) -> u64 {
    let product = word as u128 * factor as u128;
    (product >> 64) as u64 ^ product as u64
}

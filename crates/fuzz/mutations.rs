//! A quick, seeded stand-in for the fuzzer.

mod targets;

use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};
use targets::TARGETS;

#[test]
fn every_seed_is_accepted_and_its_mutations_are_survived() {
    let mut rng = SmallRng::seed_from_u64(1);
    for target in &TARGETS {
        for (number, seed) in (target.seeds)().into_iter().enumerate() {
            assert!((target.run)(&seed), "{} refuses seed {number}", target.name);
            for _ in 0..30 {
                let (mut input, at) = (seed.clone(), rng.random_range(0..seed.len()));
                match rng.random_range(0..4) {
                    0 => input.truncate(at),
                    1 => _ = input.remove(at),
                    2 => input[at] = rng.random(),
                    _ => input.insert(at, seed[rng.random_range(0..seed.len())]),
                }
                (target.run)(&input);
            }
        }
    }
}

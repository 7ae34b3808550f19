//! The mean of networks.
//!
//! Training on new games alone trades some of what a network knew for what they teach. Its weights
//! stay near those that it started from, so the mean of the two keeps part of both.

use nnue::{Features, LANES, Network, Weights};

use crate::Error;

/// The network whose every weight is the mean of those of `first` and `others`. A pattern
/// that one of them does not see has weights of zero there.
pub fn average<G: Features>(
    first: &Network<G>,
    others: &[Network<G>],
) -> Result<Network<G>, Error> {
    let mut mean = Weights::from(first);
    for (mut other, place) in others.iter().map(Weights::from).zip(2..) {
        if other.architecture.without_patterns() != mean.architecture.without_patterns() {
            return Err(Error::Unlike { place });
        }
        // The patterns' rows come last.
        if other.blocks.len() > mean.blocks.len() {
            mean.architecture = other.architecture;
        }
        for weights in [&mut other.blocks, &mut mean.blocks] {
            weights.resize(mean.architecture.blocks(), [0.0; LANES]);
        }
        for (mean, weight) in each_weight(&mut mean).zip(each_weight(&mut other)) {
            *mean += (*weight - *mean) / place as f32;
        }
    }
    Ok(mean.quantise())
}

fn each_weight<G: Features>(weights: &mut Weights<G>) -> impl Iterator<Item = &mut f32> {
    weights.blocks.iter_mut().flatten()
}

#[cfg(test)]
mod tests {
    use core_bitboard::Chess;

    use super::*;

    fn filled_with(value: f32) -> Network<Chess> {
        let mut weights = Weights::from(&Network::<Chess>::embedded());
        each_weight(&mut weights).for_each(|weight| *weight = value);
        weights.quantise()
    }

    #[test]
    fn every_network_counts_equally() {
        let mean = average(&filled_with(-1.0), &[filled_with(1.0), filled_with(0.6)]).unwrap();
        assert!(mean == filled_with(0.2));
    }

    #[test]
    fn the_mean_of_copies_is_the_same_network() {
        let network = Network::<Chess>::embedded();
        assert!(average(&network, &[network.clone(), network.clone()]).unwrap() == network);
    }

    #[test]
    fn a_pattern_that_a_network_does_not_see_counts_as_zero() {
        let full = filled_with(0.8);
        let architecture = full.architecture().with_basic_patterns();
        let basic = Weights { architecture, ..Weights::from(&full) }.quantise();
        let mut expected = Weights::from(&full);
        expected.blocks[architecture.blocks()..].fill([0.4; LANES]);
        assert!(expected.quantise() != full);
        for [first, second] in [[&full, &basic], [&basic, &full]] {
            assert!(average(first, std::slice::from_ref(second)).unwrap() == expected.quantise());
        }
    }

    #[test]
    fn a_network_of_another_layout_is_refused() {
        let network = Network::<Chess>::embedded();
        let error = average(&network, &[network.clone(), Network::seed()]).err();
        assert!(matches!(error, Some(Error::Unlike { place: 3 })), "{error:?}");
    }
}

//! The mean of networks.
//!
//! Training on new games alone trades some of what a network knew for what they teach. Its weights
//! stay near those that it started from, so the mean of the two keeps part of both.

use nnue::{Features, Network, Weights};

use crate::Error;

/// The network whose every weight is the mean of those of `first` and `others`.
pub fn average<G: Features>(
    first: &Network<G>,
    others: &[Network<G>],
) -> Result<Network<G>, Error> {
    let mut mean = Weights::from(first);
    for (mut other, place) in others.iter().map(Weights::from).zip(2..) {
        if other.architecture != mean.architecture {
            return Err(Error::Unlike { place });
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
    fn a_network_of_another_layout_is_refused() {
        let network = Network::<Chess>::embedded();
        let architecture = network.architecture().without_patterns();
        let without_patterns = Weights { architecture, ..Weights::from(&network) };
        for unlike in [Network::seed(), without_patterns.quantise()] {
            let error = average(&network, &[network.clone(), unlike]).err();
            assert!(matches!(error, Some(Error::Unlike { place: 3 })), "{error:?}");
        }
    }
}

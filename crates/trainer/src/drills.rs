//! Drills: short lines from random positions of a tablebase's endings, with their exact results.
//!
//! Self-play sees a few plies ahead, so it cannot tell a slow win from a fortress. A drill can, and
//! costs a probe instead of a search. Drills are made afresh for each training, and never stored.

use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::iter;

use core_bitboard::{Color, Move, Piece, Position, Role, Setup, Square};
use nnue::Network;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;
use search::{Known, Searchable, Tablebase};

use crate::labels::expected_score;
use crate::sample::{Sample, all_pieces, squares_of};

/// The random placements after which an ending counts as having no position.
const ATTEMPTS: usize = 200;
/// The drills on which the network's error in an ending is measured.
const TRIAL_DRILLS: usize = 200;
/// The most positions in a line.
const LINE_PLIES: usize = 16;
/// Only this share of the decisive starts is kept. Fortresses are rare among random positions, but
/// a defender heads for them, and no search can prove one.
const DECISIVE_SHARE: f64 = 0.1;
/// A win scores at least this many times what wins half the games.
const LEAST_WIN: f64 = 2.0;
/// A mate that is nearer than this scores more, so that progress shows.
const NEAR_MATE_PLIES: u32 = 60;
const SCORE_PER_PLY: i32 = 8;

/// A position, and what the tablebase says of it.
type Solved<G> = (Position<G>, Known);

/// The pieces of an ending, each with the squares that it can stand on.
struct Ending<G: Searchable>(Vec<(Piece<G>, Vec<Square<G>>)>);

/// About `count` drills. Each ending gets a share by how badly `network` judges it.
pub(crate) fn drills<G: Searchable>(
    tablebase: &dyn Tablebase<G>,
    network: &Network<G>,
    count: usize,
    rng: &mut SmallRng,
) -> Vec<Sample> {
    let mut endings: Vec<_> = (known_endings(tablebase, rng).into_iter())
        .map(|ending| (ending, SmallRng::from_rng(rng)))
        .collect();
    let mean_error = |(ending, rng): &mut (Ending<G>, SmallRng)| {
        let trial = ending.drills(tablebase, network, rng).take(TRIAL_DRILLS);
        trial.map(|(_, error)| error).sum::<f32>() / TRIAL_DRILLS as f32
    };
    let errors: Vec<f32> = endings.par_iter_mut().map(mean_error).collect();
    let drills_per_error = count as f32 / errors.iter().sum::<f32>();
    (endings.par_iter_mut().zip(errors))
        .flat_map_iter(|((ending, rng), error)| {
            let drills = ending.drills(tablebase, network, rng);
            drills.take((error * drills_per_error) as usize).map(|(sample, _)| sample)
        })
        .collect()
}

/// The tablebase's endings. They are found by adding one piece at a time to the bare kings.
fn known_endings<G: Searchable>(
    tablebase: &dyn Tablebase<G>,
    rng: &mut SmallRng,
) -> Vec<Ending<G>> {
    let (kings, others): (Vec<_>, Vec<_>) =
        all_pieces::<G>().partition(|piece| piece.role == G::Role::KING);
    let mut endings = Vec::new();
    // Each set of pieces is a sorted list of places in `others`.
    let mut smaller = vec![Vec::new()];
    for _ in kings.len()..tablebase.most_pieces() {
        let mut larger = BTreeSet::new();
        for (places, added) in
            smaller.iter().flat_map(|set| (0..others.len()).map(move |at| (set, at)))
        {
            let mut places = [places, &[added][..]].concat();
            places.sort_unstable();
            larger.insert(places);
        }
        smaller.clear();
        for places in larger {
            let pieces = kings.iter().chain(places.iter().map(|&place| &others[place]));
            let ending =
                Ending(pieces.map(|&piece| (piece, squares_of(piece).collect())).collect());
            if ending.position(rng).is_some_and(|position| tablebase.probe(&position).is_some()) {
                smaller.push(places);
                endings.push(ending);
            }
        }
    }
    endings
}

impl<G: Searchable> Ending<G> {
    /// A random position in which the mover has moves, and is not in check.
    fn position(&self, rng: &mut SmallRng) -> Option<Position<G>> {
        (0..ATTEMPTS).find_map(|_| {
            let mut setup = Setup::empty();
            setup.turn = *Color::ALL.choose(rng)?;
            for (piece, squares) in &self.0 {
                let square = squares.choose(rng).filter(|&&at| setup.piece_at(at).is_none())?;
                setup.put(*square, *piece);
            }
            setup.position().ok().filter(|it| !it.in_check() && it.count_moves() > 0)
        })
    }

    /// A position to start a line from. A dead ending has none.
    fn start(&self, tablebase: &dyn Tablebase<G>, rng: &mut SmallRng) -> Option<Solved<G>> {
        for _ in 0..ATTEMPTS {
            let position = self.position(rng).filter(|it| !it.is_insufficient_material())?;
            let known = tablebase.probe(&position)?;
            let is_wanted = known.result.is_eq() || rng.random_bool(DECISIVE_SHARE);
            if is_wanted && is_quiet(tablebase, &position, known.result) {
                return Some((position, known));
            }
        }
        None
    }

    /// Drills without end, each with the network's error.
    fn drills(
        &self,
        tablebase: &dyn Tablebase<G>,
        network: &Network<G>,
        rng: &mut SmallRng,
    ) -> impl Iterator<Item = (Sample, f32)> {
        let next = move |solved: &Solved<G>| favourite_child(tablebase, network, solved);
        iter::from_fn(move || self.start(tablebase, rng))
            .flat_map(move |start| iter::successors(Some(start), next).take(LINE_PLIES))
            .filter(move |(it, known)| !it.in_check() && is_quiet(tablebase, it, known.result))
            .map(|(position, known)| {
                let score = network.evaluate(&position);
                let target = expected_score(label::<G>(known, score));
                (Sample::new(&position, target), (target - expected_score(score)).abs())
            })
    }
}

/// The position after the quiet move that the network likes best, of those that keep the result.
/// A search heads there too, so it finds the draws that are overrated and the wins that are missed.
fn favourite_child<G: Searchable>(
    tablebase: &dyn Tablebase<G>,
    network: &Network<G>,
    (position, Known { result, .. }): &Solved<G>,
) -> Option<Solved<G>> {
    let moves = position.legal_moves();
    let quiet_moves = moves.iter().filter(|&&mv| !position.is_noisy(mv));
    let mut children: Vec<_> = quiet_moves.map(|&mv| position.after(mv)).collect();
    children.sort_by_cached_key(|child| network.evaluate(child));
    children.into_iter().find_map(|child| {
        let known = tablebase.probe(&child)?;
        (known.result == result.reverse()).then_some((child, known))
    })
}

/// Whether no capture or promotion secures the result. Those are for the quiescence search to see.
fn is_quiet<G: Searchable>(
    tablebase: &dyn Tablebase<G>,
    position: &Position<G>,
    result: Ordering,
) -> bool {
    let secures = |&mv: &Move<G>| {
        position.is_noisy(mv)
            && tablebase
                .probe(&position.after(mv))
                .is_none_or(|next| next.result == result.reverse())
    };
    result.is_lt() || !position.legal_moves().iter().any(secures)
}

/// A win keeps the network's `score` if that is high enough, since it may know how easy the win is.
fn label<G: Searchable>(known: Known, score: i32) -> i32 {
    let nearness = known.plies_to_mate.map_or(0, |plies| NEAR_MATE_PLIES.saturating_sub(plies));
    let least = (LEAST_WIN * G::WIN_MODEL.midpoint[0]) as i32 + SCORE_PER_PLY * nearness as i32;
    match known.result {
        Ordering::Greater => score.max(least),
        Ordering::Equal => 0,
        Ordering::Less => score.min(-least),
    }
}

#[cfg(test)]
mod tests {
    use core_bitboard::Chess;

    use super::*;
    use crate::testing::Invented;

    #[test]
    fn drills_have_exact_labels_and_go_where_the_network_is_wrong() {
        let mut rng = SmallRng::seed_from_u64(1);
        assert_eq!(known_endings(&Invented, &mut rng).len(), 4);

        // The seed counts the rook as five pawns, and the queen as nearly enough.
        let drills = drills(&Invented, &Network::seed(), 1000, &mut rng);
        let is_draw = |drill: &&Sample| (drill.target() - 0.5).abs() < 0.001;
        let is_decisive = |drill: &&Sample| (drill.target() - 0.5).abs() > 0.4;
        let (draws, decisive) =
            (drills.iter().filter(is_draw).count(), drills.iter().filter(is_decisive).count());
        assert_eq!(draws + decisive, drills.len());
        assert!(draws > 900 && decisive > 10 && drills.len() <= 1000, "{draws} {decisive}");
    }

    #[test]
    fn a_line_takes_the_best_quiet_move_that_keeps_the_result() {
        let child = |fen: &str, result| {
            let solved = (fen.parse().unwrap(), Known { result, plies_to_mate: None });
            favourite_child(&Invented, &Network::seed(), &solved).map(|(it, _)| it.fen())
        };
        // The seed likes a rook in the centre.
        let start = "7k/8/8/3K4/8/8/8/3R4 w - - 0 1";
        assert_eq!(child(start, Ordering::Equal).unwrap(), "7k/8/8/3K4/3R4/8/8/8 b - - 1 1");
        assert_eq!(child(start, Ordering::Greater), None);
        assert_eq!(child("7k/6R1/8/8/8/8/8/K7 b", Ordering::Equal), None);
    }

    #[test]
    fn a_nearer_mate_scores_more_and_a_high_score_stays() {
        let win = |plies| Known { result: Ordering::Greater, plies_to_mate: Some(plies) };
        assert!(label::<Chess>(win(5), 0) > label::<Chess>(win(45), 0));
        assert_eq!(label::<Chess>(win(5), 2500), 2500);
    }

    #[test]
    fn a_capture_that_secures_the_result_is_left_to_the_search() {
        let is_drilled = |fen: &str| is_quiet(&Invented, &fen.parse().unwrap(), Ordering::Equal);
        assert!(is_drilled("7k/8/R7/8/8/8/8/K7 b") && !is_drilled("7k/6R1/8/8/8/8/8/K7 b"));
    }
}

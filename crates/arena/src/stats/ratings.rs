//! Ratings by maximum likelihood (Bradley-Terry, with a draw as half a win), as Ordo gives them.

use std::f64::consts::LN_10;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde::Serialize;

use super::laplacian::{Laplacian, spanning_tree};
use super::{Tally, Z_95};
use crate::Scoreboard;

const ELO_PER_LOGIT: f64 = 400.0 / LN_10;
const MOST_NEWTON_STEPS: usize = 50;
/// In logits: about a hundredth of a point.
const PRECISION: f64 = 5e-5;
/// The errors of a larger group are estimated from samples, which takes linear time.
const MOST_EXACT_ERRORS: usize = 200;
const SAMPLES: usize = 32;

/// A player's place in a rating list.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Rating {
    /// The player's number on the scoreboard.
    #[serde(skip)]
    pub player: usize,
    /// Elo above the mean of the player's group. `None` for a player who is in no group, such as one
    /// who won or lost every game.
    pub rating: Option<f64>,
    /// Half the width of its 95% interval.
    pub rating_error: Option<f64>,
    /// From 1. Ratings compare only within a group, whose players all took points from one another,
    /// directly or through others.
    pub group: Option<usize>,
}

/// The ratings of all players.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RatingList {
    /// Best first, group by group. No group took a point from an earlier one.
    pub ratings: Vec<Rating>,
    /// False if the players are so thinly linked that the fit stopped short of its precision.
    pub has_converged: bool,
}

impl RatingList {
    /// Fits the ratings to a board's results.
    pub fn new(board: &Scoreboard) -> Self {
        let meetings = board.meetings();
        let members = strong_components(board.names().len(), &meetings);
        let mut places = vec![(0, 0); board.names().len()];
        for (group, members) in members.iter().enumerate() {
            members.iter().enumerate().for_each(|(index, &player)| places[player] = (group, index));
        }
        let mut groups: Vec<Group> = members.iter().map(|_| Group::default()).collect();
        for ([a, b], tally) in
            meetings.into_iter().filter(|&([a, b], _)| places[a].0 == places[b].0)
        {
            groups[places[a].0].edges.push([places[a].1, places[b].1]);
            groups[places[a].0].tallies.push(tally);
        }

        let (mut list, mut rated) = (Self { ratings: Vec::new(), has_converged: true }, 0);
        for (members, group) in members.iter().zip(groups) {
            if let [player] = members[..] {
                list.ratings.push(Rating { player, rating: None, rating_error: None, group: None });
                continue;
            }
            rated += 1;
            let (logits, variances, has_converged) = group.fit(members.len());
            list.has_converged &= has_converged;
            let mut order: Vec<usize> = (0..members.len()).collect();
            order.sort_by(|&a, &b| logits[b].total_cmp(&logits[a]));
            list.ratings.extend(order.into_iter().map(|index| Rating {
                player: members[index],
                rating: Some(ELO_PER_LOGIT * logits[index]),
                rating_error: Some(Z_95 * ELO_PER_LOGIT * variances[index].sqrt()),
                group: Some(rated),
            }));
        }
        list
    }
}

/// The strongly connected components of "took a point from", in topological order (Kosaraju). Only
/// within one is the likeliest difference finite.
fn strong_components(players: usize, meetings: &[([usize; 2], &Tally)]) -> Vec<Vec<usize>> {
    let mut forward = vec![Vec::new(); players];
    let mut backward = forward.clone();
    for &([a, b], tally) in meetings {
        let [losses, draws, wins] = tally.games;
        for (taker, giver, games) in [(a, b, wins + draws), (b, a, losses + draws)] {
            if games > 0 {
                forward[taker].push(giver);
                backward[giver].push(taker);
            }
        }
    }
    let mut is_seen = vec![false; players];
    let order: Vec<usize> =
        (0..players).rev().flat_map(|root| post_order(root, &mut forward, &mut is_seen)).collect();
    is_seen.fill(false);
    let components = order.iter().rev().map(|&root| post_order(root, &mut backward, &mut is_seen));
    components.filter(|members| !members.is_empty()).collect()
}

/// The unseen vertices that can be reached from `root`. The arcs that it follows are used up.
fn post_order(root: usize, arcs: &mut [Vec<usize>], is_seen: &mut [bool]) -> Vec<usize> {
    let mut is_new = |vertex: &usize| !std::mem::replace(&mut is_seen[*vertex], true);
    let (mut path, mut order) = (Vec::from_iter(Some(root).filter(&mut is_new)), Vec::new());
    while let Some(&vertex) = path.last() {
        match arcs[vertex].pop() {
            Some(next) => path.extend(Some(next).filter(&mut is_new)),
            None => order.extend(path.pop()),
        }
    }
    order
}

/// The meetings within a group, whose players are numbered from 0.
#[derive(Default)]
struct Group<'a> {
    edges: Vec<[usize; 2]>,
    tallies: Vec<&'a Tally>,
}

impl Group<'_> {
    /// Newton's method. It returns the strengths in logits, their variances, and whether it converged.
    fn fit(&self, players: usize) -> (Vec<f64>, Vec<f64>, bool) {
        let (tree, mut logits) = (spanning_tree(players, &self.edges), vec![0.0_f64; players]);
        let results: Vec<(f64, f64)> =
            self.tallies.iter().map(|tally| (tally.total() as f64, tally.points())).collect();
        let mut steps = 0;
        loop {
            let expect = |&[a, b]: &[usize; 2]| 1.0 / (1.0 + (logits[b] - logits[a]).exp());
            let scores: Vec<f64> = self.edges.iter().map(expect).collect();
            let weights = results.iter().zip(&scores).map(|((games, _), p)| games * p * (1.0 - p));
            let information = Laplacian::new(&self.edges, weights.collect(), &tree);
            let surplus = |edge: usize, _, _| results[edge].1 - results[edge].0 * scores[edge];
            let step = information.solve(information.divergence(surplus));

            let has_converged = step.iter().all(|change| change.abs() < PRECISION);
            if has_converged || steps == MOST_NEWTON_STEPS {
                let dispersion = self.dispersion(&scores, &information);
                let variances = variances(&information).into_iter().map(|it| it * dispersion);
                return (logits, variances.collect(), has_converged);
            }
            // Far from the answer, a whole step can overshoot.
            let widest =
                self.edges.iter().map(|&[a, b]| (step[a] - step[b]).abs()).fold(2.0, f64::max);
            logits.iter_mut().zip(step).for_each(|(logit, change)| *logit += change * 2.0 / widest);
            steps += 1;
        }
    }

    /// How the results vary, relative to games that are all decisive and independent. Draws and paired
    /// openings make it less than 1. One such game is added, so that a few draws give no certainty.
    fn dispersion(&self, scores: &[f64], information: &Laplacian) -> f64 {
        let trials = |tally: &&Tally| tally.pairs.iter().chain(&tally.unpaired).sum::<u64>() as f64;
        let fitted = (information.diagonal.len() - 1) as f64;
        let freedom = 1.0 - fitted / self.tallies.iter().map(trials).sum::<f64>();
        let found = self.tallies.iter().zip(scores).map(|(tally, &p)| tally.squared_residuals(p));
        let expected = freedom * information.diagonal.iter().sum::<f64>() / 2.0;
        (found.sum::<f64>() + 0.25) / (expected + 0.25)
    }
}

/// The diagonal of the information matrix's pseudo-inverse.
fn variances(information: &Laplacian) -> Vec<f64> {
    let players = information.diagonal.len();
    if players <= MOST_EXACT_ERRORS {
        let unit = |player: usize| (0..players).map(|other| f64::from(other == player)).collect();
        return (0..players).map(|player| information.solve(unit(player))[player]).collect();
    }
    // Given its opponents' ratings, a player's variance is exact; only their part is sampled.
    let mut variances: Vec<f64> = information.diagonal.iter().map(|sum| 1.0 / sum).collect();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    for _ in 0..SAMPLES {
        let noise = |_, _, weight: f64| if rng.random() { weight.sqrt() } else { -weight.sqrt() };
        let sample = information.solve(information.divergence(noise));
        for (player, pull) in information.times(&sample).into_iter().enumerate() {
            let opponents = sample[player] - pull / information.diagonal[player];
            variances[player] += opponents.powi(2) / SAMPLES as f64;
        }
    }
    variances
}

#[cfg(test)]
mod tests {
    use core_bitboard::Color;

    use super::*;
    use crate::GameResult;

    /// From each two players' numbers and the first one's wins and losses.
    fn list(meetings: impl IntoIterator<Item = [usize; 4]>) -> Vec<Rating> {
        let mut board = Scoreboard::default();
        for [a, b, wins, losses] in meetings {
            for game in 0..wins + losses {
                let winner = Some(if game < wins { Color::White } else { Color::Black });
                let players = [a.to_string(), b.to_string()];
                let (tag, pair) = (None, None);
                board.add(&GameResult { players, winner, is_forfeit: false, tag, run: 0, pair });
            }
        }
        let list = RatingList::new(&board);
        assert!(list.has_converged);
        list.ratings
    }

    #[test]
    fn consistent_odds_are_recovered_and_a_sweep_has_no_rating() {
        let ratings =
            list([[0, 1, 20, 10], [1, 2, 30, 10], [0, 2, 6, 1], [3, 0, 2, 0], [2, 4, 1, 0]]);
        assert_eq!(Vec::from_iter(ratings.iter().map(|it| it.player)), [3, 0, 1, 2, 4]);
        assert_eq!([ratings[0].rating, ratings[4].rating], [None, None]);
        let gap =
            |place: usize| ratings[place].rating.unwrap() - ratings[place + 1].rating.unwrap();
        assert_eq!(format!("{:.1} {:.1}", gap(1), gap(2)), "120.4 190.8");
    }

    #[test]
    fn a_long_ladder_is_solved() {
        let ratings = list((0..3000).map(|step| [step, step + 1, 2, 1]));
        assert_eq!(format!("{:.0}", ratings[0].rating.unwrap()), "180618");
    }

    #[test]
    fn exact_and_sampled_errors_fit_the_formula_for_a_round_robin() {
        for players in [20, MOST_EXACT_ERRORS + 1] {
            let all = (0..players).flat_map(|a| (0..a).map(move |b| [a, b, 1, 1]));
            let count = players as f64;
            let expected = Z_95 * ELO_PER_LOGIT * (2.0 * (count - 1.0)).sqrt() / count;
            for rating in list(all) {
                assert!((rating.rating_error.unwrap() / expected - 1.0).abs() < 0.04, "{rating:?}");
            }
        }
    }
}

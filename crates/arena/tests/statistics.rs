//! The statistics, against the figures that fastchess publishes and against simulation.

use arena::stats::{Hypothesis, Points, Scale, Sprt, Tally};
use rand::SeedableRng;
use rand::distr::Distribution;
use rand::distr::weighted::WeightedIndex;
use rand::rngs::SmallRng;

fn pairs(pairs: [u64; 5]) -> Tally {
    let [lost, behind, level, ahead, won] = pairs;
    let games = [2 * lost + behind, behind + 2 * level + ahead, ahead + 2 * won];
    Tally { games, pairs, ..Tally::default() }
}

fn games(wins: u64, draws: u64, losses: u64) -> Tally {
    let games = [losses, draws, wins];
    Tally { games, pairs: [0; 5], unpaired: games, singles: games }
}

fn sprt(elo0: f64, elo1: f64, scale: Scale) -> Sprt {
    Sprt { elo0, elo1, alpha: 0.05, beta: 0.05, scale }
}

#[test]
fn elo_agrees_with_fastchess() {
    for (tally, expected) in [
        (games(136, 111, 96), "40.70 30.43 49.77 36.77 99.60"),
        (pairs([34, 54, 63, 64, 75]), "55.58 27.65 57.94 28.28 100.00"),
        (pairs([332, 433, 498, 333, 334]), "-8.64 10.33 -9.17 10.96 5.05"),
    ] {
        let found = tally.estimate().unwrap();
        let figures = [
            found.elo,
            found.elo_error,
            found.normalised_elo,
            found.normalised_elo_error,
            100.0 * found.los,
        ];
        assert_eq!(figures.map(|figure| format!("{figure:.2}")).join(" "), expected);
    }
}

#[test]
fn the_likelihood_ratio_agrees_with_fastchess() {
    use Scale::{Logistic, Normalised};
    for (tally, test, expected) in [
        (pairs([365, 16618, 36229, 16974, 390]), sprt(0.0, 2.0, Normalised), 2.25),
        (pairs([127, 4883, 10712, 5150, 104]), sprt(-1.75, 0.25, Normalised), 3.01),
        (pairs([0, 0, 0, 0, 5550]), sprt(0.0, 5.0, Normalised), 111.82),
        (pairs([223, 9863, 21279, 10037, 246]), sprt(0.5, 2.5, Logistic), -3.07),
        (pairs([871, 26175, 55983, 26678, 821]), sprt(0.0, 2.0, Logistic), -4.98),
        (games(36433, 68692, 36027), sprt(0.0, 2.0, Normalised), 0.92),
        (games(21404, 40708, 21184), sprt(0.5, 2.5, Logistic), -1.57),
    ] {
        // The published figures have two decimals.
        let found = test.llr(&tally);
        assert!(
            (found - expected).abs() < 0.005 + 2e-4 * found.abs(),
            "{found} against {expected}"
        );
    }
}

#[test]
fn single_games_count_beside_pairs_and_half_a_pair_waits() {
    let (mut tally, test) = (pairs([0, 2, 3, 0, 0]), sprt(0.0, 5.0, Scale::Normalised));
    let of_pairs = test.llr(&tally);
    (0..10).for_each(|_| tally.add_game(Points::Win));
    // 14 points in 20 games.
    assert_eq!(format!("{:.1}", tally.estimate().unwrap().elo), "147.2");
    assert_eq!(test.llr(&tally), of_pairs);
    (0..10).for_each(|_| tally.add_single(Points::Win));
    assert_eq!(test.llr(&tally), of_pairs + test.llr(&games(10, 0, 0)));
}

#[test]
fn lopsided_and_empty_results_give_no_nonsense() {
    assert_eq!(Tally::default().estimate(), None);
    let (sweep, level) = (games(4, 0, 0).estimate().unwrap(), games(0, 4, 0).estimate().unwrap());
    assert_eq!((sweep.elo, sweep.elo_error, sweep.los), (f64::INFINITY, f64::INFINITY, 1.0));
    assert_eq!((level.elo, level.los), (0.0, 0.5));
    for tally in
        [pairs([1, 0, 0, 0, 0]), pairs([0, 0, 1, 0, 0]), pairs([0, 0, 0, 0, 1]), games(1, 0, 0)]
    {
        for scale in [Scale::Logistic, Scale::Normalised] {
            assert!(sprt(0.0, 10.0, scale).llr(&tally).abs() < 1.0, "{tally:?}");
        }
    }
}

/// The share of simulated tests that accept `wrong`, when a game is won, drawn and lost at these odds.
fn error_rate(test: Sprt, odds: [f64; 3], wrong: Hypothesis, runs: u32) -> f64 {
    let (mut rng, odds) = (SmallRng::seed_from_u64(2), WeightedIndex::new(odds).unwrap());
    let mut run = || {
        let mut tally = Tally::default();
        loop {
            let [first, second] =
                [(); 2].map(|()| [Points::Win, Points::Draw, Points::Loss][odds.sample(&mut rng)]);
            tally.add_game(first);
            tally.add_game(second);
            tally.add_pair(first, second);
            if let Some(accepted) = test.decide(&tally) {
                return accepted;
            }
        }
    };
    (0..runs).filter(|_| run() == wrong).count() as f64 / f64::from(runs)
}

#[test]
fn simulated_tests_err_at_the_stated_rates() {
    // A score of 0.55 is 34.86 Elo; with half the games drawn, it is 49.63 normalised Elo.
    let (level, ahead) = ([0.25, 0.5, 0.25], [0.3, 0.5, 0.2]);
    for test in [sprt(0.0, 34.86, Scale::Logistic), sprt(0.0, 49.63, Scale::Normalised)] {
        let rates = [
            error_rate(test, level, Hypothesis::H1, 800),
            error_rate(test, ahead, Hypothesis::H0, 800),
        ];
        println!("{:?}: {rates:?}", test.scale);
        assert!(rates.iter().all(|rate| (0.025..0.07).contains(rate)), "{test:?}: {rates:?}");
    }
}

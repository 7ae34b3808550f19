//! Generations, on a tiny scale.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use core_bitboard::Chess;
use nnue::Network;
use trainer::{Evolution, Generation};

fn evolution(folder: &Path) -> Evolution<Chess> {
    Evolution {
        folder: folder.into(),
        first_plies: 2000,
        nodes: 30,
        pairs: 3,
        least_width: 32,
        tablebase: None,
        deadline: Instant::now() + Duration::from_secs(600),
    }
}

fn advance(evolution: &Evolution<Chess>, origin: Option<&Network<Chess>>) -> Generation {
    evolution.advance(origin, |_, _, _| {}).unwrap().unwrap()
}

fn network(folder: &Path, name: &str) -> Network<Chess> {
    Network::load(&folder.join(name)).unwrap()
}

#[test]
fn generations_go_on_from_their_folder_and_drop_a_clear_loser() {
    let folder = tempfile::tempdir().unwrap();
    let evolution = Evolution { pairs: 10, ..evolution(folder.path()) };

    // So few games cannot teach what the seed knows.
    let first = advance(&evolution, None);
    assert_eq!((first.number, first.is_kept, first.tally.total()), (1, false, 20));
    assert_eq!(network(folder.path(), "best.nnue"), Network::seed());

    let out_of_time = Evolution { deadline: Instant::now(), ..evolution.clone() };
    assert!(out_of_time.advance(None, |_, _, _| {}).unwrap().is_none());
    let second = advance(&evolution, None);
    assert!(second.number == 2 && second.positions > first.positions);
}

#[test]
fn a_run_remembers_the_network_that_it_started_from() {
    let folder = tempfile::tempdir().unwrap();
    let out_of_time = Evolution { deadline: Instant::now(), ..evolution(folder.path()) };
    let (embedded, seed) = (Network::embedded(), Network::seed());
    out_of_time.advance(Some(&embedded), |_, _, _| {}).unwrap();
    let refusal = out_of_time.advance(Some(&seed), |_, _, _| {}).unwrap_err();
    assert!(refusal.to_string().ends_with("its run started from another network"));
    assert_eq!(advance(&evolution(folder.path()), None).width, embedded.architecture().width());
}

#[test]
fn a_generation_that_is_cut_off_after_its_training_is_not_trained_twice() {
    let folder = tempfile::tempdir().unwrap();
    let evolution = evolution(folder.path());
    advance(&evolution, None);
    let trained = network(folder.path(), "1.nnue");
    for name in ["1.nnue", "1.best.nnue"] {
        fs::remove_file(folder.path().join(name)).unwrap();
    }
    assert_eq!(advance(&evolution, None).number, 1);
    assert!(network(folder.path(), "1.nnue") == trained);
}

#[test]
fn a_trained_network_is_matched_and_kept_even_without_its_checkpoint() {
    let folder = tempfile::tempdir().unwrap();
    let trained = Network::<Chess>::embedded();
    fs::write(folder.path().join("1.nnue"), trained.to_bytes()).unwrap();
    assert!(advance(&evolution(folder.path()), None).is_kept);
    for name in ["1.nnue", "best.nnue"] {
        assert!(network(folder.path(), name) == trained);
    }
}

#[test]
fn a_run_keeps_what_it_knew_when_its_games_and_its_state_are_lost() {
    let folder = tempfile::tempdir().unwrap();
    let (evolution, embedded) = (evolution(folder.path()), Network::embedded());
    advance(&evolution, Some(&embedded));
    for name in ["1.games", "training.checkpoint"] {
        fs::remove_file(folder.path().join(name)).unwrap();
    }
    assert_eq!(advance(&evolution, None).number, 2);
    let position = "1k1r4/pp3q2/8/3N4/8/1B6/5PPP/4R1K1 b".parse().unwrap();
    let drift = network(folder.path(), "2.nnue").evaluate(&position) - embedded.evaluate(&position);
    assert!(drift.abs() < 25, "{drift}");
}

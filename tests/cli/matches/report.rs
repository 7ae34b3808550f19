//! `report`: each game once, and unlike games apart.

use serde_json::Value;

use super::Venue;
use crate::support::{CHESS, XIANGQI, outcome};

/// The JSON and the warnings.
fn report(venue: &Venue, arguments: &str) -> (Value, String) {
    let (status, stdout, stderr) = outcome(&mut venue.lab(&format!("report {arguments} --json -")));
    assert_eq!(status, 0, "{stderr}");
    (serde_json::from_str(&stdout).unwrap(), stderr)
}

fn play(venue: &Venue, engine: &str, flags: &str) {
    let engines = format!("-engine name=a -engine name=b -each cmd='{engine}' option.Hash=1");
    venue.json(&format!("match {engines} {flags} -rounds 2 -maxmoves 2"));
}

fn game(white: &str, black: &str, result: &str) -> String {
    format!("[White \"{white}\"]\n[Black \"{black}\"]\n[Result \"{result}\"]\n\n1. e4 {result}\n\n")
}

#[test]
fn games_and_settings_are_kept_apart() {
    let venue = Venue::new();
    play(&venue, CHESS, "depth=1 -srand 1");
    play(&venue, XIANGQI, "depth=1 -game xiangqi");
    play(&venue, CHESS, "depth=2");
    play(&venue, CHESS, "depth=1 tc=60");
    play(&venue, CHESS, "depth=1 -srand 2");
    let (apart, warnings) = report(&venue, "match.pgn");
    let sections = [&apart].into_iter().chain(apart["others"].as_array().unwrap());
    let found = sections.map(|section| format!("{} {}", section["games"], section["conditions"]));
    let expected = [
        "8 \"chess, no clock, depth=1",
        "4 \"xiangqi, no",
        "4 \"chess, no clock, depth=2",
        "4 \"chess, 60",
    ];
    assert_eq!(
        found.zip(expected).filter(|(found, start)| found.starts_with(start)).count(),
        4,
        "{apart}"
    );
    assert!(warnings.contains("4 different conditions"), "{warnings}");
    let (pooled, _) = report(&venue, "match.pgn --pool");
    assert_eq!([&pooled["games"], &pooled["others"][0]["games"]], [16, 4]);
}

#[test]
fn games_that_state_no_conditions_join_the_others() {
    let venue = Venue::new();
    play(&venue, CHESS, "depth=1");
    venue.write("bare.pgn", &game("a", "b", "1-0").repeat(4));
    for files in ["match.pgn bare.pgn", "bare.pgn match.pgn"] {
        // 6 points in 8 games.
        assert_eq!(report(&venue, files).0["elo"].as_f64().unwrap().round(), 191.0);
    }
}

#[test]
fn repeats_copies_and_torn_games_are_named() {
    let venue = Venue::new();
    (0..3).for_each(|_| play(&venue, CHESS, "depth=1 -srand 1"));
    let (results, warnings) = report(&venue, "match.pgn");
    assert!(results["games"] == 4 && warnings.contains("8 games, from line"), "{warnings}");

    let whole = game("a", "b", "1-0").repeat(2);
    venue.write("whole.pgn", &whole);
    for cut in [6, 12] {
        venue.write("torn.pgn", &whole[..whole.len() - cut]);
        let (results, warnings) = report(&venue, "torn.pgn");
        assert!(results["games"] == 1 && warnings.contains("cut short"), "{warnings}");
    }
    let (results, warnings) = report(&venue, "whole.pgn whole.pgn");
    assert!(results["games"] == 2 && warnings.contains("copies"), "{warnings}");
}

#[test]
fn a_large_field_gets_a_line_a_player() {
    let venue = Venue::new();
    let ring = (0..3000).map(|it| game(&format!("p{it}"), &format!("p{}", (it + 1) % 3000), "1-0"));
    venue.write("ring.pgn", &(game("best", "p0", "1-0") + &ring.collect::<String>()));
    let list = outcome(&mut venue.lab("report ring.pgn")).1;
    assert!(list.lines().count() == 3003 && list.len() < 200_000, "{}", list.len());
    let engines = &report(&venue, "ring.pgn").0["engines"];
    assert!(engines[0]["rating"].is_null() && engines[1]["rating"].as_f64().unwrap().abs() < 0.01);
}

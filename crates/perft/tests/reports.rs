//! The library as a program of its own would use it, and the JSON that scripts rely on.

use std::convert::Infallible;
use std::fs;
use std::sync::Mutex;

use core_bitboard::{Chess, Coordinates, Game, Position};
use perft::{Job, Perft, Suite, compare};
use serde_json::to_string;

const KINGS: &str = "k7/8/8/8/8/8/8/K7 w - - 0 1";

fn kings() -> Position<Chess> {
    KINGS.parse().unwrap()
}

#[test]
fn a_report_keeps_its_fields_in_order() {
    let job = Job::new(kings(), 2).with_stats().with_divide(Coordinates::Standard);
    let mut report = job.run(&Perft::default().with_hash(1).unwrap(), |_| {}).unwrap();
    (report.seconds, report.nps, report.threads, report.cpu) = (0.5, 18, 1, "neon".to_owned());
    let head = format!(
        r#"{{"nodes":9,"depth":2,"seconds":0.5,"nps":18,"threads":1,"cpu":"neon","method":"plain","hash":0,"shard":"1/1","fen":"{KINGS}""#
    );
    let tail = r#","captures":0,"en_passant":0,"castles":0,"promotions":0,"checks":0,"mates":0,"divide":{"a1a2":3,"a1b1":3,"a1b2":3}}"#;
    assert_eq!(to_string(&report).unwrap(), format!("{head}{tail}"));
    (report.stats, report.divide) = (None, None);
    assert_eq!(to_string(&report).unwrap(), head + "}");
}

#[test]
fn progress_starts_where_the_checkpoint_ends() {
    let folder = tempfile::tempdir().unwrap();
    let job = Job::new(kings(), 3).with_checkpoint(folder.path().join("checkpoint"));
    for expected in [vec![0, 1, 2, 3], vec![3]] {
        let seen = Mutex::new(Vec::new());
        let report =
            job.run(&Perft::default(), |progress| seen.lock().unwrap().push(progress.done));
        let mut seen = seen.into_inner().unwrap();
        seen.sort();
        assert_eq!((report.unwrap().nodes, seen), (54, expected));
    }
    let refusal = Job::new(kings(), 33).run(&Perft::default(), |_| {}).unwrap_err();
    assert_eq!(refusal.to_string(), "depth 33 is beyond the limit of 32");
}

#[test]
fn a_suite_reports_its_mismatches() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("suite.epd");
    fs::write(&path, format!("{KINGS} ;D1 3 ;D2 8 ;D3 1\n")).unwrap();
    assert_eq!(
        to_string(&Suite::<Chess>::read(&path, 2).unwrap().check(&Perft::default())).unwrap(),
        format!(
            r#"{{"passed":1,"failed":1,"mismatches":[{{"line":1,"fen":"{KINGS}","depth":2,"expected":8,"found":9}}]}}"#
        )
    );
}

#[test]
fn a_comparison_descends_to_the_missing_move() {
    let perft = Perft::default();
    let against_one_that_lacks = |lacking: &str| {
        let divide = |game: &Game<Chess>, depth: u32, _| {
            let moves = |position: &Position<Chess>| {
                position.legal_moves().into_iter().filter(|mv| mv.to_string() != lacking)
            };
            let count = |mv| if depth > 1 { moves(&game.position().after(mv)).count() } else { 1 };
            let counts = moves(game.position()).map(|mv| (mv.to_string(), count(mv) as u128));
            Ok::<_, Infallible>(counts.collect())
        };
        let found = compare(&perft, Game::new(kings()), 2, Coordinates::Standard, divide, |_| {});
        to_string(&found.unwrap()).unwrap()
    };
    assert_eq!(against_one_that_lacks("h1h2"), r#"{"agrees":true,"nodes":9,"depth":2}"#);
    assert_eq!(
        against_one_that_lacks("a8b7"),
        r#"{"agrees":false,"fen":"k7/8/8/8/8/8/8/1K6 b - - 1 1","moves":["a1b1"],"missing":["a8b7"],"extra":[]}"#
    );
}

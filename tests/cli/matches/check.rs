//! `check`, on our engines and on ones with planted faults.

use super::Venue;
use crate::support::{CHESS, XIANGQI, outcome, write_script};

#[test]
fn our_engines_pass() {
    for (engine, titles) in [(CHESS, "chess, UCI"), (XIANGQI, "xiangqi, UCI; xiangqi, UCCI")] {
        let (status, output, _) = outcome(&mut Venue::new().lab(&format!("check '{engine}'")));
        let found = Vec::from_iter(output.lines().filter(|line| line.contains(", UC")));
        assert!(status == 0 && found.join("; ") == titles, "{output}");
    }
}

/// Our chess engine behind filters of what it hears and says must show these faults.
fn assert_found(hears: &[&str], says: &[&str], faults: &[&str]) {
    let venue = Venue::new();
    let [hears, says] = [hears, says].map(|edits| format!("sed -u -e '{}'", edits.join("' -e '")));
    write_script(&venue.0.path().join("faulty"), &format!("{hears} | '{CHESS}' | {says}"));
    let (status, output, _) = outcome(&mut venue.lab("check ./faulty --game chess"));
    assert_eq!(status, 1, "{output}");
    for fault in faults {
        assert!(output.contains(&format!("FAULT  {fault}")), "{fault}\n{output}");
    }
}

#[test]
fn faults_of_greeting_lines_and_stopping_are_named() {
    assert_found(
        &[
            "/^stop/d",
            "s/^go ponder.*/go depth 1/",
            "s/^go movetime .*/go movetime 800/",
            "/^xyzzy/q",
        ],
        &[
            "/^id name/d",
            "s/Hash type spin default [0-9]*/Hash type spin default -5/",
            "s/ pv .*/ pv a1a8/",
            "s/(none)\\|0000/a1a1/",
        ],
        &[
            "greeting: no \"id name\"",
            "options: the option \"Hash\" has a default that it does not allow",
            "search: Illegal PV move: move a1a8",
            "stop: no bestmove within 3 s after \"stop\"",
            "ponder: bestmove while pondering",
            "clocks: it oversteps a fixed time",
            "finished game: when checkmated it names the move \"a1a1\"",
            "unknown lines: it crashed after an unknown command",
            "quit: it does not exit",
        ],
    );
}

#[test]
fn faults_of_searching_are_named() {
    assert_found(
        &["s/^go infinite/go depth 1/", "/a1a1/q", "s/startpos moves.*/startpos/", "/^quit/q"],
        &["s/ nodes \\([0-9]*\\)/ nodes \\1.5/"],
        &[
            "search: an info line with a malformed number",
            "positions: illegal bestmove",
            "isready: an infinite search sent bestmove before stop",
            "illegal lines: it crashed after an illegal move",
        ],
    );
}

#[test]
fn an_engine_that_cannot_start_is_quoted() {
    let venue = Venue::new();
    write_script(&venue.0.path().join("broken"), "echo \"no network in $1\" >&2; exit 1");
    let (status, output, _) = outcome(&mut venue.lab("check ./broken -- -here"));
    assert!(status == 1 && output.contains("stderr: no network in -here"), "{output}");
}

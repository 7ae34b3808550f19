//! The options that make an engine an opponent for people.

use std::collections::HashSet;

use crate::support::{CHESS, Client, Folder, LAB, XIANGQI};

fn first_moves(client: &mut Client) -> HashSet<String> {
    let best =
        |_| client.best("position startpos\ngo depth 3").split(' ').nth(1).unwrap().to_owned();
    (0..40).map(best).collect()
}

#[test]
fn weak_levels_and_randomness_vary_the_play() {
    for (engine, setup) in [
        (CHESS, "uci\nsetoption name Skill Level value 0"),
        (
            CHESS,
            "uci\nsetoption name UCI_LimitStrength value true\nsetoption name UCI_Elo value 1000",
        ),
        (XIANGQI, "ucci\nsetoption skilllevel 2"),
        (XIANGQI, "ucci\nsetoption randomness huge"),
    ] {
        let mut client = Client::new(engine);
        client.send(setup);
        assert!(first_moves(&mut client).len() > 4, "{setup}");
    }
}

#[test]
fn both_engines_play_from_a_book_that_the_lab_built() {
    for (engine, games, setup, moves) in [
        (
            CHESS,
            "1. a3 h6 1-0\n1. Nh3 0-1",
            "uci\nsetoption name OwnBook value true\nsetoption name BookFile value",
            ["a2a3", "g1h3"],
        ),
        (
            XIANGQI,
            "1. 车九进一 *\n1. 帅五进一 *",
            "ucci\nsetoption usebook true\nsetoption bookfiles",
            ["a0a1", "e0e1"],
        ),
    ] {
        let folder = Folder::with(&[("games", games)]);
        assert_eq!(folder.run(LAB, "book games --out book", "").0, 0);
        let mut client = Client::new(engine);
        client.send(&format!("{setup} {}", folder.path("book").display()));
        assert_eq!(first_moves(&mut client), moves.map(str::to_owned).into());
    }
}

#[test]
fn bad_books_and_tablebases_get_a_message_and_play_goes_on() {
    let folder = Folder::with(&[("KQvK.rtbw", "no table")]);
    let mut client = Client::new(CHESS);
    for (option, name, cause) in [
        ("SyzygyPath", "missing", "missing"),
        ("SyzygyPath", "", "KQvK.rtbw"),
        ("BookFile", "KQvK.rtbw", "not a Polyglot book"),
    ] {
        let answer = client.ask(
            &format!("setoption name {option} value {}\nisready", folder.path(name).display()),
            "readyok",
        );
        assert!(answer[0].contains(cause), "{answer:?}");
        assert_eq!(client.best("position fen k7/8/1K6/8/8/8/8/6Q1 w\ngo depth 3"), "bestmove g1g8");
    }
}

#[test]
fn a_missing_file_is_reported_in_words_that_xboard_survives() {
    let mut client = Client::new(CHESS);
    for option in ["SyzygyPath", "BookFile", "EvalFile"] {
        let command = format!("setoption name {option} value /not found/x\nisready");
        let answer = client.ask(&command, "readyok").join("\n");
        assert!(answer.contains("info string error"), "{answer}");
        assert!(!answer.contains("No such file") && !answer.contains("not found"), "{answer}");
    }
}

#[test]
fn winning_chances_follow_the_score() {
    let mut client = Client::new(CHESS);
    client.send("setoption name UCI_ShowWDL value true");
    for (turn, likeliest) in [("w", 0), ("b", 2)] {
        let lines = client
            .ask(&format!("position fen 4k3/pp6/8/8/8/8/PP6/RQ2K3 {turn}\ngo depth 4"), "bestmove");
        let figures = lines[lines.len() - 2].split_once(" wdl ").unwrap().1.split(' ').take(3);
        let chances: Vec<u32> = figures.map(|figure| figure.parse().unwrap()).collect();
        assert!(chances[likeliest] > 900 && chances.iter().sum::<u32>() == 1000, "{chances:?}");
    }
}

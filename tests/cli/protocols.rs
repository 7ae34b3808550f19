//! UCI and UCCI dialogues.

use std::time::{Duration, Instant};

use core_bitboard::{Coordinates, Game, Xiangqi};
use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;

use crate::support::{CHESS, Client, Folder, XIANGQI, stdout};

/// Asserts that the move and ponder move of an answer can be played after `moves`.
fn assert_legal(moves: &str, answer: &str, coordinates: Coordinates) {
    let answered = answer
        .strip_prefix("bestmove ")
        .unwrap()
        .split(' ')
        .filter(|word| !["ponder", "draw"].contains(word));
    let mut game = Game::<Xiangqi>::default();
    for text in moves.split_whitespace().chain(answered) {
        game.play_text(text, coordinates).unwrap();
    }
}

#[test]
fn xqwizard_has_its_whole_dialogue() {
    let mut client = Client::new(XIANGQI);
    let greeting = client.ask("ucci", "ucciok");
    assert!(
        greeting[0].starts_with("id name Twinrook")
            && greeting.contains(&"option usemillisec type check default true".into())
    );
    let options = "guiname XQWizard,usemillisec true,promotion false,usebook true,useegtb true,hashsize 0,threads 0,\
                   idle none,randomness small,style normal,newgame,ponder false";
    options.split(',').for_each(|option| client.send(&format!("setoption {option}")));

    let mut answer = client.ask("position startpos moves h2e2\ngo nodes 216", "bestmove");
    let first = answer.pop().unwrap();
    assert_legal("h2e2", &first, Coordinates::Standard);
    for line in &answer {
        // XQWizard takes a bare score, and the moves in steps of five characters to the line's end.
        let (figures, moves) = line.split_once(" pv ").unwrap();
        assert!(
            figures.starts_with("info depth ")
                && figures.split(' ').nth(4).unwrap().parse::<i16>().is_ok(),
            "{line}"
        );
        assert_eq!(moves.len() % 5, 4);
    }

    let second = client
        .best(&format!("position startpos moves h2e2\nbanmoves {}\ngo nodes 216", &first[9..13]));
    assert_legal("h2e2", &second, Coordinates::Standard);
    assert_ne!(first[9..13], second[9..13]);

    let declined = client.best("position startpos moves h2e2 b9c7 h0g2\ngo draw time 3000 increment 30 opptime 2940 oppincrement 30");
    assert_legal("h2e2 b9c7 h0g2", &declined, Coordinates::Standard);
    assert!(!declined.ends_with("draw"));
    assert!(
        client
            .best("position fen 2bakab2/9/9/9/9/9/9/9/9/RR1K5 b\ngo draw depth 4")
            .ends_with(" draw")
    );

    client.ask("position startpos moves h2e2 b9c7 h0g2 h9g7\ngo infinite", "info depth 5");
    assert_legal("h2e2 b9c7 h0g2 h9g7", &client.best("stop"), Coordinates::Standard);
    client.send("stop\nquit");
    assert_eq!(client.finish(), ["bye"]);
}

#[test]
fn a_ucci_clock_is_in_seconds_when_asked() {
    let mut client = Client::new(XIANGQI);
    // A busy machine can fail neither half: 20,000 seconds would outlast the client's patience, and
    // of 20 milliseconds the engine would spend less than one.
    client.best("ucci\nposition startpos\ngo time 20000 increment 0");
    let began = Instant::now();
    client.best("setoption usemillisec false\ngo time 20 increment 0");
    assert!(began.elapsed() > Duration::from_millis(100));
}

#[test]
fn ranks_follow_the_client() {
    use Coordinates::{RanksFromOne, Standard};
    let (variant, short_fen) = (
        "setoption name UCI_Variant value xiangqi\n",
        "fen rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w",
    );
    for (options, start, moves, coordinates) in [
        ("", "startpos", "", Standard),
        ("setoption name UCI_Variant value chess\n", "startpos", "", Standard),
        (variant, "startpos", "", RanksFromOne),
        (variant, short_fen, "", Standard),
        (variant, "startpos", "h2e2", Standard),
        ("", "startpos", "h3e3 h10g8 h1g3", RanksFromOne),
        ("setoption name Ranks value 1-10\n", short_fen, "", RanksFromOne),
        (&format!("{variant}setoption name Ranks value 0-9\n"), "startpos", "", Standard),
    ] {
        let answer = Client::new(XIANGQI)
            .best(&format!("uci\n{options}position {start} moves {moves}\ngo depth 3"));
        assert_legal(moves, &answer, coordinates);
    }
}

#[test]
fn a_refused_position_is_never_replaced_by_the_one_before() {
    let too_long = format!("position startpos moves {}", "g1f3 g8f6 f3g1 f6g8 ".repeat(60_000));
    for (bad, cause) in [
        ("position", "startpos or fen"),
        ("position startpos e2e4", "expected moves"),
        ("position startpos moves e2e4 é7e5", "not a move"),
        ("position startpos moves e2e5", "illegal move e2e5"),
        ("position fen 8/8/8/8/8/8/8/8 w", "no king"),
        (&too_long, "1 MiB"),
    ] {
        let mut client = Client::new(CHESS);
        let answer = client.ask(&format!("position startpos\n{bad}\ngo depth 2"), "bestmove");
        assert!(
            answer[0].starts_with("info string error") && answer[0].contains(cause),
            "{answer:?}"
        );
        assert_eq!(answer.last().unwrap(), "bestmove 0000");
        assert_ne!(client.best("position startpos\ngo depth 2"), "bestmove 0000");
    }
}

#[test]
fn a_bad_option_gets_a_message_and_changes_nothing() {
    let mut client = Client::new(CHESS);
    let search = "ucinewgame\nposition startpos\ngo depth 5";
    client.send("setoption name multipv value 3");
    let before = client.best(search);
    for (option, cause) in [
        ("MultiPV value 0", "from 1 to 256"),
        ("Hash value 1e3", "whole number"),
        ("Ponder value maybe", "true or false"),
        ("Contempt value 9", "no option \"Contempt\""),
        (&format!("EvalFile value {CHESS}"), "not a Twinrook network"),
        ("EvalFile value no such file", "no such file"),
    ] {
        let answer = client.ask(&format!("setoption name {option}\nisready"), "readyok");
        assert!(
            answer[0].starts_with("info string error") && answer[0].contains(cause),
            "{answer:?}"
        );
    }
    let answer = client.ask(search, "bestmove");
    assert!(answer[answer.len() - 2].contains("multipv 3") && answer[answer.len() - 1] == before);
}

#[test]
fn perft_and_the_board_print_as_stockfish_users_expect() {
    let mut client = Client::new(CHESS);
    client.send("position fen k7/8/8/8/8/8/8/K7 w moves a1a2\ngo perft 2\nd\nquit");
    let lines = client.finish();
    assert_eq!(lines[..6], ["a8a7: 5", "a8b7: 5", "a8b8: 5", "", "Nodes searched: 15", ""]);
    assert!(lines.contains(&"Fen: k7/8/8/8/8/8/K7/8 b - - 1 1".to_owned()));
}

#[test]
fn any_order_of_commands_gives_one_answer_to_each_go() {
    let commands = [
        "go infinite",
        "go ponder wtime 40 btime 40",
        "go depth 3",
        "go movetime 5",
        "go nodes 1",
        "go depth x",
        "go",
        "stop",
        "stop",
        "ponderhit",
        "isready",
        "ucinewgame",
        "setoption name Threads value 2",
        "setoption name Hash value 2",
        "position startpos moves h2e2",
        "position startpos moves h2e2 banana",
    ];
    let mut rng = SmallRng::seed_from_u64(9);
    for ending in ["quit", ""].repeat(10) {
        let script: Vec<&str> = (0..30).map(|_| *commands.choose(&mut rng).unwrap()).collect();
        let mut client = Client::new(XIANGQI);
        client.send(&format!("position startpos moves h2e2\n{}\n{ending}", script.join("\n")));
        let lines = client.finish();
        let count =
            |lines: &[&str], word: &str| lines.iter().filter(|line| line.starts_with(word)).count();
        let lines: Vec<&str> = lines.iter().map(String::as_str).collect();
        assert_eq!(
            [count(&lines, "bestmove"), count(&lines, "readyok")],
            [count(&script, "go"), count(&script, "isready")],
            "{script:?}"
        );
        for answer in
            lines.iter().filter(|line| line.starts_with("bestmove") && !line.ends_with("(none)"))
        {
            assert_legal("h2e2", answer, Coordinates::Standard);
        }
    }
}

#[test]
fn xiangqi_clients_get_the_words_that_they_wait_for() {
    let mut client = Client::new(XIANGQI);
    assert_eq!(client.best("uci\nfen R3k4/R8/9/9/9/9/9/9/9/3K5 b\ngo depth 1"), "bestmove (none)");
    assert_legal("h2e2", &client.best("startpos moves h2e2\ngo depth 2"), Coordinates::Standard);
    let answer = client.ask("ucci\nstartpos\ngo depth 2", "bestmove");
    assert!(answer[answer.len() - 2].contains(" nps "), "{answer:?}");
}

#[test]
fn a_strength_below_the_range_is_the_weakest() {
    for options in
        ["Skill Level value -20", "UCI_LimitStrength value true\nsetoption name UCI_Elo value 1"]
    {
        let answer =
            Client::new(CHESS).ask(&format!("setoption name {options}\ngo depth 9"), "bestmove");
        assert!(answer.iter().all(|line| !line.contains("error") && !line.contains("depth 3")));
    }
}

#[test]
fn flip_mirrors_the_position_and_its_evaluation() {
    for (engine, fen, flipped) in [
        (CHESS, "r3k3/8/8/3pP3/8/8/8/4K2R w Kq d6 0 9", "4k2r/8/8/8/3Pp3/8/8/R3K3 b Qk d3 0 9"),
        (XIANGQI, "3k5/9/9/9/9/9/9/9/4A4/R3K4 b - - 3 9", "r3k4/4a4/9/9/9/9/9/9/9/3K5 w - - 3 9"),
    ] {
        let mut client = Client::new(engine);
        let before = client.ask(&format!("position fen {fen}\neval"), "Final evaluation").remove(0);
        assert!(client.ask("flip\nd", "Key").contains(&format!("Fen: {flipped}")));
        let after = client.ask("eval", "Final evaluation").remove(0);
        assert_ne!(before, after);
        assert_eq!(before.replace(['+', '-'], ""), after.replace(['+', '-'], ""));
    }
}

#[test]
fn bench_at_the_prompt_counts_as_on_the_command_line() {
    let total = Client::new(XIANGQI).ask("bench 3", " nps").pop().unwrap();
    assert!(stdout(XIANGQI, "bench 3").contains(total.split_inclusive("nodes").next().unwrap()));
}

#[test]
fn a_long_search_names_its_current_move() {
    let line = Client::new(CHESS).ask("go infinite", "currmove").pop().unwrap();
    assert!(line.starts_with("info depth ") && line.contains(" currmovenumber "), "{line}");
}

#[test]
fn the_log_holds_the_dialogue_and_spares_other_files() {
    let folder = Folder::with(&[("game.pgn", "1. e4 *\n")]);
    let script = |file| format!("setoption name Debug Log File value {file}\nisready\n");
    for _ in 0..2 {
        assert_eq!(folder.run(CHESS, "", &script("log")).1, "readyok\n");
    }
    assert_eq!(folder.read("log"), ">> isready\n<< readyok\n".repeat(2));
    assert!(folder.run(CHESS, "", &script("game.pgn")).1.contains("other than a log"));
    assert_eq!(folder.read("game.pgn"), "1. e4 *\n");
}

#[test]
fn tables_are_listed_once_and_a_damaged_one_is_named_when_needed() {
    let folder = Folder::with(&[("KQvK.rtbw", &"x".repeat(80))]);
    let path = "setoption name SyzygyPath value .\n";
    let script = format!("{path}{path}position fen 4k3/8/8/8/8/8/8/QK6 w\ngo depth 2\n");
    let said = folder.run(CHESS, "", &script).1;
    let counts = ["found 1 tablebase", "not a Syzygy table", "bestmove"];
    assert_eq!(counts.map(|text| said.matches(text).count()), [1; 3], "{said}");
}

#[test]
fn the_xiangqi_search_plays_by_the_chosen_rules() {
    let score = |option: &str, position: &str, go: &str| {
        let script =
            format!("uci\nsetoption name {option}\nposition fen {position}\ngo depth 3 {go}");
        let answer = Client::new(XIANGQI).ask(&script, "bestmove");
        answer[answer.len() - 2]
            .split(" score ")
            .nth(1)
            .unwrap()
            .split(" nodes")
            .next()
            .unwrap()
            .to_owned()
    };
    // Red has alternated check and mate threat, and Black's move completes the repetition.
    let cycle = "3k5/9/9/9/9/9/7R1/9/9/4K4 w moves h3h9 d9d8 h9h3 d8d9 h3h9 d9d8 h9h3";
    assert_eq!(score("Repetition Rule value AsianRule", cycle, "searchmoves d8d9"), "cp 0");
    assert_eq!(score("Repetition Rule value ChineseRule", cycle, "searchmoves d8d9"), "cp 9499");
    let late = "3ak4/4a4/9/9/9/9/R6R1/9/9/5K3 w - - 119 90";
    assert_eq!(score("Sixty Move Rule value true", late, "searchmoves a3a4"), "cp 0");
    for lifted in ["Sixty Move Rule value false", "Rule60MaxPly value 150"] {
        assert_ne!(score(lifted, late, "searchmoves a3a4"), "cp 0");
    }
}

#[test]
fn xiangqi_tables_give_the_exact_mate_in_both_dialects() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/crates/egtb/tests/samples");
    let search = "position fen 9/9/4k4/9/9/9/8P/9/9/5K3 w\ngo depth 1";
    for (options, score) in [
        (format!("uci\nsetoption name EgtbPath value {folder}"), "score mate 10 "),
        (format!("ucci\nsetoption egtbpaths {folder}"), "score 9981 "),
    ] {
        let answer = Client::new(XIANGQI).ask(&format!("{options}\n{search}"), "bestmove");
        assert!(answer[answer.len() - 2].contains(score), "{answer:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_first_search_does_not_wait_for_the_tables_pages() {
    for engine in [CHESS, XIANGQI] {
        let mut client = Client::new(engine);
        client.ask("uci\nisready", "readyok");
        let ready = client.resident_kilobytes();
        client.best("position startpos\ngo nodes 10000");
        let searched = client.resident_kilobytes();
        assert!(searched < ready + 8000, "{ready} kB grew to {searched}");
    }
}

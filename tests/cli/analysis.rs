//! `analyse`: games as they were played, and its output files.

use serde_json::{Value, json};

use crate::support::{CHESS, Folder, XIANGQI, assert_refused};

/// Red is a chariot up, and checks until the position has come three times.
const CHECKS: &str = "[FEN \"4k4/7R1/9/9/9/9/9/9/p8/3K5 w\"]
1. h8h9 e9e8 2. h9h8 e8e9 3. h8h9 e9e8 4. h9h8 e8e9";

fn analyse(engine: &str, flags: &str, game: &str) -> String {
    let run = Folder::with(&[]).run(engine, &format!("analyse - --nodes 3000 {flags}"), game);
    assert_eq!((run.0, run.2.as_str()), (0, ""));
    run.1
}

fn moves(engine: &str, game: &str) -> Vec<Value> {
    let mut review: Value = serde_json::from_str(&analyse(engine, "--json", game)).unwrap();
    serde_json::from_value(review["moves"].take()).unwrap()
}

#[test]
fn a_rule_that_the_players_ignored_costs_nothing() {
    let queen_up = "[FEN \"6k1/5pp1/7p/8/8/8/5PPP/3Q2K1 w - - ";
    let shuffle = "1. Qd2 Kh7 2. Qd1 Kg8 3. Qd2 Kh7 4. Qd1 Kg8";
    for (engine, game) in [
        (XIANGQI, format!("{CHECKS} 5. h8h9 e9e8 6. h9h1 *")),
        (XIANGQI, format!("{CHECKS} 1-0")),
        (CHESS, format!("{queen_up}0 1\"]\n{shuffle} 5. Qd8+ 1-0")),
        (CHESS, format!("{queen_up}97 1\"]\n1. Qd2 Kh7 2. Qd7 Kg8 3. Qd8+ Kh7 4. g3 1-0")),
    ] {
        for played in moves(engine, &game) {
            let lead = played["eval"]["cp"].as_i64().or(played["eval"]["mate"].as_i64());
            assert!(played["mark"].is_null() && lead > Some(0), "{game}: {played}");
        }
    }
}

#[test]
fn a_loss_by_rule_is_one_blunder_and_is_said_in_words() {
    for game in [format!("{CHECKS} 0-1"), format!("{CHECKS} 5. h8h9 e9e8 6. h9h8 e8e9 0-1")] {
        let summary = analyse(XIANGQI, "", &game);
        assert!(summary.contains("to lost by rule") && summary.contains("1 blunder"), "{summary}");
        assert!(summary.contains("Red gave perpetual check"), "{summary}");
        let moves = moves(XIANGQI, &game);
        let last_check = &moves[moves.len() - 2];
        assert_eq!(
            (&last_check["mark"], &last_check["eval"]["by"]),
            (&json!("blunder"), &json!("rule"))
        );
    }
    let folder = Folder::with(&[("in.pgn", CHECKS)]);
    folder.run(XIANGQI, "analyse in.pgn --nodes 3000 --pgn once.pgn --html report.html", "");
    folder.run(XIANGQI, "analyse once.pgn --nodes 3000 --pgn twice.pgn", "");
    assert_eq!(folder.read("once.pgn"), folder.read("twice.pgn"));
    for text in [folder.read("once.pgn"), folder.read("report.html")] {
        assert!(text.contains("Black wins by rule") && !text.contains("-94."), "{text}");
    }
}

#[test]
fn a_sacrifice_that_only_the_deeper_search_understands_is_not_marked() {
    // At depth 1 the queen is simply lost.
    let game = "[FEN \"r1b2k1r/ppp1bppp/8/1B1Q4/5q2/2P5/PPP2PPP/R3R1K1 w\"]\n1. Qd8+ *";
    let (_, review, _) = Folder::with(&[]).run(CHESS, "analyse - --depth 1 --json", game);
    assert!(review.contains(r#""eval":{"mate":1},"loss":0.0,"mark":null"#), "{review}");
}

#[test]
fn many_games_end_with_each_players_mistakes_by_phase() {
    let games = "[White \"Ann\"]\n[Black \"Bo\"]\n\n1. e4 e5 2. Nf3 Qh4 *\n
[White \"Bo\"]\n[FEN \"4k3/8/8/8/8/8/4K3/R7 w - - 0 40\"]\n\n40. Ra8+ Kd7 41. Rd8+ *";
    let text = analyse(CHESS, "", games);
    let table = text.split_once("Player ").unwrap().1.lines().skip(1).take(2);
    let rows: Vec<Vec<&str>> = table.map(|row| row.split_whitespace().collect()).collect();
    assert_eq!(
        [&rows[0][..2], &rows[0][3..]].concat().join(" "),
        "Bo 2 0/0/1 (2) - 0/0/1 (2)",
        "{text}"
    );
    assert_eq!([&rows[1][..2], &rows[1][3..]].concat().join(" "), "Ann 1 0/0/0 (2) - -", "{text}");
    assert_eq!(analyse(CHESS, "--json", games).lines().count(), 2);
}

#[test]
fn only_its_own_output_is_replaced() {
    let game = "[Annotator \"Ann\"]\n\n1. e4 *\n";
    let page = "<!doctype html><title>Mine</title>";
    let folder = Folder::with(&[("a.pgn", game), ("b.pgn", game), ("mine.html", page)]);
    let run = |flags| folder.run(CHESS, &format!("analyse --nodes 100 {flags} b.pgn"), "");
    for flags in
        ["--pgn a.pgn", "--html a.pgn", "--html mine.html", "--pgn mine.html", "--pgn no/x"]
    {
        let (status, stdout, _) = run(flags);
        assert_eq!((status, stdout.as_str()), (2, ""), "{flags}");
    }
    assert_eq!([folder.read("a.pgn"), folder.read("mine.html")], [game, page]);
    assert_eq!([0; 2].map(|_| run("--pgn out.pgn --html out.html").0), [0; 2]);
    assert!(folder.read("out.pgn").contains("[Annotator \"Ann\"]"));

    let report = folder.read("out.html");
    for (flags, cause) in [
        ("out.pgn --pgn ./out.pgn", "is an input"),
        ("a.pgn --pgn new --html ./new", "the same file"),
        ("missing.pgn --html out.html", "missing.pgn"),
    ] {
        let (status, _, stderr) = folder.run(CHESS, &format!("analyse {flags}"), "");
        assert!(status == 2 && stderr.contains(cause), "{stderr}");
    }
    assert_eq!((folder.read("out.html"), folder.path("").read_dir().unwrap().count()), (report, 5));
}

#[test]
fn control_characters_stay_out_of_the_terminal() {
    let game = "[White \"\u{1b}[2JAnn\u{9b}1m\u{7f}\"]\n\n1. e4 *";
    for flags in ["", "--json"] {
        let text = analyse(CHESS, flags, game).replace('\n', "");
        assert!(text.contains("Ann") && !text.contains(char::is_control), "{text:?}");
    }
}

#[test]
fn analyse_and_play_take_an_encoding_and_pass_on_warnings() {
    let folder = Folder::with(&[]);
    let game = b"[White \"\xc8\"]\n[Result \"0-1\"]\n\n1. e4 e5 1-0";
    std::fs::write(folder.path("in.pgn"), game).unwrap();
    for command in ["analyse --nodes 100 in.pgn", "play --load in.pgn"] {
        let (status, stdout, stderr) =
            folder.run(CHESS, &format!("{command} --encoding windows-1250"), "save out.pgn");
        assert!(status == 0 && stderr.starts_with("warning: in.pgn: game 1"), "{stderr}");
        assert!(stdout.starts_with("Č - ") || folder.read("out.pgn").contains('Č'), "{stdout}");
    }
}

#[test]
fn a_folder_without_tables_is_refused() {
    let folder = Folder::with(&[]);
    for command in ["analyse --fen startpos", "play"] {
        for path in [folder.path(""), folder.path("missing")] {
            assert_refused(CHESS, &format!("{command} --tables '{}'", path.display()), "--tables");
        }
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_keeps_the_finished_games() {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    let games = "[Event \"Club\"]\n\n1. e4 e5 2. Nf3 Nc6 *\n\n".repeat(2000);
    let folder = Folder::with(&[("in.pgn", &games)]);
    let mut command =
        folder.command(CHESS, "analyse in.pgn --nodes 9000 --pgn a.pgn --html a.html");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut summaries = BufReader::new(child.stdout.take().unwrap());
    summaries.read_line(&mut String::new()).unwrap();
    Command::new("kill").args(["-INT", &child.id().to_string()]).status().unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130));

    let kept = folder.read("a.pgn").matches("[Event ").count();
    assert!((1..2000).contains(&kept) && folder.read("a.pgn").ends_with("*\n\n"));
    assert_eq!(folder.read("a.html").matches(r#"class="game">"#).count(), kept);
    assert_eq!(folder.path("").read_dir().unwrap().count(), 3);
}

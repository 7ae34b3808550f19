//! `convert`, `analyse` and `solve`.

use serde_json::{Value, json};

use crate::support::{self, CHESS, Folder, XIANGQI};

const ANNOTATED: &str =
    "[White \"Anna\"]\n\n1. e4 {mine [%eval 9.99]} e5 $1 (1... c5) 2. Nf3 Qh4 3. Nxh4 1-0\n";

fn parse(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

#[test]
fn convert_keeps_tags_comments_and_variations() {
    let convert = |flags| Folder::with(&[]).run(CHESS, &format!("convert - {flags}"), ANNOTATED).1;
    assert_eq!(
        convert("--to pgn --lang de"),
        "[White \"Anna\"]\n[Result \"1-0\"]\n\n1. e4 {mine [%eval 9.99]} 1... e5 $1 ( 1... c5 ) 2. Sf3 Dh4 3. Sxh4 1-0\n\n"
    );
    let end = "rnb1kbnr/pppp1ppp/8/4p3/4P2N/8/PPPP1PPP/RNBQKB1R b KQkq - 0 3";
    assert_eq!(convert("--to fen"), format!("{end}\n"));
    assert_eq!(convert("--to fen --every-ply").lines().count(), 6);
    let game = parse(&convert("--to json --notation uci"));
    assert_eq!(
        json!([game["tags"], game["moves"][2], game["plies"], game["final_fen"]]),
        json!([{"White": "Anna"}, "g1f3", 5, end])
    );
}

#[test]
fn faults_are_reported_and_the_other_games_are_done() {
    let folder = Folder::with(&[("a.pgn", "1. C2.5 *\n\n1. H2+4 *\n1. P7+1 *"), ("empty", "")]);
    let (status, stdout, stderr) =
        folder.run(XIANGQI, "convert empty a.pgn --notation chinese", "");
    assert_eq!(status, 2);
    assert!(stdout.contains("1. 炮二平五 *") && stdout.contains("1. 兵七进一 *"), "{stdout}");
    assert_eq!(
        stderr,
        "error: empty: it holds no game\n\
         error: a.pgn: game 2 (line 3): move 1. H2+4 (ply 1) is illegal: the horse's leg is blocked on g0\n"
    );
    support::assert_refused(CHESS, "convert a --notation wxf", "san, figurine, uci");
}

#[test]
fn a_slip_in_a_side_line_is_a_fault_and_a_contradiction_only_a_warning() {
    let convert = |file| Folder::with(&[]).run(CHESS, "convert -", file);
    let (status, stdout, stderr) = convert("1. e4 (1. e5) *");
    assert!(status == 2 && stdout.contains("1. e4 {1. e5} *"), "{stdout}");
    assert!(
        stderr.starts_with("error: stdin: game 1 (line 1): move 1. e5 (ply 1, in a variation)")
    );
    let (status, _, stderr) = convert("1. e4 e5 3. Nf3");
    assert_eq!(
        (status, stderr.as_str()),
        (0, "warning: stdin: game 1 (line 1): move 2. Nf3 is numbered 3.\n")
    );
}

#[test]
fn xqf_goes_to_stdout_for_one_game_and_to_new_files_for_several() {
    let folder = Folder::with(&[("two.pgn", "[Round \"1\"]\n1. h2e2 *\n1. h2e2 -- *\n1. c3c4 *")]);
    let run = |arguments| folder.run(XIANGQI, arguments, "1. h2e2");
    let (status, stdout, stderr) = run("convert two.pgn --to xqf");
    assert!(status == 2 && stdout.is_empty() && stderr.contains("use --dir"), "{stderr}");
    assert_eq!(
        run("convert two.pgn --to xqf --dir out").2,
        "warning: two.pgn: game 1 (line 1): these tags have no field: Round\n\
         error: two.pgn: game 2 (line 3): it has a null move, which only PGN can hold\n"
    );
    assert!(run("convert out/0002.xqf").1.contains("1. C3-C4 *"));
    assert_eq!(run("convert - --to xqf --dir out").0, 2);

    let mut command = support::command(XIANGQI, "convert --to xqf");
    let copy = command.arg(folder.path("out/0001.xqf")).output().unwrap().stdout;
    assert_eq!(copy, std::fs::read(folder.path("out/0001.xqf")).unwrap());
    assert!(run("convert - --to dhtmlxq").1.contains("[DhtmlXQ_movelist]7747["));
    support::assert_refused(CHESS, "convert - --to dhtmlxq", "only xiangqi");
}

#[test]
fn a_page_of_text_is_skipped_with_a_note() {
    let page = format!("[DhtmlXQ_binit]{}[/DhtmlXQ]", "99".repeat(32));
    let book = format!("{page}\n[DhtmlXQ_movelist]7747[/DhtmlXQ]");
    let (status, stdout, stderr) = Folder::with(&[]).run(XIANGQI, "convert - --to fen", &book);
    assert_eq!((status, stdout.lines().count()), (0, 1));
    assert!(stderr.starts_with("note: stdin: game 1 (line 1): it is a page of text"), "{stderr}");
}

#[test]
fn the_encoding_can_be_named() {
    let stdout = Folder::with(&[]).run(XIANGQI, "convert - --encoding gbk", "[Red \"\u{43b}\"]").1;
    assert!(stdout.starts_with("[Red \"谢\"]"), "{stdout}");
    support::assert_refused(CHESS, "convert a --encoding klingon", "gbk");
}

#[test]
fn solve_takes_mate_counts_for_either_side() {
    let mated = "k7/8/1K6/8/8/8/8/7R b - -";
    let suite = format!("{mated} bm #-1;\n{mated} bm #1;\n6k1/5ppp/8/8/8/8/8/R3K3 w - - bm #1;");
    let (_, stdout, _) = Folder::with(&[("a.epd", &suite)]).run(CHESS, "solve a.epd --depth 4", "");
    assert_eq!(stdout, "line 2: wanted bm #1, found Kb8 (#-1)\nsolved 2 of 3\n");
}

#[test]
fn a_planted_blunder_is_marked_and_costs_accuracy() {
    for (engine, opening, sound, blunder) in [
        (CHESS, "1. e4 e5 2. Nf3", "Nc6", "Qh4"),
        (XIANGQI, "1. H2+3 H8+7 2. P3+1", "P3+1", "R9.8"),
    ] {
        let analyse = |moves| {
            parse(
                &Folder::with(&[])
                    .run(engine, "analyse - --nodes 5000 --json", &format!("{opening} {moves}"))
                    .1,
            )
        };
        let (good, bad) = (analyse(sound), analyse(blunder));
        let last = bad["moves"].as_array().unwrap().last().unwrap();
        assert_eq!(
            (&last["mark"], &good["players"][1]["blunders"]),
            (&json!("blunder"), &json!(0)),
            "{bad}"
        );
        let accuracy = |game: &Value| game["players"][1]["accuracy"].as_f64().unwrap();
        assert!(accuracy(&bad) < accuracy(&good) - 20.0, "{good} {bad}");
    }
}

#[test]
fn the_annotated_pgn_keeps_the_users_notes_and_can_be_analysed_again() {
    let folder = Folder::with(&[("in.pgn", ANNOTATED)]);
    let (status, summary, _) = folder.run(CHESS, "analyse in.pgn --nodes 5000 --pgn once.pgn", "");
    assert!(
        status == 0 && summary.starts_with("Anna - Black  1-0") && summary.contains("2... Qh4??"),
        "{summary}"
    );
    let pgn = folder.read("once.pgn").replace('\n', " ");
    for part in
        ["{mine}", "e5 $1 {[%eval ", "( 1... c5 )", "Qh4 $4 {[%eval ", "{Blunder. ", "( 2... "]
    {
        assert!(pgn.contains(part), "{part} in {pgn}");
    }
    assert_eq!(pgn.matches("[%eval").count(), 5);

    folder.run(CHESS, "analyse once.pgn --nodes 5000 --threads 1 --pgn twice.pgn", "");
    assert_eq!(folder.read("twice.pgn"), folder.read("once.pgn"));
}

#[test]
fn a_position_gets_its_best_lines() {
    let lines = support::stdout(CHESS, "analyse --fen 'r3k3/8/8/8/8/8/5PPP/6K1 b' --depth 5");
    assert_eq!(lines.lines().count(), 3);
    assert!(
        lines.lines().next().unwrap().ends_with("1... Ra1#") && lines.contains("#-1"),
        "{lines}"
    );
}

#[test]
fn solve_fails_wrong_answers() {
    let position = "6k1/5ppp/8/8/8/8/8/R3K3 w - -";
    let suite = ["bm Ra8#", "am Ra7", "dm 1", "bm Ra7; id \"planted\"", "am Ra8"]
        .map(|operation| format!("{position} {operation};\n"));
    let folder = Folder::with(&[
        ("right.epd", &suite[..3].concat()),
        ("all.epd", &suite.concat()),
        ("bad.epd", position),
    ]);
    let solve = |file| folder.run(CHESS, &format!("solve {file} --depth 4"), "");
    assert_eq!(solve("right.epd"), (0, "solved 3 of 3\n".to_owned(), String::new()));
    let (status, stdout, _) = solve("all.epd");
    assert_eq!(
        (status, stdout.as_str()),
        (
            1,
            "line 4 (planted): wanted bm Ra7, found Ra8# (#1)\nline 5: wanted am Ra8, found Ra8# (#1)\nsolved 3 of 5\n"
        )
    );
    assert_eq!(solve("bad.epd").2, "error: bad.epd: line 1: it has no bm, am or dm\n");
}

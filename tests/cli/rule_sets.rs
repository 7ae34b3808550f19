//! `--rules` in `show`, `play` and `analyse`.

use crate::support::{CHESS, Folder, XIANGQI, assert_refused, json};

/// Red checks and threatens mate by turns.
const FEN: &str = "3k5/9/9/9/9/9/7R1/9/9/4K4 w";
const CYCLE: &str = "h3h9 d9d8 h9h3 d8d9";

#[test]
fn show_judges_by_the_chosen_rules() {
    for (flag, result) in
        [("", "1/2-1/2"), ("--rules asian", "1/2-1/2"), ("--rules mainland", "0-1")]
    {
        let shown = json(XIANGQI, &format!("show --fen '{FEN}' --moves '{CYCLE} {CYCLE}' {flag}"));
        assert_eq!(shown["result"], result, "{flag}");
    }
    assert_refused(CHESS, "show --rules mainland", "--rules");
}

#[test]
fn a_saved_game_keeps_its_rules_for_play_and_analysis() {
    let game = format!("[FEN \"{FEN}\"]\n\n{CYCLE} h3h9 d9d8 *");
    let ended = format!("[FEN \"{FEN}\"]\n\n{CYCLE} {CYCLE} *");
    let folder = Folder::with(&[("game", &game), ("ended", &ended)]);
    let run = |command: &str, typed| folder.run(XIANGQI, command, typed).1;
    let warning = "would lose by repetition (Red checked, chased or threatened mate";
    assert!(!run("play --load game", "").contains(warning));
    assert!(run("play --load game --rules mainland", "save kept").contains(warning));
    assert!(run("play --load kept", "").contains(warning));
    assert!(!run("play --load kept --rules asian", "").contains(warning));

    run("play --rules mainland --color red", "save new");
    assert!(
        folder.read("new").contains("[Rules \"mainland\"]") && !folder.read("new").contains("FEN")
    );

    assert!(!run("analyse ended --nodes 500", "").contains("loses by rule"));
    let summary = run("analyse ended --nodes 500 --rules mainland --pgn out --lang zh", "");
    assert!(summary.contains("红方长打，违例判负"), "{summary}");
    assert!(run("analyse out --nodes 500", "").contains("loses by rule"));
}

//! Games in the terminal.

use std::collections::HashSet;

use crate::support::{CHESS, Folder, XIANGQI, assert_refused};

/// What a session prints when it is typed these lines through a pipe.
fn transcript(engine: &str, flags: &str, lines: &str) -> String {
    let (status, stdout, stderr) = Folder::with(&[]).run(engine, &format!("play {flags}"), lines);
    assert_eq!((status, stderr.as_str()), (0, ""));
    stdout
}

fn assert_says(transcript: &str, sentences: &[&str]) {
    sentences.iter().fold(transcript, |rest, sentence| {
        rest.split_once(sentence).unwrap_or_else(|| panic!("no {sentence:?} in\n{transcript}")).1
    });
}

#[test]
fn a_pipe_gets_ascii_with_the_last_move_marked() {
    let text = transcript(
        CHESS,
        "--color white --fen '7k/8/6K1/8/8/8/8/R7 w'",
        "Ta8\nKg5\nundo\nmoves\nflip",
    );
    assert!(text.is_ascii() && !text.contains('\x1b'));
    assert_says(
        &text,
        &[
            " 8 [R] .",
            " 1 [.] .",
            "You win, 1-0: Black is checkmated.",
            "The game is over.",
            "Ra8#",
            "h  g  f",
        ],
    );
}

#[test]
fn illegal_moves_are_explained_in_the_players_language() {
    let pinned = "--color white --fen '4r1k1/8/8/8/8/8/4N3/4K3 w'";
    assert_says(
        &transcript(CHESS, pinned, "Nc3\nfrobnicate"),
        &[
            "Nc3 is illegal: the knight is pinned by the rook on e8.",
            "neither a move nor a command",
        ],
    );
    assert_says(
        &transcript(CHESS, &format!("{pinned} --lang de"), "Sc3"),
        &["der Springer ist gefesselt, denn sonst gibt der Turm auf e8 Schach"],
    );
    assert_says(
        &transcript(XIANGQI, "--color red --lang de", "P8+6\n馬八進六\nb0d1\nK2.5\naufgeben"),
        &[
            "Bein des Pferdes ist auf c0",
            "Bein des Pferdes",
            "Bein des Pferdes",
            "Twinrook zieht",
            "Rot hat aufgegeben",
        ],
    );
}

#[test]
fn moves_may_be_typed_loosely() {
    for typed in ["nf3", "g1 f3", "Sf3!", "G1-F3", "sf3", "Кf3"] {
        assert_says(
            &transcript(CHESS, "--color white", typed),
            &[" 3  .  .  .  .  .  N", "Twinrook plays"],
        );
    }
}

#[test]
fn a_small_letter_is_a_piece_where_no_pawn_can_mean_it() {
    for (flags, pieces, typed, shown) in [
        ("", "8/8/1P6/4KB2", "bc4", " 4  .  .  B"),
        ("", "2p5/8/8/4KB2", "bxc4", " 4  .  .  B"),
        ("", "2p5/1P6/8/4KB2", "bxc4", " 4  .  .  P"),
        ("", "1P6/8/8/4KB2", "bb5", " 5  .  B"),
        ("", "8/8/4P3/4KB2", "bc4", "the bishop cannot jump"),
        ("", "8/1n6/1P1B4/4K3", "b2b4", "the pawn is blocked"),
        ("", "8/2P2N2/8/4K3", "cd4", "illegal"),
        ("--lang de", "8/8/8/3QK3", "de2", " 2  .  .  .  .  D"),
    ] {
        let fen = format!("7k/7p/8/8/{pieces} w");
        let text = transcript(CHESS, &format!("--color white --fen '{fen}' {flags}"), typed);
        assert_says(&text, &[shown]);
    }
}

#[test]
fn a_promotion_is_shown_how_to_be_written() {
    let flags = "--color white --fen '3r4/4P3/7k/8/8/8/8/K7 w'";
    assert_says(
        &transcript(CHESS, flags, "e8\ne7d8"),
        &["must become", "as in e8=Q (e7e8q).", "as in exd8=Q (e7d8q)."],
    );
    let german = transcript(CHESS, &format!("{flags} --lang de"), "ed8\ned8=d");
    assert_says(&german, &["wie in exd8=D", " 8  .  .  .  D"]);
}

#[test]
fn moves_answers_for_one_square_or_piece() {
    assert_says(
        &transcript(CHESS, "--color white", "moves G1\nmoves a1\nmoves e7\nmoves knight\nmoves z9"),
        &[
            "Nf3  Nh3\n",
            "no legal move",
            "no piece on e7",
            "Na3  Nc3  Nf3  Nh3\n",
            "neither a square",
        ],
    );
    assert_says(&transcript(XIANGQI, "--color red", "moves b0"), &["H8+7  H8+9\n"]);
}

#[test]
fn chess960_is_played_listed_saved_and_resumed() {
    let folder = Folder::with(&[]);
    // The king and a rook stand side by side, and can castle at once.
    for (typed, file) in [("O-O", "a"), ("f1g1", "b")] {
        let lines = format!("history\n{typed}\nhistory\nsave {file}\nnew\nsave new-{file}");
        let (_, text, _) = folder.run(CHESS, "play --chess960 3 --elo 900 --color white", &lines);
        assert_says(
            &text,
            &["at about 900 Elo", " 1  B  Q  N  N  R  K  R  B", "No move", "  1. O-O  "],
        );
        assert_says(&folder.read(file), &["Twinrook Elo 900", "[FEN \"bqnnrkrb/", "1. O-O "]);
        for saved in [file.to_owned(), format!("new-{file}")] {
            assert_says(&folder.read(&saved), &["[Variant \"Chess960\"]"]);
        }
        let (_, text, _) = folder.run(CHESS, &format!("play --load {file}"), "history");
        assert_says(&text, &[" 1  B  Q  N  N  R  R  K  B", "  1. O-O  "]);
    }
    let boards: HashSet<_> =
        (0..5).map(|_| transcript(CHESS, "--chess960 --color white", "")).collect();
    assert!(boards.len() > 1);
}

#[test]
fn strength_is_a_level_or_a_rating() {
    assert_says(
        &transcript(XIANGQI, "--level -4 --color red", "level -5\nlevel -2"),
        &["at level -4.", "run from -4 to 20", "plays at level -2."],
    );
    assert_says(&transcript(CHESS, "--elo 1500 --color white", "level 3"), &["plays at level 3."]);
    for (flags, cause) in
        [("--elo 9", "600"), ("--elo 900 --level 1", "--level"), ("--chess960 960", "960")]
    {
        assert_refused(CHESS, &format!("play {flags}"), cause);
    }
}

#[test]
fn every_piece_has_a_lesson() {
    for (engine, letters) in [(CHESS, "PNBRQK"), (XIANGQI, "PEAHCRK")] {
        let requests: String = letters.chars().map(|letter| format!("rules {letter}\n")).collect();
        assert_eq!(
            transcript(engine, "--color white", &requests).matches("shows where it can go").count(),
            letters.len()
        );
    }
    let horse = " 6  .  .  .  .  .\n 5  *  .  p  .  *\n   ~~~~~~~~~~~~~~~\n 4  .  .  H  .  .\n 3  *  .  .  .  *\n 2  .  *  .  *  .\n";
    assert_says(
        &transcript(XIANGQI, "--color red", "rules Horse\nrules"),
        &["its leg", horse, "Red moves first"],
    );
}

#[test]
fn a_warning_comes_before_a_losing_repetition() {
    let game = "[FEN \"4k4/7R1/9/9/9/9/9/9/9/3K5 w\"]\n1. h8h9 e9e8 2. h9h8 e8e9 3. h8h9 e9e8 *";
    let (_, text, _) = Folder::with(&[("game", game)]).run(XIANGQI, "play --load game", "");
    assert_says(
        &text,
        &["Warning: R2-1 (h9h8) would lose by repetition (Red gave perpetual check)."],
    );
}

#[test]
fn games_are_saved_and_loaded_and_no_other_file_is_overwritten() {
    let folder = Folder::with(&[("diary", "mine")]);
    let (_, text, _) = folder.run(
        CHESS,
        "play --color black --level 0",
        "hint\ndraw\nNc6\nsave diary\nsave my game.pgn\nquit",
    );
    assert_says(&text, &["Try ", "diary exists already", "The game is saved in my game.pgn."]);
    assert_eq!((folder.read("diary").as_str(), text.matches("is saved").count()), ("mine", 1));

    let (_, text, _) =
        folder.run(CHESS, "play --color white", "load diary\nload 'my game.pgn'\nresign");
    assert_says(
        &text,
        &[
            "Cannot load diary: it holds no game",
            "You play Black",
            "Black resigned",
            "saved in my game.pgn",
        ],
    );
    assert_says(
        &folder.read("my game.pgn"),
        &["[White \"Twinrook level 0\"]", "[Result \"1-0\"]", "Nc6 2. "],
    );
}

#[cfg(unix)]
mod on_a_terminal {
    use rexpect::session::{PtySession, spawn_command};

    use super::*;

    fn sit_down(folder: &Folder, engine: &str, flags: &str) -> PtySession {
        let mut command = folder.command(engine, &format!("play --color white {flags}"));
        command
            .env("TERM", "xterm-256color")
            .env_remove("NO_COLOR")
            .env_remove("LANGUAGE")
            .env("LC_ALL", "C");
        spawn_command(command, Some(60_000)).unwrap()
    }

    fn answer(session: &mut PtySession, prompt: &str, keys: &str) -> String {
        let shown = session.exp_string(prompt).unwrap();
        session.send(keys).unwrap();
        session.flush().unwrap();
        shown
    }

    #[test]
    fn both_games_are_played_to_mate() {
        for (engine, fen, moves, end) in [
            (
                CHESS,
                "k7/8/2K5/8/8/8/8/7R w",
                [("1. White> ", "Kb6\r"), ("2. White> ", "Rh8\r")],
                "Black is checkmated",
            ),
            (
                XIANGQI,
                "5k3/9/9/9/9/9/9/R8/9/4K4 w",
                [("1. Red> ", "R9+1\r"), ("2. Red> ", "车九平四\r")],
                "Black is checkmated",
            ),
        ] {
            let folder = Folder::with(&[]);
            let mut session = sit_down(&folder, engine, &format!("--fen '{fen}'"));
            for (prompt, keys) in moves {
                assert!(answer(&mut session, prompt, keys).contains("\x1b[38;5;"));
            }
            session.exp_string(&format!("You win, 1-0: {end}")).unwrap();
        }
    }

    #[test]
    fn a_beginner_is_warned_but_a_script_is_not() {
        let flags = "--level 0 --fen 'r3k3/pp6/8/8/8/8/PP6/4KB2 w'";
        let folder = Folder::with(&[]);
        let mut session = sit_down(&folder, CHESS, flags);
        answer(&mut session, "1. White> ", "Ba6\r");
        answer(&mut session, "the bishop can be taken by bxa6", "");
        answer(&mut session, "1. White> ", "Ba6\r");
        session.exp_string("Twinrook plays").unwrap();
        assert_says(
            &transcript(CHESS, &format!("--color white {flags}"), "Ba6"),
            &["Twinrook plays"],
        );
    }

    #[test]
    fn ctrl_c_and_ctrl_d_lose_no_game() {
        let folder = Folder::with(&[]);
        for (key, file) in [("\x03", "twinrook-chess-1.pgn"), ("\x04", "twinrook-chess-2.pgn")] {
            let mut session = sit_down(&folder, CHESS, "");
            // A slip of the finger, mended with the left arrow and backspace.
            answer(&mut session, "1. White> ", "Ngf3\x1b[D\x1b[D\x7f\r");
            answer(&mut session, "2. White> ", key);
            session.exp_string(&format!("The game is saved in {file}.")).unwrap();
            assert!(folder.read(file).contains("1. Nf3 "));
        }
    }
}

//! Too little memory, a full disk, and a kill in the middle of a write.

use std::fs::{self, File};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use crate::support::{CHESS, Folder, LAB};

const SELF_PLAY: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/crates/trainer/tests/samples/chess-v1.games");
const PGN: &str = "[Result \"1-0\"]\n\n1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0\n\n";

/// Each command that writes a file, here named `old`.
const WRITERS: [&str; 9] = [
    r#""$LAB" average --game chess embedded embedded --out old"#,
    r#""$LAB" train --game chess "$GAMES" --width 32 --epochs 1 --out old"#,
    r#""$LAB" policy --game chess "$GAMES" --out old"#,
    r#""$LAB" datagen --game chess --nodes 10 --plies $((100 * $RUN)) --time 60s --out old"#,
    r#""$LAB" book --game chess games.pgn --out old"#,
    r#""$LAB" report games.pgn --json old"#,
    r#""$LAB" match "$CHESS" "$CHESS" -each nodes=10 -rounds 1 -pgnout old"#,
    r#""$CHESS" analyse games.pgn --depth 1 --html old"#,
    r#""$CHESS" analyse games.pgn --depth 1 --pgn old"#,
];

const LITTLE_MEMORY: &str = "ulimit -v 250000";
/// With no file allowed to grow, a write fails as on a full disk, or by default kills the writer.
const FULL_DISK: &str = "trap '' XFSZ; ulimit -f 0";
const KILLED_IN_WRITING: &str = "ulimit -c 0; ulimit -f 0";

/// The exit status unless there was a signal, and the output, of a script in which `$CHESS` and
/// `$LAB` are the programs, and `$GAMES` is a file of self-play.
fn run(folder: &Folder, script: &str) -> (Option<i32>, String) {
    let mut shell = Command::new("sh");
    shell.args(["-c", script]).current_dir(folder.path(""));
    shell.envs([("CHESS", CHESS), ("LAB", LAB), ("GAMES", SELF_PLAY), ("RAYON_NUM_THREADS", "1")]);
    let output = shell.output().unwrap();
    (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn a_huge_file_is_refused_without_being_read() {
    let folder = Folder::with(&[]);
    File::create(folder.path("huge.checkpoint")).unwrap().set_len(4 << 30).unwrap();
    for (command, cause) in [
        (r#""$CHESS" convert huge.checkpoint"#, "not a text file"),
        (r#""$CHESS" perft --suite huge.checkpoint"#, "not a text file"),
        (r#""$CHESS" perft 3 --checkpoint huge.checkpoint"#, "not a perft checkpoint"),
        (r#""$LAB" report huge.checkpoint"#, "not a text file"),
        (r#""$LAB" train --game chess huge.checkpoint --out net"#, "not a Twinrook file"),
        (r#""$LAB" policy --game chess huge.checkpoint --out new"#, "not a Twinrook file"),
        (r#""$LAB" train --game chess "$GAMES" --out huge"#, "not a Twinrook training checkpoint"),
        (
            r#""$LAB" train --game chess "$GAMES" --out net --from huge.checkpoint"#,
            "not a Twinrook",
        ),
        (r#"yes 'e4 ' | tr -d '\n' | "$CHESS" convert -"#, "16 MiB"),
    ] {
        let (status, output) = run(&folder, &format!("{LITTLE_MEMORY}; {command}"));
        assert!(status == Some(2) && output.contains(cause), "{command}: {output}");
    }
}

#[test]
fn an_engine_plays_on_without_the_memory_that_it_was_told_to_take() {
    for option in ["Hash value 4000", "Threads value 1024"] {
        let commands = format!("setoption name {option}\ngo depth 3");
        let script = format!(r#"{LITTLE_MEMORY}; echo '{commands}' | "$CHESS""#);
        let (status, output) = run(&Folder::with(&[]), &script);
        assert_eq!(status, Some(0), "{option}: {output}");
        assert!(output.starts_with("info string error") && output.contains("bestmove"), "{output}");
    }
}

#[test]
fn more_games_than_memory_holds_are_refused() {
    let folder = Folder::with(&[]);
    let sample = fs::read(SELF_PLAY).unwrap();
    let (header, games) = sample.split_at(20);
    fs::write(folder.path("many"), [header, &games.repeat(3000)].concat()).unwrap();
    let (status, output) =
        run(&folder, r#"ulimit -v 80000; "$LAB" train --game chess many --out net"#);
    assert!(status == Some(2) && output.contains("no room for more than"), "{output}");
}

#[test]
fn an_output_keeps_its_link_and_its_permissions() {
    for command in WRITERS {
        let folder = Folder::with(&[("games.pgn", PGN), ("private", "")]);
        let script = format!("chmod 600 private; ln -s private old; RUN=1; {command}");
        let (status, output) = run(&folder, &script);
        assert_eq!(status, Some(0), "{command}: {output}");
        let written = folder.path("private").metadata().unwrap();
        assert!(folder.path("old").is_symlink() && written.len() > 0, "{command}");
        assert_eq!(written.permissions().mode() & 0o777, 0o600, "{command}");
    }
}

#[test]
fn a_write_that_fails_or_is_killed_leaves_the_old_file() {
    for command in WRITERS {
        let folder = Folder::with(&[("games.pgn", PGN)]);
        let (status, output) = run(&folder, &format!("RUN=1; {command}"));
        assert_eq!(status, Some(0), "{command}: {output}");
        let old = fs::read(folder.path("old")).unwrap();
        for (fault, expected) in [(FULL_DISK, Some(2)), (KILLED_IN_WRITING, None)] {
            let (status, output) = run(&folder, &format!("RUN=50; {fault}; exec {command}"));
            assert_eq!(status, expected, "{fault}; {command}: {output}");
            assert!(fs::read(folder.path("old")).unwrap() == old, "{fault}; {command}");
        }
    }
}

#[test]
fn no_command_writes_over_another_kind_of_file() {
    let others = [
        "echo 'my notes' >old",
        "echo '8/8/8/3k4/8/8/2K5/R7 w - -' >old",
        "gzip <games.pgn >old",
        r#""$LAB" average --game xiangqi embedded embedded --out old"#,
    ];
    let lab_writers = &WRITERS[..7];
    for maker in others.iter().chain(lab_writers) {
        let folder = Folder::with(&[("games.pgn", PGN)]);
        assert_eq!(run(&folder, &format!("RUN=1; {maker}")).0, Some(0), "{maker}");
        let old = fs::read(folder.path("old")).unwrap();
        let is_network = |command: &&str| WRITERS[..2].contains(command);
        let is_alike =
            |command: &&str| command == maker || is_network(command) && is_network(maker);
        for command in lab_writers.iter().filter(|command| !is_alike(command)) {
            let (status, output) = run(&folder, &format!("RUN=1; {command}"));
            assert!(status == Some(2) && output.contains("old: it is"), "{command}: {output}");
            assert!(fs::read(folder.path("old")).unwrap() == old, "{maker}; {command}");
        }
    }
}

#[test]
fn no_command_writes_over_its_own_files() {
    let folder = Folder::with(&[("games.pgn", PGN)]);
    let setup = r#"mkdir run; "$LAB" average --game chess embedded embedded --out run/best.nnue
        ln run/best.nnue net; ln games.pgn linked; ln -s new.pgn dangling"#;
    assert_eq!(run(&folder, setup).0, Some(0));
    let network = fs::read(folder.path("net")).unwrap();
    for (command, cause) in [
        (r#"match "$CHESS" "$CHESS" --json ./match.pgn"#, "same file"),
        (r#"match "$CHESS" "$CHESS" -pgnout new.pgn --json dangling"#, "same file"),
        (r#"match "$CHESS" "$CHESS" -openings file=games.pgn -pgnout linked"#, "is an input"),
        ("report games.pgn >>linked", "is an input"),
        ("average --game chess net embedded --out run/best.nnue", "is an input"),
        (r#"train --game chess "$GAMES" --from net --out run/../net"#, "is an input"),
        ("evolve --game chess --time 1s --dir run", "did not write it"),
        ("evolve --game chess --time 1s --dir run --from net", "--from names"),
    ] {
        let (status, output) = run(&folder, &format!(r#""$LAB" {command}"#));
        assert!(status == Some(2) && output.contains(cause), "{command}: {output}");
    }
    assert!(fs::read(folder.path("run/best.nnue")).unwrap() == network);
    assert_eq!(folder.read("games.pgn"), PGN);
}

#[test]
fn a_folder_that_cannot_be_written_is_named() {
    // A file in the folder's place stops root too, whom permissions do not.
    let folder = Folder::with(&[("games.pgn", PGN), ("blocked", "")]);
    for command in [
        r#""$LAB" train --game chess "$GAMES" --out blocked/new"#,
        r#""$LAB" evolve --game chess --time 1s --dir blocked/new"#,
        r#""$LAB" book --game chess games.pgn --out blocked/new"#,
        r#""$LAB" match "$CHESS" "$CHESS" -pgnout blocked/new"#,
        r#""$LAB" match "$CHESS" "$CHESS" -each tc=600 --json blocked/new"#,
        r#""$LAB" report missing.pgn --json blocked/new"#,
        r#""$LAB" average --game chess missing missing --out blocked/new"#,
        r#""$LAB" policy --game chess missing --out blocked/new"#,
        r#""$CHESS" perft 3 --checkpoint blocked/new"#,
    ] {
        let (status, output) = run(&folder, command);
        assert!(status == Some(2) && output.contains("blocked/new"), "{command}: {output}");
    }
}

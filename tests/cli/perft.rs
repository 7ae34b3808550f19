//! `perft` and its flags.

use std::fs;
use std::process::Stdio;

use crate::support::{CHESS, XIANGQI, assert_refused, command, json, outcome, stdout, wait_until};

#[test]
fn threads_hash_and_method_leave_the_count_alone() {
    for flags in ["--threads 1", "--threads 3 --hash 1", "--method bulk", "--method plain --hash 2"]
    {
        assert_eq!(json(CHESS, &format!("perft 5 {flags}"))["nodes"], 4_865_609);
        assert_eq!(json(XIANGQI, &format!("perft 4 {flags}"))["nodes"], 3_290_240);
    }
    let report = json(XIANGQI, "perft 0 --threads 2 --method bulk");
    assert_eq!([&report["nodes"], &report["depth"], &report["threads"]], [1, 0, 2]);
    assert!(
        report["method"] == "bulk"
            && report["seconds"].is_f64()
            && report["nps"].is_u64()
            && report["cpu"].is_string()
    );
}

#[test]
fn divide_lists_every_move_even_one_that_mates() {
    assert!(stdout(CHESS, "perft 1 --divide").starts_with("a2a3: 1\na2a4: 1\n"));
    assert!(stdout(CHESS, "perft 5 --divide --moves 'f2f3 e7e5 g2g4'").contains("\nd8h4: 0\n"));
}

#[test]
fn stats_break_the_leaves_down() {
    let figures = |depth: u32| {
        let report = json(
            CHESS,
            &format!(
                "perft {depth} --stats --fen 'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq'"
            ),
        );
        ["nodes", "captures", "en_passant", "castles", "promotions", "checks", "mates"]
            .map(|name| report[name].as_u64().unwrap())
    };
    assert_eq!(figures(1), [48, 8, 0, 2, 0, 0, 0]);
    assert_eq!(figures(3), [97_862, 17_102, 45, 3162, 0, 993, 1]);
}

#[test]
fn shards_add_up() {
    for (depth, whole) in [(0, 1), (1, 44), (2, 1920), (5, 133_312_995)] {
        let shares = (1..=3).map(|shard| {
            json(XIANGQI, &format!("perft {depth} --shard {shard}/3"))["nodes"].as_u64().unwrap()
        });
        assert_eq!(shares.sum::<u64>(), whole);
    }
    assert_refused(CHESS, "perft 3 --shard 0/3", "from 1 to N");
}

#[test]
fn a_suite_names_each_mismatch() {
    let folder = tempfile::tempdir().unwrap();
    let (path, kings) = (folder.path().join("suite.epd"), "k7/8/8/8/8/8/8/K7 w - - 0 1");
    let arguments = format!("perft --suite '{}'", path.display());
    fs::write(&path, format!("{kings} ;D1 3 ;D2 9\n")).unwrap();
    assert_eq!(stdout(CHESS, &arguments), "2 passed, 0 failed\n");

    fs::write(&path, format!("\n{kings} ;D1 4 ;D2 9\n")).unwrap();
    let expected = format!("line 2, depth 1: expected 4, found 3: {kings}\n1 passed, 1 failed\n");
    assert_eq!(outcome(&mut command(CHESS, &arguments)), (1, expected, String::new()));

    for (contents, cause) in [
        ("", "no count"),
        (kings, "line 1: the position has no count"),
        (&format!("{kings} ;D1 many"), "takes a count"),
    ] {
        fs::write(&path, contents).unwrap();
        assert_refused(CHESS, &arguments, cause);
    }
}

#[test]
fn a_suite_never_passes_over_a_count() {
    let folder = tempfile::tempdir().unwrap();
    let (path, line) = (folder.path().join("suite.epd"), "k7/8/8/8/8/8/8/K7 w - - 0 1 ;D1 3");
    let arguments = format!("perft --suite '{}'", path.display());
    for slip in [
        ";D2: 1",
        ";D2=1",
        ";D 2 1",
        ";2 1",
        ";1",
        ";Depth2 1",
        ";perft 2 1",
        ";D-2 1",
        ";Ｄ２ １",
        ";D99999999999 1",
        " D2 1",
        ", D2 1",
        ";id first D2 1",
        ";id \"open ;D2 1",
    ] {
        fs::write(&path, format!("{line}{slip}\n")).unwrap();
        let (status, report, error) = outcome(&mut command(CHESS, &arguments));
        assert!(status != 0 && (report + &error).contains("line 1"), "{slip}");
    }
    fs::write(&path, format!("{line} ;id \"kings 1\" ;c0 \"2 of 3\" ;hmvc 0 ;tag a1 ;d2 9\n"))
        .unwrap();
    assert_eq!(stdout(CHESS, &arguments), "2 passed, 0 failed\n");
}

#[test]
fn a_checkpoint_leaves_a_file_of_another_kind_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.pgn");
    for contents in ["1. e4 e5 *", "[Event \"A\"]\n\n1. e4", "\n", "TWRKGAME\x01\0\0\0"] {
        fs::write(&path, contents).unwrap();
        let arguments = format!("perft 3 --checkpoint '{}'", path.display());
        assert_refused(CHESS, &arguments, "not a perft checkpoint");
        assert_eq!(fs::read_to_string(&path).unwrap(), contents);
    }
}

#[test]
fn a_killed_run_resumes_to_the_right_count() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("checkpoint");
    let (arguments, lines) = (format!("perft 6 --checkpoint '{}'", path.display()), || {
        fs::read_to_string(&path).map_or(0, |text| text.lines().count())
    });
    let mut run = command(XIANGQI, &format!("{arguments} --method plain"))
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    wait_until("some subtrees are done", || lines() > 5);
    run.kill().unwrap();
    run.wait().unwrap();
    assert!(lines() < 1921);
    fs::write(&path, fs::read_to_string(&path).unwrap() + "1919 12").unwrap();

    assert_eq!(json(XIANGQI, &format!("{arguments} --hash 16"))["nodes"], 5_392_831_844_u64);
    assert_eq!(lines(), 1921);
    assert_refused(CHESS, &arguments, "belongs to another count");
    fs::write(&path, fs::read_to_string(&path).unwrap().replace("\n0 ", "\n0 1")).unwrap();
    assert_refused(XIANGQI, &arguments, "is damaged");
}

#[test]
fn a_checkpoint_of_version_1_is_taken_up() {
    let folder = tempfile::tempdir().unwrap();
    let (path, saved) =
        (folder.path().join("checkpoint"), include_str!("../samples/perft-v1.checkpoint"));
    fs::write(&path, saved).unwrap();
    assert_eq!(
        json(CHESS, &format!("perft 4 --checkpoint '{}'", path.display()))["nodes"],
        197_281
    );
    assert!(
        fs::read_to_string(&path)
            .unwrap()
            .strip_prefix(saved)
            .is_some_and(|added| added.lines().count() == 10)
    );
}

#[cfg(unix)]
#[test]
fn against_finds_a_planted_fault() {
    assert_eq!(json(XIANGQI, &format!("perft 3 --against '{XIANGQI}'"))["agrees"], true);

    let folder = tempfile::tempdir().unwrap();
    let engine = folder.path().join("faulty");
    // An engine that, after 1. e4 e5, has the king's step e1e2 as e1e3 and e1e4.
    let script = format!(
        r#"while read -r line; do case $line in
            uci) echo uciok ;;
            position*) position=$line ;;
            go*) printf '%s\n%s\n' "$position" "$line" | '{CHESS}' | awk -v at="${{position#* 0 1}}" '
                at == "" && $1 == "e2e4:" || at == " moves e2e4" && $1 == "e7e5:" {{ $2 += 1 }}
                at == " moves e2e4 e7e5" && $1 == "e1e2:" {{ print "e1e3: 1"; $1 = "e1e4:" }}
                {{ print }}' ;;
        esac; done"#
    );
    crate::support::write_script(&engine, &script);
    let (status, report, _) =
        outcome(&mut command(CHESS, &format!("perft 3 --against '{}'", engine.display())));
    let fen = "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2";
    assert_eq!(status, 1);
    assert!(
        report.ends_with(&format!(
            "fen: {fen}\nreached by: e2e4 e7e5\nmissing: e1e2\nextra: e1e3 e1e4\n"
        )),
        "{report}"
    );

    let suite = folder.path().join("suite.epd");
    let start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
    fs::write(&suite, format!("{fen} ;D1 29\n{start} ;D1 20 ;D3 8902 ;D2 400\n")).unwrap();
    let against = |engine: &str, flags: &str| {
        let arguments = format!("perft --suite '{}' --against '{engine}' {flags}", suite.display());
        outcome(&mut command(CHESS, &arguments))
    };
    let (status, report, _) = against(CHESS, "");
    assert_eq!(report, format!("4 passed, 0 failed\n{CHESS} agrees in 2 of 2 positions\n"));
    assert_eq!(status, 0);
    let (status, report, _) = against(engine.to_str().unwrap(), "");
    assert!(status == 1 && report.contains("\nline 2: ") && report.contains("missing: e1e2"));
    assert!(report.ends_with(" agrees in 1 of 2 positions\n"), "{report}");
    assert_eq!(
        against(engine.to_str().unwrap(), "--json").1.trim(),
        format!(
            r#"{{"passed":4,"failed":0,"mismatches":[],"agrees":false,"compared":2,"differences":[{{"line":2,"fen":"{fen}","moves":["e2e4","e7e5"],"missing":["e1e2"],"extra":["e1e3","e1e4"]}}]}}"#
        )
    );
}

//! `show`, `bench`, and what every command does with bad input.

use std::process::Stdio;

use core_bitboard::cpu::Cpu;
use serde_json::json;

use crate::support::{CHESS, LAB, XIANGQI, assert_refused, command, json, stdout};

#[test]
fn show_gives_the_result_and_its_reason() {
    let shown = json(
        XIANGQI,
        "show --fen '5k3/9/9/1c7/9/9/R8/9/9/4K4 w' --moves 'a3b3 b6a6 b3a3 a6b6 a3b3 b6a6 b3a3 a6b6'",
    );
    assert_eq!(
        [&shown["result"], &shown["reason"]],
        ["0-1", "Red perpetually chased the cannon on b6"]
    );
    assert_eq!(shown["fen"], "5k3/9/9/1c7/9/9/R8/9/9/4K4 w - - 8 5");
    assert!(stdout(CHESS, "show --moves e2e4").contains("4 | . . . . P . . . |"));
}

#[test]
fn chess960_writes_castling_as_king_takes_rook() {
    let moves = |flag: &str| {
        json(CHESS, &format!("show --fen '4k3/8/8/8/8/7p/3PPP1P/4K2R w K' {flag}"))["legal_moves"]
            .clone()
    };
    let has = |flag: &str, mv: &str| moves(flag).as_array().unwrap().contains(&json!(mv));
    assert_eq!(
        [has("", "e1g1"), has("", "e1h1"), has("--chess960", "e1g1"), has("--chess960", "e1h1")],
        [true, false, false, true]
    );
}

#[test]
fn bench_counts_the_same_nodes_on_every_tier() {
    for engine in [CHESS, XIANGQI] {
        let nodes = Cpu::available().into_iter().map(|cpu| {
            let output = stdout(engine, &format!("bench 6 --cpu {cpu}"));
            let [nodes, "nodes", nps, "nps"] =
                output.lines().last().unwrap().split(' ').collect::<Vec<_>>()[..]
            else {
                panic!("{output}");
            };
            assert!(nps.parse::<u64>().is_ok());
            nodes.parse::<u64>().unwrap()
        });
        let nodes: Vec<u64> = nodes.collect();
        assert!(nodes.iter().all(|&count| count == nodes[0] && count > 1000), "{nodes:?}");
    }
}

#[test]
fn bad_input_gets_one_line_and_status_2() {
    assert_refused(CHESS, "show --fen 'k7/8/8/8/8/8/8/8 w'", "White has no king");
    assert_refused(CHESS, "perft 1 --moves 'e2e4 e2e4'", "move 2 of --moves: illegal move e2e4");
    assert_refused(CHESS, "perft", "DEPTH");
    assert_refused(CHESS, "perft -1", "-1");
    assert_refused(CHESS, "perft 33", "33");
    assert_refused(CHESS, "perft 1 --threads 0", "--threads");
    assert_refused(CHESS, "perft 1 --cpu z80", "no CPU tier \"z80\"");
    assert_refused(CHESS, "perft --suite nowhere.epd", "nowhere.epd");
    assert_refused(CHESS, "shoe", "shoe");
    assert_refused(XIANGQI, "show --chess960", "--chess960");
    assert_refused(
        LAB,
        "train --game chess Cargo.toml --out nowhere",
        "Cargo.toml: it is not a Twinrook file of self-play games",
    );
    assert_refused(LAB, "average --game chess embedded seed --out nowhere", "network 2 differs");
    assert_refused(LAB, "train --game chess none --out nowhere --buckets material", "chess has no");
    assert_refused(LAB, "evolve --game chess --dir nowhere --time 1s --width 33", "not 33");
    assert_refused(LAB, "evolve --game chess --dir nowhere --time 1s --tables docs", "no chess");
    assert_refused(LAB, "datagen --game go --out nowhere --plies 1", "'go'");
}

#[test]
fn a_closed_stdout_ends_the_program_quietly() {
    for arguments in ["show", "perft 2 --divide", "bench 1", "completions zsh"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output =
            command(CHESS, arguments).stdout(writer).stderr(Stdio::piped()).output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    }
}

#[test]
fn completions_name_the_binary_and_its_flags() {
    for (program, name, flag) in
        [(CHESS, "chess", "chess960"), (XIANGQI, "xiangqi", "divide"), (LAB, "lab", "epochs")]
    {
        for shell in ["bash", "zsh", "fish", "powershell"] {
            let script = stdout(program, &format!("completions {shell}"));
            assert!(script.contains(&format!("twinrook-{name}")) && script.contains(flag));
        }
    }
}

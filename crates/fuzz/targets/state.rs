//! The files from which training, perft and matches resume.

use std::sync::LazyLock;
use std::{fs, slice};

use arena::{Report, Results};
use core_bitboard::Chess;
use nnue::{Architecture, Buckets};
use perft::Checkpoint;
use trainer::{Dataset, Labels, TrainingConfig};

use super::binary::CHESS_GAMES;
use super::{Scratch, Target, sealed, unsealed};

pub(super) const TRAINING: Target = Target {
    name: "training-state",
    run: |input| train(&Scratch::new("net.checkpoint", &sealed(input)), || {}),
    seeds: || {
        let (scratch, mut saved) = (Scratch::new("unused", &[]), Vec::new());
        let checkpoint = scratch.folder.path().join("net.checkpoint");
        train(&scratch, || saved = fs::read(&checkpoint).expect("training keeps a checkpoint"));
        vec![unsealed(&saved)]
    },
};

pub(super) const PERFT: Target = Target {
    name: "perft-state",
    run: perft,
    seeds: || vec![b"TWRKPERFT 1 job\n0 8885 2ab295b4\n1 8457 b354a014\n2 1".to_vec()],
};

pub(super) const MATCH: Target = Target {
    name: "match-state",
    run: |input| {
        let scratch = Scratch::new("match.pgn", input);
        let Ok(report) = Report::read(slice::from_ref(&scratch.path), None, false) else {
            return false;
        };
        Results::of_sections(&report.sections, None);
        true
    },
    seeds: || vec![include_bytes!("../../../tests/samples/match-v1.pgn").to_vec()],
};

fn train(scratch: &Scratch, mut on_progress: impl FnMut()) -> bool {
    static DATASET: LazyLock<Dataset<Chess>> = LazyLock::new(|| {
        let games = Scratch::new("games", CHESS_GAMES);
        Dataset::load(slice::from_ref(&games.path), Labels::default()).expect("the sample is sound")
    });
    let smallest = Architecture::new(32, Buckets::Pieces(1)).expect("one block is a valid width");
    let config = TrainingConfig { epochs: 1, ..TrainingConfig::from_scratch(smallest) };
    let out = scratch.folder.path().join("net");
    trainer::train(&DATASET, &config, None, &out, |_, _| on_progress()).is_ok()
}

/// A file that is accepted must take another subtree, and give that back.
fn perft(input: &[u8]) -> bool {
    let (scratch, mut finished) = (Scratch::new("checkpoint", input), vec![None; 20]);
    let Ok(checkpoint) = Checkpoint::open(&scratch.path, "job", &mut finished) else {
        assert_eq!(fs::read(&scratch.path).expect("the file is still there"), input);
        return false;
    };
    checkpoint.record(7, &[42]).expect("a scratch file can be written");
    drop(checkpoint);
    Checkpoint::open(&scratch.path, "job", &mut finished).expect("what was accepted stays sound");
    assert_eq!(finished[7], Some(vec![42]));
    true
}

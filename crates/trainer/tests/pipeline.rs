//! Self-play and training, on a tiny scale.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use core_bitboard::{Chess, Xiangqi};
use nnue::{Architecture, Buckets, Network};
use trainer::{Dataset, Labels, SelfPlay, TrainingConfig, generate, train};

fn play(path: &Path, plies: u64) -> Result<u64, trainer::Error> {
    generate(
        &Arc::new(Network::<Chess>::seed()),
        &SelfPlay { nodes: 30, plies, deadline: None, seed: 1, tablebase: None },
        path,
        |_| {},
    )
}

fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples").join(name)
}

#[test]
fn training_on_self_play_lowers_the_held_out_loss() {
    let folder = tempfile::tempdir().unwrap();
    let (games, out) = (folder.path().join("games"), folder.path().join("net"));
    play(&games, 50_000).unwrap();
    let dataset = Dataset::<Chess>::load(&[games], Labels::default()).unwrap();
    let config = TrainingConfig {
        epochs: 15,
        rate: 0.003,
        ..TrainingConfig::from_scratch(Architecture::new(32, Buckets::Pieces(1)).unwrap())
    };
    let mut losses = Vec::new();
    let network = train(&dataset, &config, None, &out, |_, epoch| {
        losses.extend(epoch.map(|epoch| epoch.held_out_loss))
    })
    .unwrap();
    assert!(losses[14] < losses[0] / 2.0, "{losses:?}");
    assert_eq!(Network::load(&out).unwrap(), network);
}

#[test]
fn a_torn_last_game_is_dropped_and_other_damage_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let (path, mut bytes) =
        (folder.path().join("games"), fs::read(sample("chess-v1.games")).unwrap());
    fs::write(&path, &bytes).unwrap();
    let whole = play(&path, 0).unwrap();

    fs::write(&path, &bytes[..bytes.len() - 7]).unwrap();
    assert!((whole - 500..whole).contains(&play(&path, 0).unwrap()));
    let grown = play(&path, whole).unwrap();
    assert_eq!(play(&path, 0).unwrap(), grown);

    bytes[21] ^= 0x40;
    fs::write(&path, &bytes).unwrap();
    assert!(
        play(&path, whole).unwrap_err().to_string().ends_with("the game at byte 20 is damaged")
    );
    assert_eq!(fs::read(&path).unwrap(), bytes);
}

#[test]
fn games_of_version_1_are_read_whole() {
    assert_eq!(
        Dataset::<Chess>::load(&[sample("chess-v1.games")], Labels::default()).unwrap().positions(),
        878
    );
    assert_eq!(
        Dataset::<Xiangqi>::load(&[sample("xiangqi-v1.games")], Labels::default())
            .unwrap()
            .positions(),
        1019
    );
    let other_game =
        Dataset::<Chess>::load(&[sample("xiangqi-v1.games")], Labels::default()).err().unwrap();
    assert!(other_game.to_string().ends_with("it is for xiangqi, not for chess"));
}

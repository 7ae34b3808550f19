use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;

use core_bitboard::{Chess, Position, Xiangqi};
use nnue::SCALE;

use super::*;
use crate::Labels;
use crate::labels::sigmoid;

fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples").join(name)
}

fn dataset<G: Features>() -> Dataset<G> {
    Dataset::load(&[sample(&format!("{}-v1.games", G::NAME))], Labels::default()).unwrap()
}

fn config(width: usize, buckets: usize) -> TrainingConfig {
    TrainingConfig {
        epochs: 3,
        rate: 0.01,
        ..TrainingConfig::from_scratch(Shape::new(width, buckets).unwrap())
    }
}

#[test]
fn the_gradient_matches_finite_differences() {
    check_gradient::<Chess>(5);
    check_gradient::<Xiangqi>(1);
}

fn check_gradient<G: Features>(stride: usize) {
    let (dataset, config) = (dataset::<G>(), config(64, 2));
    let (mut trainer, samples) =
        (Trainer::new(&dataset, &config, None).unwrap(), &dataset.training[..200]);
    trainer.find_gradient(samples);
    let gradient = trainer.gradients[0].clone();

    let mut checked = 0;
    let steep = (0..gradient.len()).filter(|&block| gradient[block].0[block % 2].abs() > 0.01);
    for block in steep.step_by(stride) {
        let mut loss_after = |change: f32| {
            trainer.parameters.state[0][block].0[block % 2] += change;
            trainer.model().loss(samples, None)
        };
        let (above, below, _) = (loss_after(0.001), loss_after(-0.002), loss_after(0.001));
        let (measured, derived) = (((above - below) / 0.002) as f32, gradient[block].0[block % 2]);
        assert!(
            (measured - derived).abs() < 0.03 * derived.abs() + 0.001,
            "block {block}: {measured} against {derived}"
        );
        checked += 1;
    }
    assert!(checked > 40, "{checked}");
}

#[test]
fn a_wider_network_starts_with_the_same_scores() {
    let (dataset, config, start) = (dataset::<Chess>(), config(96, 4), Network::<Chess>::seed());
    let wider = Trainer::new(&dataset, &config, Some(&start)).unwrap().network();
    let position = Position::from_fen("4k3/2p5/8/8/3N4/8/5P2/R3K3 b").unwrap();
    assert_eq!((wider.shape().width(), wider.evaluate(&position)), (96, start.evaluate(&position)));
}

#[test]
fn the_trainer_scores_a_position_as_its_network_will() {
    let (dataset, config) = (dataset::<Chess>(), config(96, 2));
    let mut trainer = Trainer::new(&dataset, &config, None).unwrap();
    for _ in 0..10 {
        trainer.step(&dataset.training, 0.003);
    }
    let network = trainer.network();
    let mut trainer = Trainer::new(&dataset, &config, Some(&network)).unwrap();
    let blind = Weights { patterns: Vec::new(), ..Weights::from(&network) }.quantise();
    for turn in ["w", "b"] {
        let position = format!("1k1r4/pp3q2/8/3N4/8/1B6/5PPP/4R1K1 {turn}").parse().unwrap();
        let mut error = |network: &Network<Chess>| {
            let expected = sigmoid(network.evaluate(&position) as f32 / SCALE as f32);
            trainer.model().loss(&[Sample::new(&position, expected)], None).sqrt()
        };
        assert!(error(&network) < 0.001 && error(&blind) > 0.005);
    }
}

#[test]
fn decay_spares_the_start_only_if_it_is_anchored() {
    let (dataset, start) = (dataset::<Chess>(), Network::<Chess>::seed());
    let position = Position::from_fen("4k3/8/8/8/8/8/8/R3K3 w").unwrap();
    let score_after_decay = |is_anchored| {
        let config = TrainingConfig { is_anchored, ..config(32, 1) };
        let mut trainer = Trainer::new(&dataset, &config, Some(&start)).unwrap();
        trainer.parameters.step(&mut trainer.gradients[0], 1, 0.5, 1.0);
        trainer.network().evaluate(&position)
    };
    let score = start.evaluate(&position);
    assert!((score_after_decay(true) - score).abs() < score / 20);
    assert!(score_after_decay(false) < score * 2 / 3);
}

#[test]
fn a_run_that_is_cut_off_ends_as_if_it_had_not_been() {
    let (folder, dataset, config) =
        (tempfile::tempdir().unwrap(), dataset::<Xiangqi>(), config(32, 1));
    let out = folder.path().join("net");
    let whole = train(&dataset, &config, None, &out, |_, _| {}).unwrap();

    let cut_off = || {
        train(&dataset, &config, None, &out, |_, epoch| {
            assert!(epoch.is_none(), "cut off on purpose")
        })
    };
    assert!(catch_unwind(AssertUnwindSafe(cut_off)).is_err());
    let other = train(&dataset, &TrainingConfig { seed: 2, ..config }, None, &out, |_, _| {});
    assert!(other.unwrap_err().to_string().contains("other data or settings"));
    let mut epochs = Vec::new();
    let resumed = train(&dataset, &config, None, &out, |_, epoch| {
        epochs.extend(epoch.map(|epoch| epoch.number))
    })
    .unwrap();
    assert_eq!((epochs, resumed), (vec![2, 3], whole));
}

/// The first epoch that is run, and the last one's loss.
fn resume<G: Features>(width: usize, checkpoint: Option<&[u8]>) -> (u32, f64) {
    let (folder, mut epochs) = (tempfile::tempdir().unwrap(), Vec::new());
    if let Some(checkpoint) = checkpoint {
        fs::write(folder.path().join("net.checkpoint"), checkpoint).unwrap();
    }
    let out = folder.path().join("net");
    train(&dataset::<G>(), &config(width, 1), None, &out, |_, epoch| epochs.extend(epoch)).unwrap();
    (epochs[0].number, epochs[epochs.len() - 1].training_loss)
}

fn check_resumption<G: Features>(width: usize, checkpoint: &[u8], tolerance: f64) {
    let (resumed, fresh) = (resume::<G>(width, Some(checkpoint)), resume::<G>(width, None));
    assert_eq!((resumed.0, fresh.0), (2, 1));
    assert!((resumed.1 / fresh.1 - 1.0).abs() < tolerance, "{resumed:?} {fresh:?}");
}

#[test]
fn checkpoints_of_every_version_are_resumed() {
    let read = |name| fs::read(sample(name)).unwrap();
    check_resumption::<Xiangqi>(32, &read("xiangqi-v1.checkpoint"), 1e-4);
    check_resumption::<Chess>(64, &read("chess-v2.checkpoint"), 1e-4);
    // Its first epoch knew no patterns.
    check_resumption::<Chess>(64, &read("chess-v1.checkpoint"), 0.02);
}

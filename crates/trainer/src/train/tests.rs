use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;

use core_bitboard::{Chess, Position, Xiangqi};

use super::*;
use crate::Labels;

fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples").join(name)
}

fn dataset<G: Features>() -> Dataset<G> {
    Dataset::load(&[sample(&format!("{}-v1.games", G::NAME))], Labels::default()).unwrap()
}

fn recipe(width: usize, buckets: usize) -> Recipe {
    Recipe { epochs: 3, rate: 0.01, ..Recipe::thorough(Shape::new(width, buckets).unwrap()) }
}

#[test]
fn the_gradient_matches_finite_differences() {
    let (dataset, recipe) = (dataset::<Xiangqi>(), recipe(64, 2));
    let (mut trainer, samples) =
        (Trainer::new(&dataset, &recipe, None).unwrap(), &dataset.training[..200]);
    trainer.find_gradient(samples);
    let gradient = trainer.gradients[0].clone();

    let mut checked = 0;
    for block in (0..gradient.len()).filter(|&block| gradient[block].0[block % 2].abs() > 0.01) {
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
    let (dataset, recipe, start) = (dataset::<Chess>(), recipe(96, 4), Network::<Chess>::seed());
    let wider = Trainer::new(&dataset, &recipe, Some(&start)).unwrap().network();
    let position = Position::from_fen("4k3/2p5/8/8/3N4/8/5P2/R3K3 b").unwrap();
    assert_eq!((wider.shape().width(), wider.evaluate(&position)), (96, start.evaluate(&position)));
}

#[test]
fn decay_spares_the_start_only_if_it_is_anchored() {
    let (dataset, start) = (dataset::<Chess>(), Network::<Chess>::seed());
    let position = Position::from_fen("4k3/8/8/8/8/8/8/R3K3 w").unwrap();
    let score_after_decay = |is_anchored| {
        let recipe = Recipe { is_anchored, ..recipe(32, 1) };
        let mut trainer = Trainer::new(&dataset, &recipe, Some(&start)).unwrap();
        trainer.parameters.step(&mut trainer.gradients[0], 1, 0.5, 1.0);
        trainer.network().evaluate(&position)
    };
    let score = start.evaluate(&position);
    assert!((score_after_decay(true) - score).abs() < score / 20);
    assert!(score_after_decay(false) < score * 2 / 3);
}

#[test]
fn a_run_that_is_cut_off_ends_as_if_it_had_not_been() {
    let (folder, dataset, recipe) =
        (tempfile::tempdir().unwrap(), dataset::<Xiangqi>(), recipe(32, 1));
    let out = folder.path().join("net");
    let whole = train(&dataset, &recipe, None, &out, |_, _| {}).unwrap();

    let cut_off = || {
        train(&dataset, &recipe, None, &out, |_, epoch| {
            assert!(epoch.is_none(), "cut off on purpose")
        })
    };
    assert!(catch_unwind(AssertUnwindSafe(cut_off)).is_err());
    let other = train(&dataset, &Recipe { seed: 2, ..recipe }, None, &out, |_, _| {});
    assert!(other.unwrap_err().to_string().contains("other data or settings"));
    let mut epochs = Vec::new();
    let resumed = train(&dataset, &recipe, None, &out, |_, epoch| {
        epochs.extend(epoch.map(|epoch| epoch.number))
    })
    .unwrap();
    assert_eq!((epochs, resumed), (vec![2, 3], whole));
}

#[test]
fn a_checkpoint_of_version_1_is_resumed() {
    let (folder, dataset) = (tempfile::tempdir().unwrap(), dataset::<Xiangqi>());
    let first_epoch_and_last_loss = || {
        let mut epochs = Vec::new();
        train(&dataset, &recipe(32, 1), None, &folder.path().join("net"), |_, epoch| {
            epochs.extend(epoch)
        })
        .unwrap();
        (epochs[0].number, epochs[epochs.len() - 1].training_loss)
    };
    fs::copy(sample("xiangqi-v1.checkpoint"), folder.path().join("net.checkpoint")).unwrap();
    let (resumed, fresh) = (first_epoch_and_last_loss(), first_epoch_and_last_loss());
    assert_eq!((resumed.0, fresh.0), (2, 1));
    assert!((resumed.1 / fresh.1 - 1.0).abs() < 1e-4, "{resumed:?} {fresh:?}");
}

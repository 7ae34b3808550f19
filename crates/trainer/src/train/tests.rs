use std::iter::zip;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;

use core_bitboard::{Chess, Position, Xiangqi};
use nnue::{Buckets, LANES, Table, Weights};
use rand::seq::SliceRandom;

use super::model::Model;
use super::*;
use crate::Labels;
use crate::labels::expected_score;
use crate::sample::Sample;

const ONE: Buckets = Buckets::Pieces(1);

fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples").join(name)
}

fn dataset<G: Features>() -> Dataset<G> {
    Dataset::load(&[sample(&format!("{}-v1.games", G::NAME))], Labels::default()).unwrap()
}

fn config<G: Features>(width: usize, buckets: Buckets) -> TrainingConfig<G> {
    let architecture = Architecture::new(width, buckets).unwrap();
    TrainingConfig { epochs: 3, rate: 0.01, ..TrainingConfig::from_scratch(architecture) }
}

fn trainer<G: Features>(config: &TrainingConfig<G>, start: Option<&Network<G>>) -> Trainer<G> {
    Trainer::new(first_state(config, start).unwrap(), config.decay)
}

fn network_of<G: Features>(trainer: &mut Trainer<G>) -> Network<G> {
    trainer.optimiser.restart_average();
    trainer.optimiser.network()
}

#[test]
fn the_gradient_matches_finite_differences() {
    check_gradient::<Chess>(Buckets::Pieces(2));
    check_gradient::<Xiangqi>(Buckets::Material);
}

fn check_gradient<G: Features>(buckets: Buckets) {
    let (dataset, config) = (dataset::<G>(), config::<G>(64, buckets));
    let (mut trainer, samples) = (trainer(&config, None), &dataset.training[..200]);
    trainer.find_gradient(samples);
    let gradient = trainer.gradients[0].clone();

    let shared_outputs = trainer.optimiser.layout.shared_outputs.all();
    let shared_inputs = config.architecture.blocks()..shared_outputs.start;
    let tables = Table::ALL.map(|table| config.architecture.rows(table).all());
    for blocks in tables.into_iter().chain([shared_inputs, shared_outputs]) {
        let weights = blocks.flat_map(|block| (0..LANES).map(move |lane| (block, lane)));
        let mut steep: Vec<_> =
            weights.filter(|&(block, lane)| gradient[block].0[lane].abs() > 0.01).collect();
        assert!(!steep.is_empty());
        steep.shuffle(&mut SmallRng::seed_from_u64(1));
        for (block, lane) in steep.into_iter().take(12) {
            let mut loss_after = |change: f32| {
                trainer.optimiser.values[block].0[lane] += change;
                trainer.model().loss(samples, None)
            };
            let (above, below, _) = (loss_after(0.001), loss_after(-0.002), loss_after(0.001));
            let (measured, derived) = (((above - below) / 0.002) as f32, gradient[block].0[lane]);
            assert!(
                (measured - derived).abs() < 0.03 * derived.abs() + 0.001,
                "block {block}: {measured} against {derived}"
            );
        }
    }
}

#[test]
fn training_keeps_each_pattern_weight_within_a_byte() {
    let (dataset, config) = (dataset::<Chess>(), config::<Chess>(64, ONE));
    let (mut trainer, patterns) =
        (trainer(&config, None), config.architecture.rows(Table::Patterns));
    trainer.optimiser.values[patterns.all()].fill(block::Block::from_fn(|lane| lane as f32 - 15.5));
    trainer.step(&dataset.training, 0.01);
    let weights = Weights::from(&network_of(&mut trainer)).blocks;
    let largest = weights[patterns.all()].as_flattened().iter().map(|weight| weight.abs());
    assert_eq!(largest.fold(0.0, f32::max), Weights::<Chess>::PATTERN_LIMIT);
}

#[test]
fn the_last_epoch_leaves_no_output_weight_to_round() {
    let (dataset, config) = (dataset::<Xiangqi>(), config::<Xiangqi>(32, Buckets::Material));
    let largest_change = |number| {
        let mut trainer = trainer(&config, None);
        trainer.epoch(&dataset, (number, 2), &mut SmallRng::seed_from_u64(1), |_, _| config.rate);
        let (quantised, exact) = (Model::of(&network_of(&mut trainer)), trainer.model());
        let outputs = config.architecture.rows(Table::Outputs).all();
        let lanes = |model: &Model<Xiangqi>| -> Vec<f32> {
            model.weights[outputs.clone()].iter().flat_map(|block| block.0).collect()
        };
        zip(lanes(&quantised), lanes(exact)).map(|(a, b)| (a - b).abs()).fold(0.0, f32::max)
    };
    assert!(largest_change(0) > Weights::<Xiangqi>::OUTPUT_STEP / 4.0);
    assert!(largest_change(1) < 1e-6);
}

#[test]
fn a_larger_network_starts_with_the_same_scores() {
    fn check<G: Features>(start: Network<G>, buckets: Buckets, fen: &str) {
        let larger = network_of(&mut trainer(&config(288, buckets), Some(&start)));
        let position = fen.parse().unwrap();
        assert_eq!(larger.architecture(), Architecture::new(288, buckets).unwrap());
        assert_eq!(larger.evaluate(&position), start.evaluate(&position));
    }
    let (chess, xiangqi) = ("4k3/2p5/8/8/3N4/8/5P2/R3K3 b", "2bak4/9/4c4/2P6/9/9/1R7/9/9/3AK4 w");
    check(Network::<Chess>::seed(), Buckets::Pieces(4), chess);
    check(Network::<Chess>::embedded(), Buckets::Pieces(8), chess);
    check(Network::<Xiangqi>::seed(), Buckets::Material, xiangqi);
    check(Network::<Xiangqi>::embedded(), Buckets::Material, xiangqi);
}

fn check_agreement<G: Features>(buckets: Buckets, board: &str) {
    let (dataset, mut trainer) = (dataset::<G>(), trainer(&config::<G>(96, buckets), None));
    for _ in 0..30 {
        trainer.step(&dataset.training, 0.01);
    }
    let network = network_of(&mut trainer);
    let architecture = network.architecture().without_patterns();
    let blind = Weights { architecture, ..Weights::from(&network) }.quantise();
    for turn in ["w", "b"] {
        let position = format!("{board} {turn}").parse().unwrap();
        let error = |scorer: &Network<G>| {
            let sample = Sample::new(&position, expected_score(scorer.evaluate(&position)));
            Model::of(&network).loss(&[sample], None).sqrt()
        };
        assert!(error(&network) < 0.001 && error(&blind) > 0.003, "{position:?}");
    }
}

#[test]
fn the_trainer_scores_a_position_as_its_network_will() {
    check_agreement::<Chess>(Buckets::Pieces(2), "1k1r4/pp3q2/8/3N4/8/1B6/5PPP/4R1K1");
    check_agreement::<Xiangqi>(Buckets::Material, "2bak4/4a4/4b4/2P6/5n3/9/1R5c1/4B4/9/3AK4");
}

#[test]
fn decay_spares_the_start_only_if_it_is_anchored() {
    let start = Network::<Chess>::seed();
    let position = Position::from_fen("4k3/8/8/8/8/8/8/R3K3 w").unwrap();
    let score_after_decay = |is_anchored| {
        let config = TrainingConfig { is_anchored, ..config(32, ONE) };
        let mut trainer = trainer(&config, Some(&start));
        trainer.optimiser.steps = 1000;
        trainer.optimiser.step(&mut trainer.gradients[0], 1, 0.5, 1.0);
        network_of(&mut trainer).evaluate(&position)
    };
    let score = start.evaluate(&position);
    assert!((score_after_decay(true) - score).abs() < score / 20);
    assert!(score_after_decay(false) < score * 2 / 3);
}

#[test]
fn the_first_step_is_no_longer_than_the_rate() {
    let (dataset, mut trainer) = (dataset::<Chess>(), trainer(&config::<Chess>(32, ONE), None));
    let bias = trainer.optimiser.layout.architecture.rows(Table::OutputBiases).start;
    trainer.step(&dataset.training, 0.1);
    // The warm-up makes it a hundredth.
    assert!((trainer.optimiser.values[bias].0[0].abs() - 0.001).abs() < 1e-4);
}

#[test]
fn a_teacher_counts_as_its_positions() {
    let (mut dataset, network) = (dataset::<Chess>(), Network::<Chess>::embedded());
    let position = Position::from_fen("4k3/pp6/8/8/8/8/PP6/R3K3 w").unwrap();
    let expected = expected_score(network.evaluate(&position));
    dataset.training = vec![Sample::new(&position, 0.0); 10];
    Teacher { network, generation: 0, positions: 30 }.blend_labels(&mut dataset);
    assert!((dataset.training[9].target() - 0.75 * expected).abs() < 0.002);
}

#[test]
fn only_a_mature_network_that_does_not_grow_is_refined() {
    let (embedded, seed) = (Network::<Chess>::embedded(), Network::seed());
    let same = embedded.architecture();
    let wider = Architecture::new(2 * same.width(), same.buckets()).unwrap();
    let weights = Weights::from(&embedded);
    let basic = Weights { architecture: same.with_basic_patterns(), ..weights }.quantise();
    let lesson_epochs = |start: &Network<Chess>, architecture, lost| {
        let (teacher, checkpoint) = (Some(&Teacher::new(start.clone(), 0, lost)), "".into());
        Lesson { checkpoint, generation: 1, start: Some(start), teacher, architecture }
            .schedule()
            .epochs
    };
    for (start, architecture, epochs) in [
        (&embedded, same, 1),
        (&embedded, wider, 3),
        (&basic, same, 3),
        (&seed, seed.architecture(), 3),
    ] {
        assert_eq!(TrainingConfig::continuing(start, architecture).epochs, epochs);
        assert_eq!(lesson_epochs(start, architecture, None), epochs);
    }
    // A run knows when its wide network has seen few games.
    assert_eq!(lesson_epochs(&embedded, same, Some(300_000)), 3);
}

#[test]
fn a_run_that_is_cut_off_ends_as_if_it_had_not_been() {
    let (folder, dataset, config) =
        (tempfile::tempdir().unwrap(), dataset::<Xiangqi>(), config(32, ONE));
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

#[test]
fn the_widest_checkpoint_is_loaded_whole() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("checkpoint");
    let state = Optimiser::<Xiangqi>::zeroed(Architecture::new(2048, Buckets::Material).unwrap());
    checkpoint::save(&path, Progress { run: 0, epochs: 7 }, &state).unwrap();
    assert_eq!(checkpoint::load(&path, &state).unwrap().unwrap().0.epochs, 7);
}

/// Resumes a sample checkpoint. It must hold the file's numbers, and go on with the second epoch.
fn check_resumption<G: Features>(name: &str, width: usize, header_bytes: usize) {
    let (folder, config) = (tempfile::tempdir().unwrap(), config::<G>(width, ONE));
    let checkpoint = folder.path().join("net.checkpoint");
    fs::copy(sample(name), &checkpoint).unwrap();

    let fresh = first_state(&config, None).unwrap();
    let (_, state) = checkpoint::load(&checkpoint, &fresh).unwrap().unwrap();
    // What a version lacks is zero, and the lanes that no bucket uses are nearly so.
    let is_used = |number: &f32| number.abs() > 1e-9;
    let loaded = [&state.values, &state.means, &state.squares].into_iter().flatten();
    let loaded: Vec<f32> = loaded.flat_map(|block| block.0).filter(is_used).collect();
    let bytes = fs::read(&checkpoint).unwrap();
    let stored = bytes[header_bytes..].as_chunks().0.iter().map(|&word| f32::from_le_bytes(word));
    assert!(loaded.len() > 30_000 && stored.filter(is_used).take(loaded.len()).eq(loaded));

    let (out, mut epochs) = (folder.path().join("net"), Vec::new());
    train(&dataset(), &config, None, &out, |_, epoch| epochs.extend(epoch)).unwrap();
    assert_eq!(epochs.iter().map(|epoch| epoch.number).collect::<Vec<_>>(), [2, 3]);
    let untrained = trainer::mean_loss(&Model::of(&fresh.network()), &dataset::<G>().training);
    assert!((epochs[0].training_loss / untrained - 1.0).abs() < 0.1);
}

#[test]
fn checkpoints_of_every_version_are_resumed() {
    check_resumption::<Xiangqi>("xiangqi-v1.checkpoint", 32, 28);
    check_resumption::<Chess>("chess-v1.checkpoint", 64, 28);
    check_resumption::<Chess>("chess-v2.checkpoint", 64, 28);
    check_resumption::<Xiangqi>("xiangqi-v3.checkpoint", 32, 44);
}

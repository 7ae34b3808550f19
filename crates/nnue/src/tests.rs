use std::path::Path;
use std::sync::Arc;

use core_bitboard::cpu::Cpu;
use core_bitboard::{Chess, Game, Position, Xiangqi};
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::{Architecture, Buckets, Evaluator, Features, LANES, Network, Table, Weights};

fn random_network<G: Features>(buckets: Buckets, rng: &mut SmallRng) -> Network<G> {
    let (architecture, mut blocks) = (Architecture::new(96, buckets).unwrap(), Vec::new());
    for (table, size) in Table::ALL.into_iter().zip([0.3, 0.3, 2.0, 1.0, 0.1]) {
        let mut noise = |_| std::array::from_fn(|_| rng.random_range(-size..size));
        blocks.extend(architecture.rows(table).all().map(&mut noise));
    }
    Weights { architecture, blocks }.quantise()
}

/// Walks up and down random lines, and asks for a score only now and then, as a search does.
fn all_ways_of_scoring_agree<G: Features>(buckets: Buckets, fen: &str) {
    let mut rng = SmallRng::seed_from_u64(3);
    let network = Arc::new(random_network::<G>(buckets, &mut rng));
    for _ in 0..30 {
        let (mut game, mut evaluator) =
            (Game::new(fen.parse().unwrap()), Evaluator::new(Arc::clone(&network)));
        for _ in 0..300 {
            match game.position().legal_moves().choose(&mut rng).filter(|_| rng.random_bool(0.7)) {
                Some(&mv) => {
                    evaluator.push(game.position().changes(mv));
                    game.play(mv).unwrap();
                }
                None => game.undo().into_iter().for_each(|_| evaluator.pop()),
            }
            if rng.random_bool(0.3) {
                let score = evaluator.evaluate(game.position());
                for cpu in Cpu::available() {
                    assert_eq!(
                        network.evaluate_on(cpu, game.position()),
                        score,
                        "{:?} on {cpu}",
                        game.position()
                    );
                }
            }
        }
    }
}

#[test]
fn incremental_and_fresh_scores_agree_on_every_tier() {
    all_ways_of_scoring_agree::<Chess>(
        Buckets::Pieces(4),
        "r3k2r/1Pp1p1p1/1n6/3P1P2/1p1p4/6N1/P1P1P1p1/R3K2R w KQkq",
    );
    all_ways_of_scoring_agree::<Xiangqi>(Buckets::Material, &Position::<Xiangqi>::default().fen());
}

#[test]
fn the_seed_counts_material() {
    let score = |fen: &str| Network::<Chess>::seed().evaluate(&fen.parse().unwrap());
    assert_eq!(Network::<Xiangqi>::seed().evaluate(&Position::default()), 0);
    assert!((470..520).contains(&score("4k3/8/8/8/8/8/8/R3K3 w")));
    assert_eq!(score("4k3/8/8/8/8/8/8/R3K3 b"), -score("4k3/8/8/8/8/8/8/R3K3 w"));
}

fn survives<G: Features>(buckets: Buckets) {
    let network = random_network::<G>(buckets, &mut SmallRng::seed_from_u64(1));
    assert_eq!(Network::from_bytes(&network.to_bytes()).unwrap(), network);
    assert_eq!(crate::file::stated_width(&network.to_bytes()), 96);
    assert_eq!(Weights::from(&network).quantise(), network);
}

#[test]
fn a_network_survives_its_file_and_its_real_numbers() {
    survives::<Chess>(Buckets::Pieces(4));
    survives::<Xiangqi>(Buckets::Pieces(4));
    survives::<Xiangqi>(Buckets::Material);
}

#[test]
fn a_file_has_the_oldest_version_that_holds_its_patterns_as_compactly() {
    let version = |patterns: u32, weight: f32| {
        let architecture = Architecture::<Chess>::from_words([64, 1, patterns]).unwrap();
        let blocks = vec![[weight; LANES]; architecture.blocks()];
        let network = Weights { architecture, blocks }.quantise();
        let bytes = network.to_bytes();
        assert!(Network::from_bytes(&bytes).unwrap() == network);
        bytes[8]
    };
    let limit = Weights::<Chess>::PATTERN_LIMIT;
    assert_eq!([0, 1262, 4154].map(|patterns| version(patterns, limit)), [1, 4, 4]);
    assert_eq!([0, 1262, 4154].map(|patterns| version(patterns, 1.01 * limit)), [1, 2, 3]);
}

#[test]
fn a_network_sees_no_patterns_or_one_of_the_known_counts() {
    let is_known = |words| Architecture::<Xiangqi>::from_words(words).is_ok();
    assert_eq!([0, 1212, 6612, 27_872].map(|count| is_known([64, 0, count])), [true; 4]);
    assert_eq!([1, 1213, 6613].map(|count| is_known([64, 0, count])), [false; 3]);
    assert_eq!([0, 1212, 6612].map(|count| is_known([32, 0, count])), [true, false, false]);
}

#[test]
fn the_widest_network_is_loaded_whole() {
    fn check<G: Features>(buckets: Buckets) {
        let architecture = Architecture::<G>::new(2048, buckets).unwrap();
        let blocks = vec![[1.0; LANES]; architecture.blocks()];
        let network = Weights { architecture, blocks }.quantise();
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, network.to_bytes()).unwrap();
        assert!(Network::load(file.path()).unwrap() == network);
    }
    check::<Chess>(Buckets::Pieces(8));
    check::<Xiangqi>(Buckets::Material);
}

#[test]
fn a_wrong_file_is_refused_with_its_cause() {
    let bytes = Network::<Chess>::seed().to_bytes();
    let cause = |bytes: &[u8]| Network::<Chess>::from_bytes(bytes).unwrap_err().to_string();
    let with = |index: usize, byte: u8| [&bytes[..index], &[byte], &bytes[index + 1..]].concat();
    assert_eq!(cause(b"something else"), "it is not a Twinrook network");
    assert_eq!(cause(&bytes[..10]), "it is cut short");
    assert_eq!(cause(&bytes[..bytes.len() - 1]), "it is cut short");
    assert_eq!(
        cause(&with(8, 5)),
        "it has format version 5, and this release reads up to version 4"
    );
    assert!(cause(&with(8, 2)).starts_with("its patterns"));
    assert!(cause(&with(20, 34)).ends_with("2048, not 34"));
    assert_eq!(cause(&with(24, 9)), "a network needs 1 to 8 buckets, not 9");
    assert_eq!(cause(&with(24, 0)), "chess has no buckets by material");
    assert!(cause(&[&bytes[..], &[0]].concat()).contains("damaged"));
    assert!(cause(&with(999, !bytes[999])).contains("damaged"));
    assert_eq!(
        cause(&Network::<Xiangqi>::seed().to_bytes()),
        "it is a network for xiangqi, not for chess"
    );
}

#[test]
fn files_of_every_version_keep_their_meaning() {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples");
    let chess = Network::<Chess>::load(&samples.join("chess-v1.nnue")).unwrap();
    let xiangqi = Network::<Xiangqi>::load(&samples.join("xiangqi-v1.nnue")).unwrap();
    let patterned = Network::<Chess>::load(&samples.join("chess-v2.nnue")).unwrap();
    assert_eq!(patterned.evaluate(&"1k1r4/pp3q2/8/3N4/8/1B6/5PPP/4R1K1 b".parse().unwrap()), 504);
    assert_eq!(chess.evaluate(&"1k1r4/pp3q2/8/3N4/8/1B6/5PPP/4R1K1 b".parse().unwrap()), 371);
    let by_material = Network::<Xiangqi>::load(&samples.join("xiangqi-v3.nnue")).unwrap();
    let position = "2bak4/4a4/4c4/2P6/5n3/9/1R7/4B4/9/3AK4 w".parse().unwrap();
    assert_eq!((xiangqi.evaluate(&position), by_material.evaluate(&position)), (143, -358));
    let bytes = std::fs::read(samples.join("xiangqi-v4.nnue")).unwrap();
    let compact = Network::<Xiangqi>::from_bytes(&bytes).unwrap();
    assert_eq!(compact.evaluate(&position), -358);
    assert!(compact.to_bytes() == bytes);
}

//! Move generation against published counts and against a naive generator.

mod library;
mod naive;
mod random;

use core_bitboard::cpu::Cpu;
use core_bitboard::perft::{Breakdown, Countable, Method, Perft};
use core_bitboard::{Chess, Coordinates, MoveList, Position, Rules, Selection, Xiangqi};
use naive::Naive;

const METHODS: [Method; 3] = [Method::Plain, Method::Bulk, Method::Pass];
const KIWIPETE: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

fn every_way() -> impl Iterator<Item = (Cpu, Method)> {
    Cpu::available().into_iter().flat_map(|cpu| METHODS.map(|method| (cpu, method)))
}

fn check_everywhere<G: Countable>(fen: &str, depth: u32, expected: u128) {
    let position = Position::<G>::from_fen(fen).unwrap();
    for (cpu, method) in every_way() {
        for hash in [0, 1] {
            let perft = Perft::default().with_cpu(cpu).with_method(method).with_hash(hash).unwrap();
            assert_eq!(
                perft.count(&position, depth),
                expected,
                "{fen} on {cpu} by {method:?}, hash {hash}"
            );
        }
    }
}

#[test]
fn published_counts_hold_on_every_tier_by_every_method() {
    check_everywhere::<Chess>(Chess::START_FEN, 5, 4_865_609);
    check_everywhere::<Chess>(KIWIPETE, 4, 4_085_603);
    check_everywhere::<Chess>("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 5, 674_624);
    check_everywhere::<Chess>(
        "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8",
        4,
        2_103_487,
    );
    check_everywhere::<Chess>(
        "bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9",
        4,
        326_672,
    );
    check_everywhere::<Xiangqi>(Xiangqi::START_FEN, 4, 3_290_240);
}

#[test]
fn the_breakdown_matches_the_published_tables() {
    let figures = |fen: &str, depth| {
        let found = Breakdown::of(&Position::<Chess>::from_fen(fen).unwrap(), depth);
        [
            found.nodes,
            found.captures,
            found.en_passant,
            found.castles,
            found.promotions,
            found.checks,
            found.mates,
        ]
    };
    assert_eq!(figures(Chess::START_FEN, 5), [4_865_609, 82_719, 258, 0, 0, 27_351, 347]);
    assert_eq!(figures(KIWIPETE, 4), [4_085_603, 757_163, 1929, 128_013, 15_172, 25_523, 43]);
}

#[test]
fn counts_beyond_64_bits_are_exact() {
    // With so few positions, the table makes even this depth quick.
    let position = Position::<Xiangqi>::from_fen("3k5/9/9/9/9/9/9/9/R8/5K3 w").unwrap();
    let perft = Perft::default().with_hash(16).unwrap();
    let by_moves: u128 =
        position.legal_moves().iter().map(|&mv| perft.count(&position.after(mv), 24)).sum();
    assert!(by_moves > u64::MAX.into(), "{by_moves}");
    assert_eq!(Perft::default().with_hash(8).unwrap().count(&position, 25), by_moves);
}

/// Depth 2 leaves all lanes but one without a parent, and depth 3 fills them unevenly.
fn agree_with_naive<G: Countable>(positions: &[Position<G>]) {
    let hashed = Perft::default().with_hash(1).unwrap();
    for (number, position) in positions.iter().enumerate() {
        let depth = if number % 100 == 0 { 3 } else { 2 };
        let expected = Naive::new(&position.fen()).perft(depth);
        for (cpu, method) in every_way() {
            let count = Perft::default().with_cpu(cpu).with_method(method).count(position, depth);
            assert_eq!(count, expected, "{position:?} on {cpu} by {method}");
        }
        assert_eq!(hashed.count(position, depth), expected, "{position:?} hashed");
    }
}

#[test]
fn every_method_agrees_with_a_naive_generator() {
    agree_with_naive(&random::from_games::<Chess>(600));
    agree_with_naive(&random::scattered_chess(1500));
    agree_with_naive(&random::from_games::<Xiangqi>(600));
    agree_with_naive(&random::scattered_xiangqi(1500));
}

/// Lanes and pass counting have rare cases, which take more positions than the naive generator has
/// time for. The oldest tier counts in bulk with the search's generator.
fn shortcuts_agree_with_the_generator<G: Countable>(positions: &[Position<G>]) {
    let oldest = || Perft::default().with_cpu(Cpu::available()[0]);
    let generator = oldest().with_method(Method::Bulk);
    let shortcuts = [oldest(), Perft::default(), Perft::default().with_method(Method::Bulk)];
    for position in positions {
        let expected = generator.count(position, 3);
        for perft in &shortcuts {
            let (cpu, method) = (perft.cpu(), perft.method());
            assert_eq!(perft.count(position, 3), expected, "{position:?} on {cpu} by {method}");
        }
    }
}

#[test]
fn lanes_and_pass_counting_agree_with_the_generator() {
    // `POSITIONS=1000000 cargo test --release` looks harder.
    let count = std::env::var("POSITIONS").map_or(8000, |count| count.parse().unwrap());
    shortcuts_agree_with_the_generator(&random::scattered_chess(count));
    shortcuts_agree_with_the_generator(&random::scattered_xiangqi(count));
    shortcuts_agree_with_the_generator(&random::from_games::<Chess>(count / 4));
    shortcuts_agree_with_the_generator(&random::from_games::<Xiangqi>(count / 4));
}

#[test]
fn the_most_mobile_positions_fit_the_queues() {
    for fen in [
        "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - -",
        "n1n5/PPPk4/8/8/8/8/4Kppp/5N1N b - -",
        "7k/8/8/3q4/8/8/8/1K1N2R1 w - -",
    ] {
        for depth in 2..=3 {
            check_everywhere::<Chess>(fen, depth, Naive::new(fen).perft(depth));
        }
    }
}

fn moves_are_consistent<G: Rules>(positions: &[Position<G>]) {
    for (position, stranger) in positions.iter().zip(&positions[1..]) {
        let all = position.legal_moves();
        let (mut noisy, mut quiet) = (MoveList::new(), MoveList::new());
        position.list_moves(Selection::Noisy, &mut noisy);
        position.list_moves(Selection::Quiet, &mut quiet);
        assert_eq!(
            (noisy.len() + quiet.len(), position.count_moves()),
            (all.len(), all.len()),
            "{position:?}"
        );
        for &mv in &all {
            assert!(
                if position.is_noisy(mv) { &noisy } else { &quiet }.contains(&mv),
                "{mv} in {position:?}"
            );
            for coordinates in
                [Coordinates::Standard, Coordinates::Chess960, Coordinates::RanksFromOne]
            {
                assert_eq!(position.parse_move(&mv.text(coordinates), coordinates), Ok(mv));
            }
            let after = position.after(mv);
            let afresh = Position::<G>::from_fen(&after.fen()).unwrap();
            assert_eq!(
                (after.key(), after.in_check()),
                (afresh.key(), afresh.in_check()),
                "{mv} in {position:?}"
            );
        }
        for mv in all.iter().copied().chain(stranger.legal_moves()) {
            assert_eq!(position.is_legal(mv), all.contains(&mv), "{mv} in {position:?}");
            let arrivals = all.iter().copied().filter(|other| other.to() == mv.to());
            assert!(position.moves_to(mv.to()).into_iter().eq(arrivals), "{mv} in {position:?}");
        }
    }
    for position in &positions[..20] {
        assert_eq!(
            (0..=u16::MAX).filter_map(|bits| position.move_from_bits(bits)).count(),
            position.count_moves()
        );
    }
}

#[test]
fn listing_checking_writing_and_making_moves_agree() {
    moves_are_consistent(&random::scattered_chess(1500));
    moves_are_consistent(&random::scattered_xiangqi(1500));
}

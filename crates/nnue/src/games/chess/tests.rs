use core_bitboard::Chess;

use super::families::*;
use crate::Features;
use crate::games::testing::{self, patterns};

#[test]
fn patterns_say_what_their_families_describe() {
    let (knight, bishop, rook, queen) = (1, 2, 3, 4);
    let cases = [
        ("4k3/8/8/3r4/4P3/8/8/4K3 w", THREAT.pattern([rook, 0, 0])),
        ("4k3/8/8/3r4/4P3/8/8/4K3 b", PER_SIDE + THREAT.pattern([rook, 0, 0])),
        ("3rk3/8/8/3n4/8/1B6/8/3RK3 w", THREAT.pattern([knight, bishop, 1])),
        ("4k3/8/2n5/1B6/8/8/8/4K3 w", PIN.pattern([0, 0, knight])),
        ("k3q3/8/8/4B3/8/8/8/K3R3 w", PIN.pattern([1, 1, bishop])),
        ("r3k3/8/8/3N4/8/8/8/4K3 w", FORKS.pattern([1])),
        ("6k1/5ppp/8/8/8/8/8/Q3K3 w", CHECKS.pattern([queen - 1, 2])),
        ("6k1/5ppp/8/8/8/8/8/Q3K3 w", FLIGHTS.pattern([2])),
        ("4k3/8/8/8/8/8/8/N3K3 w", MOBILITY.pattern([knight - 1, 2])),
        ("4k3/8/P7/8/8/8/8/4K3 w", PASSER_GUARD.pattern([5, 4])),
        ("4k3/n7/P7/8/8/8/8/4K3 w", PASSER_PATH.pattern([5, 6])),
        ("4k3/8/8/2n1n3/8/8/3P4/K7 w", PUSH_THREATS.pattern([2])),
        ("4k3/8/8/2n1n3/8/8/3P4/K7 w", WEAK_PAWNS.pattern([1, 0])),
    ];
    for (fen, pattern) in cases {
        assert!(patterns::<Chess>(fen).contains(&pattern), "{fen} lacks {pattern}");
    }
}

#[test]
fn tactics_say_what_their_families_describe() {
    let (pawn, knight, bishop, rook, queen, nobody) = (0, 1, 2, 3, 4, 6);
    let cases = [
        ("3rk3/8/8/3n4/8/1B6/8/3RK3 w", EXCHANGE.pattern([knight, bishop, rook, 1, 0])),
        ("4k3/8/8/3r4/4P3/8/8/4K3 w", EXCHANGE.pattern([rook, pawn, nobody, 0, 0])),
        ("4k3/8/2p5/3r1n2/4P3/8/8/4K3 w", EN_PRISE.pattern([0, 1, 1, 0])),
        ("4k3/8/2p5/3r1n2/4P3/8/8/4K3 b", TACTICS_PER_SIDE + EN_PRISE.pattern([0, 1, 1, 0])),
        // The knight alone defends two pawns, and a pawn's step would attack it.
        ("1r1r3k/8/8/1P1P4/8/2N5/8/7K w", BURDEN.pattern([knight - 1, 2, 0, 0, 2])),
        ("7k/8/8/3p4/8/2N5/8/7K w", BURDEN.pattern([knight - 1, 2, 0, 1, 0])),
        ("r3k3/8/8/3N4/8/8/8/4K3 w", DOUBLE_ATTACKS.pattern([knight - 1, 3, 1, 1])),
        ("n5k1/5p2/8/8/8/7K/8/3Q4 w", DOUBLE_ATTACKS.pattern([queen - 1, 3, 1, 1])),
        ("r6k/8/2n5/8/8/5B2/8/4K3 w", X_RAY.pattern([bishop - 2, 1, knight, 0, 1])),
        ("3qk3/8/8/8/3N4/8/8/3RK3 w", X_RAY.pattern([rook - 2, 0, knight, 1, 0])),
        // The king is in the pawn's square only if it is its turn.
        ("8/8/4k3/P7/8/8/8/R6K w", PASSER_RACE.pattern([4, 1, 1, 0, 0])),
        ("8/8/4k3/P7/8/8/8/R6K b", TACTICS_PER_SIDE + PASSER_RACE.pattern([4, 1, 0, 0, 0])),
    ];
    for (fen, pattern) in cases {
        assert!(patterns::<Chess>(fen).contains(&pattern), "{fen} lacks {pattern}");
    }
}

#[test]
fn details_say_what_their_families_describe() {
    let (knight, bishop, rook, queen) = (0, 1, 2, 3);
    let (our_knight, their_knight, their_queen, their_king, nobody) = (2, 3, 9, 11, 12);
    let chain = "4k3/8/8/3p4/3P4/2P5/8/K7 w";
    let castle = "6k1/5p1p/6p1/7P/8/8/8/1K1Q4 w";
    let ending = "1n2k3/pp6/8/8/8/8/P7/R3K3 w";
    let file = RAY.pattern([0, 1, our_knight, their_queen, 2]);
    let cases = [
        ("4k3/8/3p4/3N4/4P3/8/8/4K3 w", POST.pattern([knight, 4, 3, 0, 1, 1])),
        ("4k3/p7/8/8/8/8/8/2B1K3 w", POST.pattern([bishop, 0, 2, 0, 0, 0])),
        ("4k3/p7/8/8/8/8/8/RR2K3 w", POST.pattern([rook, 0, 0, 1, 0, 1])),
        ("3qk3/8/8/8/3N4/8/8/3RK3 w", file),
        ("3qk3/8/8/8/3N4/8/8/3RK3 b", DETAILS_PER_SIDE + file),
        ("4k3/8/2n5/1B6/8/8/8/4K3 w", RAY.pattern([0, 0, their_knight, their_king, 0])),
        ("4k3/8/2n5/1B6/8/8/8/4K3 w", RAY.pattern([0, 0, nobody, nobody, 2])),
        ("4k3/8/8/3r4/4P3/8/8/4K3 w", THREAT_SQUARE.pattern([rook + 1, 3, 4, 0, 0])),
        (chain, PAWN.pattern([2, 3, 0, 0])),
        (chain, PAWN.pattern([1, 2, 3, 3])),
        (chain, PAWN_KINGS.pattern([0, 2, 3, 1])),
        ("4k3/8/P7/8/8/8/8/4K3 w", PASSER_KING.pattern([0, 3, 0, 4, 0])),
        ("4k3/8/P7/8/8/8/8/4K3 w", PASSER_KING.pattern([1, 3, 0, 4, 7])),
        ("4k2r/8/P7/1P6/8/8/8/4K3 w", PASSER_ARMY.pattern([4, 0, 2, 2])),
        (castle, SHELTER.pattern([0, 1, 3, 2, 3])),
        (castle, STORM.pattern([0, 1, 2, 0, 0])),
        (castle, ESCAPES.pattern([0, 2, 1, 2, 0])),
        (castle, CHECK_SQUARE.pattern([queen, 5, 2, 0, 3])),
        (castle, DANGER.pattern([1 << queen, 1, 0, 0, 2])),
        ("6k1/5ppp/8/6N1/8/8/8/K7 w", RING_SQUARE.pattern([0, 0, 8, knight + 1, 0, 0, 1])),
        (ending, ARMY.pattern([0, 1, 0, 1])),
        (ending, MATCH_UP.pattern([0, 1, 0, 0, 0, 0, 0, 1])),
        (ending, BALANCE.pattern([7, 2, 1, 1])),
        (ending, COMPLEXITY.pattern([2, 0, 0, 1])),
    ];
    for (fen, pattern) in cases {
        assert!(patterns::<Chess>(fen).contains(&pattern), "{fen} lacks {pattern}");
    }
}

#[test]
fn patterns_are_blind_to_colour_and_to_mirroring() {
    testing::assert_blind_to_colour_and_to_mirroring::<Chess>();
}

#[test]
fn patterns_keep_the_meaning_that_stored_networks_learnt() {
    let counts = [1262, 4154, 39_488];
    assert_eq!(Chess::PATTERN_COUNTS, counts);
    assert_eq!(
        counts.map(testing::fingerprint::<Chess>),
        [3_486_026_211, 3_338_913_471, 2_080_559_792]
    );
}

use core_bitboard::Xiangqi;

use super::families::*;
use super::places::place;
use crate::games::testing::{self, patterns};
use crate::{Features, Placement};

#[test]
fn patterns_say_what_their_families_describe() {
    let (elephant, horse, chariot) = (1, 3, 5);
    let [by_cannon, by_chariot, by_general] = [0, 1, 2];
    let cases = [
        // A cannon threatens only over a screen.
        ("3k5/9/9/2r6/9/9/2P6/2C6/9/4K4 w", THREAT.pattern([chariot, 2, 0])),
        ("3k5/9/9/2r6/9/9/2P6/2C6/9/4K4 b", PER_SIDE + THREAT.pattern([chariot, 2, 0])),
        // Of the horse's four leaps, its own soldier blocks one.
        ("3k5/9/9/9/9/9/P8/N8/9/4K4 w", MOBILITY.pattern([0, 3])),
        ("4k4/9/9/9/9/4C4/9/9/9/3K5 w", LINE.pattern([by_cannon, 1, 0, 0])),
        ("R1b1k4/9/9/9/9/9/9/9/9/3K5 w", LINE.pattern([by_chariot, 0, 1, 0])),
        ("R1b1k4/9/9/9/9/9/9/9/9/3K5 w", PIN.pattern([0, elephant, 1])),
        ("4k4/9/9/9/4P4/9/9/9/9/4K4 w", LINE.pattern([by_general, 1, 1, 1])),
        ("4k4/4n4/4b4/9/9/4C4/9/9/9/3K5 w", PIN.pattern([1, horse, 1])),
        ("4k4/9/9/1N7/9/9/9/9/9/3K5 w", CHECKS.pattern([0, 3])),
        // The facing general bars one of three steps.
        ("4k4/9/9/9/9/9/9/9/9/3K5 w", FLIGHTS.pattern([2, 0])),
        ("3ak4/4a4/9/9/9/9/9/9/9/3K5 w", LINKED_GUARDS.pattern([1, 0])),
        ("4k4/9/2PP5/9/9/9/9/9/9/3K5 w", APPROACH.pattern([0, 2, 3])),
        ("4k4/9/2PP5/9/9/9/9/9/9/3K5 w", SOLDIERS.pattern([2, 2])),
        ("4k4/9/RC7/N8/8r/9/9/9/9/3K5 w", FLANK.pattern([3, 0])),
        ("2b1ka3/4a4/9/9/9/9/9/9/9/C2K5 w", GUARDS.pattern([1, 1, 2, 1])),
    ];
    for (fen, pattern) in cases {
        assert!(patterns::<Xiangqi>(fen).contains(&pattern), "{fen} lacks {pattern}");
    }
}

#[test]
fn details_say_what_their_families_describe() {
    let (soldier, horse, chariot) = (0, 3, 5);
    let [by_horse, by_cannon, by_chariot, by_none] = [1, 2, 3, 5];
    let [nobody, ours, theirs, edge] = [0, 1, 2, 3];
    let at = |role: usize, name: &str| place(2 * role, name.parse().unwrap());
    let linked_advisors = 3;
    let cases = [
        // Of the horse's three leaps, one would lose it to the chariot.
        ("2r1k4/9/9/9/9/9/9/9/9/1N1K5 w", STATION.pattern([at(horse, "b0"), 2])),
        ("3k5/9/9/9/9/9/P8/Nn7/9/4K4 w", LEGS.pattern([2, ours, nobody, theirs, edge])),
        // The point beyond the edge is not the next rank's first.
        ("3k5/9/9/9/9/9/P8/8N/9/4K4 w", LEGS.pattern([2, nobody, nobody, nobody, edge])),
        (
            "3k5/9/9/2r6/9/9/2P6/2C6/9/4K4 w",
            THREAT_PLACE.pattern([at(chariot, "c3"), by_cannon, 0]),
        ),
        ("3k5/9/9/2r6/9/9/2P6/2C6/9/4K4 w", EXCHANGE.pattern([chariot, by_cannon, by_none, 0, 0])),
        ("3k5/9/9/2r6/9/9/2P6/2C6/9/4K4 w", EN_PRISE.pattern([1, 0, 0, 0, 1, 0])),
        (
            "3k5/9/2n6/4p4/9/9/9/4R4/9/4K4 w",
            EXCHANGE.pattern([soldier, by_chariot, by_horse, 0, 0]),
        ),
        // The advisors lean to the right, so files count from there.
        ("4ka3/4a4/7N1/9/9/9/9/9/9/3K5 w", FORMATION.pattern([0, 0, 0b011, 0, 0, 0, 1])),
        ("4ka3/4a4/7N1/9/9/9/9/9/9/3K5 w", SIEGE.pattern([linked_advisors, 1, 2, 1])),
        ("4ka3/4a4/1N7/9/9/9/9/9/9/3K5 w", SIEGE.pattern([linked_advisors, 1, 2, 7])),
        ("4ka3/4a4/7N1/9/9/9/9/9/9/3K5 w", PALACE_POINT.pattern([0, 0, 1, 0, by_horse, 0, 0])),
        ("3k1a3/9/5a3/9/9/9/9/9/9/4K4 w", FORMATION.pattern([0, 1, 0b100, 1, 0, 0, 0])),
        ("4k4/9/9/1N7/9/9/9/9/9/3K5 w", CHECK_POINT.pattern([0, 1, 2, 2])),
        ("2bak4/9/4c4/2P6/9/9/1R7/9/9/3K5 w", ARMIES.pattern([1, 0, 1, 0, 1, 2])),
        (
            "2bak4/9/4c4/2P6/9/9/1R7/9/9/3K5 b",
            DETAILS_PER_SIDE + ARMIES.pattern([1, 0, 1, 0, 1, 2]),
        ),
    ];
    for (fen, pattern) in cases {
        assert!(patterns::<Xiangqi>(fen).contains(&pattern), "{fen} lacks {pattern}");
    }
}

#[test]
fn each_ray_names_its_first_two_pieces() {
    let rays = |fen: &str| {
        let mut found = patterns::<Xiangqi>(fen);
        found.retain(|pattern| (Xiangqi::BASIC_PATTERNS..RAY.end()).contains(pattern));
        found
    };
    let (own_soldier, enemy_horse, own_general, enemy_general, none) = (0, 7, 12, 13, 14);
    let [ahead, back, aside] = [0, 1, 2];
    let of_their_cannon = [
        [1, 0, ahead, 0, enemy_horse, enemy_general],
        [1, 0, back, 0, own_general, none],
        [1, 0, aside, 0, none, none],
        [1, 0, aside, 1, own_soldier, none],
    ];
    assert_eq!(rays("4k4/9/4n4/9/3PC4/9/9/9/9/4K4 b"), of_their_cannon.map(|ray| RAY.pattern(ray)));
    // The rays that leave the board must not wrap round to the next rank.
    let of_their_chariot = [
        [1, 1, ahead, 0, none, none],
        [1, 1, back, 0, none, none],
        [1, 1, aside, 0, own_general, none],
        [1, 1, aside, 0, none, none],
    ];
    assert_eq!(rays("r3k4/8P/9/9/9/9/9/9/9/3K5 w"), of_their_chariot.map(|ray| RAY.pattern(ray)));
}

#[test]
fn buckets_follow_the_attackers_and_not_the_guards() {
    let bucket = |fen: &str| Xiangqi::material_bucket(&Placement::of(&fen.parse().unwrap()));
    assert_eq!(bucket("2bakab2/9/9/9/9/9/9/9/9/R2K5 w"), 10);
    assert_eq!(bucket("4k4/9/9/9/9/9/9/9/9/R2K5 w"), 10);
    assert_eq!(bucket("4k4/9/9/9/9/9/9/9/9/R2K5 b"), 2);
    assert_eq!(bucket("cn2k4/9/9/9/9/9/9/9/9/1RCK1N3 w"), 16);
    assert_eq!(bucket(<Xiangqi as core_bitboard::Rules>::START_FEN), 24);
}

#[test]
fn patterns_are_blind_to_colour_and_to_mirroring() {
    testing::assert_blind_to_colour_and_to_mirroring::<Xiangqi>();
}

#[test]
fn patterns_keep_the_meaning_that_stored_networks_learnt() {
    let counts = [1212, 6612, 27_872];
    assert_eq!(Xiangqi::PATTERN_COUNTS, counts);
    assert_eq!(
        counts.map(testing::fingerprint::<Xiangqi>),
        [2_463_178_019, 3_601_278_168, 519_939_967]
    );
}

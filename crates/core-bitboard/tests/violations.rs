//! Each rule that can make a move illegal, and the words for it.

use std::collections::BTreeSet;

use core_bitboard::{
    Chess, Coordinates, MoveError, Offence, Position, Role, Rules, Square, Xiangqi,
};
use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::{IndexedRandom, IteratorRandom};

const CHESS: &str = "
    start | e4e5 | there is no piece on e4
    start | e7e5 | the pawn on e7 belongs to the other side
    start | g1g3 | the knight does not move like that
    start | g1e2 | a piece of the same side stands on e2
    start | c1g5 | the bishop cannot jump over the piece on d2
    start | e2d3 | the pawn moves diagonally only to capture, and d3 is empty
    start | e2e4q | only a pawn that reaches the last rank is promoted
    start | e1g1 | the piece on f1 is in the way of castling
    4k3/8/8/8/8/4P3/8/4K3 w | e3e2 | the pawn never moves backwards
    4k3/8/8/8/8/4P3/8/4K3 w | e3e5 | the pawn may go two squares only from where it starts
    4k3/8/8/8/4p3/4P3/8/4K3 w | e3e4 | the pawn is blocked on e4, and captures only diagonally
    4k3/8/8/3pP3/8/8/8/4K3 w | e5d6 | en passant is allowed only straight after the other pawn's double step
    4k3/8/8/K2pP2r/8/8/8/8 w - d6 | e5d6 | taking that pawn would open the king to the rook on h5
    4k3/P7/8/8/8/8/8/4K3 w | a7a8 | the pawn must become a queen, rook, bishop or knight
    4k3/P7/8/8/8/8/8/4K3 w | a7a8k | the pawn must become a queen, rook, bishop or knight
    4k3/8/8/8/8/8/8/4K2R w | e1g1 | castling is allowed only if neither the king nor that rook has moved
    k3r3/8/8/8/8/8/8/4K2R w K | e1g1 | the king cannot castle out of check
    k4r2/8/8/8/8/8/8/4K2R w K | e1h1 | the king would castle through check on f1
    k5r1/8/8/8/8/8/8/4K2R w K | e1g1 | the king would castle into check on g1
    k4r2/8/8/8/8/8/8/4K2R w K | e1f2 | the king would be in check from the rook on f8
    k3r3/8/8/8/8/8/8/4K2R w K | h1h2 | that does not answer the check from the rook on e8
    k3r3/8/8/8/8/8/4N3/4K3 w | e2c3 | the knight is pinned by the rook on e8";

const XIANGQI: &str = "
    start | b0d1 | the horse's leg is blocked on c0
    start | a0a5 | the chariot cannot jump over the piece on a3
    start | a3b3 | the soldier may step sideways only beyond the river
    start | a3a2 | the soldier never moves backwards
    start | d0c1 | the advisor cannot leave the palace
    start | e0d1 | the general does not move like that
    start | b2b7 | the cannon captures only by jumping over one piece
    start | b2b8 | the cannon may jump over the piece on b7 only to capture
    start | b2h2 | a piece of the same side stands on h2
    r2k5/9/9/p8/9/9/P8/C8/9/4K4 w | a2a9 | the cannon cannot jump over more than one piece
    3k5/9/9/9/9/2B6/3N5/9/9/4K4 w | c4e6 | the elephant cannot cross the river
    3k5/9/9/9/9/2B6/3N5/9/9/4K4 w | c4e2 | the elephant's eye is blocked on d3
    3k5/9/9/9/9/9/9/9/9/4K4 w | e0d0 | the generals would face each other
    4k4/9/9/9/9/4N4/9/9/9/4K4 w | e4c5 | the generals would face each other
    3k5/9/4c4/9/9/R8/9/9/9/4K4 w | a4e4 | the chariot would become the screen for a check by the cannon on e7
    3k5/9/9/9/9/9/9/3n5/3R5/4K4 w | d1a1 | the chariot is pinned by the horse on d2";

/// Checks each line's reason, and returns the offences among them.
fn explained<G: Rules>(cases: &str) -> BTreeSet<Offence> {
    let check = |line: &str| {
        let [fen, text, wanted] = line.trim().split(" | ").collect::<Vec<_>>()[..] else {
            panic!()
        };
        let position: Position<G> = fen.replace("start", G::START_FEN).parse().unwrap();
        let Err(MoveError::Illegal { reason, .. }) =
            position.parse_move(text, Coordinates::Standard)
        else {
            panic!("{line}");
        };
        assert_eq!(reason, wanted);
        let named = |name: &str| Square::all().find(|square| square.to_string() == name).unwrap();
        let promotion = text.chars().nth(4).and_then(G::Role::from_letter);
        position.violation(named(&text[..2]), named(&text[2..4]), promotion).unwrap().offence
    };
    cases.trim().lines().map(check).collect()
}

#[test]
fn every_offence_is_explained() {
    let seen = &explained::<Chess>(CHESS) | &explained::<Xiangqi>(XIANGQI);
    assert_eq!(Vec::from_iter(seen), Offence::ALL);
}

#[test]
fn a_reason_numbers_the_ranks_as_the_move_did() {
    let error = Position::<Xiangqi>::default().parse_move("b1d2", Coordinates::RanksFromOne);
    assert!(error.unwrap_err().to_string().ends_with("the horse's leg is blocked on c1"));
}

fn only_illegal_moves_are_violations<G: Rules>() {
    let mut rng = SmallRng::seed_from_u64(6);
    for _ in 0..12 {
        let mut position = Position::<G>::default();
        for _ in 0..120 {
            for from in position.side(position.turn()).into_iter().sample(&mut rng, 3) {
                for to in Square::all() {
                    let parsed = position.parse_move(&format!("{from}{to}"), Coordinates::Standard);
                    let violation = position.violation(from, to, None);
                    assert_eq!(parsed.is_ok(), violation.is_none(), "{from}{to} in {position:?}");
                }
            }
            let Some(&mv) = position.legal_moves().choose(&mut rng) else { break };
            position = position.after(mv);
        }
    }
}

#[test]
fn the_explanations_agree_with_the_generator() {
    only_illegal_moves_are_violations::<Chess>();
    only_illegal_moves_are_violations::<Xiangqi>();
}

use core_bitboard::cpu::Cpu;
use core_bitboard::{Chess, Position, dispatch};

use super::families::*;
use crate::{Features, PatternSink, Placement};

impl PatternSink for Vec<usize> {
    fn see(&mut self, pattern: usize) {
        self.push(pattern);
    }
}

fn patterns(fen: &str) -> Vec<usize> {
    let (placement, mut found) = (Placement::of(&fen.parse().unwrap()), Vec::new());
    dispatch!(Cpu::current(), isa => Chess::find_patterns(isa, &placement, &mut found));
    found.sort_unstable();
    found
}

/// The boards and movers of some aimless games, which are the same in every release.
fn wanderings() -> Vec<(String, bool)> {
    let mut seen = Vec::new();
    for stride in 1..40 {
        let mut position = Position::<Chess>::default();
        for ply in 0..200 {
            let mut moves = position.legal_moves().to_vec();
            moves.sort_by_key(|mv| mv.bits());
            let Some(&mv) = moves.iter().cycle().nth(stride * (ply + 3)) else { break };
            position = position.after(mv);
            seen.push((position.fen().split(' ').next().unwrap().to_owned(), ply % 2 == 1));
        }
    }
    seen
}

fn fen(board: &str, white_moves: bool) -> String {
    format!("{board} {}", if white_moves { 'w' } else { 'b' })
}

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
        assert!(patterns(fen).contains(&pattern), "{fen} lacks {pattern}");
    }
}

#[test]
fn patterns_are_blind_to_colour_and_to_mirroring() {
    let swap_case = |c: char| if c.is_ascii_alphabetic() { (c as u8 ^ 32) as char } else { c };
    for (board, white_moves) in wanderings() {
        let found = patterns(&fen(&board, white_moves));
        let turned: String = board.chars().rev().map(swap_case).collect();
        let mirrored: Vec<String> =
            board.split('/').map(|rank| rank.chars().rev().collect()).collect();
        assert_eq!(patterns(&fen(&turned, !white_moves)), found, "{board}");
        assert_eq!(patterns(&fen(&mirrored.join("/"), white_moves)), found, "{board}");
    }
}

#[test]
fn patterns_keep_the_meaning_that_stored_networks_learnt() {
    let found = wanderings().into_iter().flat_map(|(board, white)| patterns(&fen(&board, white)));
    let bytes: Vec<u8> = found.flat_map(|pattern| (pattern as u16).to_le_bytes()).collect();
    assert_eq!((Chess::PATTERNS, crc32fast::hash(&bytes)), (1262, 3_486_026_211));
}

//! What both games' patterns must satisfy.

use core_bitboard::cpu::Cpu;
use core_bitboard::{Position, dispatch};

use crate::{Features, PatternSink, Placement};

impl PatternSink for Vec<usize> {
    fn see(&mut self, pattern: usize) {
        self.push(pattern);
    }
}

pub(crate) fn patterns<G: Features>(fen: &str) -> Vec<usize> {
    patterns_among::<G>(G::PATTERNS, fen)
}

fn patterns_among<G: Features>(count: usize, fen: &str) -> Vec<usize> {
    let (placement, mut found) = (Placement::of(&fen.parse().unwrap()), Vec::new());
    dispatch!(Cpu::current(), isa => G::find_patterns(isa, &placement, count, &mut found));
    found.sort_unstable();
    found
}

/// The boards and movers of some aimless games, which are the same in every release.
fn wanderings<G: Features>() -> Vec<(String, bool)> {
    let mut seen = Vec::new();
    for stride in 1..40 {
        let mut position = Position::<G>::default();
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

pub(super) fn assert_blind_to_colour_and_to_mirroring<G: Features>() {
    let swap_case = |c: char| if c.is_ascii_alphabetic() { (c as u8 ^ 32) as char } else { c };
    for (board, white_moves) in wanderings::<G>() {
        let found = patterns::<G>(&fen(&board, white_moves));
        let turned: String = board.chars().rev().map(swap_case).collect();
        let mirrored: Vec<String> =
            board.split('/').map(|rank| rank.chars().rev().collect()).collect();
        assert_eq!(patterns::<G>(&fen(&turned, !white_moves)), found, "{board}");
        assert_eq!(patterns::<G>(&fen(&mirrored.join("/"), white_moves)), found, "{board}");
    }
}

/// A checksum of what a network with `count` patterns sees in many positions.
pub(super) fn fingerprint<G: Features>(count: usize) -> u32 {
    let fens = wanderings::<G>().into_iter().map(|(board, white_moves)| fen(&board, white_moves));
    let found = fens.flat_map(|fen| patterns_among::<G>(count, &fen));
    let bytes: Vec<u8> = found.flat_map(|pattern| (pattern as u16).to_le_bytes()).collect();
    crc32fast::hash(&bytes)
}

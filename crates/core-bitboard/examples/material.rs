//! A small engine for both games on this move generator: alpha-beta over material.
//!
//! `cargo run --release --example material -- xiangqi` plays a game against itself.

use std::cmp::Reverse;
use std::env;
use std::error::Error;

use core_bitboard::{Chess, Game, Move, MoveList, Position, Role, Rules, Selection, Xiangqi};

const DEPTH: i32 = 4;
const MATE: i32 = 100_000;

trait Material: Rules {
    /// By `Role::index`.
    const VALUES: &[i32];
}

impl Material for Chess {
    const VALUES: &[i32] = &[100, 300, 300, 500, 900, 0];
}

impl Material for Xiangqi {
    const VALUES: &[i32] = &[100, 200, 200, 400, 450, 900, 0];
}

/// The lead of the side to move, with a point for each move so that it develops its pieces.
fn evaluate<G: Material>(position: &Position<G>) -> i32 {
    let count = |color, role| position.pieces(color, role).len() as i32;
    let lead = |role| count(position.turn(), role) - count(!position.turn(), role);
    let material: i32 = G::Role::ALL.iter().map(|&role| G::VALUES[role.index()] * lead(role)).sum();
    material + position.count_moves() as i32
}

/// The score and the best move. Below depth 1 this is a quiescence search, of captures only.
fn search<G: Material>(
    position: &Position<G>,
    depth: i32,
    mut alpha: i32,
    beta: i32,
) -> (i32, Option<Move<G>>) {
    if position.count_moves() == 0 {
        let is_lost = position.outcome_without_moves().winner.is_some();
        return (if is_lost { -MATE - depth } else { 0 }, None);
    }
    let mut moves = MoveList::new();
    if depth > 0 {
        position.list_moves(Selection::All, &mut moves);
    } else {
        alpha = alpha.max(evaluate(position));
        position.list_moves(Selection::Noisy, &mut moves);
        moves.retain(|mv| position.see_ge(*mv, 0, G::VALUES));
    }
    let victim = |mv: Move<G>| position.changes(mv).captured().map(|piece| piece.role.index());
    moves.sort_by_key(|&mv| Reverse(victim(mv)));

    let mut best = None;
    for mv in moves {
        if alpha >= beta {
            break;
        }
        let score = -search(&position.after(mv), depth - 1, -beta, -alpha).0;
        if score > alpha {
            (alpha, best) = (score, Some(mv));
        }
    }
    (alpha, best)
}

fn best_move<G: Material>(position: &Position<G>) -> Option<Move<G>> {
    search(position, DEPTH, -2 * MATE, 2 * MATE).1
}

fn self_play<G: Material>() -> Result<(), Box<dyn Error>> {
    let mut game = Game::<G>::default();
    loop {
        if let Some(outcome) = game.outcome() {
            println!("\n{}\n{} ({outcome})", game.position(), outcome.result());
            return Ok(());
        }
        let mv = best_move(game.position()).ok_or("a game that goes on has a move")?;
        print!("{mv} ");
        game.play(mv)?;
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    match env::args().nth(1).as_deref() {
        None | Some("chess") => self_play::<Chess>(),
        Some("xiangqi") => self_play::<Xiangqi>(),
        Some(other) => Err(format!("{other} is neither chess nor xiangqi").into()),
    }
}

#[test]
fn it_wins_material_in_both_games() {
    let fork: Position<Chess> = "q3k3/7p/8/3N4/8/8/7P/4K3 w".parse().unwrap();
    assert_eq!(best_move(&fork).unwrap().to_string(), "d5c7");
    let hanging: Position<Xiangqi> = "3k5/9/9/9/9/1r7/9/2N6/9/4K4 w".parse().unwrap();
    assert_eq!(best_move(&hanging).unwrap().to_string(), "c2b4");
}

//! Mainland rules and the other optional rules, in positions made for each of their reasons.

use core_bitboard::{Coordinates, Game, RepetitionRule, RuleSet, Xiangqi};

const ASIAN: RuleSet = RuleSet::standard::<Xiangqi>();
const MAINLAND: RuleSet = ASIAN.with_repetition(RepetitionRule::Mainland);
const DRAW: &str = "1/2-1/2";

/// The result of going round a cycle twice.
fn result(rules: RuleSet, fen: &str, cycle: &str) -> &'static str {
    let mut game = Game::<Xiangqi>::new(fen.parse().unwrap()).with_rules(rules);
    for text in cycle.split(' ').chain(cycle.split(' ')) {
        game.play_text(text, Coordinates::Standard).unwrap();
    }
    game.outcome().unwrap().result()
}

#[test]
fn an_unbroken_mix_of_forcing_moves_loses_on_the_mainland_alone() {
    for (what, fen, cycle) in [
        ("two victims", "3k5/9/c7c/9/9/9/7R1/9/9/4K4 w", "h3a3 a7b7 a3i3 i7h7 i3b3 b7a7 b3h3 h7i7"),
        ("check, chase", "3k5/9/9/8c/9/9/7R1/9/9/5K3 w", "h3h9 d9d8 h9h6 i6i3 h6h8 d8d9 h8h3 i3i6"),
        ("check, mate threat", "3k5/9/9/9/9/9/7R1/9/9/4K4 w", "h3h9 d9d8 h9h3 d8d9"),
    ] {
        assert_eq!(
            [ASIAN, MAINLAND].map(|rules| result(rules, fen, cycle)),
            [DRAW, "0-1"],
            "{what}"
        );
    }
}

#[test]
fn idle_moves_may_be_repeated() {
    for (what, fen, cycle) in [
        ("check, idle", "3k5/4a4/3a5/9/9/9/7R1/9/9/5K3 w", "h3h9 d9d8 h9h3 d8d9"),
        ("a soldier chases", "3k5/9/7c1/8P/9/9/9/9/9/4K4 w", "i6h6 h7i7 h6i6 i7h7"),
        ("the victim is protected", "3k5/9/r6c1/9/9/9/8R/9/9/4K4 w", "i3h3 h7i7 h3i3 i7h7"),
        ("taking it allows mate", "3k5/9/7c1/9/9/9/9/r8/3p1p3/4K3R w", "i0h0 h7i7 h0i0 i7h7"),
    ] {
        assert_eq!(result(MAINLAND, fen, cycle), DRAW, "{what}");
    }
}

#[test]
fn a_mate_threat_counts_only_within_its_depth() {
    let mut rules = MAINLAND;
    rules.mate_threat_depth = 0;
    assert_eq!(result(rules, "3k5/9/9/9/9/9/7R1/9/9/4K4 w", "h3h9 d9d8 h9h3 d8d9"), DRAW);
}

#[test]
fn the_no_capture_limit_can_be_moved_or_lifted() {
    let is_over = |halfmove_limit, halfmoves: u32| {
        let mut rules = ASIAN;
        rules.halfmove_limit = halfmove_limit;
        let fen = format!("3k5/9/9/9/9/9/7R1/9/9/4K4 w - - {halfmoves} 90");
        let mut game = Game::<Xiangqi>::new(fen.parse().unwrap()).with_rules(rules);
        game.play_text("h3h4", Coordinates::Standard).unwrap();
        game.outcome().is_some()
    };
    assert_eq!(
        [is_over(Some(80), 78), is_over(Some(80), 79), is_over(None, 500)],
        [false, true, false]
    );
}

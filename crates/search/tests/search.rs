//! The search, through its public interface.

use std::sync::mpsc;

use core_bitboard::{Chess, Coordinates, Game, Position, Rules, Xiangqi};
use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use search::{Analysis, Engine, Limits, Report, Score, Searchable, Searcher, Skill};

fn game<G: Rules>(fen: &str, moves: &str) -> Game<G> {
    let mut game = Game::new(fen.parse().unwrap());
    moves.split_whitespace().for_each(|text| game.play_text(text, Coordinates::Standard).unwrap());
    game
}

fn search<G: Searchable>(game: &Game<G>, limits: &Limits<G>) -> Analysis<G> {
    Searcher::new(4).unwrap().search(game, limits)
}

fn best<G: Searchable>(fen: &str, moves: &str) -> (String, Score) {
    let analysis = search(&game::<G>(fen, moves), &Limits::depth(9));
    (analysis.best_move().unwrap().to_string(), analysis.lines[0].score)
}

#[test]
fn a_mate_has_its_true_length_and_a_line_that_ends_in_it() {
    let mut game = game::<Chess>("5r1k/6pp/7N/3Q4/8/8/8/6K1 w", "");
    let line = search(&game, &Limits::depth(10)).lines.remove(0);
    assert_eq!(line.score, Score::Mate { plies: 3 });
    line.moves.iter().for_each(|&mv| game.play(mv).unwrap());
    assert_eq!(game.outcome().unwrap().to_string(), "Black is checkmated");
}

#[test]
fn a_quiet_check_after_a_sacrifice_is_not_razored() {
    let smothered = game::<Chess>("5r1k/6pp/7N/3Q4/8/8/8/6K1 w", "");
    assert_eq!(search(&smothered, &Limits::depth(4)).lines[0].score, Score::Mate { plies: 3 });
}

#[test]
fn a_side_that_is_far_ahead_sees_a_quiet_mate() {
    for fen in ["1k6/8/B6R/5P2/p6P/P7/R2N1P2/2BK4 w", "3k4/8/8/P6P/R2B4/3P1PR1/4N2K/3NR3 w"] {
        let line = search(&game::<Chess>(fen, ""), &Limits::nodes(15_000)).lines.remove(0);
        assert_eq!(line.score, Score::Mate { plies: 5 }, "{fen}");
    }
}

#[test]
fn stalemate_is_a_win_in_xiangqi_alone() {
    assert_eq!(best::<Xiangqi>("5k3/9/6P2/9/9/9/9/9/9/4K4 w", "").1, Score::Mate { plies: 1 });
    assert_ne!(best::<Chess>("7k/8/8/5K2/8/8/8/1Q6 w", "").0, "b1g6");
}

#[test]
fn perpetual_check_saves_a_chess_game() {
    assert_eq!(
        best::<Chess>("6k1/6p1/8/7Q/8/1qr5/1r4PP/7K w", ""),
        ("h5e8".to_owned(), Score::Centipawns(0))
    );
}

const FAR_BEHIND: &str = "5k3/R8/9/9/9/1r4nc1/9/9/4A4/3K5 w";

#[test]
fn perpetual_check_is_no_way_out_in_xiangqi() {
    let (mv, score) = best::<Xiangqi>(FAR_BEHIND, "a8a9 f9f8 a9a8 f8f9 a8a9 f9f8");
    assert!(score.value() < -200, "{mv} {score:?}");
}

#[test]
fn the_checked_side_sees_that_the_repetition_wins() {
    let (mv, score) =
        best::<Xiangqi>("5k3/R8/9/9/9/9/9/9/9/3K5 w", "a8a9 f9f8 a9a8 f8f9 a8a9 f9f8 a9a8");
    assert_eq!((mv.as_str(), score), ("f8f9", Score::Centipawns(9499)));
}

#[test]
fn a_chase_that_would_lose_is_given_up() {
    let game =
        game::<Xiangqi>("2bakab2/9/9/1c7/9/9/R8/9/4A4/3AK4 w", "a3b3 b6a6 b3a3 a6b6 a3b3 b6a6");
    let mut only_the_chase = Limits::depth(4);
    only_the_chase.excluded =
        game.position().legal_moves().into_iter().filter(|mv| mv.to_string() != "b3a3").collect();
    assert_eq!(search(&game, &only_the_chase).lines[0].score, Score::Centipawns(-9498));
    assert_ne!(search(&game, &Limits::depth(4)).best_move().unwrap().to_string(), "b3a3");
}

#[test]
fn multi_pv_lines_are_distinct_sorted_and_allowed() {
    let game = Game::<Chess>::default();
    let mut limits = Limits::depth(6);
    limits.multi_pv = 99;
    limits.excluded = game.position().legal_moves()[..15].to_vec();
    let lines = search(&game, &limits).lines;
    let mut firsts: Vec<u16> = lines.iter().map(|line| line.moves[0].bits()).collect();
    let mut allowed: Vec<u16> =
        game.position().legal_moves()[15..].iter().map(|mv| mv.bits()).collect();
    firsts.sort();
    allowed.sort();
    assert_eq!(firsts, allowed);
    assert!(lines.is_sorted_by_key(|line| -line.score.value()));
}

#[test]
fn one_thread_is_repeatable_and_keeps_to_its_nodes() {
    let [first, second] =
        [(); 2].map(|()| search(&Game::<Xiangqi>::default(), &Limits::nodes(20_000)));
    assert_eq!((first.nodes, &first.lines), (20_000, &second.lines));
}

fn lines_stay_legal<G: Searchable>() {
    let (mut rng, mut searcher) = (SmallRng::seed_from_u64(11), Searcher::<G>::new(1).unwrap());
    for _ in 0..3 {
        let mut game = Game::<G>::default();
        while game.outcome().is_none() && game.moves().len() < 200 {
            let mut future = game.clone();
            for &mv in &searcher.search(&game, &Limits::nodes(2000)).lines[0].moves {
                assert_eq!(
                    future.outcome(),
                    None,
                    "a line goes on past the end from {:?}",
                    game.position()
                );
                future.play(mv).unwrap();
            }
            game.play(*game.position().legal_moves().choose(&mut rng).unwrap()).unwrap();
        }
    }
}

#[test]
fn lines_are_legal_throughout_random_games() {
    lines_stay_legal::<Chess>();
    lines_stay_legal::<Xiangqi>();
}

#[test]
fn a_board_full_of_queens_is_answered() {
    let wild =
        Position::<Chess>::from_fen("kr6/rr1qqqqq/1qqqqqqq/8/8/QQQQQQQ1/QQQQQ1RR/6RK w").unwrap();
    let analysis = search(&Game::new(wild), &Limits::nodes(1));
    assert!(analysis.nodes <= 2000 && wild.is_legal(analysis.best_move().unwrap()));
}

#[test]
fn every_search_of_a_pool_finishes_exactly_once() {
    let mut engine = Engine::<Chess>::new(1).unwrap();
    let (sender, reports) = mpsc::channel();
    for round in 0..40 {
        engine.set_threads(1 + round % 4).unwrap();
        let sender = sender.clone();
        let control = engine
            .go(&Game::default(), Limits::default(), move |report| sender.send(report).unwrap());
        if round % 2 == 0 {
            control.stop();
        }
    }
    drop((engine, sender));
    let finished = reports.into_iter().filter(
        |report| matches!(report, Report::Finished(analysis) if analysis.best_move().is_some()),
    );
    assert_eq!(finished.count(), 40);
}

fn beginner_mates<G: Searchable>(fen: &str) {
    let (mut game, mut searcher) = (game::<G>(fen, ""), Searcher::new(1).unwrap());
    while game.outcome().is_none() {
        let mut limits = Limits::nodes(5000);
        if game.moves().len().is_multiple_of(2) {
            Skill::level(-4).restrain(&mut limits, game.position());
        }
        game.play(searcher.search(&game, &limits).best_move().unwrap()).unwrap();
    }
    assert_eq!(game.outcome().unwrap().result(), "1-0", "{game:?}");
}

#[test]
fn the_weakest_level_mates_a_bare_king() {
    beginner_mates::<Chess>("8/8/8/3k4/8/8/8/KQ6 w");
    beginner_mates::<Xiangqi>("9/4k4/9/9/9/9/9/9/9/R2K5 w");
}

#[test]
fn the_scale_of_skill_goes_on_below_level_0() {
    let temperature = |level: i32| {
        let mut limits = Limits::nodes(5000);
        Skill::level(level)
            .restrain(&mut limits, game::<Chess>("4k3/4p3/8/8/8/8/8/4K3 w", "").position());
        limits.temperature
    };
    assert!(temperature(-4) > temperature(-2) && temperature(-2) > temperature(0));
    assert_eq!(temperature(-100), temperature(-4));
}

#[test]
fn bishop_and_knight_mate_within_fifty_moves() {
    for fen in ["8/8/8/3k4/8/8/8/KBN5 w", "k7/8/8/8/8/8/8/4KNB1 w", "7k/8/8/8/2B5/8/N7/K7 w"] {
        let (mut game, mut searcher) = (game::<Chess>(fen, ""), Searcher::new(4).unwrap());
        while game.outcome().is_none() {
            let attacks = game.moves().len().is_multiple_of(2);
            let limits = Limits::nodes(if attacks { 60_000 } else { 10_000 });
            game.play(searcher.search(&game, &limits).best_move().unwrap()).unwrap();
        }
        assert_eq!(game.outcome().unwrap().result(), "1-0", "{fen}");
    }
}

#[test]
fn a_cannon_without_a_screen_draws() {
    let eval =
        |fen: &str| search(&game::<Xiangqi>(fen, ""), &Limits::depth(6)).lines[0].score.value();
    assert_eq!(eval("3ak4/9/9/9/9/9/9/1C7/9/3K5 w"), 0);
    assert!(eval("3ak4/9/9/9/9/9/9/1C7/4A4/3K5 w") > 0);
}

#[test]
fn a_chariot_is_said_to_beat_four_guards_only_if_it_does() {
    // The results are those of our endgame tables.
    for (fen, wins) in [
        ("6b2/5k3/3a1a2b/9/9/9/2R6/4K4/9/9 w", false),
        ("2b2a3/3ka4/9/9/2b6/6R2/9/9/5K3/9 w", false),
        ("2b6/3ka4/5a3/9/6b2/9/9/5K2R/9/9 w", true),
        ("2ba1k3/9/3ab4/3R5/9/9/9/9/9/3K5 w", true),
    ] {
        let game = game::<Xiangqi>(fen, "");
        let score = search(&game, &Limits::nodes(100_000)).lines[0].score.scaled(game.position());
        assert_eq!(score.value() >= 100, wins, "{fen}: {score:?}");
    }
}

#[test]
fn material_that_cannot_win_scores_nothing() {
    let eval =
        |fen: &str| search(&game::<Chess>(fen, ""), &Limits::depth(3)).lines[0].score.value();
    for drawn in [
        "8/8/3k4/8/8/2NN4/3K4/8 w",
        "8/3b4/3k4/8/8/2N5/3K4/8 b",
        "7k/8/8/7P/7P/8/2K5/1B6 w",
        "k7/8/8/P7/8/8/2K5/2B5 w",
        "2k2b2/8/8/8/8/7p/8/7K b",
    ] {
        assert_eq!(eval(drawn), 0, "{drawn}");
    }
    for won in ["7k/8/8/7P/8/8/2K5/2B5 w", "7k/8/8/6PP/8/8/2K5/1B6 w", "8/8/3k4/8/8/2NB4/3K4/8 w"] {
        assert!(eval(won) > 200, "{won}");
    }
}

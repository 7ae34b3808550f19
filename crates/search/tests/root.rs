//! What is settled at the root: forfeits, tablebases and the order of lines.

use std::cmp::Ordering;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, mpsc};
use std::time::Duration;

use core_bitboard::{Chess, Color, Coordinates, Game, Move, Position, Rules, Xiangqi};
use search::{Control, Engine, Known, Limits, Probing, Report, Score, Searcher, Tablebase};

fn game<G: Rules>(fen: &str, moves: &str) -> Game<G> {
    let mut game = Game::new(fen.parse().unwrap());
    moves.split_whitespace().for_each(|text| game.play_text(text, Coordinates::Standard).unwrap());
    game
}

/// Has results and no distances. It claims that White wins just when his king is on the h-file.
#[derive(Default)]
struct Invented {
    probes: AtomicUsize,
    delay: Duration,
    plies_to_mate: Option<u32>,
}

impl Tablebase<Chess> for Invented {
    fn most_pieces(&self) -> usize {
        5
    }

    fn probe(&self, position: &Position<Chess>) -> Option<Known> {
        self.probes.fetch_add(1, Relaxed);
        std::thread::sleep(self.delay);
        let for_white = (position.king(Color::White).file() == 7).cmp(&false);
        let result = position.turn().pick(for_white, for_white.reverse());
        Some(Known { result, plies_to_mate: self.plies_to_mate.filter(|_| result.is_ne()) })
    }

    fn rank(&self, _: &Game<Chess>, _: Move<Chess>) -> Option<(Ordering, i32)> {
        None
    }
}

const ROOK_HANGS: &str = "r3k3/8/8/8/8/8/8/R5K1 w";

fn with_tablebase(tablebase: &Arc<Invented>) -> Searcher<Chess> {
    let mut searcher = Searcher::new(1).unwrap();
    searcher.set_tablebase(Some(tablebase.clone()));
    searcher
}

#[test]
fn results_alone_filter_the_root_and_leave_every_line_to_multipv() {
    let mut limits = Limits::depth(4);
    limits.multi_pv = 4;
    let lines = with_tablebase(&Arc::default()).search(&game(ROOK_HANGS, ""), &limits).lines;
    let ends: Vec<_> =
        lines.iter().map(|line| (line.moves[0].to().file() == 7, line.score.value())).collect();
    assert_eq!(ends, [(true, 9330), (true, 9330), (false, 0), (false, 0)]);
}

#[test]
fn a_distance_to_mate_is_reported_if_the_halfmove_clock_leaves_room() {
    let tablebase = Arc::new(Invented { plies_to_mate: Some(40), ..Invented::default() });
    let score = |halfmoves: u32| {
        let game = game(&format!("{ROOK_HANGS} - - {halfmoves} 70"), "");
        with_tablebase(&tablebase).search(&game, &Limits::depth(2)).lines[0].score
    };
    assert_eq!(score(59), Score::Mate { plies: 41 });
    assert_eq!(score(60).mate_in(), None);
}

#[test]
fn no_probe_starts_when_the_time_is_up() {
    let slow = Arc::new(Invented { delay: Duration::from_millis(30), ..Invented::default() });
    let limits = Limits::move_time(Duration::from_millis(20));
    assert!(with_tablebase(&slow).search(&game(ROOK_HANGS, ""), &limits).best_move().is_some());
    assert!(slow.probes.load(Relaxed) <= 1);
}

#[test]
fn the_largest_tables_are_probed_only_with_enough_depth_left() {
    let hits = |least_depth| {
        let (mut engine, (sender, reports)) = (Engine::new(1).unwrap(), mpsc::channel());
        let probing = Probing::new(Arc::new(Invented::default())).limited(5, least_depth);
        engine.set_tablebase(Some(probing));
        let six_pieces = game("r3k3/7p/8/8/8/8/7P/R5K1 w", "");
        engine.go(&six_pieces, Limits::depth(2), move |report| drop(sender.send(report)));
        reports.iter().find_map(|report| match report {
            Report::Finished(analysis) => Some(analysis.tablebase_hits),
            _ => None,
        })
    };
    assert!(hits(1) > Some(0));
    assert_eq!(hits(10), Some(0));
}

#[test]
fn lines_are_complete_and_sorted_wherever_the_search_stops() {
    let mut searcher = Searcher::<Xiangqi>::new(1).unwrap();
    for nodes in (1..30_000).step_by(1499) {
        let mut limits = Limits::nodes(nodes);
        limits.multi_pv = 5;
        let lines = searcher.search(&Game::default(), &limits).lines;
        assert!(lines.len() == 5 && lines.is_sorted_by_key(|line| -line.score.value()), "{nodes}");
    }
}

#[test]
fn a_lost_side_is_mated_rather_than_forfeit() {
    // Whenever Red stops checking, Black mates.
    let fen = "5k3/R8/9/9/9/9/9/9/7rr/3K5 w";
    let (checks, mut searcher) = ("a8a9 f9f8 a9a8 f8f9 a8a9 f9f8", Searcher::new(1).unwrap());
    for mut game in [game::<Xiangqi>(fen, checks), game(fen, &format!("{checks} a9a8 f8f9"))] {
        let played = game.moves().len();
        while game.moves().len() == played || game.outcome().is_none() {
            game.play(searcher.search(&game, &Limits::depth(8)).best_move().unwrap()).unwrap();
        }
        let ending = game.outcome().unwrap().to_string();
        assert!(ending.contains("mated"), "{ending}: {:?}", game.moves());
    }
}

#[test]
fn a_searcher_reports_progress_and_can_be_stopped() {
    let (control, mut depths) = (Control::new(), Vec::new());
    let mut searcher = Searcher::<Chess>::new(1).unwrap();
    let last = searcher.search_with(&Game::default(), &Limits::default(), &control, |so_far| {
        depths.push(so_far.lines[0].depth);
        if depths.len() == 8 {
            control.stop();
        }
    });
    assert!(depths.starts_with(&[1, 2, 3, 4, 5, 6, 7, 8]) && last.lines[0].depth < 12);
}

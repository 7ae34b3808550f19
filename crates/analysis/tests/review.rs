//! The library, driven as a program outside the command line would.

use analysis::{Locale, Mark, Messages, PlayerSummary, Players, Review, Reviewer};
use core_bitboard::{Chess, Color};
use notation::{Notated, Record};
use search::{Limits, Searcher};

fn record() -> Record<Chess> {
    let pgn = "[White \"Ann\"]\n\n1. e4 e5 2. Nf3 Qh4 3. Nxh4 1-0";
    Record::resolve(&notation::read(pgn.as_bytes()).unwrap().next().unwrap().unwrap(), None)
        .unwrap()
}

#[test]
fn searches_may_come_in_any_order_and_marks_are_confirmed() {
    let (limits, mut searcher) = (Limits::nodes(2000), Searcher::new(1).unwrap());
    let (mut reviewer, mut deeper) = (Reviewer::new(record(), &limits), Vec::new());
    while let Some(&ply) = reviewer.pending().last() {
        let query = reviewer.query(ply);
        deeper.extend((query.limits.nodes == Some(10_000)).then_some(ply));
        searcher.new_game();
        let found = searcher.search(&query.game, &query.limits);
        reviewer.answer(ply, &found);
        reviewer.answer(99, &found);
    }
    let backwards = reviewer.finish().unwrap();
    assert_eq!(backwards.plies().nth(3).unwrap().mark(), Some(Mark::Blunder));
    assert!(deeper.contains(&3) && deeper.contains(&4) && !deeper.contains(&0), "{deeper:?}");
    assert_eq!(
        backwards.assessments(),
        Review::new(record(), &limits, &mut searcher).assessments()
    );
    assert!(Reviewer::new(record(), &limits).finish().is_none());
}

#[test]
fn the_locale_is_separate_from_the_letters() {
    let review = Review::new(record(), &Limits::nodes(2000), &mut Searcher::new(1).unwrap());
    let text = review.to_text(Chess::readable_style(), &Messages::new(Locale::German));
    for part in ["Ann - Schwarz  1-0", "1 grober Fehler", "0 grobe Fehler", "2... Qh4??"] {
        assert!(text.contains(part), "{part} in {text}");
    }
}

#[test]
fn summaries_of_single_games_add_up_after_a_journey_as_json() {
    let review = Review::new(record(), &Limits::nodes(500), &mut Searcher::new(1).unwrap());
    assert!(PlayerSummary::of(&review, Color::Black).is_none());
    let json = serde_json::to_string(&PlayerSummary::of(&review, Color::White)).unwrap();
    let mut players = Players::default();
    players.add(&review);
    players.extend([serde_json::from_str::<PlayerSummary>(&json).unwrap()]);
    let [ann] = players.summaries()[..] else { panic!() };
    assert_eq!((ann.games, ann.phases[0].moves), (2, 6));
    assert_eq!(Some(ann.accuracy), review.accuracy(Color::White));
}

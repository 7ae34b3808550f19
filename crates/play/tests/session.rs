//! The state machine, driven as an interface with a thinking thread of its own would.

use core_bitboard::{Chess, Color, Game, Xiangqi};
use notation::Notated;
use play::{Action, Event, Opponent, Purpose, Refusal, Session, Settings};
use serde_json::json;

fn try_move(text: &str) -> Action {
    Action::Move(text.to_owned())
}

#[test]
fn an_answer_that_comes_after_an_undo_is_ignored() {
    let mut session = Session::new(Game::<Chess>::default(), Color::White, Settings::default());
    let mut opponent = Opponent::new(None).unwrap();
    assert_eq!(session.task(), None);
    session.act(try_move("e4"));
    let task = session.task().unwrap();
    assert_eq!(task.purpose, Purpose::Reply);
    assert_eq!(session.act(try_move("e5")), [Event::Refused(Refusal::NotYourTurn)]);

    let late = opponent.searcher(task.purpose).search(&task.game, &task.limits);
    assert_eq!(session.act(Action::Undo), [Event::TakenBack]);
    session.act(try_move("d4"));
    assert_eq!(session.complete(&task, &late), []);
    assert_eq!(session.game().moves().len(), 1);
    opponent.respond(&mut session);
    assert_eq!(session.game().moves().len(), 2);
}

#[test]
fn a_whole_game_can_be_played_by_hints_and_resumed() {
    let start = "k7/8/2K5/8/8/8/8/7R w".parse().unwrap();
    let mut session = Session::<Chess>::new(Game::new(start), Color::White, Settings::default());
    let mut opponent = Opponent::new(None).unwrap();
    for _ in 0..2 {
        session.act(Action::Hint);
        let [Event::Hint { suggestion, .. }] = opponent.respond(&mut session)[..] else { panic!() };
        session.act(try_move(&suggestion.mv.to_string()));
        opponent.respond(&mut session);
    }
    assert_eq!(session.ending().unwrap().result(), "1-0");
    let resumed = Session::resume(session.to_record(), Settings::default());
    assert_eq!((resumed.to_pgn(), resumed.person()), (session.to_pgn(), Color::White));
    assert!(session.to_record().to_pgn(Chess::standard_style()).contains("# 1-0"));
}

#[test]
fn actions_and_events_are_plain_json() {
    let mut session = Session::new(Game::<Xiangqi>::default(), Color::White, Settings::default());
    let mut act = |action| json!(session.act(serde_json::from_value(action).unwrap()));
    assert_eq!(
        act(json!({"move": "b0d1"})),
        json!([{
            "event": "refused",
            "why": "illegal",
            "text": "b0d1",
            "violation": {"rule": "horse-leg", "square": "c0"},
            "promotion": null,
        }])
    );
    assert_eq!(
        act(json!({"move": "炮二平五"})),
        json!([{"event": "moved", "by": "person", "played": "h2e2"}])
    );
    assert_eq!(
        act(json!("resign")),
        json!([{"event": "ended", "winner": "engine", "result": "0-1", "cause": "resignation"}])
    );
}

#[test]
fn a_record_keeps_the_level_and_why_the_game_ended() {
    let start = "k7/8/2K5/8/8/8/8/7R w".parse().unwrap();
    for (late, result) in [(Color::Black, "1-0"), (Color::White, "1/2-1/2")] {
        let mut session =
            Session::<Chess>::new(Game::new(start), Color::White, Settings::default());
        session.set_level(-3);
        let events = session.forfeit_on_time(late);
        assert_eq!(session.ending().unwrap().result(), result);

        let record = session.to_record();
        let settings = Settings::default().with_strength_of(&record);
        let mut resumed = Session::resume(record, settings);
        assert_eq!((resumed.status(), resumed.settings.level), (events, -3));
        resumed.act(Action::Undo);
        assert!(!resumed.to_pgn().contains("Termination"));
    }
}

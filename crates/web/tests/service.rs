//! The page's requests. Each goes to a new service, as after a restart, unless a test keeps one.

use base64::prelude::{BASE64_STANDARD, Engine};
use core_bitboard::{Chess, Xiangqi};
use play::Teachable;
use search::Control;
use serde_json::{Value, json};
use web::Service;

fn answer<G: Teachable>(service: &mut Service<G>, request: Value) -> Result<Value, String> {
    let request = json!({"locale": "en", "request": request}).to_string();
    serde_json::from_str(&service.answer(&request, &Control::new())).unwrap()
}

fn ask<G: Teachable>(request: Value) -> Value {
    answer(&mut Service::<G>::new(None), request).unwrap()
}

fn start<G: Teachable>(changes: Value) -> Value {
    let mut game = json!({"side": 0, "level": 5, "chess960": false, "mainland": false, "seed": 7, "date": "2026.01.02"});
    game.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    ask::<G>(json!({"start": game}))
}

fn turn(game: &Value, turn: Value, spent: u32) -> Value {
    json!({"play": {"pgn": game["pgn"], "turn": turn, "seed": 1, "spent": spent}})
}

fn entries(pgn: &str) -> Vec<Value> {
    ask::<Chess>(json!({"game": {"pgn": pgn}}))["entries"].as_array().unwrap().clone()
}

#[test]
fn a_game_is_whole_in_its_pgn() {
    let time = json!({"base": 60_000, "increment": 2000});
    let game = start::<Xiangqi>(json!({"level": -3, "time": time, "mainland": true}));
    let game = ask::<Xiangqi>(turn(&game, json!({"act": {"move": "g3g4"}}), 1500));
    assert_eq!((&game["clocks"], &game["awaitsReply"]), (&json!([60_500, 60_000]), &json!(true)));
    let game = ask::<Xiangqi>(turn(&game, json!("reply"), 500));
    assert_eq!((&game["clocks"], &game["level"]), (&json!([60_500, 61_500]), &json!(-3)));
    assert_eq!(ask::<Xiangqi>(turn(&game, json!("look"), 0))["pgn"], game["pgn"]);
    assert_eq!(ask::<Xiangqi>(json!({"game": {"pgn": game["pgn"]}}))["mainland"], true);

    let late = ask::<Xiangqi>(turn(&game, json!({"act": {"move": "g4g5"}}), 60_500));
    assert_eq!((&late["isOver"], late["steps"].as_array().unwrap().len()), (&json!(true), 3));
    assert_eq!(ask::<Xiangqi>(turn(&late, json!("look"), 0))["remarks"], late["remarks"]);
    let forgiven = ask::<Xiangqi>(turn(&late, json!({"act": "undo"}), 0));
    assert_eq!((&forgiven["isOver"], &forgiven["clocks"]), (&json!(false), &Value::Null));
}

#[test]
fn the_lot_gives_either_side_and_many_chess960_starts() {
    let games =
        [0, 1, 2].map(|seed| start::<Chess>(json!({"side": null, "chess960": true, "seed": seed})));
    assert_eq!(games.each_ref().map(|game| game["person"].as_u64().unwrap()), [0, 1, 0]);
    assert_ne!(games[0]["steps"], games[2]["steps"]);
    assert_eq!(ask::<Chess>(turn(&games[2], json!("look"), 0))["pgn"], games[2]["pgn"]);
}

#[test]
fn castling_is_drawn_to_where_the_king_lands() {
    for (fen, squares, rook) in [
        ("4k3/8/8/8/8/8/8/4K2R w K", ["e1", "g1"], "h1"),
        ("4k3/8/8/8/8/8/8/R4K2 w A", ["f1", "c1"], "a1"),
        ("4k3/8/8/8/8/8/8/6KR w H", ["g1", "h1"], "h1"),
    ] {
        let position = ask::<Chess>(json!({"position": {"fen": fen, "moves": []}}));
        let choices = position["choices"].as_array().unwrap();
        let castling = choices.iter().find(|choice| choice["rook"] == rook).unwrap();
        assert_eq!(castling["squares"], json!(squares));
        let game = turn(
            &start::<Chess>(json!({"fen": fen})),
            json!({"act": {"move": castling["move"]}}),
            0,
        );
        assert_eq!(ask::<Chess>(game)["steps"][1]["fen"], castling["fen"]);
    }
}

#[test]
fn side_lines_keep_their_places_comments_and_signs() {
    let entries =
        entries("{Start} 1. e4! $14 e5 ({Or} 1... c5!? {Sharp} (1... e6) 2. Nf3) {Main} 2. -- *");
    let field = |name| Value::from_iter(entries.iter().map(|entry| entry[name].clone()));
    assert_eq!(field("word"), json!(["", "e4", "e5", "c5", "e6", "Nf3", "--"]));
    assert_eq!(field("parent"), json!([0, 0, 1, 1, 1, 3, 2]));
    assert_eq!(field("glyphs"), json!([null, "! +=", null, "!?", null, null, null]));
    assert_eq!(field("comments"), json!([["Start"], null, ["Main"], ["Sharp"], null, null, null]));
    assert_eq!(entries[3]["preface"], json!(["Or"]));
}

#[test]
fn each_moves_time_follows_from_the_clocks() {
    let moves = "1. e4 {[%clk 0:03:00]} e5 {[%clk 0:02:57]} 2. Nf3 {[%clk\n0:02:50.5]} d6 {[%emt 0:00:04]} *";
    let spent = |control| {
        let entries = entries(&format!("[TimeControl \"{control}\"]\n\n{moves}"));
        Vec::from_iter(entries[1..].iter().map(|entry| entry["spent"].as_f64()))
    };
    assert_eq!(spent("180+2"), [0.0, 5.0, 11.5, 4.0].map(Some));
    assert_eq!(spent("1/180:60+30"), [0.0, 3.0, 39.5, 4.0].map(Some));
    assert_eq!(spent("?"), [None, None, Some(9.5), Some(4.0)]);
}

#[test]
fn opening_names_what_it_cannot_read() {
    let open = |text: &str| {
        answer(
            &mut Service::<Chess>::new(None),
            json!({"open": {"base64": BASE64_STANDARD.encode(text)}}),
        )
    };
    let opened = open("1. e4 *\n\n1. e5 *\n\n1. Sf3 *").unwrap();
    assert_eq!(opened["games"].as_array().unwrap().len(), 2);
    assert!(opened["faults"][0].as_str().unwrap().starts_with("Game 2: "), "{opened}");
    assert!(open("").unwrap_err().contains("no game"));
    assert!(open(&"1. e4 *\n\n".repeat(10_001)).unwrap_err().contains("10000 games"));
}

#[test]
fn reviews_that_take_turns_both_finish_and_add_up() {
    let mut service = Service::<Chess>::new(None);
    let mut review = |moves| {
        let pgn = format!("[White \"Ann\"]\n\n{moves} *");
        answer(&mut service, json!({"review": {"pgn": pgn}})).unwrap()
    };
    let games = ["1. e4 e5 2. Qh5 g6 3. Qxg6", "1. d4 d5 2. c4"];
    let mut tallies = [Value::Null, Value::Null];
    for round in (0..40).map(|round| round % 2) {
        if tallies[round].is_null() {
            tallies[round] = review(games[round])["tally"].take();
        }
    }
    let players = ask::<Chess>(json!({"summary": {"tallies": tallies}}));
    assert_eq!((&players[0]["games"], &players[0]["phases"][0]["moves"]), (&json!(2), &json!(5)));
    assert!(players[0]["phases"][0]["blunders"].as_u64() >= Some(1));
}

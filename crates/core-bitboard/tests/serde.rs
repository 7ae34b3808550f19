//! The feature `serde`.

use core_bitboard::{Bitboard, Chess, Color, Game, Piece, Position, Square, Xiangqi, xiangqi};
use serde_json::{from_str, to_string};

#[test]
fn values_are_written_as_their_usual_text() {
    type Values = (Color, xiangqi::Role, Piece<Xiangqi>, Bitboard<Xiangqi>, Position<Xiangqi>);
    let text = r#"["black","horse","c",["a0","i9"],"3k5/9/9/9/9/9/9/9/9/4K4 b - - 3 7"]"#;
    let values: Values = from_str(text).unwrap();
    assert_eq!(values.2, xiangqi::Role::Cannon.of(Color::Black));
    assert_eq!(values.3, Bitboard::from([Square::A0, Square::I9]));
    assert_eq!(to_string(&values).unwrap(), text);
}

#[test]
fn a_game_is_checked_as_it_is_read() {
    let text = r#"{"start":"4k3/P7/8/8/8/8/8/4K2R w K - 0 1","moves":["e1g1","e8e7","a7a8n"]}"#;
    let game: Game<Chess> = from_str(text).unwrap();
    assert!(game.moves()[0].is_castling());
    assert_eq!(to_string(&game.moves()[2]).unwrap(), r#""a7a8n""#);
    assert_eq!(to_string(&game).unwrap(), text);

    let refusal = |text: &str| from_str::<Game<Chess>>(text).unwrap_err().to_string();
    assert!(refusal(&text.replace("e8e7", "e8f7")).contains("illegal move e8f7"));
    assert!(refusal(&text.replace("4k3", "8")).contains("Black has no king"));
    assert!(from_str::<Square<Chess>>(r#""a0""#).is_err());
}

//! Xiangqi against level 0, one move a line on stdin: `cargo run --example text_game`.

use std::io;

use core_bitboard::{Color, Game, Xiangqi};
use notation::Notated;
use play::{Action, Locale, Messages, Opponent, Session, Settings};

fn main() -> io::Result<()> {
    let mut settings = Settings::default();
    settings.level = 0;
    let mut session = Session::new(Game::<Xiangqi>::default(), Color::White, settings);
    let mut opponent = Opponent::new(None)?;
    let messages = Messages::new(Locale::English, Xiangqi::readable_style());

    println!("{}", session.game().position());
    for line in io::stdin().lines() {
        let mut events = session.act(Action::Move(line?));
        events.extend(opponent.respond(&mut session));
        println!("{}", session.game().position());
        events.iter().filter_map(|event| messages.describe(event)).for_each(|it| println!("{it}"));
    }
    print!("{}", session.to_pgn());
    Ok(())
}

//! The commands that people type to look into the engine. They print as Stockfish's do, so that
//! tools built for it work.

use std::io::{self, Write};

use core_bitboard::perft::{MAX_DEPTH, Perft};
use core_bitboard::{Coordinates, Position};
use search::Bench;

use super::Session;
use crate::Playable;
use crate::command::quote;

impl<G: Playable, W: Write> Session<G, W> {
    /// Says what `describe` makes of the position, if there is one.
    fn describe(&mut self, describe: impl FnOnce(&Self, &Position<G>) -> String) -> io::Result<()> {
        match &self.setup {
            Ok(setup) => self.say(&describe(self, setup.game.position())),
            Err(error) => self.complain(&format!("there is no position to show: {error}")),
        }
    }

    pub(super) fn display(&mut self) -> io::Result<()> {
        self.describe(|_, position| {
            format!("\n{position}\n\nFen: {}\nKey: {:016X}", position.fen(), position.key())
        })
    }

    pub(super) fn eval(&mut self) -> io::Result<()> {
        if self.setup.is_err() {
            // A client waits for this line, whatever else happens.
            self.display()?;
            return self.say("Final evaluation: none (no position)");
        }
        self.describe(|session, position| {
            let for_mover = session.engine.evaluate(position).scaled(position).value();
            let pawns = f64::from(position.turn().pick(for_mover, -for_mover)) / 100.0;
            format!("Final evaluation {pawns:+.2} (white side)")
        })
    }

    pub(super) fn flip(&mut self) -> io::Result<()> {
        match &mut self.setup {
            Ok(setup) => setup.flip(),
            Err(_) => return self.display(),
        }
        self.banned.clear();
        Ok(())
    }

    pub(super) fn bench(&mut self, depth: &str) -> io::Result<()> {
        let given = if depth.is_empty() { Some(Bench::DEPTH) } else { depth.parse().ok() };
        let Some(depth) = given.filter(|depth| (1..=search::MAX_DEPTH).contains(depth)) else {
            let most = search::MAX_DEPTH;
            return self
                .complain(&format!("bench takes a depth up to {most}, not {}", quote(depth)));
        };
        let total = Bench::run::<G>(depth, |fen, nodes| {
            self.say(&format!("{nodes:>9}  {fen}"))?;
            self.output.flush()
        });
        match total {
            Ok(total) => self.say(&total.to_string()),
            Err(error) => self.complain(&format!("cannot run the bench: {error}")),
        }
    }

    /// Counts on this thread.
    pub(super) fn perft(
        &mut self,
        position: &Position<G>,
        depth: u32,
        coordinates: Coordinates,
    ) -> io::Result<()> {
        if depth > MAX_DEPTH {
            return self.complain(&format!("the depth of perft is limited to {MAX_DEPTH}"));
        }
        let mut total = u128::from(depth == 0);
        for mv in position.legal_moves().into_iter().filter(|_| depth > 0) {
            let count = Perft::default().count(&position.after(mv), depth - 1);
            total += count;
            self.say(&format!("{}: {count}", mv.text(coordinates)))?;
            self.output.flush()?;
        }
        self.say(&format!("\nNodes searched: {total}\n"))
    }
}

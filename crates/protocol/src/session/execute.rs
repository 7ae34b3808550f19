//! The commands that are done as soon as their turn comes.

use std::io::{self, Write};

use core_bitboard::{Coordinates, Move, Position};

use super::{Pending, Session};
use crate::command::Command;
use crate::dialect::{self, Dialect};
use crate::setup::Setup;
use crate::{Playable, options};

impl<G: Playable, W: Write> Session<G, W> {
    pub(super) fn execute(&mut self, pending: Pending) -> io::Result<()> {
        match pending.command {
            Command::Greet(dialect) => self.greet(dialect),
            Command::IsReady => self.say("readyok"),
            Command::NewGame => {
                self.engine.new_game();
                Ok(())
            }
            Command::SetOption(arguments) => self.set_option(&arguments),
            Command::Position(arguments) => {
                self.set_position(Setup::parse(&arguments, &self.settings))
            }
            Command::BadPosition(error) => self.set_position(Err(error)),
            Command::BanMoves(moves) => self.ban(&moves),
            Command::Probe(arguments) => self.probe(&arguments),
            Command::Go(arguments) => self.go(&arguments, pending.received, pending.signals),
            Command::Display => self.display(),
            Command::Eval => self.eval(),
            Command::Flip => self.flip(),
            Command::Bench(depth) => self.bench(&depth),
            Command::Bad(error) => self.complain(&error),
            Command::Quit if self.dialect() == Dialect::Ucci => self.say("bye"),
            // These have had their effect on arrival.
            Command::Stop | Command::PonderHit { .. } | Command::Quit => Ok(()),
        }
    }

    fn greet(&mut self, dialect: Dialect) -> io::Result<()> {
        if !G::DIALECTS.contains(&dialect) {
            return self.complain(&format!(
                "the {} engine does not speak {}",
                G::NAME,
                dialect.greeting()
            ));
        }
        self.settings.dialect = dialect;
        self.say(&format!("id name {} {}", G::ENGINE_NAME, env!("CARGO_PKG_VERSION")))?;
        self.say("id author the Twinrook developers")?;
        options::declarations::<G>(dialect).try_for_each(|option| self.say(&option))?;
        self.say(&format!("{}ok", dialect.greeting()))
    }

    fn set_position(&mut self, setup: Result<Setup<G>, String>) -> io::Result<()> {
        if let Err(error) = &setup {
            self.complain(error)?;
        }
        self.banned.clear();
        self.setup = setup;
        Ok(())
    }

    fn ban(&mut self, moves: &str) -> io::Result<()> {
        if let Ok(setup) = &self.setup {
            let (position, coordinates) =
                (*setup.game.position(), setup.coordinates(&self.settings));
            let banned = self.read_moves(moves.split_whitespace(), &position, coordinates)?;
            self.banned.extend(banned);
        }
        Ok(())
    }

    /// The legal ones among some moves. The first that is not gets a message.
    pub(super) fn read_moves<'a>(
        &mut self,
        texts: impl Iterator<Item = &'a str>,
        position: &Position<G>,
        coordinates: Coordinates,
    ) -> io::Result<Vec<Move<G>>> {
        let (mut moves, mut first_error) = (Vec::new(), None);
        for text in texts.filter(|&text| text != "0000") {
            match position.parse_move(text, coordinates) {
                Ok(mv) if moves.contains(&mv) => {}
                Ok(mv) => moves.push(mv),
                Err(error) => first_error = first_error.or(Some(error)),
            }
        }
        first_error.map_or(Ok(()), |error| self.complain(&error.to_string()))?;
        Ok(moves)
    }

    fn probe(&mut self, arguments: &str) -> io::Result<()> {
        let setup = Setup::<G>::parse(arguments, &self.settings);
        if let Err(error) = &setup {
            self.complain(error)?;
        }
        let hit = setup.ok().and_then(|setup| {
            let mut hit = self.engine.probe(setup.game.position())?;
            hit.score =
                hit.score.map(|(score, bound)| (score.scaled(setup.game.position()), bound));
            Some(hit)
        });
        self.say(&dialect::pophash(hit))
    }
}

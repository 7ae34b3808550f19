//! The course of play: moves in turn, and what is shown after them.

use std::cmp::Reverse;
use std::io::{self, Write};
use std::sync::{Arc, Mutex, MutexGuard};

use core_bitboard::{Color, Move, result_text};
use notation::{NotationError, Style};

use super::keeper::Keeper;
use super::messages::{Blanks, Messages};
use super::opponent::Opponent;
use super::sitting::Sitting;
use super::typing;
use crate::commands::game_files::Reader;
use crate::games::Frontend;
use crate::view::View;

pub(super) struct Table<G: Frontend> {
    pub(super) sitting: Sitting<G>,
    pub(super) opponent: Opponent<G>,
    pub(super) keeper: Arc<Mutex<Keeper>>,
    pub(super) messages: Arc<Messages>,
    pub(super) style: Style,
    pub(super) reader: Reader,
    pub(super) is_flipped: bool,
    pub(super) has_colour: bool,
}

impl<G: Frontend> Table<G> {
    pub(super) fn say(&self, key: &str, blanks: Blanks) -> io::Result<()> {
        writeln!(io::stdout(), "{}", self.messages.fill(key, blanks))
    }

    pub(super) fn keeper(&self) -> MutexGuard<'_, Keeper> {
        self.keeper.lock().expect("saving does not panic")
    }

    /// A legal move as the player would write it.
    pub(super) fn word(&self, mv: Move<G>) -> String {
        G::write_move(self.sitting.game.position(), mv, self.style)
    }

    pub(super) fn in_both_ways(&self, mv: Move<G>) -> String {
        let word = self.word(mv);
        if word == mv.to_string() { word } else { format!("{word} ({mv})") }
    }

    pub(super) fn prompt(&self) -> String {
        let position = self.sitting.game.position();
        match self.sitting.is_over() {
            true => "> ".to_owned(),
            false => format!(
                "{}. {}> ",
                position.fullmove_number(),
                self.messages.side::<G>(position.turn())
            ),
        }
    }

    /// Greets the player at the start of a game.
    pub(super) fn open(&mut self) -> io::Result<()> {
        let reply = self.reply();
        let side = self.messages.side::<G>(self.sitting.person);
        self.say(
            "welcome",
            &[("side", &side), ("level", &self.opponent.level), ("example", &self.example())],
        )?;
        self.show(reply)
    }

    /// A long move to the middle, as beginners are taught.
    pub(super) fn example(&self) -> String {
        let moves = self.sitting.game.position().legal_moves().into_iter();
        let from_middle = |mv: &Move<G>| (2 * mv.to().file()).abs_diff(G::FILES - 1);
        let length = |mv: &Move<G>| {
            mv.to().rank().abs_diff(mv.from().rank()) + mv.to().file().abs_diff(mv.from().file())
        };
        let example = moves.max_by_key(|mv| (Reverse(from_middle(mv)), length(mv)));
        example.map_or("e2e4".to_owned(), |mv| self.in_both_ways(mv))
    }

    pub(super) fn try_move(&mut self, typed: &str) -> io::Result<()> {
        let position = *self.sitting.game.position();
        let (text, language) = &typing::interpret(&position, typed, self.style.language());
        let language = *language;
        match G::read_move(&position, text, language) {
            Err(NotationError::Malformed) => self.say("unknown", &[("text", &typed)]),
            _ if self.sitting.is_over() => self.say("over", &[]),
            Err(NotationError::Ambiguous) => {
                self.say("ambiguous", &[("text", &text), ("example", &position.legal_moves()[0])])
            }
            Err(_) => {
                let reason = G::violation(&position, text, language).map_or_else(
                    || self.messages.get("illegal.somehow"),
                    |violation| self.messages.violation(violation),
                );
                self.say("illegal", &[("text", &text), ("reason", &reason)])?;
                let promotion = G::read_move(&position, &format!("{text}q"), language).ok();
                promotion
                    .into_iter()
                    .try_for_each(|mv| self.say("promotion", &[("move", &self.in_both_ways(mv))]))
            }
            Ok(mv) => {
                self.play(mv);
                self.go_on()
            }
        }
    }

    /// Lets the engine move if it is its turn, and shows the result.
    pub(super) fn go_on(&mut self) -> io::Result<()> {
        let reply = self.reply();
        self.show(reply)
    }

    fn reply(&mut self) -> Option<String> {
        let Sitting { game, person, .. } = &self.sitting;
        let is_due = game.position().turn() != *person && !self.sitting.is_over();
        let mv = is_due.then(|| self.opponent.choose(game))??;
        let word = self.in_both_ways(mv);
        self.play(mv);
        Some(word)
    }

    fn play(&mut self, mv: Move<G>) {
        self.sitting.game.play(mv).expect("the move was found among the legal ones");
        self.keep();
    }

    pub(super) fn keep(&self) {
        let Sitting { game, person, .. } = &self.sitting;
        let earlier = &game.positions()[..game.moves().len()];
        let has_moved = earlier.iter().any(|position| position.turn() == *person);
        self.keeper().hold(has_moved.then(|| self.sitting.to_pgn()));
    }

    pub(super) fn show(&self, reply: Option<String>) -> io::Result<()> {
        let Sitting { game, person, .. } = &self.sitting;
        let view = View {
            position: *game.position(),
            near: if self.is_flipped { !*person } else { *person },
            last_move: game
                .moves()
                .last()
                .into_iter()
                .flat_map(|mv| [mv.from(), mv.to()])
                .collect(),
        };
        let board = if self.has_colour {
            G::paint(&view)
        } else {
            view.plain(|piece| self.messages.letter(piece))
        };
        write!(io::stdout(), "\n{board}")?;
        reply.iter().try_for_each(|reply| self.say("plays", &[("move", reply)]))?;
        self.announce()
    }

    /// Says how the game ended, or what threatens.
    pub(super) fn announce(&self) -> io::Result<()> {
        let Sitting { game, verdict, .. } = &self.sitting;
        if let Some(verdict) = verdict {
            let loser =
                verdict.winner.map(|winner| self.messages.side::<G>(!winner)).unwrap_or_default();
            return self.announce_end(
                verdict.winner,
                &self.messages.fill(verdict.why, &[("loser", &loser)]),
            );
        }
        if let Some(outcome) = game.outcome() {
            return self.announce_end(outcome.winner, &self.messages.reason(outcome));
        }
        if game.position().in_check() {
            self.say("check", &[])?;
        }
        self.sitting.losing_repetitions().into_iter().try_for_each(|(mv, outcome)| {
            self.say(
                "warning",
                &[("move", &self.in_both_ways(mv)), ("reason", &self.messages.reason(outcome))],
            )
        })
    }

    fn announce_end(&self, winner: Option<Color>, reason: &str) -> io::Result<()> {
        let key = winner
            .map_or("drawn", |winner| if winner == self.sitting.person { "won" } else { "lost" });
        self.say(key, &[("result", &result_text(winner)), ("reason", &reason)])
    }
}

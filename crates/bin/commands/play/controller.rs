//! Carrying out what the player types, and printing what comes of it.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard};

use play::{Command, Event, Lesson, Messages, Opponent, Session, Settings};

use super::autosave::Autosave;
use crate::commands::game_files::Reader;
use crate::games::Frontend;
use crate::view::{self, View};

pub(super) struct Controller<G: Frontend> {
    pub(super) session: Session<G>,
    pub(super) opponent: Opponent<G>,
    pub(super) autosave: Arc<Mutex<Autosave>>,
    pub(super) messages: Arc<Messages>,
    pub(super) reader: Reader,
    pub(super) rules: G::RuleFlags,
    pub(super) is_flipped: bool,
    pub(super) has_colour: bool,
}

impl<G: Frontend> Controller<G> {
    pub(super) fn prompt(&self) -> String {
        let position = self.session.game().position();
        let side = self.messages.side::<G>(position.turn());
        match self.session.ending() {
            Some(_) => "> ".to_owned(),
            None => format!("{}. {side}> ", position.fullmove_number()),
        }
    }

    /// Greets the player at the start of a game, which was perhaps loaded from a file.
    pub(super) fn open(&mut self, source: Option<&Path>) -> io::Result<()> {
        self.autosave().begin(source.map(|path| (path.to_owned(), self.session.to_pgn())));
        let events = self.respond(self.session.status());
        say(&self.messages.welcome(&self.session))?;
        self.show(&events)
    }

    pub(super) fn obey(&mut self, line: &str) -> io::Result<ControlFlow<()>> {
        match Command::parse(line, &self.messages) {
            Command::Quit => return Ok(ControlFlow::Break(())),
            Command::Act(action) => {
                let events = self.session.act(action);
                let events = self.respond(events);
                if events.iter().any(changes_board) {
                    self.show(&events)
                } else {
                    self.tell(&events)
                }
            }
            Command::Help => say(&self.messages.help(&self.session)),
            Command::Moves(word) => say(&self.messages.legal_moves(&self.session, word)),
            Command::History => say(&self.messages.history(&self.session)),
            Command::Rules(word) => self.teach(word),
            Command::Board => self.show(&self.session.status()),
            Command::Flip => {
                self.is_flipped ^= true;
                self.show(&self.session.status())
            }
            Command::Level(level) => self.set_level(level),
            Command::Save(name) => self.save(file_name(name)),
            Command::Load(name) => self.load(file_name(name)),
            Command::New => self.change_to(super::dated(self.session.rematch()), None),
        }
        .map(ControlFlow::Continue)
    }

    /// Saves the game if it has unsaved moves.
    pub(super) fn rescue(&self) -> io::Result<()> {
        self.autosave().rescue(&self.messages).as_deref().map_or(Ok(()), say)
    }

    /// Adds the engine's events. The game is held before it thinks, since a signal may come then.
    fn respond(&mut self, mut events: Vec<Event<G>>) -> Vec<Event<G>> {
        self.hold_after(&events);
        let answers = self.opponent.respond(&mut self.session);
        self.hold_after(&answers);
        events.extend(answers);
        events
    }

    fn hold_after(&self, events: &[Event<G>]) {
        if events.iter().any(|event| changes_board(event) || matches!(event, Event::Ended { .. })) {
            self.autosave().hold(self.session.has_begun().then(|| self.session.to_pgn()));
        }
    }

    fn show(&self, events: &[Event<G>]) -> io::Result<()> {
        let (game, person) = (self.session.game(), self.session.person());
        let view = View {
            position: *game.position(),
            near: if self.is_flipped { !person } else { person },
            last_move: game.moves().last().iter().flat_map(|mv| [mv.from(), mv.to()]).collect(),
        };
        let board = match self.has_colour {
            true => G::paint(&view, &self.messages),
            false => view.plain(&self.messages),
        };
        write!(io::stdout(), "\n{board}")?;
        self.tell(events)
    }

    fn tell(&self, events: &[Event<G>]) -> io::Result<()> {
        events.iter().filter_map(|event| self.messages.describe(event)).try_for_each(|it| say(&it))
    }

    fn teach(&self, word: &str) -> io::Result<()> {
        let messages = &self.messages;
        let Some(role) = messages.role_named::<G>(word) else {
            return say(&messages.rules::<G>(self.session.game().position().rules()));
        };
        let diagram = view::diagram(&Lesson::<G>::new(role), messages);
        say(&format!("{}\n{diagram}{}", messages.lesson(role), messages.get("rules-legend")))
    }

    fn set_level(&mut self, level: Option<i32>) -> io::Result<()> {
        match level.filter(|level| Settings::LEVELS.contains(level)) {
            Some(level) => self.session.set_level(level),
            None => say(&self.messages.get("level-range"))?,
        }
        say(&self.messages.level(&self.session.settings))
    }

    fn save(&self, path: Option<&Path>) -> io::Result<()> {
        let (Ok(message) | Err(message)) =
            self.autosave().save(&self.session.to_pgn(), path, &self.messages);
        say(&message)
    }

    fn load(&mut self, path: Option<&Path>) -> io::Result<()> {
        let Some(path) = path else { return say(&self.messages.get("load-name")) };
        match super::read(self.reader, path, self.session.settings.letters) {
            Ok(record) => self.change_to(
                Session::resume(G::tagged(record, self.rules), self.session.settings),
                Some(path),
            ),
            Err(error) => {
                let causes = error.chain().map(|cause| self.messages.file_error(cause));
                let cause = causes.collect::<Vec<_>>().join(": ");
                say(&self.messages.format("load-failed", &[("cause", &cause)]))
            }
        }
    }

    fn change_to(&mut self, session: Session<G>, source: Option<&Path>) -> io::Result<()> {
        self.rescue()?;
        (self.session, self.is_flipped) = (session, false);
        self.open(source)
    }

    fn autosave(&self) -> MutexGuard<'_, Autosave> {
        self.autosave.lock().expect("saving does not panic")
    }
}

fn changes_board<G: Frontend>(event: &Event<G>) -> bool {
    matches!(event, Event::Moved { .. } | Event::TakenBack)
}

fn say(text: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{text}")
}

fn file_name(text: &str) -> Option<&Path> {
    Some(text.trim_matches(['"', '\''])).filter(|name| !name.is_empty()).map(Path::new)
}

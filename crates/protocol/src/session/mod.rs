//! The engine's main loop. It never waits for the search, so `stop` and `isready` act at once; other
//! commands that arrive during a search wait their turn, and none is dropped.

mod configure;
mod embedded;
mod execute;
mod inspect;
mod resources;
mod thinking;

use std::collections::VecDeque;
use std::io::{self, BufWriter, Read, Write};
use std::sync::mpsc::{self, Sender};
use std::thread;

use core_bitboard::Move;
use search::{Engine, Report};
use web_time::Instant;

use crate::command::Command;
use crate::dialect::Dialect;
use crate::log::Log;
use crate::settings::{DEFAULT_HASH_MEGABYTES, Settings};
use crate::setup::Setup;
use crate::{Playable, input};
pub use embedded::Embedded;
use resources::Resources;
use thinking::{Signals, Thinking};

enum Event<G: Playable> {
    Line(input::Line, Instant),
    EndOfInput,
    Report(Report<G>),
}

/// A command waiting its turn, with the signals that have overtaken it.
struct Pending {
    command: Command,
    received: Instant,
    signals: Signals,
}

struct Session<G: Playable, W: Write> {
    output: BufWriter<W>,
    log: Log,
    events: Sender<Event<G>>,
    /// Takes a search's progress directly, where the search keeps the session from doing so.
    progress: Option<embedded::Output>,
    engine: Engine<G>,
    settings: Settings,
    resources: Resources<G>,
    /// Or why the last `position` was refused.
    setup: Result<Setup<G>, String>,
    banned: Vec<Move<G>>,
    thinking: Option<Thinking<G>>,
    waiting: VecDeque<Pending>,
    /// No more commands will be taken; those that wait are still carried out.
    is_closing: bool,
}

/// Plays the engine's part until `quit`, or until the input ends and the last search is answered.
///
/// The input is read on a thread of its own, which may outlive this call while it waits for a line.
pub fn serve<G: Playable>(input: impl Read + Send + 'static, output: impl Write) -> io::Result<()> {
    let (events, inbox) = mpsc::channel();
    let reader = events.clone();
    thread::Builder::new().spawn(move || {
        let events = input::lines(input).map(|line| Event::Line(line, Instant::now()));
        events.chain([Event::EndOfInput]).try_for_each(|event| reader.send(event).ok())
    })?;

    let mut session = Session::<G, _>::new(output, events)?;
    for event in inbox {
        session.handle(event)?;
        session.advance()?;
        session.output.flush()?;
        if session.is_closing && session.thinking.is_none() {
            break;
        }
    }
    Ok(())
}

impl<G: Playable, W: Write> Session<G, W> {
    fn new(output: W, events: Sender<Event<G>>) -> io::Result<Self> {
        Ok(Self {
            output: BufWriter::new(output),
            log: Log::default(),
            events,
            progress: None,
            engine: Engine::new(DEFAULT_HASH_MEGABYTES)?,
            settings: Settings::default(),
            resources: Resources::default(),
            setup: Ok(Setup::default()),
            banned: Vec::new(),
            thinking: None,
            waiting: VecDeque::new(),
            is_closing: false,
        })
    }

    fn handle(&mut self, event: Event<G>) -> io::Result<()> {
        match event {
            Event::Report(report) => self.report(report)?,
            Event::Line(..) | Event::EndOfInput if self.is_closing => {}
            Event::EndOfInput => {
                self.is_closing = true;
                self.all_signals().for_each(|signals| signals.abandoned = true);
            }
            Event::Line(line, received) => {
                self.log.received(&line.text);
                Command::parse(&line).map_or(Ok(()), |command| self.receive(command, received))?;
            }
        }
        Ok(())
    }

    fn receive(&mut self, command: Command, received: Instant) -> io::Result<()> {
        match command {
            Command::Stop | Command::Quit => {
                self.is_closing = command == Command::Quit;
                self.all_signals().for_each(|signals| signals.stopped = true);
            }
            Command::PonderHit { draw_offered } => {
                for signals in self.all_signals() {
                    signals.ponder_hit = true;
                    signals.draw_offered |= draw_offered;
                }
            }
            // Behind a search that is about to end, `readyok` must also vouch for what waits.
            Command::IsReady | Command::Probe(_)
                if !self.thinking.as_ref().is_some_and(Thinking::is_stopped) =>
            {
                return self.execute(Pending { command, received, signals: Signals::default() });
            }
            _ => {}
        }
        self.waiting.push_back(Pending { command, received, signals: Signals::default() });
        Ok(())
    }

    /// The signals of the running search, and of every `go` that waits.
    fn all_signals(&mut self) -> impl Iterator<Item = &mut Signals> {
        let running = self.thinking.iter_mut().map(|thinking| &mut thinking.signals);
        running.chain(self.waiting.iter_mut().map(|pending| &mut pending.signals))
    }

    /// Answers the search if it is time, and carries out waiting commands until one starts another.
    fn advance(&mut self) -> io::Result<()> {
        loop {
            if let Some(thinking) = &self.thinking {
                thinking.pass_on_signals();
                let Some(answer) = thinking.answer() else {
                    return Ok(());
                };
                self.thinking = None;
                self.say(&answer)?;
            }
            match self.waiting.pop_front() {
                Some(pending) => self.execute(pending)?,
                None => return Ok(()),
            }
        }
    }

    fn dialect(&self) -> Dialect {
        self.settings.dialect
    }

    fn say(&mut self, text: &str) -> io::Result<()> {
        self.log.sent(text);
        writeln!(self.output, "{text}")
    }

    fn complain(&mut self, message: &str) -> io::Result<()> {
        self.say(&self.dialect().error(message))
    }
}

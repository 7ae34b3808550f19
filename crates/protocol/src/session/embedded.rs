//! A session that its caller drives, for hosts without a stream to read or a thread to read it on.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use web_time::Instant;

use super::{Event, Session};
use crate::{Playable, input};

/// An engine that takes one command at a time, and returns when it has done it.
///
/// No `stop` or `ponderhit` can reach a search, so each `go` needs a limit of its own, unless the
/// host can end the whole engine, as a browser can end a worker.
///
/// ```
/// let (lines, said) = std::sync::mpsc::channel();
/// let say = move |line: &str| lines.send(line.to_owned()).unwrap();
/// let mut engine = protocol::Embedded::<core_bitboard::Chess>::new(say)?;
/// engine.send("position fen 6k1/5ppp/8/8/8/8/8/R3K3 w")?;
/// engine.send("go depth 3")?;
///
/// let said: Vec<String> = said.try_iter().collect();
/// assert!(said[0].starts_with("info depth 1 "));
/// assert_eq!(said.last().unwrap(), "bestmove a1a8");
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct Embedded<G: Playable> {
    session: Session<G, Vec<u8>>,
    inbox: Receiver<Event<G>>,
    output: Output,
}

/// Where the engine's lines go.
#[derive(Clone)]
pub(super) struct Output(Arc<dyn Fn(&str) + Send + Sync>);

impl Output {
    pub(super) fn say(&self, text: &str) {
        text.lines().for_each(&*self.0);
    }
}

impl<G: Playable> Embedded<G> {
    /// `say` is given each of the engine's lines, and those of a search as they come.
    pub fn new(say: impl Fn(&str) + Send + Sync + 'static) -> io::Result<Self> {
        let ((events, inbox), output) = (mpsc::channel(), Output(Arc::new(say)));
        let mut session = Session::new(Vec::new(), events)?;
        session.progress = Some(output.clone());
        Ok(Self { session, inbox, output })
    }

    /// Carries out one line or several.
    pub fn send(&mut self, commands: &str) -> io::Result<()> {
        for line in input::lines(commands.as_bytes()) {
            self.take(Event::Line(line, Instant::now()))?;
            while self.session.thinking.as_ref().is_some_and(|thinking| thinking.result.is_none()) {
                self.take(self.inbox.recv().map_err(io::Error::other)?)?;
            }
        }
        Ok(())
    }

    fn take(&mut self, event: Event<G>) -> io::Result<()> {
        self.session.handle(event)?;
        self.session.advance()?;
        self.session.output.flush()?;
        self.output.say(&String::from_utf8_lossy(&std::mem::take(self.session.output.get_mut())));
        Ok(())
    }
}

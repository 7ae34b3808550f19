//! What a match prints as it runs.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};
use arena::{Event, FinishedGame, Interrupt, Level, Log, Results, Scoreboard};
use indicatif::ProgressBar;

use super::flags::Request;
use super::outputs::Layout;
use super::{foreign, report, standings};
use crate::commands::game_files;
use crate::launch::one_line;
use crate::progress;

/// In fastchess's layout, the standings come after this many pairs, or games if there are no pairs.
const FOREIGN_RATING_INTERVAL: u64 = 10;

pub(super) struct Console<'a> {
    request: &'a Request,
    log: Option<Arc<Log>>,
    interrupt: &'a Interrupt,
    bar: ProgressBar,
    /// The games that the match is to have, and those that it had when the standings were last shown.
    games: u64,
    games_shown: Option<u64>,
    /// The pairs and single games of this run.
    settled: u64,
    /// The PGN file, and the checksum of what has been read of it.
    crc: Option<(File, crc32fast::Hasher)>,
    is_stopped_by_warning: bool,
}

impl<'a> Console<'a> {
    pub(super) fn new(
        request: &'a Request,
        log: Option<Arc<Log>>,
        interrupt: &'a Interrupt,
    ) -> Self {
        let is_own = request.display.layout == Layout::Own;
        Self {
            request,
            log,
            interrupt,
            bar: if is_own { progress::bar(0) } else { ProgressBar::hidden() },
            games: 0,
            games_shown: None,
            settled: 0,
            crc: None,
            is_stopped_by_warning: false,
        }
    }

    fn layout(&self) -> Layout {
        self.request.display.layout
    }

    fn is_quiet(&self) -> bool {
        self.request.display.json.as_deref() == Some(Path::new("-"))
    }

    fn note(&self, level: Level, text: &str) {
        self.log.iter().for_each(|log| log.write(level, text));
    }

    fn say(&self, text: &str) {
        // With nobody left to read the results, playing on would only hold the machine.
        if !self.is_quiet() && self.bar.suspend(|| writeln!(io::stdout(), "{text}")).is_err() {
            self.interrupt.raise();
        }
    }

    pub(super) fn warn(&mut self, text: &str) {
        self.advise(text);
        self.stop_if_strict();
    }

    fn advise(&self, text: &str) {
        self.note(Level::Warn, text);
        if self.layout() == Layout::Own || self.is_quiet() {
            self.bar.suspend(|| game_files::warn(text));
        } else {
            // OpenBench's worker reads only ASCII.
            self.say(&format!(
                "Warning; {}",
                one_line(text).replace(|it: char| !it.is_ascii(), "?")
            ));
        }
    }

    fn stop_if_strict(&mut self) {
        if self.request.display.is_strict {
            self.is_stopped_by_warning = true;
            self.interrupt.raise();
        }
    }

    pub(super) fn show(&mut self, event: Event) {
        match event {
            Event::Started { board, games } => {
                self.games = games;
                self.bar.set_length(games);
                self.bar.set_position(board.games());
                self.bar.reset_eta();
                let pgn = self.request.settings.pgn.as_ref().map(|output| &output.path);
                let pgn = pgn.filter(|path| self.request.display.shows_crc && path.is_file());
                self.crc = pgn.and_then(|path| File::open(path).ok()).zip(Some(Default::default()));
            }
            Event::GameStarted { id, players: [white, black] } => {
                let line = format!("Started game {id} of {} ({white} vs {black})", self.games);
                self.note(Level::Trace, &line);
                if self.layout() != Layout::Own {
                    self.say(&line);
                }
            }
            Event::GameFinished { game, board, is_settled } => {
                self.show_crc();
                self.show_game(game);
                self.show_progress(board, is_settled);
            }
            Event::Warning(warning) => self.warn(warning),
            Event::Advice(advice) => self.advise(advice),
            _ => {}
        }
    }

    fn show_crc(&mut self) {
        let (Some((file, crc)), Some(pgn)) = (&mut self.crc, &self.request.settings.pgn) else {
            return;
        };
        let mut chunk = [0; 1 << 14];
        while let Ok(length @ 1..) = file.read(&mut chunk) {
            crc.update(&chunk[..length]);
        }
        let line = format!("File {} has CRC32: {:#x}", pgn.path.display(), crc.clone().finalize());
        self.say(&one_line(&line));
    }

    fn show_game(
        &mut self,
        FinishedGame { id, result, reason, evidence, latency, .. }: &FinishedGame,
    ) {
        let [white, black] = &result.players;
        let line =
            format!("Finished game {id} ({white} vs {black}): {} {{{reason}}}", result.result());
        self.note(Level::Info, &line);
        // On a terminal the bar tells the story, and only faults are worth a line.
        if self.bar.is_hidden() || !evidence.is_empty() {
            self.say(&line);
        }
        for (name, latency) in result.players.iter().zip(latency) {
            if let Some(latency) = latency.filter(|_| self.request.display.shows_latency) {
                self.say(&format!("Engine {name} latency in game {id}: at most {latency:.1}ms"));
            }
        }
        if let [fault, details @ ..] = &evidence[..] {
            let details = details.iter().map(|line| format!("  {line}"));
            for line in [format!("game {id}: {fault}")].into_iter().chain(details) {
                self.note(Level::Warn, &line);
                self.bar.suspend(|| writeln!(io::stderr(), "{line}")).ok();
            }
            self.stop_if_strict();
        }
    }

    fn show_progress(&mut self, board: &Scoreboard, is_settled: bool) {
        let Request { settings, display, .. } = self.request;
        self.settled += u64::from(is_settled);
        if !self.bar.is_hidden() {
            self.bar.set_position(board.games());
            self.bar.set_message(standings::brief(board, settings.sprt));
        }
        let is_due = |count: u64, interval: u64| count.checked_rem(interval) == Some(0);
        if self.layout() == Layout::Own {
            if is_due(board.games(), display.rating_interval.unwrap_or(0)) {
                self.say(&format!("{}\n", standings::full(board, settings.sprt)));
            }
            return;
        }
        let is_score_due = is_due(board.games(), display.score_interval.unwrap_or(1));
        if self.layout() == Layout::Cutechess && (is_score_due || board.games() == self.games) {
            foreign::score(board).iter().for_each(|line| self.say(line));
        }
        let interval = display.rating_interval.unwrap_or(FOREIGN_RATING_INTERVAL);
        if is_settled && is_due(self.settled, interval) {
            self.show_standings(board);
        }
    }

    fn show_standings(&mut self, board: &Scoreboard) {
        let settings = &self.request.settings;
        if self.games_shown.replace(board.games()) != Some(board.games()) {
            self.say(&match self.layout() {
                Layout::Own => standings::full(board, settings.sprt),
                Layout::Fastchess => foreign::fastchess(board, settings),
                Layout::Cutechess => foreign::cutechess(board, settings.sprt),
            });
        }
    }

    /// Shows and writes the results, and returns whether `-strict` has ended the match.
    pub(super) fn finish(mut self, played: Result<Scoreboard, arena::Error>) -> Result<bool> {
        self.bar.finish_and_clear();
        played.as_ref().err().iter().for_each(|error| self.note(Level::Fatal, &error.to_string()));
        let closed = self.log.as_ref().map_or(Ok(()), |log| log.close());
        let (board, sprt) = (played?, self.request.settings.sprt);
        if let Some(path) = &self.request.display.json {
            report::write_json(path, &Results::new(&board, sprt))?;
        }
        self.show_standings(&board);
        if self.layout() != Layout::Own {
            sprt.and_then(|sprt| foreign::verdict(&board, sprt)).iter().for_each(|it| self.say(it));
            self.say("Finished match");
        }
        closed.context("the log is incomplete")?;
        Ok(self.is_stopped_by_warning)
    }
}

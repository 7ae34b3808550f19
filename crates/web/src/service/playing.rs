//! A game against the engine, turn by turn.

use core_bitboard::{Color, Position};
use notation::Line;
use play::{Action, Cause, Event, Opponent, Purpose, Session, Settings, Teachable};
use serde::{Deserialize, Serialize};

use super::clock::{Clocks, TimeControl};
use super::remark::Remark;
use super::studying::game_from;
use super::{Result, Service, opening};
use crate::data::{Choice, Step};
use crate::words::Messages;

/// The page draws the seed and reads the date, as WebAssembly has neither by itself.
#[derive(Deserialize)]
pub(super) struct NewGame {
    /// `None` leaves it to the lot.
    side: Option<u8>,
    level: i32,
    chess960: bool,
    mainland: bool,
    fen: Option<String>,
    time: Option<TimeControl>,
    seed: u32,
    date: String,
}

#[derive(Deserialize)]
pub(super) struct Continuation {
    pgn: String,
    turn: Turn,
    seed: u32,
    /// The milliseconds that the side to move has spent since the last answer.
    spent: u32,
}

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
enum Turn {
    /// Only shows the game, and looks at the clock.
    Look,
    /// The engine moves.
    Reply,
    Act(Action),
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Match {
    pgn: String,
    person: usize,
    level: i32,
    elo: Option<u32>,
    steps: Vec<Step>,
    choices: Vec<Choice>,
    remarks: Vec<Remark>,
    clocks: Option<[u32; 2]>,
    has_begun: bool,
    is_over: bool,
    awaits_reply: bool,
}

fn settings() -> Settings {
    let mut settings = Settings::default();
    settings.warns_beginners = true;
    settings
}

impl<G: Teachable> Service<G> {
    pub(super) fn start(&mut self, game: &NewGame, messages: &Messages) -> Result<Match> {
        let mut settings = settings();
        settings.level = game.level.clamp(*Settings::LEVELS.start(), *Settings::LEVELS.end());
        let shuffled =
            G::chess960(game.seed / 2 % 960).filter(|_| game.chess960 && game.fen.is_none());
        let start = match &game.fen {
            Some(fen) => fen.parse()?,
            None => shuffled.unwrap_or_else(Position::default),
        };
        let person = Color::ALL[game.side.map_or(game.seed, u32::from) as usize % 2];
        let mut session = Session::new(game_from(start, game.mainland), person, settings);
        session.set_tag("Date", &game.date);
        shuffled.inspect(|_| session.set_tag("Variant", "Chess960"));
        game.time.inspect(|&time| Clocks::start(&mut session, time));
        let events = session.status();
        Ok(self.show(session, &events, messages))
    }

    pub(super) fn play(
        &mut self,
        continuation: Continuation,
        messages: &Messages,
    ) -> Result<Match> {
        let Continuation { pgn, turn, seed, spent } = continuation;
        let mut session = match self.session.take() {
            Some((known, session)) if known == pgn => session,
            _ => {
                let record = opening::record(&pgn)?;
                let settings = settings().with_strength_of(&record);
                Session::resume(record, settings)
            }
        };
        session.settings.seed = seed.into();
        session.settings.letters = messages.style().language();

        let mover = session.game().position().turn();
        let mut clocks = Clocks::read(&session.to_record());
        let was_out_of_time = session.ending().is_some_and(|ending| ending.cause == Cause::Time);
        let is_running = session.ending().is_none();
        let events = if is_running && clocks.as_mut().is_some_and(|it| !it.charge(mover, spent)) {
            session.forfeit_on_time(mover)
        } else {
            self.take_turn(&mut session, turn, clocks.as_ref())?
        };
        if was_out_of_time && session.ending().is_none() {
            Clocks::remove(&mut session);
        } else if let Some(mut clocks) = clocks {
            if events.iter().any(|event| matches!(event, Event::Moved { .. })) {
                clocks.add_increment(mover);
            }
            clocks.write(&mut session);
        }
        Ok(self.show(session, &events, messages))
    }

    /// The engine's reply is a turn of its own, so that the page can show the person's move first.
    fn take_turn(
        &mut self,
        session: &mut Session<G>,
        turn: Turn,
        clocks: Option<&Clocks>,
    ) -> Result<Vec<Event<G>>> {
        let may_reply = turn == Turn::Reply;
        let mut events = match turn {
            Turn::Look | Turn::Reply => Vec::new(),
            Turn::Act(action) => session.act(action),
        };
        while let Some(task) = session.task().filter(|it| may_reply || it.purpose != Purpose::Reply)
        {
            let opponent =
                self.opponent.take().map_or_else(|| Opponent::new(self.tablebase.clone()), Ok)?;
            let mut limits = task.limits.clone();
            if let Some(clocks) = clocks {
                limits.move_time = limits.move_time.min(Some(clocks.allowance(!session.person())));
            }
            let analysis =
                self.opponent.insert(opponent).searcher(task.purpose).search(&task.game, &limits);
            events.extend(session.complete(&task, &analysis));
        }
        // A refusal or a declined draw must not hide a check or the result.
        let mut status = session.status();
        status.retain(|event| !events.contains(event));
        Ok([events, status].concat())
    }

    fn show(&mut self, session: Session<G>, events: &[Event<G>], messages: &Messages) -> Match {
        let (game, style) = (session.game(), messages.style());
        let line = Line::new(game.positions()[0], game.moves().iter().copied());
        let is_over = session.ending().is_some();
        let awaits_reply = !is_over && game.position().turn() != session.person();
        let shown = Match {
            pgn: session.to_pgn(),
            person: session.person().index(),
            level: session.settings.level,
            elo: session.settings.elo,
            steps: [Step::start(&game.positions()[0])]
                .into_iter()
                .chain(Step::along(&line, style))
                .collect(),
            choices: if is_over || awaits_reply {
                Vec::new()
            } else {
                Choice::all(game.position(), style)
            },
            remarks: events.iter().filter_map(|event| Remark::on(event, messages)).collect(),
            clocks: Clocks::read(&session.to_record()).map(|clocks| clocks.left),
            has_begun: session.has_begun(),
            is_over,
            awaits_reply,
        };
        self.session = Some((shown.pgn.clone(), session));
        shown
    }
}

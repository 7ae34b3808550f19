//! One game between two engines, judged by the rules.

use std::time::Duration;

use core_bitboard::{Color, Game, Move, Outcome, Position, Reason};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use crate::adjudication::Streaks;
use crate::arena::Arena;
use crate::clock::Clock;
use crate::engine::{Engine, Fault, Info, Reader, Reply, Score};
use crate::{MatchGame, PvCheck};

/// What an engine said of a move, and how long it took.
pub(crate) struct MoveInfo {
    pub(crate) info: Info,
    pub(crate) time: Duration,
    pub(crate) time_left: Duration,
    pub(crate) quoted_lines: Vec<String>,
}

impl MoveInfo {
    /// The milliseconds by which the move took longer than the engine said.
    pub(crate) fn latency(&self) -> Option<f64> {
        self.info.time.map(|reported| self.time.as_secs_f64() * 1e3 - reported as f64)
    }
}

/// How a game ended. The reasons are in the words of cutechess-cli and fastchess, where they have any.
pub(crate) struct Ending {
    pub(crate) winner: Option<Color>,
    /// PGN's `Termination`.
    pub(crate) termination: &'static str,
    pub(crate) reason: String,
}

impl Ending {
    pub(crate) fn forfeit<G: MatchGame>(
        position: &Position<G>,
        side: Color,
        fault: &Fault,
    ) -> Self {
        let (termination, mut reason) = fault.verdict(G::SIDE_NAMES[side.index()]);
        let is_drawn = matches!(fault, Fault::Late(_) | Fault::Hang)
            && G::lacks_mating_material(position, !side);
        reason += if is_drawn { ", but against a bare king" } else { "" };
        Self { winner: (!is_drawn).then_some(!side), termination, reason }
    }

    fn by_rule<G: MatchGame>(outcome: Outcome<G>) -> Self {
        let reason = match (outcome.winner, outcome.reason) {
            (Some(winner), Reason::Checkmate) => format!("{} mates", G::SIDE_NAMES[winner.index()]),
            (Some(_), _) => outcome.to_string(),
            (None, Reason::Repetition) => "Draw by 3-fold repetition".to_owned(),
            (None, Reason::InsufficientMaterial) => {
                "Draw by insufficient mating material".to_owned()
            }
            (None, Reason::HalfmoveLimit) if !G::STALEMATE_LOSES => {
                "Draw by fifty moves rule".to_owned()
            }
            (None, _) => format!("Draw by {outcome}"),
        };
        Self { winner: outcome.winner, termination: "normal", reason }
    }

    fn adjudicated<G: MatchGame>(winner: Option<Color>, source: &str) -> Self {
        let result = winner.map(|winner| format!("{} wins", G::SIDE_NAMES[winner.index()]));
        let reason = format!("{} by adjudication{source}", result.as_deref().unwrap_or("Draw"));
        Self { winner, termination: "adjudication", reason }
    }
}

pub(crate) struct GameInProgress<G: MatchGame> {
    pub(crate) game: Game<G>,
    /// For each move. `None` is a move of the opening, or from a book.
    pub(crate) infos: Vec<Option<MoveInfo>>,
    /// By colour.
    players: [usize; 2],
    rng: Xoshiro256PlusPlus,
}

impl<G: MatchGame> GameInProgress<G> {
    pub(crate) fn new(opening: Game<G>, players: [usize; 2], rng: Xoshiro256PlusPlus) -> Self {
        Self { infos: opening.moves().iter().map(|_| None).collect(), game: opening, players, rng }
    }

    /// Plays to the end, or until a side commits a fault. `engines` is by colour.
    pub(crate) fn play(
        &mut self,
        arena: &Arena<G>,
        engines: [&mut Engine; 2],
        warn: &dyn Fn(String),
    ) -> Result<Ending, (Color, Fault)> {
        let mut clocks = engines.each_ref().map(|engine| Clock::new(engine.player.time));
        let mut streaks = Streaks::default();
        loop {
            if let Some(ending) = self.ending(arena, &streaks) {
                return Ok(ending);
            }
            let turn = self.game.position().turn();
            let (engine, blame) = (&mut *engines[turn.index()], |fault| (turn, fault));
            if let Some(mv) = self.book_move(arena, engine) {
                engine.stop_pondering().map_err(blame)?;
                self.game.play(mv).expect("a book gives legal moves");
                self.infos.push(None);
                continue;
            }

            let is_checked = arena.rules.pv_check != PvCheck::Off;
            let reader = Reader::new(is_checked || !arena.quoted_lines.is_empty());
            let (mut reply, time) = engine.think(&self.game, &clocks, reader).map_err(blame)?;
            if reply.resigns {
                let reason = format!("{} resigns", G::SIDE_NAMES[turn.index()]);
                return Ok(Ending { winner: Some(!turn), termination: "normal", reason });
            }
            if engine.player.scores_for_white && turn == Color::Black {
                reply.info.score = reply.info.score.map(|score| -score);
            }
            if is_checked {
                self.check(arena.rules.pv_check, engine, &reply).into_iter().for_each(warn);
            }
            let played = self.game.play_text(&reply.best_move, engine.coordinates());
            played.map_err(|_| blame(Fault::illegal(&reply.best_move)))?;

            clocks[turn.index()].charge(time);
            let score = reply.info.score.filter(|_| !reply.info.is_bound).map(Score::centipawns);
            let halfmove_clock = self.game.position().halfmove_clock();
            arena.rules.adjudication.count(&mut streaks, turn, score, halfmove_clock);
            let quoted_lines = (arena.quoted_lines.iter())
                .filter_map(|pattern| reply.lines.iter().rfind(|line| pattern.is_match(line)))
                .cloned()
                .collect();
            let time_left = clocks[turn.index()].remaining.unwrap_or_default();
            self.infos.push(Some(MoveInfo { info: reply.info, time, time_left, quoted_lines }));
            engine.ponder(&self.game, &reply.ponder_move, &clocks).map_err(blame)?;
        }
    }

    fn ending(&self, arena: &Arena<G>, streaks: &Streaks) -> Option<Ending> {
        let (position, rules) = (self.game.position(), &arena.rules.adjudication);
        let by_tables = || {
            let winner = rules.tablebases.judge(arena.tables.as_ref()?, position)?;
            Some(Ending::adjudicated::<G>(winner, &format!(": {}", G::TABLES_NAME)))
        };
        self.game.outcome().map(Ending::by_rule).or_else(by_tables).or_else(|| {
            let winner = rules.by_scores(streaks, position.turn(), position.fullmove_number())?;
            Some(Ending::adjudicated::<G>(winner, ""))
        })
    }

    /// A move by weight, unless it repeats a position.
    fn book_move(&mut self, arena: &Arena<G>, engine: &Engine) -> Option<Move<G>> {
        let position = self.game.position();
        let book = arena.books[self.players[position.turn().index()]].as_ref();
        let book = book.filter(|_| self.game.moves().len() < 2 * engine.player.book_depth)?;
        let moves = book.lock().ok()?.moves(position).ok()?;
        let &(mv, _) =
            moves.choose_weighted(&mut self.rng, |&(_, weight)| u32::from(weight)).ok()?;
        let key = position.after(mv).key();
        self.game.positions().iter().all(|earlier| earlier.key() != key).then_some(mv)
    }

    /// A warning about the reply, with what reproduces it.
    fn check(&mut self, check: PvCheck, engine: &Engine, reply: &Reply) -> Option<String> {
        let (name, best, coordinates) =
            (&engine.player.name, &reply.best_move, engine.coordinates());
        let theirs = self.infos.last().and_then(|info| info.as_ref()?.info.score);
        let warning = if self.game.position().parse_move(best, coordinates).is_err() {
            format!("Illegal move {best} played by {name}")
        } else if let Some((fault, line)) = check.fault(&mut self.game, coordinates, reply) {
            format!("{fault} from engine {name} :: {line}")
        } else if let (Some(Score::Mate(theirs)), Some(Score::Mate(ours))) =
            (theirs, reply.info.score)
            && theirs.signum() * ours.signum() > 0
        {
            format!("Sign mismatch in mate scores {theirs} and {ours}, the latter from {name}")
        } else {
            return None;
        };
        Some(format!("{warning} :: {}", engine.position))
    }
}

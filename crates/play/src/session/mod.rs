//! The course of one game.

mod record;
mod thinking;

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use core_bitboard::{Color, Game, Move};
use notation::{Language, NotationError};
use search::Skill;

pub use self::thinking::{Purpose, Task};
use crate::{Action, Cause, Ending, Event, MoveIn, Player, Refusal, Teachable};
use crate::{material, repetition, typing};

const HIGHEST_BEGINNER_LEVEL: i32 = 2;

/// What the person has chosen before a game.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Settings {
    /// How well the engine plays: one of [`Settings::LEVELS`].
    pub level: i32,
    /// A chess rating in [`Skill::ELO`], which counts in place of the level.
    pub elo: Option<u32>,
    /// Whether, up to level 2, a move that gives a piece away must be tried twice.
    pub warns_beginners: bool,
    /// The piece letters that typed moves are first read with.
    pub letters: Language,
    /// Decides the engine's choices. Below full strength, the same seed and moves give the same game.
    pub seed: u64,
}

impl Settings {
    /// From the weakest to full strength. Level 0 still beats most beginners.
    pub const LEVELS: RangeInclusive<i32> = -4..=Skill::FULL as i32;

    fn skill(&self) -> Skill {
        self.elo.map_or(Skill::level(self.level), Skill::from_elo)
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self { level: 2, elo: None, warns_beginners: false, letters: Language::default(), seed: 0 }
    }
}

/// One game between a person and the engine.
#[derive(Clone, Debug)]
pub struct Session<G: Teachable> {
    /// They can be changed during the game.
    pub settings: Settings,
    game: Game<G>,
    person: Color,
    /// An end that the board does not show.
    declared: Option<Ending<G>>,
    tags: Vec<(String, String)>,
    /// What the person has asked the engine, and is waiting for.
    request: Option<Purpose>,
    /// The move that is being checked for a lost piece, or that the person was warned of.
    doubted: Option<Move<G>>,
    /// Counts on through undo, so that the engine need not repeat its reply.
    moves_made: u64,
}

impl<G: Teachable> Session<G> {
    /// Starts at the current position of `game`. If the engine is to move, there is a
    /// [task](Self::task) at once.
    pub fn new(game: Game<G>, person: Color, settings: Settings) -> Self {
        let tags = record::roster::<G>(person, &settings);
        Self {
            settings,
            game,
            person,
            declared: None,
            tags,
            request: None,
            doubted: None,
            moves_made: 0,
        }
    }

    /// A new game from the same start, with the sides changed.
    #[must_use]
    pub fn rematch(&self) -> Self {
        let settings = Settings { seed: self.seed(), ..self.settings };
        let mut rematch = Self::new(Game::new(self.game.positions()[0]), !self.person, settings);
        rematch.tags.extend(self.tags.iter().filter(|(name, _)| name == "Variant").cloned());
        rematch
    }

    /// The moves so far.
    pub fn game(&self) -> &Game<G> {
        &self.game
    }

    /// The person's side.
    pub fn person(&self) -> Color {
        self.person
    }

    /// How the game ended, if it has.
    pub fn ending(&self) -> Option<Ending<G>> {
        let by_rule = |outcome: core_bitboard::Outcome<G>| Ending {
            winner: outcome.winner,
            cause: Cause::Rule(outcome),
        };
        self.declared.or_else(|| self.game.outcome().map(by_rule))
    }

    /// Whether the person has moved, which makes the game worth saving.
    pub fn has_begun(&self) -> bool {
        self.last_own_ply().is_some()
    }

    /// The legal moves of the side to move, or none if the game is over.
    pub fn legal_moves(&self) -> Vec<MoveIn<G>> {
        let moves = self.ending().is_none().then(|| self.game.position().legal_moves());
        moves.into_iter().flatten().map(|mv| self.placed(mv)).collect()
    }

    /// A move to show as an example: a long one to the middle, as beginners are taught.
    pub fn example(&self) -> Option<MoveIn<G>> {
        let from_middle = |mv: &Move<G>| (2 * mv.to().file()).abs_diff(G::FILES - 1);
        let length = |mv: &Move<G>| {
            mv.to().rank().abs_diff(mv.from().rank()) + mv.to().file().abs_diff(mv.from().file())
        };
        let moves = self.game.position().legal_moves().into_iter();
        moves.max_by_key(|mv| (Reverse(from_middle(mv)), length(mv))).map(|mv| self.placed(mv))
    }

    /// Does what the person asks. Afterwards there may be a [task](Self::task), and any earlier one
    /// may have lapsed.
    pub fn act(&mut self, action: Action) -> Vec<Event<G>> {
        self.try_to(action).unwrap_or_else(|refusal| vec![Event::Refused(*refusal)])
    }

    /// Ends the game because a side's time is up: the caller runs the clocks. It is drawn if the
    /// other side has only its king.
    pub fn forfeit_on_time(&mut self, side: Color) -> Vec<Event<G>> {
        if self.ending().is_some() {
            return Vec::new();
        }
        let can_win = self.game.position().side(!side).len() > 1;
        self.declare(can_win.then_some(!side), Cause::Time)
    }

    /// How the game ended, or what threatens the person. Every change of the board ends with these
    /// events; ask for them when a game is opened or drawn again.
    pub fn status(&self) -> Vec<Event<G>> {
        if let Some(ending) = self.ending() {
            return vec![Event::Ended {
                winner: ending.winner.map(|side| self.player(side)),
                ending,
            }];
        }
        if self.game.position().turn() != self.person {
            return Vec::new();
        }
        let warnings = repetition::losing_moves(&self.game).into_iter();
        let warnings = warnings
            .map(|(mv, outcome)| Event::LosingRepetition { choice: self.placed(mv), outcome });
        self.game
            .position()
            .in_check()
            .then_some(Event::Check)
            .into_iter()
            .chain(warnings)
            .collect()
    }

    fn try_to(&mut self, action: Action) -> Result<Vec<Event<G>>, Box<Refusal<G>>> {
        match action {
            Action::Move(text) => self.read_move(&text).map(|mv| self.play_or_doubt(mv)),
            Action::Undo => self.take_back(),
            Action::Hint => self.ask(Purpose::Hint),
            Action::OfferDraw => self.ask(Purpose::DrawOffer),
            Action::Resign if self.ending().is_some() => Err(Refusal::GameOver.into()),
            Action::Resign => Ok(self.declare(Some(!self.person), Cause::Resignation)),
        }
    }

    fn needs_turn(&self) -> Result<(), Box<Refusal<G>>> {
        match self.ending() {
            Some(_) => Err(Refusal::GameOver.into()),
            None if self.game.position().turn() != self.person => Err(Refusal::NotYourTurn.into()),
            None => Ok(()),
        }
    }

    fn read_move(&self, typed: &str) -> Result<Move<G>, Box<Refusal<G>>> {
        let position = self.game.position();
        let (text, language) = typing::interpret(position, typed, self.settings.letters);
        let read = |text: &str| G::read_move(position, text, language);
        if read(&text) == Err(NotationError::Malformed) {
            return Err(Refusal::NotAMove { text: typed.to_owned() }.into());
        }
        self.needs_turn()?;
        read(&text).map_err(|error| {
            Box::new(match error {
                NotationError::Ambiguous => {
                    Refusal::Ambiguous { text, example: self.placed(position.legal_moves()[0]) }
                }
                _ => Refusal::Illegal {
                    mover: self.person,
                    violation: G::violation(position, &text, language),
                    promotion: read(&format!("{text}q")).ok().map(|mv| self.placed(mv)),
                    text,
                },
            })
        })
    }

    fn play_or_doubt(&mut self, mv: Move<G>) -> Vec<Event<G>> {
        let is_warned = self.doubted == Some(mv) && self.request.is_none();
        let is_beginner = self.settings.warns_beginners
            && self.settings.skill() <= Skill::level(HIGHEST_BEGINNER_LEVEL);
        if is_beginner && !is_warned && material::gives_away(self.game.position(), mv) {
            (self.request, self.doubted) = (Some(Purpose::BlunderCheck), Some(mv));
            return Vec::new();
        }
        self.play(mv)
    }

    fn play(&mut self, mv: Move<G>) -> Vec<Event<G>> {
        let by = self.player(self.game.position().turn());
        let moved = Event::Moved { by, played: self.placed(mv) };
        self.game.play(mv).expect("the move was found among the legal ones");
        self.moves_made += 1;
        self.after(Some(moved))
    }

    fn take_back(&mut self) -> Result<Vec<Event<G>>, Box<Refusal<G>>> {
        if self.declared.take().is_none() {
            let ply = self.last_own_ply().ok_or(Refusal::NothingToUndo)?;
            while self.game.moves().len() > ply {
                self.game.undo();
            }
        }
        Ok(self.after(Some(Event::TakenBack)))
    }

    fn ask(&mut self, purpose: Purpose) -> Result<Vec<Event<G>>, Box<Refusal<G>>> {
        self.needs_turn()?;
        self.request = Some(purpose);
        Ok(Vec::new())
    }

    fn declare(&mut self, winner: Option<Color>, cause: Cause<G>) -> Vec<Event<G>> {
        self.declared = Some(Ending { winner, cause });
        self.after(None)
    }

    /// The events of a change to the game, which makes any open request stale.
    fn after(&mut self, change: Option<Event<G>>) -> Vec<Event<G>> {
        (self.request, self.doubted) = (None, None);
        change.into_iter().chain(self.status()).collect()
    }

    fn last_own_ply(&self) -> Option<usize> {
        let earlier = &self.game.positions()[..self.game.moves().len()];
        earlier.iter().rposition(|position| position.turn() == self.person)
    }

    fn player(&self, side: Color) -> Player {
        if side == self.person { Player::Person } else { Player::Engine }
    }

    fn placed(&self, mv: Move<G>) -> MoveIn<G> {
        MoveIn { position: *self.game.position(), mv }
    }

    fn seed(&self) -> u64 {
        self.settings.seed.wrapping_add(self.moves_made)
    }
}

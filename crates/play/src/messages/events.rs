//! Events in words.

use crate::{Cause, Ending, Event, Messages, Motive, Player, Refusal, Teachable};

impl Messages {
    /// What to tell the person. Their own move and an undo need no words: the board shows them.
    pub fn describe<G: Teachable>(&self, event: &Event<G>) -> Option<String> {
        Some(match *event {
            Event::Moved { by: Player::Person, .. } | Event::TakenBack => return None,
            Event::Moved { played, .. } => {
                self.format("plays", &[("move", &self.word_and_squares(played))])
            }
            Event::Hint { suggestion, motive } => self.format(
                "hint",
                &[("move", &self.word_and_squares(suggestion)), ("motive", &self.motive(motive))],
            ),
            Event::GivesAway { choice, capture } => {
                let victim = capture.position.changes(capture.mv).captured()?;
                self.format(
                    "gives-away",
                    &[
                        ("move", &self.word_and_squares(choice)),
                        ("piece", &self.the_piece(victim)),
                        ("capture", &self.word_and_squares(capture)),
                    ],
                )
            }
            Event::Check => self.get("check"),
            Event::LosingRepetition { choice, outcome } => self.format(
                "losing-repetition",
                &[("move", &self.word_and_squares(choice)), ("reason", &self.outcome(outcome))],
            ),
            Event::DrawDeclined => self.get("draw-declined"),
            Event::Ended { winner, ending } => {
                let id = match winner {
                    Some(Player::Person) => "won",
                    Some(Player::Engine) => "lost",
                    None => "drawn",
                };
                self.format(id, &[("result", &ending.result()), ("reason", &self.cause(ending))])
            }
            Event::Refused(ref refusal) => self.refusal(refusal),
        })
    }

    fn motive<G: Teachable>(&self, motive: Motive<G>) -> String {
        let (name, piece) = motive.parts();
        let piece = piece.map(|piece| self.the_piece(piece)).unwrap_or_default();
        let moves = if let Motive::Mate(moves) = motive { moves } else { 0 };
        self.format(&format!("motive-{name}"), &[("piece", &piece), ("count", &moves)])
    }

    fn cause<G: Teachable>(&self, ending: Ending<G>) -> String {
        let loser = ending.winner.map(|winner| self.side::<G>(!winner)).unwrap_or_default();
        match ending.cause {
            Cause::Rule(outcome) => self.outcome(outcome),
            Cause::Resignation => self.format("end-resignation", &[("loser", &loser)]),
            Cause::Agreement => self.get("end-agreement"),
            Cause::Time if ending.winner.is_none() => self.get("end-time-against-bare-king"),
            Cause::Time => self.format("end-time", &[("loser", &loser)]),
            Cause::Recorded => self.get("end-recorded"),
        }
    }

    fn refusal<G: Teachable>(&self, refusal: &Refusal<G>) -> String {
        match refusal {
            Refusal::GameOver => self.get("game-over"),
            Refusal::NotYourTurn => self.get("not-your-turn"),
            Refusal::NothingToUndo => self.get("nothing-to-undo"),
            Refusal::NotAMove { text } => self.format("not-a-move", &[("text", text)]),
            Refusal::Ambiguous { text, example } => self.format(
                "ambiguous",
                &[("text", text), ("example", &example.mv), ("game", &G::NAME)],
            ),
            Refusal::Illegal { text, mover, violation, promotion } => {
                let reason = match violation {
                    Some(violation) => self.violation(*violation, *mover),
                    None => self.get("offence-unknown"),
                };
                let illegal = self.format("illegal", &[("text", text), ("reason", &reason)]);
                let Some(promotion) = promotion else { return illegal };
                let example = self.word_and_squares(*promotion);
                format!("{illegal}\n{}", self.format("promotion", &[("move", &example)]))
            }
        }
    }
}

//! One game between a person and the engine, with all that its file remembers.

use core_bitboard::{Color, Game, Move, Outcome, Reason, result_text};
use notation::{Notated, Record};

const ENGINE_NAME: &str = "Twinrook";

/// An end that the board does not show.
#[derive(Clone, Copy)]
pub(super) struct Verdict {
    pub(super) winner: Option<Color>,
    /// The key of the message that says why.
    pub(super) why: &'static str,
}

pub(super) struct Sitting<G: Notated> {
    pub(super) game: Game<G>,
    pub(super) person: Color,
    pub(super) verdict: Option<Verdict>,
    tags: Vec<(String, String)>,
}

impl<G: Notated> Sitting<G> {
    pub(super) fn new(game: Game<G>, person: Color, level: u32) -> Self {
        let name = |side| {
            if side == person { "?".to_owned() } else { format!("{ENGINE_NAME} level {level}") }
        };
        let tags = [
            ("Event", "Casual game".to_owned()),
            ("Site", "?".to_owned()),
            ("Date", jiff::Timestamp::now().strftime("%Y.%m.%d").to_string()),
            ("Round", "-".to_owned()),
            (G::SIDE_NAMES[0], name(Color::White)),
            (G::SIDE_NAMES[1], name(Color::Black)),
        ];
        Self {
            game,
            person,
            verdict: None,
            tags: tags.map(|(name, value)| (name.to_owned(), value)).into(),
        }
    }

    /// The person keeps their side in a game against us, and else takes the side to move.
    pub(super) fn resume(record: Record<G>) -> Self {
        let game = record.main_line().game(usize::MAX);
        let is_ours = |side: &Color| {
            record.players()[side.index()].is_some_and(|name| name.starts_with(ENGINE_NAME))
        };
        let person =
            Color::ALL.into_iter().find(is_ours).map_or(game.position().turn(), |ours| !ours);
        let winner = Color::ALL.into_iter().find(|&side| record.result == result_text(Some(side)));
        let verdict = (record.result != "*" && game.outcome().is_none())
            .then_some(Verdict { winner, why: "recorded" });
        let mut tags = record.tags;
        tags.retain(|(name, _)| {
            !["FEN", "SetUp", "Result", "PlyCount"]
                .iter()
                .any(|stale| name.eq_ignore_ascii_case(stale))
        });
        Self { game, person, verdict, tags }
    }

    pub(super) fn is_over(&self) -> bool {
        self.verdict.is_some() || self.game.outcome().is_some()
    }

    /// Goes back to before the person's last move or resignation, if there is one.
    pub(super) fn take_back(&mut self) -> bool {
        if self.verdict.take().is_some() {
            return true;
        }
        let earlier = &self.game.positions()[..self.game.moves().len()];
        let Some(ply) = earlier.iter().rposition(|position| position.turn() == self.person) else {
            return false;
        };
        while self.game.moves().len() > ply {
            self.game.undo();
        }
        true
    }

    /// Each move after which the mover has lost by repetition, at once or by the reply.
    pub(super) fn losing_repetitions(&self) -> Vec<(Move<G>, Outcome<G>)> {
        let (mut game, winner) = (self.game.clone(), Some(!self.game.position().turn()));
        let is_loss = |outcome: &Outcome<G>| {
            outcome.winner == winner
                && matches!(outcome.reason, Reason::PerpetualCheck | Reason::PerpetualChase { .. })
        };
        let loss_after = |game: &mut Game<G>| {
            let by_reply =
                || after_each_move(&mut game.clone(), |game| game.outcome().filter(is_loss)).pop();
            game.outcome().or_else(|| Some(by_reply()?.1)).filter(is_loss)
        };
        after_each_move(&mut game, loss_after)
    }

    pub(super) fn to_pgn(&self) -> String {
        let mut record = Record::of(&self.game);
        record.result = self.verdict.map_or(record.result, |verdict| result_text(verdict.winner));
        let set_up = std::mem::replace(&mut record.tags, self.tags.clone());
        // The result is the last of the seven tags that come first.
        record
            .tags
            .insert(record.tags.len().min(6), ("Result".to_owned(), record.result.to_owned()));
        let after_roster = record.tags.len().min(7);
        record.tags.splice(after_roster..after_roster, set_up);
        record.to_pgn(G::standard_style())
    }
}

fn after_each_move<G: Notated, T>(
    game: &mut Game<G>,
    look: impl Fn(&mut Game<G>) -> Option<T>,
) -> Vec<(Move<G>, T)> {
    let moves = game.position().legal_moves().into_iter();
    let found = moves.filter_map(|mv| {
        game.play(mv).ok()?;
        let seen = look(game);
        game.undo();
        Some((mv, seen?))
    });
    found.collect()
}

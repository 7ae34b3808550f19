//! The legal moves and the best lines of a position on the board.

use std::time::Duration;

use analysis::Eval;
use core_bitboard::{Coordinates, Game, RepetitionRule};
use notation::{Line, Notated};
use play::Teachable;
use search::{Control, Limits, MAX_DEPTH};
use serde::{Deserialize, Serialize};

use super::{Result, Service};
use crate::data::{Choice, Step};
use crate::words::Messages;

const HASH_MEGABYTES: usize = 32;
const LINES: usize = 3;
const PLIES_SHOWN: usize = 10;
const LONGEST_SEARCH: Duration = Duration::from_secs(10);

/// A position with the moves that led to it, which the repetition rules need.
#[derive(Deserialize)]
pub(super) struct Path {
    fen: String,
    moves: Vec<String>,
    #[serde(default)]
    mainland: bool,
}

/// A game that starts here, under xiangqi's mainland rules or the usual ones.
pub(super) fn game_from<G: Notated>(start: core_bitboard::Position<G>, mainland: bool) -> Game<G> {
    let rule = if mainland { RepetitionRule::Mainland } else { RepetitionRule::default() };
    Game::new(start.with_rules(start.rules().with_repetition(rule)))
}

impl Path {
    pub(super) fn game<G: Notated>(&self) -> Result<Game<G>> {
        let mut game = game_from(self.fen.trim().parse()?, self.mainland);
        self.moves.iter().try_for_each(|mv| game.play_text(mv, Coordinates::Standard))?;
        Ok(game)
    }
}

#[derive(Serialize)]
pub(super) struct Position {
    fen: String,
    choices: Vec<Choice>,
    outcome: Option<String>,
}

/// The moves are offered even after a repetition or the move limit, as players go on past those.
pub(super) fn position<G: Notated>(path: &Path, messages: &Messages) -> Result<Position> {
    let game = path.game::<G>()?;
    Ok(Position {
        fen: game.position().fen(),
        choices: Choice::all(game.position(), messages.style()),
        outcome: game.outcome().map(|it| format!("{} · {}", it.result(), messages.outcome(it))),
    })
}

#[derive(Serialize)]
pub(super) struct Lines {
    depth: u32,
    lines: Vec<EngineLine>,
}

#[derive(Serialize)]
struct EngineLine {
    eval: String,
    points: f64,
    steps: Vec<Step>,
}

impl<G: Teachable> Service<G> {
    pub(super) fn lines(
        &mut self,
        path: &Path,
        depth: u32,
        control: &Control,
        messages: &Messages,
    ) -> Result<Lines> {
        let game = path.game::<G>()?;
        let mut limits = Limits::depth(depth.clamp(1, MAX_DEPTH));
        (limits.multi_pv, limits.move_time) = (LINES, Some(LONGEST_SEARCH));
        let analysis = self.analyst(HASH_MEGABYTES)?.search_with(&game, &limits, control, drop);

        let position = game.position();
        let lines = analysis.lines.iter().filter(|line| !line.moves.is_empty()).map(|line| {
            let moves = Line::new(*position, line.moves.iter().copied().take(PLIES_SHOWN));
            let points = line.score.expected_points();
            EngineLine {
                eval: messages.eval::<G>(Eval::for_white(line.score, position)),
                points: position.turn().pick(points, 1.0 - points),
                steps: Step::along(&moves, messages.style()).collect(),
            }
        });
        Ok(Lines { depth: analysis.lines[0].depth, lines: lines.collect() })
    }
}

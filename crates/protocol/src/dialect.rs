//! How each protocol words what the engine has to say.

use core_bitboard::{Coordinates, Move, Position};
use search::{Analysis, Bound, Chances, Line, Score, Searchable, TtHit};

use crate::Playable;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    Uci,
    Ucci,
}

/// XBoard takes a line with one of these phrases for its shell's failure to start the engine, and
/// quits. It minds their case.
const FATAL_TO_XBOARD: [(&str, &str); 6] = [
    ("No such file", "no such file"),
    ("Permission denied", "permission denied"),
    ("No remote directory", "no remote directory"),
    ("not found", "Not found"),
    ("unknown host", "Unknown host"),
    ("can't alloc", "cannot alloc"),
];

impl Dialect {
    pub(crate) fn greeting(self) -> &'static str {
        match self {
            Self::Uci => "uci",
            Self::Ucci => "ucci",
        }
    }

    pub(crate) fn error(self, message: &str) -> String {
        let mut message = message.replace(char::is_control, " ");
        for (fatal, harmless) in FATAL_TO_XBOARD {
            message = message.replace(fatal, harmless);
        }
        match self {
            Self::Uci => format!("info string error {message}"),
            // XQWizard hides `info string`, and shows `info message` in its status bar.
            Self::Ucci => format!("info string error {message}\ninfo message {message}"),
        }
    }

    pub(crate) fn no_move<G: Playable>(self) -> String {
        match self {
            Self::Uci => format!("bestmove {}", G::NO_MOVE),
            Self::Ucci => "nobestmove".to_owned(),
        }
    }
}

/// How to tell the client of one search.
pub(crate) struct Formatter<G: Searchable> {
    pub(crate) dialect: Dialect,
    pub(crate) position: Position<G>,
    pub(crate) coordinates: Coordinates,
    pub(crate) shows_wdl: bool,
}

impl<G: Playable> Formatter<G> {
    /// The `info` line for a score without a search.
    pub(crate) fn static_info(&self, score: Score) -> String {
        format!("info depth 0 score {}", self.score(score, Bound::Exact))
    }

    fn score(&self, score: Score, bound: Bound) -> String {
        let shown = score.scaled(&self.position);
        let mut text = match (self.dialect, shown.mate_in()) {
            (Dialect::Ucci, _) => return shown.value().to_string(),
            (Dialect::Uci, Some(moves)) => format!("mate {moves}"),
            (Dialect::Uci, None) => format!("cp {}", shown.value()),
        };
        text += match bound {
            Bound::Upper => " upperbound",
            Bound::Lower => " lowerbound",
            Bound::Exact => "",
        };
        if self.shows_wdl {
            let Chances { win, draw, loss } = score.chances(&self.position);
            text += &format!(" wdl {win} {draw} {loss}");
        }
        text
    }

    /// An `info` line for each line of an analysis.
    pub(crate) fn info(&self, analysis: &Analysis<G>) -> String {
        let lines = (1..).zip(&analysis.lines).map(|(rank, line)| {
            if line.moves.is_empty() {
                return self.static_info(line.score);
            }
            let moves: Vec<String> =
                line.moves.iter().map(|mv| mv.text(self.coordinates)).collect();
            format!("info {} pv {}", self.figures(analysis, rank, line), moves.join(" "))
        });
        lines.collect::<Vec<_>>().join("\n")
    }

    fn figures(&self, analysis: &Analysis<G>, rank: usize, line: &Line<G>) -> String {
        let Line { depth, selective_depth, .. } = line;
        let Analysis { nodes, hash_full, tablebase_hits, .. } = analysis;
        let (score, time, nps) =
            (self.score(line.score, line.bound), analysis.elapsed.as_millis(), analysis.nps());
        if self.dialect == Dialect::Ucci {
            let rank =
                if analysis.lines.len() > 1 { format!(" multipv {rank}") } else { String::new() };
            return format!(
                "depth {depth}{rank} score {score} time {time} nodes {nodes} nps {nps}"
            );
        }
        format!(
            "depth {depth} seldepth {selective_depth} multipv {rank} score {score} \
             nodes {nodes} nps {nps} hashfull {hash_full} tbhits {tablebase_hits} time {time}"
        )
    }

    pub(crate) fn current_move(&self, depth: u32, mv: Move<G>, number: usize) -> String {
        let mv = mv.text(self.coordinates);
        match self.dialect {
            Dialect::Uci => format!("info depth {depth} currmove {mv} currmovenumber {number}"),
            Dialect::Ucci => format!("info currmove {mv}"),
        }
    }

    pub(crate) fn best_move(&self, analysis: &Analysis<G>, accept_draw: bool) -> String {
        let Some(best) = analysis.best_move() else {
            return self.dialect.no_move::<G>();
        };
        let ponder = |mv: Move<G>| format!(" ponder {}", mv.text(self.coordinates));
        let draw = if accept_draw && self.dialect == Dialect::Ucci { " draw" } else { "" };
        let reply = analysis.ponder_move().map(ponder).unwrap_or_default();
        format!("bestmove {}{reply}{draw}", best.text(self.coordinates))
    }
}

/// UCCI's answer to `probe`.
pub(crate) fn pophash<G: Searchable>(hit: Option<TtHit<G>>) -> String {
    let mut text = "pophash".to_owned();
    let Some(TtHit { best_move, score, depth, .. }) = hit else {
        return text;
    };
    text.extend(best_move.map(|mv| format!(" bestmove {mv}")));
    for (name, opposite) in [("lowerbound", Bound::Upper), ("upperbound", Bound::Lower)] {
        let known = score.filter(|&(_, bound)| bound != opposite);
        text.extend(known.map(|(score, _)| format!(" {name} {} depth {depth}", score.value())));
    }
    text
}

//! How each protocol words what the engine has to say.

use core_bitboard::{Coordinates, Move, Rules};
use search::{Analysis, Bound, Line, Remembered, Score, Searchable};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    Uci,
    Ucci,
}

impl Dialect {
    pub(crate) fn greeting(self) -> &'static str {
        match self {
            Self::Uci => "uci",
            Self::Ucci => "ucci",
        }
    }

    pub(crate) fn error(self, message: &str) -> String {
        let message = message.replace(char::is_control, " ");
        match self {
            Self::Uci => format!("info string error {message}"),
            // XQWizard hides `info string`, and shows `info message` in its status bar.
            Self::Ucci => format!("info string error {message}\ninfo message {message}"),
        }
    }

    pub(crate) fn no_move(self) -> &'static str {
        match self {
            Self::Uci => "bestmove 0000",
            Self::Ucci => "nobestmove",
        }
    }

    /// The `info` line for a score without a search.
    pub(crate) fn static_info(self, score: Score) -> String {
        format!("info depth 0 score {}", self.score(score))
    }

    fn score(self, score: Score) -> String {
        match (self, score.mate_in()) {
            (Self::Ucci, _) => score.value().to_string(),
            (Self::Uci, Some(moves)) => format!("mate {moves}"),
            (Self::Uci, None) => format!("cp {}", score.value()),
        }
    }

    /// An `info` line for each line of an analysis.
    pub(crate) fn info<G: Rules>(self, analysis: &Analysis<G>, coordinates: Coordinates) -> String {
        let lines = (1..).zip(&analysis.lines).map(|(rank, line)| {
            if line.moves.is_empty() {
                return self.static_info(line.score);
            }
            let moves: Vec<String> = line.moves.iter().map(|mv| mv.text(coordinates)).collect();
            format!("info {} pv {}", self.figures(analysis, rank, line), moves.join(" "))
        });
        lines.collect::<Vec<_>>().join("\n")
    }

    fn figures<G: Rules>(self, analysis: &Analysis<G>, rank: usize, line: &Line<G>) -> String {
        let Line { depth, selective_depth, .. } = line;
        let Analysis { nodes, hash_full, .. } = analysis;
        let (score, time, nps) =
            (self.score(line.score), analysis.elapsed.as_millis(), analysis.nps());
        if self == Self::Ucci {
            let rank =
                if analysis.lines.len() > 1 { format!(" multipv {rank}") } else { String::new() };
            return format!("depth {depth}{rank} score {score} time {time} nodes {nodes}");
        }
        let bound = match line.bound {
            Bound::Upper => " upperbound",
            Bound::Lower => " lowerbound",
            Bound::Exact => "",
        };
        format!(
            "depth {depth} seldepth {selective_depth} multipv {rank} score {score}{bound} \
             nodes {nodes} nps {nps} hashfull {hash_full} time {time}"
        )
    }

    pub(crate) fn best_move<G: Rules>(
        self,
        analysis: &Analysis<G>,
        coordinates: Coordinates,
        accept_draw: bool,
    ) -> String {
        let Some(best) = analysis.best_move() else {
            return self.no_move().to_owned();
        };
        let ponder = |mv: Move<G>| format!(" ponder {}", mv.text(coordinates));
        let draw = if accept_draw && self == Self::Ucci { " draw" } else { "" };
        format!(
            "bestmove {}{}{draw}",
            best.text(coordinates),
            analysis.ponder_move().map(ponder).unwrap_or_default()
        )
    }
}

/// UCCI's answer to `probe`.
pub(crate) fn pophash<G: Searchable>(remembered: Option<Remembered<G>>) -> String {
    let mut text = "pophash".to_owned();
    let Some(Remembered { best_move, score, depth, .. }) = remembered else {
        return text;
    };
    text.extend(best_move.map(|mv| format!(" bestmove {mv}")));
    for (name, opposite) in [("lowerbound", Bound::Upper), ("upperbound", Bound::Lower)] {
        let known = score.filter(|&(_, bound)| bound != opposite);
        text.extend(known.map(|(score, _)| format!(" {name} {} depth {depth}", score.value())));
    }
    text
}

//! The best lines of one position.

use core_bitboard::Position;
use notation::{Line, Notated, Style};
use search::{Analysis, Searchable};

use crate::{Eval, Messages, data};

/// A MultiPV search, as people are shown it.
#[derive(Clone, Debug)]
pub struct BestLines<G: Notated> {
    position: Position<G>,
    /// White's evaluation, the depth and the moves.
    lines: Vec<(Eval, u32, Line<G>)>,
}

impl<G: Notated + Searchable> BestLines<G> {
    /// The lines that a search of `position` has found so far.
    pub fn new(position: Position<G>, analysis: &Analysis<G>) -> Self {
        let lines = analysis.lines.iter().filter(|line| !line.moves.is_empty()).map(|line| {
            let moves = Line::new(position, line.moves.iter().copied());
            (Eval::for_white(line.score, &position), line.depth, moves)
        });
        Self { position, lines: lines.collect() }
    }

    /// One line of text for each, best first.
    pub fn to_text(&self, style: Style, messages: &Messages) -> String {
        let text = |(eval, depth, line): &(Eval, u32, Line<G>)| {
            let eval = format!("{:>6}", messages.eval::<G>(*eval));
            let (depth, line) = (format!("{depth:<3}"), line.numbered(style));
            messages.format("best-line", &[("eval", &eval), ("depth", &depth), ("line", &line)])
                + "\n"
        };
        self.lines.iter().map(text).collect()
    }

    /// The lines as serialisable data.
    pub fn to_data(&self, style: Style) -> data::BestLines {
        let lines = self.lines.iter().map(|&(eval, depth, ref line)| data::BestLine {
            eval,
            depth,
            moves: line.words(style).collect(),
        });
        data::BestLines { fen: self.position.fen(), lines: lines.collect() }
    }
}

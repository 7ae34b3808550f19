//! What the engine thinks of a game.

use analysis::{Assessment, Mark, Messages, Ply};
use core_bitboard::Color;
use notation::{Notated, Style};
use serde::Serialize;

use super::Step;

#[derive(Serialize)]
pub(crate) struct Review {
    /// One for each position of the main line.
    pub(crate) judgements: Vec<Judgement>,
    accuracy: [Option<f64>; 2],
}

#[derive(Serialize)]
pub(crate) struct Judgement {
    eval: String,
    points: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    loss: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mark: Option<Marking>,
}

#[derive(Serialize)]
struct Marking {
    kind: Mark,
    sign: &'static str,
    better: Vec<Step>,
    refutation: Vec<Step>,
}

impl Review {
    pub(crate) fn new<G: Notated>(
        review: &analysis::Review<G>,
        style: Style,
        messages: &Messages,
    ) -> Self {
        let judgement = |assessment: &Assessment<G>, ply: Option<Ply<G>>| Judgement {
            eval: match assessment.eval {
                Some(eval) => messages.eval::<G>(eval),
                None => (if assessment.points > 0.5 { "1-0" } else { "0-1" }).to_owned(),
            },
            points: three_decimals(assessment.points),
            loss: ply.and_then(|ply| ply.loss()).map(three_decimals),
            mark: ply.and_then(|ply| {
                let kind = ply.mark()?;
                let [better, refutation] =
                    [ply.before, ply.after].map(|at| Step::along(&at.best, style).collect());
                Some(Marking { kind, sign: kind.sign(), better, refutation })
            }),
        };
        let start = judgement(&review.assessments()[0], None);
        let rest = review.plies().map(|ply| judgement(ply.after, Some(ply)));
        Self {
            judgements: [start].into_iter().chain(rest).collect(),
            accuracy: Color::ALL.map(|side| review.accuracy(side)),
        }
    }
}

fn three_decimals(share: f64) -> f64 {
    (1000.0 * share).round() / 1000.0
}

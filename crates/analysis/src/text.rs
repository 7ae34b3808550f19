//! A review as plain text.

use core_bitboard::Color;
use notation::{Notated, Style};
use unicode_width::UnicodeWidthStr;

use crate::{Assessment, Eval, Mark, Messages, Review};

/// The text lists this many moves of a game, the worst ones.
const MOVES_LISTED: usize = 6;

impl<G: Notated> Review<G> {
    /// The players, their accuracy and the worst moves, in lines that hold no control character.
    pub fn to_text(&self, style: Style, messages: &Messages) -> String {
        let [white, black] = Color::ALL.map(|side| match self.record.players()[side.index()] {
            Some(name) => name.replace(char::is_control, " "),
            None => messages.side::<G>(side),
        });
        let mut lines = vec![format!("{white} - {black}  {}", self.record.result)];
        lines.extend(Color::ALL.into_iter().filter_map(|side| self.player_line(side, messages)));

        let mut marked: Vec<_> = self.plies().filter(|ply| ply.mark().is_some()).collect();
        marked.sort_by(|one, other| other.loss().partial_cmp(&one.loss()).expect("it is finite"));
        let left_out = marked.len().saturating_sub(MOVES_LISTED);
        marked.truncate(MOVES_LISTED);
        marked.sort_by_key(|ply| ply.index);
        let moves: Vec<_> = self.line.numbers().zip(self.line.words(style)).collect();
        for ply in marked {
            let (number, word) = &moves[ply.index];
            let played = format!("{number} {word}{}", ply.mark().map_or("", Mark::sign));
            let [before, after] = [ply.before, ply.after].map(|at| eval(at, ply.mover, messages));
            lines.push(messages.format(
                "review-move",
                &[
                    ("move", &padded(&played, 16)),
                    ("before", &format!("{before:>6}")),
                    ("after", &padded(&after, 6)),
                    ("line", &ply.before.best.numbered(style)),
                ],
            ));
        }
        if left_out > 0 {
            lines.push(messages.format("review-more", &[("count", &left_out)]));
        }
        let forfeit = self.forfeit().map(|outcome| messages.outcome(outcome));
        lines.extend(forfeit.map(|why| messages.format("review-forfeit", &[("reason", &why)])));
        lines.join("\n  ") + "\n"
    }

    fn player_line(&self, player: Color, messages: &Messages) -> Option<String> {
        // Halves round up, as in the HTML report.
        let accuracy = self.accuracy(player)?.round();
        let [inaccuracies, mistakes, blunders] = Mark::ALL.map(|mark| {
            let count = self.count(player, mark);
            messages.format(&format!("count-{}", mark.name()), &[("count", &count)])
        });
        let [white, black] = Color::ALL.map(|side| messages.side::<G>(side).width());
        let side_width = white.max(black);
        Some(messages.format(
            "review-player",
            &[
                ("side", &padded(&messages.side::<G>(player), side_width)),
                ("accuracy", &accuracy),
                ("inaccuracies", &inaccuracies),
                ("mistakes", &mistakes),
                ("blunders", &blunders),
            ],
        ))
    }
}

/// Fills a column. A Chinese character is two wide.
pub(crate) fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

/// Numbers are White's. Words are the mover's, beside whose move they stand.
fn eval<G: Notated>(assessment: &Assessment<G>, mover: Color, messages: &Messages) -> String {
    match assessment.eval {
        Some(Eval::Proven(proof, value)) => {
            let result = if mover.pick(value, -value) > 0 { "won" } else { "lost" };
            messages.get(&format!("{result}-by-{}", proof.name()))
        }
        Some(eval) => format!("{eval:+}"),
        // A marked move can end the game only by breaking a rule.
        None => messages.get("lost-by-rule"),
    }
}

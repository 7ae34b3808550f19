//! The commands that programs embed in comments, such as `[%clk 0:03:00]`.

use core_bitboard::Rules;
use serde::Serialize;

use super::{Ink, Shape, square};

/// What the commands after a move say. Times are in seconds.
#[derive(Debug, Default, PartialEq, Serialize)]
pub(super) struct Commands {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) clock: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) spent: Option<f64>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    shapes: Vec<Shape>,
}

impl Commands {
    /// Takes in a comment's commands, and returns its words, if it has any.
    pub(super) fn read<G: Rules>(&mut self, comment: &str) -> Option<String> {
        let (mut words, mut rest) = (String::new(), comment);
        while let Some((before, after)) = rest.split_once("[%")
            && let Some((command, after)) = after.split_once(']')
        {
            words += before;
            // A line break may fall anywhere between a command's parts.
            let (name, value) = command.trim().split_once(char::is_whitespace).unwrap_or_default();
            self.obey::<G>(name, value.trim());
            rest = after;
        }
        words += rest;
        Some(words.trim().to_owned()).filter(|words| !words.is_empty())
    }

    fn obey<G: Rules>(&mut self, name: &str, value: &str) {
        match name {
            "clk" => self.clock = seconds(value),
            "emt" => self.spent = seconds(value),
            "cal" | "csl" => self.shapes.extend(value.split(',').filter_map(shape::<G>)),
            _ => {}
        }
    }
}

/// Reads `1:05:00`, `0:03:00.4` or `12`.
pub(crate) fn seconds(time: &str) -> Option<f64> {
    let mut parts = time.split(':').map(|part| part.trim().parse::<f64>().ok());
    let total = parts.try_fold(0.0, |total, part| Some(60.0 * total + part?))?;
    (total.is_finite() && total >= 0.0).then_some(total)
}

/// Reads `Ge2e4` or `Rd5`.
fn shape<G: Rules>(text: &str) -> Option<Shape> {
    let (color, squares) = text.trim().split_at_checked(1)?;
    let ink = match color {
        "G" => Ink::Green,
        "R" => Ink::Red,
        "Y" | "O" => Ink::Yellow,
        _ => Ink::Blue,
    };
    let (from, to) = squares.split_at_checked(2)?;
    let to = if to.is_empty() { from } else { to };
    Some(Shape::between::<G>(square(from)?, square(to)?, ink))
}

#[cfg(test)]
mod tests {
    use core_bitboard::Chess;

    use super::*;

    #[test]
    fn commands_leave_the_words_however_they_are_wrapped() {
        let mut commands = Commands::default();
        let words =
            commands.read::<Chess>("[%eval 0.3] Good [%clk\n1:02:03.5]move [%cal Ge2e4,\nRz9]");
        assert_eq!(words.as_deref(), Some("Good move"));
        assert_eq!((commands.clock, commands.shapes.len()), (Some(3723.5), 1));
        assert_eq!(commands.read::<Chess>("[%emt NaN]"), None);
        assert_eq!(commands.spent, None);
        assert_eq!(commands.read::<Chess>("50 [% of it").as_deref(), Some("50 [% of it"));
    }
}

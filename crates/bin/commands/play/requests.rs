//! What the player can type besides a move.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anyhow::Result;
use core_bitboard::{Color, Game, Square};
use notation::Language;
use search::Skill;

use super::lesson::{lesson, role_named};
use super::messages::Messages;
use super::sitting::{Sitting, Verdict};
use super::table::Table;
use crate::commands::game_files::Reader;
use crate::games::Frontend;
use crate::launch::one_line;

/// Each has an entry `command.NAME` that lists its words.
const COMMANDS: [&str; 14] = [
    "help", "hint", "undo", "moves", "rules", "board", "flip", "level", "draw", "resign", "save",
    "load", "new", "quit",
];
const MOVES_IN_A_LINE: usize = 10;

impl<G: Frontend> Table<G> {
    /// Acts on a line of input. English commands work in every language.
    pub(super) fn obey(&mut self, line: &str) -> io::Result<ControlFlow<()>> {
        let (word, rest) =
            line.split_once(' ').map_or((line, ""), |(word, rest)| (word, rest.trim()));
        let english = Messages::new(Language::default());
        let is_named = |name: &&str| {
            [&self.messages, &english]
                .iter()
                .any(|messages| messages.lists(&format!("command.{name}"), word))
        };
        match COMMANDS.into_iter().find(is_named) {
            Some("quit") => return Ok(ControlFlow::Break(())),
            Some("hint" | "moves" | "draw" | "resign") if self.sitting.is_over() => {
                self.say("over", &[])
            }
            Some("help") => self.say("help", &[("example", &self.example())]),
            Some("hint") => self.hint(),
            Some("undo") => self.undo(),
            Some("moves") => self.list_moves(rest),
            Some("rules") => writeln!(io::stdout(), "{}", lesson::<G>(rest, &self.messages)),
            Some(command @ ("board" | "flip")) => {
                self.is_flipped ^= command == "flip";
                self.show(None)
            }
            Some("level") => self.set_level(rest),
            Some("draw") if self.opponent.accepts_draw(&self.sitting.game) => {
                self.end(None, "agreed")
            }
            Some("draw") => self.say("declined", &[]),
            Some("resign") => self.end(Some(!self.sitting.person), "resigned"),
            Some("save") => self.save(file_name(rest)),
            Some("load") => self.load(file_name(rest)),
            Some("new") => self.start_again(),
            _ => self.try_move(line),
        }
        .map(ControlFlow::Continue)
    }

    fn hint(&mut self) -> io::Result<()> {
        let hint = self.opponent.hint(&self.sitting.game);
        hint.into_iter().try_for_each(|mv| self.say("hint", &[("move", &self.in_both_ways(mv))]))
    }

    fn undo(&mut self) -> io::Result<()> {
        if !self.sitting.take_back() {
            return self.say("undo.nothing", &[]);
        }
        self.keep();
        self.go_on()
    }

    /// All legal moves, or those of the square or the kind of piece that `word` names.
    fn list_moves(&self, word: &str) -> io::Result<()> {
        let position = self.sitting.game.position();
        let ours = position.side(position.turn());
        let square = Square::<G>::all().find(|at| at.to_string().eq_ignore_ascii_case(word));
        let movers = match (square, role_named::<G>(word, &self.messages)) {
            _ if word.is_empty() => ours,
            (Some(square), _) if ours.contains(square) => square.bit(),
            (Some(square), _) => return self.say("moves.nobody", &[("square", &square)]),
            (_, Some(role)) => position.all(role),
            _ => return self.say("moves.unknown", &[("text", &word)]),
        };
        let moves = position.legal_moves().into_iter().filter(|mv| movers.contains(mv.from()));
        let mut words: Vec<_> = moves.map(|mv| self.word(mv)).collect();
        if words.is_empty() {
            return self.say("moves.none", &[]);
        }
        words.sort();
        words
            .chunks(MOVES_IN_A_LINE)
            .try_for_each(|line| writeln!(io::stdout(), "{}", line.join("  ")))
    }

    fn set_level(&mut self, number: &str) -> io::Result<()> {
        match number.parse() {
            Ok(level @ 0..=Skill::FULL) => self.opponent.level = level,
            _ => self.say("level.range", &[])?,
        }
        self.say("level", &[("level", &self.opponent.level)])
    }

    fn end(&mut self, winner: Option<Color>, why: &'static str) -> io::Result<()> {
        self.sitting.verdict = Some(Verdict { winner, why });
        self.keep();
        self.announce()
    }

    fn save(&self, path: Option<&Path>) -> io::Result<()> {
        let (Ok(message) | Err(message)) =
            self.keeper().save(&self.sitting.to_pgn(), path, &self.messages);
        writeln!(io::stdout(), "{message}")
    }

    fn load(&mut self, path: Option<&Path>) -> io::Result<()> {
        let Some(path) = path else { return self.say("load.name", &[]) };
        match read(self.reader, path, self.style.language()) {
            Ok(sitting) => self.change_to(sitting, Some(path)),
            Err(error) => self.say("load.failed", &[("cause", &one_line(&format!("{error:#}")))]),
        }
    }

    fn start_again(&mut self) -> io::Result<()> {
        let game = Game::new(self.sitting.game.positions()[0]);
        self.change_to(Sitting::new(game, !self.sitting.person, self.opponent.level), None)
    }

    /// Saves the game in hand, and begins another.
    pub(super) fn change_to(
        &mut self,
        sitting: Sitting<G>,
        source: Option<&Path>,
    ) -> io::Result<()> {
        self.rescue()?;
        self.keeper().begin(source.map(|path| (PathBuf::from(path), sitting.to_pgn())));
        (self.sitting, self.is_flipped) = (sitting, false);
        self.open()
    }

    pub(super) fn rescue(&self) -> io::Result<()> {
        self.keeper()
            .rescue(&self.messages)
            .iter()
            .try_for_each(|message| writeln!(io::stdout(), "{message}"))
    }
}

/// The first game of a file.
pub(super) fn read<G: Frontend>(
    reader: Reader,
    path: &Path,
    language: Language,
) -> Result<Sitting<G>> {
    // Here `-` is a name like any other, since stdin holds the player's moves.
    let path = if path == "-" { Path::new("./-") } else { path };
    reader.first(path, Some(language)).map(Sitting::resume)
}

fn file_name(text: &str) -> Option<&Path> {
    Some(text.trim_matches(['"', '\''])).filter(|name| !name.is_empty()).map(Path::new)
}

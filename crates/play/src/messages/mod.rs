//! What is said to the player, from the Fluent files in `locales/`.

mod events;
mod offences;

use std::error::Error;
use std::io;
use std::ops::Deref;

use core_bitboard::{Color, Piece, RepetitionRule, Role, RuleSet, Square};
use notation::{Notation, Style};

pub(crate) use self::offences::offence_id;
use crate::{Locale, MoveIn, Session, Settings, Teachable, typing};

const MOVES_IN_A_LINE: usize = 10;

/// The messages of play in one locale, with moves in one style. It also has those of reviews.
pub struct Messages {
    own: analysis::Messages,
    /// For the English commands.
    english: analysis::Messages,
    /// For the letters on the board, which go with those of the moves.
    lettering: analysis::Messages,
    style: Style,
}

impl Deref for Messages {
    type Target = analysis::Messages;

    fn deref(&self) -> &Self::Target {
        &self.own
    }
}

impl Messages {
    /// The locale gives the words, and the style the notation and its piece letters.
    pub fn new(locale: Locale, style: Style) -> Self {
        let load = |locale| analysis::Messages::new(locale).with(Self::source(locale));
        let lettering = load(Locale::of_letters(style.language()));
        Self { own: load(locale), english: load(Locale::English), lettering, style }
    }

    /// The Fluent file with the messages of play.
    pub fn source(locale: Locale) -> &'static str {
        match locale {
            Locale::English => include_str!("../../locales/en.ftl"),
            Locale::German => include_str!("../../locales/de.ftl"),
            Locale::SimplifiedChinese => include_str!("../../locales/zh.ftl"),
            Locale::TraditionalChinese => include_str!("../../locales/zh-Hant.ftl"),
        }
    }

    /// How moves are written.
    pub fn style(&self) -> Style {
        self.style
    }

    /// A move as the player would write it.
    pub fn word<G: Teachable>(&self, placed: MoveIn<G>) -> String {
        G::write_move(&placed.position, placed.mv, self.style)
    }

    /// Whether the player reads xiangqi in Chinese, with characters and numbered files in place of
    /// letters and coordinates.
    pub fn is_in_characters<G: Teachable>(&self) -> bool {
        self.locale().notation::<G>().is_some()
            && matches!(self.style.notation(), Notation::Chinese | Notation::Traditional)
    }

    /// The number of a xiangqi file as a side writes it, counting from its own right.
    pub fn file_number<G: Teachable>(&self, square: Square<G>, side: Color) -> char {
        let numbers = self.format("file-numbers", &[("color", &side.pick("white", "black"))]);
        let from_right = side.pick(G::FILES - 1 - square.file(), square.file());
        numbers.chars().nth(from_right).unwrap_or('?')
    }

    /// A move as the player would write it, and then any coordinates: `Nf3 (g1f3)`.
    pub fn word_and_squares<G: Teachable>(&self, placed: MoveIn<G>) -> String {
        let (word, squares) = (self.word(placed), placed.mv.to_string());
        if word == squares || self.is_in_characters::<G>() {
            return word;
        }
        self.format("move-and-squares", &[("move", &word), ("squares", &squares)])
    }

    /// A piece's sign on a board of text. Black has lower case, or characters of its own.
    pub fn letter<G: Teachable>(&self, piece: Piece<G>) -> char {
        let source = if self.is_in_characters::<G>() { &self.own } else { &self.lettering };
        let color = piece.color.pick("white", "black");
        let letters = source.format(&format!("letters-{}", G::NAME), &[("color", &color)]);
        let letter = letters.chars().nth(piece.role.index()).unwrap_or(piece.role.letter());
        piece.color.pick(letter, letter.to_ascii_lowercase())
    }

    /// The piece that a word names: in this locale, in English or by its letter.
    pub fn role_named<G: Teachable>(&self, word: &str) -> Option<G::Role> {
        let word = typing::simplified(word).to_lowercase();
        G::Role::ALL.iter().copied().find(|&role| {
            let pieces = Color::ALL.map(|color| Piece::<G> { color, role });
            let names = pieces.map(|piece| [self.piece(piece), self.letter(piece).to_string()]);
            let is_word = |name: &String| typing::simplified(name).to_lowercase() == word;
            role.name() == word || names.as_flattened().iter().any(is_word)
        })
    }

    /// The greeting at the start of a game.
    pub fn welcome<G: Teachable>(&self, session: &Session<G>) -> String {
        let (side, example) = (self.side::<G>(session.person()), self.example(session));
        let strength = self.strength(&session.settings);
        self.format("welcome", &[("side", &side), ("strength", &strength), ("example", &example)])
    }

    /// How well the engine plays now.
    pub fn level(&self, settings: &Settings) -> String {
        self.format("level", &[("strength", &self.strength(settings))])
    }

    /// The moves so far, with a line for each move number.
    pub fn history<G: Teachable>(&self, session: &Session<G>) -> String {
        let game = session.game();
        let mut text = String::new();
        for (&position, &mv) in game.positions().iter().zip(game.moves()) {
            let (number, word) = (position.fullmove_number(), self.word(MoveIn { position, mv }));
            text += &match position.turn() {
                Color::White => format!("\n{number:3}. {word}"),
                Color::Black if text.is_empty() => format!("\n{number:3}... {word}"),
                Color::Black => format!("  {word}"),
            };
        }
        text.strip_prefix('\n').map_or_else(|| self.get("history-empty"), str::to_owned)
    }

    /// The list of commands.
    pub fn help<G: Teachable>(&self, session: &Session<G>) -> String {
        self.format("help", &[("example", &self.example(session))])
    }

    /// The rules of the game, and the pieces that have a lesson.
    pub fn rules<G: Teachable>(&self, in_force: RuleSet) -> String {
        let pieces = G::Role::ALL.iter().rev().map(|&role| {
            let piece = Piece::<G> { color: Color::White, role };
            let (name, letter) = (self.piece(piece), self.letter(piece));
            match self.is_in_characters::<G>() {
                true => name,
                false => self.format("piece-and-letter", &[("piece", &name), ("letter", &letter)]),
            }
        });
        let pieces = pieces.collect::<Vec<_>>().join(&self.get("list-separator"));
        let mut rules = self.get(&format!("rules-{}", G::NAME));
        if in_force.repetition == RepetitionRule::Mainland {
            rules = format!("{rules}\n{}", self.get("rules-mainland"));
        }
        format!("{rules}\n{}", self.format("rules-pieces", &[("pieces", &pieces)]))
    }

    /// How a kind of piece moves. [`Lesson`](crate::Lesson) has the picture.
    pub fn lesson(&self, role: impl Role) -> String {
        self.get(&format!("rules-{}", role.name()))
    }

    /// All legal moves, or those that `word` names: by their square, by the kind of piece, or by how
    /// they begin, as `马八` does.
    pub fn legal_moves<G: Teachable>(&self, session: &Session<G>, word: &str) -> String {
        let position = session.game().position();
        let ours = position.side(position.turn());
        let square = Square::<G>::all().find(|at| at.to_string().eq_ignore_ascii_case(word));
        let movers = match (square, self.role_named::<G>(word)) {
            _ if session.ending().is_some() => return self.get("game-over"),
            (Some(square), _) if ours.contains(square) => Some(square.bit()),
            (Some(square), _) => return self.format("moves-nobody", &[("square", &square)]),
            (_, role) => role.map(|role| position.all(role)),
        };
        let start = typing::simplified(word);
        let moves = session.legal_moves().into_iter().map(|it| (it.mv.from(), self.word(it)));
        let moves = moves.filter(|(from, written)| match movers {
            Some(movers) => movers.contains(*from),
            None => typing::simplified(written).starts_with(&start),
        });
        let mut words: Vec<_> = moves.map(|(_, written)| written).collect();
        if words.is_empty() {
            let id = if movers.is_some() { "moves-none" } else { "moves-unknown" };
            return self.format(id, &[("text", &word)]);
        }
        words.sort();
        words.chunks(MOVES_IN_A_LINE).map(|line| line.join("  ")).collect::<Vec<_>>().join("\n")
    }

    /// The cause of a failed read or write. The usual ones are translated.
    pub fn file_error(&self, error: &(dyn Error + 'static)) -> String {
        match error.downcast_ref().map(io::Error::kind) {
            Some(io::ErrorKind::NotFound) => self.get("file-missing"),
            Some(io::ErrorKind::PermissionDenied) => self.get("file-forbidden"),
            Some(io::ErrorKind::StorageFull) => self.get("file-disk-full"),
            _ => error.to_string(),
        }
    }

    /// The rest of a line that starts with one of the words for the command `name`.
    pub(crate) fn after_command<'a>(&self, name: &str, line: &'a str) -> Option<&'a str> {
        let id = format!("command-{name}");
        let words = [&self.own, &self.english].map(|messages| messages.get(&id)).join(" ");
        words.split(' ').find_map(|word| {
            let (start, rest) = line.split_at_checked(word.len())?;
            // Chinese has no spaces between words.
            let is_whole = rest.chars().next().is_none_or(char::is_whitespace)
                || word.ends_with(|sign| ('一'..='龥').contains(&sign));
            (is_whole && start.to_lowercase() == word).then(|| rest.trim())
        })
    }

    /// A square by its coordinates, or in Chinese by its file as `viewer` counts it.
    fn square<G: Teachable>(&self, square: Square<G>, viewer: Color) -> String {
        match self.is_in_characters::<G>() {
            true => self.format("file-name", &[("number", &self.file_number(square, viewer))]),
            false => square.to_string(),
        }
    }

    fn strength(&self, settings: &Settings) -> String {
        match settings.elo {
            Some(elo) => self.format("strength-elo", &[("elo", &elo)]),
            None => self.format("strength-level", &[("level", &settings.level)]),
        }
    }

    fn example<G: Teachable>(&self, session: &Session<G>) -> String {
        session.example().map_or("e2e4".to_owned(), |placed| self.word_and_squares(placed))
    }

    /// A piece's name with its article.
    fn the_piece<G: Teachable>(&self, piece: Piece<G>) -> String {
        self.format("the-piece", &[("piece", &self.piece(piece)), ("role", &piece.role.name())])
    }
}

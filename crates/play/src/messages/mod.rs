//! What is said to the player, from the Fluent files in `locales/`.

mod events;
mod offences;

use std::ops::Deref;

use core_bitboard::{Color, Piece, Role, Square};
use notation::Style;

pub(crate) use self::offences::offence_id;
use crate::{Locale, MoveIn, Session, Teachable};

const MOVES_IN_A_LINE: usize = 10;

/// The messages of play in one locale, with moves in one style. It also has those of reviews.
pub struct Messages {
    own: analysis::Messages,
    /// For the English commands.
    english: analysis::Messages,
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
        Self { own: load(locale), english: load(Locale::English), style }
    }

    /// The Fluent file with the messages of play.
    pub fn source(locale: Locale) -> &'static str {
        match locale {
            Locale::English => include_str!("../../locales/en.ftl"),
            Locale::German => include_str!("../../locales/de.ftl"),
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

    /// The same, and then its coordinates: `Nf3 (g1f3)`.
    pub fn word_and_squares<G: Teachable>(&self, placed: MoveIn<G>) -> String {
        let (word, squares) = (self.word(placed), placed.mv.to_string());
        if word == squares {
            return word;
        }
        self.format("move-and-squares", &[("move", &word), ("squares", &squares)])
    }

    /// A piece's sign on a board of text, in lower case for Black.
    pub fn letter<G: Teachable>(&self, piece: Piece<G>) -> char {
        let letter = self.get(&format!("letters-{}", G::NAME)).chars().nth(piece.role.index());
        let letter = letter.unwrap_or(piece.role.letter());
        piece.color.pick(letter, letter.to_ascii_lowercase())
    }

    /// The piece that a word names: in this locale, in English or by its letter.
    pub fn role_named<G: Teachable>(&self, word: &str) -> Option<G::Role> {
        let word = word.to_lowercase();
        G::Role::ALL.iter().copied().find(|&role| {
            let piece = Piece::<G> { color: Color::White, role };
            let names = [self.piece(piece), role.name().to_owned(), self.letter(piece).to_string()];
            names.iter().any(|name| name.to_lowercase() == word)
        })
    }

    /// The greeting at the start of a game.
    pub fn welcome<G: Teachable>(&self, session: &Session<G>) -> String {
        let (side, level) = (self.side::<G>(session.person()), session.settings.level);
        let example = self.example(session);
        self.format("welcome", &[("side", &side), ("level", &level), ("example", &example)])
    }

    /// The list of commands.
    pub fn help<G: Teachable>(&self, session: &Session<G>) -> String {
        self.format("help", &[("example", &self.example(session))])
    }

    /// The rules of the game, and the pieces that have a lesson.
    pub fn rules<G: Teachable>(&self) -> String {
        let pieces = G::Role::ALL.iter().rev().map(|&role| {
            let piece = Piece::<G> { color: Color::White, role };
            format!("{} ({})", self.piece(piece), self.letter(piece))
        });
        let pieces = pieces.collect::<Vec<_>>().join(", ");
        let rules = self.get(&format!("rules-{}", G::NAME));
        format!("{rules}\n{}", self.format("rules-pieces", &[("pieces", &pieces)]))
    }

    /// How a kind of piece moves. [`Lesson`](crate::Lesson) has the picture.
    pub fn lesson(&self, role: impl Role) -> String {
        self.get(&format!("rules-{}", role.name()))
    }

    /// All legal moves, or those of the square or the kind of piece that `word` names.
    pub fn legal_moves<G: Teachable>(&self, session: &Session<G>, word: &str) -> String {
        let position = session.game().position();
        let ours = position.side(position.turn());
        let square = Square::<G>::all().find(|at| at.to_string().eq_ignore_ascii_case(word));
        let movers = match (square, self.role_named::<G>(word)) {
            _ if session.ending().is_some() => return self.get("game-over"),
            _ if word.is_empty() => ours,
            (Some(square), _) if ours.contains(square) => square.bit(),
            (Some(square), _) => return self.format("moves-nobody", &[("square", &square)]),
            (_, Some(role)) => position.all(role),
            _ => return self.format("moves-unknown", &[("text", &word)]),
        };
        let moves = session.legal_moves().into_iter().filter(|it| movers.contains(it.mv.from()));
        let mut words: Vec<_> = moves.map(|placed| self.word(placed)).collect();
        if words.is_empty() {
            return self.get("moves-none");
        }
        words.sort();
        words.chunks(MOVES_IN_A_LINE).map(|line| line.join("  ")).collect::<Vec<_>>().join("\n")
    }

    /// Whether `word` is one of the words for the command `name`.
    pub(crate) fn is_command(&self, name: &str, word: &str) -> bool {
        let (id, word) = (format!("command-{name}"), word.to_lowercase());
        [&self.own, &self.english].iter().any(|all| all.get(&id).split(' ').any(|it| it == word))
    }

    fn example<G: Teachable>(&self, session: &Session<G>) -> String {
        session.example().map_or("e2e4".to_owned(), |placed| self.word_and_squares(placed))
    }

    /// A piece's name with its article.
    fn the_piece<G: Teachable>(&self, piece: Piece<G>) -> String {
        self.format("the-piece", &[("piece", &self.piece(piece)), ("role", &piece.role.name())])
    }
}

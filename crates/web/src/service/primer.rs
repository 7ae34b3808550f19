//! What the page must know of a game before it starts.

use analysis::Locale;
use core_bitboard::Role;
use play::{Settings, Teachable};
use serde::Serialize;

use crate::words::{self, Messages, Vocabulary};

#[derive(Serialize)]
pub(super) struct Primer {
    #[serde(flatten)]
    vocabulary: Vocabulary,
    locales: Vec<(&'static str, String)>,
    start: &'static str,
    levels: [i32; 2],
    rules: String,
    lessons: Vec<Lesson>,
}

#[derive(Serialize)]
struct Lesson {
    letter: char,
    role: &'static str,
    text: String,
    fen: String,
    from: String,
    targets: Vec<String>,
}

impl Primer {
    pub(super) fn new<G: Teachable>(messages: &Messages) -> Self {
        // The texts are broken into lines for a terminal. Chinese has no spaces between its words.
        let space = messages.page("space", &[]);
        let flowing = |text: String| text.replace('\n', &space);
        let lesson = |&role: &G::Role| {
            let play::Lesson { position, from, targets, .. } = play::Lesson::<G>::new(role);
            Lesson {
                letter: role.letter(),
                role: role.name(),
                text: flowing(messages.lesson(role)),
                fen: position.fen(),
                from: from.to_string(),
                targets: targets.into_iter().map(|square| square.to_string()).collect(),
            }
        };
        let named =
            |&locale: &Locale| (locale.code(), words::messages(locale).get("page-own-name"));
        Self {
            vocabulary: Vocabulary::new::<G>(messages.locale()),
            locales: Locale::ALL.iter().map(named).collect(),
            start: G::START_FEN,
            levels: [*Settings::LEVELS.start(), *Settings::LEVELS.end()],
            rules: flowing(messages.get(&format!("rules-{}", G::NAME))),
            lessons: G::Role::ALL.iter().map(lesson).collect(),
        }
    }
}

//! The answers to the page's requests, which are the same on every host.

mod clock;
mod opening;
mod playing;
mod primer;
mod remark;
mod reviewing;
mod studying;

use std::error::Error;
use std::sync::Arc;

use analysis::Locale;
use notation::{Language, Style};
use play::Teachable;
use search::{Control, Searcher, Tablebase};
use serde::{Deserialize, Serialize};

use crate::data;
use crate::words::Messages;

/// A failure is a message for the person.
type Result<T> = std::result::Result<T, Box<dyn Error>>;

#[derive(Deserialize)]
struct Envelope {
    locale: String,
    request: Request,
}

/// `Requests` in `page/api.d.ts` has each one's answer.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Request {
    Primer { wanted: Vec<String> },
    Start(playing::NewGame),
    Play(playing::Continuation),
    Open { base64: String },
    Game { pgn: String },
    Position(studying::Path),
    Explain { fen: String, from: String, to: String },
    Lines { path: studying::Path, depth: u32 },
    Review { pgn: String },
    Retry(studying::Path),
    Summary { tallies: Vec<reviewing::Tally> },
}

/// Answers the page's requests, one at a time.
///
/// Each request holds all that its answer depends on, so a service can be replaced at any moment.
/// What it keeps between requests only saves work.
pub struct Service<G: Teachable> {
    /// For each of [`Locale::ALL`].
    styles: Vec<Style>,
    messages: Option<Arc<Messages>>,
    tablebase: Option<Arc<dyn Tablebase<G>>>,
    opponent: Option<play::Opponent<G>>,
    /// The last game, by its PGN. It knows which move the person has been warned of.
    session: Option<(String, play::Session<G>)>,
    analyst: Option<Searcher<G>>,
    reviews: Vec<reviewing::Underway<G>>,
}

impl<G: Teachable> Service<G> {
    /// A service that writes moves as the speakers of each language do.
    pub fn new(tablebase: Option<Arc<dyn Tablebase<G>>>) -> Self {
        let style = |locale: &Locale| {
            let notation = locale.notation::<G>().unwrap_or(G::readable_style().notation());
            Style::new(notation, locale.code().parse::<Language>().unwrap_or_default())
        };
        Self {
            styles: Locale::ALL.iter().map(style).collect(),
            messages: None,
            tablebase,
            opponent: None,
            session: None,
            analyst: None,
            reviews: Vec::new(),
        }
    }

    /// Writes moves in the style that `choose` gives for a language and its usual style.
    #[must_use]
    pub fn styled(mut self, choose: impl Fn(Locale, Style) -> Style) -> Self {
        for (style, &locale) in self.styles.iter_mut().zip(Locale::ALL) {
            *style = choose(locale, *style);
        }
        Self { messages: None, ..self }
    }

    /// Answers a request in JSON with `{"Ok": answer}` or `{"Err": "why not"}`. `control` can cut a
    /// search for the best lines short.
    pub fn answer(&mut self, request: &str, control: &Control) -> String {
        let envelope = serde_json::from_str(request).map_err(Into::into);
        let answer = envelope.and_then(|envelope| self.dispatch(envelope, control));
        answer.unwrap_or_else(|error| json(&Err::<(), _>(error.to_string())))
    }

    fn dispatch(
        &mut self,
        Envelope { locale, request }: Envelope,
        control: &Control,
    ) -> Result<String> {
        let messages = &*self.messages(Locale::negotiate(&locale).unwrap_or_default());
        Ok(match request {
            Request::Primer { wanted } => {
                let locale = wanted.iter().find_map(|tag| Locale::negotiate(tag));
                ok(primer::Primer::new::<G>(&self.messages(locale.unwrap_or_default())))
            }
            Request::Start(game) => ok(self.start(&game, messages)?),
            Request::Play(continuation) => ok(self.play(continuation, messages)?),
            Request::Open { base64 } => ok(opening::open::<G>(&base64, messages)?),
            Request::Game { pgn } => {
                ok(data::Game::new(&opening::record::<G>(&pgn)?, messages.style()))
            }
            Request::Position(path) => ok(studying::position::<G>(&path, messages)?),
            Request::Explain { fen, from, to } => {
                ok(remark::explain::<G>(&fen, [&from, &to], messages)?)
            }
            Request::Lines { path, depth } => ok(self.lines(&path, depth, control, messages)?),
            Request::Review { pgn } => ok(self.review(pgn, messages)?),
            Request::Retry(path) => ok(self.retry(&path, messages)?),
            Request::Summary { tallies } => ok(reviewing::players(&tallies).summaries()),
        })
    }

    fn messages(&mut self, locale: Locale) -> Arc<Messages> {
        self.messages.take_if(|messages| messages.locale() != locale);
        let style = Locale::ALL.iter().zip(&self.styles).find(|&(&each, _)| each == locale);
        let load = || {
            let style = style.map_or(G::readable_style(), |(_, &style)| style);
            Arc::new(Messages::new(locale, style))
        };
        Arc::clone(self.messages.get_or_insert_with(load))
    }

    fn analyst(&mut self, hash_megabytes: usize) -> Result<&mut Searcher<G>> {
        let mut searcher = self.analyst.take().map_or_else(|| Searcher::new(hash_megabytes), Ok)?;
        searcher.set_tablebase(self.tablebase.clone());
        Ok(self.analyst.insert(searcher))
    }
}

fn ok(answer: impl Serialize) -> String {
    json(&Ok::<_, ()>(answer))
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("all keys are strings")
}

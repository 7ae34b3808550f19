//! Reviews as one HTML file that needs nothing else.

use std::collections::BTreeMap;

use analysis::{Locale, Messages, Phased, Players, Review};
use base64::prelude::{BASE64_STANDARD, Engine};
use notation::Style;
use serde::Serialize;

use crate::words::{self, Vocabulary};
use crate::{Page, data};

const ENTRY: &str = "report.js";
const STYLES: [&str; 4] = ["base", "layout", "board", "review"];
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline' data:; img-src data:";
const GENERATOR: &str = r#"<meta name="generator" content="Twinrook">"#;

/// Writes a report in parts: the [head](Self::head), each [game](Self::game), and the
/// [tail](Self::tail). The last game may be any, so that a run can be stopped.
///
/// ```
/// use analysis::{Locale, Review};
/// use core_bitboard::{Game, Xiangqi};
/// use notation::{Notated, Record};
/// use search::{Limits, Searcher};
///
/// let record = Record::of(&Game::<Xiangqi>::default());
/// let review = Review::new(record, &Limits::nodes(1000), &mut Searcher::new(1)?);
///
/// let mut report = web::Report::new(web::Page::default(), Locale::English);
/// let game = report.game(&review, Xiangqi::readable_style());
/// let html = report.head::<Xiangqi>() + &game + &report.tail();
/// assert!(web::Report::begins(html.as_bytes()));
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct Report {
    page: Page,
    messages: Messages,
    players: Players,
}

impl Report {
    /// A report in this language.
    pub fn new(page: Page, locale: Locale) -> Self {
        Self { page, messages: words::messages(locale), players: Players::default() }
    }

    /// Whether a file that starts with these bytes is a report, of this release or an earlier one.
    pub fn begins(head: &[u8]) -> bool {
        let text = String::from_utf8_lossy(head);
        text.starts_with("<!doctype html>")
            && [GENERATOR, "<title>Twinrook analysis"].iter().any(|ours| text.contains(ours))
    }

    /// All that comes before the games.
    pub fn head<G: Phased>(&self) -> String {
        let (locale, game) = (self.messages.locale(), G::NAME);
        let style = STYLES.map(|name| self.source(&format!("style/{name}.css"))).concat();
        let icon = data_url("image/svg+xml", &self.source("icon.svg"));
        let [title, no_script] =
            ["page-report-title", "page-no-script"].map(|id| self.messages.get(id));
        let vocabulary = element("vocabulary", &Vocabulary::new::<G>(locale));
        format!(
            r#"<!doctype html>
<html lang="{locale}" data-game="{game}">
<meta charset="utf-8">
{GENERATOR}
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
<title>{title}</title>
<link rel="icon" href="{icon}">
<style>
{style}</style>
<div id="app"><p class="splash">Twinrook</p></div>
<noscript>{no_script}</noscript>
{vocabulary}"#
        )
    }

    /// One game, with its moves in this style.
    pub fn game<G: Phased>(&mut self, review: &Review<G>, style: Style) -> String {
        self.players.add(review);
        let mut game = data::Game::new(review.record(), style);
        game.review = Some(data::Review::new(review, style, &self.messages));
        element("header", &data::Header::new(review.record(), &self.messages))
            + &element("game", &game)
    }

    /// All that comes after the games.
    pub fn tail(&self) -> String {
        let mut modules = BTreeMap::new();
        self.gather(ENTRY, &mut modules);
        let imports = json(&BTreeMap::from([("imports", modules)]));
        element("summary", &self.players.summaries())
            + &format!("<script type=\"importmap\">{imports}</script>\n")
            + &format!("<script type=\"module\">import \"{ENTRY}\";</script>\n")
    }

    /// Makes a data URL of a module, and of all that it imports. Nothing is relative to such a URL,
    /// so the imports become paths from the page's root, which the import map resolves. The linter
    /// forbids cycles.
    fn gather(&self, path: &str, modules: &mut BTreeMap<String, String>) {
        if modules.contains_key(path) {
            return;
        }
        let source = self.source(path);
        let lines = source.lines().map(|line| match line.rsplit_once(" from \"") {
            Some((names, rest)) if let Some(relative) = rest.strip_suffix(".js\";") => {
                let imported = resolve(path, relative) + ".js";
                self.gather(&imported, modules);
                format!("{names} from \"{imported}\";\n")
            }
            _ => format!("{line}\n"),
        });
        let url = data_url("text/javascript", &String::from_iter(lines));
        modules.insert(path.to_owned(), url);
    }

    fn source(&self, path: &str) -> String {
        self.page.file(path).expect("the page has the files that it names").into_owned()
    }
}

fn resolve(importer: &str, relative: &str) -> String {
    let mut parts: Vec<&str> = importer.split('/').collect();
    parts.pop();
    for part in relative.split('/') {
        match part {
            "." => {}
            ".." => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}

fn data_url(kind: &str, text: &str) -> String {
    format!("data:{kind};base64,{}", BASE64_STANDARD.encode(text))
}

/// Without `<`, no text can end the element that holds it.
fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("all keys are strings").replace('<', "\\u003c")
}

fn element(class: &str, value: &impl Serialize) -> String {
    format!("<script type=\"application/json\" class=\"{class}\">{}</script>\n", json(value))
}

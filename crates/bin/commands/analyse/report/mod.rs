//! The HTML report: a fixed page, with each game as JSON for its script to draw.

use analysis::Messages;
use analysis::data::Report;

use crate::games::Frontend;
use crate::launch::safe_json;

/// The page's template names its messages in braces.
pub(super) fn head<G: Frontend>(messages: &Messages) -> String {
    let mut parts = include_str!("page.html").split('{');
    let start = parts.next().unwrap_or_default().to_owned();
    parts.filter_map(|part| part.split_once('}')).fold(start, |page, (blank, rest)| {
        let filling = match blank {
            "game" => G::NAME.to_owned(),
            "locale" => messages.locale().to_string(),
            "style" => include_str!("page.css").to_owned(),
            id => messages.get(id),
        };
        page + &filling + rest
    })
}

pub(super) fn is_report(head: &[u8]) -> bool {
    let text = String::from_utf8_lossy(head);
    let signatures = [r#"name="generator" content="Twinrook""#, "<title>Twinrook analysis"];
    text.starts_with("<!doctype html>") && signatures.iter().any(|ours| text.contains(ours))
}

pub(super) fn tail() -> String {
    format!("<script>\n{}{}</script>\n", include_str!("boards.js"), include_str!("page.js"))
}

pub(super) fn game(report: &Report) -> String {
    // Without `<`, no text can end the element.
    let json = safe_json(report).replace('<', "\\u003c");
    format!("<script type=\"application/json\">{json}</script>\n")
}

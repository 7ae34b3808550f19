//! The HTML report: a fixed page, with each game as JSON for its script to draw.

use analysis::data::Report;

use crate::games::Frontend;
use crate::launch::safe_json;

pub(super) fn head<G: Frontend>() -> String {
    include_str!("page.html")
        .replace("{game}", G::NAME)
        .replace("{style}", include_str!("page.css"))
}

pub(super) fn is_report(head: &[u8]) -> bool {
    let text = String::from_utf8_lossy(head);
    text.starts_with("<!doctype html>") && text.contains("<title>Twinrook")
}

pub(super) fn tail() -> String {
    format!("<script>\n{}{}</script>\n", include_str!("boards.js"), include_str!("page.js"))
}

pub(super) fn game(report: &Report) -> String {
    // Without `<`, no text can end the element.
    let json = safe_json(report).replace('<', "\\u003c");
    format!("<script type=\"application/json\">{json}</script>\n")
}

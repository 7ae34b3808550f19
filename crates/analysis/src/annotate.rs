//! A review, written into the game's own record.

use notation::{Item, Notated, Record, Style};

use crate::{Eval, Messages, Ply, Review};

const SIGNATURE: &str = concat!("Twinrook ", env!("CARGO_PKG_VERSION"));
/// The first that a game does not use gets the signature.
const SIGNATURE_TAGS: [&str; 2] = ["Annotator", "Analysis"];

impl<G: Notated> Review<G> {
    /// The record with its marks, evaluations and better lines. Of what it had, only old evaluations
    /// go, and nothing is added twice, so that a game can be reviewed again.
    pub fn annotated(&self, style: Style, messages: &Messages) -> Record<G> {
        let record = &self.record;
        // What stands before the first move, then each move with all that follows it.
        let mut passages = vec![Vec::new()];
        for (item, is_main) in record.walk() {
            let item = match item {
                Item::Move(_) if is_main => {
                    passages.push(Vec::new());
                    Some(item.clone())
                }
                Item::Comment(comment) if is_main => without_eval(comment).map(Item::Comment),
                _ => Some(item.clone()),
            };
            passages.last_mut().expect("there is a first passage").extend(item);
        }
        for (passage, ply) in passages[1..].iter_mut().zip(self.plies()) {
            annotate(passage, &ply, style, messages);
        }
        let mut annotated = record.clone();
        annotated.items = passages.concat();
        let forfeit = self.forfeit().map(|outcome| sentence(&messages.outcome(outcome), messages));
        annotated.items.extend(forfeit.filter(|note| !record.items.contains(note)));
        if !SIGNATURE_TAGS.iter().filter_map(|tag| record.tag(tag)).any(is_signature) {
            let free = SIGNATURE_TAGS.into_iter().find(|tag| record.tag(tag).is_none());
            free.into_iter().for_each(|tag| annotated.set_tag(tag, SIGNATURE));
        }
        annotated
    }
}

/// Whether PGN that starts with these bytes came from [`Review::annotated`].
pub fn is_annotated(head: &[u8]) -> bool {
    let text = String::from_utf8_lossy(head);
    let mut tags = text.lines().map_while(|line| line.strip_prefix('[')?.split_once(" \""));
    tags.any(|(name, value)| SIGNATURE_TAGS.contains(&name) && is_signature(value))
}

fn is_signature(annotator: &str) -> bool {
    annotator.starts_with("Twinrook ")
}

fn sentence<G: Notated>(text: &str, messages: &Messages) -> Item<G> {
    Item::Comment(messages.format("note-sentence", &[("text", &text)]))
}

fn annotate<G: Notated>(
    passage: &mut Vec<Item<G>>,
    ply: &Ply<G>,
    style: Style,
    messages: &Messages,
) {
    let (mut notes, best) = (Vec::new(), &ply.before.best);
    if let Some((mark, word)) = ply.mark().zip(best.words(style).next()) {
        let note = messages.format("note-best", &[("mark", &messages.mark(mark)), ("move", &word)]);
        notes = vec![Item::Glyph(mark.nag()), Item::Comment(note)];
        let moves = best.moves().iter().map(|&mv| Item::Move(mv));
        let variation: Vec<_> =
            [Item::Open].into_iter().chain(moves).chain([Item::Close]).collect();
        if !passage.windows(2).any(|items| items == &variation[..2]) {
            passage.extend(variation);
        }
    }
    let proven = ply.after.eval.filter(|eval| matches!(eval, Eval::Proven(..)));
    notes.extend(proven.map(|eval| sentence(&messages.eval::<G>(eval), messages)));
    notes.retain(|note| !passage.contains(note));

    let is_glyph = |item: &&Item<G>| matches!(item, Item::Glyph(_));
    if let Some(eval) = ply.after.eval.filter(|_| proven.is_none()) {
        let place = notes.iter().take_while(is_glyph).count();
        notes.insert(place, Item::Comment(format!("[%eval {eval}]")));
    }
    let after_glyphs = 1 + passage[1..].iter().take_while(is_glyph).count();
    passage.splice(after_glyphs..after_glyphs, notes);
}

fn without_eval(comment: &str) -> Option<String> {
    let around = comment
        .split_once("[%eval ")
        .and_then(|(before, rest)| Some((before, rest.split_once(']')?.1)));
    let rest = around
        .map_or(comment.to_owned(), |(before, after)| format!("{}{after}", before.trim_end()));
    Some(rest.trim().to_owned()).filter(|rest| !rest.is_empty())
}

//! A review, written into the game's own record.

use notation::{Item, Record, Style};

use super::Eval;
use super::review::{Ply, Review};
use crate::games::Frontend;

const SIGNATURE: &str = concat!("Twinrook ", env!("CARGO_PKG_VERSION"));
/// The first that a game does not use gets the signature.
const SIGNATURE_TAGS: [&str; 2] = ["Annotator", "Analysis"];

/// The record with its marks, evaluations and better lines. Of what it had, only old evaluations go.
pub(super) fn annotated<G: Frontend>(
    record: &Record<G>,
    review: &Review<G>,
    style: Style,
) -> Record<G> {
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
    for (passage, ply) in passages[1..].iter_mut().zip(review.plies()) {
        annotate(passage, &ply, style);
    }
    let mut annotated = record.clone();
    annotated.items = passages.concat();
    let forfeit = review.forfeit().map(|outcome| Item::Comment(format!("{outcome}.")));
    annotated.items.extend(forfeit.filter(|note| !record.items.contains(note)));
    if !SIGNATURE_TAGS.iter().filter_map(|tag| record.tag(tag)).any(is_ours) {
        let free = SIGNATURE_TAGS.into_iter().find(|tag| record.tag(tag).is_none());
        free.into_iter().for_each(|tag| annotated.set_tag(tag, SIGNATURE));
    }
    annotated
}

fn is_ours(annotator: &str) -> bool {
    annotator.starts_with("Twinrook ")
}

/// Whether a file that starts with these bytes holds our annotations.
pub(super) fn is_annotated(head: &[u8]) -> bool {
    let text = String::from_utf8_lossy(head);
    let mut tags = text.lines().map_while(|line| line.strip_prefix('[')?.split_once(" \""));
    tags.any(|(name, value)| SIGNATURE_TAGS.contains(&name) && is_ours(value))
}

/// Adds nothing that is there already, so that a file can be analysed again.
fn annotate<G: Frontend>(passage: &mut Vec<Item<G>>, ply: &Ply<G>, style: Style) {
    let (mut notes, best) = (Vec::new(), &ply.before.best);
    if let Some((mark, word)) = ply.mark().zip(best.words(style).next()) {
        notes = vec![
            Item::Glyph(mark.glyph),
            Item::Comment(format!("{}. {word} was best.", mark.name)),
        ];
        notes.retain(|note| !passage.contains(note));
        let moves = best.moves().iter().map(|&mv| Item::Move(mv));
        let variation: Vec<_> =
            [Item::Open].into_iter().chain(moves).chain([Item::Close]).collect();
        if !passage.windows(2).any(|items| items == &variation[..2]) {
            passage.extend(variation);
        }
    }
    let is_glyph = |item: &&Item<G>| matches!(item, Item::Glyph(_));
    if let Some(sentence) = ply.after.eval.and_then(Eval::sentence::<G>) {
        let note = Item::Comment(format!("{sentence}."));
        notes.extend(Some(note).filter(|note| !passage.contains(note)));
    } else if let Some(eval) = ply.after.eval {
        notes.insert(
            notes.iter().take_while(is_glyph).count(),
            Item::Comment(format!("[%eval {eval}]")),
        );
    }
    let after_glyphs = 1 + passage[1..].iter().take_while(is_glyph).count();
    passage.splice(after_glyphs..after_glyphs, notes);
}

pub(super) fn without_eval(comment: &str) -> Option<String> {
    let around = comment
        .split_once("[%eval ")
        .and_then(|(before, rest)| Some((before, rest.split_once(']')?.1)));
    let rest = around
        .map_or(comment.to_owned(), |(before, after)| format!("{}{after}", before.trim_end()));
    Some(rest.trim().to_owned()).filter(|rest| !rest.is_empty())
}

//! Reading game files, as people really save them.

mod ccbridge;
mod epd;
mod export;
mod pgn;
mod text;
mod xiangqi;
mod xqf;

use notation::{Notated, Record, Text};
use tempfile::NamedTempFile;

fn saved(bytes: impl AsRef<[u8]>) -> NamedTempFile {
    let file = NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    file
}

/// The same text as other editors and systems save it.
fn variants(text: &str) -> Vec<Vec<u8>> {
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin1 = text.chars().map(|sign| sign as u8).collect();
    let others = [
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replace('\n', " \t\n\n"),
        format!("\u{feff}{text}"),
        format!("My collection\n\n{text}"),
        text.trim_end().to_owned(),
    ];
    others.map(String::into_bytes).into_iter().chain([utf16, latin1]).collect()
}

fn texts(bytes: impl AsRef<[u8]>) -> Vec<Text> {
    notation::read(bytes.as_ref()).unwrap().map(Result::unwrap).collect()
}

/// Each game's moves in the standard style, or its fault.
fn read<G: Notated>(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let records = texts(bytes).into_iter().map(|text| Record::<G>::resolve(&text, None));
    records.map(|record| record.map_or_else(|fault| fault.to_string(), movetext)).collect()
}

fn movetext<G: Notated>(record: Record<G>) -> String {
    record.movetext(G::standard_style())
}

/// A file's only game.
fn record<G: Notated>(bytes: impl AsRef<[u8]>) -> Record<G> {
    let [text] = &texts(bytes)[..] else { panic!("not one game") };
    Record::resolve(text, None).unwrap()
}

fn warnings<G: Notated>(bytes: impl AsRef<[u8]>) -> Vec<String> {
    record::<G>(bytes).warnings.iter().map(ToString::to_string).collect()
}

/// Each game's tags, as `Name=value|Name=value`.
fn tags(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let pair = |(name, value): &(String, String)| format!("{name}={value}");
    let joined = |text: &Text| text.tags.iter().map(pair).collect::<Vec<_>>().join("|");
    texts(bytes).iter().map(joined).collect()
}

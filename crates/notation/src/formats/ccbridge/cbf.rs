//! CBF: XML with an element for each field, and a flat list of moves in CBR's order.

use std::collections::VecDeque;
use std::error::Error;
use std::mem;

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::FIELDS;
use crate::Text;
use crate::formats::Splitter;
use crate::formats::set_up::{self, Point};
use crate::formats::tree::Preorder;

pub(in crate::formats) const START: &str = "<ChineseChessRecord";
const END: &str = "</ChineseChessRecord>";

/// Gathers the text of one game, since files that were joined hold several.
#[derive(Default)]
pub(in crate::formats) struct Documents {
    xml: String,
    line: usize,
}

impl Splitter for Documents {
    fn take_line(&mut self, number: usize, line: &str, games: &mut VecDeque<Text>) {
        for part in line.split_inclusive(END) {
            if self.xml.is_empty() {
                self.line = number;
                self.xml += part.find(START).map_or("", |start| &part[start..]);
            } else {
                self.xml += part;
            }
            if part.ends_with(END) {
                self.finish(games);
            }
        }
        self.xml.extend((!self.xml.is_empty()).then_some('\n'));
    }

    fn finish(&mut self, games: &mut VecDeque<Text>) {
        let xml = mem::take(&mut self.xml);
        if !xml.is_empty() {
            let damaged = |cause| Text::damaged(format!("the CBF is damaged: {cause}"));
            games.push_back(Text { line: self.line, ..read(&xml).unwrap_or_else(damaged) });
        }
    }
}

fn read(xml: &str) -> Result<Text, Box<dyn Error>> {
    if !xml.ends_with(END) {
        return Err("it is cut short".into());
    }
    let mut reader = Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    let (mut game, mut tree) = (Text::default(), Preorder::default());
    // Only the innermost elements hold anything.
    let (mut element, mut text) = (None, String::new());
    loop {
        match reader.read_event()? {
            Event::Start(start) => (element, text) = (Some(start), String::new()),
            Event::Text(part) => text += &part.xml10_content(),
            Event::CData(part) => text += &part.xml10_content(),
            Event::GeneralRef(name) => text += &unescape(&format!("&{};", name.xml10_content()))?,
            Event::End(_) => match element.take() {
                Some(start) if start.name().as_ref() == "Move" => {
                    add_move(&mut tree, &start, &text)?
                }
                Some(start) => add_field(&mut game, start.name().as_ref(), &text),
                None => {}
            },
            Event::Eof => break,
            _ => {}
        }
    }
    game.is_page =
        tree.first_from().is_none() && game.tag("FEN").is_some_and(set_up::lacks_general);
    tree.write_to(&mut game);
    Ok(game)
}

fn add_field(game: &mut Text, element: &str, text: &str) {
    match element {
        "RecordResult" => game.result = text.trim().parse().ok().and_then(set_up::result),
        "FEN" | "ECCO" => game.add_tag(element, text),
        _ => {
            let fields = FIELDS.iter().filter(|(_, known, ..)| *known == element);
            fields.for_each(|(tag, ..)| game.add_tag(tag, text));
        }
    }
}

fn add_move(tree: &mut Preorder, start: &BytesStart, comment: &str) -> Result<(), Box<dyn Error>> {
    let attribute = |name| -> Result<String, Box<dyn Error>> {
        Ok(start.try_get_attribute(name)?.map(|found| found.value.into_owned()).unwrap_or_default())
    };
    if tree.is_complete() {
        return Err("moves follow the end of its last line".into());
    }
    let value = attribute("value")?;
    let (from, to) = value.split_once('-').unwrap_or_default();
    // The first element stands for the start, and has no move.
    if tree.is_empty() && from != to {
        tree.push([None; 2], "", true, false);
    }
    tree.push(
        [from, to].map(point),
        comment,
        attribute("end")? != "1",
        attribute("branch")? == "1",
    );
    Ok(())
}

fn point(digits: &str) -> Option<Point> {
    let &[x @ b'0'..=b'9', y @ b'0'..=b'9'] = digits.as_bytes() else { return None };
    set_up::from_top(x - b'0', y - b'0')
}

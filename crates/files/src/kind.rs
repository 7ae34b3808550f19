//! Kinds of file, told by their first bytes, since a name may say anything.

/// What an output holds. A file of any other kind is never written over.
#[derive(Clone, Copy, Debug)]
pub struct Kind {
    /// Completes "it is not ...".
    pub name: &'static str,
    /// Whether a file with this head is one. The head is never empty.
    pub begins: fn(&[u8]) -> bool,
}

impl Kind {
    /// The most bytes in a head.
    pub const HEAD_BYTES: u64 = 1 << 16;

    /// Games as PGN, neither compressed nor in UTF-16.
    pub const PGN: Self = Self { name: "a plain PGN file", begins: begins_pgn };

    /// A web page.
    pub const HTML: Self = Self {
        name: "an HTML page",
        begins: |head| {
            let text = text(head).to_ascii_lowercase();
            text.starts_with("<!doctype html") || text.starts_with("<html")
        },
    };

    /// A JSON object.
    pub const JSON: Self = Self {
        name: "a JSON file",
        begins: |head| {
            let text = text(head);
            let inside = text.strip_prefix('{').unwrap_or_default().trim_start();
            let after_key = inside.strip_prefix('"').and_then(|key| key.split_once('"'));
            after_key.is_some_and(|(_, rest)| rest.trim_start().starts_with(':'))
                || inside.trim_end() == "}"
        },
    };

    /// Positions as EPD or FEN.
    pub const EPD: Self = Self {
        name: "a plain EPD file",
        begins: |head| {
            let text = text(head);
            let placement = text.split_whitespace().next().unwrap_or_default();
            placement.matches('/').count() >= 7 && !placement.starts_with('/')
        },
    };

    /// Text in none of the formats above, which lines may be added to.
    pub const TEXT: Self = Self {
        name: "a log or other plain text",
        begins: |head| {
            let formats = [Self::PGN, Self::HTML, Self::JSON, Self::EPD];
            !head.contains(&0) && !formats.iter().any(|format| (format.begins)(head))
        },
    };

    /// A match's log, whose lines start with a level and a time in brackets.
    pub const LOG: Self = Self {
        name: "the log of a match",
        begins: |head| head.starts_with(b"[") && head.get(7..10) == Some(b"] ["),
    };

    /// An opening book in Polyglot's layout, which has no magic word: entries of 16 bytes, in the
    /// order of their keys. No text passes, as the weights of a book have zero bytes.
    pub const BOOK: Self = Self {
        name: "an opening book",
        begins: |head| {
            let (entries, rest) = head.as_chunks::<16>();
            rest.is_empty() && head.contains(&0) && entries.is_sorted_by_key(|entry| &entry[..8])
        },
    };

    /// A file whose own reader refuses every other kind before anything is written.
    pub const SELF_CHECKED: Self = Self { name: "", begins: |_| true };
}

/// Without the byte order mark and leading space. It is empty for a binary file.
fn text(head: &[u8]) -> String {
    let text = String::from_utf8_lossy(if head.contains(&0) { &[] } else { head });
    text.trim_start_matches('\u{feff}').trim_start().to_owned()
}

/// PGN starts with a tag or a move number. A title or a comment may stand before the tags.
fn begins_pgn(head: &[u8]) -> bool {
    let text = text(head);
    let is_tag = |line: &str| {
        let inside = line.trim_start().strip_prefix('[').unwrap_or_default();
        let value = inside.trim_start_matches(|sign: char| sign.is_ascii_alphanumeric());
        value.len() < inside.len() && value.trim_start().starts_with(['"', '“'])
    };
    let is_torn_tag = !text.is_empty() && "[Event \"".starts_with(&text);
    let is_blank = head.trim_ascii().is_empty();
    is_blank
        || is_torn_tag
        || text.starts_with("1.")
        || !text.starts_with('<') && text.lines().any(is_tag)
}

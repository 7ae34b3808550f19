//! Character encodings. Game files never declare theirs.

use std::str::FromStr;

/// A character encoding, by its usual label: `"windows-1250".parse()`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(pub(crate) &'static encoding_rs::Encoding);

impl FromStr for Encoding {
    type Err = &'static str;

    fn from_str(label: &str) -> Result<Self, Self::Err> {
        encoding_rs::Encoding::for_label_no_replacement(label.as_bytes())
            .map(Self)
            .ok_or("some encodings are utf-8, utf-16, latin1, cp1250, cp1251, gbk, big5 and sjis")
    }
}

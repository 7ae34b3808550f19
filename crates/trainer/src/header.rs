//! The header that starts each of the pipeline's files.

use core_bitboard::Rules;

pub(crate) const HEADER_BYTES: usize = 20;

/// A kind of file. `docs/formats.md` describes each.
pub(crate) struct Format {
    pub(crate) magic: &'static [u8; 8],
    /// The one that is written. Earlier ones are read too.
    pub(crate) version: u32,
    pub(crate) name: &'static str,
}

impl Format {
    pub(crate) fn header<G: Rules>(&self) -> Vec<u8> {
        [self.magic, &self.version.to_le_bytes()[..], format!("{:8}", G::NAME).as_bytes()].concat()
    }

    /// Checks the header, and returns its version and what follows it.
    pub(crate) fn body<'a, G: Rules>(&self, bytes: &'a [u8]) -> Result<(u32, &'a [u8]), String> {
        let Some((header, body)) =
            bytes.split_at_checked(HEADER_BYTES).filter(|_| bytes.starts_with(self.magic))
        else {
            return Err(format!("it is not a Twinrook {}", self.name));
        };
        let (version, game) =
            (u32::from_le_bytes(header.as_chunks().0[2]), header[12..].trim_ascii_end());
        if !(1..=self.version).contains(&version) {
            Err(format!(
                "it has format version {version}, and this release reads up to version {}",
                self.version
            ))
        } else if game != G::NAME.as_bytes() {
            Err(format!("it is for {}, not for {}", game.escape_ascii(), G::NAME))
        } else {
            Ok((version, body))
        }
    }
}

//! The 20 bytes that start networks, policies, self-play games and training checkpoints: a magic
//! word, a version, and the name of the game.

/// The length of the header.
pub const HEADER_BYTES: usize = 20;

/// A binary format. `docs/formats.md` describes each.
#[derive(Clone, Copy, Debug)]
pub struct Format {
    /// The first bytes of every such file.
    pub magic: &'static [u8; 8],
    /// The newest version. Earlier ones are read too.
    pub version: u32,
    /// Completes "it is not a Twinrook ...".
    pub name: &'static str,
}

/// Why a file is not of the format that was wanted.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum HeaderError {
    #[error("it is not a Twinrook {0}")]
    Foreign(&'static str),
    #[error("it is cut short")]
    CutShort,
    #[error("it has format version {found}, and this release reads up to version {newest}")]
    Version { found: u32, newest: u32 },
    #[error("it is for {found}, not for {wanted}")]
    OtherGame { found: String, wanted: &'static str },
}

impl Format {
    /// The header of a file for `game`, whose name has at most 8 bytes.
    pub fn header(&self, game: &str) -> Vec<u8> {
        [self.magic, &self.version.to_le_bytes()[..], format!("{game:8}").as_bytes()].concat()
    }

    /// Checks the header, and returns its version and what follows it.
    pub fn body<'a>(
        &self,
        bytes: &'a [u8],
        game: &'static str,
    ) -> Result<(u32, &'a [u8]), HeaderError> {
        if !bytes.starts_with(self.magic) {
            return Err(HeaderError::Foreign(self.name));
        }
        let (header, body) = bytes.split_at_checked(HEADER_BYTES).ok_or(HeaderError::CutShort)?;
        let version = u32::from_le_bytes(header.as_chunks().0[2]);
        let found = header[12..].trim_ascii_end();
        if !(1..=self.version).contains(&version) {
            Err(HeaderError::Version { found: version, newest: self.version })
        } else if found != game.as_bytes() {
            Err(HeaderError::OtherGame { found: found.escape_ascii().to_string(), wanted: game })
        } else {
            Ok((version, body))
        }
    }
}

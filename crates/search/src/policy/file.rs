//! Policies as files. `docs/formats.md` describes the layout.

use files::{CHECKSUM_BYTES, Format, HeaderError};
use nnue::Features;

use super::{POLICY_ROW, Policy};

const FORMAT: Format = Format { magic: b"TWRKPLCY", version: 1, name: "policy" };

/// Why a policy cannot be used.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum PolicyError {
    #[error(transparent)]
    Header(#[from] HeaderError),
    #[error("it is cut short")]
    CutShort,
    #[error("it is damaged: its contents do not match their checksum")]
    Damaged,
}

impl<G: Features> Policy<G> {
    /// The weights of a row that the game uses: one for each input of the mover's own pieces.
    const STORED: usize = G::INPUTS / 2;

    pub(crate) fn embedded(bytes: &[u8]) -> Self {
        Self::from_bytes(bytes)
            .unwrap_or_else(|cause| panic!("the embedded policy is unusable: {cause}"))
    }

    /// Reads the contents of a policy file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, PolicyError> {
        let (_, weights) = FORMAT.body(bytes, G::NAME)?;
        let length = (Self::TACTICS_ROW + 1) * Self::STORED + CHECKSUM_BYTES;
        if weights.len() < length {
            return Err(PolicyError::CutShort);
        } else if weights.len() > length || files::verified(bytes).is_none() {
            return Err(PolicyError::Damaged);
        }
        Ok(Self::from_fn(|number| {
            let (mut row, stored) = ([0; POLICY_ROW], &weights[number * Self::STORED..]);
            for (weight, byte) in row.iter_mut().zip(&stored[..Self::STORED]) {
                *weight = byte.cast_signed();
            }
            row
        }))
    }

    /// The contents of the policy's file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = FORMAT.header(G::NAME);
        let weights = self.rows.iter().flat_map(|row| &row.0[..Self::STORED]);
        bytes.extend(weights.map(|weight| weight.cast_unsigned()));
        files::with_checksum(bytes)
    }
}

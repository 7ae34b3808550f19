//! One move of a book.

pub(crate) const BYTES: usize = 16;

/// A file holds these in the order of their keys. Numbers are big-endian.
#[derive(Clone, Copy)]
pub(crate) struct Entry {
    pub(crate) key: u64,
    pub(crate) code: u16,
    pub(crate) weight: u16,
}

impl Entry {
    pub(crate) fn from_bytes(bytes: [u8; BYTES]) -> Self {
        let all = u128::from_be_bytes(bytes);
        Self { key: (all >> 64) as u64, code: (all >> 48) as u16, weight: (all >> 32) as u16 }
    }

    /// The last four bytes are for programs that learn, and stay zero.
    pub(crate) fn to_bytes(self) -> [u8; BYTES] {
        (u128::from(self.key) << 64 | u128::from(self.code) << 48 | u128::from(self.weight) << 32)
            .to_be_bytes()
    }
}

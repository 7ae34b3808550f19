//! A file's bytes, and reading numbers from them without trusting any length.

use std::fs::File;
use std::io;
use std::path::Path;

use memmap2::Mmap;

/// Tables are far larger than memory, so they are mapped.
#[expect(unsafe_code, reason = "no mapping of a file is safe in Rust's sense")]
pub(crate) fn map(path: &Path) -> io::Result<Mmap> {
    // SAFETY: the mapping is read-only and is only ever read as plain bytes. It stays valid unless
    // another program rewrites or shortens the file, and tablebases are never edited.
    let map = unsafe { Mmap::map(&File::open(path)?) }?;
    // Probes are scattered, so reading ahead would only slow them.
    #[cfg(unix)]
    map.advise(memmap2::Advice::Random).ok();
    Ok(map)
}

pub(crate) fn array<const N: usize>(bytes: &[u8], at: usize) -> Option<[u8; N]> {
    bytes.get(at..)?.first_chunk().copied()
}

pub(crate) fn u16_at(bytes: &[u8], at: usize) -> Option<usize> {
    array(bytes, at).map(u16::from_le_bytes).map(usize::from)
}

pub(crate) fn u32_at(bytes: &[u8], at: usize) -> Option<usize> {
    array(bytes, at).map(|word| u32::from_le_bytes(word) as usize)
}

/// Reads a file's header from front to back.
pub(crate) struct Cursor<'a> {
    pub(crate) bytes: &'a [u8],
    pub(crate) at: usize,
}

impl Cursor<'_> {
    /// Passes over `count` bytes, and returns where they start.
    pub(crate) fn skip(&mut self, count: usize) -> Option<usize> {
        let end = self.at.checked_add(count).filter(|&end| end <= self.bytes.len())?;
        Some(std::mem::replace(&mut self.at, end))
    }

    pub(crate) fn align(&mut self, multiple: usize) {
        self.at = self.at.next_multiple_of(multiple);
    }

    pub(crate) fn u8(&mut self) -> Option<u8> {
        Some(self.bytes[self.skip(1)?])
    }

    pub(crate) fn u16(&mut self) -> Option<usize> {
        u16_at(self.bytes, self.skip(2)?)
    }

    pub(crate) fn u32(&mut self) -> Option<usize> {
        u32_at(self.bytes, self.skip(4)?)
    }
}

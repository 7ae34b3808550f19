//! Memory for hash tables that threads share: zeroed, aligned and on huge pages where the system
//! can map it so, and refused rather than fatal when it cannot be had.

#![allow(unsafe_code, reason = "views mapped memory as atomics, and prefetches it")]

use std::io;
use std::sync::atomic::AtomicU64;

/// One cache line.
pub type Line = [AtomicU64; 8];

/// The memory of a transposition table, as cache lines of atomic words.
pub struct SharedLines(system::Lines);

impl SharedLines {
    /// Reserves at least one line, all zero.
    pub fn new(megabytes: usize) -> io::Result<Self> {
        let bytes = megabytes.checked_mul(1 << 20).ok_or(io::ErrorKind::OutOfMemory)?;
        system::Lines::new((bytes / size_of::<Line>()).max(1)).map(Self)
    }

    /// Every line.
    #[inline(always)]
    pub fn lines(&self) -> &[Line] {
        self.0.as_slice()
    }

    /// The line for a hash, chosen by its high bits.
    #[inline(always)]
    pub fn line(&self, hash: u64) -> &Line {
        let lines = self.lines();
        &lines[((u128::from(hash) * lines.len() as u128) >> 64) as usize]
    }

    /// Starts loading the line for a hash into the cache.
    #[inline(always)]
    pub fn prefetch(&self, hash: u64) {
        prefetch(self.line(hash));
    }
}

/// Starts loading the first line of `value` into the cache.
#[inline(always)]
pub fn prefetch<T>(value: &T) {
    let address = std::ptr::from_ref(value);
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 CPU has SSE, and a prefetch changes nothing that a program can see.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(address.cast());
    }
    #[cfg(target_arch = "aarch64")]
    // SAFETY: a prefetch changes no register, flag or memory, and cannot fault.
    unsafe {
        std::arch::asm!("prfm pldl1keep, [{}]", in(reg) address, options(nostack, preserves_flags));
    }
    #[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
    let _ = address;
}

/// An anonymous map, whose pages the system hands out when they are first touched.
#[cfg(any(unix, windows))]
mod system {
    use std::io;

    use memmap2::{MmapMut, MmapRaw};

    use super::Line;

    pub(super) struct Lines {
        map: MmapRaw,
        count: usize,
    }

    impl Lines {
        pub(super) fn new(count: usize) -> io::Result<Self> {
            let map = MmapMut::map_anon(count * size_of::<Line>())?;
            // Huge pages only save TLB misses: the table works without them.
            #[cfg(target_os = "linux")]
            map.advise(memmap2::Advice::HugePage).ok();
            Ok(Self { map: map.into(), count })
        }

        #[inline(always)]
        pub(super) fn as_slice(&self) -> &[Line] {
            // SAFETY: the map is page-aligned, holds `self.count` lines, and lives as long as
            // `self`. Any bits are a valid `AtomicU64`, and all shared access is atomic.
            unsafe { std::slice::from_raw_parts(self.map.as_mut_ptr().cast(), self.count) }
        }
    }
}

/// The heap, where memory cannot be mapped, as in WebAssembly.
#[cfg(not(any(unix, windows)))]
mod system {
    use std::io;

    use super::Line;

    pub(super) struct Lines(Vec<Line>);

    impl Lines {
        pub(super) fn new(count: usize) -> io::Result<Self> {
            let mut lines = Vec::new();
            lines.try_reserve_exact(count)?;
            lines.resize_with(count, Line::default);
            Ok(Self(lines))
        }

        #[inline(always)]
        pub(super) fn as_slice(&self) -> &[Line] {
            &self.0
        }
    }
}

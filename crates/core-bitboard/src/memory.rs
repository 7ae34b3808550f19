//! Memory for hash tables that threads share: zeroed, aligned to cache lines, on huge pages where
//! the system has them, and refused rather than fatal when it cannot be had.

#![expect(unsafe_code, reason = "views mapped memory as atomics, and prefetches it")]

use std::io;
use std::sync::atomic::AtomicU64;

use memmap2::{MmapMut, MmapRaw};

/// One cache line.
pub type Line = [AtomicU64; 8];

pub struct SharedLines {
    map: MmapRaw,
    lines: usize,
}

impl SharedLines {
    /// Reserves at least one line. The system hands out the pages when they are first touched.
    pub fn new(megabytes: usize) -> io::Result<Self> {
        let bytes = megabytes.checked_mul(1 << 20).ok_or(io::ErrorKind::OutOfMemory)?;
        let map = MmapMut::map_anon(bytes.max(size_of::<Line>()))?;
        // Huge pages only save TLB misses: the table works without them.
        #[cfg(target_os = "linux")]
        map.advise(memmap2::Advice::HugePage).ok();
        Ok(Self { lines: map.len() / size_of::<Line>(), map: map.into() })
    }

    #[inline(always)]
    pub fn lines(&self) -> &[Line] {
        // SAFETY: the map is page-aligned, holds `self.lines` lines, and lives as long as `self`.
        // It starts zeroed, any bits are a valid `AtomicU64`, and all shared access is atomic.
        unsafe { std::slice::from_raw_parts(self.map.as_mut_ptr().cast(), self.lines) }
    }

    /// The line for a hash, chosen by its high bits.
    #[inline(always)]
    pub fn line(&self, hash: u64) -> &Line {
        &self.lines()[((u128::from(hash) * self.lines as u128) >> 64) as usize]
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

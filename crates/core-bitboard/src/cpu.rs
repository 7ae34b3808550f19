//! CPU tiers, chosen at run time so that one binary is as fast as a native build everywhere.
//!
//! Hot code takes an `isa: impl Isa` and is entered through `dispatch!`, which compiles it once for
//! each tier. Inlining is the contract: a function or closure under `dispatch!` that is not
//! `#[inline(always)]` may be compiled for the baseline, without a warning.
//!
//! ```
//! use core_bitboard::chess::geometry;
//! use core_bitboard::cpu::Cpu;
//! use core_bitboard::{Bitboard, Square, dispatch};
//!
//! // This uses `pext` and `popcnt` if the CPU has them.
//! let mobility = dispatch!(Cpu::current(), isa => {
//!     geometry::rook(isa, Square::A1, Bitboard::EMPTY).len()
//! });
//! assert_eq!(mobility, 14);
//! ```

use std::fmt;
use std::str::FromStr;
use std::sync::OnceLock;

/// The vector library whose tokens [`Isa::simd`] returns.
pub use fearless_simd;
use fearless_simd::Simd;
#[cfg(target_arch = "x86_64")]
use fearless_simd::x86::{Avx2, Avx512, Sse2, Sse4_2};

/// A set of instructions that this machine is known to have.
///
/// Every tier gives the same results; only the speed differs.
#[derive(Clone, Copy, Debug)]
pub struct Cpu(Tier);

/// A tier's name is unknown, or this machine cannot run it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this machine has no CPU tier {name:?}; it has {available}")]
pub struct UnavailableCpu {
    name: String,
    available: String,
}

static CURRENT: OnceLock<Cpu> = OnceLock::new();

impl Cpu {
    /// The tier that this process uses: the fastest, unless [`Cpu::choose`] came first.
    #[inline]
    pub fn current() -> Self {
        *CURRENT.get_or_init(Self::fastest)
    }

    /// Makes this the process's tier. Returns false if a tier is already in use.
    pub fn choose(self) -> bool {
        CURRENT.set(self).is_ok()
    }

    /// Every tier that this machine can run, oldest first.
    pub fn available() -> Vec<Self> {
        Tier::available().into_iter().map(Self).collect()
    }

    fn fastest() -> Self {
        let tiers = Tier::available().into_iter();
        Self(tiers.rev().find(|tier| !tier.is_emulated()).expect("the baseline always runs"))
    }

    /// What `dispatch!` matches on.
    #[doc(hidden)]
    #[inline(always)]
    pub fn tier(self) -> Tier {
        self.0
    }
}

impl fmt::Display for Cpu {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.name())
    }
}

impl FromStr for Cpu {
    type Err = UnavailableCpu;

    fn from_str(name: &str) -> Result<Self, UnavailableCpu> {
        let tiers = Tier::available();
        let found = tiers.iter().find(|tier| tier.name().eq_ignore_ascii_case(name));
        found.copied().map(Self).ok_or_else(|| UnavailableCpu {
            name: name.to_owned(),
            available: tiers.iter().map(|tier| tier.name()).collect::<Vec<_>>().join(", "),
        })
    }
}

/// A zero-sized proof that the CPU has a tier's instructions.
pub trait Isa: Copy + Send + Sync {
    /// The type of the proof for vector instructions.
    type Simd: Simd;

    /// The proof that vectors are built with.
    fn simd(self) -> Self::Simd;

    /// Gathers the bits of `value` under `mask`, if the tier does so in one instruction.
    #[inline(always)]
    fn pext(self, _value: u64, _mask: u64) -> Option<u64> {
        None
    }

    /// Scatters the low bits of `value` to those of `mask`, if the tier has [`Isa::pext`].
    #[inline(always)]
    fn pdep(self, _value: u64, _mask: u64) -> Option<u64> {
        None
    }

    /// Runs `work`, which must be `#[inline(always)]`, in a function compiled for this tier.
    #[inline(always)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        self.simd().vectorize(work)
    }
}

/// The [`Isa`] of a tier whose sliders use magic bitboards.
#[derive(Clone, Copy, Debug)]
pub struct WithoutPext<S>(S);

impl<S: Simd> Isa for WithoutPext<S> {
    type Simd = S;

    #[inline(always)]
    fn simd(self) -> S {
        self.0
    }
}

/// The [`Isa`] of a tier whose sliders use `pext`.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy, Debug)]
pub struct WithPext<S>(S, Avx2);

#[cfg(target_arch = "x86_64")]
impl<S: Simd> Isa for WithPext<S> {
    type Simd = S;

    #[inline(always)]
    fn simd(self) -> S {
        self.0
    }

    #[inline(always)]
    fn pext(self, value: u64, mask: u64) -> Option<u64> {
        fearless_simd::kernel!(
            #[inline(always)]
            fn gather(_proof: Avx2, value: u64, mask: u64) -> u64 {
                std::arch::x86_64::_pext_u64(value, mask)
            }
        );
        Some(gather(self.1, value, mask))
    }

    #[inline(always)]
    fn pdep(self, value: u64, mask: u64) -> Option<u64> {
        fearless_simd::kernel!(
            #[inline(always)]
            fn scatter(_proof: Avx2, value: u64, mask: u64) -> u64 {
                std::arch::x86_64::_pdep_u64(value, mask)
            }
        );
        Some(scatter(self.1, value, mask))
    }
}

#[cfg(target_arch = "x86_64")]
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub enum Tier {
    Baseline(WithoutPext<Sse2>),
    Popcnt(WithoutPext<Sse4_2>),
    Avx2(WithoutPext<Avx2>),
    Bmi2(WithPext<Avx2>),
    Avx512(WithPext<Avx512>),
}

#[cfg(target_arch = "x86_64")]
impl Tier {
    fn available() -> Vec<Self> {
        let level = fearless_simd::Level::new();
        let avx2 = level.as_avx2();
        let tiers = [
            level.as_sse2().map(|simd| Self::Baseline(WithoutPext(simd))),
            level.as_sse4_2().map(|simd| Self::Popcnt(WithoutPext(simd))),
            avx2.map(|simd| Self::Avx2(WithoutPext(simd))),
            avx2.map(|simd| Self::Bmi2(WithPext(simd, simd))),
            level.as_avx512().zip(avx2).map(|(simd, avx2)| Self::Avx512(WithPext(simd, avx2))),
        ];
        tiers.into_iter().flatten().collect()
    }

    fn name(self) -> &'static str {
        match self {
            Self::Baseline(_) => "baseline",
            Self::Popcnt(_) => "popcnt",
            Self::Avx2(_) => "avx2",
            Self::Bmi2(_) => "bmi2",
            Self::Avx512(_) => "avx512",
        }
    }

    /// AMD before Zen 3 (family 19h), and Hygon's copies, run `pext` in slow microcode.
    fn is_emulated(self) -> bool {
        use std::arch::x86_64::__cpuid;
        if !matches!(self, Self::Bmi2(_)) {
            return false;
        }
        let (vendor, signature) = (__cpuid(0).ebx.to_le_bytes(), __cpuid(1).eax);
        let family = (signature >> 8 & 0xf) + (signature >> 20 & 0xff);
        matches!(&vendor, b"Auth" | b"Hygo") && family < 0x19
    }
}

// Other architectures have one tier, known when compiling.
std::cfg_select! {
    target_arch = "x86_64" => {}
    target_arch = "aarch64" => {
        type OnlySimd = fearless_simd::aarch64::Neon;
        const ONLY_NAME: &str = "neon";
        fn only_simd() -> OnlySimd {
            fearless_simd::Level::new().as_neon().expect("every ARM64 CPU has NEON")
        }
    }
    all(target_arch = "wasm32", target_feature = "simd128") => {
        type OnlySimd = fearless_simd::wasm32::WasmSimd128;
        const ONLY_NAME: &str = "simd128";
        fn only_simd() -> OnlySimd {
            fearless_simd::Level::new().as_wasm_simd128().expect("the build asks for SIMD128")
        }
    }
    _ => {
        type OnlySimd = fearless_simd::Fallback;
        const ONLY_NAME: &str = "baseline";
        fn only_simd() -> OnlySimd {
            fearless_simd::Fallback::new()
        }
    }
}

#[cfg(not(target_arch = "x86_64"))]
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub enum Tier {
    Only(WithoutPext<OnlySimd>),
}

#[cfg(not(target_arch = "x86_64"))]
impl Tier {
    fn available() -> Vec<Self> {
        vec![Self::Only(WithoutPext(only_simd()))]
    }

    fn name(self) -> &'static str {
        ONLY_NAME
    }

    fn is_emulated(self) -> bool {
        false
    }
}

/// `dispatch!(cpu, isa => work(isa))` compiles the expression for every tier and runs `cpu`'s copy.
#[macro_export]
macro_rules! dispatch {
    (@among $($tier:ident)*; $cpu:expr, $isa:pat => $work:expr) => {
        match $cpu.tier() {
            $($crate::cpu::Tier::$tier(proof) => $crate::cpu::Isa::enter(
                proof,
                #[inline(always)]
                || {
                    let $isa = proof;
                    $work
                },
            ),)*
        }
    };
    ($cpu:expr, $isa:pat => $work:expr) => {{
        #[cfg(target_arch = "x86_64")]
        let result = $crate::dispatch!(@among Baseline Popcnt Avx2 Bmi2 Avx512; $cpu, $isa => $work);
        #[cfg(not(target_arch = "x86_64"))]
        let result = $crate::dispatch!(@among Only; $cpu, $isa => $work);
        result
    }};
}

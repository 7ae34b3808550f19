//! The UCI and UCCI protocols: text in, searches started, text out.
//!
//! ```
//! use core_bitboard::Xiangqi;
//!
//! let commands = "ucci\nposition startpos moves h2e2\ngo depth 4\n";
//! let mut replies = Vec::new();
//! protocol::serve::<Xiangqi>(commands.as_bytes(), &mut replies)?;
//! assert!(String::from_utf8_lossy(&replies).contains("\nbestmove "));
//! # Ok::<(), std::io::Error>(())
//! ```

mod command;
mod dialect;
mod egtb;
mod games;
mod go;
mod input;
mod log;
mod options;
mod session;
mod settings;
mod setup;
mod strength;
mod syzygy;

pub use games::{Opened, Playable};
pub use session::{Embedded, serve};

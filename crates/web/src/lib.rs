//! A board in the browser, on which people play, learn and review chess and xiangqi.
//!
//! The [`Page`] is plain JavaScript that knows no rule. It asks a [`Service`], which runs behind the
//! local [`Server`] or in WebAssembly. A [`Report`] is the same page in one file, with its answers
//! already in it.
//!
//! ```
//! use core_bitboard::Chess;
//! use search::Control;
//!
//! let request = r#"{"locale": "en", "request": {"explain": {
//!     "fen": "4k3/8/8/8/8/8/4P3/4K3 w", "from": "e2", "to": "e1"}}}"#;
//! let answer = web::Service::<Chess>::new(None).answer(request, &Control::new());
//! assert!(answer.contains("the pawn never moves backwards"));
//! ```

mod data;
mod page;
mod report;
#[cfg(feature = "server")]
mod server;
mod service;
mod words;

pub use page::Page;
pub use report::Report;
#[cfg(feature = "server")]
pub use server::{Launch, Server};
pub use service::Service;
pub use words::messages;

//! Reviews chess and xiangqi games: mistakes, accuracy and test suites. It does no input or output.
//!
//! ```
//! use analysis::{Mark, Review};
//! use core_bitboard::{Chess, Color};
//! use notation::Record;
//! use search::{Limits, Searcher};
//!
//! let text = notation::read("1. e4 e5 2. Nf3 Qh4 3. Nxh4".as_bytes())?.next().unwrap()?;
//! let record = Record::<Chess>::resolve(&text, None)?;
//! let review = Review::new(record, &Limits::nodes(2000), &mut Searcher::new(1)?);
//!
//! assert_eq!(review.plies().nth(3).unwrap().mark(), Some(Mark::Blunder));
//! assert!(review.accuracy(Color::White) > review.accuracy(Color::Black));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Review`] can be written as [text](Review::to_text), as an [annotated game](Review::annotated)
//! or as [serialisable data](data), and [`Players`] sums up many. To search on many threads, show progress or stop early, run the
//! searches of a [`Reviewer`] yourself.

mod annotate;
mod best_lines;
pub mod data;
mod eval;
mod games;
mod history;
mod locale;
mod messages;
mod players;
mod review;
mod reviewer;
pub mod rules_tag;
pub mod suite;
mod text;

pub use annotate::is_annotated;
pub use best_lines::BestLines;
pub use eval::{Eval, Proof};
pub use games::{Phase, Phased};
pub use locale::Locale;
pub use messages::{Arguments, Messages};
pub use players::{PhaseSummary, PlayerSummary, Players};
pub use review::{Assessment, Mark, Ply, Review};
pub use reviewer::{Query, Reviewer};

//! A game of chess or xiangqi between a person and the engine, for any interface.
//!
//! A [`Session`] is a state machine: it takes the person's [`Action`]s and returns [`Event`]s, which
//! [`Messages`] puts into words. It does no input or output, and never searches. When the engine must
//! think, it has a [`Task`] for the caller, who can run it on any thread, stop it early, or leave it
//! to an [`Opponent`].
//!
//! ```
//! use core_bitboard::{Chess, Color, Game};
//! use notation::Notated;
//! use play::{Action, Locale, Messages, Opponent, Session, Settings};
//!
//! let mut session = Session::new(Game::<Chess>::default(), Color::White, Settings::default());
//! let mut opponent = Opponent::new(None)?;
//! let messages = Messages::new(Locale::English, Chess::readable_style());
//!
//! let events = session.act(Action::Move("Bc4".into()));
//! let refusal = messages.describe(&events[0]).unwrap();
//! assert_eq!(refusal, "Bc4 is illegal: the bishop cannot jump over the piece on e2.");
//!
//! session.act(Action::Move("e4".into()));
//! let events = opponent.respond(&mut session);
//! assert!(messages.describe(&events[0]).unwrap().starts_with("Twinrook plays"));
//! # Ok::<(), std::io::Error>(())
//! ```

mod command;
mod event;
mod games;
mod lesson;
mod material;
mod messages;
mod motive;
mod opponent;
mod repetition;
mod session;
mod typing;

pub use analysis::Locale;
pub use command::Command;
pub use event::{Action, Cause, Ending, Event, MoveIn, Player, Refusal};
pub use games::Teachable;
pub use lesson::Lesson;
pub use messages::Messages;
pub use motive::Motive;
pub use opponent::Opponent;
pub use session::{Purpose, Session, Settings, Task};

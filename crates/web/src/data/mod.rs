//! What the page draws, as data for `serde`. `page/api.d.ts` has the same types.

mod commands;
mod game;
mod review;
mod step;

pub(crate) use self::commands::seconds;
pub(crate) use self::game::{Game, Header};
pub(crate) use self::review::{Judgement, Review};
pub(crate) use self::step::{Choice, Ink, Shape, Step, square};

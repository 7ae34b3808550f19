//! `play --web`: the board in a browser.

use std::io::{self, Write};

use anyhow::{Context, Result};
use web::{Launch, Server, Service};

use super::effort::Tables;
use super::game_files::warn;
use super::style::StyleFlags;
use crate::games::Frontend;

#[derive(clap::Args)]
pub(crate) struct WebFlags {
    /// Play, learn and review in the browser
    #[arg(long)]
    pub(crate) web: bool,

    /// With --web, listen on this port, or with 0 on any free one
    #[arg(long, value_name = "N", requires = "web")]
    port: Option<u16>,

    /// With --web, only print the address
    #[arg(long, requires = "web")]
    no_open: bool,
}

/// Serves the page until the program is ended. `pgn` is the game that the flags ask for, if any.
pub(crate) fn run<G: Frontend>(
    flags: &WebFlags,
    pgn: Option<String>,
    style: &StyleFlags<G>,
    tables: &Tables<G>,
) -> Result<()> {
    let mut launch = Launch::default();
    (launch.pgn, launch.locale) = (pgn, style.chosen_locale());
    let service =
        || Service::new(tables.0.clone()).styled(|locale, usual| style.in_locale(locale, usual));
    let bind = |port| Server::bind(port, launch.clone(), service);
    let server = match flags.port {
        Some(port) => bind(port).with_context(|| format!("cannot listen on port {port}"))?,
        None => {
            bind(usual_port::<G>()).or_else(|_| bind(0)).context("cannot listen on any port")?
        }
    };
    writeln!(io::stdout(), "{}", server.address())?;
    let messages = web::messages(style.locale_for_people());
    writeln!(io::stderr(), "{}", messages.get("serving")).ok();
    if !flags.no_open
        && let Err(error) = open::that_detached(server.invitation())
    {
        warn(messages.format("no-browser", &[("cause", &error)]));
    }
    match server.run().context("the server has failed")? {}
}

/// 8064 or 8090. A browser keeps the page's settings for one port only.
fn usual_port<G: Frontend>() -> u16 {
    8000 + (G::FILES * G::RANKS) as u16
}

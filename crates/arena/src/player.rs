//! An engine as a match describes it.

use std::path::PathBuf;
use std::time::Duration;

use crate::TimeControl;

/// The language that an engine speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Protocol {
    Uci,
    Ucci,
}

/// An engine, with its options and limits.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Player {
    /// The name in results. No two players of a match may share one.
    pub name: String,
    /// The program. It is run directly, never through a shell.
    pub command: PathBuf,
    /// Its arguments.
    pub arguments: Vec<String>,
    /// The folder to run it in.
    pub folder: Option<PathBuf>,
    /// `None` to find out by trying.
    pub protocol: Option<Protocol>,
    /// Names and values. The last value for a name wins.
    pub options: Vec<(String, String)>,
    /// Its time.
    pub time: TimeControl,
    /// How far it may overstep that time.
    pub margin: Duration,
    /// A limit on the nodes of each move.
    pub nodes: Option<u64>,
    /// A limit on the depth of each move.
    pub depth: Option<u32>,
    /// Whether it may think on its opponent's time.
    pub ponders: bool,
    /// Whether to start it anew for every game.
    pub restarts: bool,
    /// How long it may take to greet, or to be ready for a game.
    pub startup: Duration,
}

impl Player {
    /// A player with no limits and no name yet.
    pub fn new(command: PathBuf) -> Self {
        Self {
            name: String::new(),
            command,
            arguments: Vec::new(),
            folder: None,
            protocol: None,
            options: Vec::new(),
            time: TimeControl::Unlimited,
            margin: Duration::ZERO,
            nodes: None,
            depth: None,
            ponders: false,
            restarts: false,
            startup: Duration::from_secs(10),
        }
    }

    /// Without a clock, a move that takes this long means that the engine hangs. It allows for
    /// 10,000 nodes a second, or for each ply beyond the eighth doubling the time.
    pub(crate) fn timeout(&self) -> Duration {
        let by_nodes = self.nodes.map_or(f64::INFINITY, |nodes| 10.0 + nodes as f64 / 1e4);
        let by_depth = self
            .depth
            .map_or(f64::INFINITY, |depth| 10.0 * (f64::from(depth) - 8.0).max(0.0).exp2());
        Duration::from_secs_f64(by_nodes.min(by_depth).min(7.0 * 24.0 * 3600.0))
    }

    /// All that decides how it plays, in a form that stays the same from release to release.
    pub(crate) fn fingerprint(&self) -> String {
        let options: Vec<String> =
            self.options.iter().map(|(name, value)| format!("{name}={value}")).collect();
        let (nodes, depth) = (self.nodes.unwrap_or(0), self.depth.unwrap_or(0));
        let (command, arguments) = (self.command.display(), self.arguments.join(" "));
        let ponder = if self.ponders { " ponder" } else { "" };
        format!(
            "{} {command} {arguments} {} {} {nodes} {depth}{ponder}",
            self.name,
            options.join(" "),
            self.time
        )
    }
}

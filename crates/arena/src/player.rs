//! An engine as a match describes it.

use std::env::consts::EXE_EXTENSION;
use std::path::{self, Path, PathBuf};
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
    /// Lines to send before the greeting.
    pub init_lines: Vec<String>,
    /// Whether to send `debug on`.
    pub debugs: bool,
    /// Whether its scores are White's, even when it plays Black.
    pub scores_for_white: bool,
    /// A file to add its stderr to.
    pub stderr: Option<PathBuf>,
    /// An opening book from which its moves are played for it.
    pub book: Option<PathBuf>,
    /// The book is used for this many moves.
    pub book_depth: usize,
    /// How long it may take to greet, and to take its options.
    pub startup: Duration,
    /// How long it may take to be ready for a game.
    pub new_game: Duration,
    /// How long it may stay silent once its time is up, before it counts as hung.
    pub ping: Duration,
    /// Multiplies those three, and the time that a move without a clock may take.
    pub timeout_scale: f64,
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
            init_lines: Vec::new(),
            debugs: false,
            scores_for_white: false,
            stderr: None,
            book: None,
            book_depth: 1000,
            startup: Duration::from_secs(10),
            new_game: Duration::from_secs(60),
            ping: Duration::from_secs(1),
            timeout_scale: 1.0,
        }
    }

    /// The program and its arguments. A command with spaces that names no file is split into words.
    pub(crate) fn command_line(&self) -> (PathBuf, Vec<String>) {
        // A relative command is looked for in the engine's folder, then in ours, then on the PATH.
        let find = |command: &Path| {
            let nearby = self.folder.iter().map(|folder| folder.join(command));
            let with_suffix = |path: PathBuf| [path.with_added_extension(EXE_EXTENSION), path];
            let mut places = nearby.chain([command.to_owned()]).flat_map(with_suffix);
            places.find(|path| path.is_file()).and_then(|path| path::absolute(path).ok())
        };
        if let Some(program) = find(&self.command) {
            return (program, self.arguments.clone());
        }
        match self.command.to_str().and_then(shlex::split).as_deref() {
            Some([program, words @ ..]) if !words.is_empty() => (
                find(program.as_ref()).unwrap_or(program.into()),
                [words, &self.arguments].concat(),
            ),
            _ => (self.command.clone(), self.arguments.clone()),
        }
    }

    /// Its limits other than time, and a checksum of its arguments and options, for a PGN tag. Of a
    /// path only the last part counts, so that machines agree.
    pub(crate) fn settings(&self) -> String {
        let last_part = |text: &String| text.rsplit(['/', '\\']).next().unwrap_or("").to_owned();
        let options = self.options.iter().map(|(name, value)| name.clone() + &last_part(value));
        let mut words: Vec<String> = options.chain(self.arguments.iter().map(last_part)).collect();
        words.sort();
        let checksum = crc32fast::hash(words.join("\n").to_lowercase().as_bytes());
        let parts = [
            self.nodes.map(|nodes| format!("nodes={nodes}")),
            self.depth.map(|depth| format!("depth={depth}")),
            self.ponders.then(|| "ponder".to_owned()),
            (!words.is_empty()).then(|| format!("options={checksum:08x}")),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    /// Without a clock, a move that takes this long means that the engine hangs. It allows for
    /// 10,000 nodes a second, or for each ply beyond the eighth doubling the time.
    pub(crate) fn move_timeout(&self) -> Duration {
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
        let book = self.book.iter().map(|book| format!(" {} {}", book.display(), self.book_depth));
        let init = self.init_lines.iter().map(|line| format!(" {line}"));
        let more: String = book.chain(init).collect();
        format!(
            "{} {command} {arguments} {} {} {nodes} {depth}{ponder}{more}",
            self.name,
            options.join(" "),
            self.time
        )
    }
}

//! `check`: what in an engine's UCI or UCCI would trouble real clients.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use arena::check::{Check, Finding};
use arena::{MatchGame, Player, Protocol};

use super::{GameName, for_game};
use crate::launch::one_line;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The engine's program
    engine: PathBuf,

    /// Its arguments; after --, they may start with a dash
    arguments: Vec<String>,

    /// The game [default: found out]
    #[arg(long)]
    game: Option<GameName>,

    /// Test only this protocol [default: each that the engine answers]
    #[arg(long)]
    proto: Option<ProtocolName>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum ProtocolName {
    Uci,
    Ucci,
}

/// fastchess's `--compliance ENGINE [ARGS]`.
pub(super) fn compliance(engine: &str, arguments: &[String]) -> Result<ExitCode> {
    run(&Arguments { engine: engine.into(), arguments: arguments.into(), game: None, proto: None })
}

pub(crate) fn run(arguments: &Arguments) -> Result<ExitCode> {
    let mut player = Player::new(arguments.engine.clone());
    player.arguments.clone_from(&arguments.arguments);
    player.protocol = arguments.proto.map(|name| match name {
        ProtocolName::Uci => Protocol::Uci,
        ProtocolName::Ucci => Protocol::Ucci,
    });
    let is_ucci = player.protocol == Some(Protocol::Ucci);
    ensure!(!is_ucci || arguments.game != Some(GameName::Chess), "UCCI is for xiangqi only");
    let check = Check::new(player)?;
    let game = match arguments.game {
        Some(game) => game,
        None if is_ucci || check.plays_xiangqi()? => GameName::Xiangqi,
        None => GameName::Chess,
    };
    for_game!(game, test(&check))
}

fn test<G: MatchGame>(check: &Check) -> Result<ExitCode> {
    let (mut faults, mut spoken, mut printed) = (0, None, Ok(()));
    check.run::<G>(|finding| {
        faults += finding.faults.len();
        let is_first = spoken.replace(finding.protocol) != Some(finding.protocol);
        let protocol = format!("{:?}", finding.protocol).to_uppercase();
        let title = is_first.then(|| format!("{}, {protocol}", G::NAME));
        for line in title.into_iter().chain(lines(&finding)) {
            printed = writeln!(io::stdout(), "{}", one_line(&line));
        }
    })?;
    printed?;
    writeln!(io::stdout(), "{faults} {}", if faults == 1 { "fault" } else { "faults" })?;
    Ok(ExitCode::from(u8::from(faults > 0)))
}

fn lines(Finding { topic, faults, notes, evidence, .. }: &Finding) -> Vec<String> {
    let mut lines = Vec::from_iter(faults.is_empty().then(|| format!("ok     {topic}")));
    lines.extend(faults.iter().map(|fault| format!("FAULT  {topic}: {fault}")));
    lines.extend(evidence.iter().map(|line| format!("         {line}")));
    lines.extend(notes.iter().map(|note| format!("note   {topic}: {note}")));
    lines
}

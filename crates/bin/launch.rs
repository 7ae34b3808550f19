//! How every binary starts and ends: one line on stderr and status 2 for bad input, and silence for
//! a closed stdout.

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use clap::{Command, FromArgMatches};
use serde::Serialize;

/// What a shell reports for a program that Ctrl-C ended.
pub(crate) const INTERRUPTED: u8 = 130;

/// Reads the arguments. A request for help or the version is answered, and ends the program.
pub(crate) fn parse<T: FromArgMatches>(
    command: Command,
    arguments: impl IntoIterator<Item = OsString>,
) -> Result<T> {
    let parsed =
        command.try_get_matches_from(arguments).and_then(|matches| T::from_arg_matches(&matches));
    parsed.map_err(|error| {
        if !error.use_stderr()
            || error.kind() == clap::error::ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand
        {
            error.exit();
        }
        // The paragraphs that name the cause come before the usage.
        let text = error.to_string();
        let cause = text
            .lines()
            .take_while(|line| !line.starts_with("Usage:") && !line.starts_with("For more"));
        let cause: Vec<&str> = cause.map(str::trim).filter(|line| !line.is_empty()).collect();
        anyhow!("{}", cause.join(" ").trim_start_matches("error: "))
    })
}

pub(crate) fn finish(result: Result<ExitCode>) -> ExitCode {
    result.unwrap_or_else(|error| {
        if is_closed_output(&error) { ExitCode::SUCCESS } else { complain(&error) }
    })
}

/// Stdout may also have been named as a file.
fn is_closed_output(error: &anyhow::Error) -> bool {
    let in_file = || error.downcast_ref::<files::Error>()?.cause.downcast_ref();
    let cause: Option<&io::Error> = error.downcast_ref().or_else(in_file);
    cause.is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}

/// Reports bad input, and returns the status to end with.
pub(crate) fn complain(error: &anyhow::Error) -> ExitCode {
    writeln!(io::stderr(), "error: {}", one_line(&format!("{error:#}"))).ok();
    ExitCode::from(2)
}

/// JSON on one line. The control characters that JSON allows in a string are escaped too.
pub(crate) fn safe_json(value: &impl Serialize) -> String {
    let text = serde_json::to_string(value).expect("our data has only strings for keys");
    if !text.contains(char::is_control) {
        return text;
    }
    let escape = |sign: char| match sign.is_control() {
        true => format!("\\u{:04x}", u32::from(sign)),
        false => sign.to_string(),
    };
    text.chars().map(escape).collect()
}

/// Users' text, without what a terminal would take for a command.
pub(crate) fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ")
}

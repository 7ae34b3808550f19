//! The finished subtrees of a deep perft, a line each. `docs/formats.md` describes the file.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

const MAGIC: &str = "TWRKPERFT";
const VERSION: &str = "1";
/// Above the file of the largest plan.
const MAX_BYTES: u64 = 1 << 30;

/// A subtree's figures: its count, and perhaps the rest of its breakdown.
pub(crate) type Figures = Vec<u128>;

/// Why a file cannot serve as a checkpoint.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum CheckpointError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("another process is using it")]
    InUse,
    #[error("it is not a perft checkpoint")]
    OtherKind,
    #[error("it has format version {0}, and this release reads version {VERSION}")]
    OtherVersion(String),
    #[error("it belongs to another count: {0}")]
    OtherJob(String),
    #[error("line {0} is damaged; delete it to count that part again")]
    Damaged(usize),
}

/// An open checkpoint file, which no other process can open meanwhile.
/// [`Job::with_checkpoint`](crate::Job::with_checkpoint) keeps one.
#[derive(Debug)]
pub struct Checkpoint {
    file: File,
}

impl Checkpoint {
    /// Opens or creates the file for the count that `job` describes in one line, and fills in the
    /// figures of the subtrees that it has. A file that belongs to anything else is left untouched.
    pub fn open(
        path: &Path,
        job: &str,
        finished: &mut [Option<Vec<u128>>],
    ) -> Result<Self, CheckpointError> {
        let mut file = File::options().read(true).append(true).create(true).open(path)?;
        file.try_lock().map_err(|_| CheckpointError::InUse)?;
        let metadata = file.metadata()?;
        if !metadata.is_file() || metadata.len() > MAX_BYTES {
            return Err(CheckpointError::OtherKind);
        }
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes)?;
        let header = format!("{MAGIC} {VERSION} {job}\n");
        if header.as_bytes().starts_with(&bytes) {
            file.write_all(&header.as_bytes()[bytes.len()..])?;
            return Ok(Self { file });
        }

        // A last line without its end was cut short by a kill.
        let whole_lines = bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
        let text = String::from_utf8_lossy(&bytes[..whole_lines]);
        let mut lines = text.trim_start_matches('\u{feff}').lines().map(str::trim);
        check_header(lines.next().unwrap_or_default(), job)?;
        for (number, line) in (2..).zip(lines).filter(|(_, line)| !line.is_empty()) {
            let entry = read_line(line)
                .and_then(|(subtree, figures)| Some((finished.get_mut(subtree)?, figures)));
            let (slot, figures) = entry.ok_or(CheckpointError::Damaged(number))?;
            *slot = Some(figures);
        }
        // Windows does not let a handle for appending shorten its file.
        File::options().write(true).open(path)?.set_len(whole_lines as u64)?;
        Ok(Self { file })
    }

    /// Adds a finished subtree. Any thread may call this.
    pub fn record(&self, subtree: usize, figures: &[u128]) -> Result<(), CheckpointError> {
        let line =
            figures.iter().fold(subtree.to_string(), |line, figure| format!("{line} {figure}"));
        // One write to a file opened for appending is not mixed with another thread's.
        Ok((&self.file).write_all(format!("{line} {}\n", checksum(&line)).as_bytes())?)
    }
}

fn check_header(line: &str, job: &str) -> Result<(), CheckpointError> {
    match line.splitn(3, ' ').collect::<Vec<_>>()[..] {
        [MAGIC, VERSION, saved_job] if saved_job == job => Ok(()),
        [MAGIC, VERSION, saved_job] => Err(CheckpointError::OtherJob(saved_job.to_owned())),
        [MAGIC, version, _] => Err(CheckpointError::OtherVersion(version.to_owned())),
        _ => Err(CheckpointError::OtherKind),
    }
}

fn checksum(line: &str) -> String {
    format!("{:08x}", crc32fast::hash(line.as_bytes()))
}

fn read_line(line: &str) -> Option<(usize, Figures)> {
    let (contents, _) =
        line.rsplit_once(' ').filter(|(contents, sum)| checksum(contents) == *sum)?;
    let (subtree, figures) = contents.split_once(' ')?;
    Some((
        subtree.parse().ok()?,
        figures.split(' ').map(|figure| figure.parse().ok()).collect::<Option<_>>()?,
    ))
}

//! The finished subtrees of a deep perft, a line each. `docs/formats.md` describes the file.

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};

const MAGIC: &str = "TWRKPERFT";
const VERSION: &str = "1";
/// Above the file of the largest plan.
const MOST_BYTES: u64 = 1 << 30;

/// A subtree's figures: its count, or its whole breakdown.
pub(super) type Figures = Vec<u128>;

pub(super) struct Checkpoint {
    file: File,
}

impl Checkpoint {
    /// Opens or creates the file for the run that `job` describes, and fills in the subtrees that it
    /// has finished. A file that belongs to anything else is left untouched.
    pub(super) fn open(path: &Path, job: &str, finished: &mut [Option<Figures>]) -> Result<Self> {
        let mut file = File::options().read(true).append(true).create(true).open(path)?;
        file.try_lock().map_err(|_| anyhow!("another process is using it"))?;
        ensure!(
            file.metadata()?.is_file() && file.metadata()?.len() <= MOST_BYTES,
            "it is not a perft checkpoint"
        );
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
            let (slot, figures) = entry.with_context(|| {
                format!("line {number} is damaged; delete it to count that part again")
            })?;
            *slot = Some(figures);
        }
        File::options().write(true).open(path)?.set_len(whole_lines as u64)?;
        Ok(Self { file })
    }

    pub(super) fn record(&self, subtree: usize, figures: &Figures) -> Result<()> {
        let line =
            figures.iter().fold(subtree.to_string(), |line, figure| format!("{line} {figure}"));
        // One write to a file opened for appending is not mixed with another thread's.
        Ok((&self.file).write_all(format!("{line} {}\n", checksum(&line)).as_bytes())?)
    }
}

fn check_header(line: &str, job: &str) -> Result<()> {
    let [MAGIC, version, saved_job] = line.splitn(3, ' ').collect::<Vec<_>>()[..] else {
        return Err(anyhow!("it is not a perft checkpoint"));
    };
    ensure!(
        version == VERSION,
        "it has format version {version}, and this release reads version {VERSION}"
    );
    ensure!(saved_job == job, "it belongs to another count: {saved_job}");
    Ok(())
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

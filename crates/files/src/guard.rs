//! The checks that a command makes of its outputs before it starts work.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use same_file::Handle;

use crate::atomic::temporary_beside;
use crate::identity::resolve;
use crate::{Cause, Error, InFile, Kind, are_same};

/// The files of one command. It refuses an output that is another of them, that holds another
/// [`Kind`] of file, or that cannot be written. It changes no file.
///
/// ```
/// use files::{Guard, Kind};
///
/// # let folder = tempfile::tempdir()?;
/// let (games, report) = (folder.path().join("games.pgn"), folder.path().join("report.html"));
/// std::fs::write(&games, "1. e4 *")?;
/// Guard::reading([&games])?.replaces(&report, Kind::HTML)?;
/// assert!(Guard::default().replaces(&games, Kind::HTML).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Default)]
pub struct Guard {
    inputs: Vec<PathBuf>,
    outputs: Vec<PathBuf>,
}

impl Guard {
    /// Starts with the files that the command reads, among which `-` is stdin. None of them may be
    /// the file that stdout goes to.
    pub fn reading(inputs: impl IntoIterator<Item = impl AsRef<Path>>) -> Result<Self, Error> {
        let inputs: Vec<PathBuf> = inputs.into_iter().map(|path| path.as_ref().into()).collect();
        match inputs.iter().find(|input| *input != "-" && is_stream(input, Handle::stdout)) {
            Some(input) => Err("it is an input, and stdout goes to it").in_file(input),
            None => Ok(Self { inputs, outputs: Vec::new() }),
        }
    }

    /// Checks and adds a file that the command will write anew, as an [`crate::AtomicFile`].
    pub fn replaces(&mut self, path: &Path, kind: Kind) -> Result<&mut Self, Error> {
        self.add(path, kind, true).in_file(path)?;
        Ok(self)
    }

    /// Checks and adds a file that the command will write to in place.
    pub fn appends(&mut self, path: &Path, kind: Kind) -> Result<&mut Self, Error> {
        self.add(path, kind, false).in_file(path)?;
        Ok(self)
    }

    fn add(&mut self, path: &Path, kind: Kind, is_replaced: bool) -> Result<(), Cause> {
        let is_this = |input: &PathBuf| {
            if input == "-" { is_stream(path, Handle::stdin) } else { are_same(input, path) }
        };
        if self.inputs.iter().any(is_this) {
            return Err("it is an input, and would be overwritten".into());
        }
        if self.outputs.iter().any(|output| are_same(output, path))
            || !path.starts_with("/dev") && is_stream(path, Handle::stdout)
        {
            return Err("two outputs name the same file".into());
        }
        self.outputs.push(path.to_owned());

        let needs_folder = match path.metadata() {
            Ok(old) if old.is_dir() => return Err("it is a folder".into()),
            Ok(old) if !old.is_file() => false,
            Ok(_) => {
                check_contents(path, kind)?;
                is_replaced
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound => true,
            Err(error) => return Err(error.into()),
        };
        if needs_folder {
            temporary_beside(&resolve(path)?)?;
        }
        Ok(())
    }
}

fn check_contents(path: &Path, kind: Kind) -> Result<(), Cause> {
    let mut head = Vec::new();
    let file = File::options().read(true).append(true).open(path)?;
    file.take(Kind::HEAD_BYTES).read_to_end(&mut head)?;
    if head.is_empty() || (kind.begins)(&head) {
        return Ok(());
    }
    Err(format!("it is not {}, so it is left as it is; name another file", kind.name).into())
}

/// Whether stdin or stdout has been redirected to this file.
fn is_stream(path: &Path, stream: fn() -> io::Result<Handle>) -> bool {
    path.is_file() && Handle::from_path(path).is_ok_and(|file| stream().ok() == Some(file))
}

//! The page's files.

use std::borrow::Cow;
use std::fs;
use std::path::PathBuf;

use include_dir::{Dir, include_dir};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/page");

/// The page's HTML, styles and scripts. By default, they are those in the program itself.
#[derive(Clone, Debug, Default)]
pub struct Page {
    folder: Option<PathBuf>,
}

impl Page {
    /// Reads the same files from a folder whenever they are wanted, for work on the page.
    pub fn in_folder(folder: impl Into<PathBuf>) -> Self {
        Self { folder: Some(folder.into()) }
    }

    /// Only the page's own paths are found, so no other can lead out of its folder.
    pub(crate) fn file(&self, path: &str) -> Option<Cow<'static, str>> {
        let file = FILES.get_file(path)?;
        match &self.folder {
            Some(folder) => fs::read_to_string(folder.join(file.path())).ok().map(Cow::Owned),
            None => file.contents_utf8().map(Cow::Borrowed),
        }
    }
}

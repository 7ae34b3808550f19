//! The tables in some folders.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock};

use crate::Position;
use crate::material::Material;
use crate::table::{Kind, Table};

/// A folder or a file that cannot be used.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct OpenError {
    path: PathBuf,
    cause: String,
}

/// A file that is opened when first needed: a full set has thousands, and a game needs a few.
struct LazyTable {
    path: PathBuf,
    /// `None` inside if the file is unusable.
    table: OnceLock<Option<Table>>,
}

/// A set of tablebases. Clones share the open files.
#[derive(Clone, Default)]
pub struct Tables {
    tables: HashMap<(Material, Kind), Arc<LazyTable>>,
    errors: Arc<Mutex<Vec<OpenError>>>,
    most_pieces: usize,
}

impl Tables {
    /// Finds the `.rtbw` and `.rtbz` files in these folders, and lists what had to be left out.
    pub fn open(folders: impl IntoIterator<Item = impl AsRef<Path>>) -> (Self, Vec<OpenError>) {
        let (mut tables, mut errors) = (Self::default(), Vec::new());
        for folder in folders {
            let mut note = |path: &Path, cause: String| {
                errors.push(OpenError { path: path.to_owned(), cause })
            };
            match fs::read_dir(&folder) {
                Err(error) => note(folder.as_ref(), error.to_string()),
                Ok(entries) => {
                    for path in entries.flatten().map(|entry| entry.path()) {
                        tables.add(&path).unwrap_or_else(|cause| note(&path, cause));
                    }
                }
            }
        }
        errors.sort_by(|first, second| first.path.cmp(&second.path));
        (tables, errors)
    }

    fn add(&mut self, path: &Path) -> Result<(), String> {
        let kind = match path.extension().and_then(|extension| extension.to_str()) {
            Some("rtbw") => Kind::Wdl,
            Some("rtbz") => Kind::Dtz,
            _ => return Ok(()),
        };
        let material = path.file_stem().and_then(|name| Material::from_name(name.to_str()?));
        let material =
            material.filter(|_| path.is_file()).ok_or("it is not a file with a table's name")?;
        if let Entry::Vacant(place) = self.tables.entry((material, kind)) {
            Table::check_length(path.metadata().map_err(|error| error.to_string())?.len())?;
            place.insert(Arc::new(LazyTable { path: path.to_owned(), table: OnceLock::new() }));
            self.most_pieces = self.most_pieces.max(material.pieces());
        }
        Ok(())
    }

    /// The number of files in use.
    pub fn files(&self) -> usize {
        self.tables.len()
    }

    /// The pieces in the largest table, kings included.
    pub fn most_pieces(&self) -> usize {
        self.most_pieces
    }

    /// The files that probes have found unusable since the last call.
    pub fn take_errors(&self) -> Vec<OpenError> {
        self.errors.lock().map(|mut errors| std::mem::take(&mut *errors)).unwrap_or_default()
    }

    pub(crate) fn table(&self, position: &Position, kind: Kind) -> Option<&Table> {
        let find = |material| Some((material, self.tables.get(&(material, kind))?));
        let material = Material::of(position);
        let (material, file) = find(material).or_else(|| find(material.swapped()))?;
        let note = |cause| {
            if let Ok(mut errors) = self.errors.lock() {
                errors.push(OpenError { path: file.path.clone(), cause });
            }
        };
        let open = || Table::open(&file.path, material, kind).map_err(note).ok();
        file.table.get_or_init(open).as_ref()
    }
}

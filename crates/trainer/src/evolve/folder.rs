//! The files of a run. Each is complete or safely cut short, so a run that is killed at any point
//! goes on where it was.

use std::fs;
use std::path::PathBuf;

use files::{Guard, InFile, Kind};
use nnue::Network;
use search::Searchable;

use super::Evolution;
use crate::Error;

impl<G: Searchable> Evolution<G> {
    /// Where the best network so far is kept.
    pub fn result_file(&self) -> PathBuf {
        self.folder.join("best.nnue")
    }

    /// The first generation that has not ended.
    pub(super) fn next_generation(&self) -> u32 {
        (1..u32::MAX).find(|&number| !self.file(number, "best.nnue").exists()).unwrap_or(1)
    }

    pub(super) fn keep_as_best(&self, generation: u32, network: &Network<G>) -> Result<(), Error> {
        self.check_result_file(generation)?;
        files::replace(&self.result_file(), network.to_bytes())?;
        Ok(files::replace(&self.file(generation, "best.nnue"), network.to_bytes())?)
    }

    /// Refuses a `best.nnue` of which the run has no copy, since it would be lost.
    pub(super) fn check_result_file(&self, generation: u32) -> Result<(), Error> {
        let path = self.result_file();
        let Ok(length) = path.metadata().map(|file| file.len()) else { return Ok(()) };
        let is_copy = |copy: PathBuf| {
            copy.metadata().is_ok_and(|copy| copy.len() == length)
                && fs::read(copy).is_ok_and(|copy| fs::read(&path).is_ok_and(|best| best == copy))
        };
        // A kill may have come between writing it and writing this generation's copy.
        let earlier = (0..generation).rev().map(|number| self.file(number, "best.nnue"));
        if !earlier.chain([self.file(generation, "nnue")]).any(is_copy) {
            Err("this run did not write it, and would replace it; move it out of the folder, \
                 and name it with --from to improve on it")
            .in_file(&path)?;
        }
        Ok(Guard::default().replaces(&path, Kind::SELF_CHECKED).map(drop)?)
    }

    /// The network that the run started from. The folder keeps it, as it decides how to train.
    pub(super) fn settle_origin(&self, asked: Option<&Network<G>>) -> Result<Network<G>, Error> {
        let path = self.file(0, "best.nnue");
        if !path.exists() {
            fs::create_dir_all(&self.folder).in_file(&self.folder)?;
            files::replace(&path, asked.cloned().unwrap_or_else(Network::seed).to_bytes())?;
        }
        let origin = self.load(0, "best.nnue")?;
        if asked.is_some_and(|asked| *asked != origin) {
            Err("its run started from another network").in_file(&self.folder)?;
        }
        Ok(origin)
    }

    pub(super) fn file(&self, generation: u32, extension: &str) -> PathBuf {
        self.folder.join(format!("{generation}.{extension}"))
    }

    pub(super) fn load(&self, generation: u32, extension: &str) -> Result<Network<G>, Error> {
        let path = self.file(generation, extension);
        Ok(Network::load(&path).in_file(&path)?)
    }
}

//! The state of a tune: its plan, and a line for each pair. `docs/formats.md` describes the file.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};

use files::{Cause, InFile, Kind};

use super::{Plan, Step};
use crate::Error;

const MAGIC: &str = "TWRKTUNE";
const VERSION: &str = "1";
const LONGEST_LINE: u64 = 1 << 24;

/// What has been played of a tune.
#[derive(Clone, Debug)]
pub struct State {
    /// What is tuned, and for how long.
    pub plan: Plan,
    /// By the pair's number.
    pub(super) steps: BTreeMap<u64, Step>,
}

impl State {
    /// The kind of its files.
    pub const KIND: Kind = Kind {
        name: "the state of a tune",
        begins: |head| {
            head.strip_prefix("\u{feff}".as_bytes()).unwrap_or(head).starts_with(MAGIC.as_bytes())
        },
    };

    /// The pairs in files of one tune. A pair that is in several counts once.
    pub fn read(paths: &[PathBuf]) -> Result<Self, Error> {
        let (first, others) =
            paths.split_first().ok_or(Error::Tuning("no state is named".into()))?;
        let mut state = Self::parse(&File::open(first).in_file(first)?).in_file(first)?.0;
        others.iter().try_for_each(|path| state.add(path))?;
        Ok(state)
    }

    pub(super) fn add(&mut self, path: &Path) -> Result<(), Error> {
        let file = File::open(path).in_file(path)?;
        Ok(self.merge(&file).map(drop).in_file(path)?)
    }

    /// Returns the length of the file's whole lines.
    fn merge(&mut self, file: &File) -> Result<u64, Cause> {
        let (other, length) = Self::parse(file)?;
        if other.plan != self.plan {
            Err("it belongs to a tune with other parameters, limits or --pairs")?;
        }
        for (pair, step) in other.steps {
            self.steps.entry(pair).or_insert(step);
        }
        Ok(length)
    }

    /// A last line without its end was cut short by a kill, and is left out.
    fn parse(file: &File) -> Result<(Self, u64), Cause> {
        let (mut input, mut length) = (BufReader::new(file), 0);
        let mut next_line = || {
            let mut line = Vec::new();
            input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)?;
            let is_whole = line.ends_with(b"\n");
            length += if is_whole { line.len() as u64 } else { 0 };
            let text = String::from_utf8_lossy(line.trim_ascii()).into_owned();
            Ok::<_, Cause>(is_whole.then_some(text))
        };
        let header = next_line()?.unwrap_or_default();
        let [MAGIC, version, plan] =
            header.trim_start_matches('\u{feff}').splitn(3, ' ').collect::<Vec<_>>()[..]
        else {
            return Err("it is not the state of a tune".into());
        };
        if version != VERSION {
            Err(format!(
                "it has format version {version}, and this release reads version {VERSION}"
            ))?;
        }
        let plan = serde_json::from_str(plan).ok().filter(Plan::is_sound);
        let mut state =
            Self { plan: plan.ok_or("its first line is damaged")?, steps: BTreeMap::new() };
        for number in 2_u64.. {
            let Some(line) = next_line()? else { break };
            if !line.is_empty() {
                let (pair, step) = read_step(&line, &state.plan).ok_or_else(|| {
                    format!("line {number} is damaged; delete it to play that pair again")
                })?;
                state.steps.insert(pair, step);
            }
        }
        Ok((state, length))
    }

    /// The number of pairs that have been played.
    pub fn pairs(&self) -> u64 {
        self.steps.len() as u64
    }

    /// The value of each parameter, after all the steps in their order.
    pub fn values(&self) -> Vec<f64> {
        let mut values = Vec::from_iter(self.plan.parameters.iter().map(|it| it.start));
        self.steps.iter().for_each(|(&pair, step)| self.plan.update(&mut values, pair, step));
        values
    }
}

fn checksum(text: &str) -> String {
    format!("{:08x}", crc32fast::hash(text.as_bytes()))
}

fn read_step(line: &str, plan: &Plan) -> Option<(u64, Step)> {
    let (contents, _) =
        line.rsplit_once(' ').filter(|(contents, sum)| checksum(contents) == *sum)?;
    let [pair, lead, signs] = contents.split(' ').collect::<Vec<_>>()[..] else { return None };
    let is_raised = Vec::from_iter(signs.chars().map(|sign| sign == '+'));
    let pair = pair.parse().ok().filter(|&pair| pair < plan.pairs)?;
    (is_raised.len() == plan.parameters.len())
        .then_some((pair, Step { lead: lead.parse().ok()?, is_raised }))
}

/// The file that a run adds to, and holds locked.
pub(super) struct StateFile {
    file: File,
    path: PathBuf,
}

impl StateFile {
    /// Creates the file, or adds its pairs to `state`.
    pub(super) fn open(path: &Path, state: &mut State) -> Result<Self, Error> {
        if !path.metadata().is_ok_and(|file| file.len() > 0) {
            let plan = serde_json::to_string(&state.plan).in_file(path)?;
            files::replace(path, format!("{MAGIC} {VERSION} {plan}\n"))?;
        }
        let mut file = File::options().read(true).write(true).open(path).in_file(path)?;
        file.try_lock().map_err(|_| "another process is writing to it").in_file(path)?;
        let length = state.merge(&file).in_file(path)?;
        file.set_len(length).in_file(path)?;
        std::io::Seek::seek(&mut file, std::io::SeekFrom::End(0)).in_file(path)?;
        Ok(Self { file, path: path.to_owned() })
    }

    pub(super) fn record(&mut self, pair: u64, step: &Step) -> Result<(), Error> {
        let signs: String = step.is_raised.iter().map(|&up| if up { '+' } else { '-' }).collect();
        let line = format!("{pair} {} {signs}", step.lead);
        let line = format!("{line} {}\n", checksum(&line));
        Ok(self.file.write_all(line.as_bytes()).in_file(&self.path)?)
    }
}

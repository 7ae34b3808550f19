//! `solve`: the score on a suite of test positions.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use core_bitboard::{Game, Move, Position};
use notation::{Language, Style, epd};
use rayon::prelude::*;
use search::Limits;
use serde_json::{Value, json};

use super::analyse::Eval;
use super::effort::{Effort, Searchers};
use super::game_files::Reader;
use super::style::StyleFlags;
use crate::games::Frontend;
use crate::{launch, progress};

const USUAL_TIME: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
pub(crate) struct Arguments<G: Frontend> {
    /// Positions with the operations bm, am or dm. Each gets a second, unless a flag says otherwise
    #[arg(value_name = "FILE.epd")]
    file: PathBuf,

    #[command(flatten)]
    effort: Effort,

    #[command(flatten)]
    reader: Reader,

    #[command(flatten)]
    style: StyleFlags<G>,

    /// Print one JSON object instead
    #[arg(long)]
    json: bool,
}

struct Problem<G: Frontend> {
    line: usize,
    id: Option<String>,
    position: Position<G>,
    /// The operations that the answer must satisfy, as the file has them.
    demands: String,
    best: Vec<Move<G>>,
    avoid: Vec<Move<G>>,
    /// Negative if the side to move is mated.
    mate: Option<i32>,
}

struct Answer {
    is_right: bool,
    played: String,
    eval: Eval,
}

pub(crate) fn run<G: Frontend>(arguments: &Arguments<G>) -> Result<ExitCode> {
    files::Guard::reading([&arguments.file])?;
    let name = || arguments.file.display().to_string();
    let language = arguments.style.input_language().unwrap_or_default();
    let (mut problems, mut fault) = (Vec::new(), None);
    for record in epd::read_with_encoding::<G>(&arguments.file, arguments.reader.encoding)
        .with_context(name)?
    {
        let problem = record.map_err(Into::into).and_then(|record| {
            Problem::new(&record, language).with_context(|| format!("line {}", record.line))
        });
        match problem.with_context(name) {
            Ok(problem) => problems.push(problem),
            Err(error) => fault = Some(launch::complain(&error)),
        }
    }
    ensure!(fault.is_some() || !problems.is_empty(), "{}: it holds no position", name());

    let (searchers, bar) = (arguments.effort.searchers()?, progress::bar(problems.len() as u64));
    let limits = arguments.effort.or(Limits::move_time(USUAL_TIME));
    let style = arguments.style.or(G::readable_style());
    let answers = problems
        .par_iter()
        .with_max_len(1)
        .map(|problem| problem.attempt(&searchers, &limits, style));
    let answers: Vec<Answer> = answers.inspect(|_| bar.inc(1)).collect();
    drop(bar);

    let (solved, total) = (answers.iter().filter(|answer| answer.is_right).count(), answers.len());
    let (mut out, results) = (io::stdout(), problems.iter().zip(&answers));
    if arguments.json {
        let positions: Vec<Value> =
            results.map(|(problem, answer)| problem.to_json(answer)).collect();
        writeln!(out, "{}", json!({"solved": solved, "total": total, "positions": positions}))?;
    } else {
        for (problem, answer) in results.filter(|(_, answer)| !answer.is_right) {
            writeln!(out, "{}", launch::one_line(&problem.describe_miss(answer)))?;
        }
        writeln!(out, "solved {solved} of {total}")?;
    }
    Ok(fault.unwrap_or(ExitCode::from(u8::from(solved < total))))
}

impl<G: Frontend> Problem<G> {
    fn new(record: &epd::Record<G>, language: Language) -> Result<Self> {
        let demand = |opcode| Some(format!("{opcode} {}", record.operand(opcode)?));
        let demands: Vec<String> = ["bm", "am", "dm"].into_iter().filter_map(demand).collect();
        ensure!(!demands.is_empty(), "it has no bm, am or dm");
        Ok(Self {
            line: record.line,
            id: record.operand("id").map(str::to_owned),
            position: record.position,
            demands: demands.join("; "),
            best: record.moves("bm", language)?,
            avoid: record.moves("am", language)?,
            mate: record.mate()?,
        })
    }

    /// A mate that is shorter than listed counts, since many suites give only an upper bound.
    fn attempt(&self, searchers: &Searchers<G>, limits: &Limits<G>, style: Style) -> Answer {
        let mut limits = limits.clone();
        limits.mate = self.mate.and_then(|moves| moves.try_into().ok());
        let analysis = searchers.search(&Game::new(self.position), &limits);
        let (played, score) = (analysis.best_move(), analysis.lines[0].score);
        let mates_in_time = |most: i32| {
            let found = score.mate_in().filter(|&moves| (moves > 0) == (most > 0));
            found.is_some_and(|moves| moves.unsigned_abs() <= most.unsigned_abs())
        };
        let is_wanted =
            |mv| (self.best.is_empty() || self.best.contains(&mv)) && !self.avoid.contains(&mv);
        Answer {
            is_right: played.is_some_and(is_wanted) && self.mate.is_none_or(mates_in_time),
            played: played
                .map_or("no move".to_owned(), |mv| G::write_move(&self.position, mv, style)),
            eval: Eval::for_mover(score, &self.position),
        }
    }

    fn describe_miss(&self, Answer { played, eval, .. }: &Answer) -> String {
        let id = self.id.as_ref().map_or(String::new(), |id| format!(" ({id})"));
        format!("line {}{id}: wanted {}, found {played} ({eval:+})", self.line, self.demands)
    }

    fn to_json(&self, answer: &Answer) -> Value {
        json!({
            "line": self.line,
            "id": self.id,
            "solved": answer.is_right,
            "move": answer.played,
            "eval": answer.eval.to_json(),
        })
    }
}

//! Tuning an engine's options by SPSA, with the gains that Fishtest and OpenBench use.
//!
//! Each step plays one pair of games between the engine with every parameter moved up or down at
//! random, and the engine with each moved the other way. The values then move towards the winner's.

mod parameters;
mod state;

use std::path::PathBuf;
use std::sync::{Mutex, mpsc};
use std::thread;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use crate::engine::lock;
use crate::openings::Openings;
use crate::{Duel, Error, Interrupt, Match, MatchGame};
pub use parameters::{Parameter, choose};
pub use state::State;
use state::StateFile;

/// The exponents with which the steps and the perturbations shrink.
const ALPHA: f64 = 0.602;
const GAMMA: f64 = 0.101;
/// The stability constant, as a share of the pairs. It keeps the first steps small.
const A_SHARE: f64 = 0.1;

/// All that the runs and shards of one tune must agree on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Plan {
    /// The game and the engine's limits, in words.
    pub conditions: String,
    /// How many pairs of games are played in all.
    pub pairs: u64,
    /// What is tuned.
    pub parameters: Vec<Parameter>,
}

/// What one pair showed.
#[derive(Clone, Debug)]
struct Step {
    /// The first engine's wins less its losses.
    lead: i8,
    /// For each parameter, whether the first engine had it raised.
    is_raised: Vec<bool>,
}

impl Plan {
    fn is_sound(&self) -> bool {
        !self.parameters.is_empty() && self.parameters.iter().all(Parameter::is_sound)
    }

    /// The multiples of their final sizes that the perturbation `c` and the gain `a` have at a pair.
    fn scales(&self, pair: u64) -> (f64, f64) {
        let (step, last) = (pair as f64 + 1.0, self.pairs as f64);
        let stability = A_SHARE * last;
        ((last / step).powf(GAMMA), ((stability + last) / (stability + step)).powf(ALPHA))
    }

    fn update(&self, values: &mut [f64], pair: u64, step: &Step) {
        let (c, a) = self.scales(pair);
        for ((value, it), &is_raised) in
            values.iter_mut().zip(&self.parameters).zip(&step.is_raised)
        {
            let lead = f64::from(step.lead) * if is_raised { 1.0 } else { -1.0 };
            *value = (*value + it.r_end * it.c_end * a / c * lead).clamp(it.min, it.max);
        }
    }

    /// Each engine's options for a pair, and which way the first one's were moved.
    fn perturb(
        &self,
        values: &[f64],
        pair: u64,
        seed: u64,
    ) -> ([Vec<(String, String)>; 2], Vec<bool>) {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(!seed ^ pair.rotate_right(24));
        let (mut options, mut is_raised) = ([Vec::new(), Vec::new()], Vec::new());
        for (value, it) in values.iter().zip(&self.parameters) {
            // Rounding at random keeps the mean of an integer at its real value.
            let (is_up, rounding): (bool, f64) = (rng.random(), rng.random());
            let shift = it.c_end * self.scales(pair).0 * if is_up { 1.0 } else { -1.0 };
            for (options, moved) in options.iter_mut().zip([value + shift, value - shift]) {
                let moved = if it.is_integer { (moved + rounding).floor() } else { moved };
                // Adding zero turns -0 into 0.
                options.push((it.name.clone(), (moved.clamp(it.min, it.max) + 0.0).to_string()));
            }
            is_raised.push(is_up);
        }
        (options, is_raised)
    }
}

/// News from a running tune.
#[derive(Debug)]
#[non_exhaustive]
pub enum Progress<'a> {
    /// This many of the shard's pairs are on disk, out of so many.
    Played(u64, u64),
    /// Something is amiss, such as a forfeit. The text may quote an engine.
    Warning(&'a str),
}

enum Message {
    Played(u64, Step),
    Warning(String),
    Failure(Error),
}

/// Plays those of the shard's pairs that no file of `states` has, and adds them to the first.
///
/// Of `settings`, it takes the first two players, which should be the same engine, and the rules,
/// openings, seed, concurrency and shard. Its rounds are the pairs.
pub fn run<G: MatchGame>(
    settings: &Match,
    parameters: Vec<Parameter>,
    states: &[PathBuf],
    interrupt: &Interrupt,
    mut on_progress: impl FnMut(Progress),
) -> Result<State, Error> {
    let (Some(players), [own, others @ ..]) = (settings.players.first_chunk::<2>(), states) else {
        return Err(Error::Tuning("a tune needs two players and a file".to_owned()));
    };
    let (mut rules, seed) = (settings.rules.clone(), settings.seed.unwrap_or(1));
    let warn = |warning: String| on_progress(Progress::Warning(&warning));
    let openings = Openings::<G>::new(&settings.openings, seed, &mut rules.chess960, warn)?;
    let game = rules.tag().map_or(G::NAME.to_owned(), |rules| format!("{} {rules}", G::NAME));
    let conditions = format!("{game} {} {}", players[0].time, players[0].settings());
    let plan = Plan { conditions, pairs: settings.schedule.rounds, parameters };
    let mut state = State { plan: plan.clone(), steps: Default::default() };
    others.iter().try_for_each(|path| state.add(path))?;
    let mut file = StateFile::open(own, &mut state)?;

    let ours = (0..plan.pairs).filter(|&pair| settings.schedule.shard.has(pair));
    let to_play = Vec::from_iter(ours.clone().filter(|pair| !state.steps.contains_key(pair)));
    let total = ours.count() as u64;
    let mut done = total - to_play.len() as u64;
    on_progress(Progress::Played(done, total));

    let (queue, values) = (Mutex::new(to_play.into_iter()), Mutex::new(state.values()));
    let work = |messages: &mpsc::Sender<Message>| {
        let (mut duel, mut searcher) = (Duel::<G>::new(players, rules.clone(), interrupt)?, None);
        let next = || lock(&queue).next().filter(|_| !interrupt.is_raised());
        while let Some(pair) = next() {
            let opening = openings.get(pair, &mut searcher)?;
            let (options, is_raised) = plan.perturb(&lock(&values), pair, seed);
            let warn = |warning| drop(messages.send(Message::Warning(warning)));
            let [first, second] = duel.play_pair(&opening, options, warn)?;
            let step = Step { lead: first as i8 + second as i8 - 2, is_raised };
            plan.update(&mut lock(&values), pair, &step);
            if messages.send(Message::Played(pair, step)).is_err() {
                break;
            }
        }
        Ok(())
    };
    thread::scope(|scope| {
        let (sender, messages) = mpsc::channel();
        for sender in vec![sender; settings.concurrency] {
            let work = || match work(&sender) {
                Ok(()) | Err(Error::Interrupted) => drop(sender),
                Err(error) => drop({ sender }.send(Message::Failure(error))),
            };
            thread::Builder::new().spawn_scoped(scope, work).map_err(Error::Threads)?;
        }
        for message in messages {
            match message {
                Message::Played(pair, step) => {
                    file.record(pair, &step)?;
                    state.steps.insert(pair, step);
                    done += 1;
                    on_progress(Progress::Played(done, total));
                }
                Message::Warning(warning) => on_progress(Progress::Warning(&warning)),
                Message::Failure(error) => return Err(error),
            }
        }
        Ok(())
    })?;
    Ok(state)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_gains_are_those_of_the_usual_formulas() {
        let (name, c_end, r_end) = ("x".to_owned(), 4.0, 0.002);
        let x =
            Parameter { name, is_integer: true, start: 0.0, min: -99.0, max: 99.0, c_end, r_end };
        let plan = Plan { conditions: String::new(), pairs: 1000, parameters: vec![x] };
        // c = c_end * N^gamma / k^gamma, and a = r_end * c_end^2 * (A + N)^alpha / (A + k)^alpha.
        for (pair, expected) in [(0, "-0.0335"), (999, "-0.0160")] {
            let mut values = [0.0];
            plan.update(&mut values, pair, &Step { lead: 2, is_raised: vec![false] });
            assert_eq!(format!("{:.4}", values[0]), expected);
        }
        let sum = |seed| {
            let [first, second] =
                plan.perturb(&[0.25], 999, seed).0.map(|it| it[0].1.parse::<i32>().unwrap());
            assert_eq!((first - second).abs(), 8);
            first + second
        };
        assert!((400..600).contains(&(0..1000).map(sum).sum::<i32>()));
    }
}

//! The flags that say when games and the match end.

use std::env;

use anyhow::{Result, ensure};
use arena::stats::{Scale, Sprt};
use arena::{DrawRule, Match, PvCheck, ResignRule};

use super::words::Flag;

/// Returns whether the flag is one of these.
pub(super) fn apply(flag: &mut Flag, settings: &mut Match) -> Result<bool> {
    let rules = &mut settings.rules.adjudication;
    let tablebases = &mut rules.tablebases;
    match flag.name {
        "draw" => rules.draw = Some(draw(flag)?),
        "resign" => rules.resign = Some(resign(flag)?),
        "maxmoves" => {
            rules.max_moves = Some(flag.value()?.number(0..=100_000)?).filter(|&moves| moves > 0)
        }
        "tb" => {
            tablebases.folders = flag.value()?.text.split(';').flat_map(env::split_paths).collect()
        }
        "tbpieces" => {
            tablebases.most_pieces = Some(flag.value()?.number(0..=32)?).filter(|&most| most > 0)
        }
        "tbignore50" => tablebases.ignores_fifty_moves = true,
        "tbadjudicate" => {
            let choices =
                [("BOTH", (false, false)), ("WIN_LOSS", (false, true)), ("DRAW", (true, false))];
            (tablebases.skips_wins, tablebases.skips_draws) = flag.value()?.choice(&choices)?;
        }
        "check-mate-pvs" => settings.rules.pv_check = PvCheck::Mates,
        "sprt" => settings.sprt = Some(sprt(flag)?),
        "report" => {
            for (key, value) in flag.pairs()? {
                value.expect_key(key, "penta")?;
                settings.pentanomial = value.flag()?;
            }
        }
        _ => return Ok(false),
    }
    Ok(true)
}

fn draw(flag: &mut Flag) -> Result<DrawRule> {
    let mut rule = DrawRule { move_number: 0, move_count: 1, score: 0 };
    for (key, value) in flag.pairs()? {
        match key {
            "movenumber" => rule.move_number = value.number(0..=100_000)?,
            "movecount" => rule.move_count = value.number(0..=100_000)?,
            "score" => rule.score = value.number(0..=i32::MAX)?.min(99_999),
            _ => return value.unsupported(),
        }
    }
    Ok(rule)
}

fn resign(flag: &mut Flag) -> Result<ResignRule> {
    let mut rule = ResignRule { move_count: 1, score: 0, two_sided: false };
    for (key, value) in flag.pairs()? {
        match key {
            "movecount" => rule.move_count = value.number(1..=100_000)?,
            "score" => rule.score = value.number(0..=i32::MAX)?.min(100_000),
            "twosided" => rule.two_sided = value.flag()?,
            _ => return value.unsupported(),
        }
    }
    Ok(rule)
}

pub(super) fn sprt(flag: &mut Flag) -> Result<Sprt> {
    let mut sprt =
        Sprt { elo0: f64::NAN, elo1: f64::NAN, alpha: 0.05, beta: 0.05, scale: Scale::Normalised };
    for (key, value) in flag.pairs()? {
        match key {
            "elo0" => sprt.elo0 = value.number(-200.0..=200.0)?,
            "elo1" => sprt.elo1 = value.number(-200.0..=200.0)?,
            "alpha" => sprt.alpha = value.number(1e-6..=0.99)?,
            "beta" => sprt.beta = value.number(1e-6..=0.99)?,
            "model" => {
                sprt.scale = value.choice(&[
                    ("normalized", Scale::Normalised),
                    ("normalised", Scale::Normalised),
                    ("logistic", Scale::Logistic),
                    ("bayesian", Scale::Bayesian),
                ])?;
            }
            _ => return value.unsupported(),
        }
    }
    ensure!(sprt.elo0 < sprt.elo1, "-sprt needs elo0= and a larger elo1=");
    ensure!(
        sprt.alpha + sprt.beta < 1.0,
        "-sprt needs alpha= and beta= that add up to less than 1"
    );
    Ok(sprt)
}

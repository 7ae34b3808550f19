//! Results in the layouts of fastchess and cutechess-cli, which scripts and Fishtest parse.

use arena::openings::OpeningSource;
use arena::stats::{Sprt, Tally};
use arena::{Match, Player, Scoreboard, TimeControl};

use super::standings;

const RULE: &str = "--------------------------------------------------";

/// Elo and its error, normalised Elo and its error, and LOS. They are NaN before the first result.
fn figures(tally: &Tally) -> [String; 5] {
    let figures = tally.estimate().map_or([f64::NAN; 5], |it| {
        [it.elo, it.elo_error, it.normalised_elo, it.normalised_elo_error, 100.0 * it.los]
    });
    figures.map(|figure| format!("{figure:.2}").to_lowercase())
}

fn ratio(above: u64, below: u64) -> String {
    format!("{:.2}", above as f64 / below as f64).to_lowercase()
}

/// The ratio, the share of the way to a bound in percent, and the bounds.
fn test_figures(sprt: Sprt, tally: &Tally) -> [f64; 4] {
    let (llr, (lower, upper)) = (sprt.llr(tally), sprt.bounds());
    [llr, 100.0 * llr / if llr < 0.0 { -lower } else { upper }, lower, upper]
}

/// The limits, threads, hash and book, as far as the command line has them.
fn conditions(settings: &Match) -> String {
    let option = |name: &'static str, unit: &'static str| {
        move |player: &Player| {
            let option = player.options.iter().rfind(|(key, _)| key.eq_ignore_ascii_case(name));
            option.map_or("NULL".to_owned(), |(_, value)| format!("{value}{unit}"))
        }
    };
    let limit = |player: &Player| match (player.time, player.depth) {
        (TimeControl::Unlimited, Some(depth)) => format!("{depth} plies"),
        (TimeControl::Unlimited, None) => format!("{} nodes", player.nodes.unwrap_or(0)),
        (time, _) => time.to_string(),
    };
    let of_both = |describe: &dyn Fn(&Player) -> String| {
        let mut texts = Vec::from_iter(settings.players.iter().map(describe));
        texts.dedup();
        texts.join(" - ")
    };
    let mut parts =
        vec![of_both(&limit), of_both(&option("Threads", "t")), of_both(&option("Hash", "MB"))];
    if let OpeningSource::File(file) = &settings.openings {
        parts.extend(
            file.path.file_name().map(|name| name.to_string_lossy().escape_default().to_string()),
        );
    }
    parts.join(", ")
}

pub(super) fn fastchess(board: &Scoreboard, settings: &Match) -> String {
    let [first, second] = board.names() else {
        return format!("{RULE}\n{}\n{RULE}", standings::full(board, None));
    };
    // Fishtest checks the games against the pairs.
    let tally = board.overall(0).settled();
    let ([losses, draws, wins], games) = (tally.games, tally.total());
    let [elo, elo_error, nelo, nelo_error, los] = figures(&tally);
    let (points, share) = (tally.points(), ratio(50 * (2 * wins + draws), games));
    let mut lines = vec![
        RULE.to_owned(),
        format!("Results of {first} vs {second} ({}):", conditions(settings)),
        format!("Elo: {elo} +/- {elo_error}, nElo: {nelo} +/- {nelo_error}"),
        format!("LOS: {los} %, DrawRatio: {} %", ratio(100 * draws, games)),
        format!(
            "Games: {games}, Wins: {wins}, Losses: {losses}, Draws: {draws}, \
             Points: {points:.1} ({share} %)"
        ),
    ];
    if settings.counts_pairs() {
        let [lost, behind, level, ahead, won] = tally.pairs;
        let (drawn, pairs) = (ratio(200 * level, games), ratio(won + ahead, lost + behind));
        lines[3] = format!("LOS: {los} %, DrawRatio: {drawn} %, PairsRatio: {pairs}");
        let both_drawn = (draws - behind - ahead) / 2;
        let level = ratio(level - both_drawn, both_drawn);
        lines.push(format!("Ptnml(0-2): {:?}, WL/DD Ratio: {level}", tally.pairs));
    }
    if let Some(sprt @ Sprt { elo0, elo1, .. }) = settings.sprt {
        let [llr, share, lower, upper] = test_figures(sprt, &tally);
        lines.push(format!(
            "LLR: {llr:.2} ({share:.1}%) ({lower:.2}, {upper:.2}) [{elo0:.2}, {elo1:.2}]"
        ));
    }
    lines.push(RULE.to_owned());
    lines.join("\n")
}

/// `None` unless there are just two players.
pub(super) fn score(board: &Scoreboard) -> Option<String> {
    let ([first, second], tally) = (board.names().as_array()?, board.overall(0));
    let ([losses, draws, wins], games) = (tally.games, tally.total());
    let share = tally.points() / games as f64;
    Some(format!("Score of {first} vs {second}: {wins} - {losses} - {draws}  [{share:.3}] {games}"))
}

pub(super) fn cutechess(board: &Scoreboard, sprt: Option<Sprt>) -> String {
    if board.names().len() > 2 {
        return standings::full(board, None);
    }
    let tally = board.overall(0);
    let ([elo, error, _, _, los], drawn) =
        (figures(&tally), ratio(100 * tally.games[1], tally.total()));
    let mut text = format!("Elo difference: {elo} +/- {error}, LOS: {los} %, DrawRatio: {drawn} %");
    if let Some(sprt) = sprt {
        let [llr, share, lower, upper] = test_figures(sprt, &tally);
        text += &format!(
            "\nSPRT: llr {llr:.2} ({:.1}%), lbound {lower:.2}, ubound {upper:.2}",
            share.abs()
        );
        text.extend(sprt.decide(&tally).map(|accepted| format!(" - {accepted:?} was accepted")));
    }
    text
}

pub(super) fn verdict(board: &Scoreboard, sprt: Sprt) -> Option<String> {
    let (accepted, Sprt { elo0, elo1, .. }) = (sprt.decide(&board.overall(0))?, sprt);
    Some(format!("SPRT ([{elo0:.2}, {elo1:.2}]) completed - {accepted:?} was accepted"))
}

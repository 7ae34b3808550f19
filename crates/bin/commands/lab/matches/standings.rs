//! Results in words, and as a cross table.

use arena::Scoreboard;
use arena::stats::{Sprt, Tally};

fn elo(tally: &Tally) -> String {
    // Adding zero turns -0.0 into 0.0.
    tally.estimate().map_or_else(String::new, |estimate| {
        format!("{:+.1} +/- {:.1}", estimate.elo + 0.0, estimate.elo_error)
    })
}

fn record(tally: &Tally) -> String {
    let [losses, draws, wins] = tally.games;
    format!("+{wins} ={draws} -{losses}")
}

/// The first engine's results, for the progress bar.
pub(super) fn brief(board: &Scoreboard, sprt: Option<Sprt>) -> String {
    let tally = board.overall(0);
    let llr = sprt.map(|sprt| format!("  LLR {:.2}", sprt.llr(&tally)));
    format!("{}  Elo {}{}", record(&tally), elo(&tally), llr.unwrap_or_default())
}

pub(super) fn full(board: &Scoreboard, sprt: Option<Sprt>) -> String {
    let mut lines = if board.names().len() == 2 { head_to_head(board) } else { cross_table(board) };
    let offenders =
        board.names().iter().enumerate().filter(|&(player, _)| board.forfeits(player) > 0);
    let forfeits: Vec<String> =
        offenders.map(|(player, name)| format!("{name} {}", board.forfeits(player))).collect();
    lines.push(format!(
        "Forfeits: {}",
        if forfeits.is_empty() { "none".to_owned() } else { forfeits.join(", ") }
    ));
    if let Some(sprt) = sprt {
        let (tally, (lower, upper)) = (board.overall(0), sprt.bounds());
        let verdict = sprt
            .decide(&tally)
            .map_or_else(|| "undecided".to_owned(), |name| format!("{name:?} was accepted"));
        let (Sprt { elo0, elo1, .. }, llr) = (sprt, sprt.llr(&tally));
        lines.push(format!(
            "SPRT [{elo0}, {elo1}] {}: LLR {llr:.2} ({lower:.2}, {upper:.2}), {verdict}",
            sprt.scale.name()
        ));
    }
    lines.join("\n")
}

fn head_to_head(board: &Scoreboard) -> Vec<String> {
    let (tally, names) = (board.overall(0), board.names());
    let mut lines = vec![format!(
        "{} vs {}: {} in {} games",
        names[0],
        names[1],
        record(&tally),
        tally.total()
    )];
    if let Some(estimate) = tally.estimate() {
        lines[0] += &format!(" ({:.1}%)", 100.0 * tally.points() / tally.total() as f64);
        lines.push(format!(
            "Elo: {}, nElo: {:+.1} +/- {:.1}, LOS: {:.1}%",
            elo(&tally),
            estimate.normalised_elo,
            estimate.normalised_elo_error,
            100.0 * estimate.los,
        ));
        lines.push(format!("Ptnml(0-2): {:?}", tally.pairs));
    }
    lines
}

/// Best first. Each Elo is against the opponents that the engine met.
fn cross_table(board: &Scoreboard) -> Vec<String> {
    let share = |player: usize| {
        board.overall(player).points() / board.overall(player).total().max(1) as f64
    };
    let mut ranking: Vec<usize> = (0..board.names().len()).collect();
    ranking.sort_by(|&a, &b| share(b).total_cmp(&share(a)));
    let width =
        board.names().iter().map(|name| name.chars().count()).fold("Engine".len(), usize::max);

    let columns: String = (1..=ranking.len()).map(|rank| format!(" {rank:>10}")).collect();
    let mut lines = vec![format!(
        " #  {:width$} {:>18} {:>7} {:>6}{columns}",
        "Engine", "Elo", "Games", "Score"
    )];
    for (rank, &player) in (1..).zip(&ranking) {
        let cell = |&opponent: &usize| {
            let tally = board.between(player, opponent);
            let text = if tally.total() == 0 {
                "-".to_owned()
            } else {
                format!("{}/{}", tally.points(), tally.total())
            };
            format!(" {text:>10}")
        };
        let (name, tally, cells) = (
            &board.names()[player],
            board.overall(player),
            ranking.iter().map(cell).collect::<String>(),
        );
        lines.push(format!(
            "{rank:>2}  {name:width$} {:>18} {:>7} {:>5.1}%{cells}",
            elo(&tally),
            tally.total(),
            100.0 * share(player)
        ));
    }
    lines
}

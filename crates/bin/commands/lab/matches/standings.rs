//! Results in words, and as a rating list.

use arena::Scoreboard;
use arena::stats::{Rating, RatingList, Sprt, Tally};

const MOST_IN_CROSS_TABLE: usize = 12;
/// A longer name pushes out only its own row.
const WIDEST_NAME: usize = 40;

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
    let mut lines = if board.names().len() == 2 { head_to_head(board) } else { rating_list(board) };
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
        let unpaired: u64 = tally.unpaired.iter().sum();
        if unpaired > 0 && unpaired < tally.total() {
            lines[2] += &format!(", and {unpaired} unpaired");
        }
    }
    lines
}

/// Best first. A small field also gets each player's points against each other.
fn rating_list(board: &Scoreboard) -> Vec<String> {
    let RatingList { ratings, has_converged, .. } = RatingList::new(board);
    let opponents = if ratings.len() <= MOST_IN_CROSS_TABLE { &ratings[..] } else { &[] };
    let has_groups = ratings.iter().any(|rating| rating.group > Some(1));
    let lengths = board.names().iter().map(|name| name.chars().count().min(WIDEST_NAME));
    let width = lengths.fold("Engine".len(), usize::max);
    let digits = ratings.len().to_string().len().max(2);
    let row = |[rank, name, elo, games, score, group]: [&str; 6], cells: Vec<String>| {
        let group = if has_groups { format!(" {group:>5}") } else { String::new() };
        let cells: String = cells.iter().map(|cell| format!(" {cell:>10}")).collect();
        format!("{rank:>digits$}  {name:width$} {elo:>18} {games:>7} {score:>6}{group}{cells}")
    };

    let ranks = (1..=opponents.len()).map(|rank| rank.to_string()).collect();
    let mut lines = vec![row(["#", "Engine", "Elo", "Games", "Score", "Group"], ranks)];
    for (rank, &Rating { player, rating, rating_error, group, .. }) in (1_usize..).zip(&ratings) {
        let cell = |opponent: &Rating| match board.between(player, opponent.player) {
            tally if tally.total() == 0 => "-".to_owned(),
            tally => format!("{}/{}", tally.points(), tally.total()),
        };
        let tally = board.overall(player);
        let elo = rating.zip(rating_error).map(|(elo, error)| format!("{elo:+.1} +/- {error:.1}"));
        let score = format!("{:.1}%", 100.0 * tally.points() / tally.total().max(1) as f64);
        let [elo, group] = [elo, group.map(|it| it.to_string())].map(|it| it.unwrap_or("-".into()));
        let (rank, games) = (rank.to_string(), tally.total().to_string());
        let columns = [&rank, &board.names()[player], &elo, &games, &score, &group];
        lines.push(row(columns.map(String::as_str), opponents.iter().map(cell).collect()));
    }
    lines.extend(has_groups.then(|| "Ratings compare only within a group.".to_owned()));
    lines.extend((!has_converged).then(|| {
        "These ratings are approximate: few games link the far ends of the list.".to_owned()
    }));
    lines
}

//! The tests of `check`.

use std::collections::HashSet;
use std::thread;
use std::time::Duration;

use core_bitboard::{Coordinates, Game};

use super::session::{Probe, Session};
use crate::clock::Clock;
use crate::engine::{EngineOption, Fault};
use crate::{MatchGame, TimeControl};

/// Long enough for a search that wrongly ends by itself to have ended.
const THINKING: Duration = Duration::from_millis(400);
/// What pipes and a busy machine may add to an answer.
const SLACK: Duration = Duration::from_millis(150);

pub(super) fn all<G: MatchGame>() -> [(&'static str, Probe); 14] {
    [
        ("greeting", greeting),
        ("options", options),
        ("search", search::<G>),
        ("positions", positions::<G>),
        ("isready", ready_while_searching::<G>),
        ("stop", stop::<G>),
        ("ponder", ponder::<G>),
        ("clocks", clocks::<G>),
        ("nodes", nodes::<G>),
        ("finished game", finished_game::<G>),
        ("unknown lines", unknown_lines::<G>),
        ("illegal lines", illegal_lines::<G>),
        ("quit", quit),
        ("end of input", end_of_input),
    ]
}

fn game_at<G: MatchGame>(fen: &str) -> Game<G> {
    Game::new(fen.parse().expect("the tests' positions are legal"))
}

/// The start, and the game after each of the special moves.
fn special_games<G: MatchGame>() -> Vec<Game<G>> {
    let mut games = vec![Game::default()];
    for mv in G::SPECIAL_MOVES.split(' ') {
        let mut game = games[games.len() - 1].clone();
        game.play_text(mv, Coordinates::Standard).expect("the tests' moves are legal");
        games.push(game);
    }
    games
}

fn greeting(session: &mut Session) -> Result<(), Fault> {
    if session.engine.greeting.name.is_none() {
        session.fault("no \"id name\" line");
    }
    if session.engine.greeting.author.is_none() {
        session.note("no \"id author\" line");
    }
    if session.engine.dialect.counts_seconds {
        session.note("it counts seconds, so its clock is rounded down; offer usemillisec");
    }
    let new_game = if session.is_uci() { "ucinewgame" } else { "setoption newgame" };
    session.ping(&format!("{new_game}\n"), &format!("after \"{new_game}\"")).map(drop)
}

fn option_fault(option: &EngineOption, is_uci: bool) -> Option<&'static str> {
    let default = option.default.as_deref();
    Some(match option.kind.as_str() {
        "button" | "string" => return None,
        "label" if !is_uci => return None,
        "spin" if is_uci && option.min.zip(option.max).is_none() => "lacks its min or max",
        "check" | "spin" | "combo" if default.is_none() => "has no default",
        "check" if is_uci && !matches!(default, Some("true" | "false")) => {
            "has a default that is neither true nor false"
        }
        "check" | "spin" | "combo" if default.is_some_and(|it| option.accepts(it)) => return None,
        "check" | "spin" | "combo" => "has a default that it does not allow",
        _ => "has no known type",
    })
}

/// Clients build their dialogs from these lines, and send the defaults back.
fn options(session: &mut Session) -> Result<(), Fault> {
    let mut names = HashSet::new();
    for option in session.engine.greeting.options.clone() {
        let name = &option.name;
        if !names.insert(name.to_lowercase()) {
            session.fault(format!("the option {name:?} is listed twice"));
        }
        if let Some(fault) = option_fault(&option, session.is_uci()) {
            session.fault(format!("the option {name:?} {fault}"));
        } else if let Some(default) = option.default.as_deref()
            // A string may name a file to write, and these two would undo the choice of game and unit.
            && option.kind != "string"
            && !["UCI_Variant", "usemillisec"].contains(&name.as_str())
        {
            let command = option.command(session.finding.protocol, default);
            session.ping(&command, &format!("when {name:?} is set to its default"))?;
        }
    }
    Ok(())
}

fn search<G: MatchGame>(session: &mut Session) -> Result<(), Fault> {
    for game in [Game::<G>::default(), game_at(G::OUT_OF_BOOK)] {
        let (reply, _) = session.search(&game, "go depth 4")?;
        session.check_lines(&game, &reply);
        thread::sleep(SLACK / 3);
        if session.ping("", "after a search")? {
            session.fault("a second bestmove for one search");
        }
    }
    Ok(())
}

fn positions<G: MatchGame>(session: &mut Session) -> Result<(), Fault> {
    let forced = G::FORCED_SPECIAL_MOVES.iter().map(|fen| game_at(fen));
    for game in special_games::<G>().into_iter().chain(forced) {
        session.search(&game, "go depth 2")?;
    }
    Ok(())
}

/// Starts a search that only `stop` may end, and lets it run for a while.
fn go_infinite<G: MatchGame>(session: &mut Session, game: &Game<G>) -> Result<(), Fault> {
    let request = format!("{}go infinite\n", session.position(game));
    session.tell(&request)?;
    thread::sleep(THINKING);
    Ok(())
}

fn ready_while_searching<G: MatchGame>(session: &mut Session) -> Result<(), Fault> {
    go_infinite(session, &game_at::<G>(G::OUT_OF_BOOK))?;
    if session.ping("", "during a search")? {
        session.fault("an infinite search sent bestmove before stop");
    }
    // Whether it stops is the next test's matter.
    Err(Fault::Hang)
}

fn stop<G: MatchGame>(session: &mut Session) -> Result<(), Fault> {
    let game = game_at::<G>(G::OUT_OF_BOOK);
    go_infinite(session, &game)?;
    let (reply, time) = session.reply("stop\n", "after \"stop\"")?;
    session.check_move(&game, &reply);
    if time > Duration::from_secs(1) {
        session.fault(format!("stop took {} ms", time.as_millis()));
    } else if time > 2 * SLACK {
        session.note(format!("stop took {} ms", time.as_millis()));
    }
    if session.ping("stop\n", "after a stop with no search to end")? && session.is_uci() {
        session.fault("a stop with no search to end gets a bestmove");
    }
    Ok(())
}

/// The words after `go` for the side to move on this clock, against ten minutes.
fn limits<G: MatchGame>(
    session: &Session,
    game: &Game<G>,
    control: TimeControl,
    left: Duration,
) -> String {
    let turn = game.position().turn();
    let mut clocks = [Clock::new("600".parse().expect("it is a time control")); 2];
    clocks[turn.index()] = Clock::new(control);
    clocks[turn.index()].remaining = Some(left);
    session.engine.limits(&clocks, turn)
}

fn ponder<G: MatchGame>(session: &mut Session) -> Result<(), Fault> {
    let Some(command) = session.engine.greeting.command("Ponder", "true") else {
        session.note("it has no Ponder option, so clients will not let it ponder");
        return Ok(());
    };
    session.tell(&command)?;
    let (game, time) = (game_at::<G>(G::OUT_OF_BOOK), Duration::from_secs(1));
    let control = TimeControl::Clock { moves: None, time, increment: Duration::ZERO };
    for end in ["ponderhit", "stop"] {
        let limits = limits(session, &game, control, time);
        let request = format!("{}go ponder{limits}\n", session.position(&game));
        session.tell(&request)?;
        thread::sleep(THINKING);
        if session.ping("", "while pondering")? {
            session.fault("bestmove while pondering, before ponderhit or stop");
            break;
        }
        let (reply, _) =
            session.reply(&format!("{end}\n"), &format!("after \"{end}\" while pondering"))?;
        session.check_move(&game, &reply);
    }
    Ok(())
}

fn clocks<G: MatchGame>(session: &mut Session) -> Result<(), Fault> {
    let white = game_at::<G>(G::OUT_OF_BOOK);
    let black = Game::new(white.position().after(white.position().legal_moves()[0]));
    let time =
        Duration::from_millis(if session.engine.dialect.counts_seconds { 1000 } else { 500 });
    let clock = |moves, increment| TimeControl::Clock { moves, time, increment };
    for (game, control, case) in [
        (&white, TimeControl::PerMove(time), "a fixed time"),
        (&white, clock(None, Duration::ZERO), "the first player's clock"),
        (&black, clock(None, Duration::ZERO), "the second player's clock"),
        (&white, clock(Some(1), Duration::ZERO), "the last move before the control"),
        (&black, clock(None, 4 * time), "an increment above the time left"),
    ] {
        let go = format!("go{}", limits(session, game, control, time));
        // Once may be the machine's fault.
        if session.search(game, &go)?.1 > time + SLACK
            && let (_, taken) = session.search(game, &go)?
            && taken > time + SLACK
        {
            session.fault(format!("it oversteps {case}: {} ms after \"{go}\"", taken.as_millis()));
        }
    }
    Ok(())
}

fn nodes<G: MatchGame>(session: &mut Session) -> Result<(), Fault> {
    let (reply, _) = session.search(&game_at::<G>(G::OUT_OF_BOOK), "go nodes 2000")?;
    if reply.info.nodes > 20_000 {
        session.note(format!("it searched {} nodes after \"go nodes 2000\"", reply.info.nodes));
    }
    Ok(())
}

/// Analysis boards send whatever position is shown.
fn finished_game<G: MatchGame>(session: &mut Session) -> Result<(), Fault> {
    let request = format!("{}go depth 2\n", session.position(&game_at::<G>(G::CHECKMATE)));
    let best = session.reply(&request, "when it is checkmated")?.0.best_move;
    if !["", "(none)", "none", "0000", "null"].contains(&best.as_str()) {
        session.fault(format!("when checkmated it names the move {best:?}, not (none) or 0000"));
    }
    session.ping("", "after a search when it is checkmated").map(drop)
}

/// The protocols say to ignore what is not understood, and clients on Windows end lines in CR LF.
fn unknown_lines<G: MatchGame>(session: &mut Session) -> Result<(), Fault> {
    let option = if session.is_uci() { "name No Such Option value 1" } else { "nosuchoption 1" };
    session.ping("\n", "after an empty line")?;
    session.ping("xyzzy 1 2\n", "after an unknown command")?;
    session.ping(&format!("setoption {option}\n"), "after an unknown option")?;
    let game = special_games::<G>().swap_remove(1);
    let request = format!("{}go depth 1\n", session.position(&game)).replace('\n', "\r\n");
    let (reply, _) = session.reply(&request, "when lines end in CR LF")?;
    session.check_move(&game, &reply);
    Ok(())
}

/// People type these, and clients pass on what their users paste.
fn illegal_lines<G: MatchGame>(session: &mut Session) -> Result<(), Fault> {
    let start = format!("position fen {}", G::START_FEN);
    session.ping(&format!("{start} moves a1a1\n"), "after an illegal move")?;
    session.ping(&format!("{start} moves zz\n"), "after a malformed move")?;
    session.search(&Game::<G>::default(), "go depth 1").map(drop)
}

fn quit(session: &mut Session) -> Result<(), Fault> {
    expect_exit(session, "quit\n", "it does not exit after \"quit\"")
}

fn end_of_input(session: &mut Session) -> Result<(), Fault> {
    session.engine.process.close_input();
    expect_exit(session, "", "it does not exit when its input ends, so it outlives a killed client")
}

fn expect_exit(session: &mut Session, request: &str, fault: &str) -> Result<(), Fault> {
    let ended = session.engine.process.ask(request, Duration::from_secs(2), |_| None::<()>);
    if ended != Err(Fault::Crash) {
        session.fault(fault);
    }
    ended
}

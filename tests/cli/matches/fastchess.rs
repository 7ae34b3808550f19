//! The flags and output of fastchess and cutechess-cli.

use std::os::unix::fs::symlink;
use std::process::{Command, Stdio};

use super::{Venue, signal};
use crate::support::{CHESS, LAB, XIANGQI, command, outcome, wait_until, write_script};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

impl Venue {
    /// A run under the name that OpenBench gives its runner.
    fn fastchess(&self, arguments: &str) -> (i32, String, String) {
        let program = self.0.path().join("fastchess-ob");
        symlink(LAB, &program).ok();
        outcome(command(program.to_str().unwrap(), arguments).current_dir(&self.0))
    }

    /// Writes `./tapped`, our chess engine with all that it is sent added to `heard`.
    fn tap(&self) {
        write_script(&self.0.path().join("tapped"), &format!("tee -a heard | '{CHESS}'"));
    }
}

fn quick(extra: &str) -> String {
    format!("-engine name=a -engine name=b -each cmd='{CHESS}' depth=1 option.Hash=1 {extra}")
}

#[test]
fn a_framework_can_read_every_line() {
    let venue = Venue::new();
    let flags = "-testEnv -recover -concurrency 2 -ratinginterval 1 -maxmoves 3 -crc32 pgn=true \
                 -pgnout file=o.pgn seldepth=true nodes=true 'match_line=^info depth 1 '";
    let (status, stdout, _) = venue.fastchess(&quick(flags));
    assert!(status == 0 && stdout.is_ascii() && !stdout.contains("\n\n"), "{stdout}");
    for line in [
        "Finished game 3 (a vs b): 1/2-1/2 {Draw by adjudication}\n",
        "Finished game 4 (b vs a): ",
        "Games: 2, Wins: 0, Losses: 0, Draws: 2, Points: 1.0 (50.00 %)\nPtnml(0-2): [0, 0, 1, 0, 0]",
        &format!("has CRC32: {:#x}\n", crc32fast::hash(venue.read("o.pgn").as_bytes())),
        "Finished match\n",
    ] {
        assert!(stdout.contains(line), "{line}\n{stdout}");
    }
    let pgn = venue.read("o.pgn").replace('\n', " ");
    assert!(pgn.contains("s, n=") && pgn.contains(", line=\"info depth 1 "), "{pgn}");
    assert!(pgn.contains("\", Draw by adjudication} 1/2-1/2") && !pgn.contains("[FEN"), "{pgn}");
    assert_eq!(venue.read("match.pgn"), "");
    assert!(venue.fastchess("--version").1.starts_with("fastchess 1.8."));
}

#[test]
fn a_seed_shuffles_as_in_fastchess() {
    let venue = Venue::new();
    let numbered = (1..=6).map(|number| START.replace(" 0 1", &format!(" 0 {number}\n")));
    venue.write("book.epd", &numbered.collect::<String>());
    let flags =
        "-games 1 -rounds 6 -maxmoves 1 -openings file=book.epd order=random start=2 -srand 7";
    venue.json(&format!("match {}", quick(&format!("{flags} -epdout ends.epd"))));
    let ends = venue.read("ends.epd");
    let order: String = ends.lines().map(|line| &line[line.len() - 2..]).collect();
    assert_eq!(order, "3;6;2;7;4;5;", "{ends}");
}

#[test]
fn the_openings_tell_the_game() {
    let venue = Venue::new();
    venue.tap();
    venue.write("960.epd", "1r2k1r1/pppppppp/8/8/8/8/PPPPPPPP/1R2K1R1 w KQkq - 0 1\n");
    let flags = "-variant standard -rounds 1 -maxmoves 2 -pgnout o.pgn -openings file";
    let (status, stdout, _) =
        venue.fastchess(&format!("./tapped ./tapped -each depth=1 {flags}=960.epd"));
    assert!(status == 0 && stdout.contains("Warning; 960.epd is played as Chess960"), "{stdout}");
    let heard = venue.read("heard");
    assert!(heard.contains("UCI_Chess960 value true") && heard.contains(" w GBgb - "), "{heard}");

    venue.write("x.epd", "3k5/9/9/9/9/9/P8/9/9/R3K4 w - - 0 1\n");
    let engines = format!("-engine name=a -engine name=b -each cmd='{XIANGQI}' proto=uci depth=1");
    assert_eq!(venue.fastchess(&format!("{engines} {flags}=x.epd")).0, 0);
    let pgn = venue.read("o.pgn");
    assert!(pgn.contains("[White \"b\"]\n") && pgn.contains("[Red \"b\"]\n"), "{pgn}");
}

#[test]
fn each_wins_and_engines_hear_what_the_flags_say() {
    let venue = Venue::new();
    venue.tap();
    let conf = r#"[{"name": "mine", "command": "./tapped", "protocol": "uci", "options": [
        {"name": "MultiPV", "value": 2, "default": 1}, {"name": "Threads", "value": 1, "default": 1}]}]"#;
    venue.write("engines.json", conf);
    let (status, stdout, stderr) = outcome(&mut venue.lab(&format!(
        "match -engine conf=mine option.Hash=2 'initstr=one\\ntwo' debug option.Colour=red \
         -engine cmd='{CHESS}' option.MultiPV=-1 -each option.Hash=1 tc=1+5 depth=1 \
         -rounds 1 -games 1 -maxmoves 1 -debug -log file=log engine=true"
    )));
    assert!(status == 0 && stdout.contains("): uciok\n"), "{stdout}{stderr}");
    for warning in [
        "for mine, -each option.Hash=1 overrides option.Hash=2",
        "mine doesn't have option Colour",
        "Invalid value for option MultiPV; -1",
    ] {
        assert!(stderr.contains(warning) && venue.read("log").contains(warning), "{stderr}");
    }
    let heard = venue.read("heard");
    let options = "setoption name MultiPV value 2\nsetoption name Hash value 1\nisready\n";
    assert!(heard.starts_with(&format!("one\ntwo\nuci\ndebug on\n{options}")), "{heard}");
    assert!(heard.contains("time 6000 "), "{heard}");
    assert!(venue.read("log").contains(" mine ---> uciok\n"));
}

#[test]
fn a_book_plays_for_its_engine() {
    let venue = Venue::new();
    venue.write("games.pgn", "1. a3 h6 2. b3 g6 *\n");
    assert_eq!(outcome(&mut venue.lab("book games.pgn --out book.bin")).0, 0);
    let flags =
        "book=book.bin bookdepth=1 -rounds 1 -games 1 -maxmoves 1 -pgnout notation=lan file=o.pgn";
    venue.json(&format!("match {}", quick(flags)));
    let pgn = venue.read("o.pgn");
    assert!(
        pgn.contains("1. a2a3 {book} 1... h7h6 {book} 2. ") && !pgn.contains("b2b3 {book}"),
        "{pgn}"
    );
}

#[test]
fn a_forfeit_shows_how_to_reproduce_it() {
    let venue = Venue::new();
    venue.script("echo uciok", "printf 'index \\033out of bounds\\n' >&2; exit 3");
    let flags =
        format!("-engine cmd=./scripted stderr=errors -engine cmd='{CHESS}' -each nodes=9 -strict");
    let (status, stdout, stderr) = venue.fastchess(&flags);
    assert!(status == 1 && stdout.contains("): 0-1 {White disconnects}\n"), "{stdout}");
    assert!(!stdout.contains("Finished game 2"), "{stdout}");
    let evidence = "game 1: scripted crashed\n  ended with exit status: 3\n  \
        stderr: index  out of bounds\n  sent: position startpos\n  sent: go nodes 9\n";
    assert!(stderr.starts_with(evidence), "{stderr}");
    assert!(venue.read("errors").starts_with("index \x1bout of bounds\n"));
}

#[test]
fn an_engine_that_is_alive_loses_on_time_but_not_to_a_bare_king() {
    let venue = Venue::new();
    venue.script("echo uciok", ":");
    for (black, ending) in
        [("4k3/p7", "0-1 {White loses on time"), ("4k3/8", "1/2-1/2 {White loses")]
    {
        venue.write("book.epd", &format!("{black}/8/8/8/8/4P3/4K3 w - - 0 1"));
        let flags =
            "./scripted ./scripted -each tc=0.05 -openings file=book.epd -games 1 -rounds 1";
        let stdout = venue.fastchess(flags).1;
        assert!(stdout.contains(&format!("(scripted vs scripted_2): {ending}")), "{stdout}");
    }
}

#[test]
fn a_hangup_that_is_ignored_ends_no_match() {
    let venue = Venue::new();
    venue.script("echo uciok", "until [ -e go-on ]; do sleep 0.02; done; echo bestmove none");
    let mut nohup = Command::new("nohup");
    nohup.args([LAB, "match", "./scripted", "./scripted", "-rounds", "1", "-each", "tc=600"]);
    let mut runner =
        nohup.current_dir(&venue.0).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    wait_until("both engines run", || venue.read("pids").lines().count() == 2);
    Command::new("sh").args(["-c", &format!("kill -HUP {}", runner.id())]).status().unwrap();
    venue.write("go-on", "");
    assert_eq!(signal(&mut runner, "0"), Some(0));
    assert_eq!(venue.game_numbers("match.pgn"), [0, 1]);
}

#[test]
#[cfg(target_os = "linux")]
fn engines_are_bound_to_their_cpus() {
    let (venue, cpu) = (Venue::new(), arena::available_cpus().pop().unwrap());
    venue.script("grep Cpus_allowed_list /proc/$$/status >cpus; echo uciok", "echo bestmove none");
    venue.fastchess(&format!("./scripted ./scripted -rounds 1 -use-affinity {cpu}"));
    assert_eq!(venue.read("cpus"), format!("Cpus_allowed_list:\t{cpu}\n"));
}

#[test]
fn the_schedule_flags_count_as_in_the_other_runners() {
    let venue = Venue::new();
    for (flags, games, pairs) in [
        ("-rounds 2 -repeat -games 1", 2, 0),
        ("-rounds 2 -games 1 -repeat", 4, 2),
        ("-rounds 1 -games 4", 4, 0),
        ("-rounds 1 -games 4 -repeat", 4, 2),
        ("-rounds 1 -noswap -wait 1", 2, 0),
        ("-rounds 1 -report penta=false", 2, 0),
    ] {
        let arguments = format!("match {} -maxmoves 1 --json -", quick(flags));
        let report: serde_json::Value =
            serde_json::from_str(&outcome(&mut venue.lab(&arguments)).1).unwrap();
        assert_eq!([&report["games"], &report["pentanomial"][2]], [games, pairs], "{flags}");
    }
}

#[test]
fn a_tuner_sets_options_between_pairs_of_running_engines() {
    let venue = Venue::new();
    venue.tap();
    let mut players = ["./tapped", CHESS].map(|program| arena::Player::new(program.into()));
    (players[0].folder, players[0].depth, players[1].depth) =
        (Some(venue.0.path().into()), Some(2), Some(2));
    let interrupt = arena::Interrupt::default();
    let mut duel = arena::Duel::new(&players, Default::default(), &interrupt).unwrap();
    let mate_in_one = "k7/8/1K6/8/8/8/8/7R w".parse().unwrap();
    for size in ["1", "2"] {
        let options = [vec![("Hash".to_owned(), size.to_owned())], Vec::new()];
        let opening = core_bitboard::Game::<core_bitboard::Chess>::new(mate_in_one);
        let points = duel.play_pair(&opening, options, |warning| panic!("{warning}")).unwrap();
        assert_eq!(points, [arena::stats::Points::Win, arena::stats::Points::Loss]);
    }
    drop(duel);
    let heard = venue.read("heard");
    assert!(
        heard.matches("uci\n").count() == 1 && heard.contains("Hash value 2\nucinewgame"),
        "{heard}"
    );
}

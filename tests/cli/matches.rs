//! `match` and `report`, with real engines and with small scripted ones.

mod check;
mod cluster;
mod fastchess;
mod report;
mod tune;

use std::collections::BTreeSet;
use std::fs;
use std::process::{Child, Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

use crate::support::{
    CHESS, LAB, XIANGQI, assert_refused, command, outcome, wait_until, write_script,
};

/// A folder to run matches in.
struct Venue(TempDir);

impl Venue {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn lab(&self, arguments: &str) -> Command {
        let mut lab = command(LAB, arguments);
        lab.current_dir(&self.0);
        lab
    }

    fn json(&self, arguments: &str) -> Value {
        let (status, stdout, stderr) = outcome(&mut self.lab(&format!("{arguments} --json -")));
        assert_eq!(status, 0, "{arguments}: {stderr}");
        serde_json::from_str(&stdout).unwrap()
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap_or_default()
    }

    fn write(&self, name: &str, contents: &str) {
        fs::write(self.0.path().join(name), contents).unwrap();
    }

    /// Writes `./scripted`: an engine that notes its starts, and runs `on_go` when asked to move.
    fn script(&self, on_uci: &str, on_go: &str) {
        let body = format!(
            "echo $$ >>pids
            while read -r line; do case $line in
                uci|ucci) {on_uci} ;; isready) echo readyok ;; go*) {on_go} ;; quit) exit ;;
            esac; done"
        );
        write_script(&self.0.path().join("scripted"), &body);
    }

    fn assert_no_engine_is_left(&self) {
        for pid in self.read("pids").lines() {
            // A killed orphan may linger as a zombie, where nothing collects those.
            let is_gone = || {
                !outcome(Command::new("ps").args(["-o", "stat=", "-p", pid]))
                    .1
                    .contains(['R', 'S', 'D'])
            };
            wait_until("the engine is gone", is_gone);
        }
    }

    /// The numbers of the games in a PGN file, sorted.
    fn game_numbers(&self, name: &str) -> Vec<u64> {
        let text = self.read(name);
        let stamps = text
            .lines()
            .filter_map(|line| line.strip_prefix("[TwinrookMatch ")?.strip_suffix("\"]"));
        let mut numbers: Vec<u64> =
            stamps.map(|stamp| stamp.rsplit(' ').next().unwrap().parse().unwrap()).collect();
        numbers.sort();
        numbers
    }
}

fn signal(process: &mut Child, name: &str) -> Option<i32> {
    assert!(
        Command::new("sh")
            .args(["-c", &format!("kill -{name} {}", process.id())])
            .status()
            .unwrap()
            .success()
    );
    process.wait().unwrap().code()
}

fn results(report: &Value) -> [&Value; 6] {
    ["games", "wins", "draws", "losses", "pentanomial", "forfeits"].map(|name| &report[name])
}

#[test]
fn each_fault_forfeits_with_its_cause_and_gets_a_restart() {
    for (on_uci, on_go, cause, termination) in [
        ("echo uciok", "exit 1", " disconnects", "abandoned"),
        (
            "echo uciok",
            "sleep 600 & echo $! >>pids; wait",
            "'s connection stalls",
            "stalled connection",
        ),
        (
            "echo uciok",
            "yes info string a flood of text that goes on and on and on",
            "'s connection stalls",
            "stalled connection",
        ),
        ("echo uciok", "yes | tr -d '\\n'", "'s connection stalls", "stalled connection"),
        (":", ":", "'s connection stalls", "stalled connection"),
        ("echo uciok", "echo 'bestmove a1}a1'", " makes an illegal move: a1)a1", "illegal move"),
        ("echo uciok", "sleep 0.4; echo bestmove e2e4", " loses on time", "time forfeit"),
    ] {
        let venue = Venue::new();
        venue.script(on_uci, on_go);
        // Where the clock is not the fault, a busy machine must not run it down.
        let seconds = if matches!(termination, "abandoned" | "illegal move") { 60.0 } else { 0.2 };
        let report = venue.json(&format!("match -engine cmd=./scripted st={seconds} -engine cmd='{CHESS}' depth=1 -rounds 1 -startup-ms 2000"));
        assert_eq!(
            [&report["losses"], &report["forfeits"], &report["engines"][1]["forfeits"]],
            [2, 2, 0],
            "{on_go}"
        );
        let pgn = venue.read("match.pgn").replace('\n', " ");
        assert!(
            pgn.contains(&format!("White{cause}")) && pgn.contains(&format!("Black{cause}")),
            "{pgn}"
        );
        assert_eq!(pgn.matches(&format!("[Termination \"{termination}\"]")).count(), 2);
        assert!(venue.read("pids").lines().count() >= 2);
        venue.assert_no_engine_is_left();
    }
}

#[test]
fn pondering_ends_in_a_hit_or_a_stop() {
    for (engine, game) in [(CHESS, "standard"), (XIANGQI, "xiangqi -each proto=ucci")] {
        let venue = Venue::new();
        write_script(&venue.0.path().join("tapped"), &format!("tee heard | '{engine}'"));
        let report = venue.json(&format!(
            "match -engine cmd=./tapped depth=4 ponder -engine cmd='{engine}' depth=3 -rounds 1 -maxmoves 40 -variant {game}"
        ));
        assert_eq!([&report["games"], &report["forfeits"]], [2, 0]);
        let heard = venue.read("heard");
        let endings: BTreeSet<&str> = heard
            .split("go ponder depth 4\n")
            .skip(1)
            .filter_map(|rest| rest.lines().next().filter(|&line| line != "quit"))
            .collect();
        assert_eq!(endings, ["ponderhit", "stop"].into());
    }
}

#[test]
fn no_engine_outlives_a_killed_runner() {
    for name in ["KILL", "INT"] {
        let venue = Venue::new();
        venue.script("echo uciok", "sleep 600 & echo $! >>pids; wait");
        let mut runner = venue
            .lab("match ./scripted ./scripted -each tc=600")
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        wait_until("an engine hangs", || venue.read("pids").lines().count() == 3);
        assert_eq!(signal(&mut runner, name), (name == "INT").then_some(130));
        venue.assert_no_engine_is_left();
        assert_eq!(venue.read("match.pgn"), "");
    }
}

/// Two engines whose games depend only on the opening.
fn repeatable(extra: &str) -> String {
    format!(
        "match -engine cmd='{CHESS}' name=deep depth=4 -engine cmd='{CHESS}' name=shallow depth=2 -each option.Hash=1 -rounds 20 -srand 5 {extra}"
    )
}

#[test]
fn a_killed_match_resumes_with_each_game_once() {
    let venue = Venue::new();
    let whole = venue.json(&repeatable("-pgnout whole.pgn -concurrency 2"));
    for (name, games) in [("KILL", 3), ("INT", 9)] {
        let mut runner = venue
            .lab(&repeatable("--resume -concurrency 2"))
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        wait_until("some games are on disk", || venue.game_numbers("match.pgn").len() >= games);
        signal(&mut runner, name);
    }
    let saved = venue.read("match.pgn");
    assert!(venue.game_numbers("match.pgn").len() < 40);
    venue.write("match.pgn", &saved[..saved.len() - 30]);

    assert_eq!(results(&venue.json(&repeatable("--resume"))), results(&whole));
    assert_eq!(venue.game_numbers("match.pgn"), Vec::from_iter(0..40));
    assert_eq!(results(&venue.json("report match.pgn")), results(&whole));
    let (status, _, stderr) = outcome(&mut venue.lab(&repeatable("--resume -maxmoves 9")));
    assert!(status == 2 && stderr.contains("other settings"), "{stderr}");
}

#[test]
fn resuming_drops_only_the_matchs_own_torn_game() {
    let venue = Venue::new();
    let resume =
        format!("match '{CHESS}' '{CHESS}' -each depth=1 -maxmoves 1 -rounds 1 -srand 5 --resume");
    venue.json(&resume);
    let whole = venue.read("match.pgn");
    let (second, end) = (whole.rfind("[Event ").unwrap(), whole.trim_end().len());
    let last_tag = whole.rfind('[').unwrap();
    for cut in (second + 1..end).step_by(29).chain([last_tag + 1, end - 1, end - 4]) {
        venue.write("match.pgn", &whole[..cut]);
        assert_eq!(venue.json(&resume)["games"], 2, "{}", &whole[..cut]);
        assert_eq!(venue.read("match.pgn").matches("[Ev").count(), 2, "{}", &whole[..cut]);
    }
    for kept in [
        format!("{whole}{{What a game!}}\n"),
        format!("{} {{What a game!}}", whole.trim_end()).replace('\n', "\r\n"),
        format!("{whole}[Event \"Club\"]\n[White \"Ames\"]\n"),
        format!("{}\n\n1. d4 {{my notes}}", &whole[..end - 8]),
        "[Event \"Twinrook match\"]\n\n1. e4 {my notes} e5 2. Nf3\n".to_owned(),
        "1. e4 {my notes, unfinished".to_owned(),
    ] {
        venue.write("match.pgn", &kept);
        let (status, output, _) = outcome(&mut venue.lab(&resume));
        assert!(status == 0 && output.contains("in 2 games"), "{kept}\n{output}");
        assert!(venue.read("match.pgn").starts_with(&kept), "{kept}");
        assert_eq!(venue.json("report match.pgn")["games"], 2, "{kept}");
    }
}

#[test]
fn names_reach_the_terminal_as_text() {
    let venue = Venue::new();
    venue.write("a.pgn", "[White \"\x1b[2JAmes\"]\n[Black \"\u{9b}Bell\x07\"]\n\n1. e4 1-0\n");
    std::os::unix::fs::symlink(CHESS, venue.0.path().join("\x1b[2JAmes")).unwrap();
    let play = format!("match './\x1b[2JAmes' '{CHESS}' -each depth=1 -maxmoves 1 -rounds 1");
    for arguments in ["report a.pgn", "report a.pgn --json -", &play] {
        let (_, output, _) = outcome(&mut venue.lab(arguments));
        assert!(output.contains("Ames"), "{output:?}");
        assert!(!output.replace('\n', "").contains(char::is_control), "{output:?}");
    }
}

#[test]
fn a_match_saved_in_any_version_resumes() {
    let samples =
        [include_str!("../samples/match-v1.pgn"), include_str!("../samples/match-v2.pgn")];
    (1..).zip(samples).for_each(|(version, sample)| resume_sample(version, sample));
}

fn resume_sample(version: u32, sample: &str) {
    let venue = Venue::new();
    std::os::unix::fs::symlink(CHESS, venue.0.path().join("engine")).unwrap();
    venue.write("match.pgn", sample);
    assert_eq!(
        venue.json("match ./engine ./engine -each depth=1 -maxmoves 2 -rounds 2 --resume")["games"],
        4
    );
    assert_eq!(venue.game_numbers("match.pgn"), [0, 1, 2, 3]);
    assert_eq!(venue.read("match.pgn").matches(&format!("[TwinrookMatch \"{version} ")).count(), 4);
}

#[test]
fn shards_make_up_the_whole_match() {
    let venue = Venue::new();
    let whole = venue.json(&repeatable("-rounds 5"));
    let shards = ["1/2 -pgnout a.pgn", "2/2 -pgnout b.pgn"]
        .map(|shard| venue.json(&repeatable(&format!("-rounds 5 --shard {shard}"))));
    assert_eq!([&shards[0]["games"], &shards[1]["games"]], [6, 4]);
    assert_eq!(results(&venue.json("report b.pgn a.pgn a.pgn")), results(&whole));
}

#[test]
fn an_sprt_stops_when_it_has_decided() {
    let report = Venue::new().json(&repeatable("-rounds 500 -sprt elo0=0 elo1=100 model=logistic"));
    assert!(
        report["sprt"]["accepted"] == "H1" && report["games"].as_u64().unwrap() < 200,
        "{report}"
    );
}

#[test]
fn xiangqi_engines_may_speak_as_they_like() {
    let venue = Venue::new();
    let engines = "-engine name=ucci proto=ucci -engine name=from-one -engine name=from-zero option.Ranks=0-9";
    let (status, table, _) = outcome(&mut venue.lab(&format!(
        "match {engines} -each cmd='{XIANGQI}' nodes=200 option.Hash=1 --variant xiangqi -rounds 1"
    )));
    assert!(
        status == 0 && table.contains(" #  Engine") && table.ends_with("Forfeits: none\n"),
        "{table}"
    );
    let pgn = venue.read("match.pgn");
    assert_eq!(
        (pgn.matches("[Format \"ICCS\"]").count(), pgn.matches("[Red \"ucci\"]").count()),
        (6, 2)
    );
}

#[test]
fn the_referee_and_the_engines_follow_the_chosen_repetition_rule() {
    let venue = Venue::new();
    // Red checks and threatens mate in turn, which only mainland rules forbid.
    let body = r#"while read -r line; do case $line in
        uci) echo option name Repetition Rule type combo var AsianRule var ChineseRule; echo uciok ;;
        isready) echo readyok ;; quit) exit ;; setoption*) echo "$line" >>heard ;;
        *RNBAKABNR*) move=h2e2 ;; *h3h9) move=d9d8 ;; *d9d8) move=h9h3 ;; *h9h3) move=d8d9 ;;
        position*) move=h3h9 ;; go*) echo bestmove $move ;;
    esac; done"#;
    write_script(&venue.0.path().join("cycle"), body);
    venue.write("book.epd", "3k5/9/9/9/9/9/7R1/9/9/4K4 w");
    let flags = "match ./cycle ./cycle -openings file=book.epd -rounds 1 -games 1";
    assert_eq!(venue.json(flags)["draws"], 1);
    let mainland = venue.json(&format!("{flags} --rules mainland"));
    assert_eq!([&mainland["losses"], &mainland["forfeits"]], [1, 0]);
    assert_eq!(venue.read("heard"), "setoption name Repetition Rule value ChineseRule\n".repeat(2));
    assert_eq!(venue.json("report match.pgn")["others"][0]["losses"], 1);
}

#[test]
fn a_ucci_engines_unit_of_time_is_found_out() {
    for (on_go, clock) in [
        ("echo \"$line\" >>go; echo nobestmove", "go time 7000 "),
        ("echo \"$line\" >>go; (sleep 0.8; echo nobestmove) &", "go time 7 "),
    ] {
        let venue = Venue::new();
        venue.script("[ $line = ucci ] && echo ucciok || exit", &format!("{on_go}\n"));
        venue.json(&format!("match -engine cmd=./scripted tc=7 -engine cmd='{XIANGQI}' depth=1 -game xiangqi -rounds 1 -games 1"));
        assert!(
            venue.read("go").lines().last().unwrap().starts_with(clock),
            "{}",
            venue.read("go")
        );
    }
}

#[test]
fn openings_come_from_a_file_in_order() {
    let venue = Venue::new();
    venue.write("book.pgn", "[Event \"a\"]\n1. a3 a6 *\n[Event \"b\"]\n1. h3 h6 2. g3 *\n");
    venue.json(&repeatable(
        "-rounds 1 -maxmoves 1 -openings file=book.pgn start=2 plies=2 -event 'a \"b\"'",
    ));
    let pgn = venue.read("match.pgn");
    assert_eq!(pgn.matches("1. h3 {book} 1... h6 {book} 2. ").count(), 2);
    assert!(pgn.contains("[Event \"a \\\"b\\\"\"]") && pgn.contains("[PlyCount \"4\"]"));
}

#[test]
fn genfens_starts_from_the_ends_of_games() {
    let venue = Venue::new();
    venue.write("book.pgn", "1. e4 d5 2. exd5 Qxd5 3. Qf3 Qxf3 4. Nxf3 *\n");
    let fens =
        outcome(command(CHESS, "'genfens 3 seed 1 book book.pgn' quit").current_dir(&venue.0)).1;
    let boards = fens.lines().filter_map(|line| line.split(' ').nth(3));
    assert_eq!(boards.filter(|board| !board.contains(['q', 'Q'])).count(), 3, "{fens}");
}

#[test]
fn compressed_files_and_named_encodings_are_read() {
    let venue = Venue::new();
    let game = b"[White \"\xc8ech\"]\n[Black \"B\"]\n[Result \"1-0\"]\n\n1. a3 a6 1-0\n";
    fs::write(venue.0.path().join("a.PGN"), game).unwrap();
    assert!(Command::new("gzip").arg("a.PGN").current_dir(&venue.0).status().unwrap().success());
    assert_eq!(venue.json("report a.PGN.gz --encoding windows-1250")["name"], "Čech");
    assert_eq!(venue.json("report a.PGN.gz --encoding windows-1252")["name"], "Èech");
    venue.json(&repeatable("-rounds 1 -maxmoves 1 -openings file=a.PGN.gz"));
    assert!(venue.read("match.pgn").contains("1. a3 {book} 1... a6 {book}"));
    assert!(outcome(&mut venue.lab("book a.PGN.gz --out book")).1.contains("2 moves"));
}

#[test]
fn another_runners_games_are_paired_by_round() {
    let venue = Venue::new();
    let game = |round: u32, white: &str, black: &str, result: &str, termination: &str| {
        format!(
            "[Event \"?\"]\n[Round \"{round}\"]\n[White \"{white}\"]\n[Black \"{black}\"]\n[Termination \"{termination}\"]\n\n1. e4 {result}\n\n"
        )
    };
    let games = [
        game(1, "A", "B", "1-0", "normal"),
        game(2, "B", "A", "1-0", "time forfeit"),
        game(1, "B", "A", "1/2-1/2", "normal"),
        game(2, "A", "B", "*", "unterminated"),
    ];
    venue.write("other.pgn", &games.concat());
    assert_eq!(
        results(&venue.json("report other.pgn")).map(Value::to_string),
        ["3", "1", "1", "1", "[0,0,0,1,0]", "1"]
    );
}

#[test]
fn a_bad_command_line_is_refused_by_name() {
    for (flags, cause) in [
        ("-tb /tables", "cannot adjudicate by tablebases"),
        ("-config file=config.json", "repeat the match's command with --resume"),
        ("-frobnicate", "-frobnicate is not supported"),
        ("-pgnout file=/dev/null match_line=(", "not a regular expression"),
        ("-each colour=red", "-each colour= is not supported"),
        ("-each tc=fast", "-each tc= takes"),
        ("--rounds many", "-rounds takes a number"),
        ("-variant shogi", "not \"shogi\""),
        ("-sprt elo0=5 elo1=0", "larger elo1"),
        ("-openings file=nowhere.epd", "nowhere.epd"),
        ("-openings file=Cargo.toml -pgnout Cargo.toml", "is an input"),
        (
            "-engine cmd=./nowhere -pgnout /dev/null -tournament gauntlet -seeds 2",
            "cannot start ./nowhere",
        ),
    ] {
        assert_refused(LAB, &format!("match '{CHESS}' '{CHESS}' {flags}"), cause);
    }
    assert_refused(LAB, &format!("match '{CHESS}'"), "needs two engines");
}

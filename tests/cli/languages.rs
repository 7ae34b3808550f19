//! Chinese, and the choice of language.

use crate::support::{CHESS, Folder, XIANGQI, assert_refused};

const BLUNDER: &str = "1. H2+3 H8+7 2. P3+1 R9.8 3. C8+7 R1.2 4. R9+2 C2.6 5. R9.8 R2+7 *";

fn play(engine: &str, flags: &str, lines: &str) -> String {
    let (status, stdout, stderr) = Folder::with(&[]).run(engine, &format!("play {flags}"), lines);
    assert_eq!((status, stderr.as_str()), (0, ""));
    stdout
}

fn assert_holds(text: &str, parts: &[&str]) {
    parts.iter().for_each(|part| assert!(text.contains(part), "no {part:?} in\n{text}"));
}

fn assert_no_letters(text: &str) {
    assert!(!text.contains(|sign: char| sign.is_ascii_alphabetic()), "{text}");
}

#[test]
fn xiangqi_is_explained_in_its_players_terms() {
    let typed = "马二进四\n车一进一\n悔棋\n帅五平四\n规则马\n規則 象\n规则\n着法 馬八\n难度３\n帮助\n打开 无\n保存 局";
    let simplified = play(XIANGQI, "--lang zh --color red", typed);
    assert_no_letters(&simplified);
    assert_holds(
        &simplified,
        &[
            "蹩马腿，三路",
            "电脑走",
            "“日”字",
            "塞象眼",
            "马八进七  马八进九\n",
            "难度是 3",
            "找不到",
            "九  八  七",
        ],
    );
    let traditional = play(XIANGQI, "--lang zh-Hant --color red", typed);
    assert_no_letters(&traditional);
    assert_holds(&traditional, &["蹩馬腿", "電腦走", "馬八進七"]);

    let black = "--lang zh --color black --fen '2b1k4/3N5/9/9/9/9/9/9/9/3K5 b'";
    assert_holds(&play(XIANGQI, black, "象3进5\n将5平4"), &["塞象眼，４路的棋子挡住了象"]);
}

#[test]
fn chess_in_chinese_keeps_algebraic_notation() {
    for typed in ["马f3", "Ｎｆ３", "馬f3"] {
        let text = play(CHESS, "--lang zh --color white", typed);
        assert_holds(&text, &["你执白方", " 3  .  .  .  .  .  N", "电脑走"]);
    }
    assert_refused(CHESS, "play --lang xx", "zh-Hant");
}

#[test]
fn analysis_and_its_files_follow_the_flag() {
    let folder = Folder::with(&[("in", BLUNDER)]);
    let flags = "analyse in --nodes 2000 --lang zh --pgn out.pgn --html out.html";
    let [_, (status, summary, _)] = [0; 2].map(|_| folder.run(XIANGQI, flags, ""));
    assert_eq!(status, 0);
    assert_no_letters(&summary);
    assert_holds(&summary, &["红方 - 黑方", "准确率", "应走："]);
    assert_holds(&folder.read("out.pgn"), &["1. 马二进三", "败着。应走"]);
    assert_holds(
        &folder.read("out.html"),
        &["lang=\"zh\"", "<title>棋局分析", "\"红方\"", "\"败着\""],
    );
}

#[cfg(target_os = "linux")]
mod under_a_chinese_locale {
    use std::process::Command;

    use rexpect::session::spawn_command;

    use super::*;
    use crate::support::outcome;

    fn command(folder: &Folder, flags: &str) -> Command {
        let mut command = folder.command(XIANGQI, flags);
        command.env_clear().envs([("LANG", "zh_TW.UTF-8"), ("TERM", "xterm-256color")]);
        command
    }

    fn without_escapes(text: &str) -> String {
        let after_code = |part: &str| part.split_once(char::is_alphabetic).unwrap().1.to_owned();
        format!("m{text}").split('\x1b').map(after_code).collect()
    }

    /// rexpect takes each byte for a character.
    fn decoded(bytes: &str) -> String {
        String::from_utf8(bytes.chars().map(|byte| byte as u8).collect()).unwrap()
    }

    #[test]
    fn a_game_on_a_terminal_shows_no_english() {
        let folder = Folder::with(&[]);
        let flags = "play --color red --fen '5k3/9/9/9/9/9/9/R8/9/4K4 w'";
        let mut session = spawn_command(command(&folder, flags), Some(60_000)).unwrap();
        let mut shown = session.exp_string("> ").unwrap();
        for line in
            ["幫助", "提示", "規則 車", "帥五退一", "車九進一", "車九平四", "儲存 局", "退出"]
        {
            session.send(&format!("{line}\r")).unwrap();
            session.flush().unwrap();
            shown += &session.exp_string("\n").unwrap();
            shown +=
                &if line == "退出" { session.exp_eof() } else { session.exp_string("> ") }.unwrap();
        }
        let shown = without_escapes(&decoded(&shown));
        assert_no_letters(&shown);
        assert_holds(&shown, &["試試", "你贏了，1-0：黑方被將死。", "九  八  七"]);
    }

    #[test]
    fn output_for_scripts_stays_as_it_is() {
        let folder = Folder::with(&[("in", BLUNDER)]);
        for flags in ["analyse in --nodes 500", "play --color red", "convert in"] {
            assert!(outcome(&mut command(&folder, flags)).1.is_ascii(), "{flags}");
        }
        for (flags, is_ascii) in [("--json", true), ("--lang en", true), ("--pgn out", false)] {
            let mut analyse = command(&folder, &format!("analyse in --nodes 500 {flags}"));
            // This hides the progress bar.
            analyse.env("TERM", "dumb");
            let shown = spawn_command(analyse, Some(60_000)).unwrap().exp_eof().unwrap();
            assert_eq!(shown.is_ascii(), is_ascii, "{flags}: {shown}");
        }
        assert!(folder.read("out").is_ascii());
    }
}

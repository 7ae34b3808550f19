//! `play --web`. `tests/browser` uses the page itself.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::Stdio;

use serde_json::Value;

use crate::support::{CHESS, Folder, XIANGQI, assert_refused};

/// What a server with these flags tells its page at the start.
fn launch(program: &str, flags: &str) -> Value {
    let folder = Folder::with(&[("old.pgn", "1. d4 d5 *")]);
    let mut command = folder.command(program, &format!("play --web --no-open --port 0 {flags}"));
    let mut server = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let address = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let (host, token) = address.strip_prefix("http://").unwrap().split_once('/').unwrap();

    let (mut stream, mut response) = (TcpStream::connect(host).unwrap(), String::new());
    write!(stream, "POST /{token}api/launch HTTP/1.0\r\nHost: {host}\r\n\r\n").unwrap();
    stream.read_to_string(&mut response).unwrap();
    server.kill().and_then(|()| server.wait()).unwrap();
    assert!(host.starts_with("127.0.0.1:"));
    serde_json::from_str(response.split_once("\r\n\r\n").unwrap().1).unwrap()
}

#[test]
fn the_flags_choose_the_first_game_and_the_language() {
    let plain = launch(XIANGQI, "");
    assert!(plain["game"] == "xiangqi" && plain["pgn"].is_null() && plain["locale"].is_null());
    assert_eq!(launch(XIANGQI, "--lang zh-Hant")["locale"], "zh-Hant");
    for (flags, text) in [
        ("--level 2 --color black", "[White \"Twinrook level 2\"]"),
        ("--chess960 0", "bbqnnrkr"),
        ("--load old.pgn", "1. d4 d5"),
        ("--load old.pgn --level 9", "[Black \"Twinrook level 9\"]"),
    ] {
        assert!(launch(CHESS, flags)["pgn"].as_str().unwrap().contains(text), "{flags}");
    }
}

#[test]
fn a_port_in_use_and_a_port_without_a_page_are_refused() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    assert_refused(CHESS, &format!("play --web --no-open --port {port}"), &format!("port {port}"));
    assert_refused(CHESS, "play --port 0", "--web");
}

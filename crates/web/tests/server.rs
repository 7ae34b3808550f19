//! The local server, as a browser and as strangers reach it.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::{fs, thread};

use core_bitboard::Chess;
use serde_json::{Value, json};
use tempfile::TempDir;
use web::{Launch, Server, Service};

struct Running {
    host: String,
    /// The paths of the address and of the invitation.
    root: String,
    invitation: String,
    folder: TempDir,
}

impl Running {
    fn new() -> Self {
        let (mut launch, folder) = (Launch::default(), tempfile::tempdir().unwrap());
        launch.folder = folder.path().join("games");
        fs::create_dir(&launch.folder).unwrap();
        let server = Server::bind(0, launch, || Service::<Chess>::new(None)).unwrap();
        let [(host, root), (_, invitation)] = [server.address(), server.invitation()].map(|url| {
            let (host, path) = url.strip_prefix("http://").unwrap().split_once('/').unwrap();
            (host.to_owned(), format!("/{path}"))
        });
        thread::spawn(|| server.run());
        Self { host, root, invitation, folder }
    }

    /// The status and the whole response.
    fn send(&self, line: &str, headers: &str, body: &str) -> (u16, String) {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let request = format!("{line} HTTP/1.1\r\n{headers}Connection: close\r\n\r\n{body}");
        stream.write_all(request.as_bytes()).unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        (response[9..12].parse().unwrap(), response)
    }

    fn get(&self, path: &str) -> (u16, String) {
        self.send(&format!("GET {path}"), &format!("Host: {}\r\n", self.host), "")
    }

    fn post(&self, name: &str, body: &Value) -> Value {
        let body = body.to_string();
        let headers = format!("Host: {}\r\nContent-Length: {}\r\n", self.host, body.len());
        let (status, response) =
            self.send(&format!("POST {}api/{name}", self.root), &headers, &body);
        assert_eq!(status, 200, "{response}");
        serde_json::from_str(response.split_once("\r\n\r\n").unwrap().1).unwrap()
    }
}

#[test]
fn only_its_own_host_origin_and_token_are_answered() {
    let server = Running::new();
    let (host, root) = (&server.host, &server.root);
    let port = host.strip_prefix("127.0.0.1:").unwrap();
    for line in [format!("GET {root}"), format!("POST {root}api/launch")] {
        for (headers, status) in [
            (format!("Host: {host}\r\n"), 200),
            (format!("Host: localhost:{port}\r\nOrigin: http://localhost:{port}\r\n"), 200),
            (String::new(), 403),
            (format!("Host: example.com:{port}\r\n"), 403),
            (format!("Host: 127.0.0.1.example.com:{port}\r\n"), 403),
            ("Host: 127.0.0.1\r\n".to_owned(), 403),
            (format!("Host: {host}\r\nHost: example.com\r\n"), 403),
            (format!("Host: {host}\r\nOrigin: https://example.com\r\n"), 403),
            (format!("Host: {host}\r\nOrigin: http://127.0.0.1:1\r\n"), 403),
            (format!("Host: {host}\r\nOrigin: null\r\n"), 403),
        ] {
            assert_eq!(server.send(&line, &headers, "").0, status, "{line} {headers}");
        }
    }
    let wrong = [format!("/{}/", "0".repeat(32)), format!("{}/", &root[..root.len() - 2])];
    for path in ["/", "//", "/main.js", "/api/launch", &wrong[0], &wrong[1]] {
        let (status, response) = server.get(path);
        assert!(status == 403 && !response.contains(root), "{path}");
    }
}

#[test]
fn the_invitation_leads_to_the_page_once() {
    let server = Running::new();
    let (status, response) = server.get(&server.invitation);
    assert_eq!(status, 303);
    assert!(response.contains(&format!("location: http://{}{}\r\n", server.host, server.root)));
    assert_eq!(server.get(&server.invitation).0, 403);
}

#[test]
fn it_serves_only_the_page_and_limits_what_it_takes() {
    let server = Running::new();
    let get = |path| server.get(&format!("{}{path}", server.root)).0;
    assert_eq!(
        ["main.js", "../Cargo.toml", "board/../main.js", "api/main"].map(get),
        [200, 404, 404, 405]
    );
    let headers = format!("Host: {}\r\nContent-Length: {}\r\n", server.host, 25 << 20);
    let (status, response) = server.send(&format!("POST {}api/main", server.root), &headers, "");
    assert!(status == 413 && response.contains("24 MiB"), "{response}");
    assert!(
        server.post("main", &json!({"locale": "en"}))["Err"].as_str().unwrap().contains("request")
    );
}

#[test]
fn saving_replaces_only_the_games_own_unchanged_file() {
    let server = Running::new();
    let path = |name: &str| server.folder.path().join("games").join(name);
    let save = |pgn: &str, previous: &Value| {
        server.post("save", &json!({"pgn": pgn, "previous": previous}))
    };
    let first = save("1. e4 *", &Value::Null);
    assert_eq!(save("1. e4 e5 *", &first)["name"], "twinrook-chess-1.pgn");
    // Another tab still has the game as it was.
    assert_eq!(save("1. e4 c5 *", &first)["name"], "twinrook-chess-2.pgn");
    assert_eq!(fs::read_to_string(path("twinrook-chess-1.pgn")).unwrap(), "1. e4 e5 *");

    for name in ["mine.pgn", "../twinrook-chess-1.pgn"] {
        fs::write(path(name), "mine").unwrap();
        assert_ne!(save("*", &json!({"name": name, "pgn": "mine"}))["name"], name);
        assert_eq!(fs::read_to_string(path(name)).unwrap(), "mine");
    }
    assert_eq!(server.post("saved", &Value::Null).as_array().unwrap().len(), 4);
}

//! The guard and the atomic writes, on real files.

use std::fs;
use std::path::Path;

use files::{Guard, Kind};

const PGN: &str = "[Event \"?\"]\n\n1. e4 *\n";

fn refusal(guard: &mut Guard, path: &Path, kind: Kind) -> String {
    guard.replaces(path, kind).map(drop).unwrap_err().to_string()
}

#[test]
#[cfg(unix)]
fn one_file_is_known_under_every_name() {
    use std::os::unix::fs::symlink;
    for exists in [false, true] {
        let folder = tempfile::tempdir().unwrap();
        let at = |name: &str| folder.path().join(name);
        fs::create_dir(at("sub")).unwrap();
        symlink("a.pgn", at("link")).unwrap();
        symlink(".", at("here")).unwrap();
        let mut names = vec!["a.pgn", "./a.pgn", "sub/../a.pgn", "link", "here/here/link"];
        if exists {
            fs::write(at("a.pgn"), PGN).unwrap();
            fs::hard_link(at("a.pgn"), at("hard")).unwrap();
            names.push("hard");
        }
        for name in names {
            let mut guard = Guard::reading([at("a.pgn")]).unwrap();
            assert!(refusal(&mut guard, &at(name), Kind::PGN).contains("is an input"), "{name}");
            let mut guard = Guard::default();
            guard.appends(&at("a.pgn"), Kind::PGN).unwrap();
            assert!(refusal(&mut guard, &at(name), Kind::PGN).contains("same file"), "{name}");
        }
        assert_eq!(at("a.pgn").exists(), exists);
    }
}

#[test]
fn only_a_file_of_the_same_kind_is_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("old");
    for (contents, fits) in [
        ("", [true, true, true]),
        (PGN, [true, false, false]),
        ("\u{feff}\r\n1. e4 e5", [true, false, false]),
        ("{\"A classic\"}\n[White \"?\"]", [true, false, false]),
        ("[Eve", [true, false, false]),
        ("<!DOCTYPE html>\n[Event \"?\"]", [false, true, false]),
        ("{\n  \"games\": 2\n}", [false, false, true]),
        ("8/8/8/3k4/8/8/2K5/R7 w - -", [false; 3]),
        ("[DhtmlXQ]\n[DhtmlXQ_title]x[/DhtmlXQ_title]", [false; 3]),
        ("[\0E\0v\0e\0n\0t\0", [false; 3]),
        ("[package]\nname = \"x\"", [false; 3]),
    ] {
        fs::write(&path, contents).unwrap();
        let allowed = [Kind::PGN, Kind::HTML, Kind::JSON]
            .map(|kind| Guard::default().replaces(&path, kind).is_ok());
        assert_eq!(allowed, fits, "{contents:?}");
    }
}

#[test]
fn a_place_that_cannot_be_written_is_found_and_nothing_is_left() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["", "missing/new", "missing/", &"long".repeat(100)] {
        let path = folder.path().join(name);
        assert!(refusal(&mut Guard::default(), &path, Kind::PGN).contains(name));
    }
    Guard::default().replaces(&folder.path().join("new"), Kind::PGN).unwrap();
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn creating_never_replaces() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new");
    files::create(&path, "first").unwrap();
    assert!(files::create(&path, "second").is_err());
    assert_eq!(fs::read_to_string(&path).unwrap(), "first");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

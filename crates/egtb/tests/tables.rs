//! Small tables, generated once: against known results, the referee's rules, and damage.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use core_bitboard::xiangqi::Role::{Chariot, General, Horse};
use core_bitboard::{Color, Game, Reason, Setup, Square, Xiangqi};
use egtb::{Ending, EndingError, Summary, Tables, Value};
use tempfile::TempDir;

type Position = core_bitboard::Position<Xiangqi>;

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples");

struct Generated {
    folder: PathBuf,
    summaries: Vec<(Ending, Summary)>,
    tables: Tables,
}

static GENERATED: LazyLock<Generated> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("egtb");
    fs::create_dir_all(&folder).unwrap();
    let endings = Ending::with_smaller(&["KRvKN", "KNvKAB", "KCAvKA", "KPPvK"].map(ending));
    let generate = |ending| (ending, egtb::generate(ending, &folder, &|_| {}).unwrap());
    let summaries = endings.into_iter().map(generate).collect();
    Generated { tables: Tables::open([&folder]).0, folder, summaries }
});

fn ending(name: &str) -> Ending {
    name.parse().unwrap()
}

fn position(fen: &str) -> Position {
    Position::from_fen(fen).unwrap()
}

fn summary(name: &str) -> &'static Summary {
    &GENERATED.summaries.iter().find(|(other, _)| *other == ending(name)).unwrap().1
}

fn folder_with(name: &str, bytes: &[u8]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), bytes).unwrap();
    folder
}

fn sample(name: &str) -> Vec<u8> {
    fs::read(ending(name).path(SAMPLES.as_ref())).unwrap()
}

#[test]
fn names_are_read_loosely_and_written_one_way() {
    for name in ["KRvKNAA", "krvkaan", "KAHAvKR", "KRKNAA"] {
        assert_eq!(ending(name).to_string(), "KRvKNAA");
    }
    for name in ["", "KR", "RKvK", "KRvKvK"] {
        assert_eq!(name.parse::<Ending>(), Err(EndingError::Sides));
    }
    assert_eq!("KRvvK".parse::<Ending>(), Err(EndingError::Letter('V')));
    assert_eq!(
        "KRRRvK".parse::<Ending>().unwrap_err().to_string(),
        "a side has at most 2 chariots"
    );
    assert_eq!("KAAvKB".parse::<Ending>(), Err(EndingError::NoAttacker));

    let names: Vec<_> =
        Ending::with_smaller(&[ending("KRvKNA")]).iter().map(Ending::to_string).collect();
    assert_eq!(names, ["KNvK", "KRvK", "KNAvK", "KRvKA", "KRvKN", "KRvKNA"]);
}

/// The figures are those of FelicityEgtb's generator.
#[test]
fn the_longest_mates_are_the_known_ones() {
    let known = [("KPvK", 20), ("KRvK", 4), ("KNvKA", 38), ("KNvKB", 31), ("KNvKAB", 43)];
    for (name, plies) in known.into_iter().chain([("KCAvKA", 28)]) {
        assert_eq!(summary(name).longest_mate.unwrap().0, plies, "{name}");
    }
    assert_eq!(summary("KCvKA").longest_mate, None);
}

#[test]
fn every_entry_agrees_with_its_successors() {
    for (ending, summary) in &GENERATED.summaries {
        assert_eq!(&egtb::verify(*ending, &GENERATED.folder, &|_| {}).unwrap(), summary);
    }
}

#[test]
fn progress_adds_up() {
    let (folder, steps) = (tempfile::tempdir().unwrap(), AtomicU64::new(0));
    egtb::generate(ending("KPvK"), folder.path(), &|more| _ = steps.fetch_add(more, Relaxed))
        .unwrap();
    assert_eq!(steps.into_inner(), ending("KPvK").entries() as u64 * egtb::STEPS_PER_ENTRY);
}

#[test]
fn a_mate_takes_its_distance_in_either_colour_and_mirror_image() {
    for fen in [
        "9/9/1N3k2b/9/9/9/9/9/9/3K5 w",
        "9/9/b2k3N1/9/9/9/9/9/9/5K3 w",
        "3k5/9/9/9/9/9/9/1n3K2B/9/9 b",
    ] {
        let mut game = Game::new(position(fen));
        while let Some(&(mv, value)) =
            GENERATED.tables.probe_moves(game.position()).unwrap().first()
        {
            let (Value::Win(distance) | Value::Loss(distance)) = value else { panic!("{fen}") };
            assert_eq!(distance.plies_to_mate(), Some(31 - game.moves().len() as u16));
            assert_eq!(GENERATED.tables.probe(game.position()), Some(value));
            game.play(mv).unwrap();
        }
        assert_eq!(game.moves().len(), 31);
    }
    assert_eq!(GENERATED.tables.probe(&position("4k4/9/9/9/9/9/9/9/9/RR1K5 w")), None);
    assert_eq!(GENERATED.tables.probe(&position("4k4/4a4/9/9/9/9/9/9/9/3K5 w")), Some(Value::Draw));
}

/// Those of chariot against horse, with the generals on some of their points.
fn wins_by_rule() -> Vec<Position> {
    let mut found = Vec::new();
    for generals in [[Square::D0, Square::E9], [Square::E0, Square::F8], [Square::D2, Square::E7]] {
        for (chariot, horse) in
            Square::all().flat_map(|one| Square::all().map(move |two| (one, two)))
        {
            let mut setup = Setup::<Xiangqi>::empty();
            setup.put(generals[0], General.of(Color::White)).put(chariot, Chariot.of(Color::White));
            setup.put(generals[1], General.of(Color::Black)).put(horse, Horse.of(Color::Black));
            found.extend(setup.position().ok().filter(|position| {
                matches!(GENERATED.tables.probe(position),
                    Some(Value::Win(distance)) if distance.plies_to_mate().is_none())
            }));
        }
    }
    found
}

/// The winner takes any best move. The loser repeats if that is among its best, or never does.
#[test]
fn the_referee_confirms_the_wins_by_rule() {
    let (starts, mut reasons) = (wins_by_rule(), HashSet::new());
    assert!(starts.len() > 20, "{}", starts.len());
    for (number, &start) in starts.iter().enumerate() {
        let mut game = Game::new(start);
        while game.outcome().is_none() {
            let now = game.position();
            let mut moves = GENERATED.tables.probe_moves(now).unwrap();
            let is_new = |mv| game.positions().iter().all(|old| old.key() != now.after(mv).key());
            if now.turn() == Color::Black && number % 2 == 1 {
                moves.sort_by_key(|&(mv, _)| !is_new(mv));
            }
            let equals = moves.iter().take_while(|(_, value)| *value == moves[0].1).count();
            game.play(moves[(now.key() as usize ^ game.moves().len()) % equals].0).unwrap();
        }
        let outcome = game.outcome().unwrap();
        assert_eq!(outcome.winner, Some(Color::White), "{start:?} {:?}: {outcome}", game.moves());
        reasons.insert(matches!(outcome.reason, Reason::Checkmate | Reason::Stalemate));
    }
    assert_eq!(reasons.len(), 2, "some games end in mate, and some by repetition");
}

#[test]
fn the_samples_of_version_1_read_as_ever() {
    for name in ["KPvK", "KNvKAB", "KRvKN"] {
        let folder = folder_with(&format!("{name}.twtb"), &sample(name));
        for smaller in Ending::with_smaller(&[ending(name)]).into_iter().rev().skip(1) {
            fs::copy(smaller.path(&GENERATED.folder), smaller.path(folder.path())).unwrap();
        }
        assert_eq!(&egtb::verify(ending(name), folder.path(), &|_| {}).unwrap(), summary(name));
    }
}

#[test]
fn verifying_finds_a_wrong_value_under_a_right_checksum() {
    let mut bytes = sample("KPvK");
    let head = 42 + 5 * usize::from(bytes[40]) + 8;
    bytes[42 + 5 * 7 + 2] += 2;
    let checksum = crc32fast::hash(&bytes[..head]).to_le_bytes();
    bytes[head..][..4].copy_from_slice(&checksum);
    let folder = folder_with("KPvK.twtb", &bytes);
    let error = egtb::verify(ending("KPvK"), folder.path(), &|_| {}).unwrap_err().to_string();
    assert!(error.contains("KPvK.twtb: it has a ") && error.contains("best move gives"), "{error}");
}

/// Why a probe refuses this as the table of KPvK.
fn refusal(bytes: &[u8]) -> String {
    let folder = folder_with("KPvK.twtb", bytes);
    let (tables, start) = (Tables::open([folder.path()]).0, position("9/9/4k4/9/9/9/8P/9/9/5K3 w"));
    assert_eq!([tables.probe(&start), tables.probe(&start)], [None; 2]);
    assert!(egtb::is_generated(ending("KPvK"), folder.path()).is_err());
    let [error] = &tables.take_errors()[..] else { panic!("it is reported once") };
    assert!(error.to_string().contains("KPvK.twtb: "));
    error.cause.to_string()
}

#[test]
fn any_damage_is_refused_by_name() {
    let sound = sample("KPvK");
    for place in 0..sound.len() {
        let mut bytes = sound.clone();
        bytes[place] ^= 4;
        refusal(&bytes);
        refusal(&sound[..place]);
    }
    assert_eq!(refusal(&sound[..400]), "it is cut short");
    assert_eq!(
        refusal(&[&sound[..], b"\n"].concat()),
        "it is damaged: it goes on after its last block"
    );
    assert_eq!(refusal(b"<html>"), "it is not a Twinrook endgame table");
    assert_eq!(refusal(&sample("KRvKN")), "it holds KRvKN, which is not what its name says");
    assert!(refusal(&[&sound[..8], &[2], &sound[9..]].concat()).contains("format version 2"));
}

#[test]
fn opening_lists_tables_and_reports_the_rest() {
    let folder = folder_with("kpvk.TWTB", &sample("KPvK"));
    for name in ["._KPvK.twtb", "notes.txt", "KPvK (1).twtb"] {
        fs::write(folder.path().join(name), "").unwrap();
    }
    let (tables, errors) =
        Tables::open([folder.path(), &folder.path().join("absent"), SAMPLES.as_ref()]);
    assert_eq!((tables.files(), tables.most_pieces(), errors.len()), (3, 5, 2));
    assert!(errors[0].to_string().contains("KPvK (1).twtb: it is misnamed"));
    assert!(errors[1].to_string().contains("absent: "));
    assert!(matches!(tables.probe(&position("9/9/4k4/9/9/9/8P/9/9/5K3 w")), Some(Value::Win(_))));
}

//! `cluster`, without a real scheduler. `tests/external/check_cluster.sh` uses the real ones.

use std::fs;

use super::Venue;
use crate::support::{CHESS, LAB, outcome, stdout, write_script};

/// Does each shard, and returns what the merge prints.
fn merged(venue: &Venue, folder: &str, shards: u32, command: &str) -> String {
    for index in 1..=shards {
        let (status, _, stderr) = outcome(
            &mut venue.lab(&format!("cluster work {folder} {index} {shards} -- {command}")),
        );
        assert_eq!(status, 0, "{stderr}");
    }
    outcome(&mut venue.lab(&format!("cluster merge {folder}"))).1
}

#[test]
fn a_merge_prints_what_one_machine_would() {
    let venue = Venue::new();
    let counts = merged(&venue, "count", 3, &format!("'{CHESS}' perft 3 --stats --divide"));
    assert!(stdout(CHESS, "perft 3 --stats --divide").starts_with(counts.trim_end()), "{counts}");
    assert!(counts.ends_with("checks      12\nmates       0\n8902 nodes\n"), "{counts}");

    let command =
        format!("match '{CHESS}' '{CHESS}' -each depth=1 -rounds 2 -srand 3 -sprt elo0=0 elo1=5");
    let standings = merged(&venue, "match", 3, &format!("'{LAB}' {command}"));
    assert!(standings.contains("in 4 games") && standings.contains("SPRT [0, 5]"), "{standings}");
    assert!(outcome(&mut venue.lab(&command)).1.ends_with(&standings), "{standings}");

    let samples = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/shards-v1");
    assert_eq!(stdout(LAB, &format!("cluster merge '{samples}'")), "8902 nodes\n");
}

#[test]
fn seeded_shards_play_different_games() {
    let venue = Venue::new();
    let command = format!("'{LAB}' datagen --game chess --seed 1 --threads 1 --nodes 10 --plies 1");
    assert!(merged(&venue, "games", 2, &command).ends_with(" plies in games/*.games\n"));
    let games =
        [1, 2].map(|index| fs::read(venue.0.path().join(format!("games/{index}.games"))).unwrap());
    assert!(games[0] != games[1]);
}

#[test]
fn no_text_of_the_users_reaches_a_shell() {
    let venue = Venue::new();
    let path = format!("{}:{}", venue.0.path().display(), std::env::var("PATH").unwrap());
    // Each runs what it reads through a shell, as the real one does.
    write_script(&venue.0.path().join("parallel"), "tee script | sh");
    write_script(
        &venue.0.path().join("sbatch"),
        "cat >script; for i in 1 2; do SLURM_ARRAY_TASK_ID=$i sh script; done",
    );
    for via in ["parallel", "slurm"] {
        let arguments = format!(
            "cluster run --via {via} '{via}\ntouch MADE\n$(touch MADE)' 2 -- '{CHESS}' perft 3"
        );
        assert_eq!(outcome(venue.lab(&arguments).env("PATH", &path)).1, "8902 nodes\n");
        assert!(!venue.read("script").contains("MADE") && !venue.0.path().join("MADE").exists());
    }
}

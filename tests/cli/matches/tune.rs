//! `tune`, on an engine with a planted best value.

use std::process::Stdio;

use super::{Venue, signal};
use crate::support::{LAB, assert_refused, wait_until, write_script};

const TUNE: &str = "tune ./planted -each nodes=1 -openings file=book.epd -maxmoves 1 --pairs 500";

/// White can mate at once. The engine misses that the more often, the further `Aim` is from 70.
fn venue() -> Venue {
    let venue = Venue::new();
    let body = r#"chance=$$
        while read -r line; do case $line in
            uci) for name in Aim Idle Hash; do echo "option name $name type spin default 30 min 0 max 100"; done
                 echo uciok ;;
            isready) echo readyok ;; quit) exit ;;
            'setoption name Aim value '*) miss=$(( ${line##* } - 70 )) ;;
            position*moves*) move=a8b8 ;;
            position*) chance=$(( (chance + 37) % 100 )); move=h1g1
                       [ $chance -ge $(( 2 * ${miss#-} )) ] && move=h1h8 ;;
            go*) echo bestmove $move ;;
        esac; done"#;
    write_script(&venue.0.path().join("planted"), body);
    venue.write("book.epd", "k7/8/1K6/8/8/8/8/7R w - - 0 1");
    venue.write("aim.txt", "Aim, int, 30, 0, 100, 10, 0.04\n");
    venue
}

#[test]
fn the_best_value_is_found_across_a_kill() {
    let (venue, command) = (venue(), format!("{TUNE} --params aim.txt -concurrency 2"));
    let mut tuner = venue.lab(&command).stdout(Stdio::null()).spawn().unwrap();
    wait_until("some pairs are on disk", || venue.read("tune.state").lines().count() > 20);
    signal(&mut tuner, "KILL");
    let saved = venue.read("tune.state");
    assert!(saved.lines().count() < 500);
    venue.write("tune.state", &format!("{saved}49"));

    let values = venue.json(&command);
    let aim = values["parameters"][0]["value"].as_f64().unwrap();
    assert!(values["pairs"] == 500 && (60.0..80.0).contains(&aim), "{values}");
    let state = venue.read("tune.state");
    assert!(state.starts_with(&saved) && state.lines().count() == 501);
    assert_eq!(venue.json("tune --state tune.state"), values);
}

#[test]
fn shards_add_up_and_other_tunes_are_refused() {
    let venue = venue();
    let first = venue.json(&format!("{TUNE} --pairs 9 --shard 1/2 --state a"));
    assert!(
        first["parameters"][1]["name"] == "Idle" && first["parameters"][2].is_null(),
        "{first}"
    );
    let both = venue.json(&format!("{TUNE} --pairs 9 --shard 2/2 --state b a"));
    assert_eq!([&first["pairs"], &both["pairs"]], [5, 9]);
    assert_eq!(venue.json("tune --state a b a"), both);

    let folder = venue.0.path().display();
    for (flags, cause) in [
        (format!("--state '{folder}/a'"), "a tune with other parameters"),
        (format!("--state '{folder}/book.epd'"), "not the state of a tune"),
        ("--param 'Ai*=200' --state /dev/null".to_owned(), "Aim needs a range"),
        ("--param Nothing --state /dev/null".to_owned(), "no spin option"),
    ] {
        assert_refused(LAB, &format!("tune '{folder}/planted' {flags}"), cause);
    }
}

#[test]
fn a_state_saved_in_version_1_is_read() {
    let (venue, sample) = (Venue::new(), include_str!("../../samples/tune-v1.state"));
    venue.write("old", sample);
    venue.write("edited", &format!("\u{feff}{}", sample.replace('\n', "\r\n")));
    let values = venue.json("tune --state old");
    assert_eq!(venue.json("tune --state edited"), values);
    let aim = values["parameters"][0]["value"].as_f64().unwrap();
    assert_eq!(format!("{} {aim:.3}", values["pairs"]), "3 30.066");
}

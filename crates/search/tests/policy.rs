//! Policy files.

use core_bitboard::{Chess, Xiangqi};
use search::Policy;

const SAMPLE: &[u8] = include_bytes!("samples/xiangqi-v1.policy");

#[test]
fn version_1_is_read_and_written() {
    // Each row of the sample has its number's low byte first, and -7 in the last place that is used.
    let expected = Policy::<Xiangqi>::from_fn(|number| {
        let mut row = [0; _];
        (row[0], row[345]) = (number as i8, -7);
        row
    });
    assert!(Policy::from_bytes(SAMPLE).unwrap() == expected);
    assert!(expected.to_bytes() == SAMPLE);
}

#[test]
fn a_file_that_is_not_whole_and_for_the_game_is_refused() {
    let cause = |bytes: &[u8]| Policy::<Xiangqi>::from_bytes(bytes).err().unwrap().to_string();
    let mut changed = SAMPLE.to_vec();
    changed[1000] ^= 1;
    assert!(cause(&changed).starts_with("it is damaged"));
    assert!(cause(&[SAMPLE, &[0]].concat()).starts_with("it is damaged"));
    for length in [10, 20, 1000, SAMPLE.len() - 1] {
        assert_eq!(cause(&SAMPLE[..length]), "it is cut short");
    }
    assert_eq!(cause(b"TWRKNNUE"), "it is not a Twinrook policy");
    let error = Policy::<Chess>::from_bytes(SAMPLE).err().unwrap();
    assert_eq!(error.to_string(), "it is for xiangqi, not for chess");
}

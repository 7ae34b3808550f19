//! `twinrook-lab tables`.

use std::fs;

use crate::support::{Folder, LAB, XIANGQI, assert_refused};

/// Each row's ending and what was done with it.
fn states(output: &str) -> Vec<(&str, &str)> {
    let rows = output.lines().skip(1);
    rows.map(|row| (row.split_once(' ').unwrap().0, row.rsplit_once(" s  ").unwrap().1)).collect()
}

#[test]
fn generates_the_smaller_endings_and_resumes() {
    let folder = Folder::with(&[]);
    let (code, output, _) = folder.run(LAB, "tables KNvK --dir tables/xiangqi", "");
    assert_eq!((code, states(&output)), (0, vec![("KNvK", "generated")]));

    let (code, output, _) = folder.run(LAB, "tables kavkn --dir tables/xiangqi --verify", "");
    let expected = vec![("KNvK", "kept, verified"), ("KNvKA", "generated, verified")];
    assert_eq!((code, states(&output)), (0, expected));
    let figures: Vec<_> = output.lines().last().unwrap().split_whitespace().take(7).collect();
    assert_eq!(figures, ["KNvKA", "44232", "98.02%", "1.98%", "0.00%", "0.00%", "38"]);
}

#[test]
fn refuses_a_damaged_table_by_name_and_leaves_it() {
    let folder = Folder::with(&[]);
    assert_eq!(folder.run(LAB, "tables KPvK --dir .", "").0, 0);
    let mut bytes = fs::read(folder.path("KPvK.twtb")).unwrap();
    *bytes.last_mut().unwrap() ^= 1;
    fs::write(folder.path("KPvK.twtb"), &bytes).unwrap();

    let (code, output, errors) = folder.run(LAB, "tables KPvKA --dir .", "");
    assert!(code != 0 && output.is_empty(), "{output}");
    assert!(errors.contains("KPvK.twtb: it is damaged"), "{errors}");
    assert_eq!(fs::read(folder.path("KPvK.twtb")).unwrap(), bytes);
}

#[test]
fn refuses_an_ending_that_is_too_large_before_any_work() {
    let folder = Folder::with(&[]);
    for ending in ["KRNCAABBvKRNAABB", "KRRNNCCPPPPPAABBvKRRNNCCPPPPPAABB"] {
        let (code, _, errors) = folder.run(LAB, &format!("tables KPvK {ending} --dir tables"), "");
        assert!(code != 0 && errors.contains(&format!("{ending} needs ")), "{errors}");
        assert!(errors.contains(" GiB of memory") && !folder.path("tables").exists());
    }
}

#[test]
fn refuses_what_is_no_ending() {
    assert_refused(LAB, "tables KQvK --dir unused", "'Q' is not one of the pieces");
    assert_refused(LAB, "tables KAvKB --dir unused", "needs no table");
}

#[test]
fn a_match_is_adjudicated_by_them() {
    let folder = Folder::with(&[("won.epd", "9/9/4k4/9/9/9/8P/9/5p3/5K3 w\n")]);
    assert_eq!(folder.run(LAB, "tables KPvK --dir .", "").0, 0);
    let flags = "--game xiangqi -each depth=4 -rounds 1 -openings file=won.epd -tb .";
    let (code, output, _) = folder.run(LAB, &format!("match '{XIANGQI}' '{XIANGQI}' {flags}"), "");
    assert_eq!((code, output.matches("Red wins by adjudication: endgame tables").count()), (0, 2));
}

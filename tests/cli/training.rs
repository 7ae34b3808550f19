//! The steps that make a network, as the manual gives them.

use crate::support::{Folder, LAB};

#[test]
fn a_network_trained_from_the_embedded_one_can_be_averaged_with_it_whatever_width_was_asked() {
    let folder = Folder::with(&[]);
    let errors = [
        "datagen --game chess --out a.games --plies 300 --nodes 30",
        "train --game chess a.games --from embedded --width 128 --out new.nnue",
        "average --game chess embedded new.nnue --out mean.nnue",
    ]
    .map(|step| {
        let (status, _, errors) = folder.run(LAB, step, "");
        assert_eq!(status, 0, "{step}: {errors}");
        errors
    });
    assert!(errors[1].starts_with("warning: the network stays "), "{errors:?}");
}

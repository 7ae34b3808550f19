//! Chooses the networks to embed: those in `nets/`, unless `TWINROOK_NETWORK_chess` or
//! `TWINROOK_NETWORK_xiangqi` holds the absolute path of another, as under `make EVALFILE=`.

use std::env;

fn main() {
    let folder = env::var("CARGO_MANIFEST_DIR").expect("cargo sets CARGO_MANIFEST_DIR");
    for game in ["chess", "xiangqi"] {
        let variable = format!("TWINROOK_NETWORK_{game}");
        let path = env::var(&variable).unwrap_or_else(|_| format!("{folder}/nets/{game}.nnue"));
        println!("cargo::rerun-if-env-changed={variable}");
        println!("cargo::rustc-env=EMBEDDED_{game}={path}");
    }
}

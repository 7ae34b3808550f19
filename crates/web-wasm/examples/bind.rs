//! Does what `wasm-bindgen --target web` does, in the version that `Cargo.lock` has. The tool must
//! match the library exactly, and this way there is none to install.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, module, folder] = &Vec::from_iter(std::env::args_os())[..] else {
        return Err("usage: bind MODULE.wasm FOLDER".into());
    };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(module).out_name("twinrook").web(true)?.typescript(false);
    Ok(bindgen.remove_name_section(true).generate(folder)?)
}

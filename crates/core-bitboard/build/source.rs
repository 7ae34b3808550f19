//! Tables as Rust source text.

use std::fmt::{self, Debug};

/// A generated file. The `Debug` form of numbers, vectors and plain structs is valid Rust.
#[derive(Default)]
pub struct Source(String);

impl Source {
    /// Adds `static NAME: [ELEMENT; N]`.
    pub fn table<T: Debug>(
        &mut self,
        name: &str,
        element: &str,
        rows: impl IntoIterator<Item = T>,
    ) {
        let rows: Vec<T> = rows.into_iter().collect();
        self.0 += &format!("static {name}: [{element}; {}] = {rows:?};\n", rows.len());
    }

    pub fn into_text(self) -> String {
        self.0
    }
}

/// A reference to one element of a table.
pub struct Reference(pub &'static str, pub i32);

impl Debug for Reference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "&{}[{}]", self.0, self.1)
    }
}

//! Progress bars. They draw on stderr, and only if that is a terminal.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A bar for `steps` steps, with the time left. It vanishes when dropped.
pub(crate) fn bar(steps: u64) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{bar:30.cyan/blue} {percent:>3}%  {eta} left  {wide_msg}");
    ProgressBar::new(steps)
        .with_style(style.expect("the template is valid"))
        .with_finish(ProgressFinish::AndClear)
}

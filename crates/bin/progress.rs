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

const SHARE_STEPS: u64 = 10_000;

/// A bar for work whose progress is known as a share.
pub(crate) fn share_bar() -> ProgressBar {
    bar(SHARE_STEPS)
}

pub(crate) fn set_share(bar: &ProgressBar, share: f32) {
    let position = (share * SHARE_STEPS as f32) as u64;
    if position < bar.position() {
        bar.reset_eta();
    }
    bar.set_position(position);
}

//! Matches, self-play and training.

fn main() -> std::process::ExitCode {
    twinrook::lab_main()
}

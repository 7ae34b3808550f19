//! The chess engine.

fn main() -> std::process::ExitCode {
    twinrook::engine_main::<core_bitboard::Chess>()
}

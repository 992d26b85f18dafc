//! The `perfect-play` command.

fn main() -> std::process::ExitCode {
    perfect_play::internal::main()
}

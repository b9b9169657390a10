//! `cargo course mark`.

fn main() -> std::process::ExitCode {
    course::cli::main(&[(mark::definition, mark::run)])
}

//! `course` defines the command line, and starts this program for `cargo course mark`.

fn main() -> std::process::ExitCode {
    course::commands::main(|catalog, _, arguments| mark::run(catalog, arguments))
}

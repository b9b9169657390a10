//! The commands of `cargo course` that only teachers and authors need.

mod answers;
mod archive;
mod carry;
mod dist;
mod docs;
mod for_students;
mod handout;
mod headings;
#[cfg(feature = "site")]
mod site;
mod solutions;

fn main() -> std::process::ExitCode {
    course::cli::main(&[
        (solutions::definition, solutions::run),
        (carry::definition, carry::run),
        (docs::definition, docs::run),
        (handout::definition, handout::run),
        (dist::definition, dist::run),
        #[cfg(feature = "site")]
        (site::definition, site::run),
    ])
}

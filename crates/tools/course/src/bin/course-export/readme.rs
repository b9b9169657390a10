//! The README of an exported game.

use language::tr;
use support::sdl::{INSTALL_COMMANDS, needs_root};

pub fn text(name: &str, uses_common: bool) -> String {
    let start = tr!(
        "You need [Rust](https://www.rust-lang.org/tools/install) and SDL2. Then run this, in this folder:"
    );
    let mut text = format!("# {name}\n\n{start}\n\n```sh\ncargo run\n```\n\n");
    text += &(tr!("| System | To install SDL2 |") + "\n|---|---|\n");
    for (system, command) in INSTALL_COMMANDS {
        text += &format!(
            "| {system} | `{}{command}` |\n",
            if needs_root(command) { "sudo " } else { "" }
        );
    }
    text += &format!(
        "| Windows | {} |\n",
        tr!("Install the C++ Build Tools of Visual Studio, and CMake. Cargo then compiles SDL2")
    );
    if uses_common {
        text += &format!(
            "\n{}\n",
            tr!(
                "The folder `course` has `common` and some pictures and sounds from How Games Move, with their licence."
            )
        );
    }
    text
}

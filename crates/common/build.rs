//! Finds SDL2, or says in a few lines how to get it. The linker would say it in fifty.

use std::env;
use support::sdl::{OLDEST_SDL, install_command, needs_root};

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32") {
        // The browser has no SDL.
        return;
    }
    if env::var_os("CARGO_CFG_WINDOWS").or(env::var_os("CARGO_FEATURE_BUNDLED")).is_some() {
        // SDL is built from source.
        return;
    }

    let mut probe = pkg_config::Config::new();
    probe.atleast_version(OLDEST_SDL).cargo_metadata(false).env_metadata(false);
    if let Ok(sdl) = probe.probe("sdl2") {
        for folder in sdl.link_paths {
            println!("cargo::rustc-link-search=native={}", folder.display());
        }
        return;
    }

    println!("cargo::error=SDL2 ({OLDEST_SDL} or newer) is not installed.");
    match install_command() {
        Some(command) => {
            let sudo = if needs_root(command) { "sudo " } else { "" };
            println!("cargo::error=Run `cargo course run`, which installs it, or: {sudo}{command}");
        }
        None => println!("cargo::error=Install it and pkg-config, as docs/setup.md describes."),
    }
}

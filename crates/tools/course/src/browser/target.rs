//! Makes sure that Rust can compile for the browser.

use crate::build::WASM;
use crate::setup::{output_of, show_and_run};
use crate::terminal::remark;
use anyhow::{Result, ensure};
use language::tr;
use std::path::Path;

fn is_installed() -> bool {
    let rustc = std::env::var("RUSTC").unwrap_or("rustc".into());
    let folder = output_of(&rustc, &["--print", "target-libdir", "--target", WASM]);
    folder.is_some_and(|folder| Path::new(&folder).is_dir())
}

pub fn ensure_target() -> Result<()> {
    if is_installed() {
        return Ok(());
    }
    let command = format!("rustup target add {WASM}");
    if output_of("rustup", &["--version"]).is_some() {
        remark(tr!("This Rust cannot compile for the browser yet. Adding that:"));
        // It prints its own reason for failing.
        show_and_run(&command).ok();
    }
    ensure!(
        is_installed(),
        tr!(
            "this Rust cannot compile for the browser. `{command}` adds that, and needs rustup \
             and the internet. See docs/browser.md",
            command
        )
    );
    Ok(())
}

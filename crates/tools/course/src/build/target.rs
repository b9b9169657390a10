//! What a program is built for.

use std::path::{Path, PathBuf};
use toml_writer::ToTomlValue;

pub const WASM: &str = "wasm32-unknown-unknown";

/// What cargo needs on each system to build a program that stands alone.
const TO_STAND_ALONE: &str = if cfg!(windows) {
    // Or else the program needs VCRUNTIME140.dll, which a computer without Rust may lack.
    r#"target.'cfg(target_env = "msvc")'.rustflags = ["-Ctarget-feature=+crt-static"]"#
} else {
    // SDL gives PipeWire 1.4 a pointer without a cast. It is the right one, but GCC 14 refuses it.
    r#"env.CFLAGS = "-Wno-incompatible-pointer-types""#
};

/// The game's own code is optimised as usual.
const SMALLEST: [&str; 5] = [
    "profile.web.lto = true",
    "profile.web.package.'*'.opt-level = 'z'",
    "profile.web.package.common.opt-level = 'z'",
    "profile.web.package.how-games-move-language.opt-level = 'z'",
    "profile.web.package.how-games-move-support.opt-level = 'z'",
];

#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    ThisComputer,
    /// Optimised, and with SDL inside it.
    OtherComputers,
    /// A page, or the sandbox.
    Browser,
    /// A fifth smaller, for a few seconds more on each program. That is worth it for one game that
    /// is to be sent, but not for a site of forty.
    SmallestForBrowser,
}

impl Target {
    /// Both `cargo build` and `cargo clean` take these.
    pub fn cargo_flags(self, root: &Path) -> Vec<String> {
        let rust_flags = rust_flags(root);
        let browser = ["--target", WASM, "--profile", "web", "--config", &rust_flags];
        let flags = match self {
            Target::ThisComputer => Vec::new(),
            Target::OtherComputers => vec!["--release", "--config", TO_STAND_ALONE],
            Target::Browser => browser.into(),
            Target::SmallestForBrowser => browser
                .into_iter()
                .chain(SMALLEST.into_iter().flat_map(|it| ["--config", it]))
                .collect(),
        };
        flags.into_iter().map(String::from).collect()
    }
}

fn rust_flags(root: &Path) -> String {
    // A module holds the paths of its source files, for panics. A file that is sent to others
    // should not say whose computer it came from. Of two folders that match, the later counts.
    let home = std::env::home_dir().map(|home| (home, "~"));
    let folders = home.into_iter().chain([(root.into(), "")]);
    let hide = |(from, to): (PathBuf, _)| format!("--remap-path-prefix={}={to}", from.display());
    let mut flags: Vec<_> = folders.map(hide).collect();
    // Without this, the linker pads every address to five bytes.
    flags.push("-Clink-arg=--compress-relocations".into());
    let flags: Vec<_> = flags.iter().map(|flag| flag.to_toml_value()).collect();
    format!("target.{WASM}.rustflags=[{}]", flags.join(", "))
}

#[cfg(test)]
mod tests {
    use super::*;
    use anyhow::Result;

    #[test]
    fn any_name_of_a_folder_reaches_cargo() {
        for folder in ["/ฟิสิกส์", "/cafe\u{301}", r#"C:\Ana's "games""#] {
            let config = rust_flags(Path::new(folder));
            let (_, list) = config.split_once('=').unwrap();
            let flags = support::toml::read(&format!("flags = {list}"), |file| {
                let items = file.fields()?.next().unwrap().items()?;
                items.map(|item| Ok(item.text()?.to_string())).collect::<Result<Vec<_>>>()
            });
            assert!(flags.unwrap().contains(&format!("--remap-path-prefix={folder}=")));
        }
    }
}

//! The compiler, and the libraries that every game is linked with. They are built once.

use anyhow::{Context, Result, ensure};
use course::browser::{self, TARGET};
use course::cargo::{self, BUILD_TIME, Messages};
use course::{files, process, setup};
use language::tr;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use temp_dir::TempDir;

const PRINTING: &str = include_str!("../guest/printing.rs");
/// Among the libraries, a link to the folder of Rust's own.
const RUSTS_LIBRARIES: &str = "rust";

pub struct Toolchain {
    /// The folder of Rust itself. rustup's `rustc` would need the environment to find it.
    pub sysroot: PathBuf,
    pub version: String,
    /// Copies of the libraries, which a later run of cargo cannot change under us.
    libraries: TempDir,
    /// Those of the copies that are `common`.
    common: Vec<PathBuf>,
}

impl Toolchain {
    /// Cargo shows its progress, since the first time takes a while.
    pub fn prepare(root: &Path) -> Result<Toolchain> {
        browser::ensure_target()?;
        let rustc = std::env::var("RUSTC").unwrap_or("rustc".into());
        let ask = |flags| {
            let answer = setup::output_of(&rustc, flags);
            answer.with_context(|| tr!("cannot run {program}", program = rustc))
        };
        let (sysroot, libraries) =
            (PathBuf::from(ask(&["--print", "sysroot"][..])?), files::scratch(root)?);
        #[cfg(unix)]
        std::os::unix::fs::symlink(sysroot.join("lib"), libraries.child(RUSTS_LIBRARIES)).ok();
        let common = build_common(root, libraries.path())?;
        let toolchain = Toolchain { sysroot, version: ask(&["--version"])?, libraries, common };
        toolchain.build_printing()?;
        Ok(toolchain)
    }

    /// `rustc` for WebAssembly, with none of our environment. It works in `folder`, which is one of
    /// `files::scratch`.
    pub fn rustc(&self, folder: &Path) -> Command {
        let mut rustc = Command::new(self.sysroot.join("bin").join("rustc"));
        rustc.current_dir(folder).env_clear().args(["--target", TARGET]);
        // Even a nightly compiler then allows no unstable feature, and writes no crash report.
        rustc.env("RUSTC_BOOTSTRAP", "-1").env("RUSTC_ICE", "0");
        // On macOS the linker finds LLVM by this. Code can read it, so it names no folder of a user's.
        let fallback = format!("../{}/{RUSTS_LIBRARIES}", files::name(self.libraries.path()));
        rustc.env("DYLD_FALLBACK_LIBRARY_PATH", fallback);
        if cfg!(windows) {
            rustc.envs(std::env::var_os("SystemRoot").map(|folder| ("SystemRoot", folder)));
            rustc.env("TMP", ".");
        }
        rustc
    }

    /// The flags that let a crate use the libraries.
    pub fn library_flags(&self) -> Vec<OsString> {
        let flag =
            |start: &str, path: &Path| OsString::from_iter([start.as_ref(), path.as_os_str()]);
        let folder = self.libraries.path();
        let mut flags = vec![
            flag("-Ldependency=", folder),
            flag("--extern=sandbox_printing=", &folder.join("libsandbox_printing.rlib")),
        ];
        flags.extend(self.common.iter().map(|file| flag("--extern=common=", file)));
        flags
    }

    fn build_printing(&self) -> Result<()> {
        files::write(&self.libraries.path().join("sandbox_printing.rs"), PRINTING)?;
        let mut rustc = self.rustc(self.libraries.path());
        rustc.args(["sandbox_printing.rs", "--crate-type=rlib", "--edition=2024"]);
        rustc.args(self.library_flags());
        let built = process::capture(&mut rustc, BUILD_TIME)?;
        let cause = built.stderr.trim_end().replace("error: ", "");
        ensure!(built.succeeded(), tr!("this computer cannot compile:\n{cause}", cause));
        Ok(())
    }
}

/// Copies it into `folder` with all that it depends on, and gives its own files there.
fn build_common(root: &Path, folder: &Path) -> Result<Vec<PathBuf>> {
    let mut build = cargo::command("build", root);
    build.args(["--package", "common", cargo::JSON]).args(browser::cargo_flags(root));
    let built = process::capture_stdout(&mut build, BUILD_TIME)?;
    ensure!(built.succeeded(), tr!("this computer cannot build `common` for the sandbox"));
    let mut own = Vec::new();
    for artifact in Messages::parse(&built.stdout).artifacts {
        let is_common = artifact.is_from(&root.join("crates/common"));
        // The others are for build scripts.
        let is_for_the_game = |path: &&PathBuf| path.iter().any(|part| part == TARGET);
        for path in artifact.library_files.iter().filter(is_for_the_game) {
            let mut copy = folder.join(files::name(path));
            if is_common {
                // Its two files have different names, and `rustc` pairs files up by their names.
                copy.set_file_name("libcommon");
                copy.set_extension(path.extension().unwrap_or_default());
                own.push(copy.clone());
            }
            files::copy(path, &copy)?;
        }
    }
    Ok(own)
}

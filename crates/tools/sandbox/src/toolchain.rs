//! The compiler, and the libraries that every game is linked with. They are built once.

use crate::work_folder::WorkFolder;
use anyhow::{Context, Result, ensure};
use course::build::{Libraries, Progress, Target, WASM, flag};
use course::cargo::BUILD_TIME;
use course::{browser, files, process, setup};
use language::tr;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

const PRINTING: &str = include_str!("../guest/printing.rs");
/// Among the libraries, a link to the folder of Rust's own.
const RUSTS_LIBRARIES: &str = "rust";

pub struct Toolchain {
    /// The folder of Rust itself. rustup's `rustc` would need the environment to find it.
    pub sysroot: PathBuf,
    pub version: String,
    /// The folder of our own copies of them.
    libraries: WorkFolder,
    common: Libraries,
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
            (PathBuf::from(ask(&["--print", "sysroot"][..])?), WorkFolder::new(root)?);
        #[cfg(unix)]
        std::os::unix::fs::symlink(sysroot.join("lib"), libraries.path().join(RUSTS_LIBRARIES))
            .ok();
        let common = Libraries::build(root, Target::Browser, Progress::Shown)?;
        let common =
            common.with_context(|| tr!("this computer cannot build `common` for the sandbox"))?;
        let common = common.copied_to(libraries.path())?;
        let toolchain = Toolchain { sysroot, version: ask(&["--version"])?, libraries, common };
        toolchain.build_printing()?;
        Ok(toolchain)
    }

    /// `rustc` for WebAssembly, with none of our environment. It works in `folder`, which is one of
    /// `files::scratch`.
    pub fn rustc(&self, folder: &Path) -> Command {
        let mut rustc = Command::new(self.sysroot.join("bin").join("rustc"));
        rustc.current_dir(folder).env_clear().args(["--target", WASM]);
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
        let printing = self.libraries.path().join("libsandbox_printing.rlib");
        let printing = flag("--extern=sandbox_printing=", printing);
        self.common.rustc_flags().into_iter().chain([printing]).collect()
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

//! The compiler, and the libraries that every game is linked with. They are built once.

use anyhow::{Context, Result, ensure};
use course::browser::{self, TARGET};
use course::cargo::{self, BUILD_TIME};
use course::{files, json, process, setup};
use language::tr;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use temp_dir::TempDir;

const PRINTING: &str = include_str!("../guest/printing.rs");

pub struct Toolchain {
    /// The folder of Rust itself. rustup's `rustc` would need the environment to find it.
    pub sysroot: PathBuf,
    /// Copies of the libraries, which a later run of cargo cannot change under us.
    libraries: TempDir,
}

impl Toolchain {
    /// Cargo shows its progress, since the first time takes a while.
    pub fn prepare(root: &Path) -> Result<Toolchain> {
        browser::ensure_target()?;
        let rustc = std::env::var("RUSTC").unwrap_or("rustc".into());
        let sysroot = setup::output_of(&rustc, &["--print", "sysroot"]);
        let sysroot = sysroot.with_context(|| tr!("cannot run {program}", program = rustc))?;
        let toolchain = Toolchain { sysroot: sysroot.into(), libraries: files::scratch(root)? };
        toolchain.build_common(root)?;
        toolchain.build_printing()?;
        Ok(toolchain)
    }

    /// `rustc` for WebAssembly, working in `folder`, with none of our environment.
    pub fn rustc(&self, folder: &Path) -> Command {
        let mut rustc = Command::new(self.sysroot.join("bin").join("rustc"));
        rustc.current_dir(folder).env_clear().args(["--target", TARGET]);
        // Even a nightly compiler then allows no unstable feature, and writes no crash report.
        rustc.env("RUSTC_BOOTSTRAP", "-1").env("RUSTC_ICE", "0");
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
        vec![
            flag("-Ldependency=", folder),
            flag("--extern=common=", &folder.join("libcommon.rlib")),
            flag("--extern=sandbox_printing=", &folder.join("libsandbox_printing.rlib")),
        ]
    }

    fn build_common(&self, root: &Path) -> Result<()> {
        let mut build = cargo::command("build", root);
        build.args(["--package", "common", cargo::JSON]).args(browser::cargo_flags(root));
        let built = process::capture_stdout(&mut build, BUILD_TIME)?;
        ensure!(built.succeeded(), tr!("this computer cannot build `common` for the sandbox"));
        for message in json::lines(&built.stdout) {
            for path in json::texts(&message, "filenames").map(Path::new) {
                // The others are for build scripts.
                if files::has_extension(path, "rlib") && path.iter().any(|part| part == TARGET) {
                    files::copy(path, &self.libraries.path().join(files::name(path)))?;
                }
            }
        }
        Ok(())
    }

    fn build_printing(&self) -> Result<()> {
        files::write(&self.libraries.path().join("sandbox_printing.rs"), PRINTING)?;
        let mut rustc = self.rustc(self.libraries.path());
        rustc.args(["sandbox_printing.rs", "--crate-type=rlib", "--edition=2024"]);
        rustc.args(self.library_flags());
        let built = process::capture(&mut rustc, BUILD_TIME)?;
        ensure!(built.succeeded(), "{}", built.stderr.trim_end());
        Ok(())
    }
}

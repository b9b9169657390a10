//! Compiles a crate with plain `rustc`, in a folder that holds only what has been read.

use crate::compiled::Compiled;
use crate::limits::{Ending, Limits, MEGABYTE};
use crate::module::Module;
use crate::problem::{Problem, Rejection};
use crate::read::{self, CRATE_FOLDER, CheckedCrate, Files, LIBRARY, MAIN};
use crate::toolchain::Toolchain;
use anyhow::{Context, Result, bail};
use course::diagnostics::Diagnostic;
use course::process::Running;
use course::{files, interrupt, json};
use language::tr;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

const MOST_MODULE_MEGABYTES: u64 = 40;
const MODULE: &str = "game.wasm";
const OWN_LIBRARY: &str = "libgame.rlib";
/// The compiler's list of the files that it has read.
const FILES_READ: &str = "game.d";
/// A game has the same checks as on the desktop, and no `const` may run for ever.
const FLAGS: [&str; 7] = [
    "-Cdebug-assertions=on",
    "-Ccodegen-units=1",
    "-Cembed-bitcode=no",
    "-Cstrip=symbols",
    "-Clink-arg=--threads=1",
    "-Funsafe_code",
    "-Flong_running_const_eval",
];

/// Several threads may compile with it at once.
pub struct Sandbox {
    root: PathBuf,
    toolchain: Toolchain,
    assets: Files,
    pub limits: Limits,
}

/// One run of the compiler.
struct Attempt {
    ending: Ending,
    diagnostics: String,
}

impl Sandbox {
    /// `root` is the top of the course. The first time, this builds `common` for WebAssembly.
    pub fn open(root: &Path) -> Result<Sandbox> {
        let (folder, mut assets) = (root.join("assets"), Files::new());
        for path in files::walk(&folder)? {
            assets.insert(files::relative(&path, &folder), files::read_bytes(&path)?);
        }
        let toolchain = Toolchain::prepare(root)?;
        Ok(Sandbox { root: root.into(), toolchain, assets, limits: Limits::default() })
    }

    /// Why `compile` would refuse this crate, if it would. This starts no compiler.
    pub fn refusal(&self, files: &Files) -> Option<Problem> {
        match read::read(files, &self.assets) {
            Err(Rejection::Refused(problem)) => Some(problem),
            _ => None,
        }
    }

    /// An error is a fault of the machine, or Ctrl-C.
    pub fn compile(&self, files: &Files) -> Result<Compiled> {
        let scratch = files::scratch(&self.root)?;
        match read::read(files, &self.assets) {
            Ok(checked) => self.build(scratch.path(), &checked),
            Err(Rejection::Refused(problem)) => Ok(Compiled::Refused(problem)),
            Err(Rejection::Unusable(problem)) => Ok(Compiled::Unusable(problem)),
            Err(Rejection::NotRust(path, text)) => {
                self.find_bad_token(scratch.path(), &path, &text)
            }
        }
    }

    fn build(&self, folder: &Path, checked: &CheckedCrate) -> Result<Compiled> {
        for (path, bytes) in &checked.files {
            files::write(&folder.join(path), bytes)?;
        }
        let mut all_diagnostics = String::new();
        for root in [LIBRARY, MAIN].into_iter().filter(|root| checked.files.contains_key(*root)) {
            let Attempt { ending, diagnostics } =
                self.run(folder, &mut self.command(folder, checked, root))?;
            if !has_read_only_its_own(folder, checked, &diagnostics) {
                let why =
                    tr!("it reads a file outside the crate, which the sandbox does not allow");
                return Ok(Compiled::Refused(Problem::new(root, 1, why)));
            }
            all_diagnostics += &self.as_the_student_wrote_it(diagnostics, checked);
            match ending {
                Ending::Exited(status) if status.success() => {}
                ending => return self.failure(root, ending, all_diagnostics),
            }
        }

        let path = folder.join(MODULE);
        if path.metadata()?.len() > MOST_MODULE_MEGABYTES * MEGABYTE {
            let why = tr!(
                "the game is larger than {MOST_MODULE_MEGABYTES} MB. Look for a huge array",
                MOST_MODULE_MEGABYTES
            );
            return Ok(unusable(MAIN, why));
        }
        Ok(match Module::load(files::read_bytes(&path)?) {
            Ok(module) => Compiled::Built { module, diagnostics: all_diagnostics },
            Err(error) => unusable(MAIN, error.to_string()),
        })
    }

    fn command(&self, folder: &Path, checked: &CheckedCrate, root: &str) -> Command {
        let (name, edition) = (&checked.manifest.name, checked.manifest.edition);
        let mut rustc = self.toolchain.rustc(folder);
        rustc.env("CARGO_MANIFEST_DIR", CRATE_FOLDER).env("CARGO_PKG_VERSION", "0.1.0");
        rustc.env("CARGO_PKG_NAME", name).env("CARGO_CRATE_NAME", name);
        rustc.args([root, "--crate-name", name, "--edition", edition]);
        rustc.args(FLAGS).args(self.toolchain.library_flags());
        let (kind, output) = if root == LIBRARY { ("rlib", OWN_LIBRARY) } else { ("bin", MODULE) };
        rustc.args(["--crate-type", kind, &format!("--emit=dep-info={FILES_READ},link={output}")]);
        if root == MAIN && checked.files.contains_key(LIBRARY) {
            // The two have one name, so something else must tell their symbols apart.
            rustc.args(["-Cmetadata=main", &format!("--extern={name}={OWN_LIBRARY}")]);
        }
        rustc
    }

    /// The compiler explains a missing bracket or quote best. When it is asked only for the crate's
    /// name, it splits this one file into tokens, and expands no macro.
    fn find_bad_token(&self, folder: &Path, path: &str, text: &str) -> Result<Compiled> {
        files::write(&folder.join(path), text)?;
        let mut rustc = self.toolchain.rustc(folder);
        let attempt =
            self.run(folder, rustc.args([path, "--edition=2024", "--print=crate-name"]))?;
        Ok(if has_error_in_code(&attempt.diagnostics) {
            Compiled::Failed { diagnostics: attempt.diagnostics }
        } else {
            unusable(path, tr!("the sandbox cannot read this file as plain Rust"))
        })
    }

    fn run(&self, folder: &Path, rustc: &mut Command) -> Result<Attempt> {
        interrupt::check()?;
        let path = folder.join("messages.json");
        let messages = File::create(&path).with_context(|| files::cannot_write(&path))?;
        rustc.arg("--error-format=json").stdin(Stdio::null()).stdout(Stdio::null());
        let started = rustc.stderr(messages.try_clone()?).spawn();
        let compiler = started.with_context(|| tr!("cannot run {program}", program = "rustc"))?;
        let ending = self.limits.watch(Running(compiler), &messages)?;
        Ok(Attempt { ending, diagnostics: files::read(&path)? })
    }

    /// A failure that points at no code is the machine's, unless an empty program still compiles.
    fn failure(&self, root: &str, ending: Ending, diagnostics: String) -> Result<Compiled> {
        if has_error_in_code(&diagnostics) {
            return Ok(Compiled::Failed { diagnostics });
        }
        if let Ending::Stopped(why) = ending {
            return Ok(unusable(root, why));
        }
        self.check_the_machine()?;
        let has_error = Diagnostic::parse_all(&diagnostics).iter().any(|one| one.is_error);
        Ok(if has_error {
            Compiled::Failed { diagnostics }
        } else {
            unusable(root, tr!("the compiler crashed. Look for code that is nested very deeply"))
        })
    }

    fn check_the_machine(&self) -> Result<()> {
        let scratch = files::scratch(&self.root)?;
        let (folder, empty) = (scratch.path(), CheckedCrate::default());
        files::write(&folder.join(MAIN), "use common as _; fn main() {}")?;
        let attempt = self.run(folder, &mut self.command(folder, &empty, MAIN))?;
        if !matches!(attempt.ending, Ending::Exited(status) if status.success()) {
            let cause = course::diagnostics::explain(&Diagnostic::parse_all(&attempt.diagnostics));
            let cause = cause.unwrap_or(attempt.diagnostics);
            bail!(tr!("this computer cannot compile even an empty program:\n{cause}", cause));
        }
        Ok(())
    }

    /// Puts the student's own names back, and takes out the folders of this computer.
    fn as_the_student_wrote_it(&self, mut diagnostics: String, checked: &CheckedCrate) -> String {
        for (new, old) in checked.old_names.iter().rev() {
            diagnostics = diagnostics.replace(new, old);
        }
        for (folder, name) in [(&self.root, "/course"), (&self.toolchain.sysroot, "/rust")] {
            // As JSON writes it. A folder such as `/usr` is no secret, and may be in the code.
            if folder.components().count() > 2 {
                diagnostics =
                    diagnostics.replace(&folder.to_string_lossy().replace('\\', r"\\"), name);
            }
        }
        diagnostics
    }
}

fn unusable(file: &str, why: String) -> Compiled {
    Compiled::Unusable(Problem::new(file, 1, why))
}

fn has_error_in_code(diagnostics: &str) -> bool {
    Diagnostic::parse_all(diagnostics).iter().any(|one| one.is_error && one.place.is_some())
}

/// A second line of defence, in case `read` has missed a way to open a file. A compiler that stops
/// early lists nothing, and then its messages must be about the crate's own files.
fn has_read_only_its_own(folder: &Path, checked: &CheckedCrate, diagnostics: &str) -> bool {
    let is_own = |path: &str| {
        let path = path.replace('\\', "/");
        checked.files.contains_key(path.strip_prefix("src/../").unwrap_or(&path))
    };
    let listed = files::read(&folder.join(FILES_READ));
    std::fs::remove_file(folder.join(FILES_READ)).ok();
    match listed {
        Ok(list) => {
            let lines = list.lines().filter(|line| !line.starts_with('#'));
            lines.filter_map(|line| line.strip_suffix(':')).all(is_own)
        }
        Err(_) => json::lines(diagnostics).all(|message| {
            let spans = json::list(&message, "spans").iter();
            spans.filter_map(|span| json::text(span, "file_name")).all(is_own)
        }),
    }
}

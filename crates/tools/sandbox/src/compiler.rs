//! Compiles a crate with plain `rustc`, in a folder that holds only what has been read.

use crate::attempt::{Attempt, Fault};
use crate::compiled::Compiled;
use crate::fingerprint;
use crate::limits::{Ending, Limits, MEGABYTE};
use crate::module::Module;
use crate::problem::{Problem, Rejection};
use crate::read::{self, CheckedCrate, Files, LIBRARY, MAIN};
use crate::toolchain::Toolchain;
use anyhow::{Context, Result, bail};
use course::exercise::play::{Outcome, Playable};
use course::{files, json};
use language::tr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

const KNOWN_GOOD: &str = include_str!("../guest/known_good.rs");
/// Before each further try, after a failure that may be the computer's.
const WAITS: [Duration; 2] = [Duration::from_millis(100), Duration::from_secs(1)];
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
    /// It changes when the same crate might get another verdict on the same exercise.
    pub fingerprint: u64,
}

impl Sandbox {
    /// `root` is the top of the course. The first time, this builds `common` for WebAssembly.
    /// It fails if this computer cannot compile and play a game.
    pub fn open(root: &Path) -> Result<Sandbox> {
        let (folder, mut assets) = (root.join("assets"), Files::new());
        for path in files::walk(&folder)? {
            assets.insert(files::relative(&path, &folder), files::read_bytes(&path)?);
        }
        let toolchain = Toolchain::prepare(root)?;
        let (limits, fingerprint) =
            (Limits::default(), fingerprint::of_course(root, &toolchain.version)?);
        let sandbox = Sandbox { root: root.into(), toolchain, assets, limits, fingerprint };
        sandbox.check_the_computer()?;
        Ok(sandbox)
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
            Ok(checked) => self.build(scratch.path(), &checked, files),
            Err(Rejection::Refused(problem)) => Ok(Compiled::Refused(problem)),
            Err(Rejection::Unusable(problem)) => Ok(Compiled::Unusable(problem)),
            Err(Rejection::NotRust(path, text)) => {
                self.find_bad_token(scratch.path(), &path, &text)
            }
        }
    }

    fn build(&self, folder: &Path, checked: &CheckedCrate, all: &Files) -> Result<Compiled> {
        checked.write(folder)?;
        let mut all_diagnostics = String::new();
        for root in [LIBRARY, MAIN].into_iter().filter(|root| checked.files.contains_key(*root)) {
            let attempt = self.run(folder, || self.command(folder, checked, root))?;
            if !has_read_only_its_own(folder, checked, &attempt.diagnostics) {
                let why =
                    tr!("it reads a file outside the crate, which the sandbox does not allow");
                return Ok(Compiled::Refused(Problem::new(root, 1, why)));
            }
            all_diagnostics += &self.as_the_student_wrote_it(&attempt.diagnostics, checked);
            if attempt.fault().is_some() {
                return Ok(failure(root, attempt, all_diagnostics, all.keys().cloned().collect()));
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
        let (name, mut rustc) = (checked.manifest.crate_name(), self.toolchain.rustc(folder));
        checked
            .manifest
            .describe_to(rustc.arg(root).args(FLAGS).args(self.toolchain.library_flags()));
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
        let attempt = self.run(folder, || {
            let mut rustc = self.toolchain.rustc(folder);
            rustc.args([path, "--edition=2024", "--print=crate-name"]);
            rustc
        })?;
        Ok(if attempt.first_error().is_some_and(|error| error.is_error_in_code()) {
            Compiled::Failed { diagnostics: attempt.diagnostics, files: Vec::new() }
        } else {
            unusable(path, tr!("the sandbox cannot read this file as plain Rust"))
        })
    }

    /// If the attempt that this gives has failed, the fault is the code's.
    fn run(&self, folder: &Path, rustc: impl Fn() -> Command) -> Result<Attempt> {
        let attempt = run_with_retries(folder, rustc, self.limits)?;
        match attempt.fault() {
            Some(Fault::Computer) => {
                bail!(tr!("this computer cannot compile:\n{cause}", cause = attempt.cause()))
            }
            Some(Fault::Either) => self.check_the_computer().map(|()| attempt),
            Some(Fault::Code) | None => Ok(attempt),
        }
    }

    fn check_the_computer(&self) -> Result<()> {
        let cannot = || tr!("this computer cannot compile and play even a game that is right");
        self.play_known_good().with_context(cannot)
    }

    fn play_known_good(&self) -> Result<()> {
        let scratch = files::scratch(&self.root)?;
        let (folder, game) = (scratch.path(), Files::from([(MAIN.into(), KNOWN_GOOD.into())]));
        let checked = read::read(&game, &self.assets).expect("the sandbox allows its own game");
        checked.write(folder)?;
        let rustc = || self.command(folder, &checked, MAIN);
        let attempt = run_with_retries(folder, rustc, Limits::default())?;
        if attempt.fault().is_some() {
            bail!(attempt.cause());
        }
        match Module::load(files::read_bytes(&folder.join(MODULE))?)?.play("frames = 3")? {
            Outcome::Ended { .. } => Ok(()),
            Outcome::Panicked(why, _)
            | Outcome::Hung(why)
            | Outcome::BadSetting(why)
            | Outcome::Stopped(why) => bail!(why),
        }
    }

    /// Puts the student's own names back, and takes out the folders of this computer.
    fn as_the_student_wrote_it(&self, diagnostics: &str, checked: &CheckedCrate) -> String {
        let mut diagnostics = diagnostics.to_string();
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

fn run_with_retries(folder: &Path, rustc: impl Fn() -> Command, limits: Limits) -> Result<Attempt> {
    for wait in WAITS {
        match Attempt::run(&mut rustc(), folder, limits) {
            Ok(attempt) if matches!(attempt.fault(), None | Some(Fault::Code)) => {
                return Ok(attempt);
            }
            _ => std::thread::sleep(wait),
        }
    }
    Attempt::run(&mut rustc(), folder, limits)
}

fn failure(root: &str, attempt: Attempt, diagnostics: String, files: Vec<String>) -> Compiled {
    match (attempt.first_error(), attempt.ending) {
        (Some(error), _) if error.is_error_in_code() => Compiled::Failed { diagnostics, files },
        (_, Ending::Stopped(why)) => unusable(root, why),
        (Some(_), _) => Compiled::Failed { diagnostics, files },
        _ => unusable(root, tr!("the compiler crashed. Look for code that is nested very deeply")),
    }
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

//! Runs the programs for the pages' pictures, numbers and output.

use super::plain_sdl;
use anyhow::{Context, Result, bail, ensure};
use course::exercise::measure::{self, Reading, Trace};
use course::program::is_plain_sdl;
use course::{cargo, files, process};
use language::Language;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use temp_dir::TempDir;

pub const PATIENCE: Duration = Duration::from_secs(600);

pub struct Runs<'a> {
    root: &'a Path,
    executables: Vec<PathBuf>,
    scratch: TempDir,
    /// Two pages may show one picture.
    pictures: HashMap<String, Vec<u8>>,
}

impl<'a> Runs<'a> {
    pub fn new(root: &'a Path) -> Result<Self> {
        let mut build = cargo::command("build", root);
        // This program is left out: it is running, and may have been built with other features.
        build.args(["--bins", "--examples"]);
        let executables = cargo::executables(&mut build)?;
        let scratch = files::scratch(root)?;
        Ok(Runs { root, executables, scratch, pictures: HashMap::new() })
    }

    pub fn command(&self, program: &str) -> Result<Command> {
        let path = self
            .executables
            .iter()
            .find(|path| path.file_stem().is_some_and(|stem| stem == program));
        let mut command =
            Command::new(path.with_context(|| format!("there is no program `{program}`"))?);
        command.env(language::VARIABLE, Language::current().tag());
        Ok(command)
    }

    /// Runs `PROGRAM FLAGS` from the top of the repository, and gives what it prints.
    fn run(&self, line: &str, more: &[&std::ffi::OsStr]) -> Result<String> {
        let mut words = line.split_whitespace();
        let mut command = self.command(words.next().unwrap_or_default())?;
        let run =
            process::capture(command.args(words).args(more).current_dir(self.root), PATIENCE)?;
        // A warning is a replay that names a setting that has gone.
        ensure!(
            run.succeeded() && !run.stderr.contains("warning"),
            "`{line}`: {}",
            run.stderr.trim()
        );
        Ok(run.stdout)
    }

    pub fn output(&self, line: &str) -> Result<String> {
        let (program, flags) = line.split_once(' ').unwrap_or((line, ""));
        if is_plain_sdl(program) {
            return plain_sdl::complaint(
                self.command(program)?.args(flags.split_whitespace()),
                self.root,
            );
        }
        self.run(line, &[])
    }

    pub fn picture(&mut self, line: &str, name: &str) -> Result<Vec<u8>> {
        if let [program, number] = line.split(' ').collect::<Vec<_>>()[..]
            && is_plain_sdl(program)
        {
            return plain_sdl::picture(&mut self.command(program)?, self.root, number.parse()?);
        }
        let path = self.scratch.path().join(files::name(name.as_ref()));
        let key = format!("{line} {}", path.display());
        if !self.pictures.contains_key(&key) {
            self.run(line, &["--headless".as_ref(), "--screenshot".as_ref(), path.as_ref()])?;
            self.pictures.insert(key.clone(), files::read_bytes(&path)?);
        }
        Ok(self.pictures[&key].clone())
    }

    /// `PROGRAM FLAGS: MEASURE`, and then perhaps `* FACTOR`. A `min` or a `max` ends with `@FRAME`,
    /// which says where the site opens it.
    pub fn measure(&self, replay: &Path, request: &str) -> Result<f64> {
        let (line, measure) =
            request.split_once(": ").context("write it as `measure PROGRAM: MEASURE`")?;
        let (measure, frame) = measure.split_once(" @").unwrap_or((measure, ""));
        let (measure, factor) = measure.split_once(" * ").unwrap_or((measure, "1"));
        let trace =
            self.run(&format!("{line} --headless --trace - --replay"), &[replay.as_ref()])?;
        let is_extreme = ["min ", "max "].iter().any(|how| measure.starts_with(how));
        match &measure::readings(&Trace::parse(&trace)?, measure)?[..] {
            [Reading { frame: found, .. }] if is_extreme && frame != found.to_string() => {
                bail!("end the title `measure {request}` with ` @{found}`, where it is found")
            }
            [reading] => Ok(reading.value * factor.parse::<f64>()? + 0.0),
            _ => bail!("`{measure}` is more than one number"),
        }
    }
}

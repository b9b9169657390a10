//! One crate of a student's: reading it, and saving to it.

use super::disk;
use super::history::{History, Texts};
use super::marks::Marks;
use super::paths::{self, Kind};
use crate::{limits, refusal};
use anyhow::{Context, Result, ensure};
use course::program::Program;
use course::{files, student};
use language::tr;
use sandbox::Files;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Instant;
use support::replace::{self, NewFile};

/// The new text of each file that changed. A file with none is deleted.
pub type Changes = BTreeMap<String, Option<String>>;

/// How the name of a kept pass starts. No other crate can have a dot in its name.
pub const PASSED: &str = "passed.";

pub struct StudentCrate {
    pub folder: PathBuf,
    /// The program that it was copied from.
    pub origin: String,
    pub version: u64,
    pub marks: Marks,
    /// When to see whether its marks are out of date, if they may be.
    pub mark_at: Option<Instant>,
    /// Whether this version stays in the history, however soon the next one comes.
    pub is_milestone: bool,
}

impl StudentCrate {
    pub fn create(root: &Path, folder: &Path, origin: &str, texts: Texts) -> Result<StudentCrate> {
        let name = files::name(folder);
        disk::make_folder(folder, |draft| {
            student::write_manifest(root, draft, &name, origin)?;
            replace::sync(&fs::File::options().append(true).open(draft.join("Cargo.toml"))?)?;
            student::write_aliases(draft)?;
            History::of(draft).begin(1, texts)?;
            StudentCrate::read(draft).finish_saving()
        })?;
        Ok(StudentCrate::read(folder))
    }

    /// Keeps a copy of a crate, in the place of any other.
    pub fn keep(folder: &Path, contents: &Files, marks: &Marks) -> Result<StudentCrate> {
        disk::make_folder(folder, |draft| {
            contents.iter().try_for_each(|(path, bytes)| disk::write(&draft.join(path), bytes))?;
            marks.try_to_write(draft);
            if folder.exists() { disk::remove_folder(folder) } else { Ok(()) }
        })?;
        Ok(StudentCrate::read(folder))
    }

    pub fn open(folder: &Path) -> StudentCrate {
        let mut opened = StudentCrate::read(folder);
        // If the disk is full, the next save tries again, and says so.
        opened.finish_saving().ok();
        opened
    }

    fn read(folder: &Path) -> StudentCrate {
        StudentCrate {
            folder: folder.into(),
            origin: Program::student("", folder).origin().unwrap_or_default(),
            version: History::of(folder).numbers().pop().unwrap_or(1),
            marks: Marks::read(folder),
            mark_at: Some(Instant::now()),
            is_milestone: true,
        }
    }

    pub fn name(&self) -> String {
        files::name(&self.folder)
    }

    /// Whether it is the copy that is kept of a crate that passed.
    pub fn is_pass(&self) -> bool {
        self.name().starts_with(PASSED)
    }

    fn check_it_may_change(&self) -> Result<()> {
        let kept = || tr!("The version that passed is kept as it is.");
        ensure!(!self.is_pass(), refusal::forbidden(kept()));
        Ok(())
    }

    pub fn history(&self) -> History {
        History::of(&self.folder)
    }

    pub fn paths(&self, kind: Kind) -> Result<Vec<String>> {
        let all = files::walk(&self.folder)?.into_iter().filter(|path| !path.is_symlink());
        let paths = all.map(|path| files::relative(&path, &self.folder));
        Ok(paths.filter(|path| paths::kind_of(path) == Some(kind)).collect())
    }

    pub fn texts(&self) -> Result<Texts> {
        let read = |path: String| {
            let bytes = files::read_bytes(&self.folder.join(&path))?;
            Ok((path, String::from_utf8_lossy(&bytes).into_owned()))
        };
        self.paths(Kind::Text)?.into_iter().map(read).collect()
    }

    /// All that the compiler needs, by its path in the crate.
    pub fn contents(&self) -> Result<Files> {
        let paths = [self.paths(Kind::Text)?, self.paths(Kind::Asset)?, vec!["Cargo.toml".into()]];
        let read = |path: String| Ok((path.clone(), files::read_bytes(&self.folder.join(path))?));
        paths.concat().into_iter().map(read).collect()
    }

    /// Saves all of the changes or none. `edited` is the version that they were made to.
    pub fn save(&mut self, edited: u64, changes: Changes, is_typing: bool) -> Result<()> {
        self.check_it_may_change()?;
        self.finish_saving()?;
        let stale = || tr!("This crate was changed in another tab, or on another device.");
        ensure!(edited == self.version, refusal::conflict(stale()));
        let old = self.texts()?;
        let new = self.changed(old.clone(), changes)?;
        if new == old {
            return Ok(());
        }
        // All that needs room on the disk comes before anything is replaced.
        let staged = self.stage(&old, &new)?;
        self.history().begin(self.version + 1, new.clone())?;
        self.apply(self.version + 1, staged, &old, &new)?;

        if is_typing && !self.is_milestone {
            self.history().thin_out();
        }
        self.history().trim();
        self.is_milestone = !is_typing;
        Ok(())
    }

    fn changed(&self, mut texts: Texts, changes: Changes) -> Result<Texts> {
        for (path, text) in changes {
            paths::check_text(&path)?;
            match text {
                Some(text) => texts.insert(path, text),
                None => texts.remove(&path),
            };
        }
        let no_main = || tr!("A crate cannot be without its `src/main.rs`.");
        ensure!(texts.contains_key(paths::MAIN), refusal::invalid(no_main()));
        ensure!(
            texts.values().map(String::len).sum::<usize>() <= limits::TEXT_BYTES,
            refusal::too_large(tr!(
                "A crate can hold {kilobytes} KB of text.",
                kilobytes = limits::TEXT_BYTES / 1000
            ))
        );
        check_paths(texts.keys().chain(&self.paths(Kind::Asset)?))?;
        Ok(texts)
    }

    /// Finishes a save that was cut short, if there is one.
    fn finish_saving(&mut self) -> Result<()> {
        let Some(pending) = self.history().pending()? else { return Ok(()) };
        pending.files.keys().try_for_each(|path| paths::check_text(path))?;
        let old = self.texts()?;
        let staged = self.stage(&old, &pending.files)?;
        self.apply(pending.version, staged, &old, &pending.files)
    }

    fn stage(&self, old: &Texts, new: &Texts) -> Result<Vec<NewFile>> {
        let changed = new.iter().filter(|(path, text)| old.get(*path) != Some(text));
        changed.map(|(path, text)| disk::stage(&self.folder.join(path), text.as_bytes())).collect()
    }

    fn apply(
        &mut self,
        version: u64,
        staged: Vec<NewFile>,
        old: &Texts,
        new: &Texts,
    ) -> Result<()> {
        // These go first: on some disks a new file may be an old one, in other letter case.
        old.keys()
            .filter(|path| !new.contains_key(*path))
            .try_for_each(|path| self.delete(path))?;
        staged.into_iter().try_for_each(NewFile::finish)?;
        self.history().finish(version)?;
        self.version = version;
        Ok(())
    }

    /// It never replaces one, and gives the name that it used.
    pub fn add_asset(&self, file: &str, bytes: &[u8]) -> Result<String> {
        self.check_it_may_change()?;
        let (stem, extension) = file.rsplit_once('.').unwrap_or_default();
        let (mut name, mut number) = (file.to_string(), 1);
        while self.folder.join("assets").join(&name).exists() {
            number += 1;
            name = format!("{stem}_{number}.{extension}");
        }
        let path = format!("assets/{name}");
        let unusable = || tr!("`{path}` cannot be the name of a picture or a sound.", path);
        ensure!(paths::kind_of(&path) == Some(Kind::Asset), refusal::invalid(unusable()));
        let all = [self.paths(Kind::Text)?, self.paths(Kind::Asset)?, vec![path.clone()]];
        check_paths(all.iter().flatten())?;
        disk::write(&self.folder.join(path), bytes)?;
        Ok(name)
    }

    pub fn delete_asset(&self, path: &str) -> Result<()> {
        self.check_it_may_change()?;
        let is_there = self.paths(Kind::Asset)?.iter().any(|asset| asset == path);
        ensure!(is_there, refusal::not_found(tr!("There is no such picture or sound.")));
        self.delete(path)
    }

    pub fn asset_bytes(&self) -> Result<usize> {
        let size = |path: &String| Ok(self.folder.join(path).metadata()?.len() as usize);
        self.paths(Kind::Asset)?.iter().map(size).sum()
    }

    fn delete(&self, path: &str) -> Result<()> {
        let path = self.folder.join(path);
        replace::with_retries(|| fs::remove_file(&path)).with_context(|| files::cannot_write(&path))
    }
}

fn check_paths<'a>(paths: impl Iterator<Item = &'a String>) -> Result<()> {
    let paths: Vec<_> = paths.map(String::as_str).collect();
    let too_many = || tr!("A crate can have {most} files.", most = limits::FILES);
    ensure!(paths.len() <= limits::FILES, refusal::too_large(too_many()));
    paths::check_they_differ(&paths)
}

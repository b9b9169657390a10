//! One crate of a student's: reading it, and saving to it.

use super::disk;
use super::history::{self, History, Texts, Version};
use super::marks::Marks;
use super::paths::{self, Kind};
use crate::{clock, limits, refusal};
use anyhow::{Context, Result, ensure};
use course::exercise::attempt::PASSED;
use course::program::Program;
use course::{files, student};
use language::tr;
use sandbox::Files;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Instant;
use support::replace::{self, NewFile};

pub const MANIFEST: &str = "Cargo.toml";

/// The new text of each file that changed. A file with none is deleted.
pub type Changes = BTreeMap<String, Option<String>>;

pub struct StudentCrate {
    pub folder: PathBuf,
    /// The program that it was copied from.
    pub origin: String,
    pub marks: Marks,
    pub comment: Option<Comment>,
    /// After new work: when to mark it.
    pub mark_at: Option<Instant>,
    /// Whether its marks are from an earlier day, and have not been compared with its files.
    pub may_be_stale: bool,
    /// Why it could not be marked, the last time that was tried.
    pub trouble: Option<String>,
    /// Whether a record of it was found damaged, and has been set aside since its last save.
    pub was_damaged: bool,
    /// Whether this version stays in the history, however soon the next one comes.
    pub is_milestone: bool,
}

/// The teacher's.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Comment {
    pub text: String,
    /// A number, or text such as `B+`.
    #[serde(default)]
    #[cfg_attr(test, ts(type = "string | number | null"))]
    pub mark: serde_json::Value,
}

impl Comment {
    pub fn mark_as_text(&self) -> Option<String> {
        let number = self.mark.as_number().map(ToString::to_string);
        number
            .or(self.mark.as_str().map(|it| it.trim().into()))
            .filter(|it: &String| !it.is_empty())
    }
}

impl StudentCrate {
    pub fn create(folder: &Path, origin: &str, files: Texts) -> Result<StudentCrate> {
        disk::make_folder(folder, |draft| {
            disk::write(
                &draft.join(MANIFEST),
                student::manifest(&files::name(folder), origin).as_bytes(),
            )?;
            let first = Version { version: 1, time: clock::now(), files };
            StudentCrate::read(draft).write(History::default(), &first, false)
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

    /// Nothing, if the folder is not a crate.
    pub fn open(folder: &Path) -> Option<StudentCrate> {
        let mut opened = folder.join(MANIFEST).is_file().then(|| StudentCrate::read(folder))?;
        // If the disk is full, the next save tries again, and says so.
        opened.finish_saving().ok();
        Some(opened)
    }

    fn read(folder: &Path) -> StudentCrate {
        StudentCrate {
            folder: folder.into(),
            origin: Program::student("", folder).origin().unwrap_or_default(),
            marks: Marks::read(folder),
            comment: disk::read_record(&comment_in(folder)).ok(),
            mark_at: None,
            may_be_stale: true,
            trouble: None,
            was_damaged: false,
            is_milestone: true,
        }
    }

    /// With no text and no mark, the comment is taken away.
    pub fn set_comment(&mut self, comment: Comment) -> Result<()> {
        let (path, is_empty) =
            (comment_in(&self.folder), comment.text.is_empty() && comment.mark_as_text().is_none());
        disk::write_record(&path, &comment)?;
        if is_empty {
            fs::remove_file(&path).with_context(|| files::cannot_write(&path))?;
        }
        self.comment = Some(comment).filter(|_| !is_empty);
        Ok(())
    }

    /// Under another name, its package has that name too.
    pub fn move_to(&mut self, folder: &Path) -> Result<()> {
        disk::rename(&self.folder, folder)?;
        (self.folder, self.may_be_stale) = (folder.into(), true);
        disk::write(
            &folder.join(MANIFEST),
            student::manifest(&self.name(), &self.origin).as_bytes(),
        )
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

    pub fn history(&mut self) -> Result<History> {
        Ok(self.read_own(&history::path_in(&self.folder))?.unwrap_or_default())
    }

    fn read_own<T: DeserializeOwned>(&mut self, path: &Path) -> Result<Option<T>> {
        let (was_there, record) = (path.exists(), disk::read_or_set_aside(path)?);
        self.was_damaged |= was_there && record.is_none();
        Ok(record)
    }

    /// Notes, among the versions, that the one with this text passes these exercises.
    pub fn note_passes(&mut self, texts: &Texts, exercises: Vec<String>) -> Result<()> {
        let mut history = self.history()?;
        match history.find(texts) {
            Some(entry) if !exercises.iter().all(|it| entry.passed.contains(it)) => {
                entry.passed.extend(exercises)
            }
            _ => return Ok(()),
        }
        history.stage(&self.folder)?.finish()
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
        let paths = [self.paths(Kind::Text)?, self.paths(Kind::Asset)?, vec![MANIFEST.into()]];
        let read = |path: String| Ok((path.clone(), files::read_bytes(&self.folder.join(path))?));
        paths.concat().into_iter().map(read).collect()
    }

    /// Saves all of the changes or none, and gives the new version. `edited` is the one that they
    /// were made to.
    pub fn save(&mut self, edited: u64, changes: Changes, is_typing: bool) -> Result<u64> {
        self.check_it_may_change()?;
        self.finish_saving()?;
        let (history, old) = (self.history()?, self.texts()?);
        let stale = || tr!("This crate was changed in another tab, or on another device.");
        ensure!(edited == history.newest(), refusal::conflict(stale()));
        let files = self.changed(old.clone(), changes)?;
        if files == old {
            return Ok(edited);
        }
        let new = Version { version: edited + 1, time: clock::now(), files };
        self.write(history, &new, is_typing && !self.is_milestone)?;
        (self.is_milestone, self.was_damaged) = (!is_typing, false);
        Ok(new.version)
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
        let pending = self.read_own::<Version>(&history::pending_in(&self.folder))?;
        let Some(pending) = pending else { return Ok(()) };
        pending.files.keys().try_for_each(|path| paths::check_text(path))?;
        let mut history = self.history()?;
        history.versions.retain(|entry| entry.version < pending.version);
        self.write(history, &pending, false)
    }

    fn write(&self, mut history: History, new: &Version, replaces_the_last: bool) -> Result<()> {
        history.push(new);
        if replaces_the_last {
            history.thin_out();
        }
        history.trim();
        // All that needs room on the disk comes before anything is replaced.
        let (old, pending) = (self.texts()?, history::pending_in(&self.folder));
        let changed = new.files.iter().filter(|(path, text)| old.get(*path) != Some(text));
        let sources =
            changed.map(|(path, text)| disk::stage(&self.folder.join(path), text.as_bytes()));
        let staged = sources.chain([history.stage(&self.folder)]).collect::<Result<Vec<_>>>()?;
        disk::write_record(&pending, new)?;

        // These go first: on some disks a new file may be an old one, in other letter case.
        let mut deleted = old.keys().filter(|path| !new.files.contains_key(*path));
        deleted.try_for_each(|path| self.delete(path))?;
        staged.into_iter().try_for_each(NewFile::finish)?;
        self.delete(&pending)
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

    fn delete(&self, path: impl AsRef<Path>) -> Result<()> {
        let path = self.folder.join(path);
        replace::with_retries(|| fs::remove_file(&path)).with_context(|| files::cannot_write(&path))
    }
}

fn comment_in(folder: &Path) -> PathBuf {
    folder.join(disk::HIDDEN).join("comment.json")
}

fn check_paths<'a>(paths: impl Iterator<Item = &'a String>) -> Result<()> {
    let paths: Vec<_> = paths.map(String::as_str).collect();
    let too_many = || tr!("A crate can have {most} files.", most = limits::FILES);
    ensure!(paths.len() <= limits::FILES, refusal::too_large(too_many()));
    paths::check_they_differ(&paths)
}

//! The high score, kept in the user's data folder. No trouble with it ever stops the game.

use super::numbered::save_numbered;
use super::text_files::read_text;
use crate::engine::desktop::stderr::warn;
use anyhow::{Context, Result, ensure};
use language::{tr, with_causes};
use std::fs;
use std::path::PathBuf;
use support::replace;
use support::toml::Value;

const FORMAT: u64 = 1;

pub struct HighScoreFile {
    folder: PathBuf,
    name: &'static str,
}

impl HighScoreFile {
    pub fn of(name: &'static str) -> Option<HighScoreFile> {
        Some(HighScoreFile { folder: dirs::data_dir()?.join("how-games-move"), name })
    }

    fn path(&self) -> PathBuf {
        self.folder.join(format!("{}.toml", self.name))
    }

    /// The score, or nothing if the file must be left alone. Unless this run `counts`, the file is
    /// not changed, even if it is damaged.
    pub fn read(&self, counts: bool) -> Option<u32> {
        let path = self.path();
        let left_alone = |error| {
            tr!(
                "the high score in {path} is left alone: {error}",
                path = path.display(),
                error = with_causes(&error)
            )
        };
        self.try_read(counts).map_err(left_alone).map_err(warn).ok()
    }

    pub fn keep(&self, score: u32) {
        if let Err(error) = self.try_keep(score) {
            warn(tr!(
                "the high score was not saved in {path}: {error}",
                path = self.path().display(),
                error = with_causes(&error)
            ));
        }
    }

    fn try_keep(&self, score: u32) -> Result<()> {
        // Another window may have done better since this one opened.
        if score > self.try_read(true)? {
            fs::create_dir_all(&self.folder)?;
            let text = format!("format = {FORMAT}\nhigh_score = {score}\n");
            replace::write(&self.path(), text.as_bytes())?;
        }
        Ok(())
    }

    fn try_read(&self, may_set_aside: bool) -> Result<u32> {
        if !self.path().exists() {
            return Ok(0);
        }
        let text = read_text(&self.path())?;
        // A newer program's file is not a damaged one.
        if let Ok(format) =
            support::toml::read_in_any_case(&text, |file| file.needed("format")?.whole())
        {
            support::toml::check_format(format, FORMAT)?;
        }
        if let Ok(score) = support::toml::read_in_any_case(&text, score_in) {
            return Ok(score);
        }
        ensure!(may_set_aside, tr!("the file is damaged"));
        self.set_aside().with_context(|| tr!("the file is damaged, and cannot be set aside"))?;
        Ok(0)
    }

    fn set_aside(&self) -> Result<()> {
        let (stem, bytes) = (format!("{}-damaged", self.name), fs::read(self.path())?);
        let copy = save_numbered(&self.folder, &stem, &[("toml", &bytes)])?;
        fs::remove_file(self.path())?;
        warn(tr!(
            "the high score file was damaged. It is kept as {path}",
            path = copy[0].display()
        ));
        Ok(())
    }
}

fn score_in(file: Value) -> Result<u32> {
    file.needed("format")?.whole()?;
    Ok(file.needed("high_score")?.whole()?.try_into()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn file_with(text: &str) -> (testkit::Folder, HighScoreFile) {
        let folder = testkit::Folder::new();
        folder.write("game.toml", text);
        let file = HighScoreFile { folder: folder.path.clone(), name: "game" };
        (folder, file)
    }

    #[test]
    fn format_1_opens_and_only_a_better_score_replaces_it() {
        let (folder, file) = file_with("format = 1\nhigh_score = 1234\n");
        assert_eq!(file.read(true), Some(1234));
        file.keep(1000);
        assert_eq!(file.read(true), Some(1234));
        file.keep(2000);
        assert_eq!(file.read(true), Some(2000));
        assert_eq!(folder.names(), ["game.toml"]);
    }

    #[test]
    fn a_file_saved_by_notepad_opens() {
        let (_folder, file) = file_with("\u{feff}Format = 1\r\nHigh_Score = 12.0\r\n");
        assert_eq!(file.read(true), Some(12));
    }

    #[test]
    fn a_damaged_file_is_set_aside_and_never_overwritten() {
        let (folder, file) = file_with("high_sco");
        file.keep(5);
        assert_eq!(folder.read("game.toml"), "format = 1\nhigh_score = 5\n");
        folder.write("game.toml", "again");
        assert_eq!(file.read(true), Some(0));
        assert_eq!(folder.read("game-damaged-1.toml"), "high_sco");
        assert_eq!(folder.read("game-damaged-2.toml"), "again");
    }

    #[test]
    fn a_newer_format_and_a_run_that_does_not_count_leave_the_file_alone() {
        for (text, counts) in [("format = 2\nscores = [9]", true), ("damaged", false)] {
            let (folder, file) = file_with(text);
            assert_eq!(file.read(counts), None);
            assert_eq!((folder.names().len(), folder.read("game.toml").as_str()), (1, text));
        }
    }

    #[test]
    fn a_folder_that_cannot_be_written_is_only_a_warning() {
        let (_folder, file) = file_with("");
        let file = HighScoreFile { folder: file.path(), name: "game" };
        assert_eq!(file.read(true), Some(0));
        file.keep(7);
        let warnings = crate::engine::desktop::stderr::warnings_given();
        assert!(warnings.iter().any(|warning| warning.contains("was not saved")));
    }
}

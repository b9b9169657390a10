//! The high score, kept in the user's data folder. No trouble with it ever stops the game.

use super::{Output, Whole, check_format, read_text, save_numbered};
use crate::app::say;
use anyhow::{Context, Result};
use std::fs;
use std::path::{Path, PathBuf};

#[derive(serde::Deserialize)]
struct ScoreFile {
    #[serde(rename = "format")]
    _format: Whole,
    high_score: Whole,
}

#[derive(Default)]
pub struct HighScore {
    pub best: u32,
    /// Where to save. There is nowhere once the run no longer counts.
    path: Option<PathBuf>,
}

impl HighScore {
    pub fn path_for(program: &str) -> Option<PathBuf> {
        Some(dirs::data_dir()?.join("how-games-move").join(format!("{program}.toml")))
    }

    /// Reads the score. Unless this run `counts`, the file is not changed, even if it is damaged.
    pub fn open(path: PathBuf, counts: bool) -> HighScore {
        match read(&path, counts) {
            Ok(best) => HighScore { best, path: counts.then_some(path) },
            Err(error) => {
                say(format!(
                    "warning: the high score in {} is left alone: {error:#}",
                    path.display()
                ));
                HighScore::default()
            }
        }
    }

    pub fn stop_counting(&mut self) {
        self.path = None;
    }

    /// Saves `score` if it is the best so far and the run counts.
    pub fn offer(&mut self, score: u32) {
        let Some(path) = self.path.as_ref().filter(|_| score > self.best) else { return };
        self.best = score;
        let save = || {
            // Another window may have done better since this one opened.
            if score > read(path, true)? {
                fs::create_dir_all(path.parent().context("it has no folder")?)?;
                Output::save(path, format!("format = 1\nhigh_score = {score}\n").as_bytes())?;
            }
            anyhow::Ok(())
        };
        if let Err(error) = save() {
            say(format!("warning: the high score was not saved in {}: {error:#}", path.display()));
        }
    }
}

fn read(path: &Path, may_set_aside: bool) -> Result<u32> {
    if !path.exists() {
        return Ok(0);
    }
    let text = read_text(path)?;
    // A newer program's file is not a damaged one.
    check_format(&text)?;
    let score = toml::from_str::<ScoreFile>(&text).ok().map(|file| file.high_score.0);
    if let Some(score) = score.and_then(|score| score.try_into().ok()) {
        return Ok(score);
    }
    anyhow::ensure!(may_set_aside, "the file is damaged");
    let stem = path.file_stem().unwrap_or_default().to_string_lossy() + "-damaged";
    let folder = path.parent().context("it has no folder")?;
    let copy = save_numbered(folder, &stem, &[("toml", &fs::read(path)?)]);
    let copy = copy.context("the file is damaged, and cannot be set aside")?;
    fs::remove_file(path)?;
    say(format!("warning: the high score file was damaged. It is kept as {}", copy[0].display()));
    Ok(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn file_with(text: &str) -> (testkit::Folder, PathBuf) {
        let folder = testkit::Folder::new();
        let path = folder.write("game.toml", text);
        (folder, path)
    }

    #[test]
    fn format_1_opens_and_only_a_better_score_replaces_it() {
        let (folder, path) = file_with("format = 1\nhigh_score = 1234\n");
        let mut score = HighScore::open(path.clone(), true);
        assert_eq!(score.best, 1234);
        score.offer(1000);
        assert_eq!(HighScore::open(path.clone(), true).best, 1234);
        score.offer(2000);
        assert_eq!(HighScore::open(path, true).best, 2000);
        assert_eq!(folder.names(), ["game.toml"]);
    }

    #[test]
    fn a_file_saved_by_notepad_opens() {
        let (_folder, path) = file_with("\u{feff}Format = 1\r\nHigh_Score = 12.0\r\n");
        assert_eq!(HighScore::open(path, true).best, 12);
    }

    #[test]
    fn a_damaged_file_is_set_aside_and_never_overwritten() {
        let (folder, path) = file_with("high_sco");
        HighScore::open(path.clone(), true).offer(5);
        assert_eq!(folder.read("game.toml"), "format = 1\nhigh_score = 5\n");
        folder.write("game.toml", "again");
        assert_eq!(HighScore::open(path, true).best, 0);
        assert_eq!(folder.read("game-damaged-1.toml"), "high_sco");
        assert_eq!(folder.read("game-damaged-2.toml"), "again");
    }

    #[test]
    fn a_newer_format_and_a_run_that_does_not_count_leave_the_file_alone() {
        for (text, counts) in [("format = 2\nscores = [9]", true), ("damaged", false)] {
            let (folder, path) = file_with(text);
            HighScore::open(path, counts).offer(50);
            assert_eq!((folder.names().len(), folder.read("game.toml").as_str()), (1, text));
        }
    }

    #[test]
    fn a_folder_that_cannot_be_written_still_shows_the_best_of_this_run() {
        let (_folder, not_a_folder) = file_with("");
        let mut score = HighScore::open(not_a_folder.join("game.toml"), true);
        score.offer(7);
        assert_eq!(score.best, 7);
    }

    #[test]
    fn two_windows_keep_the_better_score() {
        let (_folder, path) = file_with("format = 1\nhigh_score = 1");
        let mut slower = HighScore::open(path.clone(), true);
        HighScore::open(path.clone(), true).offer(90);
        slower.offer(40);
        assert_eq!(HighScore::open(path, true).best, 90);
    }
}

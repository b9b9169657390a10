//! The games that the teacher shows to the class. Each is a copy of a crate, as it was then.

use super::disk;
use super::marks::Marks;
use super::student_crate::{MANIFEST, StudentCrate};
use crate::{limits, refusal, secrets};
use anyhow::{Result, ensure};
use course::student;
use language::tr;
use sandbox::Files;
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

#[derive(Clone, Serialize, Deserialize)]
pub struct Exhibit {
    /// The name of its folder, and of its module.
    pub key: String,
    pub student: String,
    pub crate_name: String,
    /// The teacher's. A crate's name is the student's choice, and may give them away.
    pub title: String,
    pub shows_name: bool,
}

#[derive(Default, Serialize, Deserialize)]
struct Record {
    games: Vec<Exhibit>,
}

pub struct Gallery {
    folder: PathBuf,
    pub games: Vec<Exhibit>,
}

impl Gallery {
    pub fn open(class: &Path) -> Result<Gallery> {
        let folder = class.join(disk::HIDDEN).join("gallery");
        let Record { games } =
            disk::read_or_set_aside(&folder.join("games.json"))?.unwrap_or_default();
        Ok(Gallery { folder, games })
    }

    /// A crate's files, without its name.
    pub fn copy_of(shown: &StudentCrate) -> Result<Files> {
        let mut contents = shown.contents()?;
        contents.insert(MANIFEST.into(), student::manifest("game", &shown.origin).into());
        Ok(contents)
    }

    /// It takes the place of an earlier copy of the same crate.
    pub fn add(&mut self, game: Exhibit, contents: &Files) -> Result<()> {
        let is_other =
            |it: &Exhibit| (&it.student, &it.crate_name) != (&game.student, &game.crate_name);
        let mut games: Vec<_> = self.games.iter().filter(|it| is_other(it)).cloned().collect();
        let full = || tr!("The gallery can have {most} games.", most = limits::GALLERY);
        ensure!(games.len() < limits::GALLERY, refusal::too_large(full()));
        let key = secrets::random(secrets::TOKEN)?;
        std::fs::create_dir_all(&self.folder)?;
        StudentCrate::keep(&self.folder.join(&key), contents, &Marks::default())?;
        let place = self.games.iter().position(|it| !is_other(it)).unwrap_or(games.len());
        games.insert(place, Exhibit { key, ..game });
        self.set(games)
    }

    pub fn remove(&mut self, is_meant: impl Fn(&Exhibit) -> bool) -> Result<()> {
        match self.games.iter().any(&is_meant) {
            true => self.set(self.games.iter().filter(|it| !is_meant(it)).cloned().collect()),
            false => Ok(()),
        }
    }

    pub fn hand_over(&mut self, from: &str, to: &str) -> Result<()> {
        let student =
            |it: &Exhibit| if it.student == from { to.into() } else { it.student.clone() };
        self.set(
            self.games.iter().map(|it| Exhibit { student: student(it), ..it.clone() }).collect(),
        )
    }

    pub fn contents(&self, key: &str) -> Result<Files> {
        let game = self.games.iter().find(|game| game.key == key);
        let copy = game.and_then(|game| StudentCrate::open(&self.folder.join(&game.key)));
        copy.ok_or_else(|| refusal::not_found(tr!("That game is no longer in the gallery.")))?
            .contents()
    }

    fn set(&mut self, games: Vec<Exhibit>) -> Result<()> {
        disk::write_record(&self.folder.join("games.json"), &Record { games: games.clone() })?;
        for old in std::mem::replace(&mut self.games, games) {
            if !self.games.iter().any(|game| game.key == old.key) {
                // One that stays only takes up room.
                disk::remove_folder(&self.folder.join(old.key)).ok();
            }
        }
        Ok(())
    }
}

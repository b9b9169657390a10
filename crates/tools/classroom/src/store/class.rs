//! The class: its codes, and who is in it.

use super::gallery::Gallery;
use super::keys::{IDENTITY, Keys};
use super::student::Student;
use super::work::NAME;
use super::{disk, migration, names};
use crate::{limits, refusal, secrets};
use anyhow::{Context, Result, bail, ensure};
use course::terminal::remark;
use course::{files, git};
use language::{tr, with_causes};
use serde::{Deserialize, Serialize};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, RwLock};

#[derive(Clone, Serialize, Deserialize)]
pub struct Settings {
    pub code: String,
    pub teacher_key: String,
    /// Whether new students may join.
    pub is_open: bool,
    /// By this a browser keeps two classes apart. It is no secret.
    #[serde(default)]
    pub id: String,
    #[serde(default)]
    pub name: String,
    /// The names of today's exercises.
    #[serde(default)]
    pub today: Vec<String>,
}

pub struct Class {
    pub folder: PathBuf,
    pub gallery: Mutex<Gallery>,
    settings: RwLock<Settings>,
    /// With the folders that are only copies.
    folders: RwLock<Vec<Arc<Student>>>,
    /// Held while the list changes, so that two students cannot take one name.
    changing: Mutex<()>,
    /// The system lets go of it when this program ends, however it ends.
    _lock: File,
}

impl Class {
    /// Makes the class, if the folder is not one yet.
    pub fn open(folder: &Path) -> Result<Class> {
        let lock = lock(folder)?;
        git::ignore_folder(folder)?;
        disk::sweep(folder);
        let class = Class {
            folder: folder.into(),
            gallery: Gallery::open(folder)?.into(),
            settings: settings_in(folder)?.into(),
            folders: RwLock::default(),
            changing: Mutex::default(),
            _lock: lock,
        };
        class.look_again().map(|()| class)
    }

    /// Follows what has been done by hand, or by a tool that copies and syncs.
    pub fn look_again(&self) -> Result<()> {
        let _changing = self.changing.lock();
        let mut still_there = self.folders();
        still_there.retain(|it| it.copy_of.is_none() || it.work().folder.exists());
        // A sync tool may bring a folder's hidden files after the rest.
        still_there.retain(|it| {
            let has_code = |folder: &Path| Keys::read(folder).is_ok_and(|keys| keys.has_a_code());
            let is_waiting = it.copy_of.is_none() && !it.keys().has_a_code();
            !(is_waiting && has_code(&it.work().folder))
        });
        *self.folders.write().unwrap() = still_there;
        let known: Vec<_> = self.folders().iter().map(|it| it.work().folder.clone()).collect();
        let mut new = files::children(&self.folder)?;
        new.retain(|path| {
            !known.contains(path) && [IDENTITY, NAME].iter().any(|it| path.join(it).exists())
        });
        // A copy has the name of its original, and something more.
        new.sort_by_key(|path| files::name(path).len());
        new.iter().try_for_each(|folder| self.take_in(folder))?;
        self.folders().iter().for_each(|student| student.work().look_again());
        Ok(())
    }

    fn take_in(&self, folder: &Path) -> Result<()> {
        if let Err(error) = migration::update_student(folder) {
            remark(tr!("warning: {warning}", warning = with_causes(&error)));
        }
        let keys = Keys::read(folder)?;
        let student = match self.find(|other| other.id == keys.identity.id) {
            Some(moved) if !moved.work().folder.exists() => {
                moved.work().follow_to(folder);
                return Ok(());
            }
            Some(original) => Student::open_copy(folder, &original.id)?,
            None => Student::open(folder, keys),
        };
        self.folders.write().unwrap().push(student.into());
        Ok(())
    }

    pub fn folders(&self) -> Vec<Arc<Student>> {
        self.folders.read().unwrap().clone()
    }

    pub fn students(&self) -> Vec<Arc<Student>> {
        self.folders().into_iter().filter(|it| it.copy_of.is_none()).collect()
    }

    pub fn find(&self, is_wanted: impl Fn(&Student) -> bool) -> Option<Arc<Student>> {
        self.folders.read().unwrap().iter().find(|student| is_wanted(student)).cloned()
    }

    pub fn with_id(&self, id: &str) -> Result<Arc<Student>> {
        let found = self.find(|student| student.id == id);
        found.ok_or_else(|| refusal::not_found(tr!("That student is not in the class.")))
    }

    pub fn settings(&self) -> Settings {
        self.settings.read().unwrap().clone()
    }

    pub fn change_settings(&self, change: impl FnOnce(&mut Settings)) -> Result<()> {
        let _changing = self.changing.lock();
        let mut settings = self.settings();
        change(&mut settings);
        disk::write_record(&record_in(&self.folder), &settings)?;
        *self.settings.write().unwrap() = settings;
        Ok(())
    }

    pub fn join(&self, typed_name: &str) -> Result<Arc<Student>> {
        let _changing = self.changing.lock();
        let closed = || tr!("Joining is closed. Ask your teacher.");
        ensure!(self.settings().is_open, refusal::forbidden(closed()));
        let full = || tr!("The class is full: it has {most} students.", most = limits::STUDENTS);
        ensure!(self.students().len() < limits::STUDENTS, refusal::forbidden(full()));
        let name = names::tidied(typed_name)?;
        self.check_name_is_free(&name, None)?;
        let student = Arc::new(Student::create(&self.free_folder(&name, None)?, &name)?);
        self.folders.write().unwrap().push(student.clone());
        Ok(student)
    }

    pub fn rename(&self, id: &str, typed_name: &str) -> Result<()> {
        let _changing = self.changing.lock();
        let (student, name) = (self.with_id(id)?, names::tidied(typed_name)?);
        self.check_name_is_free(&name, Some(id))?;
        let mut work = student.work();
        let folder = self.free_folder(&name, Some(&work.folder))?;
        work.move_to(&folder)?;
        work.rename(&name)
    }

    /// The student's folder is put aside, and not deleted.
    pub fn remove(&self, id: &str) -> Result<()> {
        let _changing = self.changing.lock();
        self.put_aside(&*self.with_id(id)?)
    }

    /// The work, the codes and the devices of the student `id` become those of the student `into`.
    pub fn merge(&self, id: &str, into: &str) -> Result<()> {
        let _changing = self.changing.lock();
        let (old, kept) = (self.with_id(id)?, self.with_id(into)?);
        ensure!(
            id != into && kept.copy_of.is_none(),
            refusal::invalid(tr!("Choose another student."))
        );
        kept.work().take_from(&mut old.work())?;
        let keys = old.keys().clone();
        kept.change_keys(|all| all.add(keys))?;
        self.gallery.lock().unwrap().hand_over(id, into)?;
        self.put_aside(&old)
    }

    fn put_aside(&self, student: &Student) -> Result<()> {
        self.gallery.lock().unwrap().remove(|game| game.student == student.id)?;
        let (removed, mut work) = (self.folder.join(disk::HIDDEN).join("removed"), student.work());
        let taken = names_in(&removed, None).unwrap_or_default();
        let folder = removed.join(names::folder_for(&work.name, &taken));
        if work.folder.exists() {
            work.move_to(&folder)?;
        }
        // A copy that has lost its original is found again, as the student.
        let is_gone =
            |it: &Student| it.id == student.id || it.copy_of.as_ref() == Some(&student.id);
        self.folders.write().unwrap().retain(|other| !is_gone(other));
        Ok(())
    }

    fn check_name_is_free(&self, name: &str, own_id: Option<&str>) -> Result<()> {
        let mut others = self.students().into_iter().filter(|it| Some(&*it.id) != own_id);
        ensure!(
            !others.any(|other| names::is_same(&other.work().name, name)),
            refusal::conflict(tr!(
                "Somebody in the class is already called {name}. If that is you, continue with your \
                 personal code, which the teacher can look up. If not, add your other name.",
                name
            ))
        );
        Ok(())
    }

    fn free_folder(&self, name: &str, own: Option<&Path>) -> Result<PathBuf> {
        Ok(self.folder.join(names::folder_for(name, &names_in(&self.folder, own)?)))
    }
}

fn record_in(folder: &Path) -> PathBuf {
    folder.join(disk::HIDDEN).join("class.json")
}

fn names_in(folder: &Path, except: Option<&Path>) -> Result<Vec<String>> {
    let paths = files::children(folder)?;
    Ok(paths.iter().filter(|path| Some(path.as_path()) != except).map(|p| files::name(p)).collect())
}

fn lock(folder: &Path) -> Result<File> {
    let hidden = folder.join(disk::HIDDEN);
    let file = fs::create_dir_all(&hidden).and_then(|()| File::create(hidden.join("lock")));
    let file = file.with_context(|| files::cannot_write(folder))?;
    // Some network drives have no locks, and a class may still be kept on one.
    if let Err(fs4::TryLockError::WouldBlock) = fs4::FileExt::try_lock(&file) {
        bail!(tr!("another server is already using {folder}", folder = folder.display()));
    }
    Ok(file)
}

/// What a class does not have yet is made. A record that is damaged is as good as none.
fn settings_in(folder: &Path) -> Result<Settings> {
    let path = record_in(folder);
    let was_there = path.exists();
    let mut settings = match disk::read_or_set_aside(&path)? {
        Some(settings) => settings,
        None => {
            if was_there {
                remark(tr!(
                    "warning: {path} was damaged, so the class has new addresses",
                    path = path.display()
                ));
            }
            let (code, teacher_key) =
                (secrets::random(secrets::CLASS_CODE)?, secrets::random(secrets::TOKEN)?);
            let (id, name, today) = Default::default();
            Settings { code, teacher_key, is_open: true, id, name, today }
        }
    };
    if settings.id.is_empty() {
        (settings.id, settings.name) =
            (secrets::random(secrets::PERSONAL_CODE)?, files::name(folder));
        disk::write_record(&path, &settings)?;
    }
    Ok(settings)
}

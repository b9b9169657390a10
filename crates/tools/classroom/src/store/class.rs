//! The class: its codes, and who is in it.

use super::student::{self, Student};
use super::{disk, migration, names};
use crate::{limits, refusal, secrets};
use anyhow::{Context, Result, bail, ensure};
use course::terminal::remark;
use course::{files, git};
use language::{tr, with_causes};
use serde::{Deserialize, Serialize};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, RwLock};

#[derive(Serialize, Deserialize)]
struct Record {
    code: String,
    teacher_key: String,
    is_open: bool,
}

pub struct Class {
    pub folder: PathBuf,
    pub code: String,
    pub teacher_key: String,
    /// Whether new students may join.
    is_open: AtomicBool,
    students: RwLock<Vec<Arc<Student>>>,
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
        if !record_in(folder).exists() {
            let code = secrets::random(secrets::CLASS_CODE)?;
            let teacher_key = secrets::random(secrets::TOKEN)?;
            disk::write_record(&record_in(folder), &Record { code, teacher_key, is_open: true })?;
        }
        let Record { code, teacher_key, is_open } = disk::read_record(&record_in(folder))?;
        Ok(Class {
            folder: folder.into(),
            code,
            teacher_key,
            is_open: is_open.into(),
            students: students_in(folder)?.into(),
            changing: Mutex::default(),
            _lock: lock,
        })
    }

    pub fn students(&self) -> Vec<Arc<Student>> {
        self.students.read().unwrap().clone()
    }

    pub fn find(&self, is_wanted: impl Fn(&Student) -> bool) -> Option<Arc<Student>> {
        self.students.read().unwrap().iter().find(|student| is_wanted(student)).cloned()
    }

    pub fn with_id(&self, id: &str) -> Result<Arc<Student>> {
        let found = self.find(|student| student.identity.id == id);
        found.ok_or_else(|| refusal::not_found(tr!("That student is not in the class.")))
    }

    pub fn is_open(&self) -> bool {
        self.is_open.load(Ordering::Relaxed)
    }

    pub fn set_open(&self, is_open: bool) -> Result<()> {
        let _changing = self.changing.lock();
        let (code, teacher_key) = (self.code.clone(), self.teacher_key.clone());
        disk::write_record(&record_in(&self.folder), &Record { code, teacher_key, is_open })?;
        self.is_open.store(is_open, Ordering::Relaxed);
        Ok(())
    }

    pub fn join(&self, typed_name: &str) -> Result<Arc<Student>> {
        let _changing = self.changing.lock();
        let closed = || tr!("Joining is closed. Ask your teacher.");
        ensure!(self.is_open(), refusal::forbidden(closed()));
        let full = || tr!("The class is full: it has {most} students.", most = limits::STUDENTS);
        ensure!(self.students().len() < limits::STUDENTS, refusal::forbidden(full()));
        let name = names::tidied(typed_name)?;
        self.check_name_is_free(&name, None)?;
        let student = Arc::new(Student::create(&self.free_folder(&name, None)?, &name)?);
        self.students.write().unwrap().push(student.clone());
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
        let student = self.with_id(id)?;
        let removed = self.folder.join(disk::HIDDEN).join("removed");
        let mut work = student.work();
        let taken = names_in(&removed, None).unwrap_or_default();
        let folder = removed.join(names::folder_for(&work.name, &taken));
        work.move_to(&folder)?;
        self.students.write().unwrap().retain(|other| other.identity.id != id);
        Ok(())
    }

    fn check_name_is_free(&self, name: &str, own_id: Option<&str>) -> Result<()> {
        let mut others = self.students().into_iter().filter(|it| Some(&*it.identity.id) != own_id);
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

/// One damaged folder does not keep the rest of the class from working.
fn students_in(folder: &Path) -> Result<Vec<Arc<Student>>> {
    let mut students = Vec::new();
    for path in files::children(folder)?.iter().filter(|path| path.join(student::RECORD).exists()) {
        match migration::update_student(path).and_then(|()| Student::open(path)) {
            Ok(student) => students.push(Arc::new(student)),
            Err(error) => remark(tr!(
                "warning: {name} is left out of the class: {cause}",
                name = files::name(path),
                cause = with_causes(&error)
            )),
        }
    }
    Ok(students)
}

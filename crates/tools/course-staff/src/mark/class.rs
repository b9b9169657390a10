//! Finds the students, in a folder or in one zip of the whole class.

use super::feedback;
use super::item::{self, Item, Place};
use anyhow::{Context, Result, ensure};
use course::files;
use course::terminal::remark;
use language::tr;
use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::path::{Path, PathBuf};
use toml_reader::Value;

/// Of these only a zip can be read, but a student who sends another gets a row that says so.
pub const ARCHIVES: [&str; 8] = ["zip", "rar", "7z", "tar", "tar.gz", "tgz", "tar.xz", "tar.bz2"];
/// Moodle calls a student's folder `NAME_123_assignsubmission_file`.
const MOODLE: &str = "_assignsubmission_";

/// A folder and a zip of the same name are one student's.
#[derive(Default)]
pub struct Student {
    pub name: String,
    pub folder: Option<PathBuf>,
    pub items: Vec<Item>,
}

#[derive(Default)]
struct Class(BTreeMap<String, Student>);

pub fn students(hand_ins: &Path) -> Result<Vec<Student>> {
    let (mut class, path) = (Class::default(), hand_ins.display());
    let one_crate =
        tr!("{path} is one crate: name the folder that holds all the students' folders", path);
    if hand_ins.is_file() {
        let items = list_class_zip(hand_ins).with_context(|| files::cannot_read(hand_ins))?;
        ensure!(!is_one_crate(&items), one_crate);
        items.into_iter().for_each(|item| class.add(item));
    } else {
        ensure!(!hand_ins.join("Cargo.toml").exists(), one_crate);
        class.add_folder(hand_ins)?;
    }
    ensure!(!class.0.is_empty(), tr!("{path} has no students' folders or zips in it", path));
    Ok(class.0.into_values().collect())
}

impl Class {
    fn add_folder(&mut self, hand_ins: &Path) -> Result<()> {
        let mut paths = files::children(hand_ins)?;
        paths.retain(|path| !feedback::is_feedback(path));
        let is_hand_in =
            |path: &&PathBuf| path.is_dir() || archive_stem(&files::name(path)).is_some();
        let is_alone = paths.iter().filter(is_hand_in).count() == 1;
        for path in paths {
            let name = files::name(&path);
            if holds_moodle_folders(&path) {
                self.add_folder(&path)?;
            } else if path.is_dir() {
                self.student(&name).folder = Some(path);
            } else if let Some(items) = as_class_zip(&path, is_alone) {
                remark(tr!("{name} is taken to be a zip of the whole class.", name));
                items.into_iter().for_each(|item| self.add(item));
            } else {
                self.add(Item::on_disk(name, &path));
            }
        }
        Ok(())
    }

    fn add(&mut self, item: Item) {
        let path = item.path.clone();
        if let Some(name) = owner(&path) {
            let inside = item::within(name, &path).unwrap_or(&path);
            self.student(name).items.push(Item { path: inside.into(), ..item });
        } else if !path.starts_with("marks") {
            remark(tr!(
                "warning: {path} is not a student's folder or zip, and is not marked",
                path
            ));
        }
    }

    fn student(&mut self, name: &str) -> &mut Student {
        // A terminal would act on a control character.
        let shown = name.replace(char::is_control, " ");
        self.0.entry(name.into()).or_insert(Student { name: shown, ..Student::default() })
    }
}

/// The name without its ending, if it is an archive's.
pub fn archive_stem(name: &str) -> Option<&str> {
    let lower = name.to_ascii_lowercase();
    let stem = ARCHIVES.iter().find_map(|end| lower.strip_suffix(end)?.strip_suffix('.'))?;
    Some(&name[..stem.len()])
}

/// Whether it is Moodle's download, unpacked into a folder of its own.
fn holds_moodle_folders(path: &Path) -> bool {
    let is_moodles = |path: &PathBuf| files::name(path).contains(MOODLE) && path.is_dir();
    let inside = files::children(path).unwrap_or_default();
    !files::name(path).contains(MOODLE) && inside.iter().filter(|p| is_moodles(p)).count() > 1
}

/// A zip among the hand-ins is the class's if Moodle made it, or if it is all that there is and
/// holds several things that are not just one student's crates.
fn as_class_zip(path: &Path, is_alone: bool) -> Option<Vec<Item>> {
    let items = list_class_zip(path).ok().filter(|_| files::has_extension(path, "zip"))?;
    let students: BTreeSet<_> = items.iter().filter_map(|item| owner(&item.path)).collect();
    if students.iter().any(|name| name.contains(MOODLE)) {
        return Some(items);
    }
    if students.len() < 2 || is_one_crate(&items) {
        return None;
    }
    if is_alone && items.iter().any(names_its_folder) {
        let path = path.display();
        remark(tr!(
            "{path} is taken to be one student's. If it is the class's, name it instead.",
            path
        ));
        return None;
    }
    is_alone.then_some(items)
}

/// The student whose folder a file is in, or whose archive it is.
fn owner(path: &str) -> Option<&str> {
    match path.split_once('/') {
        Some((folder, _)) => Some(folder).filter(|folder| *folder != ".."),
        None => archive_stem(path),
    }
}

/// The files of a zip, without the one folder that an archiver may put round all the students.
fn list_class_zip(path: &Path) -> Result<Vec<Item>> {
    let mut items = item::list_zip(File::open(path)?)?;
    items.retain(|item| !item.path.starts_with("__MACOSX/") && !item.name().starts_with('.'));
    let [wrapper] = Vec::from_iter(top_names(&items))[..] else { return Ok(items) };
    let unwrap = |item: &Item| {
        Some(Item { path: item::within(wrapper, &item.path)?.into(), ..item.clone() })
    };
    let inside: Option<Vec<_>> = items.iter().map(unwrap).collect();
    let is_one_students = |inside: &[Item]| {
        is_one_crate(inside) || top_names(inside).len() == 1 && inside.iter().any(names_its_folder)
    };
    let inside = inside.filter(|inside| !wrapper.contains(MOODLE) && !is_one_students(inside));
    Ok(inside.unwrap_or(items))
}

fn top_names(items: &[Item]) -> BTreeSet<&str> {
    let usable = items.iter().filter(|item| !matches!(item.place, Place::Unusable(_)));
    usable.filter_map(|item| item.path.split('/').next()).collect()
}

fn is_one_crate(items: &[Item]) -> bool {
    items.iter().any(|item| ["Cargo.toml", "main.rs", "src/main.rs"].contains(&&*item.path))
}

/// Whether it is the manifest of a crate at the top, in a folder of the crate's own name.
fn names_its_folder(item: &Item) -> bool {
    const LONGEST_MANIFEST: u64 = 100_000;
    let is_named = |manifest: Value| Ok(manifest.needed("package.name")?.text()? == item.folder());
    item.is_called("Cargo.toml")
        && item.size < LONGEST_MANIFEST
        && item.text().and_then(|text| toml_reader::read(&text, is_named)).unwrap_or(false)
}

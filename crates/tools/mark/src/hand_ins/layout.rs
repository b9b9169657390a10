//! Guesses whether a folder or a zip holds one student's work, or a whole class's.

use super::entry::{Entry, entries};
use super::item::{Item, Place};
use super::listing::CLASSROOM;
use super::uploads::{self, Source};
use std::collections::BTreeSet;
use std::path::Path;
use support::toml::Value;

/// The two folders of Microsoft Teams. Each has a folder for each student.
pub const SUBMITTED: &str = "Submitted files";
pub const WORKING: &str = "Working files";
/// How many lone folders and zips inside each other are looked through.
const DEEPEST_WRAPPER: usize = 6;
const LONGEST_MANIFEST: u64 = 100_000;

pub enum Guess {
    Class,
    Student,
    /// One student, unless the students are this many folders down in it.
    Unsure(usize),
}

/// What is known about an entry before looking into it.
#[derive(Clone, Copy, PartialEq)]
pub enum Situation {
    AmongOthers,
    Alone,
    /// Alone, and it is a zip or is inside one.
    AloneAndZipped,
    /// Alone at the top of a zip that the teacher has named as the class's.
    AloneInTheClassZip,
}

pub fn guess(entry: &Entry, mut situation: Situation, scratch: &Path) -> Guess {
    let is_alone = situation != Situation::AmongOthers;
    let is_on_disk = entry.file.as_ref().is_none_or(|file| matches!(file.place, Place::Disk(_)));
    let mut opened = (is_alone || is_on_disk).then(|| entry.open(scratch)).flatten();
    for depth in 1..=DEEPEST_WRAPPER {
        let Some(items) = opened else { break };
        if is_crate(&items) {
            return if is_alone && depth > 2 { Guess::Unsure(depth - 2) } else { Guess::Student };
        }
        let level = entries(&items);
        if is_classroom(&items) || is_download(&level, is_alone) {
            return Guess::Class;
        }
        let [only] = containers(&level)[..] else { return by_its_parts(&level, situation, depth) };
        if only.is_archive() && situation == Situation::Alone {
            situation = Situation::AloneAndZipped;
        }
        opened = (is_alone || only.is_folder()).then(|| only.open(scratch)).flatten();
    }
    Guess::Student
}

/// Only one of a folder and a zip of the same name.
pub fn containers(level: &[Entry]) -> Vec<&Entry> {
    let mut stems = BTreeSet::new();
    level.iter().filter(|entry| entry.is_container() && stems.insert(entry.stem())).collect()
}

pub fn is_classroom(items: &[Item]) -> bool {
    items.iter().any(|item| item.path.split('/').next() == Some(CLASSROOM))
}

pub fn is_crate(items: &[Item]) -> bool {
    let signs = ["Cargo.toml", "main.rs", "src/main.rs"];
    items.iter().any(|item| signs.iter().any(|sign| item.path.eq_ignore_ascii_case(sign)))
}

/// Whether a learning system made it. A student's own files may look like Canvas's, or share prefixes.
fn is_download(level: &[Entry], is_alone: bool) -> bool {
    let uploads = uploads::read_all(level);
    let owners = |source| {
        let from_it = uploads.iter().flatten().filter(|upload| upload.source == source);
        from_it.map(|upload| &upload.owner).collect::<BTreeSet<_>>().len()
    };
    let has = |name: &str| level.iter().any(|entry| entry.name.eq_ignore_ascii_case(name));
    let others = uploads.iter().filter(|upload| upload.is_none()).count();
    let fewest = if is_alone { 1 } else { 2 };
    let is_likely = owners(Source::Canvas) >= fewest || is_alone && owners(Source::Prefix) > 1;
    let certain = owners(Source::Moodle) + owners(Source::Blackboard);
    let is_certain = certain >= if others == 0 { 1 } else { fewest };
    let is_teams = has(SUBMITTED) || is_alone && has(WORKING);
    is_likely && others * 2 < level.len() || is_certain || is_teams
}

/// A student's folders are crates. A class's folders and zips have crates in them.
fn by_its_parts(level: &[Entry], situation: Situation, depth: usize) -> Guess {
    let parts = containers(level);
    let is_a_crate = |part: &&Entry| is_crate(&part.inside) && !holds_the_course(part);
    let (crates, others): (Vec<_>, Vec<_>) = parts.iter().copied().partition(is_a_crate);
    let has_code = |part: &&Entry| {
        part.is_archive()
            || part.inside.iter().any(|i| i.has_extension("rs") || i.has_extension("zip"))
    };
    let holders = others.into_iter().filter(has_code).count();
    // A crate's folder has the crate's name, unless it was given its owner's.
    let package_names: Vec<_> = crates.iter().map(|part| package_name(part)).collect();
    let pairs = || crates.iter().zip(&package_names);
    let has_own_name = pairs().any(|(part, name)| name.as_ref() == Some(&part.name));
    let are_renamed = !has_own_name && package_names.iter().all(Option::is_some);
    let are_students = holders >= crates.len().max(1) && (holders > 1 || !has_own_name);

    match situation {
        _ if parts.is_empty() => Guess::Student,
        Situation::AmongOthers if are_students && holders > 1 => Guess::Unsure(depth),
        Situation::AmongOthers => Guess::Student,
        Situation::AloneInTheClassZip if !has_own_name => Guess::Class,
        Situation::AloneAndZipped if are_renamed && crates.len() != 1 => Guess::Class,
        _ if are_students && crates.len() + holders > 1 => Guess::Class,
        _ => Guess::Unsure(depth),
    }
}

fn holds_the_course(part: &Entry) -> bool {
    part.inside.iter().any(|item| item.path == course::files::SIGN_OF_THE_COURSE)
}

fn package_name(part: &Entry) -> Option<String> {
    let is_manifest = |item: &&Item| item.path == "Cargo.toml" && item.size < LONGEST_MANIFEST;
    let text = part.inside.iter().find(is_manifest)?.text().ok()?;
    support::toml::read(&text, |file: Value| Ok(file.needed("package.name")?.text()?.into())).ok()
}

//! Picks the crates out of a hand-in, in whatever shape they were sent.

use super::contents::skipped;
use super::item::{Item, join, split, within};
use anyhow::Result;
use course::files::{self, SIGN_OF_THE_COURSE};
use language::tr;
use std::collections::{BTreeMap, HashSet};
use std::path::Path;

const MANIFEST: &str = "Cargo.toml";
const MAIN: &str = "src/main.rs";
/// A `main.rs` in one of these folders of a crate belongs to that crate.
const CODE_FOLDERS: [&str; 4] = ["src/", "examples/", "tests/", "benches/"];
/// The course's own folders, beside its crates.
const COURSE_FOLDERS: [&str; 2] = ["assets", "docs"];

pub struct HandedCrate<'a> {
    /// Where it is in the hand-in, for the notes.
    pub label: String,
    /// By the paths that they have in a proper crate.
    pub files: BTreeMap<String, &'a Item>,
}

/// Adds to `notes` whatever is skipped. `root` is the teacher's copy of the course.
pub fn find<'a>(
    root: &Path,
    items: &'a [Item],
    notes: &mut Vec<String>,
) -> Result<Vec<HandedCrate<'a>>> {
    let items = without_the_course(root, items, notes)?;
    let manifests = items.iter().filter(|item| item.is_called(MANIFEST));
    let whole: Vec<_> =
        manifests.map(|manifest| manifest.folder()).filter(|at| is_whole(at, &items)).collect();

    let mut crates: Vec<_> = whole.iter().map(|folder| gather(folder, "", &items)).collect();
    for main in items.iter().filter(|item| item.is_called("main.rs")) {
        let paths = whole.iter().filter_map(|folder| within(folder, &main.path));
        if paths.map(proper_path).any(|path| CODE_FOLDERS.iter().any(|f| path.starts_with(f))) {
            continue;
        }
        crates.push(match split(main.folder()) {
            (folder, name) if name.eq_ignore_ascii_case("src") => gather(folder, "", &items),
            _ => gather(main.folder(), "src", &items),
        });
    }
    if crates.is_empty() {
        crates.extend(items.iter().filter_map(|item| with_a_renamed_main(item, &items)));
    }
    notes.extend(left_over(&items, &crates));
    Ok(crates)
}

/// Somebody who hands in the whole course gets no marks for its lessons.
fn without_the_course<'a>(
    root: &Path,
    items: &'a [Item],
    notes: &mut Vec<String>,
) -> Result<Vec<&'a Item>> {
    let ours = files::children(&root.join("crates"))?;
    let ours = ours.iter().map(|folder| files::relative(folder, root));
    let ours: Vec<_> = ours.chain(COURSE_FOLDERS.map(String::from)).collect();

    let mut kept: Vec<_> = items.iter().collect();
    for copy in items.iter().filter_map(|item| item.path.strip_suffix(SIGN_OF_THE_COURSE)) {
        let copy = copy.trim_end_matches('/');
        let is_ours =
            |path: &str| !path.contains('/') || ours.iter().any(|f| within(f, path).is_some());
        kept.retain(|item| !within(copy, &item.path).is_some_and(is_ours));
        let reason = tr!("the course's own lessons earn no marks, even if they are changed");
        notes.push(skipped(&join(copy, "crates"), &reason));
    }
    Ok(kept)
}

/// Whether the manifest in `folder` has its `src` with it.
fn is_whole(folder: &str, items: &[&Item]) -> bool {
    let code = items.iter().filter(|item| item.has_extension("rs"));
    code.filter_map(|item| within(folder, &item.path)).any(|p| proper_path(p).starts_with("src/"))
}

/// The crate made of all that is in `folder`. Its files go `into` that folder of the crate.
fn gather<'a>(folder: &str, into: &str, items: &[&'a Item]) -> HandedCrate<'a> {
    let mut files = BTreeMap::new();
    for &item in items {
        if let Some(path) = within(folder, &item.path) {
            let is_manifest = path.eq_ignore_ascii_case(MANIFEST);
            files.insert(proper_path(&join(if is_manifest { "" } else { into }, path)), item);
        }
    }
    let label = if folder.is_empty() { tr!("the hand-in") } else { folder.into() };
    HandedCrate { label, files }
}

/// A program that was sent as `bouncing_ball.rs` or `main (1).rs`.
fn with_a_renamed_main<'a>(item: &'a Item, items: &[&'a Item]) -> Option<HandedCrate<'a>> {
    item.has_a_main().then(|| {
        let mut files = gather(item.folder(), "src", items).files;
        files.retain(|_, other| other.path != item.path);
        files.insert(MAIN.into(), item);
        HandedCrate { label: item.path.clone(), files }
    })
}

/// On Windows and macOS a crate builds whatever the letter case of these names.
fn proper_path(path: &str) -> String {
    if let Some(name) = [MANIFEST, MAIN].iter().find(|name| name.eq_ignore_ascii_case(path)) {
        return name.to_string();
    }
    match path.split_once('/') {
        Some((folder, rest)) if folder.eq_ignore_ascii_case("src") => join("src", rest),
        _ => path.into(),
    }
}

fn left_over(items: &[&Item], crates: &[HandedCrate]) -> Option<String> {
    let used: HashSet<_> = crates.iter().flat_map(|c| c.files.values().map(|f| &f.path)).collect();
    let unused = items.iter().filter(|item| !used.contains(&item.path));
    let names = unused.map(|item| item.path.as_str()).collect::<Vec<_>>().join(", ");
    (!names.is_empty()).then(|| tr!("skipped, with no main.rs to belong to: {names}", names))
}

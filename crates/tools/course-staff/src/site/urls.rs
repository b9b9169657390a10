//! Where each file of the repository is in the site.
//!
//! A *path* starts from the top of the repository, and a *URL* from the top of the site. Both
//! have forward slashes.

use super::edition::Edition;
use super::player_link::Playable;
use anyhow::{Result, ensure};
use course::catalog::Catalog;
use course::files;
use course::program::Program;
use std::collections::{BTreeMap, BTreeSet};

pub const SOLUTIONS: &str = "docs/solutions";
pub const TEACHERS_PAGES: &str = "teacher/pages/";
/// Where else there are answers.
const ANSWERS: [&str; 2] = ["teacher/solutions", crate::answers::OURS];

/// The site that is being made.
pub struct Site<'a> {
    pub catalog: &'a Catalog,
    pub has_solutions: bool,
    pub linked: Linked,
    /// Both editions may meet the same one.
    pub problems: BTreeSet<String>,
}

/// What the pages so far lead to, and so must be made.
#[derive(Default)]
pub struct Linked {
    /// By its URL, the path of each file that is copied as it is.
    pub copies: BTreeMap<String, String>,
    /// The paths of text files and folders, each to be shown in a page.
    pub files: BTreeSet<String>,
    /// The names of an old program and a new one.
    pub changes: BTreeSet<(String, String)>,
    /// By its URL, what each player plays.
    pub players: BTreeMap<String, Playable>,
}

impl<'a> Site<'a> {
    pub fn new(catalog: &'a Catalog, has_solutions: bool) -> Self {
        Site { catalog, has_solutions, linked: Linked::default(), problems: BTreeSet::new() }
    }

    /// Where a link to `path` leads from a page of `edition`. It leads nowhere if that is withheld.
    pub fn url_of(&mut self, path: &str, edition: Edition) -> Result<Option<String>> {
        let mut withheld = ANSWERS.iter().chain([&SOLUTIONS]).filter(|_| !self.has_solutions);
        if withheld.any(|folder| is_in(&path.to_lowercase(), folder)) {
            return Ok(None);
        }
        let on_disk = self.catalog.root.join(path);
        ensure!(on_disk.exists(), "it leads to no file");
        if let Some(file) = file_of_page(path) {
            let edition =
                if path.starts_with(TEACHERS_PAGES) { edition } else { Edition::of(path) };
            return Ok(Some(format!("{}{file}", edition.folder())));
        }
        if let Some(source) = self.among_sources(path) {
            return Ok(Some(format!("{}{source}", edition.folder())));
        }
        if on_disk.is_file() && !is_text(&files::read_bytes(&on_disk)?) {
            return Ok(Some(self.copy_of(path)));
        }
        self.linked.files.insert(path.into());
        Ok(Some(format!("{}{}", edition.folder(), file_that_shows(path))))
    }

    /// The URL of a file as it is, and not in a page.
    pub fn copy_of(&mut self, path: &str) -> String {
        // It must not be taken for a page of the site.
        let ending = if path.ends_with(".html") { ".txt" } else { "" };
        let url = format!("files/{}{ending}", without_hidden_names(path));
        self.linked.copies.insert(url.clone(), path.into());
        url
    }

    pub fn url_of_changes(&mut self, old: &Program, new: &Program, edition: Edition) -> String {
        self.linked.changes.insert((old.name.clone(), new.name.clone()));
        format!("{}{}", edition.folder(), file_of_changes(&old.name, &new.name))
    }

    pub fn has_page_for(&self, folder: &str) -> bool {
        self.linked.files.contains(folder) || self.among_sources(folder).is_some()
    }

    fn among_sources(&self, path: &str) -> Option<String> {
        self.catalog.programs.iter().find_map(|program| {
            let source = files::relative(&program.source, &self.catalog.root);
            let page = file_of_program(&program.name);
            match path.strip_prefix(&source)? {
                "" => Some(page),
                rest if rest.ends_with(".rs") => {
                    Some(format!("{page}#{}", rest.strip_prefix('/')?))
                }
                _ => None,
            }
        })
    }
}

/// The file of a Markdown page of the docs, within its edition.
pub fn file_of_page(path: &str) -> Option<String> {
    let edition = Edition::of(path);
    if path == edition.front_page() {
        return Some("index.html".into());
    }
    if let Some(name) = path.strip_prefix(TEACHERS_PAGES) {
        // A server has its board at `teacher/`.
        return Some(format!("pages/{}.html", name.strip_suffix(".md")?));
    }
    let name = path.strip_prefix(edition.docs())?.strip_suffix(".md")?;
    (!is_in(path, SOLUTIONS)).then(|| format!("{name}.html"))
}

pub fn file_of_program(name: &str) -> String {
    format!("programs/{name}.html")
}

pub fn file_of_changes(old: &str, new: &str) -> String {
    format!("changes/{old}-{new}.html")
}

/// mdBook would cut a link short at a `.md`.
pub fn file_that_shows(path: &str) -> String {
    format!("files/{}.html", without_hidden_names(path).replace(".md", "_md"))
}

/// Servers, and GitHub Pages, keep back a name that starts with a dot.
fn without_hidden_names(path: &str) -> String {
    path.split('/').map(|name| name.trim_start_matches('.')).collect::<Vec<_>>().join("/")
}

fn is_in(path: &str, folder: &str) -> bool {
    std::path::Path::new(path).starts_with(folder)
}

fn is_text(bytes: &[u8]) -> bool {
    std::str::from_utf8(bytes).is_ok()
}

/// The path that a link in the file `from` leads to, unless that is outside the repository.
pub fn resolve(from: &str, link: &str) -> Option<String> {
    let mut names: Vec<_> = from.split('/').collect();
    names.pop();
    for name in link.split('/') {
        match name {
            "" | "." => {}
            ".." => drop(names.pop()?),
            name => names.push(name),
        }
    }
    Some(names.join("/"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_cannot_leave_the_repository() {
        assert_eq!(resolve("docs/lessons/1.md", "../.././LICENSE").unwrap(), "LICENSE");
        assert_eq!(resolve("docs/lab.md", "../../LICENSE"), None);
    }

    #[test]
    fn each_kind_of_file_has_its_place() {
        let catalog = Catalog::open(testkit::root()).unwrap();
        let mut site = Site::new(&catalog, false);
        for (path, url) in [
            ("README.md", "index.html"),
            ("docs/lab.md", "lab.html"),
            ("crates/jumpy_part4/src", "zh/programs/jumpy_part4.html"),
            ("crates/jumpy_part4/src/player.rs", "zh/programs/jumpy_part4.html#player.rs"),
            ("crates/bouncing_ball/examples/ball_1_stuck.rs", "zh/programs/ball_1_stuck.html"),
            (".ci/run", "zh/files/ci/run.html"),
            ("assets/README.md", "zh/files/assets/README_md.html"),
            ("assets/ball.png", "files/assets/ball.png"),
        ] {
            assert_eq!(site.url_of(path, Edition::Chinese).unwrap().unwrap(), url);
        }
        assert!(site.url_of("docs/nothing.md", Edition::English).is_err());
        assert_eq!(site.url_of("docs/solutions/double_jump.diff", Edition::English).unwrap(), None);
    }
}

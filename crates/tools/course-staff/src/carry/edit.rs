//! What has changed in a program since a commit.

use anyhow::{Result, ensure};
use course::cargo::BUILD_TIME;
use course::program::Program;
use course::{files, process};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::process::Command;

/// A program's source, by the files' paths within `src`.
pub type Files = BTreeMap<String, String>;

pub struct Edit {
    pub before: Files,
    pub after: Files,
}

impl Edit {
    pub fn of(root: &Path, program: &Program, since: &str) -> Result<Edit> {
        let source = files::relative(&program.source, root);
        let listing =
            git(root, &["ls-tree", "-r", "--name-only", "--end-of-options", since, &source])?;
        let mut before = Files::new();
        for path in listing.lines().filter(|path| path.ends_with(".rs")) {
            let name = path.strip_prefix(&format!("{source}/")).unwrap_or("main.rs");
            before.insert(name.into(), git(root, &["show", &format!("{since}:./{path}")])?);
        }
        Ok(Edit { before, after: program.sources()?.files })
    }

    /// Makes the same edit in a copy of the program that has changes of its own. It gives the names
    /// of the files that conflict, and leaves those as they are.
    pub fn make_in(&self, copy: &mut Files) -> Vec<String> {
        let names: BTreeSet<_> = self.before.keys().chain(self.after.keys()).collect();
        let mut conflicts = Vec::new();
        for name in names {
            let texts = [&self.before, &self.after, copy].map(|files| files.get(name));
            match merged(texts) {
                Some(text) => copy.extend(text.map(|text| (name.clone(), text))),
                None => conflicts.push(name.clone()),
            }
        }
        conflicts
    }
}

/// Nothing for a conflict, and otherwise the copy's file, if it has one. No file is ever removed.
fn merged(texts: [Option<&String>; 3]) -> Option<Option<String>> {
    match texts {
        [before, after, copy] if before == after || after == copy => Some(copy.cloned()),
        [None, added, None] => Some(added.cloned()),
        [Some(before), Some(after), Some(copy)] => diffy::merge(before, copy, after).ok().map(Some),
        _ => None,
    }
}

fn git(root: &Path, words: &[&str]) -> Result<String> {
    let finished = process::capture(Command::new("git").args(words).current_dir(root), BUILD_TIME)?;
    ensure!(
        finished.succeeded(),
        "git cannot show the program before the edit: {}",
        finished.stderr
    );
    Ok(finished.stdout.replace("\r\n", "\n"))
}

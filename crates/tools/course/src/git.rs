//! Keeps students' work, codes and marks out of `git add .`.

use crate::files;
use anyhow::Result;
use std::path::Path;
use std::process::Command;

const LIST: &str = ".gitignore";

/// A list that is already there is its owner's choice, and stays.
pub fn ignore_folder(folder: &Path) -> Result<()> {
    let list = folder.join(LIST);
    if list.exists() { Ok(()) } else { files::write(&list, "*\n") }
}

/// Names the file in the list beside it, unless git ignores it already.
pub fn ignore_file(path: &Path) -> Result<()> {
    let (list, name) = (path.with_file_name(LIST), files::name(path));
    let mut ask = Command::new("git");
    ask.current_dir(std::path::absolute(path)?.with_file_name(""));
    let answer = ask.args(["check-ignore", "--quiet", "--", &format!("./{name}")]).output();
    if answer.is_ok_and(|answer| answer.status.success()) {
        return Ok(());
    }
    let old = if list.exists() { files::read_bytes(&list)? } else { format!("/{LIST}").into() };
    let line = format!("/{}", escaped(&name));
    if String::from_utf8_lossy(&old).lines().any(|listed| listed == line) {
        return Ok(());
    }
    let gap = if old.ends_with(b"\n") { "" } else { "\n" };
    files::write(&list, [old, format!("{gap}{line}\n").into()].concat())
}

fn escaped(name: &str) -> String {
    let letter = |c: char| if r"\*?[ ".contains(c) { format!(r"\{c}") } else { c.into() };
    name.chars().map(letter).collect()
}

//! Runs the commands that a page tells its reader to type, in a copy of the repository.

use super::page::{Page, events};
use super::runs::{PATIENCE, Runs};
use anyhow::{Context, Result, bail, ensure};
use course::catalog::Catalog;
use course::program::{Kind, PLAIN_SDL};
use course::{commands, files, process};
use pulldown_cmark::{CodeBlockKind, Event, Tag};
use std::path::{Path, PathBuf};
use std::process::Command;

/// A folder that goes when this does. Unlike a scratch folder it has the same path each time,
/// since cargo compiles `common` again for a student's crate if `common` has moved.
struct Copy(PathBuf);

impl Copy {
    fn new(root: &Path) -> Copy {
        let path = root.join("target/docs-commands");
        std::fs::remove_dir_all(&path).ok();
        Copy(path)
    }
}

impl Drop for Copy {
    fn drop(&mut self) {
        std::fs::remove_dir_all(&self.0).ok();
    }
}

/// Every line of an `sh` block is run, and so is a `cargo run -p` in the text.
pub fn check(page: &mut Page, runs: &Runs) -> Result<()> {
    let root = &page.catalog.root;
    let copy = Copy::new(root);
    for part in ["Cargo.toml", "Cargo.lock", "assets", "crates", "docs"] {
        files::copy(&root.join(part), &copy.0.join(part))?;
    }
    // With its own date kept, `common` is not compiled again for each page.
    for file in files::walk(&root.join("crates"))? {
        let twin =
            std::fs::File::options().write(true).open(copy.0.join(file.strip_prefix(root)?))?;
        twin.set_modified(file.metadata()?.modified()?)?;
    }

    let catalog = Catalog::open(&copy.0)?;
    let text = page.text.clone();
    for (event, range) in events(&text) {
        let lines = match &event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language)))
                if &**language == "sh" =>
            {
                text[range.clone()].lines().filter(|line| !line.trim().starts_with("```")).collect()
            }
            Event::Code(code)
                if code.starts_with("cargo run -p ") && !code.contains(char::is_uppercase) =>
            {
                vec![&**code]
            }
            _ => continue,
        };
        for line in lines {
            if let Err(error) = run(line, &catalog, runs) {
                page.complain(
                    range.start,
                    error.context(format!("`{}` does not run", line.trim())),
                );
            }
        }
    }
    Ok(())
}

fn run(line: &str, catalog: &Catalog, runs: &Runs) -> Result<()> {
    let words: Vec<_> = line.split_whitespace().take_while(|word| !word.starts_with('#')).collect();
    // The status 1 of a check or a diff is an answer, and not an error.
    let (mut command, highest_status) = match words[..] {
        [] => return Ok(()),
        ["cargo", "run", "-p", lesson, ref rest @ ..] => {
            let (name, typed, rest) = match rest {
                ["--example", draft, rest @ ..] => (*draft, &words[..6], rest),
                rest => (lesson, &words[..4], rest),
            };
            let is_right = catalog.of_course(name)?.run_command() == typed.join(" ");
            ensure!(is_right, "{name} is not run that way");
            if name == PLAIN_SDL {
                return Ok(());
            }
            let flags = if rest.is_empty() {
                rest
            } else {
                rest.strip_prefix(&["--"]).context("flags go after `--`")?
            };
            let mut command = runs.command(name)?;
            command.args(flags).args(without_a_window(flags));
            (command, 0)
        }
        ["cargo", "course", ref rest @ ..] => {
            let mut command = runs.command("course")?;
            command.args(rest);
            match commands::definition().try_get_matches_from(&words[1..])?.subcommand() {
                Some(("run", arguments)) => {
                    let (program, flags) = commands::run::program_and_flags(catalog, arguments)?;
                    if program.is_plain_sdl() {
                        // It cannot run without a window.
                        return Ok(());
                    }
                    if program.kind != Kind::Student {
                        let line = format!("{} -- {}", program.run_command(), flags.join(" "));
                        return run(&line, catalog, runs);
                    }
                    command.args(without_a_window(rest));
                }
                // It would wait for a save.
                Some(("check", arguments)) if arguments.get_flag("watch") => return Ok(()),
                Some(("list" | "diff" | "new" | "check", _)) => {}
                // These take minutes, and `.ci/run` or the tests run them.
                _ => return Ok(()),
            }
            (command, i32::from(rest[0] == "check"))
        }
        [program @ ("diff" | "git"), ref rest @ ..] if words.contains(&"diff") => {
            let mut command = Command::new(program);
            command.args(rest);
            (command, 1)
        }
        _ => {
            bail!("only the course's own commands can be checked: put others in a `console` block")
        }
    };
    let run = process::capture(command.current_dir(&catalog.root), PATIENCE)?;
    let ended_well =
        run.status.and_then(|status| status.code()).is_some_and(|code| code <= highest_status);
    ensure!(ended_well && !run.stdout.contains("does not compile"), "{}{}", run.stdout, run.stderr);
    Ok(())
}

fn without_a_window(flags: &[&str]) -> Vec<&'static str> {
    let mut more = Vec::new();
    if !flags.contains(&"--headless") {
        more.push("--headless");
        if !flags.contains(&"--frames") && !flags.contains(&"--replay") {
            more.extend(["--frames", "10"]);
        }
    }
    more
}

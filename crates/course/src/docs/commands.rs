//! Runs the commands that a page tells its reader to type, in a copy of the repository.

use super::page::{Page, events};
use super::runs::{PATIENCE, Runs};
use crate::cargo;
use crate::catalog::{self, Kind, PLAIN_SDL, Program};
use crate::files::{self, Scratch};
use anyhow::{Context, Result, bail, ensure};
use clap::Parser;
use pulldown_cmark::{CodeBlockKind, Event, Tag};
use std::path::Path;
use std::process::Command;

/// Every line of an `sh` block is run, and so is a `cargo run -p` in the text.
pub fn check(page: &mut Page, runs: &Runs) -> Result<()> {
    let copy = Scratch::new(page.root, "docs-commands")?;
    for part in ["Cargo.toml", "Cargo.lock", "assets", "crates", "docs"] {
        files::copy(&page.root.join(part), &copy.0.join(part))?;
    }
    // With its own date kept, `common` is not compiled again for each page.
    for file in files::walk(&page.root.join("crates/common"))? {
        let twin = std::fs::File::options()
            .write(true)
            .open(copy.0.join(file.strip_prefix(page.root)?))?;
        twin.set_modified(file.metadata()?.modified()?)?;
    }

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
            if let Err(error) = run(line, &copy.0, runs) {
                page.complain(
                    range.start,
                    error.context(format!("`{}` does not run", line.trim())),
                );
            }
        }
    }
    Ok(())
}

fn run(line: &str, folder: &Path, runs: &Runs) -> Result<()> {
    let words: Vec<_> = line.split_whitespace().take_while(|word| !word.starts_with('#')).collect();
    // The status 1 of a check or a diff is an answer, and not an error.
    let (mut command, highest_status) = match words[..] {
        [] => return Ok(()),
        ["cargo", "run", "-p", lesson, ref rest @ ..] => {
            let (name, kind, rest) = match rest {
                ["--example", draft, rest @ ..] => {
                    (*draft, Program::of_course(folder, lesson)?.lesson().map(Kind::Draft), rest)
                }
                rest => (lesson, Some(Kind::Lesson), rest),
            };
            ensure!(
                Some(Program::of_course(folder, name)?.kind) == kind,
                "{name} is not run that way"
            );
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
            match crate::Command::try_parse_from(&words[1..])? {
                crate::Command::Run { words } => {
                    let (name, _) = catalog::name_and_flags(&words);
                    if Program::find(folder, name)?.is_plain_sdl() {
                        // It cannot run without a window.
                        return Ok(());
                    }
                    if let Ok(program) = Program::of_course(folder, name) {
                        let flags = catalog::name_and_flags(&words).1.join(" ");
                        return run(&format!("{} -- {flags}", program.run_command()), folder, runs);
                    }
                    command.args(without_a_window(rest));
                }
                crate::Command::List
                | crate::Command::Diff { .. }
                | crate::Command::New { .. }
                | crate::Command::Check { .. } => {}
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
    let run = cargo::capture(command.current_dir(folder), PATIENCE)?;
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

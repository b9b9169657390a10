//! Runs the commands that a page tells its reader to type, in a copy of the repository.

use super::markdown::events;
use super::page::Page;
use super::runs::{PATIENCE, Runs};
use anyhow::{Result, bail, ensure};
use course::catalog::Catalog;
use course::demo::Demo;
use course::on_demand::OnDemand;
use course::program::{Kind, Program};
use course::{cargo, files, process};
use pulldown_cmark::{CodeBlockKind, Event, Tag};
use std::path::Path;
use std::process::Command;

const SUCCESS: i32 = 0;
/// The status of a check that fails, or a diff that finds something. Neither is an error.
const ANSWERED_NO: i32 = 1;

pub fn check(page: &mut Page, runs: &Runs) -> Result<()> {
    let text = page.text.clone();
    let commands = commands_in(&text);
    if commands.is_empty() {
        return Ok(());
    }
    let copy = files::scratch(&page.catalog.root)?;
    copy_course(&page.catalog.root, copy.path())?;
    let terminal = Terminal { copy: Catalog::open(copy.path())?, course: page.catalog, runs };
    for (start, line) in commands {
        if let Err(error) = terminal.type_in(&line) {
            page.complain(start, error.context(format!("`{line}` does not run")));
        }
    }
    Ok(())
}

/// Every line of an `sh` block, and each `cargo run -p` in the text, with where it starts.
fn commands_in(text: &str) -> Vec<(usize, String)> {
    let mut commands = Vec::new();
    for (event, range) in events(text) {
        match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language))) if &*language == "sh" => {
                let lines = text[range.clone()].lines().map(str::trim);
                let lines = lines.filter(|line| !line.starts_with("```"));
                commands.extend(lines.map(|line| (range.start, line.into())));
            }
            Event::Code(code)
                if code.starts_with("cargo run -p ") && !code.contains(char::is_uppercase) =>
            {
                commands.push((range.start, code.into_string()))
            }
            _ => {}
        }
    }
    commands
}

fn copy_course(root: &Path, copy: &Path) -> Result<()> {
    for part in ["Cargo.toml", "Cargo.lock", "assets", "crates", "docs"] {
        files::copy(&root.join(part), &copy.join(part))?;
    }
    // With its own date kept, `common` is not compiled again for each page.
    for file in files::walk(&root.join("crates"))? {
        let twin =
            std::fs::File::options().write(true).open(copy.join(file.strip_prefix(root)?))?;
        twin.set_modified(file.metadata()?.modified()?)?;
    }
    Ok(())
}

/// Runs what a page's reader would type, with no window and no browser.
struct Terminal<'a> {
    /// Where the reader's own crates go.
    copy: Catalog,
    course: &'a Catalog,
    runs: &'a Runs<'a>,
}

impl Terminal<'_> {
    fn type_in(&self, line: &str) -> Result<()> {
        let words = line.split_whitespace().take_while(|word| !word.starts_with('#'));
        let words: Vec<_> = words.collect();
        match &words[..] {
            [] => Ok(()),
            ["cargo", "run", "-p", lesson, rest @ ..] => self.cargo_run(lesson, rest),
            ["cargo", "course", rest @ ..] => self.cargo_course(rest),
            [program @ ("diff" | "git"), rest @ ..] if words.contains(&"diff") => {
                finish(Command::new(program).args(rest), &self.copy, ANSWERED_NO)
            }
            _ => bail!(
                "only the course's own commands can be checked: put others in a `console` block"
            ),
        }
    }

    fn cargo_run(&self, lesson: &str, rest: &[&str]) -> Result<()> {
        let (name, typed, rest) = match rest {
            ["--example", draft, rest @ ..] => {
                (*draft, format!("cargo run -p {lesson} --example {draft}"), rest)
            }
            rest => (lesson, format!("cargo run -p {lesson}"), rest),
        };
        let program = self.copy.of_course(name)?;
        ensure!(program.run_command() == typed, "{name} is not run that way");
        ensure!(rest.first().is_none_or(|&word| word == "--"), "flags go after `--`");
        self.play(&program, rest.get(1..).unwrap_or_default())
    }

    fn cargo_course(&self, words: &[&str]) -> Result<()> {
        match words {
            // `watch` would wait for a save, so the program is only run.
            ["run" | "watch", rest @ ..] => {
                let (program, flags) = self.copy.program_and_flags(rest)?;
                self.play(&program, &flags)
            }
            ["race", ..] => self.race(words),
            ["demo", number, flags @ ..] => {
                self.cargo_course(&Demo::find(&self.copy.root, number)?.with_flags(flags))
            }
            ["check", ..] if !words.contains(&"--watch") => {
                self.run_course(words, &self.copy, ANSWERED_NO)
            }
            ["list" | "diff" | "new" | "demo", ..] => self.run_course(words, &self.copy, SUCCESS),
            // These need other tools, so only their program is looked for.
            ["share" | "dist", name, ..] if !name.starts_with('-') => {
                self.copy.find(name).map(drop)
            }
            // The rest take minutes, and `.ci/run` or the tests run them.
            [name, ..] if OnDemand::find(name).is_some() => Ok(()),
            _ => self.run_course(&[words, &["--help"]].concat(), &self.copy, SUCCESS),
        }
    }

    fn play(&self, program: &Program, flags: &[&str]) -> Result<()> {
        if program.is_plain_sdl() {
            // It cannot run without a window.
            return Ok(());
        }
        let flags = without_a_window(flags);
        if program.kind == Kind::Student {
            let words = [&["run", &program.name], &flags[..]].concat();
            return self.run_course(&words, &self.copy, SUCCESS);
        }
        finish(self.runs.command(&program.name)?.args(flags), &self.copy, SUCCESS)
    }

    fn race(&self, words: &[&str]) -> Result<()> {
        let is_racing = |mine: &Program| {
            words.iter().any(|word| word.split(':').next() == Some(mine.name.as_str()))
        };
        // In the copy, the course's programs would all be built again.
        let place = if self.copy.mine().iter().any(is_racing) { &self.copy } else { self.course };
        self.run_course(&without_a_window(words), place, SUCCESS)
    }

    fn run_course(&self, words: &[&str], place: &Catalog, highest_status: i32) -> Result<()> {
        let mut course = self.runs.command("course")?;
        cargo::share_target(&mut course, &self.course.root);
        finish(course.args(words), place, highest_status)
    }
}

fn finish(command: &mut Command, place: &Catalog, highest_status: i32) -> Result<()> {
    let run = process::capture(command.current_dir(&place.root), PATIENCE)?;
    let ended_well =
        run.status.and_then(|status| status.code()).is_some_and(|code| code <= highest_status);
    ensure!(ended_well && !run.stdout.contains("does not compile"), "{}{}", run.stdout, run.stderr);
    Ok(())
}

fn without_a_window<'a>(flags: &[&'a str]) -> Vec<&'a str> {
    let mut more = flags.to_vec();
    if !flags.contains(&"--headless") {
        more.push("--headless");
        if !flags.contains(&"--frames") && !flags.contains(&"--replay") {
            more.extend(["--frames", "10"]);
        }
    }
    more
}

//! The pages of the programs: a list of them, each one's source, and its changes.

use super::chapter::{Chapter, fenced, literal};
use super::edition::Edition;
use super::places::{Site, file_of_changes, file_of_program};
use super::players::{self, Under};
use super::run::Run;
use super::side_by_side;
use anyhow::Result;
use course::catalog::{WARM_UP, start_of_chapter};
use course::program::{Kind, Program};
use course::{diff, files};
use std::collections::BTreeSet;

/// How many unchanged lines are shown round each change.
const CONTEXT: usize = 4;

/// The list, with all the rest as its children.
pub fn chapter(site: &mut Site, edition: Edition) -> Result<Chapter> {
    let mut list = Chapter::new(edition, "programs.html");
    list.add(edition.choose("# Every program", "# 全部程序"));
    list.add(edition.choose(
        "Each can be played and read, and compared with the one before it.",
        "每个程序都可以运行、阅读，并与前一个程序比较。",
    ));
    let catalog = site.catalog;
    for group in catalog.programs.chunk_by(|a, b| a.lesson_number() == b.lesson_number()) {
        list.add(match group[0].lesson_number() {
            Some(WARM_UP) => edition.choose("## The warm-up", "## 热身").into(),
            Some(_) if start_of_chapter(&group[0]).is_some() => {
                edition.choose("## An optional chapter", "## 选学章节").into()
            }
            Some(number) => {
                edition.choose(format!("## Lesson {number}"), format!("## 第 {number} 课"))
            }
            None => edition.choose("## Starters", "## 起步模板").into(),
        });
        let mut rows = edition
            .choose("| Program | Its idea |\n|---|---|", "| 程序 | 要点 |\n|---|---|")
            .to_string();
        for program in group {
            let (name, idea) = (&program.name, edition.translated(&program.idea()?));
            rows += &format!("\n| [`{name}`]({}) | {idea} |", file_of_program(name));
            let earlier = compared_with(site, program)?;
            let mut source = source(site, edition, program, &earlier)?;
            for old in &earlier {
                source.children.push(changes(site, edition, old, program)?);
            }
            list.children.push(source);
        }
        list.add(rows);
    }
    Ok(list)
}

/// The program just before it, the one that `cargo course diff` takes, and any that a page names.
fn compared_with(site: &Site, program: &Program) -> Result<Vec<Program>> {
    let catalog = site.catalog;
    let mut names = BTreeSet::from_iter(catalog.before(program)?.map(|old| old.name));
    let is_its_draft = |old: &&Program| program.lesson_number().map(Kind::Draft) == Some(old.kind);
    let previous = catalog.programs.iter().take_while(|old| old.name != program.name).last();
    names.extend(previous.filter(is_its_draft).map(|old| old.name.clone()));
    let named = site.wanted.changes.iter().filter(|(_, new)| *new == program.name);
    names.extend(named.map(|(old, _)| old.clone()));
    Ok(catalog.programs.iter().rev().filter(|old| names.contains(&old.name)).cloned().collect())
}

fn source(
    site: &mut Site,
    edition: Edition,
    program: &Program,
    earlier: &[Program],
) -> Result<Chapter> {
    let name = &program.name;
    let mut chapter = Chapter::new(edition, &file_of_program(name));
    chapter.add(format!("# `{name}`"));
    chapter.add(edition.translated(&program.idea()?));
    chapter.add(fenced("sh", &program.run_command()));
    match Run::of(program) {
        Some(run) => chapter.add(players::bar(site, &chapter, &run, Under::Text)),
        None => chapter.add(edition.choose(
            "This one uses SDL directly, so it cannot play in a browser.",
            "这个程序直接使用 SDL，所以不能在浏览器里运行。",
        )),
    }
    for Program { name: old, .. } in earlier {
        chapter.add(format!(
            "[{}](../{})",
            title_of_changes(edition, old, name),
            file_of_changes(old, name)
        ));
    }
    let mut sources = Vec::from_iter(program.sources()?.files);
    sources.sort_by_key(|(file, _)| file != "main.rs");
    for (file, code) in sources {
        let path = files::relative(&program.path_of(&file), &site.catalog.root);
        chapter.add(format!("## {} {{#{file}}}", literal(&file)));
        chapter.add(format!("`{path}`"));
        chapter.add(fenced("rust", &code));
    }
    Ok(chapter)
}

fn title_of_changes(edition: Edition, old: &str, new: &str) -> String {
    edition
        .choose(format!("Changes from `{old}` to `{new}`"), format!("从 `{old}` 到 `{new}` 的改动"))
}

fn changes(site: &Site, edition: Edition, old: &Program, new: &Program) -> Result<Chapter> {
    let names = [&old.name, &new.name];
    let mut chapter = Chapter::new(edition, &file_of_changes(&old.name, &new.name));
    chapter.add(format!("# {}", title_of_changes(edition, &old.name, &new.name)));
    chapter.add(edition.translated(&new.idea()?));
    chapter.add(fenced("sh", &format!("cargo course diff {} {}", old.name, new.name)));
    let mut diffs = diff::between(&site.catalog.root, Some(old), new, CONTEXT)?;
    diffs.sort_by_key(|diff| diff.name != "main.rs");
    let labels = names
        .map(|name| chapter.link(name, &(edition.folder().to_string() + &file_of_program(name))));
    for diff in diffs {
        chapter.add(format!("## {}", literal(&diff.name)));
        chapter.add(side_by_side::html(&labels, &diff.hunks));
    }
    Ok(chapter)
}

//! The pages of the programs: a list of them, each one's source, and its changes.

use super::chapter::{Chapter, fenced, literal};
use super::edition::Edition;
use super::player_link::PlayerLink;
use super::players::{self, BarKind};
use super::side_by_side;
use super::urls::{Site, file_of_changes, file_of_program};
use anyhow::Result;
use course::catalog::{WARM_UP, start_of_chapter};
use course::program::{Kind, Program};
use course::{diff, files};
use language::{tr, translated};
use std::collections::BTreeSet;

/// How many unchanged lines are shown round each change.
const CONTEXT: usize = 4;

/// The list, with all the rest as its children.
pub fn chapter(site: &mut Site, edition: Edition) -> Result<Chapter> {
    let mut list = Chapter::new(edition, "programs.html");
    list.add(format!("# {}", tr!("Every program")));
    list.add(tr!("Each can be played and read, and compared with the one before it."));
    let catalog = site.catalog;
    for group in catalog.programs.chunk_by(|a, b| a.lesson_number() == b.lesson_number()) {
        list.add(match group[0].lesson_number() {
            Some(WARM_UP) => format!("## {}", tr!("The warm-up")),
            Some(_) if start_of_chapter(&group[0]).is_some() => {
                format!("## {}", tr!("An optional chapter"))
            }
            Some(number) => {
                format!("## {}", tr!("Lesson {number}", number))
            }
            None => format!("## {}", tr!("Starters")),
        });
        let mut rows = tr!("| Program | Its idea |") + "\n|---|---|";
        for program in group {
            let (name, idea) = (&program.name, translated(&program.idea()?));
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
    let named = site.linked.changes.iter().filter(|(_, new)| *new == program.name);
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
    chapter.add(translated(&program.idea()?));
    chapter.add(fenced("sh", &program.run_command()));
    match PlayerLink::of(program) {
        Some(run) => chapter.add(players::bar(site, &chapter, &run, BarKind::Text)),
        None => chapter.add(tr!("This one uses SDL directly, so it cannot play in a browser.")),
    }
    for Program { name: old, .. } in earlier {
        chapter.add(format!(
            "[{}](../{})",
            title_of_changes(old, name),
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

fn title_of_changes(old: &str, new: &str) -> String {
    tr!("Changes from `{old}` to `{new}`", old, new)
}

fn changes(site: &Site, edition: Edition, old: &Program, new: &Program) -> Result<Chapter> {
    let names = [&old.name, &new.name];
    let mut chapter = Chapter::new(edition, &file_of_changes(&old.name, &new.name));
    chapter.add(format!("# {}", title_of_changes(&old.name, &new.name)));
    chapter.add(translated(&new.idea()?));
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

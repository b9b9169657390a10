//! The pages that are made for teachers: the demonstrations, and the solutions.

use super::chapter::{Chapter, escaped, fenced, literal};
use super::commands::link_of_course_command;
use super::edition::Edition;
use super::players::{self, BarKind};
use super::side_by_side;
use super::urls::{SOLUTIONS, Site};
use anyhow::{Context, Result, ensure};
use course::demo::Demo;
use course::exercise::Exercise;
use course::files;
use language::{tr, translated};

pub fn demonstrations(site: &mut Site, edition: Edition) -> Result<Chapter> {
    let mut chapter = Chapter::new(edition, "demos.html");
    chapter.add(format!("# {}", tr!("Demonstrations")));
    chapter.add(tr!(
        "These are the teaching plan's demonstrations, with the numbers that `cargo course demo` \
         gives them. They open in the colours and sizes for a projector."
    ));
    for demo in Demo::all(&site.catalog.root)? {
        let number = demo.number;
        let run = link_of_course_command(site.catalog, &demo.with_flags(&["--projector"]))?;
        let run = run.with_context(|| format!("demonstration {number} cannot play in a browser"));
        chapter.add(format!("## {number}. {} {{#{number}}}", translated(&demo.title)));
        match run {
            Ok(run) => chapter.add(players::bar(site, &chapter, &run, BarKind::Text)),
            Err(error) => drop(site.problems.insert(error.to_string())),
        }
        // It may be the answer to a prediction.
        chapter.add(folded(&tr!("What to show"), &translated(&demo.point)));
    }
    Ok(chapter)
}

pub fn solutions(site: &Site, edition: Edition) -> Result<Chapter> {
    let folder = site.catalog.root.join(SOLUTIONS);
    ensure!(
        folder.is_dir(),
        tr!("this copy of the course has no {SOLUTIONS}: leave out `--solutions`", SOLUTIONS)
    );
    let mut all = Chapter::new(edition, "solutions.html");
    all.add(format!("# {}", tr!("Solutions")));
    for exercise in Exercise::all(site.catalog)? {
        let path = folder.join(format!("{}.diff", exercise.name));
        if path.is_file() {
            let chapter = solution(edition, &exercise, &files::read(&path)?);
            let (title, program) = (literal(&chapter.title()), &exercise.program);
            all.add(format!("- [{title}]({}) (`{program}`)", chapter.file));
            all.children.push(chapter);
        }
    }
    Ok(all)
}

/// `text` is a few words of explanation, and then a diff.
fn solution(edition: Edition, exercise: &Exercise, text: &str) -> Chapter {
    let Exercise { name, program, title, task, .. } = exercise;
    let mut chapter = Chapter::new(edition, &format!("solutions/{name}.html"));
    chapter.add(format!("# {}", translated(title)));
    chapter.add(translated(task));
    chapter.add(fenced("sh", &format!("cargo course new my_{name} --solution {name}")));
    let text = format!("\n{text}");
    let mut parts = text.split("\n--- ");
    chapter.add(translated(parts.next().unwrap_or_default().trim()));
    for part in parts {
        let mut hunks = part.split("\n@@");
        let paths = hunks.next().unwrap_or_default();
        chapter.add(format!("## {}", literal(paths.rsplit("/src/").next().unwrap_or(paths))));
        let hunks: Vec<_> =
            hunks.map(|hunk| format!("@@{}", hunk.trim_end_matches('\n'))).collect();
        chapter
            .add(side_by_side::html(&[escaped(program), escaped(&format!("my_{name}"))], &hunks));
    }
    chapter
}

fn folded(label: &str, markdown: &str) -> String {
    format!("<details><summary>{label}</summary>\n\n{markdown}\n\n</details>")
}

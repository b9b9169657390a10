//! The pages that are made for teachers: the demonstrations, and the solutions.

use super::chapter::{Chapter, escaped, fenced, literal};
use super::edition::Edition;
use super::places::{SOLUTIONS, Site};
use super::players::{self, Under};
use super::run::Run;
use super::side_by_side;
use anyhow::{Context, Result, ensure};
use course::demo::Demo;
use course::exercise::Exercise;
use course::files;

pub fn demonstrations(site: &mut Site, edition: Edition) -> Result<Chapter> {
    let mut chapter = Chapter::new(edition, "demos.html");
    chapter.add(edition.choose("# Demonstrations", "# 课堂演示"));
    chapter.add(edition.choose(
        "These are the teaching plan's demonstrations, with the numbers that `cargo course demo` \
         gives them. They open in the colours and sizes for a projector.",
        "这些是教学计划里的演示，编号与 `cargo course demo` 相同。它们以适合投影仪的颜色和字号打开。",
    ));
    for demo in Demo::all(&site.catalog.root)? {
        let number = demo.number;
        let run = Run::of_course(site.catalog, &demo.with_flags(&["--projector"]))?;
        let run = run.with_context(|| format!("demonstration {number} cannot play in a browser"));
        chapter.add(format!("## {number}. {} {{#{number}}}", edition.translated(&demo.title)));
        match run {
            Ok(run) => chapter.add(players::bar(site, &chapter, &run, Under::Text)),
            Err(error) => drop(site.problems.insert(error.to_string())),
        }
        // It may be the answer to a prediction.
        chapter.add(folded(
            edition.choose("What to show", "演示要点"),
            &edition.translated(&demo.point),
        ));
    }
    Ok(chapter)
}

pub fn solutions(site: &Site, edition: Edition) -> Result<Chapter> {
    let folder = site.catalog.root.join(SOLUTIONS);
    ensure!(folder.is_dir(), "this copy of the course has no {SOLUTIONS}: leave out `--solutions`");
    let mut all = Chapter::new(edition, "solutions.html");
    all.add(edition.choose("# Solutions", "# 参考答案"));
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
    chapter.add(format!("# {}", edition.translated(title)));
    chapter.add(edition.translated(task));
    chapter.add(fenced("sh", &format!("cargo course new my_{name} --solution {name}")));
    let text = format!("\n{text}");
    let mut parts = text.split("\n--- ");
    chapter.add(edition.translated(parts.next().unwrap_or_default().trim()));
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

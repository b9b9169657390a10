//! The pages that are made for teachers: their own, the demonstrations, and the solutions.

use super::chapter::{Chapter, escaped, fenced, literal};
use super::commands::link_of_course_command;
use super::edition::Edition;
use super::players::{self, BarKind};
use super::urls::{SOLUTIONS, Site, TEACHERS_PAGES};
use super::{page, side_by_side};
use crate::docs::snippets;
use anyhow::{Context, Result, ensure};
use course::demo::Demo;
use course::exercise::Exercise;
use course::files;
use language::{tr, translated};

/// What is in `teacher/`. Both editions show it, in the language that it is written in.
pub fn own_pages(site: &mut Site, edition: Edition) -> Result<Vec<Chapter>> {
    let root = &site.catalog.root;
    let paths = files::walk(&root.join(TEACHERS_PAGES)).unwrap_or_default();
    let paths =
        paths.iter().map(|path| files::relative(path, root)).filter(|it| it.ends_with(".md"));
    let mut chapters =
        paths.map(|path| page::chapter(site, &path, edition)).collect::<Result<Vec<_>>>()?;
    let exercises = Exercise::all(site.catalog)?.into_iter().filter(Exercise::is_teachers);
    let list: String = exercises.map(|exercise| snippets::exercise(&exercise)).collect();
    if !list.is_empty() {
        let text = format!("# {}\n\n{list}", tr!("Your teacher's exercises"));
        chapters.push(page::rewritten(
            site,
            &format!("{TEACHERS_PAGES}all-exercises.md"),
            edition,
            &text,
        ));
    }
    Ok(chapters)
}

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
        let path = exercise.solution_path(&site.catalog.root);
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

#[cfg(test)]
mod tests {
    use super::*;
    use course::catalog::Catalog;

    #[test]
    fn a_teachers_pages_and_exercises_are_in_both_editions_and_their_solutions_are_not() {
        let copy = testkit::CourseCopy::new();
        let exercise = copy.0.read("docs/exercises/jumpy_part2/1-ice_rink.toml");
        copy.0.write(
            "teacher/exercises/jumpy_part2/pond.toml",
            exercise.replace("title = \"", "title = \"Our "),
        );
        copy.0.write("teacher/solutions/pond.diff", "");
        copy.0.write(
            "teacher/pages/week.md",
            "# Week 1\n\n[Again](week.md) [Answer](../solutions/pond.diff)",
        );
        let catalog = Catalog::open(&copy.0.path).unwrap();
        for edition in [Edition::English, Edition::Chinese] {
            let mut site = Site::new(&catalog, false);
            let pages = own_pages(&mut site, edition).unwrap();
            let link = format!("{}pages/week.html>) Answer", edition.folder());
            testkit::assert_has(&pages[0].text, &[&link]);
            testkit::assert_has(&pages[1].text, &["### Our ", r#"data-exercise="pond""#]);
            assert!(site.problems.is_empty());
        }
    }
}

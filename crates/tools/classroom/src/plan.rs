//! What the course's pages say: on which page each exercise is, in which period, and the API's lines.

use crate::api_names::{self, Name, without_links};
use anyhow::Result;
use course::exercise::Exercise;
use course::files;
use language::Language;
use serde::Serialize;
use std::path::{Path, PathBuf};

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Page {
    /// Within its edition of the site.
    pub path: String,
    pub title: String,
}

/// A section of the teaching plan.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Period {
    title: String,
    exercises: Vec<String>,
}

/// In one language.
pub struct Plan {
    /// Each with its text.
    lessons: Vec<(Page, String)>,
    pub periods: Vec<Period>,
    pub names: Vec<Name>,
}

impl Plan {
    pub fn read(root: &Path, exercises: &[Exercise]) -> Result<Plan> {
        let docs =
            root.join(if Language::current() == Language::Chinese { "docs/zh" } else { "docs" });
        let lesson = |path: PathBuf| {
            let (text, name) = (files::read(&path)?, files::name(&path.with_extension("html")));
            let title = heading(&text);
            Ok((Page { path: format!("lessons/{name}"), title }, text))
        };
        let mut paths = files::children(&docs.join("lessons")).unwrap_or_default();
        paths.retain(|path| files::has_extension(path, "md"));
        let plan = files::read(&docs.join("teaching.md")).unwrap_or_default();
        Ok(Plan {
            lessons: paths.into_iter().map(lesson).collect::<Result<_>>()?,
            periods: plan.split("\n##").filter_map(|section| period(section, exercises)).collect(),
            names: api_names::read(root, &files::read(&docs.join("api.md")).unwrap_or_default())?,
        })
    }

    /// The page that has a program's exercises, or else the first that runs it.
    pub fn page_of(&self, program: &str) -> Option<&Page> {
        let signs =
            [format!("<!-- exercises {program} "), format!(" {program}\n"), format!(" {program} ")];
        let has = |sign: &String| self.lessons.iter().find(|(_, text)| text.contains(sign));
        signs.iter().find_map(has).map(|(page, _)| page)
    }
}

/// A period names its exercises in a paragraph that starts in bold.
fn period(section: &str, all: &[Exercise]) -> Option<Period> {
    let paragraphs = section.split("\n\n").filter(|paragraph| paragraph.starts_with("**"));
    let names = paragraphs.flat_map(|paragraph| paragraph.split('`').skip(1).step_by(2));
    let exercises: Vec<_> =
        names.filter(|name| all.iter().any(|it| it.name == *name)).map(String::from).collect();
    (!exercises.is_empty()).then(|| Period { title: heading(section), exercises })
}

fn heading(text: &str) -> String {
    let line = text.lines().next().unwrap_or_default();
    without_links(line.trim_start_matches(['#', ' '])).replace('`', "")
}

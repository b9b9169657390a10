//! Finds an edition's pages and their order, so that nobody keeps a list of them.

use super::edition::Edition;
use super::urls::{SOLUTIONS, resolve};
use anyhow::Result;
use course::files;
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use std::path::Path;

/// Paths from the top of the repository.
pub struct Contents {
    pub front: String,
    /// In the order of their file names.
    pub lessons: Vec<String>,
    /// In the order of the front page's tables. Any that they leave out come last.
    pub others: Vec<String>,
}

pub fn find(root: &Path, edition: Edition) -> Result<Contents> {
    let front = edition.front_page().to_string();
    let paths = files::walk(&root.join(edition.docs()))?.into_iter();
    let pages = paths.map(|path| files::relative(&path, root)).filter(|path| {
        let is_ours = Edition::of(path) == edition && !path.starts_with(SOLUTIONS);
        is_ours && path.ends_with(".md") && *path != front
    });
    let folder_of_lessons = format!("{}lessons/", edition.docs());
    let (lessons, mut others): (Vec<_>, Vec<_>) =
        pages.partition(|path| path.starts_with(&folder_of_lessons));

    let links = links_in_tables(&files::read(&root.join(&front))?);
    let listed: Vec<_> = links.iter().filter_map(|link| resolve(&front, link)).collect();
    others.sort_by_key(|page| listed.iter().position(|path| path == page).unwrap_or(usize::MAX));
    Ok(Contents { front, lessons, others })
}

fn links_in_tables(page: &str) -> Vec<String> {
    let (mut links, mut is_in_table) = (Vec::new(), false);
    for event in Parser::new_ext(page, Options::ENABLE_TABLES) {
        match event {
            Event::Start(Tag::Table(_)) => is_in_table = true,
            Event::End(TagEnd::Table) => is_in_table = false,
            Event::Start(Tag::Link { dest_url, .. }) if is_in_table => links.push(dest_url.into()),
            _ => {}
        }
    }
    links
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lessons_go_by_name_and_other_pages_by_the_front_page() {
        let root = temp_dir::TempDir::new().unwrap();
        let front = "[A](docs/a.md)\n\n| Page |\n|---|\n| [C](docs/c.md) |\n| [B](docs/b.md) |\n";
        files::write(&root.path().join("README.md"), front).unwrap();
        for page in "a b c lessons/9-z lessons/8b-y lessons/8-x zh/b solutions/notes".split(' ') {
            files::write(&root.path().join(format!("docs/{page}.md")), "").unwrap();
        }
        let contents = find(root.path(), Edition::English).unwrap();
        assert_eq!(
            contents.lessons,
            ["8-x", "8b-y", "9-z"].map(|it| format!("docs/lessons/{it}.md"))
        );
        assert_eq!(contents.others, ["docs/c.md", "docs/b.md", "docs/a.md"]);
    }
}

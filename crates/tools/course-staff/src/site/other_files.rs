//! Pages for the other files and folders that links lead to.

use super::chapter::{Chapter, escaped, fenced, literal};
use super::edition::Edition;
use super::page;
use super::urls::{Site, file_that_shows};
use anyhow::Result;
use course::files;
use language::tr;
use std::collections::BTreeMap;
use std::path::Path;

/// A list of them, with the pages as its children.
pub fn chapter(site: &mut Site, edition: Edition) -> Result<Chapter> {
    let mut pages = BTreeMap::new();
    // A folder, or a Markdown file, leads on to more.
    while let Some(path) = site.linked.files.iter().find(|path| !pages.contains_key(*path)).cloned()
    {
        pages.insert(path.clone(), page_of(site, edition, &path)?);
    }
    let mut list = Chapter::new(edition, "files.html");
    list.add(format!("# {}", tr!("Other files")));
    list.add(tr!("The pages mention these files of the course."));
    let item = |(path, page): (&String, &Chapter)| format!("- [`{path}`](<{}>)\n", page.file);
    list.add(pages.iter().map(item).collect::<String>());
    list.children.extend(pages.into_values());
    Ok(list)
}

fn page_of(site: &mut Site, edition: Edition, path: &str) -> Result<Chapter> {
    let root = &site.catalog.root;
    let on_disk = root.join(path);
    if files::has_extension(&on_disk, "md") {
        return page::chapter(site, path, edition);
    }
    let mut chapter = Chapter::new(edition, &file_that_shows(path));
    chapter.add(format!("# {}", literal(path)));
    if on_disk.is_dir() {
        for child in files::children(&on_disk)? {
            let (name, path) = (literal(&files::name(&child)), files::relative(&child, root));
            // One link to a large folder must not bring all that is under it into the site.
            if child.is_dir() && !site.has_page_for(&path) {
                chapter.text += &format!("- {name}/\n");
            } else if let Some(url) = site.url_of(&path, edition)? {
                chapter.text += &format!("- [{name}](<{}>)\n", chapter.relative_url(&url));
            }
        }
    } else {
        let copy = escaped(&chapter.relative_url(&site.copy_of(path)));
        let label = tr!("Download this file");
        chapter.add(format!(r#"<p><a href="{copy}" download>{label}</a></p>"#));
        chapter.add(fenced(language_of(&on_disk), &files::read(&on_disk)?));
    }
    Ok(chapter)
}

/// As the book's highlighter names it.
fn language_of(path: &Path) -> &str {
    match path.extension().and_then(|extension| extension.to_str()) {
        Some("rs") => "rust",
        Some(known @ ("toml" | "py" | "js" | "sh" | "yml" | "diff")) => known,
        _ => "text",
    }
}

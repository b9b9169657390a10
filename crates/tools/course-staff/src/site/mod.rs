//! `cargo course site`: the whole course as a book, in which the programs play.
//!
//! The Markdown in the repository is the only source. Each page is rewritten on its way to mdBook,
//! and what it mentions (a race, a diff, a file) is noted in `Linked`, and then made too.

mod book;
mod chapter;
mod commands;
mod contents;
mod edition;
mod marks;
mod other_files;
mod page;
mod player_link;
mod players;
mod programs;
mod search;
mod side_by_side;
mod teaching;
mod theme;
mod urls;

use anyhow::{Context, Result};
use book::Book;
use chapter::Chapter;
use clap::{ArgMatches, Command};
use course::browser::SERVED_SITE;
use course::catalog::Catalog;
use course::cli::switch;
use course::files;
use course::terminal::{remark, say};
use edition::Edition;
use language::tr;
use std::path::Path;
use urls::Site;

const FOLDER: &str = "target/site";
/// Teachers publish `FOLDER`, so the solutions never go there.
const FOLDER_WITH_SOLUTIONS: &str = "target/solutions-site";

pub fn definition() -> Command {
    Command::new("site")
        .arg(
            switch("solutions")
                .help(tr!("Make your own edition, with the solutions, in target/solutions-site")),
        )
        .arg(switch("for-server").hide(true).conflicts_with("solutions"))
}

/// Returns whether every link leads somewhere.
pub fn run(catalog: &Catalog, arguments: &ArgMatches) -> Result<bool> {
    let mut site = Site::new(catalog, arguments.get_flag("solutions"));
    let is_for_server = arguments.get_flag("for-server");
    let mut books = Vec::new();
    for edition in Edition::all_in(&catalog.root) {
        books.push(edition.in_its_language(|| book_of(&mut site, edition))?);
    }
    // These come last, so that each edition has all that either has led to.
    for book in &mut books {
        book.code = book.edition().in_its_language(|| pages_of_code(&mut site, book.edition()))?;
    }

    // If this fails or is stopped, the last site is still whole.
    let scratch = files::scratch(&catalog.root)?;
    let fresh = scratch.path().join("site");
    write_books(&books, &catalog.root, &fresh, is_for_server)?;
    for (url, path) in &site.linked.copies {
        files::copy(&catalog.root.join(path), &fresh.join(url))?;
    }
    players::write(&site, &fresh)?;
    site.problems.iter().for_each(remark);
    if is_for_server {
        // A broken link is no reason to keep a class waiting.
        return replace(&catalog.root.join(SERVED_SITE), &fresh).map(|()| true);
    }
    let (folder, advice) = if site.has_solutions {
        (FOLDER_WITH_SOLUTIONS, tr!("It holds the solutions, so keep it to yourself."))
    } else {
        (FOLDER, tr!("For a class, copy the whole folder to a stick or a server."))
    };
    replace(&catalog.root.join(folder), &fresh)?;
    say(tr!("Open {folder}/index.html. {advice}", folder, advice))?;
    Ok(site.problems.is_empty())
}

fn book_of(site: &mut Site, edition: Edition) -> Result<Book> {
    let contents = contents::find(&site.catalog.root, edition)?;
    let front = page::chapter(site, &contents.front, edition)?;
    let mut chapters = |paths: &[String]| {
        paths.iter().map(|path| page::chapter(site, path, edition)).collect::<Result<Vec<_>>>()
    };
    let (lessons, mut others) = (chapters(&contents.lessons)?, chapters(&contents.others)?);
    others.push(teaching::demonstrations(site, edition)?);
    if site.has_solutions {
        others.push(teaching::solutions(site, edition)?);
    }
    Ok(Book {
        front,
        teachers: teaching::own_pages(site, edition)?,
        lessons,
        others,
        code: Vec::new(),
    })
}

fn pages_of_code(site: &mut Site, edition: Edition) -> Result<Vec<Chapter>> {
    let other_files = other_files::chapter(site, edition)?;
    Ok(vec![programs::chapter(site, edition)?, other_files])
}

/// mdBook takes most of a rebuild's time, so each edition has a thread.
fn write_books(books: &[Book], root: &Path, site: &Path, is_for_server: bool) -> Result<()> {
    std::thread::scope(|scope| {
        let mut threads = Vec::new();
        for book in books {
            let sources =
                book.edition().in_its_language(|| book.write_sources(root, books.len() == 1))?;
            if is_for_server {
                theme::add_classrooms_script(sources.path(), book.edition())?;
            }
            threads.push(scope.spawn(move || book.render(sources.path(), site)));
        }
        threads.into_iter().try_for_each(|thread| thread.join().expect("mdBook does not panic"))
    })
}

/// Nothing of the old site stays.
fn replace(old: &Path, fresh: &Path) -> Result<()> {
    let removed = if old.exists() { std::fs::remove_dir_all(old) } else { Ok(()) };
    removed.with_context(|| files::cannot_write(old))?;
    files::rename(fresh, old)
}

//! The players: the bar that offers one in a page, and their files in `play`.

use super::chapter::{Chapter, escaped};
use super::edition::Edition;
use super::marks;
use super::player_link::{Playable, PlayerLink};
use super::urls::{Site, file_of_program};
use anyhow::Result;
use course::race::Race;
use course::{browser, files};
use language::tr;
use std::path::Path;

/// What a run's bar is under. `theme/players.js` knows these by their classes.
#[derive(Clone, Copy)]
pub enum BarKind {
    Text,
    /// A block of several commands. This is the number of the run's line in it.
    Line(usize),
    /// The player takes its place when the reader asks.
    Picture,
    /// The player shows the same, and so takes its place as soon as it is seen.
    ExactPicture,
}

/// The URL of a run's player, with the run in its fields.
pub fn url_of(site: &mut Site, run: &PlayerLink, edition: Edition) -> String {
    let url = url_of_player(&run.playable.name());
    site.linked.players.insert(url.clone(), run.playable.clone());
    let mut run = run.clone();
    run.add("lang", edition.code());
    format!("{url}#{}", run.fragment())
}

/// One line of HTML, which says what the run is and nothing of how it goes.
pub fn bar(site: &mut Site, chapter: &Chapter, run: &PlayerLink, kind: BarKind) -> String {
    let edition = chapter.edition;
    let source =
        |name: &str| chapter.link(name, &format!("{}{}", edition.folder(), file_of_program(name)));
    let playable = match &run.playable {
        Playable::One(program) => source(&program.name),
        Playable::Race(race) => {
            let [old, new] = [&race.old, &race.new].map(|side| match &*side.set {
                "" => source(&side.program.name),
                set => format!("{} ({})", source(&side.program.name), escaped(set)),
            });
            tr!("{old} against {new}", old, new)
        }
    };
    let about = match run.at {
        Some(at) => {
            tr!("{playable}, frame {at}", playable, at)
        }
        None => playable,
    };
    let about = match kind {
        BarKind::Line(n) => {
            tr!("Line {n}: {about}", n, about)
        }
        _ => about,
    };
    let address = chapter.relative_url(&url_of(site, run, edition));
    let mark = match &run.playable {
        Playable::One(program) => marks::of_program(&program.name),
        Playable::Race(_) => String::new(),
    };
    bar_of(kind, &(about + &mark), &address)
}

/// The bar that the script fills in, when a link in the text is clicked.
pub fn empty_bar() -> String {
    bar_of(BarKind::Text, "", "#")
}

fn bar_of(kind: BarKind, about: &str, address: &str) -> String {
    let class = match kind {
        BarKind::Text | BarKind::Line(_) => "run",
        BarKind::Picture => "run of-picture",
        BarKind::ExactPicture => "run of-picture exact",
    };
    let play = match kind {
        BarKind::Text | BarKind::Line(_) => tr!("Play here"),
        _ => tr!("Open this run"),
    };
    let close = tr!("Close");
    let full_size = tr!("Full size");
    let address = escaped(address);
    [
        format!(r#"<div class="{class}" data-loading="{}"><div class="bar">"#, tr!("Loading…")),
        format!(r#"<button type="button" class="play">{play}</button>"#),
        format!(r#"<button type="button" class="close">{close}</button>"#),
        format!(r#"<span class="about">{about}</span>"#),
        format!(r#"<a class="full-size" href="{address}" target="_blank">{full_size}</a>"#),
        "</div></div>".into(),
    ]
    .concat()
}

/// Builds all that the pages offer.
pub fn write(site: &Site, folder: &Path) -> Result<()> {
    let (mut programs, mut races) = (Vec::new(), Vec::new());
    for playable in site.linked.players.values() {
        match playable {
            Playable::One(program) => programs.push(program.clone()),
            Playable::Race(race) => races.push(Race::clone(race)),
        }
    }
    let catalog = site.catalog;
    let modules = [browser::compile(catalog, &programs)?, browser::compile_races(catalog, &races)?];
    let names = programs.into_iter().map(|program| program.name);
    let names: Vec<_> = names.chain(races.iter().map(Race::name)).collect();
    let template = browser::Template::read(&catalog.root)?;
    for (name, module) in names.iter().zip(modules.iter().flatten()) {
        files::write(&folder.join(url_of_player(name)), template.fill(name, module)?)?;
    }
    Ok(())
}

fn url_of_player(name: &str) -> String {
    format!("play/{name}.html")
}

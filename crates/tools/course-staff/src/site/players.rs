//! The players: the bar that offers one in a page, and their files in `play`.

use super::chapter::{Chapter, escaped};
use super::edition::Edition;
use super::places::{Site, file_of_program};
use super::run::{Run, Subject};
use anyhow::Result;
use course::race::Race;
use course::{browser, files};
use std::path::Path;

/// What a run's bar is under. `theme/players.js` knows these by their classes.
#[derive(Clone, Copy)]
pub enum Under {
    Text,
    /// A block of several commands. This is the number of the run's line in it.
    Line(usize),
    /// The player takes its place when the reader asks.
    Picture,
    /// The player shows the same, and so takes its place as soon as it is seen.
    ExactPicture,
}

/// The place of a run's player, with the run in its fields.
pub fn place_of(site: &mut Site, run: &Run, edition: Edition) -> String {
    let place = place_of_player(&run.subject.name());
    site.wanted.players.insert(place.clone(), run.subject.clone());
    let mut run = run.clone();
    run.add("lang", edition.code());
    format!("{place}#{}", run.fragment())
}

/// One line of HTML, which says what the run is and nothing of how it goes.
pub fn bar(site: &mut Site, chapter: &Chapter, run: &Run, under: Under) -> String {
    let edition = chapter.edition;
    let source =
        |name: &str| chapter.link(name, &format!("{}{}", edition.folder(), file_of_program(name)));
    let subject = match &run.subject {
        Subject::One(program) => source(&program.name),
        Subject::Race(race) => {
            let [old, new] = [&race.old, &race.new].map(|side| match &*side.set {
                "" => source(&side.program.name),
                set => format!("{} ({})", source(&side.program.name), escaped(set)),
            });
            edition.choose(format!("{old} against {new}"), format!("{old} 对比 {new}"))
        }
    };
    let about = match run.at {
        Some(at) => {
            edition.choose(format!("{subject}, frame {at}"), format!("{subject}，第 {at} 帧"))
        }
        None => subject,
    };
    let about = match under {
        Under::Line(n) => {
            edition.choose(format!("Line {n}: {about}"), format!("第 {n} 行：{about}"))
        }
        _ => about,
    };
    let address = chapter.way_to(&place_of(site, run, edition));
    bar_of(edition, under, &about, &address)
}

/// The bar that the script fills in, when a link in the text is clicked.
pub fn empty_bar(edition: Edition) -> String {
    bar_of(edition, Under::Text, "", "#")
}

fn bar_of(edition: Edition, under: Under, about: &str, address: &str) -> String {
    let class = match under {
        Under::Text | Under::Line(_) => "run",
        Under::Picture => "run of-picture",
        Under::ExactPicture => "run of-picture exact",
    };
    let play = match under {
        Under::Text | Under::Line(_) => edition.choose("Play here", "在此运行"),
        _ => edition.choose("Open this run", "打开这次运行"),
    };
    let close = edition.choose("Close", "关闭");
    let full_size = edition.choose("Full size", "整页打开");
    let address = escaped(address);
    [
        format!(r#"<div class="{class}"><div class="bar">"#),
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
    for subject in site.wanted.players.values() {
        match subject {
            Subject::One(program) => programs.push(program.clone()),
            Subject::Race(race) => races.push(Race::clone(race)),
        }
    }
    let catalog = site.catalog;
    let modules = [browser::compile(catalog, &programs)?, browser::compile_races(catalog, &races)?];
    let names = programs.into_iter().map(|program| program.name);
    let names: Vec<_> = names.chain(races.iter().map(Race::name)).collect();
    let pages = browser::pages(catalog, names.iter().cloned().zip(modules.into_iter().flatten()))?;
    for (name, page) in names.iter().zip(pages) {
        files::write(&folder.join(place_of_player(name)), page)?;
    }
    Ok(())
}

fn place_of_player(name: &str) -> String {
    format!("play/{name}.html")
}

//! `cargo course watch`.

mod game;
mod watcher;

use crate::run;
use anyhow::{Result, ensure};
use clap::{ArgMatches, Command};
use course::catalog::Catalog;
use course::cli::words;
use course::setup;
use game::Game;
use language::tr;
use watcher::Watcher;

pub fn definition() -> Command {
    run::definition().name("watch").about(tr!(
        "Run a program, and after each edit come back to the same frame with the same input"
    ))
}

pub fn run(catalog: &Catalog, arguments: &ArgMatches) -> Result<bool> {
    let (program, flags) = catalog.program_and_flags(&words(arguments, run::WORDS))?;
    let name = &program.name;
    ensure!(
        !program.is_plain_sdl(),
        tr!("{name} is plain SDL, which has no frames to come back to", name)
    );
    setup::ensure_sdl()?;

    let mut watcher = Watcher::new(catalog, &program, &flags)?;
    let status = watcher.run();
    // After Ctrl-C, the game is given time to save.
    watcher.game.take().map(Game::close).transpose()?;
    drop(watcher);
    std::process::exit(status?)
}

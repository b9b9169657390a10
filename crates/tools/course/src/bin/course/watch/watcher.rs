//! The loop: wait for a save, build, and swap the running game for the new one.

use super::game::{Ending, Game};
use crate::saves::Saves;
use anyhow::Result;
use course::build::{Build, Built, Executable, Target};
use course::catalog::Catalog;
use course::files;
use course::program::Program;
use course::terminal::{BAD, GOOD, remark};
use language::tr;
use std::time::Duration;
use temp_dir::TempDir;

/// How often the game is looked at, to see whether its window was closed.
const GLANCE: Duration = Duration::from_millis(40);
/// The lines of a compiler's message that go in the window: what is wrong, and where.
const LINES_SHOWN: usize = 2;

pub struct Watcher<'a> {
    catalog: &'a Catalog,
    program: &'a Program,
    flags: &'a [&'a str],
    /// It comes before the files that it runs from, so that it is stopped before they are removed.
    pub game: Option<Game>,
    /// What the game is running. It is a copy, so a new build can replace the original on Windows.
    current: Option<Executable>,
    /// The last build that ran well enough to hand over.
    last_good: Option<Executable>,
    /// Where one game leaves its run for the next.
    folder: TempDir,
    /// Whether the last thing said was that something is wrong.
    is_complaining: bool,
}

impl<'a> Watcher<'a> {
    pub fn new(catalog: &'a Catalog, program: &'a Program, flags: &'a [&'a str]) -> Result<Self> {
        let folder = files::scratch(&catalog.root)?;
        Ok(Watcher {
            catalog,
            program,
            flags,
            game: None,
            current: None,
            last_good: None,
            folder,
            is_complaining: false,
        })
    }

    /// Goes on until the game's window is closed, and gives the game's status.
    pub fn run(&mut self) -> Result<i32> {
        let mut saves =
            Saves::watch(&[self.program.folder.clone(), self.catalog.root.join("assets")])?;
        remark(tr!(
            "Building {name}. Save a file to see the change; close the window to stop.",
            name = self.program.name
        ));
        let mut is_saved = true;
        loop {
            let ending = match &mut self.game {
                _ if is_saved => self.rebuild()?,
                Some(game) => game.ending()?,
                None => None,
            };
            if let Some(status) = ending.map_or(Ok(None), |ending| self.after(ending))? {
                return Ok(status);
            }
            is_saved = saves.within(GLANCE)?;
        }
    }

    /// Gives the old game's ending, if that came before it could hand over.
    fn rebuild(&mut self) -> Result<Option<Ending>> {
        match Build::new(self.catalog, self.program, Target::ThisComputer).quietly()? {
            Built::DoesNotCompile(why) => {
                let title = tr!("It does not compile. Fix this, and save again:");
                remark(format!("\n{BAD}{title}{BAD:#}\n{why}"));
                let lines: Vec<_> = why.lines().take(LINES_SHOWN).map(str::trim).collect();
                self.show(&format!("{title}\n{}", lines.join("\n")));
            }
            // An edit was undone, or the saved file is no part of the program, as F12's are not.
            Built::Runs(built) if self.is_running(&built)? => {
                if self.is_complaining {
                    remark(format!(
                        "{GOOD}{}{GOOD:#}",
                        tr!("It compiles again, and is the code that is running.")
                    ));
                }
                self.show("");
            }
            Built::Runs(built) => {
                match self.game.as_mut().map(Game::hand_over).transpose()? {
                    Some(Ending::Closed(status)) => return Ok(Some(Ending::Closed(status))),
                    Some(Ending::HandedOver) => self.last_good = self.current.take(),
                    Some(Ending::Broken) | None => {}
                }
                remark(format!("{GOOD}{}{GOOD:#}", tr!("Running the new code.")));
                self.start(built)?;
            }
        }
        Ok(None)
    }

    /// Gives a status if this is the end of the watch.
    fn after(&mut self, ending: Ending) -> Result<Option<i32>> {
        self.game = None;
        // Flags that were right before are wrong now if the new code has lost a setting.
        let has_lost_a_setting = ending == Ending::Closed(2) && self.last_good.is_some();
        match ending {
            // With no window to close, each save simply runs it again.
            Ending::Closed(_) if self.flags.contains(&"--headless") => {}
            Ending::Closed(status) if !has_lost_a_setting => return Ok(Some(status)),
            _ => {
                let advice =
                    tr!("The new code could not run: see the terminal. Fix it, and save again.");
                remark(format!("{BAD}{advice}{BAD:#}"));
                if let Some(last_good) = self.last_good.take() {
                    self.start(last_good)?;
                    self.show(&advice);
                }
            }
        }
        Ok(None)
    }

    fn start(&mut self, built: Executable) -> Result<()> {
        (self.game, self.is_complaining) = (None, false);
        self.game = Some(Game::start(self.program, &built, self.flags, self.folder.path())?);
        self.current = Some(built);
        Ok(())
    }

    fn is_running(&self, built: &Executable) -> Result<bool> {
        let Some(current) = self.current.as_ref().filter(|_| self.game.is_some()) else {
            return Ok(false);
        };
        Ok(current.path.metadata()?.len() == built.path.metadata()?.len()
            && files::read_bytes(&current.path)? == files::read_bytes(&built.path)?)
    }

    fn show(&mut self, text: &str) {
        self.is_complaining = !text.is_empty();
        if let Some(game) = &mut self.game {
            game.show(text);
        }
    }
}

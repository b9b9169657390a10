//! A trace: one CSV row for each update.

use super::output::{Output, cannot_write};
use crate::timeline::Playback;
use anyhow::{Context, Result};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

pub struct Trace {
    path: PathBuf,
    file: Option<Output>,
    stdout: BufWriter<io::Stdout>,
    has_score: bool,
    /// The first failure. Nothing is written after it.
    failure: Option<io::Error>,
}

impl Trace {
    pub fn is_stdout(path: &Path) -> bool {
        path == Path::new("-")
    }

    pub fn create(path: &Path, start: &Playback) -> Result<Trace> {
        let file = (!Trace::is_stdout(path)).then(|| Output::create(path)).transpose()?;
        let (stdout, has_score) = (BufWriter::new(io::stdout()), start.game.score().is_some());
        let mut trace = Trace { path: path.into(), file, stdout, has_score, failure: None };
        trace.write(if has_score { "frame,x,y,vx,vy,score\n" } else { "frame,x,y,vx,vy\n" });
        Ok(trace)
    }

    pub fn add(&mut self, now: &Playback) {
        let (position, velocity) = (now.sample.position, now.traced_velocity);
        // Adding zero turns -0 into 0.
        let [x, y, vx, vy] = [position.x, position.y, velocity.x, velocity.y].map(|n| n + 0.0);
        let mut row = format!("{},{x},{y},{vx},{vy}", now.number());
        if self.has_score {
            row += &format!(",{}", now.game.score().unwrap_or(0));
        }
        self.write(&(row + "\n"));
    }

    pub fn has_failed(&self) -> bool {
        self.failure.is_some()
    }

    fn write(&mut self, text: &str) {
        if self.failure.is_none() {
            let writer: &mut dyn Write = match &mut self.file {
                Some(file) => file,
                None => &mut self.stdout,
            };
            self.failure = writer.write_all(text.as_bytes()).err();
        }
    }

    pub fn finish(mut self) -> Result<()> {
        match self.failure.or_else(|| self.stdout.flush().err()) {
            // The reader has seen all that it wants, as `head` does.
            Some(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
            Some(error) => Err(error).context(cannot_write(&self.path)),
            None => self.file.map_or(Ok(()), Output::finish),
        }
    }
}

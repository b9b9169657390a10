//! Writes a trace to a file, or to standard output.

use anyhow::{Context, Result};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};
use support::replace::{NewFile, cannot_write};

pub struct TraceFile {
    path: PathBuf,
    file: Option<NewFile>,
    stdout: BufWriter<io::Stdout>,
    /// The first failure. Nothing is written after it.
    failure: Option<io::Error>,
}

impl TraceFile {
    pub fn is_stdout(path: &Path) -> bool {
        path == Path::new("-")
    }

    pub fn create(path: &Path) -> Result<TraceFile> {
        let file = (!TraceFile::is_stdout(path)).then(|| NewFile::create(path)).transpose()?;
        Ok(TraceFile {
            path: path.into(),
            file,
            stdout: BufWriter::new(io::stdout()),
            failure: None,
        })
    }

    pub fn has_failed(&self) -> bool {
        self.failure.is_some()
    }

    pub fn write(&mut self, text: &str) {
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
            None => self.file.map_or(Ok(()), NewFile::finish),
        }
    }
}

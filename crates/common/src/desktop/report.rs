//! `--report`: how the run went, as TOML, for the tools that run programs.

use super::files::Output;
use super::{panics, stderr};
use crate::runtime::crash::Crash;
use anyhow::Result;
use std::collections::BTreeSet;
use std::path::Path;
use toml_writer::ToTomlValue;

#[derive(Default)]
pub struct Report {
    pub frames: u64,
    /// Set by the replay, and not among the program's.
    pub unknown_settings: BTreeSet<String>,
    /// The program's settings do not make sense, or do not allow a value of the replay's.
    pub bad_setting: Option<String>,
    /// A fault that is not the program's, such as a full disk.
    pub error: Option<String>,
    pub crash: Option<Crash>,
}

impl Report {
    pub fn save(&self, path: &Path) -> Result<()> {
        let unknown: Vec<_> = self.unknown_settings.iter().collect();
        let mut text = line("frames", self.frames);
        text += &line("unknown_settings", unknown);
        text += &line("warnings", stderr::warnings_given());
        text.extend(self.bad_setting.as_ref().map(|why| line("bad_setting", why)));
        text.extend(self.error.as_ref().map(|why| line("error", why)));
        if let Some(Crash { place, frame, .. }) = self.crash {
            let panic = panics::first();
            text += "\n[panic]\n";
            text += &line("place", place);
            text += &line("frame", frame);
            text += &line("message", panic.map_or("", |panic| &panic.message));
            text += &line("location", panic.map_or("", |panic| &panic.location));
        }
        Output::save(path, text.as_bytes())
    }
}

fn line(name: &str, value: impl ToTomlValue) -> String {
    format!("{name} = {}\n", value.to_toml_value())
}

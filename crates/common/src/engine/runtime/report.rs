//! What a program is, and how its run went, as TOML: `--report`, and all that a judge is told.

use super::blueprint::Blueprint;
use super::crash::{Crash, Panic};
use crate::settings::Setting;
use std::collections::BTreeSet;
use toml_writer::ToTomlValue;

#[derive(Clone, Default)]
pub struct Report {
    pub settings: &'static [Setting],
    pub length_unit: &'static str,
    pub frames: u64,
    /// Set by the replay, and not among the program's.
    pub unknown_settings: BTreeSet<String>,
    pub warnings: Vec<String>,
    /// The program's settings do not make sense, or do not allow a value of the replay's.
    pub bad_setting: Option<String>,
    /// A fault that is not the program's, such as a full disk.
    pub error: Option<String>,
    pub crash: Option<Crash>,
    pub panic: Option<Panic>,
}

impl Report {
    pub fn of(blueprint: &'static Blueprint) -> Report {
        Report {
            settings: &blueprint.settings,
            length_unit: blueprint.length_unit,
            ..Report::default()
        }
    }

    pub fn to_toml(&self) -> String {
        let mut text = line("length_unit", self.length_unit) + &line("frames", self.frames);
        text += &line("unknown_settings", Vec::from_iter(self.unknown_settings.iter().cloned()));
        text += &line("warnings", self.warnings.clone());
        text.extend(self.bad_setting.as_deref().map(|why| line("bad_setting", why)));
        text.extend(self.error.as_deref().map(|why| line("error", why)));
        if let Some(Crash { place, frame, .. }) = self.crash {
            let Panic { message, location } = self.panic.clone().unwrap_or_default();
            text += "\n[panic]\n";
            text += &(line("place", place) + &line("frame", frame));
            text += &(line("message", &*message) + &line("location", &*location));
        }
        for setting in self.settings {
            text += "\n[[setting]]\n";
            text += &(line("name", setting.name) + &line("default", setting.default));
            text += &(line("least", setting.min) + &line("most", setting.max));
            text += &line("whole", setting.is_whole);
        }
        text
    }
}

fn line(name: &str, value: impl ToTomlValue) -> String {
    format!("{name} = {}\n", value.to_toml_value())
}

//! The numbers of a lesson that can be changed without compiling it again.

use anyhow::{Result, anyhow, ensure};
use std::ops::RangeInclusive;

/// The setting that every lesson has.
pub(crate) const FPS: &str = "fps";

/// A number with a name. List it in [`Lesson::SETTINGS`](crate::Lesson::SETTINGS), and read it
/// with [`Frame::get`](crate::Frame::get).
#[derive(Clone, Copy, Debug)]
pub struct Setting {
    pub(crate) name: &'static str,
    pub(crate) default: f64,
    pub(crate) min: f64,
    pub(crate) max: f64,
    pub(crate) unit: &'static str,
    pub(crate) help: &'static str,
    pub(crate) is_whole: bool,
}

impl Setting {
    /// A setting that may be any number in `range`.
    pub const fn new(
        name: &'static str,
        default: f64,
        range: RangeInclusive<f64>,
        unit: &'static str,
        help: &'static str,
    ) -> Setting {
        let (min, max) = (*range.start(), *range.end());
        Setting { name, default, min, max, unit, help, is_whole: false }
    }

    /// A setting that takes whole numbers only.
    pub const fn whole(
        name: &'static str,
        default: i32,
        range: RangeInclusive<i32>,
        unit: &'static str,
        help: &'static str,
    ) -> Setting {
        let range = *range.start() as f64..=*range.end() as f64;
        Setting { is_whole: true, ..Setting::new(name, default as f64, range, unit, help) }
    }

    /// A setting that is 0 for off or 1 for on.
    pub const fn switch(name: &'static str, on: bool, help: &'static str) -> Setting {
        Setting::whole(name, on as i32, 0..=1, "", help)
    }

    pub(crate) fn is_switch(&self) -> bool {
        self.is_whole && (self.min, self.max) == (0.0, 1.0) && self.unit.is_empty()
    }

    pub(crate) fn fps(default: f64) -> Setting {
        let range = default.clamp(1.0, 5.0)..=default.max(240.0);
        Setting::new(FPS, default, range, "frames/s", "How often the game is updated")
    }

    /// The values allowed, in words.
    pub(crate) fn range(&self) -> String {
        let joint = if self.is_switch() { "or" } else { "to" };
        format!("{} {joint} {} {}", self.min, self.max, self.unit).trim_end().to_string()
    }

    pub(crate) fn check(&self, value: f64) -> Result<()> {
        let in_range = value.is_finite() && self.min <= value && value <= self.max;
        let (name, range) = (self.name, self.range());
        ensure!(in_range, "{name} = {value:?} is out of range: it takes {range}");
        let whole_enough = !self.is_whole || value.fract() == 0.0;
        ensure!(whole_enough, "{name} = {value} is not a whole number: it takes {range}");
        Ok(())
    }
}

/// The place in `settings` of the one called `name`, in any letter case.
pub(crate) fn find(settings: &[Setting], name: &str) -> Result<usize> {
    settings.iter().position(|setting| setting.name.eq_ignore_ascii_case(name)).ok_or_else(|| {
        let names: Vec<_> = settings.iter().map(|setting| setting.name).collect();
        anyhow!("there is no setting `{name}`; the settings are {}", names.join(", "))
    })
}

pub(crate) fn is_name(name: &str) -> bool {
    !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

/// Catches the slips that are easy to make when adding a setting to a lesson.
pub(crate) fn check_list(settings: &[Setting]) -> Result<()> {
    for (index, setting) in settings.iter().enumerate() {
        let name = setting.name;
        ensure!(is_name(name), "`{name}`: a setting's name takes a-z, 0-9 and _ only");
        ensure!(find(settings, name)? == index, "two settings are called `{name}`");
        ensure!((setting.max - setting.min).is_finite(), "the range of `{name}` must be finite");
        setting.check(setting.default).map_err(|error| anyhow!("the default {error}"))?;
    }
    Ok(())
}

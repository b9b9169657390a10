//! The numbers of a lesson that can be changed without compiling it again.

use anyhow::{Context, Result, anyhow, ensure};
use language::{shortened, tr, translated};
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
    pub(crate) is_times_dt: bool,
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
        Setting { name, default, min, max, unit, help, is_whole: false, is_times_dt: false }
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

    /// Marks an acceleration that is multiplied by `dt` in a game whose velocity is per frame. The
    /// lab then shows acceleration in the same mixed unit, px/frame/s.
    pub const fn times_dt(self) -> Setting {
        Setting { is_times_dt: true, ..self }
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
        let (min, max, unit) = (self.min, self.max, translated(self.unit));
        let words = if self.is_switch() {
            tr!("0 or 1")
        } else {
            tr!("{min} to {max} {unit}", min, max, unit)
        };
        words.trim_end().to_string()
    }

    pub(crate) fn check(&self, value: f64) -> Result<()> {
        let in_range = value.is_finite() && self.min <= value && value <= self.max;
        let (name, range) = (self.name, self.range());
        ensure!(
            in_range,
            tr!(
                "{name} = {value} is out of range: it takes {range}",
                name,
                value = format_args!("{value:?}"),
                range
            )
        );
        let whole_enough = !self.is_whole || value.fract() == 0.0;
        ensure!(
            whole_enough,
            tr!("{name} = {value} is not a whole number: it takes {range}", name, value, range)
        );
        Ok(())
    }
}

/// The place in `settings` of the one called `name`, in any letter case.
pub(crate) fn find(settings: &[Setting], name: &str) -> Result<usize> {
    settings.iter().position(|setting| setting.name.eq_ignore_ascii_case(name)).ok_or_else(|| {
        let names: Vec<_> = settings.iter().map(|setting| setting.name).collect();
        let (name, names) = (shortened(name), names.join(", "));
        anyhow!(tr!("there is no setting `{name}`; the settings are {names}", name, names))
    })
}

/// Reads `NAME=VALUE`.
pub(crate) fn parse_change(text: &str, known: &[Setting]) -> Result<(String, f64)> {
    let parts = text.split_once('=');
    let (name, value) = parts.with_context(|| tr!("write it as NAME=VALUE, such as fps=30"))?;
    let setting = known[find(known, name.trim())?];
    let number = value.trim().parse().ok().with_context(|| {
        let (value, name, range) = (shortened(value), setting.name, setting.range());
        tr!("`{value}` is not a number: {name} takes {range}", value, name, range)
    })?;
    setting.check(number)?;
    Ok((setting.name.to_string(), number))
}

/// The warning for a replay that sets something which this program does not have.
pub(crate) fn warning_of_unknown(name: &str, known: &[Setting]) -> Option<String> {
    find(known, name).err().map(|error| tr!("part of the replay is not used: {error}", error))
}

pub(crate) fn is_name(name: &str) -> bool {
    !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

/// Catches the mistakes that are easy to make when adding a setting to a lesson.
pub(crate) fn check_list(settings: &[Setting]) -> Result<()> {
    for (index, setting) in settings.iter().enumerate() {
        let name = setting.name;
        ensure!(is_name(name), tr!("`{name}`: a setting's name takes a-z, 0-9 and _ only", name));
        ensure!(find(settings, name)? == index, tr!("two settings are called `{name}`", name));
        ensure!(
            (setting.max - setting.min).is_finite(),
            tr!("the range of `{name}` must be finite", name)
        );
        setting
            .check(setting.default)
            .map_err(|error| anyhow!(tr!("the default {error}", error)))?;
    }
    Ok(())
}

//! What a task says about a setting itself: its name, its default and the values that it takes.

use super::play::Setting;
use anyhow::{Result, ensure};
use language::tr;
use support::toml::Value;

/// How far past each end of its range a setting is tried.
const STEPS_OUTSIDE: [f64; 2] = [1.0, 0.01];
/// A default that was worked out, such as `10.0 * 0.02`, may miss by this much.
const ROUNDING: f64 = 1e-9;

/// A `[[setting]]` table.
pub struct WantedSetting {
    pub name: String,
    default: Option<Bounds>,
    range: Option<Bounds>,
    /// Without it, the setting may take fractions or not.
    whole: Option<bool>,
}

/// The least and the most.
type Bounds = (f64, f64);

impl WantedSetting {
    pub fn from_table(table: Value) -> Result<WantedSetting> {
        table.with_only(&["name", "default", "range", "whole"])?;
        let setting = WantedSetting {
            name: table.needed("name")?.text()?.into(),
            default: table.optional("default", bounds)?,
            range: table.optional("range", bounds)?,
            whole: table.optional("whole", Value::switch)?,
        };
        ensure!(setting.whole.is_none() || setting.range.is_some(), "`whole` needs a `range`");
        Ok(setting)
    }

    /// The same in every language, as in `` `wind` = 0 (-5..=5) ``.
    pub fn summary(&self) -> String {
        let shown = |(least, most): Bounds| match least == most {
            true => least.to_string(),
            false => format!("{least}..={most}"),
        };
        let default = self.default.map(|it| format!(" = {}", shown(it))).unwrap_or_default();
        let range = self.range.map(|it| format!(" ({})", shown(it))).unwrap_or_default();
        format!("`{}`{default}{range}", self.name)
    }

    /// The first thing that is wrong with it, in a program that has these settings.
    pub fn first_fault(&self, settings: &[Setting]) -> Option<String> {
        let name = &self.name;
        let Some(found) = settings.iter().find(|it| it.name.eq_ignore_ascii_case(name)) else {
            return Some(tr!(
                "There is no setting `{name}`. Is it spelt the same, and listed in `SETTINGS` (or `ALL`)?",
                name
            ));
        };
        self.wrong_default(found.default).or_else(|| {
            let takes =
                |it: f64| found.range.contains(&it) && (!found.is_whole || it.fract() == 0.0);
            let mut trials = self.trials(self.range?).into_iter();
            let (value, is_allowed) =
                trials.find(|&(value, is_allowed)| takes(value) != is_allowed)?;
            Some(self.wrong_range(self.range?, value, is_allowed))
        })
    }

    fn wrong_default(&self, found: f64) -> Option<String> {
        let name = &self.name;
        let (least, most) = self.default?;
        if (least - ROUNDING..=most + ROUNDING).contains(&found) {
            None
        } else if least == most {
            Some(tr!(
                "The default of `{name}` is {found}, and should be {least}.",
                name,
                found,
                least
            ))
        } else {
            Some(tr!(
                "The default of `{name}` is {found}, and should be from {least} to {most}.",
                name,
                found,
                least,
                most
            ))
        }
    }

    /// Values on each side of every limit, and whether the setting should take each.
    fn trials(&self, (least, most): Bounds) -> Vec<(f64, bool)> {
        let mut trials = vec![(least, true), (most, true)];
        trials.extend(self.whole.map(|whole| (least + 0.5, !whole)));
        for step in STEPS_OUTSIDE {
            trials.extend([(least - step, false), (most + step, false)]);
        }
        trials
    }

    fn wrong_range(&self, (least, most): Bounds, value: f64, is_allowed: bool) -> String {
        let name = &self.name;
        let wanted = match self.whole {
            Some(true) => {
                tr!("It should take only whole numbers from {least} to {most}.", least, most)
            }
            Some(false) => tr!("It should take any number from {least} to {most}.", least, most),
            None => tr!("Its range should be from {least} to {most}.", least, most),
        };
        let found = if is_allowed {
            tr!("The setting `{name}` refuses the value {value}.", name, value)
        } else {
            tr!("The setting `{name}` takes the value {value}.", name, value)
        };
        format!("{found}\n{wanted}")
    }
}

/// Reads `[1, 20]`, or one number as both ends.
fn bounds(value: Value) -> Result<Bounds> {
    let Ok(ends) = value.items() else { return value.number().map(|both| (both, both)) };
    match ends.collect::<Vec<_>>()[..] {
        [least, most] => Ok((least.number()?, most.number()?)),
        _ => Err(value.mistake(format!("`{}` takes one number or two", value.name))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wanted(text: &str) -> Result<WantedSetting> {
        support::toml::read(&format!("name = 'wind'\n{text}"), WantedSetting::from_table)
    }

    #[test]
    fn a_wrong_default_or_range_is_named() {
        let fault = |text, name: &str, default| {
            let setting = Setting { name: name.into(), default, range: 1.0..=5.0, is_whole: true };
            wanted(text).unwrap().first_fault(&[setting]).unwrap_or_default()
        };
        assert_eq!(fault("default = 2", "Wind", 2.0), "");
        assert_eq!(fault("default = [2, 3]\nrange = [1, 5]", "wind", 3.0), "");
        assert!(fault("default = 2", "wind", 2.5).ends_with("is 2.5, and should be 2."));
        assert!(fault("default = [2, 3]", "wind", 4.0).ends_with("from 2 to 3."));
        assert!(fault("", "speed", 2.0).starts_with("There is no setting `wind`"));
        assert!(fault("range = [1, 4]", "wind", 2.0).contains("takes the value 5."));
        assert!(
            fault("range = [1, 5]\nwhole = false", "wind", 2.0).contains("refuses the value 1.5")
        );
    }

    #[test]
    fn a_slip_in_the_table_is_an_error() {
        for text in ["whole = true", "range = [1, 2, 3]", "default = 'two'", "least = 1"] {
            assert!(wanted(text).is_err(), "{text}");
        }
    }
}

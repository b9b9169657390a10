//! What a task says about a setting itself: its name, its default and the values that it takes.

use super::play::{Defaults, Playable};
use anyhow::{Result, ensure};
use language::tr;
use toml_reader::Value;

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

    /// The first thing that is wrong with it. A program that cannot play even one frame gives
    /// nothing here, since a replay explains that better.
    pub fn first_fault(&self, program: &dyn Playable) -> Result<Option<String>> {
        let Some(defaults) = program.defaults()? else { return Ok(None) };
        if let Some(fault) = self.wrong_default(&defaults) {
            return Ok(Some(fault));
        }
        let (name, Some(range)) = (&self.name, self.range) else { return Ok(None) };
        for (value, is_allowed) in self.trials(range) {
            if program.takes(name, value)? != is_allowed {
                return Ok(Some(self.wrong_range(range, value, is_allowed)));
            }
        }
        Ok(None)
    }

    fn wrong_default(&self, defaults: &Defaults) -> Option<String> {
        let name = &self.name;
        let listed = defaults.iter().find(|(listed, _)| listed.eq_ignore_ascii_case(name));
        let Some(&(_, found)) = listed else {
            return Some(tr!(
                "There is no setting `{name}`. Is it spelt the same, and listed in `SETTINGS` (or `ALL`)?",
                name
            ));
        };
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
    use crate::exercise::desktop::numbers;

    fn wanted(text: &str) -> Result<WantedSetting> {
        toml_reader::read(&format!("name = 'wind'\n{text}"), WantedSetting::from_table)
    }

    #[test]
    fn a_wrong_default_is_named() {
        let fault = |text, defaults| {
            wanted(text)
                .unwrap()
                .wrong_default(&toml_reader::read(defaults, numbers).unwrap())
                .unwrap_or_default()
        };
        assert_eq!(fault("default = 2", "Wind = 2.0"), "");
        assert_eq!(fault("default = [2, 3]", "wind = 3"), "");
        assert!(fault("default = 2", "wind = 2.5").ends_with("is 2.5, and should be 2."));
        assert!(fault("default = [2, 3]", "wind = 4").ends_with("from 2 to 3."));
        assert!(fault("", "speed = 2").starts_with("There is no setting `wind`"));
    }

    #[test]
    fn a_slip_in_the_table_is_an_error() {
        for text in ["whole = true", "range = [1, 2, 3]", "default = 'two'", "least = 1"] {
            assert!(wanted(text).is_err(), "{text}");
        }
    }
}

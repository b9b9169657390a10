use anyhow::{Context, Result, ensure};
use std::collections::HashMap;
use std::ops::RangeInclusive;

pub struct Setting {
    pub name: &'static str,
    pub default: f64,
    pub range: RangeInclusive<f64>,
}

/// The value of each setting: its default, or what a word such as `gravity=1` says.
pub fn read(settings: &[Setting]) -> Result<HashMap<&'static str, f64>> {
    let mut values: HashMap<_, _> = settings.iter().map(|it| (it.name, it.default)).collect();
    for word in std::env::args().skip(1) {
        let (name, number) = word.split_once('=').context("write a setting as NAME=NUMBER")?;
        let setting = settings.iter().find(|setting| setting.name == name);
        let setting = setting.with_context(|| format!("there is no setting `{name}`"))?;
        let value: f64 = number.parse().with_context(|| format!("`{number}` is not a number"))?;
        let (least, most) = (setting.range.start(), setting.range.end());
        ensure!(setting.range.contains(&value), "{name} takes {least} to {most}");
        values.insert(setting.name, value);
    }
    Ok(values)
}

//! TOML files, read field by field. `serde` would do it, but would slow a student's first build.

use crate::files;
use anyhow::{Context, Result, ensure};
use language::tr;
use std::collections::BTreeMap;
use std::path::Path;
use toml::de::{DeTable, DeValue};

#[derive(Clone, Debug, Default)]
pub struct Table(pub BTreeMap<String, Value>);

#[derive(Clone, Debug)]
pub enum Value {
    Text(String),
    /// `2` and `2.0` are the same.
    Number(f64),
    Switch(bool),
    List(Vec<Value>),
    Table(Table),
}

impl Table {
    pub fn read(path: &Path) -> Result<Table> {
        Table::parse(&files::read(path)?).with_context(|| files::cannot_read(path))
    }

    pub fn parse(text: &str) -> Result<Table> {
        Table::from_toml(DeTable::parse(text)?.get_ref())
    }

    fn from_toml(table: &DeTable) -> Result<Table> {
        let fields = table.iter().map(|(name, value)| {
            Ok((name.get_ref().to_string(), Value::from_toml(value.get_ref())?))
        });
        Ok(Table(fields.collect::<Result<_>>()?))
    }

    /// The value at a path such as `package.name`, if there is one.
    pub fn get(&self, path: &str) -> Option<&Value> {
        match path.split_once('.') {
            Some((first, rest)) => self.0.get(first)?.table()?.get(rest),
            None => self.0.get(path),
        }
    }

    /// A field that must be there, as in `table.required("title", Value::text)`.
    pub fn required<'a, T>(&'a self, path: &str, kind: fn(&'a Value) -> Option<T>) -> Result<T> {
        self.optional(path, kind)?.with_context(|| tr!("`{path}` is missing"))
    }

    /// A field that may be left out, but may not be of another kind.
    pub fn optional<'a, T>(
        &'a self,
        path: &str,
        kind: fn(&'a Value) -> Option<T>,
    ) -> Result<Option<T>> {
        let wrong_kind = || tr!("`{path}` has the wrong kind of value");
        self.get(path).map(|value| kind(value).with_context(wrong_kind)).transpose()
    }

    /// Fails on any other field, which is likely to be a slip.
    pub fn allow_only(&self, names: &[&str]) -> Result<()> {
        for name in self.0.keys() {
            let allowed = names.join(", ");
            ensure!(names.contains(&name.as_str()), tr!("`{name}` is not one of {allowed}"));
        }
        Ok(())
    }
}

impl Value {
    fn from_toml(value: &DeValue) -> Result<Value> {
        Ok(match value {
            DeValue::String(text) => Value::Text(text.to_string()),
            DeValue::Datetime(date) => Value::Text(date.to_string()),
            DeValue::Integer(n) => {
                Value::Number(i64::from_str_radix(n.as_str(), n.radix())? as f64)
            }
            DeValue::Float(number) => Value::Number(number.as_str().parse()?),
            DeValue::Boolean(switch) => Value::Switch(*switch),
            DeValue::Array(list) => Value::List(
                list.iter().map(|item| Value::from_toml(item.get_ref())).collect::<Result<_>>()?,
            ),
            DeValue::Table(table) => Value::Table(Table::from_toml(table)?),
        })
    }

    pub fn text(&self) -> Option<&str> {
        if let Value::Text(text) = self { Some(text) } else { None }
    }

    pub fn number(&self) -> Option<f64> {
        if let Value::Number(number) = self { Some(*number) } else { None }
    }

    /// A whole number that is not negative.
    pub fn count(&self) -> Option<usize> {
        self.number().filter(|n| *n >= 0.0 && n.fract() == 0.0).map(|n| n as usize)
    }

    pub fn switch(&self) -> Option<bool> {
        if let Value::Switch(switch) = self { Some(*switch) } else { None }
    }

    pub fn list(&self) -> Option<&[Value]> {
        if let Value::List(list) = self { Some(list) } else { None }
    }

    pub fn table(&self) -> Option<&Table> {
        if let Value::Table(table) = self { Some(table) } else { None }
    }

    pub fn texts(&self) -> Option<Vec<&str>> {
        self.list()?.iter().map(Value::text).collect()
    }

    pub fn tables(&self) -> Option<Vec<&Table>> {
        self.list()?.iter().map(Value::table).collect()
    }
}

//! Picks fields out of the JSON that cargo and the compiler print.

use std::collections::HashMap;
use tinyjson::JsonValue;

/// The lines that are JSON. A build script may print others.
pub fn lines(text: &str) -> impl Iterator<Item = JsonValue> {
    text.lines().filter_map(|line| line.parse().ok())
}

pub fn field<'a>(object: &'a JsonValue, name: &str) -> Option<&'a JsonValue> {
    object.get::<HashMap<_, _>>()?.get(name)
}

pub fn text<'a>(object: &'a JsonValue, name: &str) -> Option<&'a str> {
    field(object, name)?.get::<String>().map(String::as_str)
}

pub fn count(object: &JsonValue, name: &str) -> Option<usize> {
    field(object, name)?.get::<f64>().map(|&number| number as usize)
}

pub fn switch(object: &JsonValue, name: &str) -> Option<bool> {
    field(object, name)?.get().copied()
}

/// A list that is missing is empty.
pub fn list<'a>(object: &'a JsonValue, name: &str) -> &'a [JsonValue] {
    field(object, name).and_then(JsonValue::get::<Vec<_>>).map_or(&[], Vec::as_slice)
}

/// The strings in a list.
pub fn texts<'a>(object: &'a JsonValue, name: &str) -> impl Iterator<Item = &'a str> {
    list(object, name).iter().filter_map(|item| item.get::<String>().map(String::as_str))
}

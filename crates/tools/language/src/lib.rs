//! Puts the words that a reader sees into the reader's language. `docs/translating.md` says how.

pub mod catalogue;
mod choice;
mod quoting;
pub mod template;

#[cfg(not(target_arch = "wasm32"))]
pub use choice::follow_the_system;
pub use choice::{Language, VARIABLE};
pub use quoting::shortened;

use std::error::Error;
use std::fmt::Display;

/// Letters that only a font for Simplified Chinese is sure to have.
pub const CHINESE_SAMPLE: &str = "帧实验轨迹";
/// It has no translation, which could not be read.
pub const NO_CHINESE_FONT: &str = "this computer has no Chinese font, so the game is in English. \
    Install Noto Sans CJK (on Debian or Ubuntu, the package fonts-noto-cjk)";

/// A message of ours, in the reader's language. The template is its key in the catalogue, and each
/// `{place}` needs a value: `tr!("{name} has {count} keys", name, count = keys.len())`.
#[macro_export]
macro_rules! tr {
    (@value $name:ident) => { $name };
    (@value $name:ident = $value:expr) => { $value };
    ($template:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        // Never run. It has the compiler check that the places and the values match.
        if false {
            let _ = format_args!(concat!($template) $(, $name = "")*);
        }
        $crate::message($template, &[$((stringify!($name), &$crate::tr!(@value $name $(= $value)?))),*])
    }};
}

/// What [`tr!`] calls.
pub fn message(english: &'static str, values: &[(&str, &dyn Display)]) -> String {
    let template = match Language::current() {
        Language::English => english,
        Language::Chinese => catalogue::message(english).unwrap_or(english),
    };
    let value_of =
        |place: &str| Some(values.iter().find(|(name, _)| *name == place)?.1.to_string());
    template::fill(template, value_of).unwrap_or_else(|| english.into())
}

/// Words from a lesson, an exercise or a demonstration, in the reader's language. Any others, such
/// as a student's own, come back as they are.
pub fn translated(english: &str) -> String {
    match Language::current() {
        Language::English => english.to_string(),
        Language::Chinese => catalogue::text(english).unwrap_or_else(|| english.to_string()),
    }
}

/// What a library or the system wrote, with its commonest lines in the reader's language.
pub fn from_a_library(english: &str) -> String {
    if Language::current() == Language::English {
        return english.to_string();
    }
    let translate = |line: &str| {
        let words = line.trim_start();
        line[..line.len() - words.len()].to_string() + &catalogue::line_of_a_library(words)
    };
    english.split('\n').map(translate).collect::<Vec<_>>().join("\n")
}

/// An error, and then each of its causes. In English this is `{:#}` of an `anyhow::Error`.
pub fn with_causes(error: &impl AsRef<dyn Error + Send + Sync>) -> String {
    let first: &dyn Error = error.as_ref();
    let chain = std::iter::successors(Some(first), |&error| error.source());
    let words = chain.map(|error| from_a_library(&error.to_string()));
    words.reduce(|effect, cause| tr!("{effect}: {cause}", effect, cause)).unwrap_or_default()
}

/// `text`, and enough spaces to fill `columns` of a terminal, where a Chinese letter takes two.
pub fn padded(text: &str, columns: usize) -> String {
    text.to_string() + &" ".repeat(columns.saturating_sub(columns_of(text)))
}

pub fn columns_of(text: &str) -> usize {
    unicode_width::UnicodeWidthStr::width(text)
}

//! Which language the reader reads.

use std::cell::Cell;
use std::sync::atomic::{AtomicBool, Ordering};

/// The environment variable that overrules the system's language.
pub const VARIABLE: &str = "COURSE_LANG";

/// A program speaks English until it chooses, so a unit test is the same on every machine.
static IS_CHINESE: AtomicBool = AtomicBool::new(false);

thread_local! {
    /// Set while a server answers one of its many readers.
    static OF_THIS_THREAD: Cell<Option<Language>> = const { Cell::new(None) };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    Chinese,
}

impl Language {
    pub fn current() -> Language {
        let is_chinese = IS_CHINESE.load(Ordering::Relaxed);
        OF_THIS_THREAD.get().unwrap_or(if is_chinese {
            Language::Chinese
        } else {
            Language::English
        })
    }

    /// Does some work in this language, on this thread only.
    pub fn during<T>(self, work: impl FnOnce() -> T) -> T {
        let before = OF_THIS_THREAD.replace(Some(self));
        let result = work();
        OF_THIS_THREAD.set(before);
        result
    }

    /// Makes this the language of the whole program.
    pub fn speak(self) {
        IS_CHINESE.store(self == Language::Chinese, Ordering::Relaxed);
    }

    /// The language of a tag such as `zh`, `zh-Hans-CN` or `en_GB.UTF-8`, if the course has it.
    pub fn from_tag(tag: &str) -> Option<Language> {
        match tag.trim().split(['-', '_', '.', '@']).next()?.to_ascii_lowercase().as_str() {
            "en" | "c" | "posix" => Some(Language::English),
            "zh" => Some(Language::Chinese),
            _ => None,
        }
    }

    pub fn tag(self) -> &'static str {
        match self {
            Language::English => "en",
            Language::Chinese => "zh",
        }
    }
}

/// Speaks the language of `COURSE_LANG`, or else the system's. If the variable names a language
/// that the course lacks, this speaks the system's, and gives a message that says so.
#[cfg(not(target_arch = "wasm32"))]
pub fn follow_the_system() -> Result<(), String> {
    let value = std::env::var_os(VARIABLE).unwrap_or_default();
    let value = value.to_string_lossy();
    let asked = Language::from_tag(&value);
    asked.or_else(of_the_system).unwrap_or(Language::English).speak();
    if asked.is_none() && !value.trim().is_empty() {
        return Err(crate::tr!(
            "{VARIABLE} is `{value}`, but it must be `en` or `zh`",
            VARIABLE,
            value
        ));
    }
    Ok(())
}

#[cfg(not(target_arch = "wasm32"))]
fn of_the_system() -> Option<Language> {
    // `sys-locale` puts LANGUAGE before these, and on macOS and Windows it does not read them.
    let variables = ["LC_ALL", "LC_MESSAGES", "LANG"].map(|name| std::env::var(name).ok());
    let locale = variables.into_iter().flatten().find(|locale| !locale.is_empty());
    if locale.is_some_and(|locale| matches!(locale.split('.').next(), Some("C" | "POSIX"))) {
        return Some(Language::English);
    }
    Language::from_tag(&sys_locale::get_locale()?)
}

//! Puts the words that a reader sees into the reader's language. `docs/translating.md` says how.

pub mod catalogue;
mod choice;
pub mod template;

#[cfg(not(target_arch = "wasm32"))]
pub use choice::follow_the_system;
pub use choice::{Language, VARIABLE};

/// Like `format!`, for a message of ours. Its first argument is its key in the catalogue.
#[macro_export]
macro_rules! tr {
    ($template:literal $($arguments:tt)*) => {
        $crate::message($template, format!($template $($arguments)*))
    };
}

/// The message `english`, which was made from `template`, in the reader's language.
pub fn message(template: &str, english: String) -> String {
    match Language::current() {
        Language::English => english,
        Language::Chinese => catalogue::message(template)
            .and_then(|chinese| template::refill(template, &english, chinese))
            .unwrap_or(english),
    }
}

/// Words from a lesson, an exercise or a demonstration, in the reader's language. Any others, such
/// as a student's own, come back as they are.
pub fn translated(english: &str) -> String {
    match Language::current() {
        Language::English => english.to_string(),
        Language::Chinese => catalogue::text(english).unwrap_or_else(|| english.to_string()),
    }
}

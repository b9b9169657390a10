//! Marks the words that a reader sees, so that they can be put into the reader's language.

/// Like `format!`, for a message of ours. Its first argument is its key in the catalogue.
#[macro_export]
macro_rules! tr {
    ($template:literal $($arguments:tt)*) => {
        $crate::message($template, format!($template $($arguments)*))
    };
}

/// The message `english`, which was made from `template`, in the reader's language.
pub fn message(_template: &str, english: String) -> String {
    english
}

/// Words from a lesson or an exercise, in the reader's language.
pub fn translated(english: &str) -> String {
    english.to_string()
}

//! Recognises the mistakes that beginners make in this course.

use super::diagnostic::Diagnostic;

const NUMBER_TYPES: [&str; 8] = ["i32", "u32", "f64", "f32", "usize", "i64", "u64", "u8"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mistake {
    SettingAsNumber,
    LessThanAfterAs,
    WholeForFraction,
    FractionForWhole,
    TwoNumberTypes { wanted: &'static str, found: &'static str },
    NegativeU32,
    RangeWithoutEnd,
    VectorAndNumber,
    NotACondition,
    ValueNotReturned,
    MissingPunctuation,
    UnpairedBracket,
    WideSign,
    FieldWithoutSelf,
    UnusedFrame,
    NotImported,
    UnknownName,
    NewField,
    MethodOrField,
    NotMutable,
    Constant,
    ChangedWhileBorrowed,
}

impl Mistake {
    pub fn behind(error: &Diagnostic) -> Option<Mistake> {
        let says = |words| error.mentions(words);
        Some(match error.code.as_deref() {
            _ if !error.is_error || says("intended to use this type") => return None,
            None => return in_syntax(error),
            Some("E0600") if says("`-` to type `u32`") => Mistake::NegativeU32,
            Some("E0308") if says("expected `RangeInclusive") && says("found `Range<") => {
                Mistake::RangeWithoutEnd
            }
            Some("E0277" | "E0308" | "E0368" | "E0369" | "E0600" | "E0605") => {
                return in_types(error);
            }
            Some("E0425") if says("available field") || says("a field by that name") => {
                Mistake::FieldWithoutSelf
            }
            Some("E0425") if says("_frame") => Mistake::UnusedFrame,
            Some("E0425") if says("cannot find type") => Mistake::NotImported,
            Some("E0432" | "E0433") if says("similar path") || says("module with a similar") => {
                return None;
            }
            Some("E0425") if says("bool value") => return None,
            Some("E0412" | "E0432" | "E0433") => Mistake::NotImported,
            Some("E0425") => Mistake::UnknownName,
            Some("E0609") if says("`Game`") || says("mut Game`") || says("Player`") => {
                Mistake::NewField
            }
            Some("E0063" | "E0560") => Mistake::NewField,
            Some("E0599" | "E0609" | "E0615") => Mistake::MethodOrField,
            Some("E0384" | "E0594" | "E0596") => Mistake::NotMutable,
            Some("E0067" | "E0070") => Mistake::Constant,
            Some("E0499" | "E0502" | "E0506") => Mistake::ChangedWhileBorrowed,
            Some(_) => return None,
        })
    }
}

/// These errors have no code.
fn in_syntax(error: &Diagnostic) -> Option<Mistake> {
    let by_words = [
        ("start of generic arguments", Mistake::LessThanAfterAs),
        ("unknown start of token: \\u", Mistake::WideSign),
        ("delimiter", Mistake::UnpairedBracket),
    ];
    let known = by_words.into_iter().find(|(words, _)| error.message.contains(words));
    known
        .map(|(_, found)| found)
        .or(lacks_punctuation(error).then_some(Mistake::MissingPunctuation))
}

/// A surprise in the middle of a line can have any cause. One at either end is most often this.
fn lacks_punctuation(error: &Diagnostic) -> bool {
    let is_at_an_end = error.place.as_ref().is_some_and(|place| {
        let (letters, before) = (place.text.chars(), place.column - 1);
        letters.clone().take(before).all(char::is_whitespace)
            || letters.skip(before).all(char::is_whitespace)
    });
    let is_a_surprise =
        ["expected `", "expected one of"].iter().any(|it| error.message.contains(it));
    let lacks_a_semicolon = error.mentions("add `;` here");
    is_a_surprise && (is_at_an_end || lacks_a_semicolon)
}

fn in_types(error: &Diagnostic) -> Option<Mistake> {
    let (wanted, found) = clashing_types(error)?;
    let number = |name: &str| NUMBER_TYPES.into_iter().find(|number| *number == name);
    let is_number = |name| number(name).is_some() || matches!(name, "{integer}" | "{float}");
    Some(match (wanted, found) {
        ("Setting", _) | (_, "Setting") => Mistake::SettingAsNumber,
        ("bool", _) => Mistake::NotACondition,
        ("()", _) | (_, "()") => Mistake::ValueNotReturned,
        ("f64" | "{float}" | "DVec2", "{integer}") | ("{integer}", "f64" | "{float}" | "DVec2") => {
            Mistake::WholeForFraction
        }
        ("DVec2", other) | (other, "DVec2") if is_number(other) && other != "i32" => {
            Mistake::VectorAndNumber
        }
        ("DVec2", "i32") => Mistake::TwoNumberTypes { wanted: "f64", found: "i32" },
        (other, "{float}") | ("{float}", other) if is_number(other) => Mistake::FractionForWhole,
        _ => Mistake::TwoNumberTypes { wanted: number(wanted)?, found: number(found)? },
    })
}

/// The type that was needed, or is on the left of an operator, and then the other.
fn clashing_types(error: &Diagnostic) -> Option<(&str, &str)> {
    if error.mentions("Setting`") {
        return Some(("f64", "Setting"));
    }
    error.details.iter().find_map(|detail| {
        if let Some(operation) = detail.strip_prefix("no implementation for `") {
            let mut words = operation.trim_end_matches('`').split(' ');
            return Some((words.next()?, words.next_back()?));
        }
        let (wanted, found) = detail.strip_prefix("expected ")?.split_once(", found ")?;
        Some((type_called(wanted), type_called(found)))
    })
}

/// A number whose type is still open is written in words here, and as `{integer}` elsewhere.
fn type_called(words: &str) -> &str {
    match words {
        "integer" => "{integer}",
        "floating-point number" => "{float}",
        _ => words.trim_matches('`'),
    }
}

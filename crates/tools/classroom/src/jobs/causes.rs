//! Says why a crate fails, in words that are the same for all who have the same thing wrong.

use super::messages;
use crate::store::marks::Mark;
use course::exercise::judge::{Judgement, Verdict};
use language::Language;
use sandbox::Compiled;

/// In letters. A student can choose what the compiler says.
const LONGEST_CAUSE: usize = 300;
/// These say what is wrong. Any other name in a message is only a student's choice.
const TYPES: [&str; 9] = ["i32", "u32", "f64", "f32", "usize", "bool", "DVec2", "Rect", "Setting"];

pub fn mark_for(compiled: &Compiled, judgement: &Judgement) -> Mark {
    let (cause, kind) = match judgement.verdict {
        Verdict::Fail => (judgement.expected.clone(), None),
        // The line before it says when and where.
        Verdict::Panics => (judgement.why.lines().last().map(without_numbers), None),
        Verdict::DoesNotCompile | Verdict::NotRun => {
            let first = Language::English.during(|| messages::of(compiled)).into_iter().next();
            first.map_or((None, None), |it| (Some(without_names(&it.message)), it.advice))
        }
        Verdict::Pass | Verdict::Hangs => (None, None),
    };
    let cause = cause.unwrap_or_default().chars().take(LONGEST_CAUSE).collect();
    Mark::new(judgement.verdict, cause, kind.unwrap_or_default())
}

fn without_names(message: &str) -> String {
    let is_a_name = |code: &str| code.contains(char::is_alphanumeric) && !TYPES.contains(&code);
    let pieces = message.split(", found ").next().unwrap_or_default().split('`').enumerate();
    let pieces = pieces.map(|(n, piece)| if n % 2 == 1 && is_a_name(piece) { "…" } else { piece });
    Vec::from_iter(pieces).join("`")
}

fn without_numbers(message: &str) -> String {
    let is_a_number = |word: &str| word.trim_end_matches([',', '.', ':']).parse::<f64>().is_ok();
    Vec::from_iter(message.split(' ').map(|word| if is_a_number(word) { "…" } else { word }))
        .join(" ")
}

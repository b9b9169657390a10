//! Recognises what beginners bring from elsewhere: from Python, from a book, or with pasted text.
//!
//! The compiler's help leads away from these, so it is not shown with them.

use super::diagnostic::Diagnostic;
use crate::spelling;
use language::tr;

pub enum Habit {
    HashComment,
    Elif,
    ColonForBlock,
    PlusPlus { sign: char },
    EqualsPlus,
    Power,
    FloorDivision,
    ComparisonForStoring,
    Print,
    LetForField,
    Fence,
    Invisible(char),
    NotUtf8,
    Rand,
    LibraryOfCommon { name: String },
    MissingMod { name: String },
    NearlyRightFile { name: String, found: String },
    AboveFirstComment,
}

impl Habit {
    /// `files` are the paths in the crate.
    pub fn behind(error: &Diagnostic, files: &[String]) -> Option<Habit> {
        let (line, quoted) = (error.place.as_ref().map_or("", |it| &it.text), |n| {
            error.message.split('`').nth(n).unwrap_or_default().to_string()
        });
        match error.code.as_deref() {
            Some("unused_must_use") if error.mentions("comparison") && line.contains("==") => {
                Some(Habit::ComparisonForStoring)
            }
            _ if !error.is_error => None,
            _ if error.is_about_encoding() => Some(Habit::NotUtf8),
            // The error may be found some lines later.
            None if error.rendered.lines().any(divides_with_a_comment) => {
                Some(Habit::FloorDivision)
            }
            None | Some("E0762" | "E0765") => invisible(error).or_else(|| in_line(line)),
            Some("E0423") if quoted(1) == "print" => Some(Habit::Print),
            Some("E0614") if line.contains("**") => Some(Habit::Power),
            Some("E0432" | "E0433") => in_path(error),
            Some("E0583") => {
                let found = nearly_right(&quoted(1), files)?;
                Some(Habit::NearlyRightFile { name: quoted(1), found })
            }
            Some("E0753") => Some(Habit::AboveFirstComment),
            _ => None,
        }
    }

    pub fn sentence(&self) -> String {
        match self {
            Habit::HashComment => tr!("In Rust a comment starts with `//`, not with `#`."),
            Habit::Elif => tr!("In Rust, `elif` is two words: `else if`."),
            Habit::ColonForBlock => tr!(
                "Rust has braces where Python has a colon. Write an opening brace in the place of the `:`, and a closing one after the last line of the block."
            ),
            Habit::PlusPlus { sign } => tr!(
                "Rust has no `{sign}{sign}`. Write `{sign}= 1` after the name, or `{sign}= 1.0` if it is an `f64`.",
                sign
            ),
            Habit::EqualsPlus => tr!("To add to a value, write `+=`. The `+` comes first."),
            Habit::Power => tr!("Rust has no `**`. Write `x * x`, or for an `f64`, `x.powf(2.0)`."),
            Habit::FloorDivision => tr!(
                "In Rust, `//` starts a comment. Divide with one `/`: with whole numbers, that drops the remainder."
            ),
            Habit::ComparisonForStoring => tr!(
                "`==` only compares, so this line does nothing. To store a value, write one `=`."
            ),
            Habit::Print => {
                tr!("To print a line, use `println!`, as in `println!(\"x is {{}}\", self.x);`.")
            }
            Habit::LetForField => {
                tr!("`let` makes a new variable. To change a field, leave it out.")
            }
            Habit::Fence => tr!(
                "This line of backquotes came with pasted text, and is not Rust. Delete it, and the one after the code."
            ),
            Habit::Invisible(letter) => {
                let what = match letter {
                    '\u{a0}' | '\u{202f}' => tr!("a no-break space"),
                    '\u{3000}' => tr!("a full-width space"),
                    _ => tr!("an invisible character"),
                };
                tr!(
                    "This is {what} (U+{number}), which often comes with pasted text. Delete it, and type a plain space if one belongs there. Find and Replace can do that for the whole file.",
                    what,
                    number = format!("{:04X}", u32::from(*letter))
                )
            }
            Habit::NotUtf8 => tr!(
                "This file is not saved as UTF-8. In Notepad, choose File, Save As, and the encoding UTF-8."
            ),
            Habit::Rand => tr!(
                "A game here needs no `rand`: add `use common::RngExt;`, and write `frame.random().random_range(0.0..600.0)`."
            ),
            Habit::LibraryOfCommon { name } => tr!(
                "A game here does not name `{name}`: take the same name from `common`, as in `use common::Rect;`.",
                name
            ),
            Habit::MissingMod { name } => tr!(
                "If `{name}.rs` is a file of yours, add `mod {name};` to `main.rs`, beside its `use` lines. If not, check the spelling: a game can use `common` and `std`.",
                name
            ),
            Habit::NearlyRightFile { name, found } => tr!(
                "`mod {name};` needs a file with exactly the name `{name}.rs`, in `src`. The one that is there is `{found}`. Make the two agree.",
                name,
                found
            ),
            Habit::AboveFirstComment => tr!(
                "The lines that start with `//!` must come first in a file. Move what is above them down, below the `use` lines."
            ),
        }
    }

    pub fn link(&self) -> Option<String> {
        match self {
            Habit::Fence | Habit::Invisible(_) | Habit::NotUtf8 | Habit::AboveFirstComment => None,
            Habit::Rand | Habit::LibraryOfCommon { .. } => Some(tr!("docs/api.md")),
            Habit::MissingMod { .. } | Habit::NearlyRightFile { .. } => {
                Some(tr!("docs/lessons/4-jumpy-part1.md#three-files"))
            }
            _ => Some(tr!("docs/from-python.md")),
        }
    }
}

fn invisible(error: &Diagnostic) -> Option<Habit> {
    let number = error.message.strip_prefix("unknown start of token: \\u{")?.strip_suffix('}')?;
    let letter = char::from_u32(u32::from_str_radix(number, 16).ok()?)?;
    let has_no_width =
        matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{2069}' | '\u{feff}');
    (letter.is_whitespace() || has_no_width).then_some(Habit::Invisible(letter))
}

/// The line has an error of syntax.
fn in_line(line: &str) -> Option<Habit> {
    let outside_strings = String::from_iter(line.split('"').step_by(2));
    let code = outside_strings.split("//").next().unwrap_or_default().trim();
    let words = Vec::from_iter(code.split([' ', '\t', ';', '}']));
    let is_a_hash = |word: &&str| word.starts_with('#') && !word[1..].starts_with(['[', '!']);
    let starts_a_block = ["if", "else", "else:", "for", "while"].contains(&words[0]);
    let signs = [
        (code.starts_with("```"), Habit::Fence),
        (words.iter().any(is_a_hash), Habit::HashComment),
        (words.contains(&"elif"), Habit::Elif),
        (starts_a_block && code.ends_with(':'), Habit::ColonForBlock),
        (code.contains("++"), Habit::PlusPlus { sign: '+' }),
        (code.contains("--"), Habit::PlusPlus { sign: '-' }),
        (code.contains("=+"), Habit::EqualsPlus),
        (code.starts_with("let self.") || code.starts_with("let mut self."), Habit::LetForField),
    ];
    signs.into_iter().find_map(|(is_seen, habit)| is_seen.then_some(habit))
}

/// The code stops at a value, and the comment after it is the rest of a statement.
fn divides_with_a_comment(line: &str) -> bool {
    line.split_once("//").filter(|_| !line.contains('"')).is_some_and(|(code, comment)| {
        code.trim_end().ends_with(|last: char| last.is_alphanumeric() || last == ')')
            && comment.trim_end().ends_with([';', '{', '}', ',', ')'])
            && comment
                .trim_start()
                .starts_with(|first: char| first.is_ascii_digit() || comment.contains(';'))
    })
}

/// The first word of a path is neither a crate nor a module.
fn in_path(error: &Diagnostic) -> Option<Habit> {
    let unknown = |words: &String| {
        let is_unknown =
            ["unlinked crate", "in the crate root"].iter().any(|it| words.contains(it));
        Some(words.split('`').nth(1).filter(|_| is_unknown)?.to_string())
    };
    let name = error.details.iter().chain([&error.message]).find_map(unknown)?;
    match name.as_str() {
        "rand" => Some(Habit::Rand),
        "sdl2" | "glam" => Some(Habit::LibraryOfCommon { name }),
        _ => (!error.mentions("similar")).then_some(Habit::MissingMod { name }),
    }
}

fn nearly_right(module: &str, files: &[String]) -> Option<String> {
    let stem = |path: &str| -> String {
        path.rsplit('/').next().unwrap_or(path).split('.').next().unwrap_or(path).into()
    };
    let mut sources = files.iter().filter(|path| !path.starts_with("assets/"));
    sources.find(|path| spelling::did_you_mean(module, [&*stem(path)]).is_some()).cloned()
}

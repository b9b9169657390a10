//! What to tell a beginner about each mistake.

use super::diagnostic::Diagnostic;
use super::habit::Habit;
use super::mistake::Mistake;
use language::tr;

/// In the reader's language.
pub struct Advice {
    pub sentence: String,
    /// The page and the section that teach it, as in `docs/lessons/PAGE.md#SECTION`.
    pub link: Option<String>,
    /// Whether the compiler's own help would mislead.
    pub replaces_help: bool,
}

impl Advice {
    /// `files` are the paths in the crate.
    pub fn on(error: &Diagnostic, files: &[String]) -> Option<Advice> {
        if let Some(habit) = Habit::behind(error, files) {
            let (sentence, link) = (habit.sentence(), habit.link());
            return Some(Advice { sentence, link, replaces_help: true });
        }
        let mistake = Mistake::behind(error)?;
        let (sentence, link) = (sentence_on(mistake), Some(link_for(mistake)));
        Some(Advice { sentence, link, replaces_help: false })
    }
}

fn sentence_on(mistake: Mistake) -> String {
    match mistake {
        Mistake::SettingAsNumber => tr!(
            "A `Setting` is not a number. Ask for its value with `frame.get(NAME)`, which gives an `f64`."
        ),
        Mistake::LessThanAfterAs => tr!(
            "Rust misreads `<` after `as`. Put the part before it in brackets, as in `(y + SIZE as i32) < HEIGHT`."
        ),
        Mistake::WholeForFraction => {
            tr!("This must be an `f64`, so write the number with a decimal point: `2.0`, not `2`.")
        }
        Mistake::FractionForWhole => {
            tr!("This must be a whole number, so write it with no decimal point: `2`, not `2.0`.")
        }
        Mistake::TwoNumberTypes { wanted, found } => tr!(
            "Rust does not mix `{wanted}` and `{found}`. Convert the `{found}` by writing `as {wanted}` after it. If it is a whole calculation, put that in brackets first: `(a / 2) as {wanted}`.",
            wanted,
            found
        ),
        Mistake::NegativeU32 => {
            tr!("A `u32` cannot be negative. Convert it first, in brackets: `-(SIZE as i32)`.")
        }
        Mistake::RangeWithoutEnd => {
            tr!("A setting's range includes its end, so it has an `=`, as in `1..=20`.")
        }
        Mistake::VectorAndNumber => tr!(
            "A `DVec2` is two numbers. Take one of them with `.x` or `.y`, or make a pair with `DVec2::new(x, y)`."
        ),
        Mistake::NotACondition => tr!(
            "An `if` needs a yes-or-no question. Compare with `==`, `<` or `>`: a single `=` stores a value."
        ),
        Mistake::ValueNotReturned => tr!(
            "A function returns its last line only if that line has no `;`. Other lines need their `;`."
        ),
        Mistake::MissingPunctuation => tr!(
            "Something is missing here, or at the end of the line before: most often a `;`, a `,` or a brace."
        ),
        Mistake::UnpairedBracket => tr!(
            "Each bracket that opens must close. Look in the lines that you changed last for one too many or too few."
        ),
        Mistake::WideSign => tr!(
            "This sign only looks like the right one. Switch your keyboard to English, and type it again."
        ),
        Mistake::FieldWithoutSelf => tr!(
            "What the game remembers is reached through `self`: write `self.` before this name."
        ),
        Mistake::UnusedFrame => tr!(
            "The `_` of `_frame` says that it is not used. To use it, call it `frame` in the first line of this function."
        ),
        Mistake::NotImported => tr!(
            "Check the spelling. If the name is from `common`, add it to the `use common::` line at the top of this file."
        ),
        Mistake::UnknownName => tr!(
            "Rust does not know this name here. Check its spelling and capitals, and that its `let` or `const` comes where this line can see it."
        ),
        Mistake::NewField => tr!(
            "A field is written in two places, with the same spelling: in the `struct` with its type, and in `new` with its first value."
        ),
        Mistake::MethodOrField => tr!(
            "A method is called with brackets, as in `.right()`. A field has none, as in `.x`. Check the spelling too."
        ),
        Mistake::NotMutable => tr!(
            "A variable can change only if it is made with `let mut`, and the game only where it has `&mut self`, as in `update`."
        ),
        Mistake::Constant => tr!(
            "A `const` never changes, and only a variable or a field can come before `=`. Keep what changes in a field."
        ),
        Mistake::ChangedWhileBorrowed => tr!(
            "This changes a value that other code, often a loop, is still using. Make the change after that code has finished."
        ),
    }
}

fn link_for(mistake: Mistake) -> String {
    match mistake {
        Mistake::SettingAsNumber | Mistake::RangeWithoutEnd => {
            tr!("docs/lessons/1-bouncing-ball.md#reading-a-setting")
        }
        Mistake::UnusedFrame => tr!("docs/lessons/1-bouncing-ball.md#a-ball-that-should-move"),
        Mistake::NotImported => tr!("docs/lessons/1-bouncing-ball.md#importing-with-use"),
        Mistake::MethodOrField => tr!("docs/lessons/1-bouncing-ball.md#fields-and-methods"),
        Mistake::LessThanAfterAs | Mistake::NegativeU32 | Mistake::TwoNumberTypes { .. } => {
            tr!("docs/lessons/0-warm-up.md#converting-with-as")
        }
        Mistake::FractionForWhole => tr!("docs/lessons/0-warm-up.md#two-types-of-number"),
        Mistake::WholeForFraction => {
            tr!("docs/lessons/2-diagonal-movement.md#numbers-with-a-fraction")
        }
        Mistake::VectorAndNumber => tr!("docs/lessons/2-diagonal-movement.md#vectors"),
        Mistake::NotACondition => tr!("docs/lessons/0-warm-up.md#conditions"),
        Mistake::MissingPunctuation | Mistake::UnpairedBracket | Mistake::WideSign => {
            tr!("docs/lessons/0-warm-up.md#semicolons-and-braces")
        }
        Mistake::ValueNotReturned => {
            tr!("docs/lessons/0-warm-up.md#a-function-that-returns-a-value")
        }
        Mistake::FieldWithoutSelf | Mistake::NewField => {
            tr!("docs/lessons/0-warm-up.md#adding-a-field")
        }
        Mistake::UnknownName => tr!("docs/lessons/0-warm-up.md#a-wrong-name"),
        Mistake::NotMutable | Mistake::Constant => {
            tr!("docs/lessons/0-warm-up.md#changing-a-variable")
        }
        Mistake::ChangedWhileBorrowed => tr!(
            "docs/lessons/side-scroller-2-enemies.md#error-e0502-changing-a-list-while-reading-it"
        ),
    }
}

//! Marks in the HTML that show nothing. The classroom's script puts its buttons at them.

use super::chapter::escaped;
use super::commands::words_of;

/// It opens round the words of a prediction's question.
pub const PREDICTION: &str = r#"<span class="prediction">"#;

pub fn of_program(name: &str) -> String {
    format!(r#"<span class="edit-here" data-program="{}"></span>"#, escaped(name))
}

/// For commands that copy a program, and may then check it against an exercise.
pub fn of_commands(lines: &[&str]) -> Option<String> {
    let (mut program, mut exercise) = (None, None);
    for line in lines {
        match words_of(line)[..] {
            ["cargo", "course", "new", _, "--from", name] => program = Some(name),
            ["cargo", "course", "check", _, name] => exercise = Some(name),
            _ => {}
        }
    }
    let program = program.filter(|name| !course::program::is_plain_sdl(name));
    let Some(exercise) = exercise else { return program.map(of_program) };
    let (exercise, program) = (escaped(exercise), escaped(program?));
    Some(format!(
        r#"<span class="edit-here" data-exercise="{exercise}" data-program="{program}"></span>"#
    ))
}

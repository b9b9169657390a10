//! The page that lists a class's games, each of which is a file beside its student's feedback.

use language::{Language, tr};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

pub const INDEX: &str = "index.html";

pub struct Game {
    pub student: String,
    pub name: String,
    pub file: String,
}

pub fn index(games: &[Game]) -> String {
    let escaped = |text: &str| text.replace('&', "&amp;").replace('<', "&lt;");
    let row = |Game { student, name, file }: &Game| {
        let (link, student) = (utf8_percent_encode(file, NON_ALPHANUMERIC), escaped(student));
        format!("<li>{student}: <a href=\"{link}\">{}</a></li>\n", escaped(name))
    };
    let (language, title) = (Language::current().tag(), tr!("The students' games"));
    let rows = String::from_iter(games.iter().map(row));
    format!(
        "<!doctype html>\n<html lang=\"{language}\">\n<meta charset=\"utf-8\">\n<title>{title}</title>\n\
         <body style=\"font: 1.2rem/1.6 sans-serif\">\n<h1>{title}</h1>\n<ul>\n{rows}</ul>\n"
    )
}

//! Checks that each prediction hides its answer.

use super::markdown::events;
use super::page::Page;
use anyhow::{Result, bail, ensure};
use pulldown_cmark::{Event, Tag};
use std::ops::Range;

/// In each language: the bold word that starts a question, and the label on its answer.
const WORDS: [(&str, &str); 2] = [("Predict", "Answer"), ("预测", "答案")];

type Events<'a> = [(Event<'a>, Range<usize>)];

pub fn check(page: &mut Page) {
    let text = page.text.clone();
    let events = events(&text);
    for (index, (_, range)) in events.iter().enumerate() {
        if let Some(label) = label_for_question(&events[index..])
            && let Err(error) = find_answer(&text, &events[index + 1..], label)
        {
            page.complain(range.start, error);
        }
    }
}

/// If these events start with a question, the label that its answer must have.
fn label_for_question(events: &Events) -> Option<&'static str> {
    let [(Event::Start(Tag::Strong), _), (Event::Text(bold), _), ..] = events else { return None };
    WORDS.iter().find(|(question, _)| bold.starts_with(question)).map(|(_, label)| *label)
}

/// The answer must come before the next heading, question or picture.
fn find_answer(text: &str, following: &Events, label: &str) -> Result<()> {
    let opening = format!("<details><summary>{label}</summary>");
    for (index, (event, range)) in following.iter().enumerate() {
        match event {
            Event::Start(Tag::HtmlBlock) if text[range.clone()].starts_with(&opening) => {
                return check_answer(&text[range.start + opening.len()..]);
            }
            Event::Start(Tag::Image { .. }) => {
                bail!("a picture gives this prediction away: put it inside `{opening}`")
            }
            Event::Start(Tag::Heading { .. }) => break,
            _ if label_for_question(&following[index..]).is_some() => break,
            _ => {}
        }
    }
    bail!("this prediction needs its answer in `{opening}`")
}

fn check_answer(rest_of_page: &str) -> Result<()> {
    let answer = rest_of_page.split_once("</details>").map(|(answer, _)| answer);
    let Some(answer) = answer.filter(|answer| !answer.contains("<details>")) else {
        bail!("this prediction's answer needs its `</details>`");
    };
    ensure!(!answer.trim().is_empty(), "this prediction's answer is empty");
    // Without them, GitHub shows the Markdown inside as plain text.
    let has_blank_lines = answer.starts_with("\n\n") && answer.ends_with("\n\n");
    ensure!(has_blank_lines, "this prediction's answer needs a blank line before it and after it");
    Ok(())
}

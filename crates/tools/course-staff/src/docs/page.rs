//! One page: finds what it asks for, and puts the fresh text in.

use super::markdown::{RECORD, events};
use super::runs::Runs;
use super::{errors, snippets, translation, verdicts};
use anyhow::{Context, Result, bail};
use course::catalog::Catalog;
use course::files;
use language::Language;
use pulldown_cmark::{CodeBlockKind, Event, Tag};
use std::ops::Range;
use std::path::{Path, PathBuf};

pub struct Page<'a> {
    pub catalog: &'a Catalog,
    pub path: PathBuf,
    pub language: Language,
    pub text: String,
    pub problems: Vec<String>,
}

/// A piece of a page, and the text to put in its place.
type Edit = (Range<usize>, String);

impl<'a> Page<'a> {
    pub fn open(catalog: &'a Catalog, path: &Path) -> Result<Self> {
        let (language, text) = (translation::language_of(path), files::read(path)?);
        Ok(Page { catalog, path: path.into(), language, text, problems: Vec::new() })
    }

    /// Where a link leads.
    pub fn beside(&self, link: &str) -> PathBuf {
        self.path.parent().unwrap_or(&self.catalog.root).join(link)
    }

    pub fn complain(&mut self, offset: usize, error: anyhow::Error) {
        let line = self.text[..offset].matches('\n').count() + 1;
        self.problems
            .push(format!("{}:{line}: {error:#}", files::relative(&self.path, &self.catalog.root)));
    }

    /// Gives each file as it should be: the page's pictures, and the page.
    pub fn refresh(&mut self, runs: &mut Runs) -> Vec<(PathBuf, Vec<u8>)> {
        let text = self.text.clone();
        let events = events(&text);
        let (mut edits, mut files) = (Vec::<Edit>::new(), Vec::new());
        for (index, (event, range)) in events.iter().enumerate() {
            if edits.last().is_some_and(|(done, _)| range.start < done.end) {
                continue;
            }
            let edit = match event {
                Event::Start(Tag::HtmlBlock) => {
                    self.language.speak();
                    let edit =
                        self.follow_directive(range.clone(), &events[index..], runs, &mut files);
                    Language::English.speak();
                    edit
                }
                Event::Start(Tag::Link { dest_url, title, .. })
                    if title.starts_with("measure ") =>
                {
                    let (_, shown) = &events[index + 1];
                    let number = runs.measure(&self.beside(dest_url), &title["measure ".len()..]);
                    number.map(|number| {
                        Some((shown.clone(), written_like(&text[shown.clone()], number)))
                    })
                }
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language)))
                    if ["rust", "diff"].contains(&&**language) =>
                {
                    Err(anyhow::anyhow!(
                        "pasted code drifts: put a `code` or `diff` comment before it"
                    ))
                }
                _ => Ok(None),
            };
            match edit {
                Ok(edit) => edits.extend(edit),
                Err(error) => self.complain(range.start, error),
            }
        }
        for (range, fresh) in edits.into_iter().rev() {
            self.text.replace_range(range, &fresh);
        }
        files.push((self.path.clone(), self.text.clone().into_bytes()));
        files
    }

    /// Does what a comment such as `<!-- diff jumpy_part3 jumpy_part4 -->` asks.
    fn follow_directive(
        &self,
        comment: Range<usize>,
        events: &[(Event, Range<usize>)],
        runs: &mut Runs,
        pictures: &mut Vec<(PathBuf, Vec<u8>)>,
    ) -> Result<Option<Edit>> {
        let inside = self.text[comment.clone()]
            .trim()
            .strip_prefix("<!--")
            .and_then(|text| text.strip_suffix("-->"));
        let Some((verb, rest)) = inside.and_then(|text| text.trim().split_once(' ')) else {
            return Ok(None);
        };
        let mut following = events.iter().filter(|(_, range)| range.start >= comment.end);
        let (language, body) = match verb {
            "code" => ("rust", snippets::code(&self.catalog.root, rest)?),
            "diff" => ("diff", snippets::diff(self.catalog, rest)?),
            "file" => ("toml", files::read(&self.catalog.root.join(rest))?),
            "output" => ("text", runs.output(rest)?),
            "error" => ("text", errors::after_mistake(self.catalog, rest)?),
            "verdict" => ("text", verdicts::before_any_change(self.catalog, rest)?),
            RECORD => return Ok(None),
            // The English page makes it, and both pages show it.
            "picture" if self.language == Language::Chinese => return Ok(None),
            "picture" => {
                let Some((Event::Start(Tag::Image { dest_url, .. }), _)) = following.nth(1) else {
                    bail!("a picture must come after this comment");
                };
                pictures.push((self.beside(dest_url), runs.picture(rest, dest_url)?));
                return Ok(None);
            }
            "exercises" => {
                return self.fill_to_end(comment, snippets::exercises(self.catalog, rest)?);
            }
            "demo" => return self.fill_to_end(comment, snippets::demos(self.catalog, rest)?),
            _ => bail!(
                "`{verb}` is not one of code, diff, file, output, error, verdict, picture, exercises, \
                 demo"
            ),
        };
        let Some((Event::Start(Tag::CodeBlock(_)), block)) = following.next() else {
            bail!("a fenced block must come after this comment");
        };
        Ok(Some((block.clone(), format!("```{language}\n{}\n```", body.trim_end()))))
    }

    /// Replaces all that lies between a comment and the next `<!-- end -->`.
    fn fill_to_end(&self, comment: Range<usize>, fresh: String) -> Result<Option<Edit>> {
        let rest = &self.text[comment.end..];
        let length = rest.find("<!--").filter(|&next| rest[next..].starts_with("<!-- end -->"));
        let length = length.context("the next comment must be `<!-- end -->`")?;
        Ok(Some((comment.end..comment.end + length, fresh)))
    }
}

/// A number with as many decimals as the one that it replaces.
fn written_like(old: &str, number: f64) -> String {
    let decimals = old.split_once('.').map_or(0, |(_, decimals)| decimals.len());
    format!("{number:.decimals$}")
}

//! Keeps each Chinese page up to date with its English page. `docs/translating.md` gives the method.

use super::markdown::RECORD;
use super::sections::{Section, sections};
use anyhow::{Context, Result, ensure};
use course::files;
use language::Language;
use std::path::{Path, PathBuf};

/// The pages and folders in `docs` that must be in Chinese too. Any other page may be.
const REQUIRED: [&str; 6] =
    ["README.md", "lessons", "setup.md", "lab.md", "exercises.md", "teaching.md"];

/// The paths of one page in both languages. Either file may be missing.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Pair {
    english: PathBuf,
    chinese: PathBuf,
    is_required: bool,
}

pub fn language_of(page: &Path) -> Language {
    let is_chinese = page.ancestors().any(|folder| folder.ends_with("docs/zh"));
    if is_chinese { Language::Chinese } else { Language::English }
}

impl Pair {
    /// The pair that has this page, which may be in either language.
    pub fn of(page: &Path, root: &Path) -> Option<Pair> {
        let (docs, name) = if page == root.join("README.md") {
            (root.join("docs"), Path::new("README.md"))
        } else {
            let docs = page.ancestors().find(|folder| folder.ends_with("docs"))?;
            let name = page.strip_prefix(docs).ok()?;
            (docs.to_path_buf(), name.strip_prefix("zh").unwrap_or(name))
        };
        let english_folder = if name == Path::new("README.md") { docs.parent()? } else { &docs };
        Some(Pair {
            english: english_folder.join(name),
            chinese: docs.join("zh").join(name),
            is_required: REQUIRED.iter().any(|required| name.starts_with(required)),
        })
    }

    /// Every way in which the Chinese page has fallen behind.
    pub fn problems(&self, root: &Path) -> Result<Vec<String>> {
        let [english, chinese] = [&self.english, &self.chinese].map(|p| files::relative(p, root));
        match (self.english.exists(), self.chinese.exists()) {
            (true, true) => {}
            (true, false) if !self.is_required => return Ok(Vec::new()),
            (true, false) => return Ok(vec![format!("{english} has no translation, {chinese}")]),
            (false, _) => return Ok(vec![format!("{chinese} has no English page, {english}")]),
        }
        let pages = Pages::read(self)?;
        let problems = pages.unlike().into_iter().chain(pages.stale(&chinese));
        let with_place = |(offset, problem): Problem| {
            format!("{chinese}:{}: {problem}", pages.text[..offset].matches('\n').count() + 1)
        };
        Ok(problems.map(with_place).collect())
    }

    /// Records that the Chinese page is up to date, or only its section with this heading.
    pub fn record(&self, heading: Option<&str>) -> Result<&Path> {
        let pages = Pages::read(self)?;
        let unlike: Vec<_> = pages.unlike().into_iter().map(|(_, problem)| problem).collect();
        ensure!(unlike.is_empty(), "{}:\n{}", self.chinese.display(), unlike.join("\n"));

        let is_meant = |(english, chinese): &(&Section, &Section)| {
            heading.is_none_or(|heading| english.heading == heading || chinese.heading == heading)
        };
        pages.side_by_side().find(is_meant).with_context(|| {
            format!("{} has no section `{}`", self.chinese.display(), heading.unwrap_or_default())
        })?;
        let level = pages.side_by_side().filter(|both| is_meant(both) || pages.has(both.0));
        let fingerprints: Vec<_> = level.map(|(english, _)| english.fingerprint()).collect();
        let lines: Vec<_> = pages.text.lines().filter(|line| !is_record(line)).collect();
        let (text, fingerprints) = (lines.join("\n"), fingerprints.join(" "));
        let text = format!("{}\n\n<!-- {RECORD} {fingerprints} -->\n", text.trim_end());
        files::write(&self.chinese, text)?;
        Ok(&self.chinese)
    }
}

/// A place in the Chinese page, and what is wrong there.
type Problem = (usize, String);

struct Pages {
    /// The Chinese page.
    text: String,
    english: Vec<Section>,
    chinese: Vec<Section>,
}

impl Pages {
    fn read(pair: &Pair) -> Result<Pages> {
        let text = files::read(&pair.chinese)?;
        let english = sections(&files::read(&pair.english)?);
        Ok(Pages { english, chinese: sections(&text), text })
    }

    fn side_by_side(&self) -> impl Iterator<Item = (&Section, &Section)> {
        self.english.iter().zip(&self.chinese)
    }

    /// Whether this English section is as it was when it was translated.
    fn has(&self, english: &Section) -> bool {
        let fingerprint = english.fingerprint();
        self.text.lines().any(|line| is_record(line) && line.contains(&fingerprint))
    }

    /// Where the pages differ in more than their language.
    fn unlike(&self) -> Vec<Problem> {
        if self.english.len() != self.chinese.len() {
            return vec![self.missing_section()];
        }
        self.side_by_side().flat_map(|(english, chinese)| differences(english, chinese)).collect()
    }

    /// The pages do not have the same number of sections. This names the likely ones.
    fn missing_section(&self) -> Problem {
        let (english, chinese) = (self.english.len(), self.chinese.len());
        let is_alike = |(a, b): &(&Section, &Section)| differences(a, b).is_empty();
        let alike = self.side_by_side().take_while(is_alike).count();
        let offset = self.chinese.get(alike).map_or(0, |section| section.offset);
        let counts = format!("it has {chinese} sections, and the English has {english}");
        let new = self.english.iter().filter(|section| !self.has(section));
        let new: Vec<_> = new.map(|section| format!("“{}”", section.heading)).collect();
        let clue = if english < chinese {
            let gone = self.first_gone().filter(|&gone| gone < alike).unwrap_or(alike);
            format!("“{}” may have no English", self.chinese[gone].heading)
        } else if new.is_empty() || new.len() == english {
            format!("“{}” may have no Chinese", self.english[alike].heading)
        } else {
            format!("new or changed in the English: {}", new.join(", "))
        };
        (offset, format!("{counts}; {clue}"))
    }

    /// The place of the first recorded section that the English page no longer has.
    fn first_gone(&self) -> Option<usize> {
        let record = self.text.lines().find(|line| is_record(line))?;
        let present: Vec<_> = self.english.iter().map(Section::fingerprint).collect();
        let mut recorded = record.split(' ').skip(2);
        recorded.position(|old| !present.iter().any(|fingerprint| fingerprint == old))
    }

    fn stale(&self, name: &str) -> Vec<Problem> {
        if !self.text.lines().any(is_record) {
            let advice = format!("when it is done, run `cargo course docs --translated {name}`");
            return vec![(0, format!("it is not recorded as translated: {advice}"))];
        }
        if self.english.len() != self.chinese.len() {
            return Vec::new();
        }
        let stale = self.side_by_side().filter(|(english, _)| !self.has(english));
        let problem = |(english, chinese): (&Section, &Section)| {
            let (heading, original) = (&chinese.heading, &english.heading);
            (
                chinese.offset,
                format!("“{heading}” is stale: its English, “{original}”, has changed"),
            )
        };
        stale.map(problem).collect()
    }
}

fn is_record(line: &str) -> bool {
    line.strip_prefix("<!-- ").is_some_and(|comment| comment.starts_with(RECORD))
}

fn differences(english: &Section, chinese: &Section) -> Vec<Problem> {
    let only_in = |one: &Section, other: &Section| -> Vec<String> {
        one.fixtures.iter().filter(|fixture| !other.fixtures.contains(fixture)).cloned().collect()
    };
    let (heading, original) = (&chinese.heading, &english.heading);
    let mut found = Vec::new();
    if english.level != chinese.level {
        found.push(format!("“{heading}” is not the same level of heading as “{original}”"));
    }
    for fixture in only_in(english, chinese) {
        found.push(format!("“{heading}” lacks `{fixture}`, which “{original}” has"));
    }
    for fixture in only_in(chinese, english) {
        found.push(format!("“{heading}” has `{fixture}`, which “{original}” lacks"));
    }
    found.into_iter().map(|problem| (chinese.offset, problem)).collect()
}

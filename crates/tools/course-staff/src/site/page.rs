//! Rewrites a page of the repository for the site: its links lead there, and its runs can play.

use super::chapter::Chapter;
use super::edition::Edition;
use super::places::{Site, file_of_page, file_that_shows, resolve};
use super::players::{self, Under};
use super::run::{Run, words_of};
use anyhow::{Context, Result, ensure};
use course::files;
use course::program::Program;
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag};
use std::ops::Range;

type Events<'a> = [(Event<'a>, Range<usize>)];

pub fn chapter(site: &mut Site, path: &str, edition: Edition) -> Result<Chapter> {
    let text = files::read(&site.catalog.root.join(path))?;
    Ok(rewritten(site, path, edition, &text))
}

fn rewritten(site: &mut Site, path: &str, edition: Edition, text: &str) -> Chapter {
    let mut chapter = Chapter::new(edition, &file_of_page(path).unwrap_or(file_that_shows(path)));
    if let Some(name) = path.strip_prefix(edition.docs()).filter(|_| path != edition.front_page()) {
        chapter.has_twin = site.catalog.root.join(edition.other().docs()).join(name).is_file();
    }
    let mut page = Page { site, path, text, chapter: &chapter, edits: Vec::new(), linked_to: 0 };
    let events: Vec<_> = Parser::new_ext(text, Options::ENABLE_TABLES).into_offset_iter().collect();
    for (index, (_, range)) in events.iter().enumerate() {
        if let Err(error) = page.consider(&events[index..]) {
            let line = text[..range.start].matches('\n').count() + 1;
            page.site.problems.insert(format!("{path}:{line}: {error:#}"));
        }
    }
    if path == edition.front_page() {
        page.welcome(&events);
    }
    chapter.text = page.edited();
    chapter
}

struct Page<'a, 'site> {
    site: &'a mut Site<'site>,
    path: &'a str,
    text: &'a str,
    chapter: &'a Chapter,
    /// Pieces of the text, and what goes in their place.
    edits: Vec<(Range<usize>, String)>,
    /// Where the last link ends.
    linked_to: usize,
}

impl Page<'_, '_> {
    /// Looks at the first of these events.
    fn consider(&mut self, events: &Events) -> Result<()> {
        let (event, range) = &events[0];
        match event {
            Event::Start(Tag::Link { dest_url, title, .. }) => {
                self.linked_to = range.end;
                self.link(events, dest_url, title).with_context(|| format!("the link {dest_url}"))
            }
            Event::Start(Tag::Image { dest_url, .. }) => {
                self.image(events, dest_url).with_context(|| format!("the picture {dest_url}"))
            }
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(kind))) if &**kind == "sh" => {
                self.commands(range)
            }
            Event::Code(code) if range.start >= self.linked_to => self.command_in_text(code, range),
            Event::Start(Tag::HtmlBlock) => self.directive(events),
            Event::SoftBreak => {
                self.join_chinese_lines(range.start..events[1].1.start);
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn link(&mut self, events: &Events, target: &str, title: &str) -> Result<()> {
        let (file, anchor) = target.split_at(target.find('#').unwrap_or(target.len()));
        if file.is_empty() || is_elsewhere(file) {
            return Ok(());
        }
        let (path, edition) = (self.path_of(file)?, self.chapter.edition);
        let run =
            title.strip_prefix("measure ").map(|it| Run::measured(self.site.catalog, &path, it));
        let place = match run.transpose()?.flatten() {
            Some(run) => Some(players::place_of(self.site, &run, edition)),
            None if path.ends_with(".md") => {
                self.site.place_of(&path, edition)?.map(|it| it + anchor)
            }
            None => self.site.place_of(&path, edition)?,
        };
        let (opening, ending) = ends_of_link(events);
        match place {
            Some(place) => self.edits.push((ending, self.ending_to(&place))),
            None => self.edits.extend([(opening, String::new()), (ending, String::new())]),
        }
        Ok(())
    }

    fn image(&mut self, events: &Events, target: &str) -> Result<()> {
        ensure!(!is_elsewhere(target), "the site must need no network");
        let path = self.path_of(target)?;
        ensure!(self.site.catalog.root.join(&path).is_file(), "there is no such file");
        let place = self.site.copy_of(&path);
        self.edits.push((ends_of_link(events).1, self.ending_to(&place)));
        Ok(())
    }

    fn path_of(&self, link: &str) -> Result<String> {
        let link = percent_encoding::percent_decode_str(link).decode_utf8_lossy();
        resolve(self.path, &link).context("it leads out of the course's folder")
    }

    fn ending_to(&self, place: &str) -> String {
        format!("](<{}>)", self.chapter.way_to(place))
    }

    fn command_in_text(&mut self, line: &str, range: &Range<usize>) -> Result<()> {
        // In a sentence, a bare `cargo course run` is the command's name, and not a run.
        if line != "cargo course run"
            && let Some(run) = Run::typed(self.site.catalog, line)?
        {
            let place = players::place_of(self.site, &run, self.chapter.edition);
            let link = format!("[{}{}", &self.text[range.clone()], self.ending_to(&place));
            self.edits.push((range.clone(), link));
        }
        Ok(())
    }

    fn commands(&mut self, block: &Range<usize>) -> Result<()> {
        let lines = self.text[block.clone()].lines();
        let lines: Vec<_> = lines.filter(|line| !line.trim().starts_with("```")).collect();
        for (line, number) in lines.iter().zip(1..) {
            if let Some(run) = Run::typed(self.site.catalog, line)? {
                let under = if lines.len() > 1 { Under::Line(number) } else { Under::Text };
                let bar = players::bar(self.site, self.chapter, &run, under);
                self.put_after(block, &bar);
            } else if let ["cargo", "course", "diff", names @ ..] = &words_of(line)[..] {
                self.offer_changes(block, names)?;
            }
        }
        Ok(())
    }

    /// Adds to the block that a comment such as `<!-- picture jumpy_part4 -->` has filled in.
    fn directive(&mut self, events: &Events) -> Result<()> {
        let comment = &events[0].1;
        let inside = self.text[comment.clone()].trim().strip_prefix("<!--");
        let words = inside.and_then(|text| text.strip_suffix("-->")?.trim().split_once(' '));
        let mut following = events.iter().filter(|(_, range)| range.start >= comment.end);
        let (Some((verb, request)), Some((_, block))) = (words, following.next()) else {
            return Ok(());
        };
        let subject = request.split(':').next().unwrap_or_default();
        match (verb, following.next()) {
            ("picture", Some((Event::Start(Tag::Image { dest_url, .. }), _))) => {
                self.offer_pictured_run(block, request, !dest_url.ends_with(".gif"))
            }
            ("code", _) => self.offer_whole_file(block, subject.trim()),
            ("diff", _) => {
                self.offer_changes(block, &subject.split_whitespace().take(2).collect::<Vec<_>>())
            }
            ("exercises", _) => {
                let edition = self.chapter.edition;
                let need = edition.choose("The exercises need Rust.", "做练习需要安装 Rust。");
                self.put_after(comment, &self.note(need));
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn offer_pictured_run(
        &mut self,
        block: &Range<usize>,
        request: &str,
        still: bool,
    ) -> Result<()> {
        if let Some(run) = Run::pictured(self.site.catalog, request, still)? {
            let is_exact = still && run.at.is_some() && !run.has_script;
            let under = if is_exact { Under::ExactPicture } else { Under::Picture };
            let bar = players::bar(self.site, self.chapter, &run, under);
            self.put_after(block, &bar);
        }
        Ok(())
    }

    fn offer_whole_file(&mut self, block: &Range<usize>, path: &str) -> Result<()> {
        let edition = self.chapter.edition;
        if let Some(place) = self.site.place_of(path, edition)? {
            self.offer(block, edition.choose("The whole file", "完整文件"), &place);
        }
        Ok(())
    }

    fn offer_changes(&mut self, block: &Range<usize>, names: &[&str]) -> Result<()> {
        let (catalog, edition) = (self.site.catalog, self.chapter.edition);
        let programs: Result<Vec<Program>> = names.iter().map(|it| catalog.of_course(it)).collect();
        let (old, new) = match programs.as_deref() {
            Ok([old, new]) => (Some(old.clone()), new),
            Ok([new]) => (catalog.before(new)?, new),
            // One is the reader's own.
            _ => return Ok(()),
        };
        if let Some(old) = old {
            let place = self.site.place_of_changes(&old, new, edition);
            let label = edition.choose("All the changes, side by side", "并排查看全部改动");
            self.offer(block, label, &place);
        }
        Ok(())
    }

    fn offer(&mut self, block: &Range<usize>, label: &str, place: &str) {
        self.put_after(
            block,
            &format!(r#"<p class="more">{}</p>"#, self.chapter.link(label, place)),
        );
    }

    /// Tells a reader of the front page what the site can do, after its first paragraph.
    fn welcome(&mut self, events: &Events) {
        let words = self.chapter.edition.choose(
            "In this book the lessons play in their pages, with nothing to install. \
             Writing code of your own still needs Rust.",
            "本书的每一课都能直接在页面里运行，无须安装任何软件。自己写代码则仍然需要 Rust。",
        );
        let is_prose = |range: &Range<usize>| {
            let (before, from_here) = self.text.split_at(range.start);
            before.ends_with('\n') && from_here.starts_with(char::is_alphabetic)
        };
        let mut paragraphs =
            events.iter().filter(|(event, _)| *event == Event::Start(Tag::Paragraph));
        if let Some((_, first)) = paragraphs.find(|(_, range)| is_prose(range)) {
            self.put_after(first, &self.note(words));
        }
    }

    /// Says what needs Rust, and where to get it.
    fn note(&self, words: &str) -> String {
        let edition = self.chapter.edition;
        let is_there = self.site.catalog.root.join(edition.docs()).join("setup.md").is_file();
        let place = format!("{}setup.html", if is_there { edition.folder() } else { "" });
        let link = self.chapter.link(edition.choose("How to set it up", "安装方法"), &place);
        format!(r#"<p class="note">{words} {link}</p>"#)
    }

    /// Puts a line of HTML after a block, and inside any list that the block is in.
    fn put_after(&mut self, block: &Range<usize>, html: &str) {
        let start_of_line = self.text[..block.start].rfind('\n').map_or(0, |end| end + 1);
        let indent = " ".repeat(block.start - start_of_line);
        let end = self.text[..block.end].trim_end().len();
        self.edits.push((end..end, format!("\n\n{indent}{html}\n")));
    }

    /// A browser shows the end of a line as a space, and Chinese has none between words.
    fn join_chinese_lines(&mut self, gap: Range<usize>) {
        let is_wide = |letter: char| letter >= '\u{2e80}';
        if self.text[..gap.start].ends_with(is_wide) && self.text[gap.end..].starts_with(is_wide) {
            self.edits.push((gap, String::new()));
        }
    }

    fn edited(mut self) -> String {
        let mut text = self.text.to_string();
        self.edits.sort_by_key(|(range, _)| (range.start, range.end));
        for (range, fresh) in self.edits.into_iter().rev() {
            text.replace_range(range, &fresh);
        }
        text
    }
}

fn is_elsewhere(link: &str) -> bool {
    link.contains(':')
}

/// What comes before and after the words of the link or image that these events start with.
fn ends_of_link(events: &Events) -> (Range<usize>, Range<usize>) {
    let whole = &events[0].1;
    let is_image = matches!(events[0].0, Event::Start(Tag::Image { .. }));
    let start = whole.start + if is_image { "![".len() } else { "[".len() };
    let inside = events[1..].iter().take_while(|(_, range)| range != whole);
    let end = inside.map(|(_, range)| range.end).max().unwrap_or(start);
    (whole.start..start, end..whole.end)
}

#[cfg(test)]
mod tests {
    use super::*;
    use course::catalog::Catalog;

    /// The HTML of a lesson with this text, and its problems.
    fn shown(text: &str) -> (String, Vec<String>) {
        let catalog = Catalog::open(testkit::root()).unwrap();
        let mut site = Site::new(&catalog, false);
        let chapter = rewritten(&mut site, "docs/lessons/x.md", Edition::English, text);
        let mut html = String::new();
        pulldown_cmark::html::push_html(&mut html, Parser::new(&chapter.text));
        (html, site.problems.into_iter().collect())
    }

    #[test]
    fn every_style_of_link_leads_into_the_site() {
        let links = "[*a*](../lab.md#b) [a][lab] [lab] [![a](../../assets/ball.png)](../lab.md)";
        let (html, problems) = shown(&format!("{links}\n\n[lab]: ../lab.md#b"));
        let expected = r#"<p><a href="../lab.html#b"><em>a</em></a> <a href="../lab.html#b">a</a> <a href="../lab.html#b">lab</a> <a href="../lab.html"><img src="../files/assets/ball.png" alt="a" /></a></p>"#;
        assert_eq!((html.trim(), problems.len()), (expected, 0));
    }

    #[test]
    fn a_link_to_a_solution_is_only_words() {
        assert_eq!(shown("See [this](../solutions/double_jump.diff).").0, "<p>See this.</p>\n");
    }

    #[test]
    fn a_broken_link_is_named_with_its_line() {
        let problems = shown("Fine.\n\n[a](gone.md)").1;
        assert_eq!(problems, ["docs/lessons/x.md:3: the link gone.md: it leads to no file"]);
    }

    #[test]
    fn runs_in_a_list_stay_in_the_list_and_in_order() {
        let commands = "cargo run -p jumpy_part1\n   cargo run -p jumpy_part2";
        let (html, _) =
            shown(&format!("1. Try:\n   ```sh\n   {commands}\n   ```\n   Then *this*.\n2. End."));
        let marks = ["play/jumpy_part1", "play/jumpy_part2", "<em>this</em>", "</li>", "End."];
        assert!(marks.map(|mark| html.find(mark).unwrap()).is_sorted(), "{html}");
        assert_eq!(html.matches("<ol").count(), 1);
    }

    #[test]
    fn chinese_lines_are_joined_with_no_space() {
        assert_eq!(shown("加速\n度\nand\nso").0, "<p>加速度\nand\nso</p>\n");
    }
}

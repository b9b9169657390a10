//! A flat download puts the student's name, and often a number, before the name of each upload.

use super::entry::Entry;
use super::item::Item;

const MOODLE: &str = "_assignsubmission_";
const BLACKBOARD: &str = "_attempt_";
/// Between a student's name and a file's.
const SEPARATORS: [char; 4] = ['_', '-', ' ', '.'];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    Moodle,
    Canvas,
    Blackboard,
    /// Any other system, or a teacher, who puts the same words before each of a student's files.
    Prefix,
}

/// What such a name says.
#[derive(Debug, PartialEq)]
pub struct Upload {
    pub source: Source,
    /// The same for all of one student's uploads, and for nobody else's.
    pub owner: String,
    /// As the marks show it.
    pub student: String,
    /// As the student called it. It is empty for Moodle's folders and Blackboard's receipts.
    pub own_name: String,
    /// A later upload has a greater one.
    pub number: u64,
}

/// For each entry of one folder, the upload that it is, if it is one.
pub fn read_all(entries: &[Entry]) -> Vec<Option<Upload>> {
    let mut uploads: Vec<_> = entries.iter().map(|entry| Upload::read(&entry.name)).collect();
    let others = entries.iter().zip(&uploads).filter(|(_, upload)| upload.is_none());
    let prefixes = prefixes_of(others.filter_map(|(entry, _)| entry.file.as_ref()));
    for (entry, upload) in entries.iter().zip(&mut uploads).filter(|(it, _)| !it.is_container()) {
        *upload = upload.take().or_else(|| Upload::from_prefix(&entry.name, &prefixes));
    }
    drop_assignments_name(uploads.iter_mut().flatten());
    uploads
}

/// The prefix of each program. It is what comes before `main.rs`, or else the longest start that
/// the program shares with some other file, and with no other program.
fn prefixes_of<'a>(files: impl Iterator<Item = &'a Item>) -> Vec<&'a str> {
    let (programs, others): (Vec<_>, Vec<_>) = files.partition(|file| file.has_a_main());
    let count = |files: &[&Item], start: &str| {
        files
            .iter()
            .filter(|file| file.name().starts_with(start) && file.has_extension("rs"))
            .count()
    };
    let prefix = |program: &&'a Item| {
        let name = program.name();
        let mut splits = name.rmatch_indices(SEPARATORS).map(|(at, _)| name.split_at(at + 1));
        let is_prefix = |&(start, rest): &(&str, &str)| {
            rest.eq_ignore_ascii_case("main.rs")
                || rest.contains('.') && count(&programs, start) == 1 && count(&others, start) > 0
        };
        splits.find(is_prefix).map(|(start, _)| start)
    };
    programs.iter().filter_map(prefix).collect()
}

/// Blackboard starts every name with the assignment's, which may have several words.
fn drop_assignments_name<'a>(uploads: impl Iterator<Item = &'a mut Upload>) {
    let mut all: Vec<_> = uploads.filter(|upload| upload.source == Source::Blackboard).collect();
    let Some(first) = all.first().map(|upload| upload.owner.clone()) else { return };
    let starts = first.match_indices('_').map(|(at, _)| &first[..=at]);
    let mut shared = starts.filter(|start| all.iter().all(|it| it.owner.starts_with(start)));
    let is_one_student = all.iter().all(|upload| upload.owner == first);
    let length =
        if is_one_student { shared.next() } else { shared.next_back() }.map_or(0, str::len);
    all.iter_mut().for_each(|upload| upload.student = upload.owner[length..].into());
}

impl Upload {
    fn read(name: &str) -> Option<Upload> {
        let readers = [Upload::from_moodle, Upload::from_blackboard, Upload::from_canvas];
        readers.iter().find_map(|read| read(name))
    }

    fn new(source: Source, owner: &str, own_name: &str, number: u64) -> Upload {
        Upload {
            source,
            owner: owner.into(),
            student: owner.into(),
            own_name: own_name.into(),
            number,
        }
    }

    fn from_prefix(name: &str, prefixes: &[&str]) -> Option<Upload> {
        let prefix =
            prefixes.iter().filter(|it| name.starts_with(*it)).max_by_key(|it| it.len())?;
        Some(Upload::new(
            Source::Prefix,
            prefix.trim_end_matches(SEPARATORS),
            &name[prefix.len()..],
            0,
        ))
    }

    /// `ASSIGNMENT_NAME_attempt_2026-12-01-10-15-00`, and then `_FILE`, or `.txt` for the receipt.
    fn from_blackboard(name: &str) -> Option<Upload> {
        let (owner, rest) = name.split_once(BLACKBOARD)?;
        let (time, own_name) = rest.split_once('_').unwrap_or((rest.trim_end_matches(".txt"), ""));
        let number = time.replace('-', "").parse().ok().filter(|_| time.contains('-'))?;
        Some(Upload::new(Source::Blackboard, owner, own_name, number))
    }

    /// `NAME_ID_assignsubmission_KIND`, and then `_FILE` in a download without folders.
    fn from_moodle(name: &str) -> Option<Upload> {
        let (owner, rest) = name.split_once(MOODLE)?;
        let (kind, own_name) = rest.split_once('_').unwrap_or((rest, ""));
        let student =
            if own_name.is_empty() { name.into() } else { format!("{owner}{MOODLE}{kind}") };
        Some(Upload { student, ..Upload::new(Source::Moodle, owner, own_name, 0) })
    }

    /// `NAME_LATE_ID_NUMBER_FILE`, or `NAME_LATE_ID_text.html`. `LATE` is only there if it was. If
    /// marking is anonymous, there is no name, and the ID is `anon_CODE`.
    fn from_canvas(name: &str) -> Option<Upload> {
        let words: Vec<_> = name.split('_').collect();
        let is_number = |word: &str| word.parse::<u64>().is_ok();
        let id = (1..words.len()).find(|&at| is_number(words[at]) || words[at - 1] == "anon")?;
        let (number, own_name) = match words[id + 1..] {
            [page @ ("text.html" | "link.html")] => (0, page.into()),
            [number, _, ..] if is_number(number) => {
                (number.parse().ok()?, words[id + 2..].join("_"))
            }
            // Source files with an ID and no number, but not `ball_1_stuck.rs`.
            [_, ..] if words[id].len() > 2 && name.ends_with(".rs") => {
                (0, words[id + 1..].join("_"))
            }
            _ => return None,
        };
        let student: Vec<_> = words[..=id].iter().copied().filter(|word| *word != "LATE").collect();
        Some(Upload::new(Source::Canvas, &student.join("_"), &own_name, number))
    }

    pub fn is_receipt(&self, file: &Item) -> bool {
        self.source == Source::Blackboard && self.own_name.is_empty() && file.has_extension("txt")
    }

    /// Canvas calls a second upload of `settings.rs` `settings-1.rs`.
    pub fn name_without_count(&self) -> Option<String> {
        let (stem, extension) =
            self.own_name.rsplit_once('.').filter(|_| self.source == Source::Canvas)?;
        let (mut stem, counted) = (stem, stem.len());
        while let Some((start, count)) = stem.rsplit_once('-')
            && count.parse::<u32>().is_ok()
        {
            stem = start;
        }
        (stem.len() < counted).then(|| format!("{stem}.{extension}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_gives_its_owner_and_the_files_own_name() {
        for (name, wanted) in [
            ("liana_123_456_main.rs", Some(("liana_123", "main.rs"))),
            ("li_ana_LATE_123_457_level_1_2_a.png", Some(("li_ana_123", "level_1_2_a.png"))),
            ("LATE_anon_x7Yq2_456_main.rs", Some(("anon_x7Yq2", "main.rs"))),
            ("liana_123_text.html", Some(("liana_123", "text.html"))),
            ("Ana Li_12_assignsubmission_file_my_game.zip", Some(("Ana Li_12", "my_game.zip"))),
            ("Ana Li_12_assignsubmission_onlinetext_", Some(("Ana Li_12", ""))),
            ("Lab_1_2_attempt_2026-12-01-10-15-00_a_b.rs", Some(("Lab_1_2", "a_b.rs"))),
            ("Jumpy_ana_attempt_2026-12-01-10-15-00.txt", Some(("Jumpy_ana", ""))),
            ("ana_attempt_2.zip", None),
            ("ball_1_stuck.rs", None),
            ("student_1_2.zip", None),
        ] {
            let upload = Upload::read(name);
            assert_eq!(upload.as_ref().map(|it| (&*it.owner, &*it.own_name)), wanted, "{name}");
        }
    }
}

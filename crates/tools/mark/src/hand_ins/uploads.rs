//! Moodle and Canvas put the student's name and number before the name of each upload.

const MOODLE: &str = "_assignsubmission_";

/// What such a name says.
#[derive(Debug, PartialEq)]
pub struct Upload {
    /// The same for all of one student's uploads, and for nobody else's.
    pub owner: String,
    /// As the marks show it.
    pub student: String,
    /// As the student called it. It is empty for Moodle's folders.
    pub own_name: String,
    /// Canvas counts upwards.
    pub number: Option<u64>,
}

impl Upload {
    pub fn read(name: &str) -> Option<Upload> {
        Upload::from_moodle(name).or_else(|| Upload::from_canvas(name))
    }

    /// `NAME_ID_assignsubmission_KIND`, and then `_FILE` in a download without folders.
    pub fn from_moodle(name: &str) -> Option<Upload> {
        let (owner, rest) = name.split_once(MOODLE)?;
        let (kind, own_name) = rest.split_once('_').unwrap_or((rest, ""));
        let student =
            if own_name.is_empty() { name.into() } else { format!("{owner}{MOODLE}{kind}") };
        Some(Upload { owner: owner.into(), student, own_name: own_name.into(), number: None })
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
        let student = student.join("_");
        Some(Upload { owner: student.clone(), student, own_name, number: Some(number) })
    }

    /// Canvas calls a second upload of `settings.rs` `settings-1.rs`.
    pub fn name_without_count(&self) -> Option<String> {
        let (stem, extension) = self.own_name.rsplit_once('.').filter(|_| self.number.is_some())?;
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
            ("ball_1_stuck.rs", None),
            ("student_1_2.zip", None),
        ] {
            let upload = Upload::read(name);
            assert_eq!(upload.as_ref().map(|it| (&*it.owner, &*it.own_name)), wanted, "{name}");
        }
    }
}

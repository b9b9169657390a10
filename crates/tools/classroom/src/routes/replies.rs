//! What the routes answer with. The pages' types, in `pages/shared/types.d.ts`, are made from these.

use crate::board::{Group, Row, Student, Vote};
use crate::jobs::messages::Message;
use crate::plan::Page;
use crate::store::history::Texts;
use crate::store::student_crate::Comment;
use crate::store::work::Answer;
use crate::troubles::Trouble;
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet};

/// A route that has nothing to tell.
#[derive(Serialize)]
pub struct Done {}

#[derive(Serialize)]
pub struct Error {
    pub error: String,
}

/// The route on which to go on waiting.
#[derive(Serialize)]
pub struct Later {
    pub later: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Joined {
    pub token: String,
    pub personal_code: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Resumed {
    pub token: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Me {
    #[serde(flatten)]
    pub row: Row,
    /// By prediction.
    pub answers: BTreeMap<String, Answer>,
    /// The names of today's exercises.
    pub today: Vec<String>,
}

#[derive(Serialize)]
pub struct NewCode {
    pub personal_code: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Title {
    pub id: String,
    pub name: String,
}

#[derive(Serialize)]
pub struct Games {
    pub games: Vec<Game>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Game {
    pub title: String,
    pub module: String,
    /// Its author's, if the teacher shows that.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub name: Option<String>,
    /// For the teacher: the student's id, and the crate.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub source: Option<(String, String)>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Exercise {
    pub name: String,
    pub program: String,
    #[serde(rename = "crate")]
    pub crate_name: String,
    pub title: String,
    pub task: String,
    pub hint: String,
    pub page: Option<Page>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Crate {
    pub version: u64,
    pub files: Texts,
    pub assets: Vec<String>,
    pub from: String,
    pub is_pass: bool,
    pub page: Option<Page>,
    pub comment: Option<Comment>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Saved {
    pub version: u64,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Version {
    pub version: u64,
    pub time: u64,
    /// The exercises that it passed.
    pub passed: BTreeSet<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Comparison {
    pub files: Texts,
    /// A unified diff for each file that differs.
    pub changes: BTreeMap<String, String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Asset {
    pub path: String,
    /// The line of Rust that gives it a name, and one that uses that name.
    pub line: String,
    pub example: String,
    pub notes: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Build {
    pub ok: bool,
    pub messages: Vec<Message>,
    pub module: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Verdict {
    #[serde(flatten)]
    pub build: Build,
    pub result: &'static str,
    /// As `cargo course check` prints it.
    pub verdict: String,
    pub why: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub moment: Option<Moment>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Moment {
    pub replay: String,
    pub frame: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Class {
    pub name: String,
    pub code: String,
    pub open: bool,
    pub addresses: Vec<String>,
    pub today: Vec<String>,
    /// The crates whose marks are still to be compared with their files.
    pub waiting: usize,
    pub troubles: Vec<Trouble>,
    pub gallery: Vec<Game>,
    pub stuck: Vec<Group>,
    pub students: Vec<Student>,
    pub votes: Vec<Vote>,
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::api_names::Name;
    use crate::board::Progress;
    use crate::plan::Period;
    use course::files;
    use ts_rs::{Config, TS};

    const START: &str = "// Made by the test in routes/replies.rs. Change the structs, and run that.\n\n\
        /** Text, by its path in the crate. */\nexport type Files = Crate[\"files\"];\n";

    #[test]
    fn the_pages_have_the_types_of_the_replies() {
        let all = [
            Joined::decl,
            Resumed::decl,
            Me::decl,
            Exercise::decl,
            Crate::decl,
            Saved::decl,
            Version::decl,
            Comparison::decl,
            Asset::decl,
            Build::decl,
            Verdict::decl,
            Moment::decl,
            Class::decl,
            Row::decl,
            Student::decl,
            Progress::decl,
            Group::decl,
            Vote::decl,
            Answer::decl,
            Message::decl,
            Title::decl,
            Game::decl,
            Page::decl,
            Period::decl,
            Comment::decl,
            Trouble::decl,
            Name::decl,
        ];
        let config = Config::new().with_large_int("number");
        let types = all.map(|declaration| format!("\nexport {}\n", declaration(&config)));
        let fresh = (START.to_string() + &types.concat()).replace(" \n", "\n");
        let path = testkit::root().join("crates/tools/classroom/src/pages/shared/types.d.ts");
        if files::read(&path).ok().as_ref() != Some(&fresh) {
            files::write(&path, fresh).unwrap();
            panic!("types.d.ts was out of date, and is now written again");
        }
    }
}

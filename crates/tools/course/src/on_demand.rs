//! The commands whose programs are built only when they are first used. Each has its own flags.

use crate::cargo;
use language::tr;
use std::path::Path;
use std::process::Command;

#[derive(Clone, Copy, PartialEq)]
pub enum User {
    Student,
    Teacher,
    Author,
}

pub struct OnDemand {
    pub name: &'static str,
    pub user: User,
    /// What follows `cargo run --package`.
    package: &'static str,
    pub about: String,
}

impl OnDemand {
    #[rustfmt::skip]
    pub fn all() -> Vec<OnDemand> {
        use User::{Author, Student, Teacher};
        let one = |name, user, package, about| OnDemand { name, user, package, about };
        vec![
            one("share", Student, "course --bin course-share --features share",
                tr!("Make one HTML file that plays a game in a browser, with no internet")),
            one("add", Student, "course-media",
                tr!("Convert pictures and sounds into your crate, and print the lines that use them")),
            one("export", Student, "course --bin course-export --features export",
                tr!("Make an ordinary cargo project of a game, which needs no course")),
            one("serve", Teacher, "classroom",
                tr!("Let a class do the exercises in their browsers, and show the teacher the room")),
            one("mark", Teacher, "course-mark",
                tr!("Mark a class's hand-ins in a sandbox, and write feedback")),
            one("handout", Teacher, "course-staff",
                tr!("Make a zip of the course for students, with no solutions and nobody's work")),
            one("site", Teacher, "course-staff --features site",
                tr!("Make the whole course a book in target/site, in which the programs play")),
            one("dist", Teacher, "course-staff",
                tr!("Build one archive of the lessons, or of one game, for computers without Rust")),
            one("solutions", Author, "course-staff",
                tr!("Show that each check passes its right answers, and fails the lesson and its wrong ones")),
            one("carry", Author, "course-staff",
                tr!("Make your edit of one program in its later drafts too, and in the exercises' answers")),
            one("docs", Author, "course-staff",
                tr!("Refresh the code, diffs, pictures and numbers in the docs")),
        ]
    }

    pub fn find(name: &str) -> Option<OnDemand> {
        OnDemand::all().into_iter().find(|command| command.name == name)
    }

    /// Builds its program, and runs it. Its flags may be added to this.
    pub fn command(&self, root: &Path) -> Command {
        let mut run = cargo::command("run", root);
        run.arg("--package").args(self.package.split(' ')).args(["--", self.name]);
        run
    }
}

//! What is wrong in the class's folder, and what the teacher can do about it.

use crate::store::class::Class;
use crate::store::student::Student;
use course::files;
use language::tr;
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Trouble {
    words: String,
    /// The id of the folder.
    student: String,
    /// If that is a copy, the id of its original.
    copy_of: Option<String>,
}

pub fn in_class(class: &Class) -> Vec<Trouble> {
    let troubles_of = |student: &Student| {
        let trouble = |words| Trouble {
            words,
            student: student.id.clone(),
            copy_of: student.copy_of.clone(),
        };
        Vec::from_iter(in_words(student).into_iter().map(trouble))
    };
    class.folders().iter().flat_map(|student| troubles_of(student)).collect()
}

fn in_words(student: &Student) -> Vec<String> {
    let has_code = student.keys().has_a_code();
    let work = student.work();
    let (name, folder) = (&work.name, files::name(&work.folder));
    if student.copy_of.is_some() {
        return vec![tr!(
            "The folder “{folder}” is a copy of the work of {name}. Merge it, to keep what differs, or drop it.",
            folder,
            name
        )];
    } else if !work.folder.exists() {
        return vec![tr!(
            "The folder “{folder}” has gone. Put it back, or remove {name}.",
            folder,
            name
        )];
    }
    let lost = || {
        tr!(
            "The personal code of {name} is damaged. Their work is safe. Give them a new code, under Students.",
            name
        )
    };
    let mut all = Vec::from_iter((!has_code).then(lost));
    for one in &work.crates {
        let label = one.name();
        if let Some(why) = &one.trouble {
            all.push(tr!(
                "{name}: {label} cannot be marked, and will be tried again: {why}",
                name,
                label,
                why
            ));
        } else if one.was_damaged {
            all.push(tr!("{name}: a damaged record of {label} was set aside. Ask them to look at their last change, and save again.", name, label));
        }
    }
    all
}

//! Reads a crate, and makes from it the files that the compiler may see.

mod includes;
mod manifest;
mod modules;
mod paths;
mod rules;
mod tokens;

pub use modules::{LIBRARY, MAIN};
pub use paths::Files;

use crate::problem::{Problem, Rejection};
use course::build::{BUILD_SCRIPT, PlainCrate};
use course::files;
use course::program::Sources;
use includes::Includes;
use language::tr;
use manifest::MANIFEST;
use modules::SourceFile;
use paths::Reachable;
use std::path::Path;

/// They link our libraries to any crate, and put our `println!` in the place of the standard one.
const OUR_LIBRARIES: &str = "#[allow(unused)] use ::common as _;
#[allow(unused)] #[macro_use] extern crate sandbox_printing;";

/// A crate in which nothing names a file but these.
pub struct CheckedCrate {
    pub manifest: PlainCrate,
    pub files: Files,
    /// Each name that was put into the code, and the student's own that it stands for.
    pub old_names: Vec<(String, String)>,
}

impl CheckedCrate {
    pub fn write(&self, folder: &Path) -> anyhow::Result<()> {
        self.files.iter().try_for_each(|(path, bytes)| files::write(&folder.join(path), bytes))
    }
}

/// The crate that has these sources, and nothing else.
pub fn files_of(sources: &Sources) -> Files {
    sources.files.iter().map(|(name, text)| (format!("src/{name}"), text.clone().into())).collect()
}

pub fn read(own: &Files, assets: &Files) -> Result<CheckedCrate, Rejection> {
    let sources = modules::source_files(own);
    let is_used = |name: &str| sources.iter().flatten().any(|file| file.names_crate(name));
    let manifest = own.get(MANIFEST).map(|it| modules::text_of(it));
    let manifest = manifest::read(manifest.as_deref(), &is_used)?;
    if own.contains_key(BUILD_SCRIPT) {
        let why = tr!("the sandbox does not run a build script. Remove this file");
        return Err(Rejection::Refused(Problem::new(BUILD_SCRIPT, 1, why)));
    }

    let sources = sources?;
    let mut all = Vec::new();
    for SourceFile { path, tokens, .. } in &sources {
        all.extend(tokens::spots(tokens).into_iter().map(|spot| (path.as_str(), spot)));
    }
    if let Some(problem) = rules::first_refusal(&all) {
        return Err(Rejection::Refused(problem));
    }

    let strings = all.iter().filter_map(|(_, spot)| spot.token.text()).collect();
    let mut includes = Includes::new(Reachable { own, assets }, strings);
    let mut files = Files::new();
    for source in &sources {
        files.insert(source.path.clone(), edited(source, &mut includes)?.into());
    }
    // An item that is cut short cannot compile, and the compiler would take our lines for its end.
    for root in
        sources.iter().filter(|file| [MAIN, LIBRARY].contains(&&*file.path) && !file.is_cut_short())
    {
        let text = files.entry(root.path.clone()).or_default();
        text.extend(format!("\n{OUR_LIBRARIES}\n{}", includes.items).bytes());
    }
    let copies = includes.copies.iter().enumerate();
    files.extend(copies.map(|(index, bytes)| (format!("files/{index}"), bytes.to_vec())));
    Ok(CheckedCrate { manifest, files, old_names: includes.old_names })
}

fn edited(source: &SourceFile, includes: &mut Includes) -> Result<String, Rejection> {
    let (mut text, mut copied) = (String::new(), 0);
    for spot in tokens::spots(&source.tokens) {
        if let Some((range, new)) = includes.edit(&source.path, &source.text, &spot)? {
            text += &source.text[copied..range.start];
            text += &new;
            copied = range.end;
        }
    }
    Ok(text + &source.text[copied..])
}

//! Builds hundreds of answers as modules of one program, since linking each would take minutes.
//!
//! The program has a hard link for each answer, and runs the answer that it is called by.

use anyhow::{Context, Result, bail};
use course::build::{Build, Built, Target};
use course::catalog::Catalog;
use course::program::{Program, Sources};
use course::{files, student};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use temp_dir::TempDir;

const PACKAGE: &str = "all-answers";
/// Nobody steps through the bundle, or builds it twice.
const QUICK_BUILD: &str = "[profile.dev.package.all-answers]\ndebug = false\nincremental = false\n";

/// An answer's source, as in `Sources::files`.
type Files = BTreeMap<String, String>;

pub struct Bundle {
    executables: BTreeMap<Files, PathBuf>,
    _folder: TempDir,
}

impl Bundle {
    /// Takes each answer with a label, which the compiler's messages then show in a folder's name.
    pub fn build<'a>(
        catalog: &Catalog,
        answers: impl Iterator<Item = (&'a str, &'a Sources)>,
    ) -> Result<Bundle> {
        let mut modules = BTreeMap::new();
        for (label, sources) in answers {
            let label = label.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
            modules.entry(&sources.files).or_insert(label);
        }
        let folder = files::scratch(&catalog.root)?;
        write_crate(&catalog.root, folder.path(), &modules)?;

        let program = Program::student(PACKAGE, folder.path());
        let build = Build::new(catalog, &program, Target::ThisComputer);
        let built = build.quietly();
        build.clean()?;
        let executable = match built? {
            Built::Runs(executable) => executable,
            Built::DoesNotCompile(why) => bail!("an answer does not compile:\n{why}"),
        };

        let mut executables = BTreeMap::new();
        for (source, module) in modules {
            let link = folder.path().join(format!("{module}.exe"));
            std::fs::hard_link(&executable.path, &link)
                .with_context(|| files::cannot_write(&link))?;
            executables.insert(source.clone(), link);
        }
        Ok(Bundle { executables, _folder: folder })
    }

    /// The executable of one of the answers that it was built from.
    pub fn path_of(&self, answer: &Sources) -> &Path {
        &self.executables[&answer.files]
    }
}

/// Each answer's folder stands beside `src`, so its paths to `assets` work unchanged.
fn write_crate(root: &Path, folder: &Path, modules: &BTreeMap<&Files, String>) -> Result<()> {
    student::write_manifest(root, folder, PACKAGE, "")?;
    files::write(&folder.join("Cargo.toml"), student::manifest(PACKAGE, "") + QUICK_BUILD)?;
    let (mut declarations, mut arms) = (String::new(), String::new());
    for (source, module) in modules {
        for (name, text) in *source {
            let mut text = text.replace("crate::", &format!("crate::{module}::"));
            if name == "main.rs" {
                text += "\npub fn run_this_answer() { main() }\n";
            }
            files::write(&folder.join(module).join(name), text)?;
        }
        declarations += &format!("#[path = \"../{module}/main.rs\"] mod {module};\n");
        arms += &format!("\"{module}\" => {module}::run_this_answer(),\n");
    }
    let main = format!(
        r#"#![allow(warnings)]
        {declarations}
        fn main() {{
            let called = std::path::PathBuf::from(std::env::args_os().next().unwrap());
            match called.file_stem().unwrap().to_str().unwrap() {{
                {arms}
                other => panic!("there is no answer {{other}}"),
            }}
        }}"#
    );
    files::write(&folder.join("src/main.rs"), main)
}

//! What keeps a student's first build short, and `cargo course test` possible on Windows.

use std::collections::{BTreeMap, BTreeSet};
use std::process::Command;
use testkit::{Run, root};

const LINUX: &str = "x86_64-unknown-linux-gnu";
const WINDOWS: &str = "x86_64-pc-windows-msvc";

/// The features that each library has when cargo builds `selection`. What only build scripts use
/// is left out, since that is compiled apart in any case.
fn features(selection: &str, target: &str) -> BTreeMap<String, BTreeSet<String>> {
    let mut tree = Command::new(env!("CARGO"));
    tree.arg("tree")
        .args(selection.split_whitespace())
        .args(["--target", target])
        .current_dir(root());
    tree.args(["--edges", "normal,no-proc-macro", "--prefix", "none", "--format", "{p}|{f}"]);
    let mut features = BTreeMap::<String, BTreeSet<String>>::new();
    for line in Run::from(tree.output().unwrap()).success().stdout.lines() {
        if let Some((package, list)) = line.trim_end_matches(" (*)").split_once('|') {
            features.entry(package.into()).or_default().extend(list.split(',').map(String::from));
        }
    }
    features
}

fn assert_built_as_in_the_workspace(package: &str, target: &str) {
    let in_workspace = features("", target);
    let differences: Vec<_> = features(&format!("-p {package}"), target)
        .into_iter()
        .filter(|(library, alone)| in_workspace[library] != *alone)
        .map(|(library, alone)| format!("{library} lacks {:?}", &in_workspace[&library] - &alone))
        .collect();
    assert!(differences.is_empty(), "with {package} alone on {target}: {differences:#?}");
}

#[test]
#[ignore = "it fetches other systems' libraries"]
fn no_library_is_compiled_twice() {
    assert_built_as_in_the_workspace("course", LINUX);
    assert_built_as_in_the_workspace("jumpy_part4", LINUX);
}

/// Windows does not let a running program be replaced.
#[test]
#[ignore = "it fetches other systems' libraries"]
fn testing_the_workspace_does_not_link_course_again() {
    assert_built_as_in_the_workspace("course", WINDOWS);
}

/// One would have to be compiled, with `syn`, before anything that uses it could start.
#[test]
fn the_first_build_has_no_procedural_macro() {
    let tree = |selection: &str| {
        let mut tree = Command::new(env!("CARGO"));
        tree.args(["tree", "--edges", "normal,build"])
            .args(selection.split(' '))
            .current_dir(root());
        Run::from(tree.output().unwrap()).success().stdout
    };
    assert!(tree("-p course-staff --all-features").contains("(proc-macro)"));
    let first_build = tree("-p course -p jumpy_part4");
    assert!(!first_build.contains("(proc-macro)"), "{first_build}");
}

//! The imports of `common` point one way.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// Each part may use those before it. `top` is the files that lie beside `lib.rs`.
const PARTS: [&[&str]; 8] = [
    &["sdl_shims"],
    &["keyboard", "picture"],
    &["top"],
    &["runtime"],
    &["timeline"],
    &["lab"],
    &["session"],
    &["desktop", "web"],
];

/// What only a host may touch.
const OUTSIDE_WORLD: [&str; 7] =
    ["std::fs", "std::path", "std::env", "std::process", "Instant", "sdl2::", "println!"];

/// The names that `lib.rs` takes from other crates, and so the only ones to be had from it.
const BORROWED: [&str; 6] = ["Color", "DVec2", "Rect", "Scancode", "RngExt", "Point"];

/// A module's path, such as `["lab", "plots"]`.
type Module = Vec<String>;

/// The code of each module but `lib.rs`, without its comments and its tests.
fn modules() -> BTreeMap<Module, String> {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let module = |path: PathBuf| {
        let name = path.strip_prefix(&source).unwrap().with_extension("");
        let name = name.iter().map(|part| part.to_str().unwrap().to_string());
        let text = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
        let code: Vec<_> = code.filter(|line| !line.trim().starts_with("//")).collect();
        (name.filter(|part| part != "mod").collect::<Module>(), code.join("\n"))
    };
    let is_code =
        |name: &Module| name != &["lib"] && !name.iter().any(|part| part.ends_with("tests"));
    rust_files(&source).into_iter().map(module).filter(|(name, _)| is_code(name)).collect()
}

fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let paths = paths.flat_map(|path| if path.is_dir() { rust_files(&path) } else { vec![path] });
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "rs")).collect()
}

/// The paths that `text` starts with: `a::{b, c::d}` gives `a::b` and `a::c::d`.
fn paths(text: &str) -> Vec<Module> {
    let (mut found, mut open, mut path) = (Vec::new(), Vec::<Module>::new(), Module::new());
    for piece in text.split_inclusive(|c: char| !c.is_alphanumeric() && c != '_') {
        let (word, mark) = piece.split_at(piece.char_indices().last().unwrap().0);
        path.extend((!word.is_empty()).then(|| word.to_string()));
        match mark {
            ":" => {}
            "{" => open.push(path.clone()),
            " " | "\n" if !open.is_empty() => {}
            _ => {
                found.push(path);
                if mark == "}" {
                    open.pop();
                }
                let Some(outer) = open.last() else { break };
                path = outer.clone();
            }
        }
    }
    found
}

/// The other modules that a module's code names.
fn used_by(module: &Module, all: &BTreeMap<Module, String>) -> BTreeSet<Module> {
    let code = &all[module];
    let starts = code.match_indices("crate::").chain(code.match_indices("super::"));
    let mut used = BTreeSet::new();
    for path in
        starts.filter(|(at, _)| !code[..*at].ends_with(':')).flat_map(|(at, _)| paths(&code[at..]))
    {
        let ups = path.iter().take_while(|part| *part == "super").count();
        let base = if ups == 0 { &[] } else { &module[..module.len() - ups] };
        let mut path = [base, &path[ups.max(1)..]].concat();
        let first = path.first().cloned().unwrap_or_default();
        while !path.is_empty() && !all.contains_key(&path) {
            path.pop();
        }
        let is_allowed = !path.is_empty() || first.is_empty() || BORROWED.contains(&&*first);
        assert!(is_allowed, "{module:?} takes `{first}` from lib.rs, and should name its module");
        used.extend((!path.is_empty() && path != *module).then_some(path));
    }
    used
}

fn part_of(module: &Module) -> &str {
    if PARTS.concat().contains(&&*module[0]) { &module[0] } else { "top" }
}

fn height_of(module: &Module) -> usize {
    PARTS.iter().position(|parts| parts.contains(&part_of(module))).unwrap()
}

#[test]
fn each_part_uses_only_the_parts_below_it() {
    let all = modules();
    assert!(used_by(&vec!["session".into(), "state".into()], &all).contains(&vec!["lab".into()]));
    for module in all.keys() {
        for used in used_by(module, &all) {
            let is_below = height_of(&used) < height_of(module);
            assert!(is_below || part_of(&used) == part_of(module), "{module:?} uses {used:?}");
        }
    }
}

#[test]
fn no_files_import_each_other_in_a_ring() {
    let all = modules();
    let mut left: BTreeMap<_, _> =
        all.keys().map(|module| (module, used_by(module, &all))).collect();
    // A folder's `mod.rs` uses all that is in the folder.
    for (module, used) in &mut left {
        used.extend(
            all.keys().filter(|other| other.starts_with(module) && other != module).cloned(),
        );
    }
    while let Some((&leaf, _)) =
        left.iter().find(|(_, used)| used.iter().all(|used| !left.contains_key(used)))
    {
        left.remove(leaf);
    }
    assert!(left.is_empty(), "there is a ring among {:?}", left.keys());
}

#[test]
fn only_a_host_touches_files_the_clock_or_sdl() {
    for (module, code) in modules().iter().filter(|(module, _)| height_of(module) < PARTS.len() - 1)
    {
        for name in OUTSIDE_WORLD {
            assert!(!code.contains(name), "{module:?} uses {name}");
        }
    }
}

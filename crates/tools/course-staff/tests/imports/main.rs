//! Imports point one way, in `common` and in every tool.

mod modules;

use course::files;
use modules::{Crate, Module};
use std::collections::BTreeSet;
use testkit::{Folder, root};

/// Each part may use those before it. `top` is the files that lie beside `lib.rs`, but for
/// the window and the loop, which are the desktop's.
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
    ["std::fs", "std::path", "std::env", "std::process", "std::time::Instant", "sdl2", "println"];

/// The names that `lib.rs` takes from other crates, and so the only ones to be had from it.
const BORROWED: [&str; 6] = ["Color", "DVec2", "Rect", "Scancode", "RngExt", "Point"];

fn common() -> Crate {
    Crate::read(&root().join("crates/common/src"))
}

fn all_but_the_top(code: &Crate) -> impl Iterator<Item = &Module> {
    code.0.keys().filter(|module| !module.is_empty() && **module != ["engine"])
}

fn part_of(module: &Module) -> &str {
    let name = module.iter().find(|name| *name != "engine").map_or("top", String::as_str);
    match name {
        "game_loop" | "window" => "desktop",
        _ if PARTS.concat().contains(&name) => name,
        _ => "top",
    }
}

fn height_of(module: &Module) -> usize {
    PARTS.iter().position(|parts| parts.contains(&part_of(module))).unwrap()
}

/// The modules that their own imports lead back to.
fn ring_in(code: &Crate) -> Vec<&Module> {
    let leads_back = |start: &&Module| {
        let (mut reached, mut waiting) = (BTreeSet::new(), Vec::from_iter(code.used_by(start)));
        while let Some(module) = waiting.pop() {
            if !module.is_empty() && reached.insert(module.clone()) {
                waiting.extend(code.used_by(&module));
            }
        }
        reached.contains(*start)
    };
    all_but_the_top(code).filter(leads_back).collect()
}

#[test]
fn each_part_of_common_uses_only_the_parts_below_it() {
    let common = common();
    let named = |path: &str| Vec::from_iter(path.split('/').map(String::from));
    assert!(common.used_by(&named("engine/session/state")).contains(&named("engine/lab")));
    for module in all_but_the_top(&common) {
        for used in common.used_by(module).iter().filter(|used| !used.is_empty()) {
            let is_below = height_of(used) < height_of(module);
            assert!(is_below || part_of(used) == part_of(module), "{module:?} uses {used:?}");
        }
        for path in common.0[module].iter().filter(|path| path[0] == "crate" && path.len() > 1) {
            let is_allowed =
                !common.module_of(&path[1..]).is_empty() || BORROWED.contains(&&*path[1]);
            assert!(
                is_allowed,
                "{module:?} takes {path:?} from lib.rs, and should name its module"
            );
        }
    }
}

#[test]
fn no_files_import_each_other_in_a_ring() {
    let tools = files::children(&root().join("crates/tools")).unwrap();
    let sources = tools
        .iter()
        .chain([&root().join("crates/common")])
        .map(|it| it.join("src"))
        .collect::<Vec<_>>();
    let rings = sources.iter().filter(|source| source.is_dir()).filter_map(|source| {
        let code = Crate::read(source);
        let ring = ring_in(&code);
        (!ring.is_empty()).then(|| format!("in {}, among {ring:?}", source.display()))
    });
    assert_eq!(rings.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_ring_is_found_through_a_group_a_parent_and_a_macro() {
    let folder = Folder::new();
    folder.write("lib.rs", "mod a; mod b; mod c;");
    folder.write("a.rs", "use crate::{b::{self, B}};");
    folder.write("b.rs", "fn f() { super::c::g() }");
    folder.write("c.rs", "fn g() {}");
    assert!(ring_in(&Crate::read(&folder.path)).is_empty());
    folder.write("c.rs", "fn g() { assert!(crate::a::IS_SO) }");
    assert_eq!(ring_in(&Crate::read(&folder.path)).len(), 3);
}

#[test]
fn only_a_host_touches_files_the_clock_or_sdl() {
    let common = common();
    for module in all_but_the_top(&common).filter(|module| height_of(module) < PARTS.len() - 1) {
        for path in common.0[module].iter().map(|path| path.join("::") + "::") {
            let is_outside =
                OUTSIDE_WORLD.iter().any(|name| path.starts_with(&format!("{name}::")));
            assert!(!is_outside, "{module:?} uses {path}");
        }
    }
}

//! A crate's modules, and the paths that each one's code names.

use course::files;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{Expr, Token, UseTree};

/// Such as `["lab", "plots"]`. That of `lib.rs` or `main.rs` is empty.
pub type Module = Vec<String>;

/// The paths in each module, but for its tests. Those within the crate start with `crate`.
pub struct Crate(pub BTreeMap<Module, BTreeSet<Vec<String>>>);

impl Crate {
    pub fn read(source: &Path) -> Crate {
        let read = |path: &PathBuf| {
            let name = files::relative(&path.with_extension(""), source);
            let parts = name.split('/').filter(|part| !["mod", "lib", "main"].contains(part));
            let mut paths = Paths { module: parts.map(String::from).collect(), ..Paths::default() };
            paths.visit_file(&syn::parse_file(&files::read(path).unwrap()).unwrap());
            paths
        };
        let all = files::walk(source).unwrap();
        let mut modules = BTreeMap::new();
        for paths in all.iter().filter(|path| files::has_extension(path, "rs")).map(read) {
            // A module with `#[path]` has no file here.
            for child in paths.children {
                modules.entry([&paths.module[..], &[child]].concat()).or_default();
            }
            modules.insert(paths.module, paths.found);
        }
        modules.retain(|name, _| !name.iter().any(|part| part.ends_with("tests")));
        Crate(modules)
    }

    /// The other modules that a module's code names.
    pub fn used_by(&self, module: &Module) -> BTreeSet<Module> {
        let named = self.0[module].iter().map(|path| match &*path[0] {
            "crate" => self.module_of(&path[1..]),
            _ => self.module_of(&[&module[..], path].concat()),
        });
        named.filter(|used| used != module).collect()
    }

    pub fn module_of(&self, path: &[String]) -> Module {
        let starts = (0..=path.len()).rev().map(|length| path[..length].to_vec());
        starts.into_iter().find(|start| self.0.contains_key(start)).unwrap()
    }
}

#[derive(Default)]
struct Paths {
    module: Module,
    children: Vec<String>,
    found: BTreeSet<Vec<String>>,
}

impl Paths {
    fn add(&mut self, path: Vec<String>) {
        let ups = path.iter().take_while(|part| *part == "super").count();
        let above = &self.module[..self.module.len().saturating_sub(ups)];
        self.found.insert(if ups == 0 {
            path
        } else {
            [&["crate".into()], above, &path[ups..]].concat()
        });
    }

    fn add_tree(&mut self, start: &[String], tree: &UseTree) {
        let with = |name: &syn::Ident| [start, &[name.to_string()]].concat();
        match tree {
            UseTree::Path(path) => self.add_tree(&with(&path.ident), &path.tree),
            UseTree::Group(group) => group.items.iter().for_each(|tree| self.add_tree(start, tree)),
            UseTree::Name(name) => self.add(with(&name.ident)),
            UseTree::Rename(name) => self.add(with(&name.ident)),
            UseTree::Glob(_) => self.add(start.to_vec()),
        }
    }
}

impl Visit<'_> for Paths {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_tree(&[], &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.add(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        let arguments = call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated);
        arguments.iter().flatten().for_each(|argument| self.visit_expr(argument));
    }

    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        if item.content.is_none() {
            self.children.push(item.ident.to_string());
        } else if item.ident != "tests" {
            visit::visit_item_mod(self, item);
        }
    }

    /// `pub(super)` uses nothing.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

//! Says which pictures and sounds make a shared game large.

use crate::files;
use language::tr;
use std::path::{Path, PathBuf};

/// In bytes. A game with no pictures or sounds of its own is well under this.
const LARGE_MODULE: u64 = 1_500_000;
const LARGE_FILE: u64 = 100_000;
const MOST_LISTED: usize = 5;

pub fn report(name: &str, module: &Path) -> Option<String> {
    if size_of(module) < LARGE_MODULE {
        return None;
    }
    let mut inputs = inputs_in(&files::read(&module.with_extension("d")).ok()?);
    inputs.retain(|path| size_of(path) >= LARGE_FILE);
    inputs.sort_by_key(|path| std::cmp::Reverse(size_of(path)));
    let line = |path: &PathBuf| format!("\n{:>8} KB  {}", size_of(path) / 1000, files::name(path));
    let list: String = inputs.iter().take(MOST_LISTED).map(line).collect();
    let advice = tr!(
        "{name} is large, so it is slow to send and to open. Use fewer pictures or shorter \
         sounds, or try `cargo course add` on those that it did not make. The largest files are:",
        name
    );
    (!list.is_empty()).then(|| advice + &list)
}

fn size_of(path: &Path) -> u64 {
    path.metadata().map_or(0, |file| file.len())
}

/// Cargo lists every file that went into a module as `MODULE: FILE FILE`, with `\ ` for a space.
fn inputs_in(dep_info: &str) -> Vec<PathBuf> {
    let words = dep_info.trim_end().replace("\\ ", "\0");
    words.split(' ').skip(1).map(|path| path.replace('\0', " ").into()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_largest_files_are_named_only_for_a_large_game() {
        let folder = temp_dir::TempDir::new().unwrap();
        let mut dep_info = "game.wasm:".to_string();
        for (name, size) in [("main.rs", 900), ("sky.png", 200_000), ("my song.wav", 2_000_000)] {
            let path = folder.path().join(name);
            files::write(&path, vec![0; size]).unwrap();
            dep_info += &format!(" {}", path.display().to_string().replace(' ', "\\ "));
        }
        let module = folder.path().join("game.wasm");
        files::write(&module.with_extension("d"), dep_info + "\n").unwrap();
        files::write(&module, vec![0; 700_000]).unwrap();
        assert_eq!(report("game", &module), None);
        files::write(&module, vec![0; 2_900_000]).unwrap();
        let said = report("game", &module).unwrap();
        assert!(said.ends_with(":\n    2000 KB  my song.wav\n     200 KB  sky.png"), "{said}");
    }
}

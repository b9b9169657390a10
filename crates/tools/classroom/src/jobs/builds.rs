//! Compiles crates in the sandbox, and keeps the latest modules on the disk. A class that opens one
//! exercise then waits for one build, and a check after a run waits for none.

use crate::refusal;
use anyhow::Result;
use course::browser::loop_guard;
use course::files;
use language::tr;
use sandbox::{Compiled, Files, Module, Sandbox, WorkFolder};
use std::collections::{HashSet, VecDeque};
use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use std::sync::{Arc, Mutex, OnceLock};
use tempfile::{NamedTempFile, TempPath};

const KEPT_MODULES: usize = 200;
const KEPT_BYTES: usize = 400_000_000;

pub struct Builds {
    sandbox: Sandbox,
    /// Its keys are random, so nobody can write a crate that is taken for another.
    hasher: RandomState,
    /// From the oldest.
    kept: Mutex<VecDeque<Arc<Kept>>>,
    folder: WorkFolder,
}

struct Kept {
    key: u64,
    file: TempPath,
    /// With the loop guard, once a page has asked for that.
    guarded: OnceLock<TempPath>,
    bytes: usize,
    /// The students whose crates it is.
    owners: Mutex<HashSet<String>>,
    warnings: TempPath,
}

pub struct Build {
    pub compiled: Compiled,
    /// What `module` takes, if it compiled.
    pub key: u64,
}

impl Builds {
    pub fn open(root: &Path, sandbox: Sandbox) -> Result<Builds> {
        Ok(Builds {
            sandbox,
            hasher: RandomState::new(),
            kept: Mutex::default(),
            folder: WorkFolder::new(root)?,
        })
    }

    pub fn compile(&self, owner: &str, contents: &Files) -> Result<Build> {
        let key = self.hasher.hash_one(contents);
        if let Some(kept) = self.find(key) {
            kept.owners.lock().unwrap().insert(owner.into());
            let module = Module::load(files::read_bytes(&kept.file)?)?;
            let diagnostics = files::read(&kept.warnings)?;
            return Ok(Build { compiled: Compiled::Built { module, diagnostics }, key });
        }
        let compiled = self.sandbox.compile(contents)?;
        if let Compiled::Built { module, diagnostics } = &compiled {
            self.keep(Kept {
                key,
                file: self.write(module.bytes())?,
                guarded: OnceLock::new(),
                bytes: 2 * module.bytes().len() + diagnostics.len(),
                owners: HashSet::from([owner.into()]).into(),
                warnings: self.write(diagnostics.as_bytes())?,
            });
        }
        Ok(Build { compiled, key })
    }

    /// A module that `compile` made for this owner, as a page needs it.
    pub fn module(&self, owner: &str, key: u64) -> Result<Vec<u8>> {
        let kept = self.find(key).filter(|kept| kept.owners.lock().unwrap().contains(owner));
        let gone = || refusal::not_found(tr!("That build is no longer kept. Run again."));
        let kept = kept.ok_or_else(gone)?;
        if let Some(path) = kept.guarded.get() {
            return files::read_bytes(path);
        }
        let guarded = loop_guard::add(&files::read_bytes(&kept.file)?)?;
        kept.guarded.set(self.write(&guarded)?).ok();
        Ok(guarded)
    }

    /// It then counts as the newest.
    fn find(&self, key: u64) -> Option<Arc<Kept>> {
        let mut all = self.kept.lock().unwrap();
        let index = all.iter().position(|kept| kept.key == key)?;
        let found = all.remove(index)?;
        all.push_back(found.clone());
        Some(found)
    }

    fn keep(&self, new: Kept) {
        let mut all = self.kept.lock().unwrap();
        // Two students may have compiled the same crate at the same time.
        if let Some(twin) = all.iter().find(|kept| kept.key == new.key) {
            return twin.owners.lock().unwrap().extend(new.owners.into_inner().unwrap());
        }
        all.push_back(new.into());
        while all.len() > KEPT_MODULES || all.iter().map(|it| it.bytes).sum::<usize>() > KEPT_BYTES
        {
            all.pop_front();
        }
    }

    fn write(&self, bytes: &[u8]) -> Result<TempPath> {
        let path = NamedTempFile::new_in(self.folder.path())?.into_temp_path();
        files::write(&path, bytes)?;
        Ok(path)
    }
}

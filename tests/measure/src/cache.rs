//! Keeps in the build directory what is slow to work out and always comes out the same.

use crate::build::{in_checkout, target_dir};
use anyhow::Result;
use bytemuck::Pod;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::LazyLock;
use std::{fs, process};

pub fn digest(value: &impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// What `make` gives. The `key` must hold all that it depends on.
pub fn bytes(key: &impl Hash, make: impl FnOnce() -> Result<Vec<u8>>) -> Result<Vec<u8>> {
    let folder = target_dir().join("remembered");
    let path = folder.join(digest(key));
    if let Ok(bytes) = fs::read(&path) {
        return Ok(bytes);
    }
    let bytes = make()?;
    // Another run must never see half a file.
    let draft = folder.join(process::id().to_string());
    fs::create_dir_all(folder)?;
    fs::write(&draft, &bytes)?;
    fs::rename(draft, path)?;
    Ok(bytes)
}

/// A digest of the code that gives the answers, so that a change to it forgets them.
static REFERENCES: LazyLock<String> = LazyLock::new(|| {
    let folders = ["tests/support/src/reference", "tests/measure/src/cases"];
    let files = folders.map(|folder| fs::read_dir(in_checkout(folder)).expect("a checkout"));
    let read = |file: fs::DirEntry| fs::read(file.path()).expect("a source file");
    let mut texts = Vec::from_iter(files.into_iter().flatten().flatten().map(read));
    texts.sort();
    digest(&texts)
});

/// A reference's answer to one kind of question about a puzzle.
pub fn remembered(
    question: &str,
    puzzle: &impl Pod,
    solve: impl FnOnce() -> Option<u32>,
) -> Option<u32> {
    let key = (&*REFERENCES, question, bytemuck::bytes_of(puzzle));
    let answer = bytes(&key, || {
        Ok(solve().into_iter().flat_map(u32::to_le_bytes).collect())
    });
    let answer = answer.expect("the build directory can be written");
    answer.try_into().ok().map(u32::from_le_bytes)
}

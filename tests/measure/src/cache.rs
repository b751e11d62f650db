//! Keeps in the build directory what is slow to work out and always comes out the same.

use crate::build::target_dir;
use anyhow::Result;
use bytemuck::Pod;
use std::hash::{DefaultHasher, Hash, Hasher};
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

/// A reference's answer to one kind of question about a puzzle.
pub fn remembered(
    question: &str,
    puzzle: &impl Pod,
    solve: impl FnOnce() -> Option<u32>,
) -> Option<u32> {
    let key = (question, bytemuck::bytes_of(puzzle));
    let answer = bytes(&key, || {
        Ok(solve().into_iter().flat_map(u32::to_le_bytes).collect())
    });
    let answer = answer.expect("the build directory can be written");
    answer.try_into().ok().map(u32::from_le_bytes)
}

//! Keeps the reference's answers in the build directory, since they take longer than the measuring.

use crate::image::target_dir;
use anyhow::Result;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};

/// The answer to `question`, which must hold all that the answer depends on.
pub fn remembered(
    question: &impl Hash,
    solve: impl FnOnce() -> Option<u32>,
) -> Result<Option<u32>> {
    let mut hasher = DefaultHasher::new();
    question.hash(&mut hasher);
    let folder = target_dir().join("answers");
    let path = folder.join(format!("{:016x}", hasher.finish()));
    if let Ok(Ok(answer)) = fs::read(&path).map(|json| serde_json::from_slice(&json)) {
        return Ok(answer);
    }
    let answer = solve();
    fs::create_dir_all(folder)?;
    fs::write(path, serde_json::to_vec(&answer)?)?;
    Ok(answer)
}

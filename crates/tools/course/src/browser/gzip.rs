//! Compresses modules. That is slow, so the result is kept for the next time.

use crate::files;
use anyhow::Result;
use flate2::Compression;
use flate2::write::GzEncoder;
use std::hash::{DefaultHasher, Hasher};
use std::io::Write;
use std::path::Path;

/// Higher levels take twice as long, to save a twentieth.
const LEVEL: Compression = Compression::new(3);

pub fn compress(module: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), LEVEL);
    encoder.write_all(module)?;
    Ok(encoder.finish()?)
}

/// The file `cache` ends with the module's hash, so one that is old or cut short is not used.
pub fn compress_or_reuse(module: &[u8], cache: &Path) -> Result<Vec<u8>> {
    let mut hasher = DefaultHasher::new();
    hasher.write(module);
    let hash = hasher.finish().to_le_bytes();
    if let Some(compressed) = std::fs::read(cache).unwrap_or_default().strip_suffix(&hash) {
        return Ok(compressed.into());
    }
    let compressed = compress(module)?;
    files::write(cache, [&compressed[..], &hash].concat())?;
    Ok(compressed)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_changed_module_is_compressed_again() {
        let folder = temp_dir::TempDir::new().unwrap();
        for module in [b"one", b"one", b"two"] {
            let compressed = compress_or_reuse(module, &folder.path().join("a")).unwrap();
            assert_eq!(compressed, compress(module).unwrap());
        }
    }
}

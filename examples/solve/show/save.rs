//! Writes the image, so that no other file is lost and none is left half written.

use crate::input::{decode, read_file, xml};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::process;

pub fn image(path: &Path, image: &str) -> io::Result<()> {
    match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => replace(path, image, None),
        // A pipe or a device has nothing to lose.
        Ok(old) if !old.is_file() => fs::write(path, image),
        _ => {
            // Opened for writing too, since a rename would not respect a read-only file.
            let old = File::options().read(true).write(true).open(path)?;
            let permissions = old.metadata()?.permissions();
            // `--svg map.txt`, with the image's name forgotten, must not destroy the map.
            if !is_empty_or_svg(&read_file(old)?) {
                let refusal = "this file is no SVG image, so --svg will not replace it";
                return Err(io::Error::other(refusal));
            }
            // A link stays a link.
            replace(&path.canonicalize()?, image, Some(permissions))
        }
    }
}

fn is_empty_or_svg(bytes: &[u8]) -> bool {
    bytes.is_empty()
        || xml::parse(decode(bytes).trim_start())
            .is_ok_and(|document| document.root_element().tag_name().name() == "svg")
}

/// The file gets its name only once it is whole.
fn replace(path: &Path, image: &str, permissions: Option<fs::Permissions>) -> io::Result<()> {
    let draft = path.with_file_name(format!(".solve-{}.tmp", process::id()));
    let mut file = File::create_new(&draft)?;
    file.write_all(image.as_bytes())
        .and_then(|()| permissions.map_or(Ok(()), |old| file.set_permissions(old)))
        .and_then(|()| file.sync_all())
        .and_then(|()| fs::rename(&draft, path))
        .inspect_err(|_| _ = fs::remove_file(&draft))
}

//! Writes the image, so that no other file is lost and none is left half written.

use crate::input::decode;
use quick_xml::Reader;
use quick_xml::events::Event;
use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::process;

/// So much of each end of a file shows whether it is an image.
const SAMPLE: u64 = 1 << 16;

/// `draw` writes the image as it goes, since it may be larger than memory.
pub fn image(path: &Path, draw: impl Fn(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let write = |file: &File| {
        let mut buffer = BufWriter::new(file);
        draw(&mut buffer).and_then(|()| buffer.flush())
    };
    let (path, permissions) = match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => (path.into(), None),
        // A pipe or a device has nothing to lose.
        Ok(old) if !old.is_file() => return write(&File::create(path)?),
        _ => {
            // Opened for writing too, since a rename would not respect a read-only file.
            let old = File::options().read(true).write(true).open(path)?;
            // `--svg map.txt`, with the image's name forgotten, must not destroy the map.
            if !is_empty_or_svg(&old)? {
                let refusal = "this file is no SVG image, so --svg will not replace it";
                return Err(io::Error::other(refusal));
            }
            // A link stays a link.
            (path.canonicalize()?, Some(old.metadata()?.permissions()))
        }
    };
    // The file gets its name only once it is whole.
    let draft = path.with_file_name(format!(".solve-{}.tmp", process::id()));
    let file = File::create_new(&draft)?;
    write(&file)
        .and_then(|()| permissions.map_or(Ok(()), |old| file.set_permissions(old)))
        .and_then(|()| file.sync_all())
        .and_then(|()| fs::rename(&draft, path))
        .inspect_err(|_| _ = fs::remove_file(&draft))
}

/// Whether the first element is `svg`, with no text before it or at the end of the file.
fn is_empty_or_svg(mut file: &File) -> io::Result<bool> {
    let (mut head, mut tail) = (Vec::new(), Vec::new());
    file.take(SAMPLE).read_to_end(&mut head)?;
    file.seek(SeekFrom::Start(
        file.metadata()?.len().saturating_sub(SAMPLE),
    ))?;
    file.take(SAMPLE).read_to_end(&mut tail)?;
    let last = tail
        .iter()
        .rfind(|&&byte| byte != 0 && !byte.is_ascii_whitespace());
    let text = decode(&head);
    let mut reader = Reader::from_str(&text);
    loop {
        match reader.read_event() {
            Ok(Event::Start(root) | Event::Empty(root)) => {
                return Ok(root.local_name().into_inner() == "svg" && last == Some(&b'>'));
            }
            Ok(Event::Text(gap)) if gap.trim().is_empty() => {}
            Ok(Event::Decl(_) | Event::PI(_) | Event::Comment(_) | Event::DocType(_)) => {}
            _ => return Ok(head.is_empty()),
        }
    }
}

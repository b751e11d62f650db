//! Files that can be told by their first bytes, though they cannot be read.

use crate::failure::Failure;
use crate::input::Input;

const AS_PNG: &str = "save it as PNG or PGM";
const WORKBOOK: &str = "a workbook or an archive, not text";
const AS_CSV: &str = "save the sheet as CSV, or unpack the archive";
const UNPACK: &str = "unpack it first";

/// The first bytes, what they begin, and the way to a file that can be read.
const SIGNATURES: [(&[u8], &str, &str); 14] = [
    (b"PK\x03\x04", WORKBOOK, AS_CSV),
    (b"\xd0\xcf\x11\xe0", WORKBOOK, AS_CSV),
    (b"\xff\xd8\xff", "a JPEG image", AS_PNG),
    (b"GIF87a", "a GIF image", AS_PNG),
    (b"GIF89a", "a GIF image", AS_PNG),
    (b"II*\0", "a TIFF image", AS_PNG),
    (b"MM\0*", "a TIFF image", AS_PNG),
    (b"%PDF-", "a PDF document", AS_PNG),
    (b"{\\rtf", "an RTF document", "save it as plain text"),
    (b"\x1f\x8b", "compressed with gzip", UNPACK),
    (b"7z\xbc\xaf", "a 7z archive", UNPACK),
    (
        b"\x93NUMPY",
        "a NumPy array in binary",
        "save it with numpy.savetxt",
    ),
    (b"#ROSBAG", "a ROS bag", "save its map with map_saver"),
    (b"\x89MCAP", "a ROS bag", "save its map with map_saver"),
];

/// Of a binary file, which no reader need try.
pub fn describe_binary(input: &Input) -> Option<Failure> {
    let known = SIGNATURES
        .iter()
        .find(|(signature, ..)| input.bytes.starts_with(signature));
    let (what, hint) = match (known, &input.bytes[..]) {
        (Some(&(_, what, hint)), _) => (what, hint),
        (_, [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..]) => ("a BMP image", AS_PNG),
        (_, bytes) if bytes.starts_with(b"RIFF") && bytes.get(8..12) == Some(b"WEBP") => {
            ("a WebP image", AS_PNG)
        }
        _ => return None,
    };
    Some(Failure::new(format!("this is {what}")).hint(hint))
}

/// Of any file in which no map was found.
pub fn describe(input: &Input) -> Option<Failure> {
    let text = input.text.trim_start();
    let is_markup = text
        .strip_prefix('<')
        .is_some_and(|tag| tag.starts_with(|it: char| it.is_alphabetic() || "?!".contains(it)))
        && (text.contains("</") || text.contains("/>"));
    let has = |tag| is_markup && text.contains(tag);
    let (what, hint) = match () {
        _ if has("<map ") && has("tilewidth") => {
            ("a Tiled map in TMX", "export it from Tiled as JSON or CSV")
        }
        _ if has("<tileset ") => ("a Tiled tileset, not a map", ""),
        _ if has("<svg") => ("an SVG drawing", "export it as PNG, a pixel a cell"),
        _ if has("<html") || has("<table") => {
            ("a web page", "copy the map from it into a text file")
        }
        _ if is_markup => ("XML, but no SLC collection", ""),
        _ if text.starts_with('{') && text.contains("\"LDtk") => {
            ("an LDtk project", "export its IntGrid layer as CSV")
        }
        _ => return describe_binary(input),
    };
    Some(Failure::new(format!("this is {what}")).hint(hint))
}

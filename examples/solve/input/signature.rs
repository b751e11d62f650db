//! The first bytes of the images that can be read.

pub fn is_png(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x89PNG")
}

/// The number of `P1` to `P7`. Up to 3, the pixels are written as text.
pub fn netpbm(bytes: &[u8]) -> Option<u8> {
    let [b'P', kind @ b'1'..=b'7', rest @ ..] = bytes else {
        return None;
    };
    let mut lines = rest
        .split(|byte| b"\r\n".contains(byte))
        .map(<[u8]>::trim_ascii_start);
    // A size must follow, or `P1` could be the title of a level.
    let size = lines.find(|line| !matches!(line, [] | [b'#', ..]))?;
    let is_set_off = !rest.first()?.is_ascii_digit();
    (is_set_off && matches!(size, [b'0'..=b'9', ..] | [b'W', b'I', b'D', ..]))
        .then_some(kind - b'0')
}

//! The text of a compile error. Constant evaluation cannot format, so this spells it out.

/// What does not fit is left out.
pub struct Message {
    bytes: [u8; 200],
    len: usize,
}

impl Message {
    pub(crate) const fn new(text: &str) -> Self {
        let (bytes, len) = ([0; 200], 0);
        Self { bytes, len }.text(text)
    }

    pub(crate) const fn text(mut self, text: &str) -> Self {
        let mut rest = text.as_bytes();
        while let [byte, more @ ..] = rest {
            (self, rest) = (self.byte(*byte), more);
        }
        self
    }

    pub(crate) const fn number(mut self, number: u32) -> Self {
        let mut unit = 1_000_000_000;
        while let Some(digits) = number.checked_div(unit) {
            if digits != 0 || unit == 1 {
                self = self.byte(b'0' + (digits % 10) as u8);
            }
            unit /= 10;
        }
        self
    }

    pub(crate) const fn size(self, rows: u32, cols: u32) -> Self {
        self.number(rows).text("x").number(cols)
    }

    /// The parameters of a type that holds a map of this size, as `<25, 80, { words(80) }>`.
    pub(crate) const fn capacity(mut self, rows: u32, cols: u32) -> Self {
        self = self.text("<").number(rows).text(", ").number(cols);
        if crate::row::words(cols as usize) > 1 {
            self = self.text(", { words(").number(cols).text(") }");
        }
        self.text(">")
    }

    const fn byte(mut self, byte: u8) -> Self {
        if self.len < self.bytes.len() {
            self.bytes[self.len] = byte;
            self.len += 1;
        }
        self
    }

    #[doc(hidden)]
    pub const fn __as_str(&self) -> &str {
        match self.bytes.split_at_checked(self.len) {
            Some((text, _)) => match str::from_utf8(text) {
                Ok(text) => text,
                Err(_) => "",
            },
            None => "",
        }
    }
}

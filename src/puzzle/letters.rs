//! Writes cycles with no branch on the length of a name or of a cycle, as neither can be predicted.

/// Up to four ASCII letters, which are copied as one word whatever their number.
#[derive(Clone, Copy)]
pub(super) struct Letters([u8; 4], u32);

impl Letters {
    pub(super) const fn new(text: &str) -> Letters {
        let mut bytes = [0; 4];
        bytes.split_at_mut(text.len()).0.copy_from_slice(text.as_bytes());
        Letters(bytes, text.len() as u32)
    }
}

/// Room for the cycles of any operator, as cubicles or as points.
pub(super) struct CycleText {
    bytes: [u8; 256],
    length: usize,
}

impl CycleText {
    pub(super) fn new() -> CycleText {
        CycleText { bytes: [0; _], length: 0 }
    }

    #[inline]
    pub(super) fn push(&mut self, Letters(bytes, count): Letters) {
        self.bytes[self.length..self.length + bytes.len()].copy_from_slice(&bytes);
        self.length += count as usize;
    }

    pub(super) fn as_str(&self) -> &str {
        str::from_utf8(&self.bytes[..self.length]).expect("the letters are ASCII")
    }
}

//! Answers and errors as text or JSON.

mod json;
mod net;
mod plain;

use std::io::{self, Write};

pub use json::{json, json_error};
pub use plain::plain;

use crate::fold::Stack;
use crate::puzzle::Face;

/// What the destination of some text can do. A pipe can do neither.
#[derive(Clone, Copy, Default)]
pub struct Screen {
    /// Fits a line of cycles to the window.
    pub wrap: Option<fn(&str) -> String>,
    /// Gives text the colour of a face.
    pub paint: Option<fn(&str, Face) -> String>,
}

/// All that `write` writes.
pub fn to_string(write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> String {
    let mut text = Vec::new();
    write(&mut text).expect("writing to memory cannot fail");
    String::from_utf8_lossy(&text).trim_end_matches('\n').to_owned()
}

/// The layers in square brackets, which is JSON too. They are never all in memory.
fn write_stack(stack: &Stack, out: &mut (impl Write + ?Sized)) -> io::Result<()> {
    let (mut digits, mut layers) = (itoa::Buffer::new(), stack.layers());
    write!(out, "[{}", layers.next().unwrap_or_default())?;
    for layer in layers {
        out.write_all(b", ")?;
        out.write_all(digits.format(layer).as_bytes())?;
    }
    out.write_all(b"]")
}

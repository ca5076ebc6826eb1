//! Outcomes and errors as text or JSON.

mod diagnostic;
mod help;
mod json;
mod net;
mod plain;

use std::io::{self, Write};

pub use diagnostic::{Severity, diagnostic, headline};
pub use json::{json, json_error};
pub use plain::plain;

use crate::fold::Stack;

/// What the destination of some text can do.
#[derive(Clone, Copy, Default)]
pub struct Screen {
    /// The columns to wrap cycles to.
    pub width: Option<usize>,
    pub colour: bool,
}

/// `text` in `style`, where there is colour.
pub fn painted(text: &str, style: anstyle::Style, colour: bool) -> String {
    if colour { format!("{style}{text}{style:#}") } else { text.to_owned() }
}

/// The layers in square brackets, which is JSON too. They are never all in memory.
fn write_stack(stack: &Stack, out: &mut impl Write) -> io::Result<()> {
    let (mut digits, mut layers) = (itoa::Buffer::new(), stack.layers());
    write!(out, "[{}", layers.next().unwrap_or_default())?;
    for layer in layers {
        out.write_all(b", ")?;
        out.write_all(digits.format(layer).as_bytes())?;
    }
    out.write_all(b"]")
}

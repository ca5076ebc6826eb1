//! An error or a note on stderr, with its place underlined.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use cube::{Remark, printable};
use unicode_width::UnicodeWidthStr;

use super::style::painted;

#[derive(Clone, Copy)]
pub enum Severity {
    Error,
    Note,
}

impl Severity {
    fn label(self) -> &'static str {
        match self {
            Severity::Error => "error",
            Severity::Note => "note",
        }
    }

    fn style(self) -> Style {
        match self {
            Severity::Error => AnsiColor::Red.on_default().bold(),
            Severity::Note => AnsiColor::Cyan.on_default().bold(),
        }
    }
}

/// Says something that has no place in a statement.
pub fn announce(severity: Severity, message: &str) {
    write_stderr(&format!("{}: {}\n", severity.label(), printable(message)));
}

/// Says something about a place. At the prompt, which has no file to name, the line is not numbered.
pub fn point_out(severity: Severity, remark: &Remark, names_the_file: bool, colour: bool) {
    let style = if colour { severity.style() } else { Style::new() };
    let number = if names_the_file { remark.line().to_string() } else { String::new() };
    let margin = " ".repeat(number.len());
    let [before, place, after] = remark.excerpt();
    let underline = painted(&"^".repeat(place.width().max(1)), style);

    let mut text = format!("{}: {remark}\n", painted(severity.label(), style));
    if names_the_file {
        text += &format!("{margin}--> {}:{}:{}\n", remark.file(), remark.line(), remark.column());
    }
    text += &format!("{number} | {}\n", [before, place, after].concat().trim_end());
    text += &format!("{margin} | {}{underline}\n", " ".repeat(before.width()));
    if let Some(hint) = remark.hint() {
        text += &format!("{margin} = hint: {hint}\n");
    }
    write_stderr(&text);
}

fn write_stderr(text: &str) {
    // There is nowhere left to report that this failed.
    let _ = io::stderr().write_all(text.as_bytes());
}

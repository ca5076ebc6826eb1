//! An error or a note, with its place underlined.

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use super::screen::painted;
use crate::error::Remark;
use crate::syntax::Source;
use crate::text::printable;

/// A line of up to this many bytes is shown whole.
const SHORT_LINE: usize = 74;
/// Of a longer one, the characters shown on each side of the place, and of the place itself.
const CONTEXT: usize = 24;

#[derive(Clone, Copy)]
pub enum Severity {
    Error,
    Note,
}

impl Severity {
    fn style(self) -> Style {
        match self {
            Severity::Error => AnsiColor::Red.on_default().bold(),
            Severity::Note => AnsiColor::Cyan.on_default().bold(),
        }
    }
}

/// The first line of a diagnostic, which is all of one that has no place.
pub fn headline(severity: Severity, message: &str, colour: bool) -> String {
    let label = painted(["error", "note"][severity as usize], severity.style(), colour);
    format!("{label}: {}\n", printable(message))
}

/// At the prompt there is no `file`, and the line is not numbered.
pub fn diagnostic(
    severity: Severity,
    remark: &Remark,
    source: &Source,
    file: Option<&str>,
    colour: bool,
) -> String {
    let at = source.position(remark.span.start);
    let number = file.map_or(String::new(), |_| at.line.to_string());
    let margin = " ".repeat(number.len());
    let (before, place, after) = neighbourhood(source, remark);
    let underline = painted(&"^".repeat(place.width().max(1)), severity.style(), colour);

    let mut text = headline(severity, &remark.message, colour);
    if let Some(file) = file {
        text += &format!("{margin}--> {file}:{}:{}\n", at.line, at.column);
    }
    text += &format!("{number} | {}\n", [before.as_str(), &place, &after].concat().trim_end());
    text += &format!("{margin} | {}{underline}\n", " ".repeat(before.width()));
    if let Some(hint) = &remark.hint {
        text += &format!("{margin} = hint: {hint}\n");
    }
    text
}

/// What comes before the place on its line, the place, and what comes after, each cut short.
fn neighbourhood(source: &Source, remark: &Remark) -> (String, String, String) {
    let (before, rest) = source.text.split_at(remark.span.start);
    let before = before.rsplit('\n').next().unwrap_or_default();
    let rest = rest.split('\n').next().unwrap_or_default();
    let context = if before.len() + rest.len() <= SHORT_LINE { SHORT_LINE } else { CONTEXT };
    let length = |text: &str| text.char_indices().nth(context).map_or(text.len(), |(offset, _)| offset);
    let (place, after) = rest.split_at(length(rest).min(remark.span.len()));
    let start = before.char_indices().nth_back(context).map_or(0, |(offset, _)| offset);
    let shown = |text: &str| printable(&text.replace('\t', " "));
    let dots = |cut: bool| if cut { "…" } else { "" };
    (
        [dots(start > 0), &shown(&before[start..])].concat(),
        shown(place),
        [&shown(&after[..length(after)]), dots(length(after) < after.len())].concat(),
    )
}

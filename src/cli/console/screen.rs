//! Text as a terminal shows it: wrapped, and in colour.

use anstyle::{Ansi256Color, Style};
use unicode_width::UnicodeWidthStr;

use crate::picture;
use crate::puzzle::Face;

/// `text` in `style`, where there is colour.
pub fn painted(text: &str, style: Style, colour: bool) -> String {
    if colour { format!("{style}{text}{style:#}") } else { text.to_owned() }
}

pub fn sticker(text: &str, face: Face) -> String {
    const BLACK: Ansi256Color = Ansi256Color(16);
    painted(text, BLACK.on(Ansi256Color(picture::colour(face).1)), true)
}

pub fn wrapped_to_window(line: &str) -> String {
    // The window may have been resized since the last line.
    wrapped(
        line,
        terminal_size::terminal_size_of(std::io::stdout()).map_or(80, |(width, _)| usize::from(width.0)),
    )
}

/// Breaks a line between cycles, hanging under `name = `. The order stays with the last cycle.
pub fn wrapped(line: &str, width: usize) -> String {
    let (head, cycles) = line.split_at(line.find('(').unwrap_or(line.len()));
    let indent = head.width();
    let (mut text, mut column) = (head.to_owned(), indent);
    for (place, cycle) in cycles.split('(').skip(1).map(str::trim_end).enumerate() {
        if place > 0 && column + " (".len() + cycle.len() > width {
            text.extend(["\n", &" ".repeat(indent.min(width / 2))]);
            column = indent.min(width / 2);
        } else if place > 0 {
            text.push(' ');
            column += 1;
        }
        text.extend(["(", cycle]);
        column += 1 + cycle.len();
    }
    text
}

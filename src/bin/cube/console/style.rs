//! The colours that a terminal gives to the library's marks.

use anstyle::{Ansi256Color, AnsiColor, Style};
use cube::Mark;

pub fn painted(text: &str, style: Style) -> String {
    format!("{style}{text}{style:#}")
}

pub fn marked(text: &str, mark: Mark) -> String {
    let style = match mark {
        Mark::Moves => AnsiColor::Green.on_default(),
        Mark::Keyword => Style::new().bold(),
        Mark::Name => AnsiColor::Cyan.on_default(),
        Mark::Cubicle => AnsiColor::Magenta.on_default(),
        Mark::Quoted => AnsiColor::Yellow.on_default(),
        Mark::Comment => AnsiColor::BrightBlack.on_default(),
        Mark::MatchingBracket => AnsiColor::Blue.on_default().bold().underline(),
        // Two columns make a square.
        Mark::Sticker(face) => return painted(&format!("{text:<2}"), sticker(face)),
        _ => Style::new(),
    };
    painted(text, style)
}

/// Black on the usual colour of a face, with white on top and green in front.
fn sticker(face: char) -> Style {
    let colour = match face {
        'U' => 231,
        'R' => 160,
        'F' => 34,
        'D' => 226,
        'L' => 208,
        _ => 33,
    };
    Ansi256Color(16).on(Ansi256Color(colour))
}

//! The colours that a terminal gives to the library's marks.

use anstyle::{Ansi256Color, AnsiColor, Style};
use cube::{Colour, Mark};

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
        Mark::Sticker(colour) => return painted(&format!("{text:<2}"), sticker(colour)),
        _ => Style::new(),
    };
    painted(text, style)
}

/// Black on a sticker's colour.
fn sticker(colour: Colour) -> Style {
    let shade = match colour {
        Colour::White => 231,
        Colour::Red => 160,
        Colour::Green => 34,
        Colour::Yellow => 226,
        Colour::Orange => 208,
        Colour::Blue => 33,
        Colour::Purple => 135,
        Colour::Grey => 247,
        Colour::Pink => 212,
        Colour::Cream => 223,
        Colour::LightGreen => 155,
        Colour::LightBlue => 117,
    };
    Ansi256Color(16).on(Ansi256Color(shade))
}

//! The unfolded cube, in letters.

use anstyle::{Ansi256Color, Style};

use super::painted;
use crate::picture;
use crate::puzzle::{Face, Operator};

pub fn net(operator: &Operator, colour: bool) -> String {
    const BLACK: Ansi256Color = Ansi256Color(16);
    let colours = operator.colours();
    let sticker = |shown: &Face| {
        let style = Style::new()
            .fg_color(Some(BLACK.into()))
            .bg_color(Some(Ansi256Color(picture::colour(*shown).1).into()));
        painted(&format!("{} ", shown.letter()), style, colour)
    };
    let line = |line: usize| {
        let stickers =
            |column| match Face::ALL.into_iter().find(|face| face.place_in_net() == (column, line / 3)) {
                Some(face) => colours[face as usize * 9 + line % 3 * 3..][..3].iter().map(sticker).collect(),
                None => " ".repeat(6),
            };
        format!("{}\n", [0, 1, 2, 3].map(stickers).join(" ").trim_end())
    };
    (0..9).map(line).collect()
}

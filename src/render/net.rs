//! The unfolded cube, in letters.

use super::Screen;
use crate::puzzle::{Face, Operator};

pub fn net(operator: &Operator, screen: Screen) -> String {
    let colours = operator.colours();
    let sticker = |shown: &Face| {
        let letter = format!("{} ", shown.letter());
        screen.paint.map_or(letter.clone(), |paint| paint(&letter, *shown))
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

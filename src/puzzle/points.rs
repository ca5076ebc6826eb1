//! An operator as a permutation of 48 stickers, numbered as GAP and Sage number them.

use std::sync::LazyLock;

use super::facelets::LAYOUT;
use super::{Cubicle, Face, Kind, Operator, Sticker};

/// The faces U, L, F, R, B, D, each row by row without its centre.
static POINTS: LazyLock<Vec<Sticker>> = LazyLock::new(|| {
    let stickers = [Face::U, Face::L, Face::F, Face::R, Face::B, Face::D]
        .into_iter()
        .flat_map(|face| &LAYOUT[face as usize * 9..][..9]);
    stickers.copied().filter(|sticker| sticker.cubicle.kind() != Kind::Centre).collect()
});

#[derive(Debug, thiserror::Error)]
#[error("this tears the {kind} `{0}` apart: its stickers do not stay together as one piece", kind = .0.kind())]
pub struct TornPiece(Cubicle);

fn point(sticker: Sticker) -> Option<usize> {
    static BY_STICKER: LazyLock<Vec<[Option<usize>; 3]>> = LazyLock::new(|| {
        Cubicle::all()
            .map(|cubicle| [0, 1, 2].map(|side| POINTS.iter().position(|&own| own == cubicle.sticker(side))))
            .collect()
    });
    BY_STICKER[sticker.cubicle.index()][usize::from(sticker.side)]
}

impl Operator {
    /// The operator that takes each point, counted from 0, to its image. These must be a permutation.
    pub(crate) fn from_points(images: &[usize; 48]) -> Result<Operator, TornPiece> {
        let image = |sticker: Sticker| point(sticker).map_or(sticker, |point| POINTS[images[point]]);
        let is_torn = |piece: &Cubicle| {
            let first = image(piece.sticker(0));
            first.cubicle.kind() != piece.kind()
                || (1..piece.sides()).any(|side| image(piece.sticker(side)) != first.twisted(side))
        };
        Cubicle::all().find(is_torn).map_or_else(
            || Ok(Operator::from_fn(|piece| image(piece.sticker(0)))),
            |piece| Err(TornPiece(piece)),
        )
    }

    /// The cycles as GAP prints them, unless the centres move.
    pub(crate) fn gap(&self) -> Option<String> {
        if self.moves_centres() {
            return None;
        }
        let images: [usize; 48] = std::array::from_fn(|from| point(self.carry(POINTS[from])).unwrap_or(from));
        let mut seen: [bool; 48] = std::array::from_fn(|point| images[point] == point);
        let (mut text, mut digits) = (String::with_capacity(200), itoa::Buffer::new());
        while let Some(first) = seen.iter().position(|&is_seen| !is_seen) {
            let (mut point, mut sign) = (first, '(');
            while !std::mem::replace(&mut seen[point], true) {
                text.push(sign);
                text.push_str(digits.format(point as u8 + 1));
                (point, sign) = (images[point], ',');
            }
            text.push(')');
        }
        Some(if text.is_empty() { "()".into() } else { text })
    }
}

//! An operator as a permutation of 48 stickers, numbered as GAP and Sage number them.

use std::hint::select_unpredictable;
use std::sync::LazyLock;

use super::facelets::LAYOUT;
use super::letters::{CycleText, Letters};
use super::{Cubicle, Face, Operator, Sticker};

/// The facelet of each point: the faces U, L, F, R, B, D, each row by row without its centre.
static FACELETS: LazyLock<[usize; 48]> = LazyLock::new(|| {
    let faces = [Face::U, Face::L, Face::F, Face::R, Face::B, Face::D];
    std::array::from_fn(|point| faces[point / 8] as usize * 9 + [0, 1, 2, 3, 5, 6, 7, 8][point % 8])
});

/// The point of each facelet. A centre has none.
static POINTS: LazyLock<[Option<usize>; 54]> =
    LazyLock::new(|| std::array::from_fn(|facelet| FACELETS.iter().position(|&own| own == facelet)));

#[derive(Debug, thiserror::Error)]
#[error("this tears the {kind} `{0}` apart: its stickers do not stay together as one piece", kind = .0.kind())]
pub struct TornPiece(Cubicle);

impl Operator {
    /// The operator that takes each point, counted from 0, to its image. These must be a permutation.
    pub(crate) fn from_points(images: &[usize; 48]) -> Result<Operator, TornPiece> {
        let image = |sticker: Sticker| {
            POINTS[sticker.facelet()].map_or(sticker, |point| LAYOUT[FACELETS[images[point]]])
        };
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
        static NUMBERS: LazyLock<[Letters; 48]> =
            LazyLock::new(|| std::array::from_fn(|point| Letters::new(&(point + 1).to_string())));
        if self.moves_centres() {
            return None;
        }
        let (numbers, points, facelet_images) = (&*NUMBERS, &*POINTS, self.facelet_images());
        let images = FACELETS.map(|from| points[usize::from(facelet_images[from])].unwrap_or(0));
        let mut waiting: u64 = (0..48).map(|point| u64::from(images[point] != point) << point).sum();
        let (mut text, mut point) = (CycleText::new(), waiting.trailing_zeros() as usize);
        text.push(Letters::new("("));
        for _ in 0..waiting.count_ones() {
            waiting &= !(1 << point);
            let goes_on = waiting >> images[point] & 1 == 1;
            text.push(numbers[point]);
            text.push(select_unpredictable(goes_on, Letters::new(","), Letters::new(")(")));
            point = select_unpredictable(goes_on, images[point], waiting.trailing_zeros() as usize);
        }
        Some(text.as_str().strip_suffix('(').filter(|cycles| !cycles.is_empty()).unwrap_or("()").into())
    }
}

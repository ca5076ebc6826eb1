//! What a puzzle looks like: its faces, its stickers, and how each move swings them.

use std::ops::Range;

use super::layout::Spot;
use super::space::{Polygon, Xyz};

/// The colour of a sticker. The first six are those of a cube, and a Megaminx has all twelve.
///
/// ```
/// assert_eq!(cube::Colour::White.hex(), "#ffffff");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "their names say it all")]
pub enum Colour {
    White,
    Red,
    Green,
    Yellow,
    Orange,
    Blue,
    Purple,
    Grey,
    Pink,
    Cream,
    LightGreen,
    LightBlue,
}

impl Colour {
    pub(crate) fn name(self) -> &'static str {
        const NAMES: [&str; 12] = [
            "white",
            "red",
            "green",
            "yellow",
            "orange",
            "blue",
            "purple",
            "grey",
            "pink",
            "cream",
            "light green",
            "light blue",
        ];
        NAMES[self as usize]
    }

    /// The shade that our pictures use, as CSS and SVG write it.
    pub fn hex(self) -> &'static str {
        match self {
            Colour::White => "#ffffff",
            Colour::Red => "#d62828",
            Colour::Green => "#1fa34a",
            Colour::Yellow => "#ffd500",
            Colour::Orange => "#ff8c00",
            Colour::Blue => "#1f63e0",
            Colour::Purple => "#8e3fd0",
            Colour::Grey => "#b4b8bd",
            Colour::Pink => "#ff8fd0",
            Colour::Cream => "#f3e9b5",
            Colour::LightGreen => "#9be650",
            Colour::LightBlue => "#85d4ff",
        }
    }
}

pub struct Geometry {
    pub faces: Vec<Facet>,
    /// Every sticker, in the order of their spots.
    pub tiles: Vec<Tile>,
    /// One for each family of moves.
    pub swings: Vec<Swing>,
    /// The direction from which it is best seen.
    pub eye: Xyz,
    /// The numbers of the tiles, face by face and row by row. On the 3×3×3 that is the order of `facelets`.
    pub reading_order: Vec<usize>,
}

impl Geometry {
    pub fn new(faces: Vec<Facet>, tiles: Vec<Tile>, swings: Vec<Swing>, eye: Xyz) -> Geometry {
        let mut reading_order = Vec::from_iter(0..tiles.len());
        reading_order.sort_by_cached_key(|&number| {
            let Tile { outline, face, .. } = &tiles[number];
            let (middle, normal) = (outline.middle(), faces[*face].normal);
            let along = |direction: Xyz| (middle.dot(direction) * 1e4).round() as i32;
            (*face, -along(normal.upwards()), along(normal.upwards().cross(normal)))
        });
        Geometry { faces, tiles, swings, eye, reading_order }
    }
}

/// A face of any solid. A [`Face`](super::Face) is the same for the 3×3×3 alone.
pub struct Facet {
    pub name: &'static str,
    pub colour: Colour,
    /// Its middle, which is one unit from that of the solid.
    pub normal: Xyz,
    pub outline: Polygon,
    /// The face to which it stays joined when the solid is unfolded. Each that has none starts a part of the net.
    pub hinge: Option<usize>,
}

/// A sticker of the solved puzzle.
pub struct Tile {
    pub outline: Polygon,
    /// The face that it lies on.
    pub face: usize,
    /// The face whose colour it has. That is another only for the mark that shows a centre's twist.
    pub paint: usize,
    /// It goes where this spot goes. A piece that cannot lie in every way, such as a wing, has several on one spot.
    pub spot: Spot,
}

/// How some layers turn.
pub struct Swing {
    pub axis: Xyz,
    /// They turn clockwise, as they are seen from the tip of the axis.
    pub degrees: f64,
    /// The heights along the axis between which they lie. An end that is no cut is infinite.
    pub heights: Range<f64>,
}

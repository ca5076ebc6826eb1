//! The 26 places that a piece can be in, and the 54 places for a sticker.

use std::fmt;

use serde::{Serialize, Serializer};

use super::Face::{self, B, D, F, L, R, U};

/// A place for a piece. The order is that of the arrays and of printing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cubicle(pub(super) u8);

/// Each cubicle's name, and its faces: the principal one, then the others clockwise.
#[rustfmt::skip]
const CUBICLES: [(&str, &[Face]); Cubicle::COUNT] = [
    ("uf", &[U, F]), ("ul", &[U, L]), ("ub", &[U, B]), ("ur", &[U, R]),
    ("fr", &[R, F]), ("fl", &[L, F]), ("bl", &[L, B]), ("br", &[R, B]),
    ("df", &[D, F]), ("dl", &[D, L]), ("db", &[D, B]), ("dr", &[D, R]),
    ("urf", &[U, R, F]), ("ulf", &[U, F, L]), ("ulb", &[U, L, B]), ("urb", &[U, B, R]),
    ("drf", &[D, F, R]), ("dlf", &[D, L, F]), ("dlb", &[D, B, L]), ("drb", &[D, R, B]),
    ("uc", &[U]), ("fc", &[F]), ("rc", &[R]), ("bc", &[B]), ("lc", &[L]), ("dc", &[D]),
];

impl Cubicle {
    pub const COUNT: usize = 26;

    pub fn all() -> impl DoubleEndedIterator<Item = Cubicle> + Clone {
        (0..Self::COUNT as u8).map(Cubicle)
    }

    pub fn from_index(index: usize) -> Option<Cubicle> {
        (index < Self::COUNT).then_some(Cubicle(index as u8))
    }

    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    pub fn name(self) -> &'static str {
        CUBICLES[self.index()].0
    }

    /// The principal face, then the others clockwise.
    pub fn faces(self) -> &'static [Face] {
        CUBICLES[self.index()].1
    }

    /// How many stickers the piece here has, and so the modulus of its twist.
    pub fn sides(self) -> u8 {
        self.faces().len() as u8
    }

    #[inline]
    pub fn kind(self) -> Kind {
        match self.0 {
            ..12 => Kind::Edge,
            12..20 => Kind::Corner,
            20.. => Kind::Centre,
        }
    }

    /// The sticker that lies `side` steps clockwise from the principal one.
    pub fn sticker(self, side: u8) -> Sticker {
        Sticker { cubicle: self, side: side % self.sides() }
    }
}

impl fmt::Display for Cubicle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl Serialize for Cubicle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

/// The sort of piece that a cubicle holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Edge,
    Corner,
    Centre,
}

impl Kind {
    pub const ALL: [Kind; 3] = [Kind::Edge, Kind::Corner, Kind::Centre];

    pub fn cubicles(self) -> impl Iterator<Item = Cubicle> + Clone {
        let indices = match self {
            Kind::Edge => 0..12,
            Kind::Corner => 12..20,
            Kind::Centre => 20..26,
        };
        indices.map(Cubicle)
    }

    pub fn stickers(self) -> impl Iterator<Item = Sticker> {
        self.cubicles().flat_map(|cubicle| (0..cubicle.sides()).map(move |side| cubicle.sticker(side)))
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["edge", "corner", "centre"][*self as usize])
    }
}

/// One side of a cubicle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sticker {
    pub cubicle: Cubicle,
    /// Steps clockwise from the principal face.
    pub side: u8,
}

impl Sticker {
    /// The sticker on the first of these faces, in the cubicle where all of them meet.
    pub fn on(faces: &[Face]) -> Option<Sticker> {
        let cubicle = Cubicle::all().find(|cubicle| {
            let own = cubicle.faces();
            own.len() == faces.len() && own.iter().all(|face| faces.contains(face))
        })?;
        let side = cubicle.faces().iter().position(|&face| face == faces[0])?;
        Some(cubicle.sticker(side as u8))
    }

    /// The sticker that a spelling such as `ru`, `fur` or `uc` names.
    pub fn from_name(name: &str) -> Option<Sticker> {
        Sticker::on(&name.chars().filter_map(Face::from_letter).collect::<Vec<_>>())
    }

    /// The sticker of an edge or a corner whose faces are just the letters of `word`, in either case.
    pub fn spelled(word: &str) -> Option<Sticker> {
        let faces: Vec<Face> = word.chars().take(4).map(Face::from_letter).collect::<Option<_>>()?;
        Sticker::on(&faces).filter(|_| faces.len() > 1)
    }

    pub fn face(self) -> Face {
        self.cubicle.faces()[usize::from(self.side)]
    }

    /// The sticker `steps` further clockwise on the same piece.
    pub fn twisted(self, steps: u8) -> Sticker {
        self.cubicle.sticker(self.side + steps)
    }

    /// The faces of the cubicle, clockwise from this sticker's.
    pub fn faces(self) -> impl Iterator<Item = Face> {
        (0..self.cubicle.sides()).map(move |steps| self.twisted(steps).face())
    }

    /// Where a rotation or reflection of the whole cube, given by its effect on faces, takes this sticker.
    pub fn carried(self, motion: impl Fn(Face) -> Face) -> Sticker {
        let faces: Vec<Face> = self.faces().map(motion).collect();
        Sticker::on(&faces).expect("a rigid motion takes cubicles to cubicles")
    }
}

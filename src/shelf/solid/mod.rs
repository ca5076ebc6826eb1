//! The built-in puzzles. Each is a solid, its cuts and its letters, and all else is derived.
//!
//! `solids` has the solids and their axes, and `carving` cuts one into stickers. `piece` joins those into pieces and
//! names them, `places` sorts the pieces into kinds, and `dialect` says which layers each move turns.

mod carving;
mod dialect;
mod piece;
mod places;
mod solids;
#[cfg(test)]
mod tests;

use std::sync::OnceLock;

use crate::puzzle::{Geometry, Origin, Puzzle, Xyz};
use carving::{Carving, Cuts};
use dialect::{Dialect, Repertoire};
use places::Arrangement;
use solids::{CUBE, CUBE_BY_CORNERS, DODECAHEDRON, OCTAHEDRON, Solid, TETRAHEDRON};

/// The 3×3×3 comes first. Its recipe gives only its shape, as it has types of its own.
pub static RECIPES: [Recipe; 11] = [
    Recipe::new("3x3x3", &CUBE, Cuts::Even(3), Dialect::Cube),
    Recipe::new("supercube", &CUBE, Cuts::Even(3), Dialect::Cube).with_marked_centres(),
    Recipe::new("2x2x2", &CUBE, Cuts::Even(2), Dialect::Cube),
    Recipe::new("4x4x4", &CUBE, Cuts::Even(4), Dialect::Cube),
    Recipe::new("5x5x5", &CUBE, Cuts::Even(5), Dialect::Cube),
    Recipe::new("6x6x6", &CUBE, Cuts::Even(6), Dialect::Cube),
    Recipe::new("7x7x7", &CUBE, Cuts::Even(7), Dialect::Cube),
    Recipe::new("pyraminx", &TETRAHEDRON, Cuts::Even(3), Dialect::Tips),
    Recipe::new("skewb", &CUBE_BY_CORNERS, Cuts::Even(2), Dialect::Plain),
    Recipe::new("megaminx", &DODECAHEDRON, Cuts::At(&[0.7, -0.7]), Dialect::Pochmann),
    Recipe::new("fto", &OCTAHEDRON, Cuts::Even(3), Dialect::Plain),
];

pub struct Recipe {
    pub name: &'static str,
    solid: &'static Solid,
    cuts: Cuts,
    dialect: Dialect,
    /// The centres show how they are twisted.
    has_marked_centres: bool,
    puzzle: OnceLock<Puzzle>,
}

impl Recipe {
    const fn new(name: &'static str, solid: &'static Solid, cuts: Cuts, dialect: Dialect) -> Recipe {
        Recipe { name, solid, cuts, dialect, has_marked_centres: false, puzzle: OnceLock::new() }
    }

    const fn with_marked_centres(mut self) -> Recipe {
        self.has_marked_centres = true;
        self
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.puzzle.get_or_init(|| self.derive())
    }

    fn derive(&self) -> Puzzle {
        let carving = Carving::cut(self.solid, self.cuts, self.has_marked_centres);
        let arrangement = Arrangement::of(&carving);
        let Repertoire { table, swings, generators, .. } = self.dialect.moves(&carving, &arrangement);
        let eye = Xyz::towards(self.solid.eye.0, self.solid.eye.1);
        Puzzle {
            name: self.name.into(),
            origin: Origin::Solid,
            moves: table,
            generators,
            colours: arrangement.colours(),
            top: self.solid.has_a_top_layer.then(|| arrangement.top()),
            layout: arrangement.layout,
            shape: Some(Geometry::new(carving.faces, arrangement.tiles, swings, eye)),
        }
    }
}

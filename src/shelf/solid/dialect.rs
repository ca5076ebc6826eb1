//! Which layers the letters of a puzzle turn, as the WCA and Twizzle write them.

use std::ops::Range;

use super::carving::{Carving, Pole, axis_among};
use super::places::Arrangement;
use crate::puzzle::{Family, MoveName, MoveTable, Swing};

/// Each has the rotations of its solid, and Twizzle's for every pole, such as `Uv`.
#[derive(Clone, Copy)]
pub enum Dialect {
    /// A pole's letter turns the layer there.
    Plain,
    /// A pole's letter turns two layers, and turns only the tip in lower case.
    Tips,
    /// As `Plain`, with the `R++` and `D++` of scrambles, which turn all but one face by two steps.
    Pochmann,
    /// Faces, blocks such as `3Rw`, inner layers such as `2R`, and the middle ones `E M S`.
    Cube,
}

/// The moves of a puzzle, as they are being listed.
pub struct Repertoire<'a> {
    carving: &'a Carving,
    arrangement: &'a Arrangement,
    pub table: MoveTable,
    pub swings: Vec<Swing>,
    pub generators: Vec<usize>,
}

impl Dialect {
    pub fn moves<'a>(self, carving: &'a Carving, arrangement: &'a Arrangement) -> Repertoire<'a> {
        let (table, swings, generators) = Default::default();
        let mut moves = Repertoire { carving, arrangement, table, swings, generators };
        match self {
            Dialect::Plain => moves.add_generators(str::to_owned, 1),
            Dialect::Tips => {
                moves.add_generators(str::to_owned, 2);
                moves.add_generators(str::to_lowercase, 1);
            }
            Dialect::Pochmann => {
                moves.add_generators(str::to_owned, 1);
                for (letter, pole) in [("R", "DR"), ("D", "D")] {
                    let family =
                        moves.add(format!("{letter}++"), moves.pole(pole), 0..carving.layers() - 1, 2);
                    moves.alias(format!("{letter}--"), family, -1);
                }
            }
            Dialect::Cube => {
                moves.add_blocks();
                moves.add_inner_layers();
            }
        }
        moves.add_rotations();
        moves
    }
}

impl<'a> Repertoire<'a> {
    /// For each pole, a move of so many layers.
    fn add_generators(&mut self, name: fn(&str) -> String, depth: usize) {
        for pole in &self.carving.poles {
            let family = self.add(name(pole.name), pole, 0..depth, 1);
            self.generators.push(family);
        }
    }

    fn add_blocks(&mut self) {
        let layers = self.carving.layers();
        for depth in 1..layers {
            for (number, pole) in self.carving.poles.iter().enumerate() {
                let (wide, lower) = (format!("{}w", pole.name), pole.name.to_lowercase());
                let names = match (depth, layers) {
                    (1, _) => vec![pole.name.into()],
                    (2, 3) => vec![lower, wide],
                    (2, _) => vec![wide.clone(), format!("2{wide}"), format!("2{lower}"), lower],
                    _ => vec![format!("{depth}{wide}"), format!("{depth}{lower}")],
                };
                let family = self.add(names[0].clone(), pole, 0..depth, 1);
                for name in names.into_iter().skip(1) {
                    // Older sheets for big cubes have `r` for the second layer alone.
                    let is_doubtful = layers > 3 && !name.ends_with('w');
                    self.table.alias(name, MoveName { family, amount: 1, is_doubtful });
                }
                // To turn one half of a cube is to turn the other and hold it anew.
                if 2 * depth < layers || 2 * depth == layers && self.axis(pole) == number {
                    self.generators.push(family);
                }
            }
        }
    }

    fn add_inner_layers(&mut self) {
        let layers = self.carving.layers();
        for layer in (1..layers - 1).filter(|_| layers > 3) {
            for pole in &self.carving.poles {
                self.add(format!("{}{}", layer + 1, pole.name), pole, layer..layer + 1, 1);
            }
        }
        if layers % 2 == 1 {
            for (name, pole) in [("E", "D"), ("M", "L"), ("S", "F")] {
                self.add(name.into(), self.pole(pole), layers / 2..layers / 2 + 1, 1);
            }
        }
    }

    fn add_rotations(&mut self) {
        let whole = 0..self.carving.layers();
        for pole in &self.carving.rotations {
            let family = self.add(pole.name.into(), pole, whole.clone(), 1);
            self.alias(pole.name.to_uppercase(), family, 1);
        }
        for pole in &self.carving.poles {
            let (name, axis) = (format!("{}v", pole.name), self.axis(pole));
            match self.table.families.iter().position(|family| family.is_rotation && family.axis == axis) {
                Some(family) => self.alias(
                    name,
                    family,
                    if self.swings[family].axis.is_at(pole.direction) { 1 } else { -1 },
                ),
                None => _ = self.add(name, pole, whole.clone(), 1),
            }
        }
    }

    /// Adds the move that turns some layers by so many steps, and gives the number of its family.
    fn add(&mut self, name: String, pole: &Pole, layers: Range<usize>, steps: u32) -> usize {
        let spots = &self.arrangement.spots;
        let mut images: Box<[u16]> = (0..self.arrangement.layout.spots.len() as u16).collect();
        for patch in (0..spots.len()).filter(|&patch| layers.contains(&self.carving.layer_of(patch, pole))) {
            let image = (0..steps).fold(patch, |patch, _| pole.images[patch]);
            images[spots[patch].point()] = spots[image].point() as u16;
        }
        let is_rotation = layers.len() == self.carving.layers();
        let degrees = f64::from(360 * steps / pole.order);
        self.swings.push(Swing { axis: pole.direction, degrees, heights: self.carving.heights(layers) });
        self.table.add(Family { name, images, order: pole.order, axis: self.axis(pole), is_rotation })
    }

    fn alias(&mut self, name: String, family: usize, amount: i32) {
        self.table.alias(name, MoveName { family, amount, is_doubtful: false });
    }

    fn axis(&self, pole: &Pole) -> usize {
        let poles = self.carving.poles.iter().chain(&self.carving.rotations);
        axis_among(poles.map(|other| other.direction), pole.direction)
    }

    fn pole(&self, name: &str) -> &'a Pole {
        self.carving.poles.iter().find(|pole| pole.name == name).expect("a dialect fits its solid")
    }
}

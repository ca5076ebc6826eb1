//! A solid that has been cut: its stickers, the layers that hold each, and where a turn takes them.

use std::ops::Range;

use super::solids::{Bearing, Solid};
use crate::puzzle::{Facet, Polygon, Xyz};

/// The planes that cross each axis.
#[derive(Clone, Copy)]
pub enum Cuts {
    /// They make so many layers, all as thick as each other.
    Even(usize),
    /// They are at these heights, from the top down. A face is at height 1.
    At(&'static [f64]),
}

/// A sticker that has no spot yet.
pub struct Patch {
    pub outline: Polygon,
    pub middle: Xyz,
    pub face: usize,
}

/// One end of an axis, and a turn of the whole puzzle about it.
pub struct Pole {
    pub name: &'static str,
    pub direction: Xyz,
    /// So many turns are a whole one.
    pub order: u32,
    /// Where the turn takes each patch.
    pub images: Vec<usize>,
}

pub struct Carving {
    pub faces: Vec<Facet>,
    pub patches: Vec<Patch>,
    /// The poles about which layers turn.
    pub poles: Vec<Pole>,
    /// Those of the customary rotations.
    pub rotations: Vec<Pole>,
    /// The heights of the cuts along every axis, from the top down.
    cuts: Vec<f64>,
}

impl Carving {
    pub fn cut(solid: &Solid, cuts: Cuts, has_marked_centres: bool) -> Carving {
        let faces = faces_of(solid);
        let axes: Vec<Bearing> = if solid.corners.is_empty() {
            solid.faces.iter().map(|face| face.0).collect()
        } else {
            solid.corners.into()
        };
        let cuts = heights_of(cuts, &faces, axes[0].direction());
        let planes: Vec<(Xyz, f64)> =
            axes.iter().flat_map(|axis| cuts.iter().map(|&height| (axis.direction(), height))).collect();
        let mut patches = Vec::new();
        for (face, facet) in faces.iter().enumerate() {
            let stickers = stickers_of(facet, &planes, has_marked_centres).into_iter();
            patches.extend(stickers.map(|outline| Patch { middle: outline.middle(), outline, face }));
        }
        let poles =
            axes.iter().map(|axis| Pole::new(axis.0, axis.direction(), solid.order, &patches)).collect();
        let rotation = |&(name, face): &(&'static str, &str)| {
            let face = &faces[number_of(solid, face)];
            Pole::new(name, face.normal, face.outline.0.len() as u32, &patches)
        };
        let rotations = solid.rotations.iter().map(rotation).collect();
        Carving { faces, patches, poles, rotations, cuts }
    }

    /// How many layers each axis has.
    pub fn layers(&self) -> usize {
        self.cuts.len() + 1
    }

    /// The layer that holds a patch, counted from 0 at the pole.
    pub fn layer_of(&self, patch: usize, pole: &Pole) -> usize {
        let height = self.patches[patch].middle.dot(pole.direction);
        self.cuts.partition_point(|&cut| cut > height)
    }

    /// The heights between which these layers lie.
    pub fn heights(&self, layers: Range<usize>) -> Range<f64> {
        let top = layers.start.checked_sub(1).map_or(f64::INFINITY, |above| self.cuts[above]);
        self.cuts.get(layers.end - 1).map_or(f64::NEG_INFINITY, |&cut| cut)..top
    }

    /// The face to which a patch is nearest, but for its own.
    pub fn nearest_other_face(&self, patch: usize) -> usize {
        let Patch { middle, face: own, .. } = self.patches[patch];
        let height = |face: &usize| middle.dot(self.faces[*face].normal);
        let others = (0..self.faces.len()).filter(|&face| face != own);
        others
            .max_by(|first, second| height(first).total_cmp(&height(second)))
            .expect("a solid has several faces")
    }

    /// Every patch to which rotations of the whole puzzle can take this one.
    pub fn orbit(&self, patch: usize) -> Vec<usize> {
        let (mut orbit, mut done) = (vec![patch], 0);
        while let Some(&from) = orbit.get(done) {
            for pole in self.poles.iter().chain(&self.rotations) {
                if !orbit.contains(&pole.images[from]) {
                    orbit.push(pole.images[from]);
                }
            }
            done += 1;
        }
        orbit
    }
}

impl Pole {
    fn new(name: &'static str, direction: Xyz, order: u32, patches: &[Patch]) -> Pole {
        let image = |patch: &Patch| {
            let target = patch.middle.turned(direction, 360.0 / f64::from(order));
            patches
                .iter()
                .position(|other| other.middle.is_at(target))
                .expect("a turn keeps the puzzle's shape")
        };
        Pole { name, direction, order, images: patches.iter().map(image).collect() }
    }
}

/// The number of the first of `directions` that is on the same axis as `own`.
pub fn axis_among(directions: impl IntoIterator<Item = Xyz>, own: Xyz) -> usize {
    let is_parallel = |other: Xyz| other.cross(own).is_at(Xyz::default());
    directions.into_iter().position(is_parallel).expect("it is one of them")
}

fn number_of(solid: &Solid, face: &str) -> usize {
    solid.faces.iter().position(|(bearing, ..)| bearing.0 == face).expect("a solid names its own faces")
}

fn faces_of(solid: &Solid) -> Vec<Facet> {
    let normals = solid.faces.iter().map(|(bearing, ..)| bearing.direction());
    let facet = |(&(Bearing(name, ..), colour, hinge), normal): (&(_, _, Option<&str>), _)| Facet {
        name,
        colour,
        normal,
        outline: Polygon::section(normals.clone(), normal, 1.0).expect("no face is hidden by the others"),
        hinge: hinge.map(|hinge| number_of(solid, hinge)),
    };
    solid.faces.iter().zip(normals.clone()).map(facet).collect()
}

fn heights_of(cuts: Cuts, faces: &[Facet], axis: Xyz) -> Vec<f64> {
    match cuts {
        Cuts::At(heights) => heights.into(),
        Cuts::Even(layers) => {
            let heights = faces.iter().flat_map(|face| &face.outline.0).map(|corner| corner.dot(axis));
            let (top, bottom) = (heights.clone().fold(0.0, f64::max), heights.fold(0.0, f64::min));
            (1..layers).map(|cut| top - (top - bottom) * cut as f64 / layers as f64).collect()
        }
    }
}

/// A marked centre is a triangle for each of its edges, so that it has as many ways to lie.
fn stickers_of(face: &Facet, planes: &[(Xyz, f64)], has_a_marked_centre: bool) -> Vec<Polygon> {
    let mut stickers = vec![face.outline.clone()];
    for &(axis, height) in planes {
        stickers = stickers.into_iter().flat_map(|sticker| sticker.split(axis, height)).collect();
    }
    if has_a_marked_centre
        && let Some(centre) = stickers.iter().position(|own| own.middle().is_at(face.normal))
    {
        let centre = stickers.remove(centre);
        stickers.extend(centre.edges().map(|[from, to]| Polygon(vec![face.normal, from, to])));
    }
    stickers
}

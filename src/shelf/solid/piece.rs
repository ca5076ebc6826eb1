//! The pieces of a cut solid, and their names.

use std::collections::BTreeMap;

use super::carving::{Carving, Patch, axis_among};
use crate::puzzle::{Cubicle, Face, Sticker, TOLERANCE, Xyz};

/// What sort of piece one is. Kinds are listed in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum PieceRole {
    Edge,
    Wing,
    Corner,
    Tip,
    Centre,
}

impl PieceRole {
    pub fn word(self) -> &'static str {
        ["edges", "wings", "corners", "tips", "centres"][self as usize]
    }
}

/// The patches that no cut parts.
pub struct Chunk {
    /// They go clockwise round the piece.
    pub patches: Vec<usize>,
    /// The faces that they lie on, in the solid's order.
    faces: Vec<usize>,
    /// The layers that tell it from other pieces with the same faces, such as `_2r`.
    suffix: String,
}

impl Chunk {
    /// Every piece, in the order that places have within a kind: by faces, as on the 3×3×3, and then by suffix.
    pub fn all(carving: &Carving) -> Vec<Chunk> {
        let mut by_layers: BTreeMap<Vec<usize>, Vec<usize>> = BTreeMap::new();
        for patch in 0..carving.patches.len() {
            let layers = carving.poles.iter().map(|pole| carving.layer_of(patch, pole)).collect();
            by_layers.entry(layers).or_default().push(patch);
        }
        let mut pieces: Vec<Chunk> =
            by_layers.into_values().map(|patches| Chunk::new(carving, patches)).collect();
        if pieces.iter().all(|own| pieces.iter().filter(|other| other.faces == own.faces).count() == 1) {
            pieces.iter_mut().for_each(|piece| piece.suffix.clear());
        }
        pieces.sort_by_cached_key(|own| {
            (own.role(), own.cubicle(carving), own.faces.clone(), own.suffix.clone())
        });
        pieces
    }

    fn new(carving: &Carving, mut patches: Vec<usize>) -> Chunk {
        let mut faces: Vec<usize> = patches.iter().map(|&patch| carving.patches[patch].face).collect();
        faces.dedup();
        let middle = |patch: usize| carving.patches[patch].middle;
        let outwards = Xyz::mean(patches.iter().map(|&patch| middle(patch))).unit();
        let three_o_clock = middle(patches[0]).cross(outwards);
        let noon = outwards.cross(three_o_clock);
        let angle = |patch: usize| middle(patch).dot(three_o_clock).atan2(middle(patch).dot(noon));
        patches.sort_by(|&first, &second| angle(first).total_cmp(&angle(second)));
        Chunk { suffix: suffix(carving, patches[0], &faces), patches, faces }
    }

    pub fn role(&self) -> PieceRole {
        match (self.faces.len(), self.suffix.is_empty()) {
            (1, _) => PieceRole::Centre,
            (2, true) => PieceRole::Edge,
            (2, false) => PieceRole::Wing,
            (_, true) => PieceRole::Corner,
            (_, false) => PieceRole::Tip,
        }
    }

    /// Starts its patches at the best of `candidates`, which becomes the principal one.
    pub fn start_at_one_of(&mut self, candidates: &[usize], carving: &Carving) {
        let own = (0..self.patches.len()).filter(|&at| candidates.contains(&self.patches[at]));
        let best = own.min_by_key(|&at| precedence(carving, self.patches[at]));
        self.patches.rotate_left(best.expect("one of them is its own"));
    }

    /// Its usual name. That is the 3×3×3's on a cube, and elsewhere has the faces clockwise.
    pub fn name(&self, carving: &Carving) -> String {
        match self.cubicle(carving) {
            Some(cubicle) => format!("{cubicle}{}", self.suffix),
            None if self.role() == PieceRole::Centre => {
                format!("{}c{}", carving.faces[self.faces[0]].name.to_lowercase(), self.suffix)
            }
            None => self.spelled(&self.patches, carving),
        }
    }

    /// Its name with the faces in the order of these patches.
    pub fn spelled(&self, patches: &[usize], carving: &Carving) -> String {
        let faces: Vec<&str> =
            patches.iter().map(|&patch| carving.faces[carving.patches[patch].face].name).collect();
        let joint = if faces.iter().any(|face| face.len() > 1) { "_" } else { "" };
        faces.join(joint).to_lowercase() + &self.suffix
    }

    /// The place of the 3×3×3 that has the same faces, if the solid is a cube.
    fn cubicle(&self, carving: &Carving) -> Option<Cubicle> {
        let faces = || self.faces.iter().map(|&face| Face::ALL[face]).collect::<Vec<_>>();
        (carving.faces.len() == Face::ALL.len())
            .then(|| Sticker::on(&faces()))?
            .map(|sticker| sticker.cubicle)
    }
}

/// The layers that hold a patch, each counted from the nearer pole. Middle layers and its own faces go without saying.
fn suffix(carving: &Carving, patch: usize, faces: &[usize]) -> String {
    let mut layers = Vec::new();
    for pole in &carving.poles {
        let depth = carving.layer_of(patch, pole) + 1;
        let is_its_face = faces.iter().any(|&face| carving.faces[face].normal.is_at(pole.direction));
        if 2 * depth <= carving.layers() && !is_its_face {
            let number = if depth > 1 { depth.to_string() } else { String::new() };
            layers.push(format!("_{number}{}", pole.name.to_lowercase()));
        }
    }
    layers.sort();
    layers.concat()
}

/// Of a piece's patches, the principal one has the least of these. Opposite faces rank alike: U or D, then R or L.
/// Of the patches of a marked centre, the upper one comes first.
fn precedence(carving: &Carving, patch: usize) -> (usize, bool) {
    let Patch { middle, face, .. } = carving.patches[patch];
    let normal = carving.faces[face].normal;
    (
        axis_among(carving.faces.iter().map(|face| face.normal), normal),
        middle.dot(normal.upwards()) < TOLERANCE,
    )
}

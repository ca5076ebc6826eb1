//! Where the stickers of a solid lie on the page: unfolded, from a corner, or from above.

use crate::picture::plane::{BoundingBox, Xy};
use crate::puzzle::{Geometry, TOLERANCE, Xyz};

/// A sticker on the page.
pub struct Flat {
    /// Its number among the tiles.
    pub tile: usize,
    pub corners: Vec<Xy>,
}

/// Some of a puzzle's stickers, as one view shows them.
pub struct Sketch(pub Vec<Flat>);

impl Sketch {
    /// The parts of the net, each of which has its faces edge to edge.
    pub fn parts(geometry: &Geometry) -> Vec<Vec<Sketch>> {
        let faces = 0..geometry.faces.len();
        let on = |face: usize, place: &dyn Fn(Xyz) -> Xy| {
            Sketch::of(geometry, |tile| geometry.tiles[tile].face == face, |_, point| place(point))
        };
        if geometry.faces.iter().all(|face| face.hinge.is_none()) {
            let side = |eye: Xyz| {
                let in_sight = faces.clone().filter(|&face| geometry.faces[face].normal.dot(eye) > 0.0);
                in_sight.map(|face| on(face, &|point| seen(point, eye))).collect()
            };
            return [1.0, -1.0].map(|front| side(Xyz([0.0, 0.0, front]))).into();
        }
        let part = |root: usize| {
            let joined = faces.clone().filter(|&face| face_at_the_root(geometry, face) == root);
            joined.map(|face| on(face, &|point| unfolded(geometry, face, point))).collect()
        };
        faces.clone().filter(|&face| geometry.faces[face].hinge.is_none()).map(part).collect()
    }

    /// The parts side by side, with a gap between any two faces.
    pub fn net(geometry: &Geometry) -> Sketch {
        const SHRINKING: f64 = 0.92;
        let (mut flats, mut left) = (Vec::new(), 0.0);
        for faces in Sketch::parts(geometry) {
            let part = Sketch(faces.into_iter().flat_map(|face| face.shrunk(SHRINKING).0).collect());
            let BoundingBox { middle, size } = part.bounds();
            flats.extend(part.moved(|point| point - middle + Xy { x: left + size.x / 2.0, y: 0.0 }).0);
            left += size.x * (2.0 - SHRINKING);
        }
        Sketch(flats)
    }

    /// The faces that are in sight from in front, to the right and above.
    pub fn from_a_corner(geometry: &Geometry) -> Sketch {
        let eye = geometry.eye;
        let is_in_sight = |tile: usize| geometry.faces[geometry.tiles[tile].face].normal.dot(eye) > TOLERANCE;
        Sketch::of(geometry, is_in_sight, |_, point| seen(point, eye))
    }

    /// The tiles of the top layer. Those at its sides are folded up, and narrowed to a rim.
    pub fn from_above(geometry: &Geometry, is_in_the_layer: impl Fn(usize) -> bool) -> Sketch {
        const RIM: f64 = 0.2;
        let (up, thickness) = (geometry.faces[0].normal, 1.0 - geometry.swings[0].heights.start);
        Sketch::of(geometry, is_in_the_layer, |face, point| {
            let normal = geometry.faces[face].normal;
            if face == 0 {
                return seen(point, up);
            }
            let (depth, slope, outwards) = (1.0 - point.dot(up), normal.upwards(), seen(normal, up));
            let on_the_edge = seen(point + slope * (depth / slope.dot(up)), up);
            on_the_edge + outwards * (RIM * depth / thickness / outwards.length())
        })
    }

    fn of(geometry: &Geometry, is_shown: impl Fn(usize) -> bool, place: impl Fn(usize, Xyz) -> Xy) -> Sketch {
        let flat = |tile: usize| {
            let own = &geometry.tiles[tile];
            Flat { tile, corners: own.outline.0.iter().map(|&point| place(own.face, point)).collect() }
        };
        Sketch((0..geometry.tiles.len()).filter(|&tile| is_shown(tile)).map(flat).collect())
    }

    pub fn bounds(&self) -> BoundingBox {
        BoundingBox::of(self.0.iter().flat_map(|flat| &flat.corners))
    }

    /// As large as fits a square with this middle and this side.
    pub fn fitted(self, middle: Xy, side: f64) -> Sketch {
        let own = self.bounds();
        self.moved(|point| middle + (point - own.middle) * (side / own.size.x.max(own.size.y)))
    }

    fn shrunk(self, factor: f64) -> Sketch {
        let middle =
            self.0.iter().fold(Xy::default(), |sum, flat| sum + flat.middle()) * (1.0 / self.0.len() as f64);
        self.moved(|point| middle + (point - middle) * factor)
    }

    fn moved(mut self, motion: impl Fn(Xy) -> Xy) -> Sketch {
        for corner in self.0.iter_mut().flat_map(|flat| &mut flat.corners) {
            *corner = motion(*corner);
        }
        self
    }

    /// An SVG element for each sticker. There is a fill for every tile of the puzzle.
    pub fn polygons(&self, fills: &[&str]) -> String {
        let polygon = |Flat { tile, corners }: &Flat| {
            let points: Vec<String> = corners.iter().map(Xy::to_string).collect();
            format!("<polygon points=\"{}\" fill=\"{}\"/>\n", points.join(" "), fills[*tile])
        };
        self.0.iter().map(polygon).collect()
    }
}

impl Flat {
    pub fn middle(&self) -> Xy {
        self.corners.iter().fold(Xy::default(), |sum, &corner| sum + corner)
            * (1.0 / self.corners.len() as f64)
    }
}

/// Where a point is on the page of someone who looks from far along `eye`.
fn seen(point: Xyz, eye: Xyz) -> Xy {
    let up = eye.upwards();
    Xy { x: point.dot(up.cross(eye)), y: -point.dot(up) }
}

fn face_at_the_root(geometry: &Geometry, face: usize) -> usize {
    geometry.faces[face].hinge.map_or(face, |hinge| face_at_the_root(geometry, hinge))
}

/// Where a point of a face lies once that has swung about each hinge on the way to its root.
fn unfolded(geometry: &Geometry, face: usize, point: Xyz) -> Xy {
    let own = geometry.faces[face].normal;
    let Some(hinge) = geometry.faces[face].hinge else { return seen(point, own) };
    let next = geometry.faces[hinge].normal;
    let on_the_edge = (own + next) * (1.0 / (1.0 + own.dot(next)));
    let swung = (point - on_the_edge).turned(next.cross(own).unit(), own.dot(next).acos().to_degrees());
    unfolded(geometry, hinge, on_the_edge + swung)
}

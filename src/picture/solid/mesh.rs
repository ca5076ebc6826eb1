//! A puzzle as polygons in space, with all that a player needs to turn them.

use serde::Serialize;

use crate::puzzle::{AnyOperator, Family, Geometry, Polygon, Puzzle, Swing, Wide, Xyz};
use crate::shelf::shape_of;

/// A point, with x to the right, y up and z at the viewer. The puzzle just fits in a ball of radius 1.
type Vertex = [f32; 3];

/// Every polygon is convex, and goes clockwise as it is seen from outside.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Mesh {
    faces: Vec<MeshFace>,
    tiles: Vec<MeshTile>,
    /// One for each family of moves.
    moves: Vec<MeshMove>,
    /// The direction from which it is best seen.
    eye: Vertex,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct MeshFace {
    name: &'static str,
    /// Its colour, as CSS writes it.
    paint: &'static str,
    normal: Vertex,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct MeshTile {
    corners: Vec<Vertex>,
    /// The number of the face that it lies on.
    face: usize,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct MeshMove {
    name: &'static str,
    axis: Vertex,
    /// It turns clockwise, as it is seen from the tip of the axis.
    degrees: f64,
    /// Each tile that turns, with the one whose place it takes.
    tiles: Vec<[usize; 2]>,
    /// Where the layers that turn meet the rest. Each is seen from the tip of the axis, and the upper is first.
    cuts: Vec<Vec<Vertex>>,
}

impl Mesh {
    pub fn of(puzzle: &'static Puzzle) -> Option<Mesh> {
        let geometry = shape_of(puzzle)?;
        let faces = geometry.faces.iter().map(|face| MeshFace {
            name: face.name,
            paint: face.colour.hex(),
            normal: vertex(face.normal),
        });
        let tiles = geometry
            .tiles
            .iter()
            .map(|tile| MeshTile { corners: scaled(&tile.outline, geometry), face: tile.face });
        let moves = puzzle.moves.families.iter().zip(&geometry.swings);
        let moves = moves.map(|(family, swing)| MeshMove::new(puzzle, geometry, family, swing));
        Some(Mesh {
            faces: faces.collect(),
            tiles: tiles.collect(),
            moves: moves.collect(),
            eye: vertex(geometry.eye),
        })
    }

    /// For each tile, the number of the face whose colour `operator` brings there.
    pub fn paints(operator: &AnyOperator) -> Option<Vec<usize>> {
        let geometry = shape_of(operator.puzzle())?;
        Some(geometry.homes(operator).into_iter().map(|home| geometry.tiles[home].paint).collect())
    }
}

impl MeshMove {
    fn new(puzzle: &'static Puzzle, geometry: &Geometry, family: &'static Family, swing: &Swing) -> MeshMove {
        let &Swing { axis, degrees, ref heights } = swing;
        let homes = geometry.homes(&AnyOperator::Wide(Wide::from_points(puzzle, family.images.clone())));
        let turns =
            |&[from, _]: &[usize; 2]| heights.contains(&geometry.tiles[from].outline.middle().dot(axis));
        let tiles = homes.into_iter().zip(0..).map(<[usize; 2]>::from).filter(turns).collect();
        let section =
            |height: f64| Polygon::section(geometry.faces.iter().map(|face| face.normal), axis, height);
        let cuts =
            [heights.end, heights.start].into_iter().filter(|height| height.is_finite()).filter_map(section);
        let cuts = cuts.map(|cut| scaled(&cut, geometry)).collect();
        MeshMove { name: &family.name, axis: vertex(axis), degrees, tiles, cuts }
    }
}

fn scaled(polygon: &Polygon, geometry: &Geometry) -> Vec<Vertex> {
    let corner = geometry.faces[0].outline.0[0];
    polygon.0.iter().map(|&point| vertex(point * corner.dot(corner).sqrt().recip())).collect()
}

/// Four decimals are finer than any screen.
fn vertex(Xyz(point): Xyz) -> Vertex {
    point.map(|length| (length * 1e4).round() as f32 / 1e4)
}

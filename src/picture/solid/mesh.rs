//! A puzzle as polygons in space, with all that a player needs to turn them.

use serde::Serialize;

use crate::puzzle::{AnyOperator, Family, Geometry, Polygon, Puzzle, Swing, Tile, Wide, Xyz};
use crate::shelf::{self, shape_of};

type Vertex = [f32; 3];

/// A built-in puzzle as polygons in space, on which a [`Scene`](crate::Scene) can be played. Serialize it to read it.
///
/// The puzzle just fits in a ball of radius 1, with x to the right, y up and z at the viewer. Every polygon is
/// convex, and goes clockwise as it is seen from outside.
///
/// ```
/// let mesh = serde_json::to_value(cube::Mesh::named("2x2x2"))?;
/// assert_eq!(mesh["tiles"].as_array().unwrap().len(), 24);
/// assert!(mesh["moves"][0]["name"] == "U" && mesh["moves"][0]["degrees"] == 90.0);
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Mesh {
    #[cfg_attr(feature = "typescript", ts(inline))]
    faces: Vec<MeshFace>,
    /// They go face by face, and row by row.
    #[cfg_attr(feature = "typescript", ts(inline))]
    tiles: Vec<MeshTile>,
    /// One for each family of moves.
    #[cfg_attr(feature = "typescript", ts(inline))]
    moves: Vec<MeshMove>,
    /// The direction from which it is best seen.
    eye: Vertex,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct MeshFace {
    name: &'static str,
    /// Its colour in words.
    colour: &'static str,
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
    /// The number of the face whose colour it has on the solved puzzle.
    paint: usize,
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
    /// The names of the puzzles that have one.
    pub fn puzzles() -> impl Iterator<Item = &'static str> {
        shelf::names()
    }

    /// The mesh of one of those.
    pub fn named(name: &str) -> Option<Mesh> {
        let puzzle = shelf::named(name).ok()?;
        let geometry = shape_of(puzzle)?;
        let faces = geometry.faces.iter().map(|face| MeshFace {
            name: face.name,
            colour: face.colour.name(),
            paint: face.colour.hex(),
            normal: vertex(face.normal),
        });
        let tiles = geometry.reading_order.iter().copied().map(|number| {
            let &Tile { ref outline, face, paint, .. } = &geometry.tiles[number];
            MeshTile { corners: scaled(outline, geometry), face, paint }
        });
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
    pub(crate) fn paints(operator: &AnyOperator) -> Option<Vec<usize>> {
        let geometry = shape_of(operator.puzzle())?;
        let homes = geometry.homes(operator);
        Some(geometry.reading_order.iter().copied().map(|tile| geometry.tiles[homes[tile]].paint).collect())
    }
}

impl MeshMove {
    fn new(puzzle: &'static Puzzle, geometry: &Geometry, family: &'static Family, swing: &Swing) -> MeshMove {
        let &Swing { axis, degrees, ref heights } = swing;
        let homes = geometry.homes(&AnyOperator::Wide(Wide::from_points(puzzle, family.images.clone())));
        let mut numbers = vec![0; homes.len()];
        for (number, tile) in geometry.reading_order.iter().copied().enumerate() {
            numbers[tile] = number;
        }
        let turns = |&tile: &usize| heights.contains(&geometry.tiles[tile].outline.middle().dot(axis));
        let tiles = (0..homes.len()).filter(turns).map(|to| [numbers[homes[to]], numbers[to]]).collect();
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

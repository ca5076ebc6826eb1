//! The net on the grid of a terminal, with the letters of a face for each sticker.

use std::collections::BTreeMap;

use super::views::{Flat, Sketch};
use crate::picture::plane::{BoundingBox, Xy};
use crate::puzzle::{AnyOperator, Colour, Facet, Geometry, TOLERANCE};
use crate::shelf::shape_of;

const MOST_COLUMNS: i32 = 80;
/// The space between two parts of the net that stand side by side.
const GAP: i32 = 4;

/// A stretch of a line: a sticker with its colour, or the spaces between two.
pub type Stretch = (Option<Colour>, String);
/// The row and the column of each sticker, with its colour and its sign.
type Canvas = BTreeMap<[i32; 2], (Colour, String)>;

/// The lines of the net. A sticker takes two columns, unless it ends its line.
pub fn net_as_text(operator: &AnyOperator) -> Option<Vec<Vec<Stretch>>> {
    let geometry = shape_of(operator.puzzle())?;
    let (paints, mut grid) = (geometry.paints(operator), Canvas::new());
    for faces in Sketch::parts(geometry) {
        let part = laid_out(&faces, geometry, &paints);
        let [height, width] = size_of(&grid);
        let corner = match width + GAP + size_of(&part)[1] {
            _ if grid.is_empty() => [0, 0],
            ..=MOST_COLUMNS => [0, width + GAP],
            _ => [height + 1, 0],
        };
        grid.extend(shifted(part, corner));
    }
    Some((0..size_of(&grid)[0]).map(|row| line(&grid, row)).collect())
}

/// Neighbouring stickers are one cell apart, and neighbouring faces one more than they would be.
fn laid_out(faces: &[Sketch], geometry: &Geometry, paints: &[&Facet]) -> Canvas {
    let pitch = 1.0 + geometry.faces.iter().map(|face| face.name.len()).max().unwrap_or(1) as f64;
    let middles: Vec<Xy> = faces.iter().map(|face| face.bounds().middle).collect();
    let signs: Vec<Vec<Sign>> = faces.iter().map(|face| signs_on(face, geometry, paints)).collect();
    let (step, stride) =
        (spacing(&signs[0].iter().map(|sign| sign.at).collect::<Vec<_>>()), spacing(&middles));
    let cell = |Xy { x, y }: Xy| [y / step.y, x / step.x * pitch];
    let mut grid = Canvas::new();
    for (signs, middle) in signs.into_iter().zip(middles) {
        let spread =
            cell(Xy { x: middle.x * (1.0 + step.x / stride.x), y: middle.y * (1.0 + step.y / stride.y) });
        // Halves are rounded outwards for a face, so that the net stays symmetric, and upwards within one.
        let origin = spread.map(|length| (length * (1.0 + TOLERANCE)).round());
        for Sign { at, colour, text } in signs {
            let offset = cell(at - middle).map(|length| (length + TOLERANCE).round());
            grid.insert([0, 1].map(|way| (origin[way] + offset[way]) as i32), (colour, text));
        }
    }
    let first = [0, 1].map(|way| grid.keys().map(|cell| cell[way]).min().unwrap_or(0));
    shifted(grid, first.map(|length| -length))
}

struct Sign {
    at: Xy,
    colour: Colour,
    text: String,
}

/// One for each piece on a face. That of a marked centre has an arrow, which points to the mark.
fn signs_on(face: &Sketch, geometry: &Geometry, paints: &[&Facet]) -> Vec<Sign> {
    let place = |flat: &Flat| geometry.tiles[flat.tile].spot.place;
    let sign = |flats: &[Flat]| {
        let at = BoundingBox::of(flats.iter().flat_map(|flat| &flat.corners)).middle;
        let count = |flat: &&Flat| {
            flats.iter().filter(|other| paints[other.tile].name == paints[flat.tile].name).count()
        };
        let paint = paints[flats.iter().max_by_key(count).expect("a chunk is not empty").tile];
        let mark = flats.iter().find(|flat| paints[flat.tile].name != paint.name);
        let text = paint.name.chars().chain(mark.map(|mark| pointer(mark.middle() - at))).collect();
        Sign { at, colour: paint.colour, text }
    };
    face.0.chunk_by(|first, second| place(first) == place(second)).map(sign).collect()
}

fn pointer(Xy { x, y }: Xy) -> char {
    match (x.abs() > y.abs(), x + y > 0.0) {
        (true, true) => '>',
        (true, false) => '<',
        (false, true) => 'v',
        (false, false) => '^',
    }
}

/// How near the points come: across for two that are side by side, and down for two of which one is over the other.
fn spacing(points: &[Xy]) -> Xy {
    let mut least = Xy { x: f64::MAX, y: f64::MAX };
    for (number, &first) in points.iter().enumerate() {
        for &second in &points[..number] {
            let [across, down] = [first.x - second.x, first.y - second.y].map(f64::abs);
            if across > down - TOLERANCE {
                least.x = least.x.min(across);
            }
            if down > across - TOLERANCE {
                least.y = least.y.min(down);
            }
        }
    }
    least
}

fn shifted(grid: Canvas, [down, across]: [i32; 2]) -> Canvas {
    grid.into_iter().map(|([row, column], sticker)| ([row + down, column + across], sticker)).collect()
}

/// Its rows and its columns.
fn size_of(grid: &Canvas) -> [i32; 2] {
    grid.keys().fold([0, 0], |[rows, columns], [row, column]| [rows.max(row + 1), columns.max(column + 2)])
}

fn line(grid: &Canvas, row: i32) -> Vec<Stretch> {
    let (mut line, mut end) = (Vec::new(), 0);
    for (&[_, column], (colour, sign)) in grid.range([row, 0]..[row + 1, 0]) {
        line.extend((column > end).then(|| (None, " ".repeat((column - end) as usize))));
        line.push((Some(*colour), format!("{sign:<2}")));
        end = column + 2;
    }
    if let Some((_, last)) = line.last_mut() {
        last.truncate(last.trim_end().len());
    }
    line
}

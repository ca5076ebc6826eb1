//! The three views in a picture, each as SVG elements.

use super::colour;
use crate::puzzle::{Cubicle, Face, Operator};

type Colours = [Face; 54];
type Point = [f64; 2];

/// The parallelogram with one corner at `origin` and these two sides.
fn tile(origin: Point, across: Point, down: Point, shown: Face) -> String {
    let corner = |a: f64, d: f64| {
        format!(
            "{:.1},{:.1}",
            origin[0] + a * across[0] + d * down[0],
            origin[1] + a * across[1] + d * down[1]
        )
    };
    let corners = [corner(0.0, 0.0), corner(1.0, 0.0), corner(1.0, 1.0), corner(0.0, 1.0)].join(" ");
    format!("<polygon points=\"{corners}\" fill=\"{}\"/>\n", colour(shown).0)
}

/// The nine stickers of a face, each with these sides.
fn face(face: Face, colours: &Colours, origin: Point, across: Point, down: Point) -> String {
    let sticker = |cell: usize| {
        let corner =
            [0, 1].map(|xy| origin[xy] + (cell % 3) as f64 * across[xy] + (cell / 3) as f64 * down[xy]);
        tile(corner, across, down, colours[face as usize * 9 + cell])
    };
    (0..9).map(sticker).collect()
}

pub fn net(colours: &Colours) -> String {
    const SIDE: f64 = 22.0;
    let flat = |own: Face| {
        let (column, row) = own.place_in_net();
        let origin = [column, row].map(|place| 20.0 + place as f64 * (3.0 * SIDE + 5.0));
        face(own, colours, origin, [SIDE, 0.0], [0.0, SIDE])
    };
    Face::ALL.map(flat).concat()
}

/// U, F and R, seen from their common corner.
pub fn three_faces(colours: &Colours) -> String {
    const NEAR: Point = [420.0, 122.0];
    let (run, rise) = (28.0, 16.0);
    let down = [0.0, 2.0 * rise];
    [
        face(Face::U, colours, [NEAR[0], NEAR[1] - 6.0 * rise], [run, rise], [-run, rise]),
        face(Face::F, colours, [NEAR[0] - 3.0 * run, NEAR[1] - 3.0 * rise], [run, rise], down),
        face(Face::R, colours, NEAR, [run, -rise], down),
    ]
    .concat()
}

const LAYER_CENTRE: Point = [640.0, 122.0];
const LAYER_SIDE: f64 = 50.0;

/// The U layer from above, with an arrow for each piece that moves, unless anything else changes.
pub fn last_layer(operator: &Operator, colours: &Colours) -> Option<String> {
    const RIM: f64 = 14.0;
    let in_layer = |cubicle: &Cubicle| cubicle.faces()[0] == Face::U;
    if Cubicle::all().any(|cubicle| operator.disturbs(cubicle) && !in_layer(&cubicle)) {
        return None;
    }
    let origin = LAYER_CENTRE.map(|centre| centre - 1.5 * LAYER_SIDE);
    let mut view = face(Face::U, colours, origin, [LAYER_SIDE, 0.0], [0.0, LAYER_SIDE]);
    let layer = Cubicle::all().filter(in_layer);
    for sticker in
        layer.clone().flat_map(|cubicle| (1..cubicle.sides()).map(move |side| cubicle.sticker(side)))
    {
        let (middle, out) = (seen_from_above(sticker.cubicle), outward(sticker.face()));
        let along = [-out[1] * LAYER_SIDE, out[0] * LAYER_SIDE];
        let corner = [0, 1].map(|xy| middle[xy] + (out[xy] * LAYER_SIDE - along[xy]) / 2.0);
        view += &tile(corner, along, out.map(|unit| unit * RIM), colours[sticker.facelet()]);
    }
    for (from, to) in layer.map(|from| (from, operator.image(from).cubicle)).filter(|(from, to)| from != to) {
        view += &arrow(seen_from_above(from), seen_from_above(to));
    }
    Some(view)
}

fn outward(face: Face) -> Point {
    match face {
        Face::R => [1.0, 0.0],
        Face::L => [-1.0, 0.0],
        Face::F => [0.0, 1.0],
        Face::B => [0.0, -1.0],
        Face::U | Face::D => [0.0, 0.0],
    }
}

fn seen_from_above(cubicle: Cubicle) -> Point {
    [0, 1].map(|xy| {
        LAYER_CENTRE[xy] + cubicle.faces().iter().map(|&face| outward(face)[xy] * LAYER_SIDE).sum::<f64>()
    })
}

fn arrow(from: Point, to: Point) -> String {
    let length = f64::hypot(to[0] - from[0], to[1] - from[1]);
    let [x, y] = [0, 1].map(|xy| (to[xy] - from[xy]) / length);
    // A point so far back from the target, and so far to one side.
    let point = |back: f64, aside: f64| {
        format!("{:.1},{:.1}", to[0] - back * x - aside * y, to[1] - back * y + aside * x)
    };
    let (tail, neck, tip) = (point(length - 12.0, 0.0), point(16.0, 0.0), point(5.0, 0.0));
    let (left, right) = (point(16.0, 4.5), point(16.0, -4.5));
    format!(
        "<path class=\"arrow\" d=\"M{tail} L{neck} M{left} L{tip} L{right} Z\" fill=\"#222\" stroke-width=\"2.5\"/>\n"
    )
}

//! Views of a cube, as SVG elements.

use crate::cases::is_in_last_layer;
use crate::puzzle::{Cubicle, Face, Operator};

/// A colour for each sticker place.
pub type Fills = [&'static str; 54];
type Point = [f64; 2];

/// The parallelogram with one corner at `origin` and these two sides.
fn tile(origin: Point, across: Point, down: Point, fill: &str) -> String {
    let corner = |a: f64, d: f64| {
        format!(
            "{:.1},{:.1}",
            origin[0] + a * across[0] + d * down[0],
            origin[1] + a * across[1] + d * down[1]
        )
    };
    let corners = [corner(0.0, 0.0), corner(1.0, 0.0), corner(1.0, 1.0), corner(0.0, 1.0)].join(" ");
    format!("<polygon points=\"{corners}\" fill=\"{fill}\"/>\n")
}

/// The nine stickers of a face, each with these sides.
fn face(face: Face, fills: &Fills, origin: Point, across: Point, down: Point) -> String {
    let sticker = |cell: usize| {
        let corner =
            [0, 1].map(|xy| origin[xy] + (cell % 3) as f64 * across[xy] + (cell / 3) as f64 * down[xy]);
        tile(corner, across, down, fills[face as usize * 9 + cell])
    };
    (0..9).map(sticker).collect()
}

/// The side of a sticker in the net.
const SIDE: f64 = 22.0;

fn origin_in_net(face: Face) -> Point {
    let (column, row) = face.place_in_net();
    [column, row].map(|place| 20.0 + place as f64 * (3.0 * SIDE + 5.0))
}

pub fn middle_in_net(facelet: usize) -> Point {
    let (origin, cell) = (origin_in_net(Face::ALL[facelet / 9]), [facelet % 3, facelet % 9 / 3]);
    [0, 1].map(|xy| origin[xy] + (cell[xy] as f64 + 0.5) * SIDE)
}

pub fn net(fills: &Fills) -> String {
    Face::ALL.map(|own| face(own, fills, origin_in_net(own), [SIDE, 0.0], [0.0, SIDE])).concat()
}

/// U, F and R, seen from their common corner at `near`. An edge of a sticker goes so far across and up.
pub fn three_faces(fills: &Fills, near: Point, run: f64, rise: f64) -> String {
    let down = [0.0, 2.0 * rise];
    [
        face(Face::U, fills, [near[0], near[1] - 6.0 * rise], [run, rise], [-run, rise]),
        face(Face::F, fills, [near[0] - 3.0 * run, near[1] - 3.0 * rise], [run, rise], down),
        face(Face::R, fills, near, [run, -rise], down),
    ]
    .concat()
}

/// The top rows of B and L, which [`three_faces`] hides, as flaps behind its U.
pub fn hidden_rim(fills: &Fills, near: Point, run: f64, rise: f64) -> String {
    const DEPTH: f64 = 0.55;
    // Both rows meet at the far corner, where L starts and B ends.
    let row = |face: Face, cells: [usize; 3], run: f64| {
        let flap = |step: usize| {
            let origin = [near[0] + step as f64 * run, near[1] + (step as f64 - 6.0) * rise];
            tile(origin, [run, rise], [DEPTH * run, -DEPTH * rise], fills[face as usize * 9 + cells[step]])
        };
        [0, 1, 2].map(flap).concat()
    };
    row(Face::B, [2, 1, 0], run) + &row(Face::L, [0, 1, 2], -run)
}

/// The U layer from above.
pub struct Layer {
    pub centre: Point,
    pub side: f64,
    /// How much is seen of the stickers round it.
    pub rim: f64,
}

impl Layer {
    pub fn stickers(&self, fills: &Fills) -> String {
        let origin = self.centre.map(|centre| centre - 1.5 * self.side);
        let mut view = face(Face::U, fills, origin, [self.side, 0.0], [0.0, self.side]);
        let layer = Cubicle::all().filter(|&cubicle| is_in_last_layer(cubicle));
        for sticker in layer.flat_map(|cubicle| (1..cubicle.sides()).map(move |side| cubicle.sticker(side))) {
            let (middle, out) = (self.middle(sticker.cubicle), outward(sticker.face()));
            let along = [-out[1] * self.side, out[0] * self.side];
            let corner = [0, 1].map(|xy| middle[xy] + (out[xy] * self.side - along[xy]) / 2.0);
            view += &tile(corner, along, out.map(|unit| unit * self.rim), fills[sticker.facelet()]);
        }
        view
    }

    /// One for each piece that `operator` moves.
    pub fn arrows(&self, operator: &Operator) -> String {
        let moves =
            Cubicle::all().map(|from| (from, operator.image(from).cubicle)).filter(|(from, to)| from != to);
        moves.map(|(from, to)| arrow(self.middle(from), self.middle(to), self.side / 50.0)).collect()
    }

    fn middle(&self, cubicle: Cubicle) -> Point {
        [0, 1].map(|xy| {
            self.centre[xy] + cubicle.faces().iter().map(|&face| outward(face)[xy] * self.side).sum::<f64>()
        })
    }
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

pub fn arrow(from: Point, to: Point, scale: f64) -> String {
    let length = f64::hypot(to[0] - from[0], to[1] - from[1]) / scale;
    let [x, y] = [0, 1].map(|xy| (to[xy] - from[xy]) / length);
    // A point so far back from the target, and so far to one side.
    let point = |back: f64, aside: f64| {
        format!("{:.1},{:.1}", to[0] - back * x - aside * y, to[1] - back * y + aside * x)
    };
    let (tail, neck, tip) = (point(length - 12.0, 0.0), point(16.0, 0.0), point(5.0, 0.0));
    let (left, right) = (point(16.0, 4.5), point(16.0, -4.5));
    format!(
        "<path class=\"arrow\" d=\"M{tail} L{neck} M{left} L{tip} L{right} Z\" fill=\"#222\" stroke-width=\"{:.1}\"/>\n",
        2.5 * scale
    )
}

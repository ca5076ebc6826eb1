//! The solids: which way each face looks, and about which axes the layers turn.

use std::f64::consts::{FRAC_1_SQRT_2, SQRT_2};

use crate::puzzle::Colour::{self, *};
use crate::puzzle::Xyz;

/// A name for a direction, with the azimuth and the slope that [`Xyz::towards`] takes.
#[derive(Clone, Copy)]
pub struct Bearing(pub &'static str, pub f64, pub f64);

impl Bearing {
    pub fn direction(self) -> Xyz {
        Xyz::towards(self.1, self.2)
    }
}

pub struct Solid {
    /// Each face, its customary colour, and the face on which it hangs in the net.
    pub faces: &'static [(Bearing, Colour, Option<&'static str>)],
    /// The corners about which its layers turn. If there are none, they turn about the faces.
    pub corners: &'static [Bearing],
    /// So many turns about an axis are a whole one.
    pub order: u32,
    /// The customary rotations, each with the face whose direction it follows.
    pub rotations: &'static [(&'static str, &'static str)],
    /// People solve the first face's layer last.
    pub has_a_top_layer: bool,
    /// The azimuth and the slope from which several faces are seen well.
    pub eye: (f64, f64),
}

const UP: f64 = f64::INFINITY;

pub const CUBE: Solid = Solid {
    faces: &[
        (Bearing("U", 0.0, UP), White, Some("F")),
        (Bearing("R", 90.0, 0.0), Red, Some("F")),
        (Bearing("F", 0.0, 0.0), Green, None),
        (Bearing("D", 0.0, -UP), Yellow, Some("F")),
        (Bearing("L", 270.0, 0.0), Orange, Some("F")),
        (Bearing("B", 180.0, 0.0), Blue, Some("R")),
    ],
    corners: &[],
    order: 4,
    rotations: &[("y", "U"), ("x", "R"), ("z", "F")],
    eye: (38.0, 0.55),
    has_a_top_layer: true,
};

/// The WCA's letters for the Skewb stand for the corners DRB, ULB, DLF and DLB.
pub const CUBE_BY_CORNERS: Solid = Solid {
    corners: &[
        Bearing("R", 135.0, -FRAC_1_SQRT_2),
        Bearing("U", 225.0, FRAC_1_SQRT_2),
        Bearing("L", 315.0, -FRAC_1_SQRT_2),
        Bearing("B", 225.0, -FRAC_1_SQRT_2),
    ],
    order: 3,
    has_a_top_layer: false,
    ..CUBE
};

/// It stands on a face, with another in front.
pub const TETRAHEDRON: Solid = {
    const SLOPE: f64 = SQRT_2 / 4.0;
    Solid {
        faces: &[
            (Bearing("F", 0.0, SLOPE), Green, None),
            (Bearing("L", 240.0, SLOPE), Red, Some("F")),
            (Bearing("R", 120.0, SLOPE), Blue, Some("F")),
            (Bearing("D", 0.0, -UP), Yellow, Some("F")),
        ],
        corners: &[
            Bearing("U", 0.0, UP),
            Bearing("L", 300.0, -SLOPE),
            Bearing("R", 60.0, -SLOPE),
            Bearing("B", 180.0, -SLOPE),
        ],
        order: 3,
        rotations: &[],
        eye: (50.0, 0.3),
        has_a_top_layer: false,
    }
};

pub const DODECAHEDRON: Solid = Solid {
    faces: &[
        (Bearing("U", 0.0, UP), White, None),
        (Bearing("F", 0.0, 0.5), Green, Some("U")),
        (Bearing("R", 72.0, 0.5), Red, Some("U")),
        (Bearing("L", 288.0, 0.5), Purple, Some("U")),
        (Bearing("BL", 216.0, 0.5), Yellow, Some("U")),
        (Bearing("BR", 144.0, 0.5), Blue, Some("U")),
        (Bearing("D", 0.0, -UP), Grey, None),
        (Bearing("DL", 252.0, -0.5), Orange, Some("D")),
        (Bearing("DR", 108.0, -0.5), Pink, Some("D")),
        (Bearing("FL", 324.0, -0.5), LightBlue, Some("D")),
        (Bearing("FR", 36.0, -0.5), Cream, Some("D")),
        (Bearing("B", 180.0, -0.5), LightGreen, Some("D")),
    ],
    corners: &[],
    order: 5,
    rotations: &[("y", "U")],
    eye: (12.0, 0.65),
    has_a_top_layer: true,
};

/// It has a corner in front, where U, R, F and L meet. By custom it is not unfolded, but seen from both sides.
pub const OCTAHEDRON: Solid = {
    /// The angle whose tangent is the square root of 2.
    const ASIDE: f64 = 54.735_610_317_245_35;
    Solid {
        faces: &[
            (Bearing("U", 0.0, SQRT_2), White, None),
            (Bearing("F", 0.0, -SQRT_2), Green, None),
            (Bearing("R", ASIDE, 0.0), Red, None),
            (Bearing("L", -ASIDE, 0.0), Purple, None),
            (Bearing("D", 180.0, -SQRT_2), Yellow, None),
            (Bearing("B", 180.0, SQRT_2), Blue, None),
            (Bearing("BL", 180.0 + ASIDE, 0.0), Orange, None),
            (Bearing("BR", 180.0 - ASIDE, 0.0), Grey, None),
        ],
        corners: &[],
        order: 3,
        rotations: &[],
        eye: (12.0, 0.18),
        has_a_top_layer: false,
    }
};

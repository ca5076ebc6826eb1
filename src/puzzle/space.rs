//! Points and convex polygons in space. The x axis points right, y up, and z at the viewer.

use std::ops::{Add, Mul, Sub};

/// Lengths that differ by less than this differ only by rounding. A face is one unit from the middle of its solid.
pub const TOLERANCE: f64 = 1e-6;

#[derive(Clone, Copy, Debug, Default)]
pub struct Xyz(pub [f64; 3]);

impl Xyz {
    /// The unit vector that is `azimuth` degrees to the right of the front, and has this slope.
    pub fn towards(azimuth: f64, slope: f64) -> Xyz {
        let ((right, front), (up, level)) = (azimuth.to_radians().sin_cos(), slope.atan().sin_cos());
        Xyz([right * level, up, front * level])
    }

    pub fn mean(points: impl ExactSizeIterator<Item = Xyz>) -> Xyz {
        let share = 1.0 / points.len() as f64;
        points.fold(Xyz::default(), Add::add) * share
    }

    pub fn dot(self, other: Xyz) -> f64 {
        (0..3).map(|axis| self.0[axis] * other.0[axis]).sum()
    }

    pub fn cross(self, other: Xyz) -> Xyz {
        let (Xyz(a), Xyz(b)) = (self, other);
        Xyz([a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]])
    }

    pub fn unit(self) -> Xyz {
        self * (1.0 / self.dot(self).sqrt())
    }

    /// The way that is up for someone who looks from the tip of this unit vector. From above, it is the back.
    pub fn upwards(self) -> Xyz {
        let (up, height) = (Xyz([0.0, 1.0, 0.0]), self.0[1]);
        if height.abs() > 1.0 - TOLERANCE { Xyz([0.0, 0.0, -height]) } else { (up - self * height).unit() }
    }

    pub fn is_at(self, other: Xyz) -> bool {
        (self - other).dot(self - other) < TOLERANCE * TOLERANCE
    }

    /// This, turned clockwise as it is seen from the tip of the unit vector `axis`.
    pub fn turned(self, axis: Xyz, degrees: f64) -> Xyz {
        let ((sine, cosine), along) = (degrees.to_radians().sin_cos(), axis * self.dot(axis));
        along + (self - along) * cosine + self.cross(axis) * sine
    }
}

impl Add for Xyz {
    type Output = Xyz;

    fn add(self, other: Xyz) -> Xyz {
        Xyz([0, 1, 2].map(|axis| self.0[axis] + other.0[axis]))
    }
}

impl Sub for Xyz {
    type Output = Xyz;

    fn sub(self, other: Xyz) -> Xyz {
        self + other * -1.0
    }
}

impl Mul<f64> for Xyz {
    type Output = Xyz;

    fn mul(self, factor: f64) -> Xyz {
        Xyz(self.0.map(|length| length * factor))
    }
}

/// The corners of a convex polygon, clockwise as it is seen from outside.
#[derive(Clone, Debug)]
pub struct Polygon(pub Vec<Xyz>);

impl Polygon {
    /// Where the plane at `height` along `axis` meets the solid whose faces have these `normals`.
    pub fn section(normals: impl IntoIterator<Item = Xyz>, axis: Xyz, height: f64) -> Option<Polygon> {
        // No axis has this direction, and no solid reaches so far.
        let spoke = axis.cross(Xyz([1.0, 2.0, 4.0])).unit() * 10.0;
        let square = [0.0, 90.0, 180.0, 270.0].map(|degrees| axis * height + spoke.turned(axis, degrees));
        normals.into_iter().try_fold(Polygon(square.into()), |rest, normal| rest.below(normal, 1.0))
    }

    pub fn middle(&self) -> Xyz {
        Xyz::mean(self.0.iter().copied())
    }

    /// Each corner with the next.
    pub fn edges(&self) -> impl Iterator<Item = [Xyz; 2]> {
        self.0.iter().zip(self.0.iter().cycle().skip(1)).map(|(&from, &to)| [from, to])
    }

    /// The one or two parts into which the plane at `height` along `axis` divides it.
    pub fn split(self, axis: Xyz, height: f64) -> impl Iterator<Item = Polygon> {
        let is_cut = self.passes(axis, height) && self.passes(axis * -1.0, -height);
        let upper = is_cut.then(|| self.clone().below(axis * -1.0, -height)).flatten();
        upper.into_iter().chain(if is_cut { self.below(axis, height) } else { Some(self) })
    }

    fn passes(&self, axis: Xyz, height: f64) -> bool {
        self.0.iter().any(|corner| corner.dot(axis) > height + TOLERANCE)
    }

    /// The part that is no higher than `height` along `axis`.
    fn below(self, axis: Xyz, height: f64) -> Option<Polygon> {
        let mut corners = Vec::new();
        for [from, to] in self.edges() {
            let [start, end] = [from, to].map(|corner| corner.dot(axis) - height);
            if start < TOLERANCE {
                corners.push(from);
            }
            if start.min(end) < -TOLERANCE && start.max(end) > TOLERANCE {
                corners.push(from + (to - from) * (start / (start - end)));
            }
        }
        (corners.len() > 2).then_some(Polygon(corners))
    }
}

//! Points on the page. The x axis points right, and y down.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Default)]
pub struct Xy {
    pub x: f64,
    pub y: f64,
}

impl Xy {
    pub fn polar(length: f64, angle: f64) -> Xy {
        Xy { x: length * angle.cos(), y: length * angle.sin() }
    }

    pub fn angle(self) -> f64 {
        self.y.atan2(self.x)
    }

    /// Each coordinate times that of `factors`.
    pub fn stretched(self, factors: Xy) -> Xy {
        Xy { x: self.x * factors.x, y: self.y * factors.y }
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    pub fn dot(self, other: Xy) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// How far it is from the nearest point of a straight line between two others.
    pub fn distance_from(self, [start, end]: [Xy; 2]) -> f64 {
        let (along, offset) = (end - start, self - start);
        (offset - along * (offset.dot(along) / along.dot(along).max(1e-12)).clamp(0.0, 1.0)).length()
    }

    pub fn across(self) -> Xy {
        Xy { x: -self.y, y: self.x }
    }

    pub fn turned(self, angle: f64) -> Xy {
        self * angle.cos() + self.across() * angle.sin()
    }
}

/// Whether two straight lines cross. A point that lies on the other line counts for one side of it, so that a
/// crossing is not missed for lying just where two pieces of a curve meet.
pub fn cross(one: [Xy; 2], other: [Xy; 2]) -> bool {
    let parts = |[start, end]: [Xy; 2], [first, second]: [Xy; 2]| {
        let is_left = |point: Xy| (end - start).across().dot(point - start) > 1e-6;
        is_left(first) != is_left(second)
    };
    parts(one, other) && parts(other, one)
}

impl Add for Xy {
    type Output = Xy;

    fn add(self, other: Xy) -> Xy {
        Xy { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sum for Xy {
    fn sum<I: Iterator<Item = Xy>>(points: I) -> Xy {
        points.fold(Xy::default(), Add::add)
    }
}

impl Sub for Xy {
    type Output = Xy;

    fn sub(self, other: Xy) -> Xy {
        Xy { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Mul<f64> for Xy {
    type Output = Xy;

    fn mul(self, factor: f64) -> Xy {
        Xy { x: self.x * factor, y: self.y * factor }
    }
}

impl fmt::Display for Xy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1},{:.1}", self.x, self.y)
    }
}

/// The smallest upright rectangle that holds some points.
#[derive(Clone, Copy)]
pub struct BoundingBox {
    pub middle: Xy,
    pub size: Xy,
}

impl BoundingBox {
    pub fn of<'a>(points: impl IntoIterator<Item = &'a Xy>) -> BoundingBox {
        let (mut least, mut most) = (Xy { x: f64::MAX, y: f64::MAX }, Xy { x: f64::MIN, y: f64::MIN });
        for point in points {
            least = Xy { x: least.x.min(point.x), y: least.y.min(point.y) };
            most = Xy { x: most.x.max(point.x), y: most.y.max(point.y) };
        }
        BoundingBox { middle: (least + most) * 0.5, size: most - least }
    }

    /// The same, grown to hold more points.
    pub fn with(self, points: &[Xy]) -> BoundingBox {
        BoundingBox::of([self.middle - self.size * 0.5, self.middle + self.size * 0.5].iter().chain(points))
    }
}

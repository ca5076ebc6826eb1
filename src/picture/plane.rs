//! Points on the page. The x axis points right, and y down.

use std::fmt;
use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Default)]
pub struct Xy {
    pub x: f64,
    pub y: f64,
}

impl Xy {
    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    pub fn dot(self, other: Xy) -> f64 {
        self.x * other.x + self.y * other.y
    }

    pub fn across(self) -> Xy {
        Xy { x: -self.y, y: self.x }
    }

    pub fn turned(self, angle: f64) -> Xy {
        self * angle.cos() + self.across() * angle.sin()
    }
}

impl Add for Xy {
    type Output = Xy;

    fn add(self, other: Xy) -> Xy {
        Xy { x: self.x + other.x, y: self.y + other.y }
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
}

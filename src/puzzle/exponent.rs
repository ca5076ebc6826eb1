//! Exponents of any size, in constant space.

use std::ops::Mul;

/// The order of every operator of the 3×3×3 divides this: 2^4 * 3^2 * 5 * 7 * 11.
const PERIOD: u32 = 55_440;

/// A whole number. It is kept exactly up to 32 bits, and beyond that modulo every order of the 3×3×3.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exponent {
    residue: u16,
    size: u32,
    negative: bool,
}

impl Exponent {
    /// The values of the decimal digits in `text`, on the line or raised above it.
    pub fn digits(text: &str) -> impl Iterator<Item = u32> {
        let raised =
            |digit: char| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().position(|own| own == digit).map(|value| value as u32);
        text.chars().filter_map(move |digit| digit.to_digit(10).or_else(|| raised(digit)))
    }

    /// The number that those digits spell.
    pub fn from_digits(text: &str) -> Exponent {
        let digits = Exponent::digits(text);
        let (residue, size) = digits.fold((0, 0u32), |(residue, size), digit| {
            ((residue * 10 + digit) % PERIOD, size.saturating_mul(10).saturating_add(digit))
        });
        Exponent { residue: residue as u16, size, negative: false }
    }

    /// The absolute value, modulo a multiple of every order.
    pub fn residue(self) -> u32 {
        self.residue.into()
    }

    /// The absolute value, or `u32::MAX` where it is larger.
    pub fn size(self) -> u32 {
        self.size
    }

    pub fn is_exact(self) -> bool {
        self.size < u32::MAX
    }

    /// The absolute value modulo `period`. Unless it is exact, that must be an order of the 3×3×3.
    pub fn modulo(self, period: u32) -> u32 {
        (if self.is_exact() { self.size } else { self.residue() }) % period
    }

    pub fn is_negative(self) -> bool {
        self.negative
    }
}

impl From<i64> for Exponent {
    fn from(number: i64) -> Exponent {
        let size = number.unsigned_abs();
        Exponent {
            residue: (size % u64::from(PERIOD)) as u16,
            size: size.try_into().unwrap_or(u32::MAX),
            negative: number < 0,
        }
    }
}

impl Mul for Exponent {
    type Output = Exponent;

    fn mul(self, other: Exponent) -> Exponent {
        Exponent {
            residue: (self.residue() * other.residue() % PERIOD) as u16,
            size: self.size.saturating_mul(other.size),
            negative: self.negative != other.negative,
        }
    }
}

//! The operators and the moves of every puzzle but the 3×3×3.

use std::borrow::Cow;
use std::fmt::{self, Write};

use serde::{Serialize, Serializer};

use super::exponent::Exponent;
use super::families::{Family, MoveName};
use super::layout::{Place, Spot};
use super::permutation::{Form, Permutation, Turning};
use super::spelling::cycles_in;
use super::value::Puzzle;

/// Where each point of a puzzle goes. As the twists are points too, a product is one lookup for each.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Wide {
    puzzle: &'static Puzzle,
    images: Box<[u16]>,
}

impl Wide {
    /// The `images` must keep the points of each piece together, and in their order.
    pub fn from_points(puzzle: &'static Puzzle, images: Box<[u16]>) -> Wide {
        Wide { puzzle, images }
    }

    /// The same for any permutation of the points. The error names a piece that it tears apart.
    pub fn checked(puzzle: &'static Puzzle, images: &[usize]) -> Result<Wide, String> {
        let image = |spot: Spot| puzzle.layout.spots[images[spot.point()]];
        let is_torn = |place: &&Place| {
            let first = image(place.spot(0));
            first.place.kind() != place.kind()
                || place.spots().any(|spot| image(spot) != first.twisted(spot.side))
        };
        match puzzle.layout.places.iter().find(is_torn).map(|&place| puzzle.layout.name(place)) {
            Some(name) => {
                Err(format!("this tears `{name}` apart: its stickers do not stay together as one piece"))
            }
            None => Ok(Wide::from_images(puzzle, |place| image(place.spot(0)))),
        }
    }

    /// The cycles of its points as GAP prints them, counted from 1.
    pub fn gap(&self) -> String {
        let (mut is_seen, mut text) = (vec![false; self.images.len()], String::new());
        for first in (0..self.images.len()).filter(|&point| usize::from(self.images[point]) != point) {
            let (mut point, mut numbers) = (first, Vec::new());
            while !std::mem::replace(&mut is_seen[point], true) {
                numbers.push((point + 1).to_string());
                point = self.images[point].into();
            }
            text.extend((!numbers.is_empty()).then(|| format!("({})", numbers.join(","))));
        }
        if text.is_empty() { "()".into() } else { text }
    }

    pub fn points(&self) -> &[u16] {
        &self.images
    }

    fn append(&mut self, next: &[u16]) {
        for image in &mut self.images {
            *image = next[usize::from(*image)];
        }
    }
}

impl Permutation for Wide {
    type Move = Twist;
    const IS_OF_THE_CUBE: bool = false;

    fn identity(puzzle: &'static Puzzle) -> Wide {
        Wide { puzzle, images: (0..puzzle.layout.spots.len()).map(|point| point as u16).collect() }
    }

    fn from_images(puzzle: &'static Puzzle, mut image: impl FnMut(Place) -> Spot) -> Wide {
        let of_place = |&place: &Place| {
            let first = image(place);
            (0..place.sides()).map(move |side| first.twisted(side).point() as u16)
        };
        Wide { puzzle, images: puzzle.layout.places.iter().flat_map(of_place).collect() }
    }

    fn puzzle(&self) -> &'static Puzzle {
        self.puzzle
    }

    #[inline]
    fn image(&self, place: Place) -> Spot {
        self.carry(Spot { place, side: 0 })
    }

    #[inline]
    fn carry(&self, spot: Spot) -> Spot {
        self.puzzle.layout.spots[usize::from(self.images[spot.point()])]
    }

    fn then(&self, next: &Wide) -> Wide {
        Wide { images: self.images.iter().map(|&point| next.images[usize::from(point)]).collect(), ..*self }
    }

    fn inverse(&self) -> Wide {
        let mut images = self.images.clone();
        for (point, &image) in self.images.iter().enumerate() {
            images[usize::from(image)] = point as u16;
        }
        Wide { images, ..*self }
    }

    fn power(&self, exponent: Exponent) -> Wide {
        self.pow(i64::from(exponent.size()) * if exponent.is_negative() { -1 } else { 1 })
    }

    /// This is exact past the 32 bits that an [`Exponent`] keeps.
    fn pow(&self, exponent: i64) -> Wide {
        match exponent {
            1 => self.clone(),
            -1 => self.inverse(),
            2 => self.then(self),
            -2 => self.then(self).inverse(),
            0.. => self.large_power(&exponent.unsigned_abs().into()),
            _ => self.large_power(&exponent.unsigned_abs().into()).inverse(),
        }
    }

    fn then_power(mut self, next: &Wide, exponent: i64) -> Wide {
        match exponent {
            0..=2 => (0..exponent).for_each(|_| self.append(&next.images)),
            _ => self.append(&next.pow(exponent).images),
        }
        self
    }

    fn is_identity(&self) -> bool {
        self.images.iter().enumerate().all(|(point, &image)| point == usize::from(image))
    }

    fn fingerprint(&self) -> u64 {
        let mix = |hash: u64, points: &[u16]| {
            let word = points.iter().fold(0, |word, &point| word << 16 | u64::from(point));
            let product = (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            product ^ product >> 32
        };
        mix(self.images.chunks(4).fold(1, mix), &[])
    }

    fn spelled(&self, form: Form) -> String {
        cycles_in(self, form).join(" ")
    }
}

impl fmt::Debug for Wide {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.spelled(Form::Exact))
    }
}

/// Of the amounts that have its effect, it has the nearest to zero, and the positive one in a tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Twist {
    puzzle: &'static Puzzle,
    family: u32,
    amount: i32,
}

/// A [`Twist`] with its amount as it was written, but for whole turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrittenTwist(Twist);

impl Twist {
    pub fn puzzle(self) -> &'static Puzzle {
        self.puzzle
    }

    pub fn family(self) -> &'static Family {
        &self.puzzle.moves.families[self.family_number()]
    }

    pub fn family_number(self) -> usize {
        self.family as usize
    }

    fn with_amount(self, amount: i64) -> Twist {
        let order = i64::from(self.period());
        let amount = amount.rem_euclid(order);
        Twist { amount: (if 2 * amount > order { amount - order } else { amount }) as i32, ..self }
    }
}

impl WrittenTwist {
    pub fn new(puzzle: &'static Puzzle, MoveName { family, amount, .. }: MoveName) -> WrittenTwist {
        WrittenTwist(Twist { puzzle, family: family as u32, amount })
    }

    /// How many times it does the move of its family. It is negative where it goes the other way round.
    pub fn amount(self) -> i32 {
        self.0.amount
    }

    /// Reads one move as it is printed: a name, then perhaps a count or `^` and a count, and then perhaps a prime.
    pub fn read(puzzle: &'static Puzzle, word: &str) -> Option<WrittenTwist> {
        let (word, sign) = word.strip_suffix('\'').map_or((word, 1), |word| (word, -1));
        let stem = word.trim_end_matches(|last: char| last.is_ascii_digit());
        let (name, count) = match puzzle.moves.named(word) {
            Some(name) => (name, 1),
            None => {
                (puzzle.moves.named(stem.trim_end_matches('^'))?, word[stem.len()..].parse::<i32>().ok()?)
            }
        };
        Some(Twist::written_power(WrittenTwist::new(puzzle, name), i64::from(sign * count).into()))
    }
}

impl From<Twist> for WrittenTwist {
    fn from(twist: Twist) -> WrittenTwist {
        WrittenTwist(twist)
    }
}

impl From<WrittenTwist> for Twist {
    fn from(WrittenTwist(twist): WrittenTwist) -> Twist {
        twist.with_amount(twist.amount.into())
    }
}

impl Turning for Twist {
    type Effect = Wide;
    type Written = WrittenTwist;

    fn of_family(puzzle: &'static Puzzle, family: usize) -> Twist {
        WrittenTwist::new(puzzle, MoveName { family, amount: 1, is_doubtful: false }).into()
    }

    fn operator(self) -> Wide {
        Wide::from_points(self.puzzle, self.family().images.clone()).pow(self.amount.into())
    }

    fn product(puzzle: &'static Puzzle, moves: &[impl Copy + Into<Twist>]) -> Wide {
        /// Up to so many repeats are quicker than a power.
        const FEW: u32 = 4;
        let mut product = Wide::identity(puzzle);
        for twist in moves.iter().map(|&twist| twist.into()) {
            match twist.amount.rem_euclid(twist.period() as i32) as u32 {
                count @ ..=FEW => (0..count).for_each(|_| product.append(&twist.family().images)),
                _ => product.append(&twist.operator().images),
            }
        }
        product
    }

    fn axis(self) -> usize {
        self.family().axis
    }

    fn period(self) -> u32 {
        self.family().order
    }

    fn is_nothing(self) -> bool {
        self.amount == 0
    }

    fn is_rotation(self) -> bool {
        self.family().is_rotation
    }

    fn merged(self, next: Twist) -> Option<Twist> {
        (self.family == next.family)
            .then(|| self.with_amount(i64::from(self.amount) + i64::from(next.amount)))
    }

    fn power(self, exponent: Exponent) -> Twist {
        Twist::written_power(self.into(), exponent).into()
    }

    fn written_power(WrittenTwist(twist): WrittenTwist, exponent: Exponent) -> WrittenTwist {
        let amount = i64::from(twist.amount) * i64::from(exponent.size()) % i64::from(twist.period());
        WrittenTwist(Twist {
            amount: (if exponent.is_negative() { -amount } else { amount }) as i32,
            ..twist
        })
    }

    fn lengths(self) -> [usize; 3] {
        let quarters = if self.is_rotation() { 0 } else { self.amount.unsigned_abs() as usize };
        [quarters.min(1), quarters, quarters.min(1)]
    }

    fn write(written: WrittenTwist, out: &mut String) {
        write!(out, "{written}").expect("a string takes any text");
    }
}

impl fmt::Display for WrittenTwist {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, size) = (&self.0.family().name, self.amount().unsigned_abs());
        let (name, prime) = match name.strip_suffix("++") {
            _ if self.amount() >= 0 => (Cow::from(name), ""),
            Some(stem) => (format!("{stem}--").into(), ""),
            None => (name.into(), "'"),
        };
        match size {
            1 => f.write_str(&name).and_then(|()| f.write_str(prime)),
            _ if self.0.puzzle.moves.would_swallow(&name, size) => write!(f, "{name}^{size}{prime}"),
            _ => write!(f, "{name}{size}{prime}"),
        }
    }
}

impl fmt::Display for Twist {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        WrittenTwist(*self).fmt(f)
    }
}

impl Serialize for WrittenTwist {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Serialize for Twist {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

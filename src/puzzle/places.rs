//! Sets of cubicles, and the words for them.

use std::fmt;
use std::ops::BitOr;

use super::{Cubicle, Face, Kind, Move, Operator, Sticker};

/// A set of cubicles, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Places(u32);

impl Places {
    pub fn of(is_in: impl Fn(Cubicle) -> bool) -> Places {
        Places(Cubicle::all().filter(|&place| is_in(place)).map(|place| 1 << place.index()).sum())
    }

    /// The places that a word names: a cubicle, `edges`, `corners`, or a capital for the edges and corners of a layer or a slice.
    pub fn named(word: &str) -> Option<Places> {
        match (word, word.parse().ok().filter(char::is_ascii_uppercase).and_then(Face::from_letter)) {
            ("edges", _) => Some(Places::of(|place| place.kind() == Kind::Edge)),
            ("corners", _) => Some(Places::of(|place| place.kind() == Kind::Corner)),
            ("M" | "E" | "S", _) => {
                let slice = Move::from_letter(word.parse().ok()?)?.operator();
                Some(Places::of(|place| place.kind() == Kind::Edge && slice.disturbs(place)))
            }
            (_, Some(face)) => Some(Places::of(|place| place.sides() > 1 && place.faces().contains(&face))),
            _ => Sticker::spelled(word).map(|sticker| Places::from(sticker.cubicle)),
        }
    }

    pub fn has(self, place: Cubicle) -> bool {
        self.0 >> place.index() & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    fn of_kind(self, kind: Kind) -> impl Iterator<Item = Cubicle> {
        kind.cubicles().filter(move |&place| self.has(place))
    }

    /// Words that together name just these places.
    pub fn words(self) -> Vec<&'static str> {
        let words = |kind: Kind| match kind {
            Kind::Edge if kind.cubicles().all(|place| self.has(place)) => vec!["edges"],
            Kind::Corner if kind.cubicles().all(|place| self.has(place)) => vec!["corners"],
            _ => self.of_kind(kind).map(Cubicle::name).collect(),
        };
        Kind::ALL.into_iter().flat_map(words).collect()
    }

    /// What `operator` does to the pieces outside these places. If it takes a piece out of them, that has no
    /// meaning, and the error has the piece's old and new cubicle.
    pub fn ignored_in(self, operator: Operator) -> Result<Operator, [Cubicle; 2]> {
        if self.is_empty() {
            return Ok(operator);
        }
        let mut journeys = Cubicle::all().map(|place| [place, operator.image(place).cubicle]);
        if let Some(outward) = journeys.find(|&[from, to]| self.has(from) && !self.has(to)) {
            return Err(outward);
        }
        Ok(Operator::from_fn(|piece| if self.has(piece) { piece.sticker(0) } else { operator.image(piece) }))
    }

    /// Generators for every way to exchange and to twist the pieces within these places.
    pub fn shuffles(self) -> Vec<Operator> {
        let mut shuffles = Vec::new();
        for kind in Kind::ALL {
            let stickers: Vec<Sticker> = self.of_kind(kind).map(|place| place.sticker(0)).collect();
            let twist = stickers.get(..1).filter(|_| kind != Kind::Centre).map(|first| (first, 1));
            let exchanges = stickers.windows(2).map(|pair| (pair, 0));
            let cycle =
                |(stickers, twist)| Operator::from_cycle(stickers, twist).expect("they are of one kind");
            shuffles.extend(twist.into_iter().chain(exchanges).map(cycle));
        }
        shuffles
    }
}

impl From<Cubicle> for Places {
    fn from(place: Cubicle) -> Places {
        Places(1 << place.index())
    }
}

impl BitOr for Places {
    type Output = Places;

    fn bitor(self, other: Places) -> Places {
        Places(self.0 | other.0)
    }
}

/// The union of the sets.
impl FromIterator<Places> for Places {
    fn from_iter<I: IntoIterator<Item = Places>>(sets: I) -> Places {
        sets.into_iter().fold(Places::default(), BitOr::bitor)
    }
}

impl fmt::Display for Places {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words().join(", "))
    }
}

//! Sets of places, and the words for them.

use std::collections::BTreeSet;
use std::ops::BitOr;

use super::{Cubicle, Face, Kind, Move, Permutation, Place, Puzzle, Sticker};

/// Some places of one puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Places(BTreeSet<Place>);

impl Places {
    pub(super) fn of(puzzle: &Puzzle, is_in: impl Fn(Place) -> bool) -> Places {
        Places(puzzle.layout.places.iter().copied().filter(|&place| is_in(place)).collect())
    }

    /// The places that a word names: a cubicle, a kind of piece, or a move for all that it disturbs.
    pub fn named(puzzle: &Puzzle, word: &str) -> Option<Places> {
        if puzzle.is_the_cube() {
            return Places::named_on_the_cube(word);
        }
        let layout = &puzzle.layout;
        let cubicle = |word: &str| layout.spot_spelled(word).map(|spot| Places::from(spot.place));
        let layer = || {
            let images = &puzzle.moves.families[puzzle.moves.named(word)?.family].images;
            let is_moved = |point: usize| usize::from(images[point]) != point;
            Some(Places::of(puzzle, |place| is_moved(place.spot(0).point())))
        };
        let kind = || {
            let plain = |word: &str| word.to_lowercase().replace("center", "centre");
            let places = Places::of(puzzle, |place| plain(&layout.kind_of(place).word) == plain(word));
            (!places.is_empty()).then_some(places)
        };
        cubicle(word).or_else(kind).or_else(layer).or_else(|| cubicle(&word.to_lowercase()))
    }

    /// The 3×3×3 has no word for its centres, and a capital names just the edges and corners of a layer or a slice.
    fn named_on_the_cube(word: &str) -> Option<Places> {
        let all = |is_in: &dyn Fn(Cubicle) -> bool| Places::of(Puzzle::cube(), |place| is_in(place.into()));
        match (word, word.parse().ok().filter(char::is_ascii_uppercase).and_then(Face::from_letter)) {
            ("edges", _) => Some(all(&|place| place.kind() == Kind::Edge)),
            ("corners", _) => Some(all(&|place| place.kind() == Kind::Corner)),
            ("M" | "E" | "S", _) => {
                let slice = Move::from_letter(word.parse().ok()?)?.operator();
                Some(all(&|place| place.kind() == Kind::Edge && slice.disturbs(place)))
            }
            (_, Some(face)) => Some(all(&|place| place.sides() > 1 && place.faces().contains(&face))),
            _ => Sticker::spelled(word).map(|sticker| Place::from(sticker.cubicle).into()),
        }
    }

    pub fn has(&self, place: impl Into<Place>) -> bool {
        self.0.contains(&place.into())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Words that together name just these places.
    pub fn words<'a>(&self, puzzle: &'a Puzzle) -> Vec<&'a str> {
        let layout = &puzzle.layout;
        let words = |word: &'a str| {
            let all = layout.kinds.iter().filter(|kind| kind.word == word).flat_map(|kind| &kind.places);
            if all.clone().all(|&place| self.has(place)) {
                return vec![word];
            }
            all.filter(|&&place| self.has(place)).map(|&place| layout.name(place)).collect()
        };
        layout.words().into_iter().flat_map(words).collect()
    }

    /// What `operator` does to the pieces outside these places. If it takes a piece out of them, that has no
    /// meaning, and the error has the piece's old and new place.
    pub fn ignored_in<P: Permutation>(&self, operator: &P) -> Result<P, [Place; 2]> {
        if self.is_empty() {
            return Ok(operator.clone());
        }
        let mut journeys = self.0.iter().map(|&place| [place, operator.image(place).place]);
        if let Some(outward) = journeys.find(|&[_, to]| !self.has(to)) {
            return Err(outward);
        }
        let image = |piece: Place| if self.has(piece) { piece.spot(0) } else { operator.image(piece) };
        Ok(P::from_images(operator.puzzle(), image))
    }

    /// Generators for every way to exchange and to twist the pieces within these places.
    pub fn shuffles<P: Permutation>(&self, puzzle: &'static Puzzle) -> Vec<P> {
        let (places, mut shuffles) = (Vec::from_iter(self.0.iter().copied()), Vec::new());
        for alike in places.chunk_by(|one, other| one.kind() == other.kind()) {
            if alike[0].sides() > 1 {
                shuffles.push(P::taking(puzzle, [(alike[0].spot(0), alike[0].spot(1))]));
            }
            for [one, other] in alike.array_windows().map(|pair| pair.map(|place| place.spot(0))) {
                shuffles.push(P::taking(puzzle, [(one, other), (other, one)]));
            }
        }
        shuffles
    }
}

impl From<Place> for Places {
    fn from(place: Place) -> Places {
        Places([place].into())
    }
}

impl BitOr for Places {
    type Output = Places;

    fn bitor(mut self, other: Places) -> Places {
        self.0.extend(other.0);
        self
    }
}

/// The union of the sets.
impl FromIterator<Places> for Places {
    fn from_iter<I: IntoIterator<Item = Places>>(sets: I) -> Places {
        sets.into_iter().fold(Places::default(), BitOr::bitor)
    }
}

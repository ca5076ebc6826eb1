//! The places of any puzzle, in kinds, and their names.

use std::collections::HashMap;

/// A place for a piece. A [`Cubicle`](super::Cubicle) is the same for the 3×3×3 alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    pub(super) index: u16,
    pub(super) first_point: u16,
    pub(super) kind: u16,
    pub(super) sides: u8,
}

impl Place {
    #[inline]
    pub fn index(self) -> usize {
        self.index.into()
    }

    /// The number of its kind among [`Layout::kinds`].
    pub fn kind(self) -> usize {
        self.kind.into()
    }

    /// In how many ways a piece can lie here.
    pub fn sides(self) -> u8 {
        self.sides
    }

    /// The way to lie here that is `side` steps clockwise from the principal one.
    #[inline]
    pub fn spot(self, side: u8) -> Spot {
        Spot { place: self, side: side % self.sides }
    }

    pub fn spots(self) -> impl Iterator<Item = Spot> + Clone {
        (0..self.sides).map(move |side| Spot { place: self, side })
    }
}

/// A place with a twist. A [`Sticker`](super::Sticker) is the same for the 3×3×3 alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spot {
    pub place: Place,
    pub side: u8,
}

impl Spot {
    /// Its number among [`Layout::spots`].
    #[inline]
    pub fn point(self) -> usize {
        usize::from(self.place.first_point) + usize::from(self.side)
    }

    /// The spot `steps` further clockwise in the same place.
    #[inline]
    pub fn twisted(self, steps: u8) -> Spot {
        let side = (u16::from(self.side) + u16::from(steps)) % u16::from(self.place.sides);
        Spot { side: side as u8, ..self }
    }

    /// The spot `steps` further anticlockwise.
    pub fn untwisted(self, steps: u8) -> Spot {
        self.twisted(self.place.sides - steps % self.place.sides)
    }
}

/// Places among which pieces can be exchanged.
pub struct PieceKind {
    /// The word for all its pieces, such as `corners`. Several kinds may share one.
    pub word: String,
    pub places: Vec<Place>,
}

#[derive(Default)]
pub struct Layout {
    pub kinds: Vec<PieceKind>,
    /// Every place, kind by kind.
    pub places: Vec<Place>,
    /// Every spot, place by place.
    pub spots: Vec<Spot>,
    names: Vec<String>,
    by_spelling: HashMap<String, Spot>,
    /// How the exact form writes each spot that has a spelling of its own.
    spellings: HashMap<Spot, String>,
}

impl Layout {
    /// The most spots, so that a point fits in 16 bits.
    pub const MOST_SPOTS: usize = 1 << 16;

    /// Adds a place for each name, which at first spells its principal spot. The caller keeps to the limit.
    pub fn add_kind(&mut self, word: &str, sides: u8, names: impl IntoIterator<Item = String>) {
        let (first, kind) = (self.places.len(), self.kinds.len() as u16);
        for name in names {
            let place =
                Place { index: self.places.len() as u16, first_point: self.spots.len() as u16, kind, sides };
            self.places.push(place);
            self.spots.extend(place.spots());
            self.by_spelling.insert(name.clone(), place.spot(0));
            self.names.push(name);
        }
        self.kinds.push(PieceKind { word: word.into(), places: self.places[first..].to_vec() });
    }

    /// Lets `spelling` stand for a spot, as `fur` does. The exact form writes the first that a spot is given.
    pub fn spell(&mut self, spot: Spot, spelling: String) {
        self.spellings.entry(spot).or_insert_with(|| spelling.clone());
        self.by_spelling.insert(spelling, spot);
    }

    pub fn name(&self, place: Place) -> &str {
        &self.names[place.index()]
    }

    pub fn spelling(&self, spot: Spot) -> Option<&str> {
        self.spellings.get(&spot).map(String::as_str)
    }

    pub fn spot_spelled(&self, word: &str) -> Option<Spot> {
        self.by_spelling.get(word).copied()
    }

    pub fn kind_of(&self, place: Place) -> &PieceKind {
        &self.kinds[place.kind()]
    }

    /// The word of each kind, once.
    pub fn words(&self) -> Vec<&str> {
        let mut words = Vec::new();
        for PieceKind { word, .. } in &self.kinds {
            if !words.contains(&word.as_str()) {
                words.push(word);
            }
        }
        words
    }
}

//! What a group leaves out of account: the pieces in some places, and perhaps the twists of all others.

use std::ops::BitOr;

use super::{Pattern, Permutation, Place, Places, Puzzle, Spot};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Ignored {
    places: Places,
    pub twists: bool,
}

impl Ignored {
    pub const TWISTS: &str = "twists";

    /// What one word after `ignoring` stands for.
    pub fn named(puzzle: &Puzzle, word: &str) -> Option<Ignored> {
        let twists = (word == Ignored::TWISTS).then(|| Ignored { twists: true, ..Ignored::default() });
        Places::named(puzzle, word).map(|places| Ignored { places, twists: false }).or(twists)
    }

    pub fn words<'a>(&self, puzzle: &'a Puzzle) -> Vec<&'a str> {
        self.places.words(puzzle).into_iter().chain(self.twists.then_some(Ignored::TWISTS)).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.places.is_empty() && !self.twists
    }

    /// As much of a spot as counts.
    pub fn seen(&self, spot: Spot) -> Option<Spot> {
        (!self.places.has(spot.place)).then_some(if self.twists { spot.place.spot(0) } else { spot })
    }

    /// The same pattern, without what is ignored.
    pub fn loosened<P: Permutation>(&self, pattern: &Pattern<P>) -> Pattern<P> {
        Pattern::painted_on(pattern.puzzle(), |spot| self.seen(spot).map(|spot| pattern.colour(spot)))
    }

    /// As much of `operator` as counts. The error is that of [`Places::ignored_in`].
    pub fn ignored_in<P: Permutation>(&self, operator: &P) -> Result<P, [Place; 2]> {
        let seen = self.places.ignored_in(operator)?;
        Ok(if self.twists { seen.untwisted() } else { seen })
    }

    /// Generators for all that makes no difference.
    pub fn shuffles<P: Permutation>(&self, puzzle: &'static Puzzle) -> Vec<P> {
        let turning = puzzle.layout.places.iter().filter(|place| self.twists && place.sides() > 1);
        let twists = turning.map(|place| P::taking(puzzle, [(place.spot(0), place.spot(1))]));
        self.places.shuffles(puzzle).into_iter().chain(twists).collect()
    }

    /// What `[S: G]` ignores, if G ignores this and S is `setup`.
    pub fn before(&self, setup: &impl Permutation) -> Ignored {
        let is_brought = |place: Place| self.places.has(setup.image(place).place);
        Ignored { places: Places::of(setup.puzzle(), is_brought), twists: self.twists }
    }
}

impl BitOr for Ignored {
    type Output = Ignored;

    fn bitor(self, other: Ignored) -> Ignored {
        Ignored { places: self.places | other.places, twists: self.twists || other.twists }
    }
}

/// All that any of them ignores.
impl FromIterator<Ignored> for Ignored {
    fn from_iter<I: IntoIterator<Item = Ignored>>(parts: I) -> Ignored {
        parts.into_iter().fold(Ignored::default(), BitOr::bitor)
    }
}

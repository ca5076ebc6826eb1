//! A chain of stabilisers, and Knuth's form of Schreier–Sims, which builds one for any group.

use num_bigint::BigUint;

use super::stride::Stride;
use crate::puzzle::{Permutation, Place, Puzzle, Spot};
use crate::watch::{Halt, Watcher};

/// The order of the spots of one kind: by their twists, and then by their places.
#[inline]
pub fn rank(spot: Spot) -> (u8, usize) {
    (spot.side, spot.place.index())
}

/// A piece to follow. Each spot of its kind has a code, and the codes have the order of [`rank`].
#[derive(Clone, Copy)]
pub struct Anchor {
    pub place: Place,
    first_of_kind: usize,
    places_of_kind: usize,
}

impl Anchor {
    pub fn new(puzzle: &Puzzle, place: Place) -> Anchor {
        let alike = &puzzle.layout.kind_of(place).places;
        Anchor { place, first_of_kind: alike[0].index(), places_of_kind: alike.len() }
    }

    pub fn codes(&self) -> usize {
        self.places_of_kind * usize::from(self.place.sides())
    }

    #[inline(always)]
    pub fn code(&self, spot: Spot) -> usize {
        usize::from(spot.side) * self.places_of_kind + spot.place.index() - self.first_of_kind
    }

    /// The code of where `operator` takes the piece.
    #[inline(always)]
    pub fn code_after(&self, operator: &impl Permutation) -> usize {
        self.code(operator.image(self.place))
    }
}

/// One link of a chain: the subgroup that leaves the pieces of all earlier levels alone.
#[derive(Clone)]
pub struct Level<P> {
    pub anchor: Anchor,
    pub generators: Vec<P>,
    /// For the code of each spot that the piece can go to but its own, a member that takes it there. This is empty
    /// while the piece cannot move, as most of a large puzzle's cannot in a small group.
    ways: Vec<Option<Stride<P>>>,
    /// How many spots the piece can be at.
    pub size: usize,
}

impl<P: Permutation> Level<P> {
    #[inline(always)]
    pub fn way(&self, code: usize) -> Option<&Stride<P>> {
        self.ways.get(code)?.as_ref()
    }

    /// The codes of the spots that the piece can be at.
    pub fn codes(&self) -> impl DoubleEndedIterator<Item = usize> {
        let home = self.anchor.code(self.anchor.place.spot(0));
        let all = if self.ways.is_empty() { home..home + 1 } else { 0..self.ways.len() };
        all.filter(move |&code| code == home || self.way(code).is_some())
    }

    /// Notes a member that takes the piece to a new spot.
    pub fn reach(&mut self, member: Stride<P>) {
        self.ways.resize_with(self.anchor.codes(), || None);
        let code = self.anchor.code_after(&member.effect);
        self.ways[code] = Some(member);
        self.size += 1;
    }

    /// Follows `operator` by the member that brings the piece home, and says whether there is one.
    #[inline(always)]
    pub fn strip(&self, operator: &mut P) -> bool {
        if operator.disturbs(self.anchor.place) {
            let Some(way) = self.way(self.anchor.code_after(operator)) else { return false };
            *operator = operator.then(&way.undo);
        }
        true
    }
}

/// What may end the building of a chain.
#[derive(Clone, Copy)]
pub struct Guard<'a> {
    watcher: &'a dyn Watcher,
    most_bytes: usize,
}

impl Guard<'_> {
    pub fn of(watcher: &dyn Watcher) -> Guard<'_> {
        Guard { watcher, most_bytes: 512 << 20 }
    }

    /// Does `work` to its end, whatever it takes.
    pub fn without<T>(work: impl FnOnce(Guard) -> Result<T, Halt>) -> T {
        work(Guard { watcher: &(), most_bytes: usize::MAX }).expect("nothing can stop it")
    }

    /// Asks whether to go on with a chain that has so many ways.
    pub fn check(self, puzzle: &Puzzle, ways: usize) -> Result<(), Halt> {
        if ways.saturating_mul(stride_bytes(puzzle)) > self.most_bytes {
            return Err(Halt::GroupTooLarge);
        }
        self.watcher.check()
    }
}

/// About how much memory a wide [`Stride`] takes.
pub fn stride_bytes(puzzle: &Puzzle) -> usize {
    2 * size_of::<u16>() * puzzle.layout.spots.len()
}

/// A member that is yet to be tried: the way of some level to a code, and then one of that level's generators.
struct Trial {
    depth: usize,
    code: usize,
    generator: usize,
}

#[derive(Clone)]
pub struct Chain<P> {
    pub identity: Stride<P>,
    /// There is one for each place.
    pub levels: Vec<Level<P>>,
}

impl<P: Permutation> Chain<P> {
    /// The chain of the trivial group. The `base` has every place once.
    pub fn trivial(puzzle: &'static Puzzle, base: &[Place]) -> Chain<P> {
        let level = |&place| Level {
            anchor: Anchor::new(puzzle, place),
            generators: Vec::new(),
            ways: Vec::new(),
            size: 1,
        };
        Chain { identity: Stride::identity(puzzle), levels: base.iter().map(level).collect() }
    }

    pub fn puzzle(&self) -> &'static Puzzle {
        self.identity.effect.puzzle()
    }

    pub fn order(&self) -> BigUint {
        self.levels.iter().map(|level| level.size).product()
    }

    /// For each spot that the piece of `level` can be at, a member that takes it there.
    pub fn transversal<'a>(&'a self, level: &'a Level<P>) -> impl Iterator<Item = &'a Stride<P>> {
        level.codes().map(|code| level.way(code).unwrap_or(&self.identity))
    }

    /// Whether the levels from `depth` on reduce `operator` to the identity.
    pub fn sifts(&self, depth: usize, operator: &P) -> bool {
        let mut rest = operator.clone();
        rest.is_identity() || self.levels[depth..].iter().all(|level| level.strip(&mut rest))
    }

    /// Adds a generator, and says whether the group grew. If it is halted, the chain is of no more use.
    pub fn add(&mut self, generator: P, guard: Guard) -> Result<bool, Halt> {
        /// So many trials of the 3×3×3 take about as long as to ask a watcher.
        const TRIALS_FOR_A_CHECK: usize = 64;
        let mut waiting = Vec::new();
        self.offer(0, generator, &mut waiting);
        let (mut tried, mut ways) = (0, self.levels.iter().map(|level| level.size - 1).sum());
        while let Some(Trial { depth, code, generator }) = waiting.pop() {
            let level = &mut self.levels[depth];
            let mut member =
                level.way(code).unwrap_or(&self.identity).effect.then(&level.generators[generator]);
            // A member either gives a Schreier generator for the next level, or takes the piece somewhere new.
            if level.strip(&mut member) {
                self.offer(depth + 1, member, &mut waiting);
            } else {
                let code = level.anchor.code_after(&member);
                waiting.extend((0..level.generators.len()).rev().map(|generator| Trial {
                    depth,
                    code,
                    generator,
                }));
                level.reach(member.into());
                ways += 1;
            }
            tried += 1;
            if tried % TRIALS_FOR_A_CHECK == 0 {
                guard.check(self.puzzle(), ways)?;
            }
        }
        Ok(tried > 0)
    }

    /// Makes `member` a generator of the level at `depth`, unless that has it already.
    fn offer(&mut self, depth: usize, member: P, waiting: &mut Vec<Trial>) {
        if !self.sifts(depth, &member) {
            let level = &mut self.levels[depth];
            let generator = level.generators.len();
            level.generators.push(member);
            waiting.extend(level.codes().rev().map(|code| Trial { depth, code, generator }));
        }
    }
}

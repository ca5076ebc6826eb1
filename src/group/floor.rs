//! The cosets of one subgroup in a slightly larger one, with a number and a member for each.

use std::collections::{HashMap, VecDeque};
use std::hash::Hash;
use std::sync::OnceLock;

use smallvec::{SmallVec, smallvec};

use super::guard::operator_bytes;
use super::key::Keys;
use super::level::{Anchor, Level};
use super::stride::Stride;
use crate::puzzle::{Operator, Permutation, Puzzle, Spot, Vector};

/// The most cosets on one floor. On the 3×3×3, those of a pattern are at most 2,187.
const MOST_COSETS: usize = 1 << 19;
/// The most memory for their keys.
const MOST_BYTES: usize = 128 << 20;

/// One bit for each spot of a puzzle.
type SpotSet = SmallVec<[u64; 4]>;

fn spot_set(puzzle: &Puzzle, spots: impl Iterator<Item = Spot>) -> SpotSet {
    let mut set: SpotSet = smallvec![0; puzzle.layout.spots.len().div_ceil(64)];
    spots.for_each(|spot| set[spot.point() / 64] |= 1 << (spot.point() % 64));
    set
}

fn carried(set: &SpotSet, by: &impl Permutation) -> SpotSet {
    let points = set.iter().enumerate().flat_map(|(place, &word)| {
        let rests = std::iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)));
        rests.take_while(|&rest| rest != 0).map(move |rest| 64 * place + rest.trailing_zeros() as usize)
    });
    let puzzle = by.puzzle();
    spot_set(puzzle, points.map(|point| by.carry(puzzle.layout.spots[point])))
}

/// How a floor tells its cosets apart.
enum CosetNumbers<P> {
    /// It goes by the code of where one piece is.
    Piece(Anchor, Vec<Option<u16>>),
    /// It goes by where some spots are, in any order.
    Set(SpotSet, HashMap<SpotSet, usize>),
    Key(Keys<P>, HashMap<P, usize>),
}

pub struct Floor<P = Operator> {
    numbers: CosetNumbers<P>,
    steps: Vec<Stride<P>>,
    /// For each coset but the first, an earlier one and the step that leads on from it.
    arrivals: Vec<(usize, usize)>,
    /// Those of a large puzzle take much memory, and only a census needs them all.
    members: OnceLock<Vec<Stride<P>>>,
    puzzle: &'static Puzzle,
}

impl<P: Permutation> Floor<P> {
    /// The cosets of what keeps a set of `spots`, in the group of `generators`, unless they are too many.
    pub(super) fn of_set(puzzle: &'static Puzzle, generators: &[P], spots: &[Spot]) -> Option<Floor<P>> {
        let set = spot_set(puzzle, spots.iter().copied());
        let (after, bytes) =
            (|set: &SpotSet, step: &Stride<P>| carried(set, &step.effect), size_of_val(&*set));
        Floor::explored(puzzle, generators, (set.clone(), bytes), after, |numbers| match spots {
            [only] if only.side == 0 => {
                let anchor = Anchor::new(puzzle, only.place);
                let number =
                    |&spot: &Spot| Some((spot, *numbers.get(&spot_set(puzzle, [spot].into_iter()))?));
                CosetNumbers::of_piece(anchor, puzzle.layout.spots.iter().filter_map(number))
            }
            _ => CosetNumbers::Set(set, numbers),
        })
    }

    /// The same for the subgroup that `keys` names.
    pub(super) fn of_keys(puzzle: &'static Puzzle, generators: &[P], keys: &Keys<P>) -> Option<Floor<P>> {
        let first = (keys.of(&P::identity(puzzle)), operator_bytes(puzzle));
        let after = |key: &P, step: &Stride<P>| keys.after(Vector::NARROW, key, step);
        Floor::explored(puzzle, generators, first, after, |numbers| CosetNumbers::Key(keys.clone(), numbers))
    }

    /// The cosets of the next level of a chain in this one.
    pub(super) fn of_level(puzzle: &'static Puzzle, level: &Level<P>) -> Floor<P> {
        let steps: Vec<Stride<P>> = level.spots.iter().filter_map(|&spot| level.way(spot)).cloned().collect();
        Floor {
            numbers: CosetNumbers::of_piece(level.anchor, level.spots.iter().copied().zip(0..)),
            arrivals: (0..steps.len()).map(|step| (0, step)).collect(),
            steps,
            members: OnceLock::new(),
            puzzle,
        }
    }

    /// Goes through the cosets breadth first, from the `first` key, whose like take so many bytes.
    fn explored<K: Clone + Eq + Hash>(
        puzzle: &'static Puzzle,
        generators: &[P],
        (first, bytes): (K, usize),
        after: impl Fn(&K, &Stride<P>) -> K,
        numbered: impl FnOnce(HashMap<K, usize>) -> CosetNumbers<P>,
    ) -> Option<Floor<P>> {
        let steps: Vec<Stride<P>> = generators.iter().cloned().map(Stride::from).collect();
        let (mut numbers, mut arrivals) = (HashMap::from([(first.clone(), 0)]), Vec::new());
        let mut waiting = VecDeque::from([(first, 0)]);
        while let Some((key, from)) = waiting.pop_front() {
            for (step, stride) in steps.iter().enumerate() {
                numbers.entry(after(&key, stride)).or_insert_with_key(|next| {
                    arrivals.push((from, step));
                    waiting.push_back((next.clone(), arrivals.len()));
                    arrivals.len()
                });
            }
            if numbers.len() > MOST_COSETS.min(MOST_BYTES / bytes) {
                return None;
            }
        }
        Some(Floor { numbers: numbered(numbers), steps, arrivals, members: OnceLock::new(), puzzle })
    }

    /// How many cosets it has.
    pub fn size(&self) -> usize {
        self.arrivals.len() + 1
    }

    /// The number of the coset of `state`, which the floors before have reduced.
    #[inline(always)]
    pub fn number(&self, state: &P) -> Option<usize> {
        match &self.numbers {
            CosetNumbers::Piece(anchor, numbers) => numbers[anchor.code_after(state)].map(usize::from),
            CosetNumbers::Set(set, numbers) => numbers.get(&carried(set, state)).copied(),
            CosetNumbers::Key(keys, numbers) => numbers.get(&keys.of(state)).copied(),
        }
    }

    pub(super) fn member(&self, mut number: usize) -> Stride<P> {
        let mut member = Stride::identity(self.puzzle);
        while number > 0 {
            let (from, step) = self.arrivals[number - 1];
            (member, number) = (self.steps[step].then(&member), from);
        }
        member
    }

    /// A member of each coset, the identity first.
    #[inline]
    pub fn members(&self) -> &[Stride<P>] {
        self.members.get_or_init(|| {
            let mut members = vec![Stride::identity(self.puzzle)];
            for &(from, step) in &self.arrivals {
                members.push(members[from].then(&self.steps[step]));
            }
            members
        })
    }

    /// Generators of the subgroup, by Schreier's lemma. The furthest cosets give the most varied, so they come first.
    pub(super) fn stabilisers(&self) -> impl Iterator<Item = P> {
        let home = |onward: P| {
            let number = self.number(&onward).expect("a step leads to a coset");
            onward.then(&self.member(number).undo)
        };
        (0..self.size()).rev().flat_map(move |number| {
            let member = self.member(number).effect;
            self.steps.iter().map(move |step| home(member.then(&step.effect)))
        })
    }
}

impl<P> CosetNumbers<P> {
    fn of_piece(anchor: Anchor, numbered: impl Iterator<Item = (Spot, usize)>) -> CosetNumbers<P> {
        let mut numbers = vec![None; anchor.codes()];
        numbered.for_each(|(spot, number)| numbers[anchor.code(spot)] = Some(number as u16));
        CosetNumbers::Piece(anchor, numbers)
    }
}

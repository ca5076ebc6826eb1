//! Where an algorithm can go among face turns, and how many turns are left when it has cancelled there.

use serde::Serialize;

use crate::puzzle::{Face, Move, Operator, Sequence};

/// All the turns about one axis at one place: the axis, above two bits for each of its faces.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Run(u8);

impl Run {
    fn of(turn: Move) -> Run {
        Run((turn.axis() as u8) << 4 | turn.quarters() << (turn.face() as u8 / 3 * 2))
    }

    fn shares_axis(self, other: Run) -> bool {
        self.0 >> 4 == other.0 >> 4
    }

    fn plus(self, other: Run) -> Run {
        Run(self.0 & !15 | ((self.0 & 12) + (other.0 & 12)) & 12 | (self.0 + other.0) & 3)
    }

    fn len(self) -> usize {
        usize::from(self.0 & 3 != 0) + usize::from(self.0 & 12 != 0)
    }

    fn moves(self) -> [Move; 2] {
        let face = Face::ALL[usize::from(self.0 >> 4)];
        [Move::of(face).times(self.0 & 3), Move::of(face.opposite()).times(self.0 >> 2 & 3)]
    }
}

fn runs(moves: &[Move]) -> impl Iterator<Item = Run> {
    let chunks = moves.chunk_by(|first, second| first.axis() == second.axis());
    chunks.filter_map(|run| run.iter().map(|&turn| Run::of(turn)).reduce(Run::plus))
}

/// An algorithm of at most 14 runs. Shorter ones sort first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Runs {
    turns: u8,
    count: u8,
    runs: [Run; 14],
}

impl Runs {
    pub fn of(moves: &[Move]) -> Runs {
        let mut own = Runs { turns: moves.len() as u8, count: 0, runs: Default::default() };
        for run in runs(moves) {
            own.runs[usize::from(own.count)] = run;
            own.count += 1;
        }
        own
    }

    fn runs(&self) -> &[Run] {
        &self.runs[..usize::from(self.count)]
    }

    pub fn moves(&self) -> Sequence {
        self.runs().iter().flat_map(|run| run.moves()).collect()
    }

    pub fn operator(&self) -> Operator {
        self.runs().iter().fold(Operator::IDENTITY, |done, run| done * Move::product(&run.moves()))
    }

    pub fn changed(mut self, images: &RunImages) -> Runs {
        self.runs[..usize::from(self.count)].iter_mut().for_each(|run| *run = images.0[usize::from(run.0)]);
        self
    }

    pub fn reversed(mut self) -> Runs {
        self.runs[..usize::from(self.count)].reverse();
        self
    }
}

/// What becomes of each run when all of its turns are changed in one way.
pub struct RunImages([Run; 48]);

impl RunImages {
    /// `image` must take turns about one axis to turns about one axis.
    pub fn of(image: impl Fn(Move) -> Move) -> RunImages {
        RunImages(std::array::from_fn(|code| {
            let [first, second] = Run(code as u8).moves().map(|turn| Run::of(image(turn)));
            first.plus(second)
        }))
    }
}

/// One algorithm or one slice turn, between the face turns that were on either side of it then.
#[derive(Clone, Debug, Serialize)]
pub struct Insertion {
    pub turns: Sequence,
    pub before: Sequence,
    pub after: Sequence,
}

impl Insertion {
    /// The turns before, the algorithm and the turns after, all as face turns. A slice turn moves the centres, so
    /// the turns after it take other names.
    pub fn parts(&self) -> [Sequence; 3] {
        [self.before.clone(), self.turns.in_face_turns(), self.after.without(self.turns.operator().hold())]
    }

    pub fn result(&self) -> Sequence {
        let [before, turns, after] = self.parts();
        before.then(&turns).then(&after)
    }
}

/// A place for an insertion: before some move, or between two about one axis with their order changed.
#[derive(Clone, Copy)]
pub struct Gap {
    place: u16,
    is_swapped: bool,
}

impl Gap {
    /// The face turns of the skeleton with an algorithm here.
    pub fn result(self, skeleton: &Sequence, algorithm: &Sequence) -> Sequence {
        let [before, after] = self.sides(skeleton);
        before.then(algorithm).then(&after)
    }

    pub fn filled(self, skeleton: &Sequence, turns: Sequence) -> Insertion {
        let [before, after] = self.sides(skeleton);
        Insertion { turns, before, after }
    }

    fn sides(self, skeleton: &Sequence) -> [Sequence; 2] {
        let (mut moves, place) = (skeleton.moves().to_vec(), usize::from(self.place));
        if self.is_swapped {
            moves.swap(place - 1, place);
        }
        [&moves[..place], &moves[place..]].map(|part| part.iter().copied().collect())
    }
}

/// What an insertion meets at a gap.
pub struct Surroundings<'a> {
    pub gap: Gap,
    /// The effect that would solve the cube if it were inserted here.
    pub needed: Operator,
    length: usize,
    /// The runs that touch the gap on its left and on its right, and those beyond them.
    nearest: [Run; 2],
    beyond: [&'a [Run]; 2],
}

/// Calls `visit` for each gap of a skeleton that is done after `scramble`.
pub fn each_gap(scramble: Operator, skeleton: &Sequence, mut visit: impl FnMut(&Surroundings)) {
    /// This shares its axis with no run.
    const END: Run = Run(3 << 4);
    let (all, length) = (Vec::from_iter(runs(skeleton.moves())), skeleton.len());
    let mut needed = (skeleton.operator() * scramble).inverse();
    let mut place = 0;
    for (number, run) in skeleton.runs().map(Some).chain([None]).enumerate() {
        let (earlier, later) = all.split_at(number);
        let (left, before) = earlier.split_last().unwrap_or((&END, &[]));
        let (right, after) = later.split_first().unwrap_or((&END, &[]));
        let gap = Gap { place, is_swapped: false };
        visit(&Surroundings { gap, needed, length, nearest: [*left, *right], beyond: [before, after] });
        let past = |needed: Operator, turn: &Move| turn.inverse().operator() * needed * turn.operator();
        if let Some([first, second]) = run {
            for (is_swapped, order) in [(false, [first, second]), (true, [second, first])] {
                let (gap, nearest) = (Gap { place: place + 1, is_swapped }, order.map(|&turn| Run::of(turn)));
                visit(&Surroundings {
                    gap,
                    needed: past(needed, order[0]),
                    length,
                    nearest,
                    beyond: [earlier, after],
                });
            }
        }
        needed = run.into_iter().flatten().fold(needed, past);
        place += run.map_or(0, <[Move]>::len) as u16;
    }
}

impl Surroundings<'_> {
    /// How many turns the skeleton has with the algorithm here. If all of that cancels, it may have fewer still.
    #[inline]
    pub fn length_with(&self, algorithm: &Runs) -> usize {
        let mut own = algorithm.runs();
        let mut length = self.length + usize::from(algorithm.turns);
        let mut merge = |outer: Run, inner: Run| {
            let merged = outer.plus(inner).len();
            length -= outer.len() + inner.len() - merged;
            merged == 0
        };
        for &outer in [self.nearest[0]].iter().chain(self.beyond[0].iter().rev()) {
            let [inner, rest @ ..] = own else { break };
            if !outer.shares_axis(*inner) {
                break;
            }
            own = rest;
            if !merge(outer, *inner) {
                break;
            }
        }
        for &outer in [self.nearest[1]].iter().chain(self.beyond[1]) {
            let [rest @ .., inner] = own else { break };
            own = rest;
            if !outer.shares_axis(*inner) || !merge(outer, *inner) {
                break;
            }
        }
        length
    }
}

//! Moves with all that can cancel cancelled, wide turns and slices too: `L' M'` is `l'`.

use crate::puzzle::{Axis, Move, Operator, Sequence};

/// Any turn about one axis: the axis, above two bits for the quarter turns of each of its three layers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Syllable(u8);

impl Syllable {
    pub fn of(turn: Move) -> Syllable {
        Syllable(
            turn.layer_quarters().into_iter().fold(turn.axis() as u8, |bits, quarters| bits << 2 | quarters),
        )
    }

    /// The turn of nothing first.
    pub fn all_about(axis: Axis) -> impl Iterator<Item = Syllable> + Clone {
        (0..64).map(move |layers| Syllable((axis as u8) << 6 | layers))
    }

    pub fn axis(self) -> Axis {
        usize::from(self.0 >> 6)
    }

    fn is_still(self) -> bool {
        self.0.is_multiple_of(64)
    }

    /// Each layer is added by itself: the low bits with their carry, and the high bits without.
    pub fn plus(self, other: Syllable) -> Syllable {
        const LOW: u8 = 0b01_01_01;
        Syllable(((self.0 & LOW) + (other.0 & LOW)) ^ (self.0 & !LOW) ^ (other.0 & LOW << 1))
    }

    pub fn inverse(self) -> Syllable {
        self.plus(self).plus(self)
    }
}

/// No two neighbours share an axis.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Word(pub Vec<Syllable>);

impl Word {
    pub fn of(moves: &[Move]) -> Word {
        Word::default().then(moves.iter().copied().map(Syllable::of))
    }

    pub fn then(mut self, syllables: impl IntoIterator<Item = Syllable>) -> Word {
        for next in syllables {
            let merged =
                self.0.pop_if(|last| last.axis() == next.axis()).map_or(next, |last| last.plus(next));
            self.0.extend(Some(merged).filter(|merged| !merged.is_still()));
        }
        self
    }

    pub fn forward(&self) -> impl Iterator<Item = Syllable> + Clone {
        self.0.iter().copied()
    }

    pub fn undone(&self) -> impl Iterator<Item = Syllable> + Clone {
        self.0.iter().rev().map(|syllable| syllable.inverse())
    }

    /// The word `[setup: self]`.
    pub fn conjugate(&self, setup: &Word) -> Word {
        setup.clone().then(self.forward()).then(setup.undone())
    }

    /// The setup and the core for which this is `[setup: core]`, and the core's two ends have different axes.
    pub fn peeled(&self) -> (Word, Word) {
        let (mut setup, mut core) = (Word::default(), self.clone());
        while let [first, .., last] = core.0[..]
            && first.axis() == last.axis()
        {
            setup = setup.then([first]);
            core = Word(core.0[1..].to_vec()).then([first]);
        }
        (setup, core)
    }
}

/// The moves that may be used, and the fewest of them for each syllable.
#[derive(Clone, PartialEq)]
pub struct Alphabet {
    pub moves: Vec<Move>,
    spellings: Vec<Option<Vec<Move>>>,
}

impl Alphabet {
    pub fn new(moves: Vec<Move>) -> Alphabet {
        let mut spellings = vec![None; 256];
        let mut waiting: Vec<(Syllable, Vec<Move>)> =
            (0..3).map(|axis| (Syllable(axis << 6), Vec::new())).collect();
        let mut done = 0;
        while let Some((syllable, spelling)) = waiting.get(done).cloned() {
            if spellings[usize::from(syllable.0)].is_none() {
                let about_axis = moves.iter().filter(|turn| turn.axis() == syllable.axis());
                waiting.extend(
                    about_axis
                        .map(|&turn| (syllable.plus(Syllable::of(turn)), [&spelling[..], &[turn]].concat())),
                );
                spellings[usize::from(syllable.0)] = Some(spelling);
            }
            done += 1;
        }
        Alphabet { moves, spellings }
    }

    /// Every move, with the plainest first: face turns, slices, wide turns and rotations.
    pub fn complete() -> Alphabet {
        let mut moves: Vec<Move> = Move::all().collect();
        moves.sort_by_key(|turn| (!turn.is_face_turn(), std::cmp::Reverse(turn.lengths()[0])));
        Alphabet::new(moves)
    }

    /// The same, but with each run of `moves` about one axis spelled as it is there, such as `y U'` for `d'`.
    pub fn following(&self, moves: &Sequence) -> Alphabet {
        let mut alphabet = self.clone();
        for run in [moves.inverse(), moves.clone()]
            .iter()
            .flat_map(|moves| moves.moves().chunk_by(|a, b| a.axis() == b.axis()))
        {
            if let ([syllable], true) =
                (&Word::of(run).0[..], run.iter().all(|turn| self.moves.contains(turn)))
            {
                alphabet.spellings[usize::from(syllable.0)] = Some(run.to_vec());
            }
        }
        alphabet
    }

    /// How many moves it takes, or very many if these cannot spell it.
    pub fn length(&self, syllables: impl Iterator<Item = Syllable>) -> usize {
        syllables
            .map(|syllable| self.spellings[usize::from(syllable.0)].as_ref().map_or(1 << 20, Vec::len))
            .sum()
    }

    pub fn spell(&self, word: &Word) -> Option<Sequence> {
        let spellings: Option<Vec<&Vec<Move>>> =
            word.forward().map(|syllable| self.spellings[usize::from(syllable.0)].as_ref()).collect();
        Some(spellings?.into_iter().flatten().copied().collect())
    }

    pub fn effect(&self, word: &Word) -> Option<Operator> {
        Some(self.spell(word)?.operator())
    }
}

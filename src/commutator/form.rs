//! Finds `[S: [P, Q]]` from its moves.
//!
//! By Wicks's theorem, some rotation of a commutator's core starts with P. What follows is then a
//! conjugate of P's inverse, and the conjugator is Q. Cancelling may have changed the turns at P's ends.

use std::fmt;

use super::word::{Alphabet, Syllable, Word};
use crate::puzzle::{Move, Operator, Sequence};
use crate::watch::{Halt, Watcher};

/// Cores of more syllables are not tried, as the work grows with the cube of their length.
const LONGEST_CORE: usize = 200;
/// Only in cores as short as this are the turns at P's ends varied.
const SHORT_CORE: usize = 24;

/// A commutator with a setup, which is written `[setup: [p, q]]`.
#[derive(Clone)]
pub struct CommutatorForm {
    /// The setup, P and Q.
    parts: [Sequence; 3],
}

impl CommutatorForm {
    /// The plainest form in `alphabet` that spells these very moves.
    pub fn spelling(
        moves: &Sequence,
        alphabet: &Alphabet,
        watcher: &dyn Watcher,
    ) -> Result<Option<CommutatorForm>, Halt> {
        let ((outer, core), alphabet) = (Word::of(moves.moves()).peeled(), &alphabet.following(moves));
        let is_balanced =
            |axis| Word::default().then(core.forward().filter(|turn| turn.axis() == axis)).0.is_empty();
        if core.0.is_empty() || core.0.len() > LONGEST_CORE || !(0..3).all(is_balanced) {
            return Ok(None);
        }
        let singles: Vec<Syllable> = alphabet
            .moves
            .iter()
            .map(|&turn| Syllable::of(turn))
            .filter(|_| core.0.len() <= SHORT_CORE)
            .collect();
        let any: Vec<Syllable> =
            (0..3).flat_map(Syllable::all_about).filter(|_| core.0.len() <= SHORT_CORE / 2).collect();
        for ends in [singles, any] {
            let mut forms = Vec::new();
            for parts in candidates(&outer, &core, &ends) {
                watcher.check()?;
                if let [Some(setup), Some(p), Some(q)] = parts.each_ref().map(|part| alphabet.spell(part)) {
                    forms.push(CommutatorForm { parts: [setup, p, q] });
                }
            }
            if let Some(form) = CommutatorForm::plainest(forms, moves) {
                return Ok(Some(form));
            }
        }
        Ok(None)
    }

    /// The shortest of `forms`, and if possible one that spells `moves` in their very order.
    fn plainest(forms: Vec<CommutatorForm>, moves: &Sequence) -> Option<CommutatorForm> {
        let rank = |form: &CommutatorForm| {
            let [setup, p, q] = form.parts.each_ref().map(Sequence::len);
            (p + q, form.moves().len(), setup)
        };
        let mut forms: Vec<_> = forms.into_iter().map(|form| (rank(&form), form)).collect();
        forms.sort_by_key(|(rank, _)| *rank);
        let exact = forms.iter().filter(|((_, length, _), _)| *length == moves.len()).take(20);
        let exact = exact.flat_map(|(_, form)| form.reordered()).find(|form| form.moves() == *moves);
        exact.or(forms.into_iter().next().map(|(_, form)| form))
    }

    pub fn operator(&self) -> Operator {
        self.moves().operator()
    }

    fn moves(&self) -> Sequence {
        let [setup, p, q] = &self.parts;
        [p, q, &p.inverse(), &q.inverse(), &setup.inverse()].into_iter().fold(setup.clone(), Sequence::then)
    }

    /// This form with its first few pairs of moves about one axis in either order.
    fn reordered(&self) -> impl Iterator<Item = CommutatorForm> {
        let pairs = |part: usize| {
            (1..self.parts[part].len())
                .filter(move |&place| {
                    self.parts[part].moves()[place - 1].axis() == self.parts[part].moves()[place].axis()
                })
                .map(move |place| (part, place))
        };
        let pairs: Vec<(usize, usize)> = (0..3).flat_map(pairs).take(6).collect();
        (0..1 << pairs.len()).map(move |choice| {
            let mut parts: [Vec<Move>; 3] = self.parts.clone().map(Vec::from);
            for (bit, &(part, place)) in pairs.iter().enumerate() {
                if choice >> bit & 1 == 1 {
                    parts[part].swap(place - 1, place);
                }
            }
            CommutatorForm { parts: parts.map(Sequence::from_iter) }
        })
    }
}

/// Each S, P and Q that fit, where P's first and last turn are the core's own or among `ends`.
fn candidates<'a>(
    outer: &'a Word,
    core: &'a Word,
    ends: &'a [Syllable],
) -> impl Iterator<Item = [Word; 3]> + 'a {
    let choices = move |own: Syllable| {
        [own]
            .into_iter()
            .chain(ends.iter().copied().filter(move |&end| end.axis() == own.axis() && end != own))
    };
    let count = core.0.len();
    let starts = (0..count).flat_map(move |start| choices(core.0[start]).map(move |first| (start, first)));
    starts.flat_map(move |(start, first)| {
        let before = Word(core.0[..=start].to_vec()).then([first.inverse()]);
        let rotated = Word::default().then(before.undone()).then(core.forward()).then(before.forward());
        // The core commutes with itself, so the setup may go either way round it.
        let setups =
            [outer.clone().then(before.forward()), outer.clone().then(core.undone()).then(before.forward())];
        let own = move |length: usize| core.0[(start + length) % count];
        let longer = (1..=count / 2).flat_map(move |length| {
            choices(own(length)).map(move |last| Word(vec![first]).then((1..length).map(own)).then([last]))
        });
        let fitting = [Word(vec![first])]
            .into_iter()
            .chain(longer)
            .flat_map(move |p| conjugators(&p, &rotated).into_iter().map(move |q| [p.clone(), q]));
        fitting.flat_map(move |[p, q]| setups.clone().map(|setup| [setup, p.clone(), q.clone()]))
    })
}

/// The short words Q for which `[p, Q]` is `whole`.
fn conjugators(p: &Word, whole: &Word) -> Vec<Word> {
    let undone = Word(p.undone().collect());
    let ((inner, wanted), (outer, found)) = (undone.peeled(), undone.clone().then(whole.forward()).peeled());
    let count = wanted.0.len();
    let is_rotation = |shift: &usize| {
        count == found.0.len() && (0..count).all(|place| found.0[(place + shift) % count] == wanted.0[place])
    };
    let between = (0..count).filter(is_rotation).flat_map(|shift| {
        let head = Word(found.0[..shift].to_vec());
        // Whatever commutes with P may be added: P itself, or for one turn any other about its axis.
        let turns = Syllable::all_about(wanted.0[0].axis())
            .filter(|_| count == 1)
            .map(|turn| Word::default().then([turn]));
        [Word(found.undone().collect()).then(head.forward()), head].into_iter().chain(turns)
    });
    let mut all: Vec<Word> =
        between.map(|between| outer.clone().then(between.forward()).then(inner.undone())).collect();
    let fewest = all.iter().map(|q| q.0.len()).min().unwrap_or(0);
    all.retain(|q| q.0.len() == fewest);
    all
}

impl fmt::Display for CommutatorForm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [setup, p, q] = &self.parts;
        if setup.is_empty() { write!(f, "[{p}, {q}]") } else { write!(f, "[{setup}: [{p}, {q}]]") }
    }
}

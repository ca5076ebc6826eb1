//! The members of a small group as the user wrote it, each with a label that can be typed back.

use crate::commands::context::Context;
use crate::commands::searching::{Spelling, halted, ignored_by, raised, seen_without};
use crate::error::{Error, Span};
use crate::group::{Members, Quotient};
use crate::picture::CayleyGraph;
use crate::puzzle::{Form, HOLDS, Ignored, Operator, Permutation, cast_ref};
use crate::symbols::Symbols;
use crate::syntax::{Generators, Item, check_name};

/// In a graph, a longer label would leave too little room for the arrows.
const LONGEST_IN_A_GRAPH: usize = 14;
/// A letter would save nothing on a generator of so few characters.
const SHORT_GENERATOR: usize = 2;

pub struct LabelledGroup<'a, P: Permutation> {
    pub members: Members<'a, P>,
    generators: Vec<P>,
    /// How the generators are written, if each is shorter so than [`plainly`]. A label is then a word in them.
    spelling: Option<Spelling<P>>,
    symbols: &'a Symbols,
}

impl<'a, P: Permutation> LabelledGroup<'a, P> {
    /// `written` is how the user gave the group, unless it is that of the whole puzzle.
    pub fn new(
        context: &'a Context,
        group: &'a Quotient<P>,
        written: Option<&Generators>,
        span: &Span,
    ) -> Result<Self, Error> {
        let ignored = written.map(|written| ignored_by(context, written)).transpose()?;
        LabelledGroup::without(context, group, written, &ignored.unwrap_or_default(), span)
    }

    /// The same for a group that ignores more than it says itself, as it is compared with another.
    pub fn without(
        context: &'a Context,
        group: &'a Quotient<P>,
        written: Option<&Generators>,
        ignored: &Ignored,
        span: &Span,
    ) -> Result<Self, Error> {
        let (mut generators, mut spelling) = (group.generators().to_vec(), None);
        if let Some(written) = written {
            let listed = if let [Item::Quotient(parts)] = &written.items[..] { &parts[0] } else { written };
            let own = Spelling::<P>::with_names(context, listed)?;
            let seen = own.generators().into_iter().map(|given| seen_without(ignored, &given.effect, span));
            let seen: Vec<P> = seen.collect::<Result<_, _>>()?;
            let is_shorter = |(text, own): (String, &P)| {
                own.is_identity() || text.len() <= plainly(own).len() && !text.contains(',')
            };
            spelling = Some(own).filter(|own| own.texts().zip(&seen).all(is_shorter));
            generators = seen;
        }
        let members = group.members(&generators, context.job.watcher).map_err(halted(span))?;
        Ok(LabelledGroup { members, generators, spelling, symbols: context.symbols() })
    }

    pub fn label(&self, member: &P) -> String {
        let Some(spelling) = &self.spelling else { return plainly(member) };
        self.word(member, |generator, power| spelling.raised(generator, power, self.symbols))
    }

    fn word(&self, member: &P, term: impl Fn(usize, i64) -> String) -> String {
        let terms = Vec::from_iter(
            self.members.word(member).into_iter().map(|(generator, power)| term(generator, power)),
        );
        if terms.is_empty() { "Identity".into() } else { terms.join(" ") }
    }

    pub fn generator_count(&self) -> usize {
        self.generators.len()
    }

    /// If some label is too long for the graph, letters stand for the longer generators.
    pub fn graph(&self, caption: String) -> CayleyGraph {
        let mut labels = Vec::from_iter(self.members.list.iter().map(|member| self.label(member)));
        let mut legend: Vec<String> = match &self.spelling {
            Some(spelling) => spelling.texts().collect(),
            None => self.generators.iter().map(plainly).collect(),
        };
        if labels.iter().any(|label| label.chars().count() > LONGEST_IN_A_GRAPH) {
            let mut unused = unused_letters(self.symbols);
            let mut letter_for = |text: &mut String| {
                let letter = (text.chars().count() > SHORT_GENERATOR).then(|| unused.next()).flatten()?;
                *text = format!("{letter} = {text}");
                Some(letter)
            };
            let letters = Vec::from_iter(legend.iter_mut().map(&mut letter_for));
            let term = |generator: usize, power: i64| match (&letters[generator], &self.spelling) {
                (None, Some(spelling)) => spelling.raised(generator, power, self.symbols),
                (letter, _) => raised(letter.as_ref().unwrap_or(&legend[generator]), power, self.symbols),
            };
            labels = self.members.list.iter().map(|member| self.word(member, term)).collect();
        }
        let arrows = self.generators.iter().map(|generator| self.members.times(generator)).collect();
        CayleyGraph { legend, arrows, labels, caption }
    }
}

/// The cycles of an operator, unless it is a rotation of the cube.
fn plainly<P: Permutation>(member: &P) -> String {
    let rotation =
        cast_ref::<Operator>(member).and_then(|&own| HOLDS[1..].iter().find(|hold| hold.operator() == own));
    rotation.map_or_else(|| member.spelled(Form::Exact), ToString::to_string)
}

/// The letters that are neither moves nor the user's names. Once they run out, each is doubled, and so on.
fn unused_letters(symbols: &Symbols) -> impl Iterator<Item = String> {
    let repeated = |times| "acghjkpq".chars().map(move |letter| letter.to_string().repeat(times));
    (1..)
        .flat_map(repeated)
        .filter(|letter| symbols.get(letter).is_none() && check_name(symbols.puzzle(), letter).is_ok())
}

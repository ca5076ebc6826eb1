//! Moves that are written as sequences of others, in the notation of cubing.js.

use super::draft::{DraftMove, MoveRecipe, PuzzleDraft};
use super::effect::Rearrangement;
use super::error::{DefinitionError, refuse};
use crate::text::snippet;

/// The limit on brackets and derived moves within one another, which guards the stack.
const DEEPEST: usize = 100;
/// The limit on the products that all the sequences of a file may take.
const MOST_PRODUCTS: u32 = 50_000;

/// What each move of the draft does. A sequence may use moves that come after it.
pub fn effects(draft: &PuzzleDraft) -> Result<Vec<Rearrangement>, DefinitionError> {
    let progress = draft.moves.iter().map(|_| Derived::NotYet).collect();
    let mut deriver = Deriver { draft, progress, depth: 0, products: 0 };
    (0..draft.moves.len()).map(|number| deriver.effect(number)).collect()
}

enum Derived {
    NotYet,
    UnderWay,
    Done(Rearrangement),
}

struct Deriver<'a> {
    draft: &'a PuzzleDraft,
    progress: Vec<Derived>,
    depth: usize,
    products: u32,
}

impl Deriver<'_> {
    fn effect(&mut self, number: usize) -> Result<Rearrangement, DefinitionError> {
        let DraftMove { name, recipe, at } = &self.draft.moves[number];
        let text = match (recipe, &self.progress[number]) {
            (MoveRecipe::Given(effect), _) | (_, Derived::Done(effect)) => return Ok(effect.clone()),
            (_, Derived::UnderWay) => refuse!("move `{name}` is defined in terms of itself"),
            (MoveRecipe::Sequence(text) | MoveRecipe::Alias(text), Derived::NotYet) => text,
        };
        self.progress[number] = Derived::UnderWay;
        let effect = self.whole(text).map_err(|error| error.at(at))?;
        self.progress[number] = Derived::Done(effect.clone());
        Ok(effect)
    }

    fn whole(&mut self, mut text: &str) -> Result<Rearrangement, DefinitionError> {
        let effect = self.sequence(&mut text)?;
        if !text.is_empty() {
            refuse!("expected a move at `{}`", snippet(text));
        }
        Ok(effect)
    }

    /// Takes as many terms as there are from the start of `text`.
    fn sequence(&mut self, text: &mut &str) -> Result<Rearrangement, DefinitionError> {
        if self.depth == DEEPEST {
            return Err(DefinitionError::limit(format!("sequences may be nested at most {DEEPEST} deep")));
        }
        self.depth += 1;
        let mut product = Rearrangement::identity(&self.draft.sets);
        while let Some((term, count)) = self.term(text)? {
            // A power takes at most two products for each bit of its exponent.
            self.products += 2 * (1 + count.unsigned_abs().checked_ilog2().unwrap_or(0));
            if self.products > MOST_PRODUCTS {
                let cause =
                    format!("the sequences take more than the limit of {MOST_PRODUCTS} steps to work out");
                return Err(DefinitionError::limit(cause));
            }
            product = product.then(&term.pow(count));
        }
        self.depth -= 1;
        Ok(product)
    }

    /// A move or a bracket, and how many times it is done.
    fn term(&mut self, text: &mut &str) -> Result<Option<(Rearrangement, i32)>, DefinitionError> {
        skip_gaps(text);
        let bracket = if take(text, '(') {
            let group = self.sequence(text)?;
            expect(text, ')')?;
            group
        } else if take(text, '[') {
            self.square_bracket(text)?
        } else {
            let word = take_while(text, |sign| sign.is_alphanumeric() || "_+-^'".contains(sign));
            if word.is_empty() {
                return Ok(None);
            }
            let (number, count) = self.draft.power_named(word)?;
            return Ok(Some((self.effect(number)?, count)));
        };
        Ok(Some((bracket, repeats(text)?)))
    }

    /// The rest of a conjugate, `[A: B]`, or of a commutator, `[A, B]`.
    fn square_bracket(&mut self, text: &mut &str) -> Result<Rearrangement, DefinitionError> {
        let first = self.sequence(text)?;
        let is_commutator = take(text, ',');
        if !is_commutator && !take(text, ':') {
            refuse!("a square bracket needs a `,` or a `:`");
        }
        let second = self.sequence(text)?;
        expect(text, ']')?;
        let conjugate = first.then(&second).then(&first.inverse());
        Ok(if is_commutator { conjugate.then(&second.inverse()) } else { conjugate })
    }
}

/// Skips spaces, comments, and the dots that stand for pauses.
fn skip_gaps(text: &mut &str) {
    loop {
        take_while(text, |sign| sign.is_whitespace() || sign == '.');
        if !text.starts_with("//") {
            return;
        }
        take_while(text, |sign| sign != '\n');
    }
}

/// The count and the prime after a bracket.
fn repeats(text: &mut &str) -> Result<i32, DefinitionError> {
    let digits = take_while(text, |sign| sign.is_ascii_digit());
    let count = if digits.is_empty() { Ok(1) } else { digits.parse::<i32>() };
    let Ok(count) = count else { refuse!("`{}` is too large a count", snippet(digits)) };
    Ok(if take(text, '\'') { -count } else { count })
}

fn expect(text: &mut &str, closer: char) -> Result<(), DefinitionError> {
    if !take(text, closer) {
        refuse!("a `{closer}` is missing");
    }
    Ok(())
}

fn take(text: &mut &str, sign: char) -> bool {
    text.strip_prefix(sign).map(|rest| *text = rest).is_some()
}

fn take_while<'a>(text: &mut &'a str, is_wanted: impl Fn(char) -> bool) -> &'a str {
    let (taken, rest) = text.split_at(text.find(|sign| !is_wanted(sign)).unwrap_or(text.len()));
    *text = rest;
    taken
}

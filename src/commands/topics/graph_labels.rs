//! The labels of a Cayley graph, which can be typed back once the letters of its legend are defined.

use crate::commands::searching::Request;
use crate::picture::CayleyGraph;
use crate::puzzle::Permutation;
use crate::search::{SearchError, Solution, Step};
use crate::symbols::Symbols;
use crate::syntax::check_name;

/// A label of more characters is too small to read in its circle.
const LONGEST_LABEL: usize = 32;
/// A letter would save nothing on a generator of so few characters.
const SHORT_GENERATOR: usize = 2;

/// The graph of the members that `words` spell. Its labels are those words as a search would print them, but if one
/// is too long, letters stand for the longer generators.
pub fn labelled_graph<P: Permutation>(
    request: &Request<P>,
    words: &[Solution],
    symbols: &Symbols,
    caption: String,
) -> Result<CayleyGraph, SearchError> {
    let mut is_crowded = false;
    for word in words {
        is_crowded |= request.write(word, symbols)?.text.chars().count() > LONGEST_LABEL;
    }
    let mut unused = unused_letters(symbols);
    let (mut letters, mut generators) = (Vec::new(), Vec::new());
    for (text, generator) in request.spelling.texts().zip(&request.problem.rules.generators) {
        let letter = if is_crowded && text.chars().count() > SHORT_GENERATOR { unused.next() } else { None };
        let legend = letter.as_ref().map_or(text.clone(), |letter| format!("{letter} = {text}"));
        generators.push((legend, request.as_member(&generator.effect)));
        letters.push(letter);
    }
    let element = |word: &Solution| {
        let term = |&step: &Step| match (&letters[step.generator], step.power) {
            (None, _) => Ok(request.write(&Solution { steps: vec![step], ..*word }, symbols)?.text),
            (Some(letter), 1) => Ok(letter.clone()),
            (Some(letter), -1) => Ok(format!("{letter}'")),
            (Some(letter), power) => Ok(format!("{letter}^{power}")),
        };
        Ok((
            request.as_member(&request.problem.rules.effect(word)),
            word.steps.iter().map(term).collect::<Result<_, SearchError>>()?,
        ))
    };
    let elements = words.iter().map(element).collect::<Result<_, SearchError>>()?;
    Ok(CayleyGraph::new(generators, elements, caption))
}

/// The letters that are neither moves nor the user's names. Once they run out, each is doubled, and so on.
fn unused_letters(symbols: &Symbols) -> impl Iterator<Item = String> {
    let repeated = |times| "acghjkpq".chars().map(move |letter| letter.to_string().repeat(times));
    (1..)
        .flat_map(repeated)
        .filter(|letter| symbols.get(letter).is_none() && check_name(symbols.puzzle(), letter).is_ok())
}

//! The stickers of a cube, in the string of `state` or bare.
//!
//! Bare stickers are also moves. A slip in them must not fall back on that reading, or another cube would be solved.

use std::ops::RangeInclusive;

use super::cursor::Parser;
use super::literals::unquoted;
use crate::error::{Error, Span};
use crate::puzzle::{Misreading, Operator};
use crate::syntax::tree::Node;
use crate::text::is_invisible;

const STICKERS: usize = 54;
const FACES: &str = "URFDLB";
/// So many letters are the stickers of a cube, give or take a few.
const SCAN_LETTERS: RangeInclusive<usize> = 48..=60;
/// Reid's words have 48 letters, and so many with a few of them left out.
const FEWEST_LETTERS: usize = 38;

fn is_face(letter: char) -> bool {
    FACES.contains(letter)
}

fn has_every_face(text: &str) -> bool {
    FACES.chars().all(|face| text.contains(face))
}

/// Whether a word that reads as moves is taken for stickers instead.
pub fn is_a_scan(word: &str) -> bool {
    SCAN_LETTERS.contains(&word.len()) && word.chars().all(is_face) && has_every_face(word)
}

/// Whether moves look like stickers all the same: they are broken into words, or have a stray letter or two.
fn resembles_a_scan(text: &str) -> bool {
    let strays = text.chars().filter(|&sign| !is_face(sign) && !sign.is_whitespace()).count();
    let letters = text.chars().filter(|sign| !sign.is_whitespace()).count();
    // A scan may be broken as finely as into its rows of three. Spaces between all letters say that they are moves.
    let has_the_shape = SCAN_LETTERS.contains(&letters) && letters > 2 * text.split_whitespace().count();
    has_the_shape && strays <= 2 && has_every_face(text)
}

impl Parser<'_, '_> {
    /// The state in the string of `state`.
    pub(super) fn quoted_state(&mut self, string: &Span) -> Result<Operator, Error> {
        self.state(unquoted(self.tree.text, string)?)
    }

    /// Makes a term of the stickers that stand bare at `span`.
    pub(super) fn bare_state(&mut self, span: Span) -> Result<(), Error> {
        let state = self.state(span.clone()).map_err(|error| {
            let remedy = error.hint().unwrap_or("this is read as the stickers of a cube");
            let hint = format!("{remedy}; a space between the letters makes them moves");
            error.with_hint(hint)
        })?;
        self.note_bare_stickers(span.clone());
        self.push_literal(state, span);
        Ok(())
    }

    /// Looks again at the product at `span`, whose nodes start at `first`, as its moves may be Reid's words.
    pub(super) fn reread_as_stickers(&mut self, first: usize, span: Span) -> Result<(), Error> {
        let [Node::Moves(moves)] = self.tree.nodes[first..] else { return Ok(()) };
        if !(FEWEST_LETTERS..=*SCAN_LETTERS.end()).contains(&moves.range().len()) {
            return Ok(());
        }
        let text = &self.tree.text[span.clone()];
        if !text.chars().all(|sign| sign.is_ascii_alphanumeric() || sign.is_whitespace()) {
            return Ok(());
        }
        if Operator::from_reid(text).is_some() {
            self.tree.nodes.pop();
            return self.bare_state(span);
        }
        if resembles_a_scan(text) {
            self.note_moves_like_stickers(span);
        }
        Ok(())
    }

    /// The state that the text at `span` gives: face by face, in Reid's words, or across the net.
    fn state(&mut self, span: Span) -> Result<Operator, Error> {
        let mut text = self.tree.text[span.clone()].replace(is_invisible, "");
        // A comma is a separator, unless it is needed as one of the six symbols.
        if text.chars().filter(|symbol| !symbol.is_whitespace()).count() != STICKERS {
            text = text.replace(',', " ");
        }
        let symbols: Vec<char> = text.chars().filter(|symbol| !symbol.is_whitespace()).collect();
        Operator::from_facelets(&symbols).or_else(|fault| {
            if let Some(state) = Operator::from_net(&symbols) {
                self.note_net(span);
                return Ok(state);
            }
            match (Operator::from_reid(&text), Misreading::of(&symbols)) {
                (Some(state), _) => state.map_err(|fault| Error::syntax(span, fault)),
                (_, Some(cause)) => Err(Error::syntax(span, format!("these stickers form no cube: {cause}"))
                    .with_hint(cause.remedy())),
                _ => Err(Error::syntax(span, fault)),
            }
        })
    }
}

//! Calls of functions within an expression, such as `mirror(R U)`.

use super::cursor::Parser;
use super::expression::Bracket;
use super::literals;
use super::messages::refusals;
use crate::error::{Error, Span};
use crate::puzzle::Face;
use crate::syntax::grammar::{Piece, Rule};
use crate::syntax::tree::{Call, Function, Node, Suffix};

/// The face that the slice `M` follows, which stands in where a call names no slice.
const USUAL_SLICE: Face = Face::L;

impl Parser<'_, '_> {
    /// The function whose word is at `word`, if a round bracket follows that.
    pub(super) fn function_called(&self, word: &Span) -> Option<Function> {
        let has_bracket = self.tree.text[self.after_gap(word.end)..].starts_with('(');
        if has_bracket { self.vocabulary.function(&self.tree.text[word.clone()]) } else { None }
    }

    /// Reads the bracket after the word at `word` as a call, and says whether it was one.
    pub(super) fn call(&mut self, word: &Span) -> Result<bool, Error> {
        let Some(function) = self.function_called(word) else { return Ok(false) };
        if !self.puzzle.is_the_cube() && !function.suits_any_puzzle() {
            return Err(refusals::only_for_the_cube(
                &self.tree.text[word.clone()],
                word.clone(),
                self.puzzle,
            ));
        }
        let fits = |operand: &Piece| match function {
            Function::Operator { .. } => {
                matches!(operand.rule, Rule::open | Rule::cycle | Rule::permutation)
            }
            Function::TwoSides => operand.rule == Rule::open,
            Function::Stickers | Function::Targets(_) => operand.rule == Rule::quoted,
            Function::Group(_) | Function::Subgroup(_) | Function::Stabiliser => false,
        };
        let Some(operand) = self.stream.next_if(fits)? else { return Ok(false) };
        match function {
            Function::Operator { takes_slice, change } => {
                let slice = self.operator_within(&operand, takes_slice)?.unwrap_or(USUAL_SLICE);
                self.push(Node::Suffix(Suffix::Call(self.tree.calls.len() as u32)));
                self.tree.calls.push(Call { change, slice, place: (word.start..self.term_end).into() });
            }
            Function::TwoSides => _ = self.bracket(&operand, Bracket::TwoSided)?,
            Function::Stickers => {
                let state = literals::read(self, &operand)?;
                self.term_end = operand.span.end;
                self.push_literal(state, word.start..operand.span.end);
            }
            Function::Targets(kind) => {
                let letters = literals::string_within(self)?;
                let exchanges = self.vocabulary.exchanges(kind, &self.tree.text[letters.clone()]);
                self.term_end = operand.span.end;
                self.push_literal(
                    exchanges.map_err(|fault| Error::syntax(letters, fault))?,
                    word.start..self.term_end,
                );
            }
            Function::Group(_) | Function::Subgroup(_) | Function::Stabiliser => {
                unreachable!("no operand fits")
            }
        }
        Ok(true)
    }

    /// Reads a function's operator, and gives the face of any slice after it.
    fn operator_within(&mut self, operand: &Piece, takes_slice: bool) -> Result<Option<Face>, Error> {
        if operand.rule == Rule::open {
            return self.bracket(operand, if takes_slice { Bracket::WithSlice } else { Bracket::Plain });
        }
        // In `mirror(uf ur ub)` the bracket is the cycle's own.
        self.atom(operand)?;
        Ok(None)
    }
}

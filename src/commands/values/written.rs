//! An expression as a name remembers it: with its brackets, but without names, which can change, or comments.

use std::collections::HashSet;

use super::scope::Scope;
use crate::puzzle::{Algorithm, Exponent, Move};
use crate::symbols::{MAX_REMEMBERED, Symbol};
use crate::syntax::{Expression, Link, Node, Suffix, Tree};

/// The most bytes in a written form. A move takes up to four.
const LONGEST: usize = 4 * MAX_REMEMBERED;

impl Scope {
    /// The moves of an expression as they are written, with those of its names in their places. There is
    /// nothing where the moves alone say as much, or where it has more than moves, brackets and powers.
    pub fn written_form(&self, tree: &Tree, expression: Expression) -> Option<String> {
        let nodes = tree.nodes(expression);
        let text = Writer { scope: self, tree, nodes, room: LONGEST }.bracket(["", ""])?;
        // Moves from several names read best once they have cancelled.
        let only_joins_names = !text.contains(['(', '[']) && nodes.len() > 1 && nodes.iter().any(is_word);
        (!text.is_empty() && !only_joins_names).then_some(text)
    }

    /// Whether the moves of an expression, or of a name in it, turn the whole cube.
    pub fn has_a_rotation(&self, tree: &Tree, expression: Expression) -> bool {
        let mut seen = HashSet::new();
        tree.nodes(expression).iter().any(|node| match node {
            Node::Moves(moves) => {
                tree.moves[moves.range()].iter().any(|&turn| Move::from(turn).is_rotation())
            }
            Node::Word(word) => self
                .name_and_power(&tree.text[word.range()])
                .filter(|&(name, _)| seen.insert(name))
                .map(|(name, _)| self.value_of(name))
                .is_some_and(|value| value.moves.is_some() && value.spelling().contains(['x', 'y', 'z'])),
            _ => false,
        })
    }
}

fn is_word(node: &Node) -> bool {
    matches!(node, Node::Word(_))
}

struct Writer<'a> {
    scope: &'a Scope,
    tree: &'a Tree<'a>,
    /// The nodes that are still to be written.
    nodes: &'a [Node],
    /// How many more bytes of moves may be written.
    room: usize,
}

impl Writer<'_> {
    /// Writes all up to the end of a bracket between `ends`. With a link, it needs square brackets instead of round.
    fn bracket(&mut self, ends: [&str; 2]) -> Option<String> {
        let (mut text, mut has_a_link) = (self.product()?, false);
        while let Some(Node::Link(link)) = self.nodes.split_off_first() {
            text += match link {
                Link::Conjugate => ": ",
                Link::Commutator => ", ",
                Link::Slash => " / ",
            };
            text += &self.product()?;
            has_a_link = true;
        }
        Some(match ends {
            ["^(", _] if has_a_link => format!("^([{text}])"),
            _ if has_a_link => format!("[{text}]"),
            [opener, closer] => format!("{opener}{text}{closer}"),
        })
    }

    fn product(&mut self) -> Option<String> {
        let mut terms = Vec::new();
        while !matches!(self.nodes, [] | [Node::Close | Node::Link(_) | Node::Count(_), ..]) {
            let is_first = terms.is_empty();
            terms.push(self.term(is_first)?);
        }
        terms.retain(|term| !term.is_empty());
        Some(terms.join(" "))
    }

    fn term(&mut self, is_first: bool) -> Option<String> {
        let text = match *self.nodes.split_off_first()? {
            Node::Moves(moves) if moves.range().len() <= self.room => {
                Algorithm(self.tree.moves[moves.range()].to_vec()).to_string()
            }
            Node::Word(word) => {
                let (name, digits) = self.scope.name_and_power(&self.tree.text[word.range()])?;
                let power =
                    self.power(if digits.is_empty() { 1.into() } else { Exponent::from_digits(digits) })?;
                let is_alone = is_first && matches!(self.nodes, [] | [Node::Count(_)]);
                power_of_a_name(&self.scope.value_of(name), power, is_alone)?
            }
            Node::Open => return Some(self.bracket(["(", ")"])? + &suffix(self.power(1.into())?)),
            Node::OpenInverse => return Some(self.bracket(["^(", ")"])? + &suffix(self.power(1.into())?)),
            _ => return None,
        };
        self.room = self.room.checked_sub(text.len())?;
        Some(text)
    }

    /// Takes the powers that follow a term, and gives their product with `power`. A call has no written form.
    fn power(&mut self, mut power: Exponent) -> Option<Exponent> {
        while let [Node::Suffix(suffix), rest @ ..] = self.nodes {
            let Suffix::Power(next) = *suffix else { return None };
            (power, self.nodes) = (power * next, rest);
        }
        Some(power)
    }
}

fn power_of_a_name(symbol: &Symbol, power: Exponent, is_alone: bool) -> Option<String> {
    let moves = symbol.moves.as_ref()?;
    // Among other terms, a name's moves on the inverse are undone at its own end.
    let is_as_written = is_alone || symbol.inverse_side.is_empty();
    Some(match power.size() {
        _ if moves.is_empty() && !is_alone => String::new(),
        1 if power.is_negative() => moves.inverse().to_string(),
        1 if is_as_written => symbol.spelling(),
        1 => moves.to_string(),
        _ => format!("({moves}){}", suffix(power)),
    })
}

fn suffix(power: Exponent) -> String {
    let digits = if power.size() == 1 { String::new() } else { power.size().to_string() };
    digits + if power.is_negative() { "'" } else { "" }
}

//! An expression as a name remembers it: with its brackets, but without names, which can change, or comments.

use std::collections::HashSet;

use super::scope::Scope;
use crate::puzzle::{Exponent, Move, Sequence, Turning};
use crate::symbols::{MAX_REMEMBERED, Symbol};
use crate::syntax::{Expression, Link, Node, Suffix, Tree};

/// The most bytes in a written form. A move takes up to four.
const LONGEST: usize = 4 * MAX_REMEMBERED;

impl Scope {
    /// The moves of an expression as they are written, with those of its names in their places. There is
    /// nothing where the moves alone say as much, or where it has more than moves, brackets and powers.
    pub fn written_form<M: Turning>(&self, tree: &Tree, expression: Expression) -> Option<String> {
        let nodes = tree.nodes(expression);
        let mut writer = Writer {
            scope: self,
            tree,
            nodes,
            text: String::with_capacity(tree.text.len().min(LONGEST) + 16),
        };
        writer.bracket::<M>(["", ""])?;
        let text = writer.text;
        // Moves from several names read best once they have cancelled.
        let only_joins_names = !text.contains(['(', '[']) && nodes.len() > 1 && nodes.iter().any(is_word);
        (!text.is_empty() && !only_joins_names).then_some(text)
    }

    /// Whether the moves of an expression, or of a name in it, turn the whole cube.
    pub fn has_a_rotation(&self, tree: &Tree, expression: Expression) -> bool {
        let mut seen = HashSet::new();
        tree.nodes(expression).iter().any(|node| match node {
            Node::Moves(moves) => {
                tree.moves::<Move>(*moves).iter().any(|&turn| Move::from(turn).is_rotation())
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
    text: String,
}

impl Writer<'_> {
    /// Writes all up to the end of a bracket between `ends`. With a link, it needs square brackets instead of round.
    fn bracket<M: Turning>(&mut self, ends: [&str; 2]) -> Option<()> {
        let (start, mut has_a_link) = (self.text.len(), false);
        self.product::<M>()?;
        while let Some(Node::Link(link)) = self.nodes.split_off_first() {
            self.text += match link {
                Link::Conjugate => ": ",
                Link::Commutator => ", ",
                Link::Slash => " / ",
            };
            self.product::<M>()?;
            has_a_link = true;
        }
        let [opener, closer] = match ends {
            ["^(", _] if has_a_link => ["^([", "])"],
            _ if has_a_link => ["[", "]"],
            _ => ends,
        };
        self.text.insert_str(start, opener);
        self.text += closer;
        Some(())
    }

    fn product<M: Turning>(&mut self) -> Option<()> {
        let start = self.text.len();
        while !matches!(self.nodes, [] | [Node::Close | Node::Link(_) | Node::Count(_), ..]) {
            self.term::<M>(self.text.len() == start)?;
            if self.text.len() > LONGEST {
                return None;
            }
            if self.text.len() > start && !self.text.ends_with(' ') {
                self.text.push(' ');
            }
        }
        self.text.truncate(start.max(self.text.trim_end().len()));
        Some(())
    }

    fn term<M: Turning>(&mut self, is_first: bool) -> Option<()> {
        match *self.nodes.split_off_first()? {
            Node::Moves(moves) if moves.range().len() <= LONGEST => {
                for &turn in self.tree.moves::<M>(moves) {
                    M::write(turn, &mut self.text);
                    self.text.push(' ');
                }
            }
            Node::Word(word) => {
                let (name, digits) = self.scope.name_and_power(&self.tree.text[word.range()])?;
                let power =
                    self.power(if digits.is_empty() { 1.into() } else { Exponent::from_digits(digits) })?;
                let is_alone = is_first && matches!(self.nodes, [] | [Node::Count(_)]);
                self.name::<M>(&self.scope.value_of(name), power, is_alone)?;
            }
            opener @ (Node::Open | Node::OpenInverse) => {
                self.bracket::<M>([if matches!(opener, Node::Open) { "(" } else { "^(" }, ")"])?;
                let power = self.power(1.into())?;
                self.suffix(power);
            }
            _ => return None,
        }
        Some(())
    }

    /// Takes the powers that follow a term, and gives their product with `power`. A call has no written form.
    fn power(&mut self, mut power: Exponent) -> Option<Exponent> {
        while let [Node::Suffix(suffix), rest @ ..] = self.nodes {
            let Suffix::Power(next) = *suffix else { return None };
            (power, self.nodes) = (power * next, rest);
        }
        Some(power)
    }

    fn name<M: Turning>(&mut self, symbol: &Symbol, power: Exponent, is_alone: bool) -> Option<()> {
        let moves: &Sequence<M> = symbol.moves.as_ref()?.get();
        match (power.size(), &symbol.written) {
            (1, _) if is_alone && !power.is_negative() => self.text += &symbol.spelling(),
            _ if moves.is_empty() => {}
            (1, _) if power.is_negative() => moves.inverse().write(&mut self.text),
            // Among other terms, a name's moves on the inverse are undone at its own end.
            (1, Some(written)) if symbol.inverse_side.is_empty() => self.text += written,
            (1, _) => moves.write(&mut self.text),
            _ => {
                self.text.push('(');
                moves.write(&mut self.text);
                self.text.push(')');
                self.suffix(power);
            }
        }
        Some(())
    }

    fn suffix(&mut self, power: Exponent) {
        if power.size() != 1 {
            self.text += itoa::Buffer::new().format(power.size());
        }
        if power.is_negative() {
            self.text.push('\'');
        }
    }
}

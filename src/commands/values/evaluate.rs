//! Walks the tree of an expression.

use super::scope::{Last, Scope};
use super::suggest::{self, Lexicon};
use super::value::{EffectOf, Moves, Value, Written};
use crate::error::{Error, Span};
use crate::puzzle::{
    Algorithm, AnyAlgorithm, AnyOperator, AnySequence, Either, Exponent, Permutation, Sequence, Turning,
    Twist, recast,
};
use crate::symbols::{MAX_REMEMBERED, Symbol};
use crate::syntax::{Change, Expression, Link, Node, Suffix, Tree, skip_gap, split_power};
use crate::text::snippet;

/// Parts that cancel or are nested may write this many times the limit of moves, all together.
const REWRITES: usize = 256;

impl Scope {
    /// The value of an expression, with its moves if there are at most `limit`. `words` are those of the
    /// language, among which a guess at an unknown name is sought too.
    pub fn evaluate<M: Moves>(
        &self,
        tree: &Tree,
        expression: Expression,
        limit: usize,
        words: &dyn Lexicon,
    ) -> Result<Value<M>, Error> {
        let evaluation = |nodes, limit| Evaluation::new(self, words, tree, nodes, limit);
        let mut nodes = tree.nodes(expression);
        if let [counted @ .., Node::Count(count)] = nodes {
            let merged: Value<Sequence<M::Move>> = evaluation(counted, limit.max(MAX_REMEMBERED)).whole()?;
            check_count(tree, counted, merged.moves.ok(), count.range())?;
            nodes = counted;
        }
        evaluation(nodes, limit).whole()
    }

    /// The same for whichever puzzle is chosen, with the moves as they are written.
    pub fn written_value(
        &self,
        tree: &Tree,
        expression: Expression,
        limit: usize,
        words: &dyn Lexicon,
    ) -> Result<(AnyOperator, Option<AnyAlgorithm>), Error> {
        if self.puzzle().is_the_cube() {
            let Value { operator, moves, .. } = self.evaluate::<Algorithm>(tree, expression, limit, words)?;
            return Ok((Either::Cube(operator), moves.ok().map(Either::Cube)));
        }
        let Value { operator, moves, .. } =
            self.evaluate::<Algorithm<Twist>>(tree, expression, limit, words)?;
        Ok((Either::Wide(operator), moves.ok().map(Either::Wide)))
    }

    /// The same for the part of an expression that stands before `after`.
    pub fn evaluate_for_after<M: Moves>(
        &self,
        tree: &Tree,
        part: Expression,
        limit: usize,
        words: &dyn Lexicon,
    ) -> Result<Value<M>, Error> {
        Evaluation { gathers_sides: true, ..Evaluation::new(self, words, tree, tree.nodes(part), limit) }
            .whole()
    }
}

/// A bare number in brackets must be one of the counts of the moves, either merged or as they are written.
fn check_count<M: Turning>(
    tree: &Tree,
    nodes: &[Node],
    merged: Option<Sequence<M>>,
    span: Span,
) -> Result<(), Error> {
    let own = |node: &Node| if let Node::Moves(moves) = node { tree.moves::<M>(*moves) } else { &[] };
    let is_plain = nodes.iter().all(|node| matches!(node, Node::Moves(_) | Node::Open | Node::Close));
    let written = is_plain.then(|| nodes.iter().flat_map(own).map(|&turn| turn.into()).collect());
    let after_bracket = skip_gap(&tree.text[span.start + 1..]);
    let digits = after_bracket.split(|next: char| !next.is_ascii_digit()).next().unwrap_or_default();
    for moves in [merged.map(Vec::from), written].into_iter().flatten() {
        let [htm, qtm, stm] = M::total_lengths(&moves);
        if digits.parse().is_ok_and(|count| [htm, qtm, stm, moves.len()].contains(&count)) {
            return Ok(());
        }
    }
    let digits = snippet(digits);
    Err(Error::syntax(span, format!("{digits} is not the number of these moves, in any metric"))
        .with_hint(format!("to repeat them, write `(…){digits}`")))
}

struct Evaluation<'a> {
    scope: &'a Scope,
    words: &'a dyn Lexicon,
    tree: &'a Tree<'a>,
    /// The nodes that are still to be evaluated.
    nodes: &'a [Node],
    /// The most moves that a value may have.
    limit: usize,
    /// How many more moves may be written. This keeps the work in proportion to the statement's length.
    allowance: usize,
    /// This is to the left of `after`, where each factor's moves on the inverse join those of the others.
    gathers_sides: bool,
}

impl<'a> Evaluation<'a> {
    fn new(
        scope: &'a Scope,
        words: &'a dyn Lexicon,
        tree: &'a Tree<'a>,
        nodes: &'a [Node],
        limit: usize,
    ) -> Self {
        Evaluation { scope, words, tree, nodes, limit, allowance: limit * REWRITES, gathers_sides: false }
    }

    /// Evaluates all up to the end, or to the end of the bracket.
    fn whole<M: Moves>(&mut self) -> Result<Value<M>, Error> {
        let mut later = Vec::new();
        while let [Node::OpenAfter, rest @ ..] = self.nodes {
            self.nodes = rest;
            let gathered = std::mem::replace(&mut self.gathers_sides, true);
            later.push(self.linked::<M>()?);
            self.gathers_sides = gathered;
        }
        let scramble = self.linked()?;
        Ok(later.into_iter().rfold(scramble, |state, moves| self.charged(moves.after(state))))
    }

    /// Evaluates products with links between them, and moves past the `Close` after them.
    fn linked<M: Moves>(&mut self) -> Result<Value<M>, Error> {
        // A link governs all that follows it, so the operands on the left wait until the last is known.
        let mut lefts: Vec<(Link, Value<M>)> = Vec::new();
        let mut operand = self.product()?;
        while let Some(&Node::Link(link)) = self.nodes.split_off_first() {
            let mut left = std::mem::replace(&mut operand, self.product()?);
            // `A: B: C` is `A B: C`, which keeps the list short however many colons there are.
            if let Some((_, setup)) = lefts.pop_if(|(earlier, _)| [*earlier, link] == [Link::Conjugate; 2]) {
                left = setup.then(&left).within(self.limit);
            }
            lefts.push((link, left));
        }
        Ok(self.joined(lefts, operand))
    }

    // This and its like stay out of the frames that each bracket adds, so that the deepest fit a small stack.
    #[inline(never)]
    fn joined<M: Moves>(&mut self, lefts: Vec<(Link, Value<M>)>, last: Value<M>) -> Value<M> {
        lefts.into_iter().rfold(last, |b, (link, a)| {
            let start = a.clone().then(&b);
            self.charged(match link {
                Link::Conjugate => start.then(&a.inverse()),
                Link::Commutator => start.then(&a.inverse()).then(&b.inverse()),
                Link::Slash => start.then(&a).then(&a).then(&b.inverse()).then(&a),
            })
        })
    }

    fn product<M: Moves>(&mut self) -> Result<Value<M>, Error> {
        let (mut normal, mut inverse): (Option<Value<M>>, Option<Value<M>>) = (None, None);
        let mut terms = 0;
        while !matches!(self.nodes, [] | [Node::Close | Node::Link(_), ..]) {
            let is_on_inverse = matches!(self.nodes[0], Node::OpenInverse);
            let [own, other] =
                if is_on_inverse { [&mut inverse, &mut normal] } else { [&mut normal, &mut inverse] };
            let mut term: Value<M> = self.term()?;
            match term.sides.take_if(|_| self.gathers_sides).map(|sides| *sides) {
                Some([first, second]) => {
                    self.append(own, first);
                    self.append(other, second);
                }
                None => self.append(own, term),
            }
            terms += 1;
        }
        let mut product = normal.unwrap_or_else(|| Value::identity(self.scope.puzzle()));
        if let Some(inverse) = inverse {
            product = product.with_inverse_side(inverse);
        }
        Ok(if terms > 1 { self.charged(product) } else { product })
    }

    #[inline]
    fn append<M: Moves>(&self, side: &mut Option<Value<M>>, term: Value<M>) {
        *side = Some(match side.take() {
            Some(done) => done.then(&term).within(self.limit),
            None => term,
        });
    }

    fn term<M: Moves>(&mut self) -> Result<Value<M>, Error> {
        let term = match *self.nodes.split_off_first().expect("a product has a term") {
            Node::Open | Node::OpenInverse => self.whole()?,
            node => self.leaf(node)?,
        };
        self.with_suffixes(term)
    }

    #[inline(never)]
    fn leaf<M: Moves>(&mut self, node: Node) -> Result<Value<M>, Error> {
        Ok(match node {
            Node::Moves(moves) => {
                let moves = self.tree.moves::<M::Move>(moves);
                self.charged(Value::spelled::<Written<M>>(
                    M::Move::product(self.scope.puzzle(), moves),
                    moves,
                    self.limit,
                ))
            }
            Node::Word(word) => {
                let value = self.word(&word.range())?;
                self.charged(value)
            }
            Node::Literal(index) => {
                let (operator, place) = &self.tree.literals[index as usize];
                self.charged(Value::unspelled(operator.get::<EffectOf<M>>().clone(), place.range()))
            }
            node => unreachable!("{node:?} starts no term"),
        })
    }

    #[inline(never)]
    fn with_suffixes<M: Moves>(&mut self, mut term: Value<M>) -> Result<Value<M>, Error> {
        while let [Node::Suffix(suffix), rest @ ..] = self.nodes {
            self.nodes = rest;
            let changed = self.with_suffix(term, *suffix)?;
            term = self.charged(changed);
        }
        Ok(term)
    }

    fn with_suffix<M: Moves>(&self, term: Value<M>, suffix: Suffix) -> Result<Value<M>, Error> {
        let call = match suffix {
            Suffix::Power(exponent) => return Ok(term.power(exponent, self.limit)),
            Suffix::LargePower(suffixes) => return Ok(term.large_power(&self.tree.text[suffixes.range()])),
            Suffix::Call(index) => self.tree.calls[index as usize],
        };
        // The parser allows a call only on the 3×3×3.
        match (call.change)(recast(term.operator.clone()), call.slice) {
            Ok(Change::Mirror(swapped)) => Ok(term.mirror(swapped)),
            Ok(Change::Append(moves)) => {
                let own: Sequence<M::Move> = recast(moves.clone());
                Ok(term.then(&Value::spelled::<M::Move>(recast(moves.operator()), own.moves(), usize::MAX)))
            }
            Err(reason) => Err(Error::impossible(call.place.range(), reason)),
        }
    }

    /// Counts the moves of a part against the allowance.
    fn charged<M: Moves>(&mut self, value: Value<M>) -> Value<M> {
        let value = value.within(self.limit);
        // Once one part has no moves the whole has none, and no other part need be spelled.
        self.charge(value.moves.as_ref().map_or(usize::MAX, M::len));
        value
    }

    fn charge(&mut self, moves: usize) {
        self.allowance = self.allowance.saturating_sub(moves);
        if self.allowance == 0 {
            self.limit = 0;
        }
    }

    fn word<M: Moves>(&mut self, span: &Span) -> Result<Value<M>, Error> {
        let (scope, word) = (self.scope, &self.tree.text[span.clone()]);
        let Some((name, digits)) = scope.name_and_power(word) else {
            return Err(match split_power(word).0 {
                "it" => Error::unknown_name(span.clone(), "`it` stands for a name only within `each`"),
                "last" => Error::unknown_name(span.clone(), "there is no `last` result yet"),
                _ => suggest::unknown_name(scope.symbols(), self.words, self.tree.text, span),
            });
        };
        let base = match (scope.symbol(name), &scope.last) {
            (Some(symbol), _) if symbol.is_group() => {
                let message = format!("`{}` is a group, and an operator is needed here", snippet(name));
                return Err(Error::syntax(span.clone(), message).with_hint(
                    "a group stands wherever generators do; `help groups` lists what can be asked of one",
                ));
            }
            (Some(Symbol { operator, moves, inverse_side, .. }), _) => {
                let moves = moves.as_ref().map(|moves| moves.get::<Sequence<M::Move>>().moves());
                self.remembered::<M, M::Move>(operator, moves, inverse_side, span)
            }
            (None, Some(Last { operator, moves, inverse_side, .. })) if name == "last" => {
                let moves = moves.as_ref().map(|moves| &moves.get::<Algorithm<M::Move>>().0[..]);
                self.remembered::<M, Written<M>>(operator, moves, inverse_side, span)
            }
            _ => Value::identity(scope.puzzle()),
        };
        Ok(match Exponent::from_digits(digits) {
            _ if digits.is_empty() => base,
            power if power.is_exact() || EffectOf::<M>::IS_OF_THE_CUBE => base.power(power, self.limit),
            _ => base.large_power(digits),
        })
    }

    fn remembered<M: Moves, T: Copy>(
        &mut self,
        operator: &AnyOperator,
        moves: Option<&[T]>,
        inverse_side: &AnySequence,
        span: &Span,
    ) -> Value<M>
    where
        Written<M>: From<T>,
    {
        let (operator, inverse_side) =
            (operator.get::<EffectOf<M>>().clone(), inverse_side.get::<Sequence<M::Move>>());
        let Some(moves) = moves else { return Value::unspelled(operator, span.clone()) };
        self.charge(moves.len());
        if inverse_side.is_empty() {
            return Value::spelled::<T>(operator, moves, self.limit);
        }
        let whole: Sequence<M::Move> = moves.iter().map(|&turn| Written::<M>::from(turn).into()).collect();
        let side = |moves: &[M::Move]| {
            Value::spelled::<M::Move>(M::Move::product(self.scope.puzzle(), moves), moves, self.limit)
        };
        side(whole.then(inverse_side).moves()).with_inverse_side(side(inverse_side.moves()))
    }
}

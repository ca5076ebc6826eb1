//! The moves and the cycles of every puzzle but the 3×3×3.

use std::collections::HashSet;

use super::cursor::Parser;
use super::messages::unexpected;
use crate::error::{Error, Remark, Span};
use crate::puzzle::{Exponent, Origin, Permutation, Spot, Turning, Twist, Wide, WrittenTwist};
use crate::syntax::grammar::{
    MoveWord, Piece, Rule, WordReading, exponent, exponent_modulo, is_a_word, read_word, reads_as_moves,
};
use crate::syntax::tree::Node;
use crate::text::{counted, snippet};

impl Parser<'_, '_> {
    pub(super) fn rule_of_places(&self) -> Rule {
        if self.puzzle.origin == Origin::Points { Rule::places } else { Rule::names }
    }

    /// Refuses a suffix after cycles that touch and share a point. Those are a product and not one permutation, so
    /// the suffix could be meant for the last alone.
    pub(super) fn check_the_reach(&self, cycles: &Span, suffixes: &Span) -> Result<(), Error> {
        let mut points = self.tree.text[cycles.clone()]
            .split(|sign: char| !sign.is_ascii_digit())
            .filter_map(|digits| digits.parse::<usize>().ok());
        let mut seen = HashSet::new();
        if points.all(|point| seen.insert(point)) {
            return Ok(());
        }
        Err(Error::syntax(suffixes.clone(), "this could be for the last cycle, or for all that touch it")
            .with_hint("put a space before the last cycle, or round brackets around them all"))
    }

    /// Makes a term of a word that reads as moves.
    pub(super) fn twists(&mut self, span: Span) -> Result<(), Error> {
        let text = self.tree.text;
        // In `R'2R` the number has been read as a power, though it could start the next move.
        let from_number = text[..span.start].trim_end_matches(|last: char| last.is_ascii_digit()).len();
        let could_take_a_digit =
            from_number < span.start && reads_as_moves(self.puzzle, &text[span.start - 1..span.end]);
        let (WordReading::Moves(moves), false) =
            (read_word(self.puzzle, &text[span.clone()]), could_take_a_digit)
        else {
            let message = format!(
                "`{}` can be cut into moves in more than one way",
                snippet(&text[from_number..span.end])
            );
            return Err(
                Error::syntax(from_number..span.end, message).with_hint("put a space between the moves")
            );
        };
        if let Some([face, _]) = moves
            .array_windows()
            .find(|[face, next]| next.meaning.is_doubtful && face.name.eq_ignore_ascii_case(next.name))
        {
            let (name, block) = (face.name, format!("{}w", face.name));
            let message = format!(
                "`{name}{}` could be the old way to write `{block}`, or `{name} {block}`",
                name.to_lowercase()
            );
            return Err(Error::syntax(span, message)
                .with_hint(format!("write `{block}` for the block, and `2{name}` for the inner layer")));
        }
        let (first, mut start) = (self.tree.move_count(), span.start);
        for MoveWord { name, meaning, digits } in moves {
            if meaning.is_doubtful {
                self.doubtful_move.get_or_insert(start..start + name.len());
            }
            self.has_a_block |= name.ends_with('w');
            self.tree.twists.push(WrittenTwist::new(self.puzzle, meaning));
            self.raise_the_latest_twist(digits);
            start += name.len() + digits.len();
        }
        self.push_moves(first);
        Ok(())
    }

    /// Applies some suffixes, which may be none, to the latest move.
    pub(super) fn raise_the_latest_twist(&mut self, suffixes: &str) {
        let Some(latest) = self.tree.twists.last_mut() else { return };
        let modulo_its_order = || {
            let residue = exponent_modulo(suffixes, &Twist::from(*latest).period().into());
            Exponent::from(i64::try_from(residue).expect("it is less than the order"))
        };
        let power =
            Some(exponent(suffixes)).filter(|power| power.is_exact()).unwrap_or_else(modulo_its_order);
        *latest = Twist::written_power(*latest, power);
    }

    /// Says how a move such as `r` was read on a big cube, or refuses it where it probably means a single layer.
    pub(super) fn judge_doubtful_move(&mut self) -> Result<(), Error> {
        let Some(span) = self.doubtful_move.take() else { return Ok(()) };
        let written = &self.tree.text[span.clone()];
        let layer = written.to_uppercase();
        let block = format!("{layer}w");
        let layer = if layer.len() == 1 { format!("2{layer}") } else { layer };
        if self.has_a_block {
            let message = format!(
                "beside a move with `w`, `{written}` could mean `{block}` or the single layer `{layer}`"
            );
            return Err(Error::syntax(span, message).with_hint(format!("write `{block}` or `{layer}`")));
        }
        let note = Remark::new(span, format!("`{written}` is read as the block `{block}`"));
        self.tree
            .notes
            .push(note.with_hint(format!("for the single layer, write `{layer}`")).with_topic("block"));
        Ok(())
    }

    /// Makes a term of a token that is no move.
    pub(super) fn other_word(&mut self, span: Span) -> Result<(), Error> {
        let word = &self.tree.text[span.clone()];
        if !is_a_word(word) {
            let message = format!("`{}` is no move of the puzzle `{}`", snippet(word), self.puzzle.name);
            return Err(Error::syntax(span, message).with_hint(self.puzzle.moves_in_words()));
        }
        if self.puzzle.layout.spot_spelled(word).is_some() {
            let error = Error::syntax(span, format!("`{}` is a cubicle, not an operator", snippet(word)));
            return Err(error.with_hint("cubicles stand in cycles, in round brackets"));
        }
        if let Some(error) = self.vocabulary.misplaced(word, &span) {
            return Err(error);
        }
        self.push(Node::Word(span.into()));
        Ok(())
    }

    /// The operator of a cycle with these parts.
    pub(super) fn other_cycle(&self, whole: &Piece, parts: &[Piece]) -> Result<Wide, Error> {
        let (layout, mut spots) = (&self.puzzle.layout, Vec::<Spot>::new());
        for part in parts.iter().filter(|part| part.rule == Rule::stop) {
            let (spot, refusal) =
                (self.stop(&part.span)?, |message| Err(Error::syntax(part.span.clone(), message)));
            let name = layout.name(spot.place);
            if spots.iter().any(|earlier| earlier.place == spot.place) {
                return refusal(format!("the cubicle `{name}` appears twice in this cycle"));
            }
            if let Some(first) = spots.first().filter(|first| first.place.kind() != spot.place.kind()) {
                return refusal(format!(
                    "`{name}` cannot share a cycle with `{}`, which is of another kind",
                    layout.name(first.place)
                ));
            }
            spots.push(spot);
        }
        let last = &parts[parts.len() - 1];
        let closing = match last.rule {
            Rule::stray_cubicle => {
                return Err(unexpected::explain(self, last.span.start, Some(whole.span.start)));
            }
            Rule::signs => self.twisted(spots[0], &last.span)?,
            _ => spots[0],
        };
        let next = spots[1..].iter().copied().chain([closing]);
        Ok(Wide::taking(self.puzzle, spots.iter().copied().zip(next)))
    }

    /// The spot of a cubicle's spelling, with any signs after it.
    fn stop(&self, span: &Span) -> Result<Spot, Error> {
        let word = self.tree.text[span.clone()].trim_end_matches(['+', '₊', '-', '−', '–', '₋']);
        let spot = self.puzzle.layout.spot_spelled(word).ok_or_else(|| {
            Error::syntax(span.clone(), format!("`{}` is not a cubicle of this puzzle", snippet(word)))
                .with_hint("`exact A` prints the cubicles that A moves")
        })?;
        self.twisted(spot, &(span.start + word.len()..span.end))
    }

    fn twisted(&self, spot: Spot, signs: &Span) -> Result<Spot, Error> {
        let (text, sides) = (&self.tree.text[signs.clone()], spot.place.sides());
        let Some(steps) = u8::try_from(text.chars().count()).ok().filter(|&steps| steps < sides) else {
            let (name, ways) = (self.puzzle.layout.name(spot.place), counted(sides.into(), "way"));
            return Err(Error::syntax(
                signs.clone(),
                format!("this twists `{name}` too far: a piece lies there in {ways}"),
            ));
        };
        Ok(if text.starts_with(['+', '₊']) { spot.twisted(steps) } else { spot.untwisted(steps) })
    }
}

//! Forms that people paste. Some have a second reading, and get a note that says which was taken.

use crate::error::{Remark, Span};
use crate::puzzle::{Exponent, Face, Move, Operator, Sticker, WrittenMove};
use crate::syntax::grammar::{Piece, Rule, is_moves, is_prime, skip_gap, split_power};
use crate::syntax::parser::cursor::Parser;
use crate::syntax::tree::{Expression, Link, Node};
use crate::text::snippet;

/// No form here is longer than this many bytes.
const LONGEST: usize = 200;

impl Parser<'_, '_> {
    /// One note may be shown for all on its topic, so each reading has a topic of its own.
    pub(in crate::syntax::parser) fn note(
        &mut self,
        topic: &'static str,
        span: Span,
        reading: String,
        other: String,
    ) {
        // One statement needs no more than a few notes on a topic.
        if self.tree.notes.iter().filter(|note| note.topic() == Some(topic)).count() < 3 {
            self.tree.notes.push(Remark::new(span, reading).with_hint(other).with_topic(topic));
        }
    }

    pub(in crate::syntax::parser) fn note_bare_stickers(&mut self, span: Span) {
        let reading = "this is read as the stickers of a cube, though it could be moves".into();
        let other = "write `state(\"…\")` to say so, or a space between all letters for moves".into();
        self.note("stickers", span, reading, other);
    }

    pub(in crate::syntax::parser) fn note_moves_like_stickers(&mut self, span: Span) {
        let reading = "this is read as moves, though it looks like the stickers of a cube".into();
        self.note("like stickers", span, reading, "for stickers, write `state(\"…\")`".into());
    }

    pub(in crate::syntax::parser) fn note_net(&mut self, span: Span) {
        let reading =
            "these stickers form a cube only in the order of the unfolded net, so they are read across it"
                .into();
        self.note("net", span, reading, "`facelets` gives the usual order, face by face: U R F D L B".into());
    }

    /// Whether a lower-case word is moves after all, as in `F'fl'`: it is no name, and touches a capital move.
    pub(in crate::syntax::parser) fn is_glued_moves(&self, word: &Span) -> bool {
        let (text, is_glue) = (self.tree.text, |next: char| next.is_ascii_alphanumeric() || is_prime(next));
        let own = &text[word.clone()];
        if !own.bytes().all(|letter| b"udlrfbxyz0123456789".contains(&letter))
            || [own, split_power(own).0].iter().any(|name| self.vocabulary.defines(name))
        {
            return false;
        }
        let before: String =
            text[..word.start].chars().rev().take(LONGEST).take_while(|&last| is_glue(last)).collect();
        let after: String =
            text[word.end..].chars().take(LONGEST).take_while(|&next| is_glue(next)).collect();
        let before: String = before.chars().rev().collect();
        let is_capital_move = |part: &str| {
            part.contains(char::is_uppercase) && is_moves(part.trim_start_matches(char::is_numeric))
        };
        before.split(is_prime).chain(after.split(is_prime)).any(is_capital_move)
    }

    /// The rotation that Twizzle writes as `Rv` or `Rv2`, unless the word is a name.
    pub(in crate::syntax::parser) fn twizzle_rotation(&self, word: &str) -> Option<WrittenMove> {
        let (stem, digits) = split_power(word);
        let letter = stem.strip_suffix('v')?.parse().ok().filter(char::is_ascii_uppercase)?;
        let face = Face::from_letter(letter)
            .filter(|_| ![word, stem].iter().any(|name| self.vocabulary.defines(name)))?;
        let power = if digits.is_empty() { 1.into() } else { Exponent::from_digits(digits) };
        Some(WrittenMove::from(Move::rotation_like(face)).power(power))
    }

    /// Notes a bracket of moves that could be a cycle, such as `(UF UR UB)`.
    pub(in crate::syntax::parser) fn note_cubicles(&mut self, bracket: Span) {
        let text = &self.tree.text[bracket.start + 1..bracket.end - 1];
        if text.len() >= LONGEST
            || !text.trim_start().bytes().take(2).all(|letter| letter.is_ascii_uppercase())
        {
            return;
        }
        let stickers: Option<Vec<Sticker>> = text
            .split_whitespace()
            .map(|word| Sticker::spelled(word).filter(|_| word == word.to_uppercase()))
            .collect();
        if stickers.is_some_and(|stickers| stickers.len() > 1 && Operator::from_cycle(&stickers, 0).is_ok()) {
            let written = snippet(text);
            self.note(
                "cubicles",
                bracket,
                format!("`({written})` is read as moves"),
                format!("for the cycle, write `({})`", written.to_lowercase()),
            );
        }
    }

    /// Notes numbers that could be misread in the latest term, whose suffixes start at `suffixes`.
    pub(in crate::syntax::parser) fn note_counts(&mut self, term: &Piece, suffixes: usize) {
        let (text, span) = (self.tree.text, term.span.start..self.term_end);
        let suffix = &text[suffixes..span.end];
        let written = || snippet(&text[span.clone()]);
        if term.rule == Rule::moves {
            let (stem, count) = split_power(text[span.clone()].trim_end());
            let before = &text[..span.start];
            let glued = Some(split_power(before).1)
                .filter(|count| !count.is_empty() && matches!(&text[span.clone()], "x" | "X"));
            let large = Some(count).filter(|count| {
                stem.trim_end().ends_with(['x', 'X'])
                    && !matches!(count.parse(), Ok(0..=2))
                    && !count.is_empty()
            });
            if let Some(count) = large.or(glued).map(snippet) {
                let other = format!("to repeat what is before it, write `(…){count}`");
                self.note(
                    "rotation",
                    span.clone(),
                    format!("`{}` is read as a rotation of the cube, and not as a repeat", written()),
                    other,
                );
            }
        }
        if suffix.starts_with(char::is_whitespace)
            && suffix.trim().bytes().all(|digit| digit.is_ascii_digit())
            && text[span.end..].starts_with(['(', '['])
        {
            let count = snippet(suffix);
            let reading = format!("`{count}` is read as a power of what is before it");
            self.note(
                "spaced power",
                suffixes..span.end,
                reading,
                format!("to repeat the bracket after it, write `(…){count}`"),
            );
        }
        if suffix.matches('^').nth(1).is_some() && suffix.len() < LONGEST {
            let reading = format!("`{}` is read from the left, so its exponents are multiplied", written());
            self.note(
                "powers",
                span.clone(),
                reading,
                "for a power of an exponent, write its value: `A^2^3` is `A^6`, not `A^8`".into(),
            );
        }
    }

    pub(in crate::syntax::parser) fn note_inverse_side(&mut self, span: Span) {
        let reading = format!("`{}` is read as moves on the inverse", snippet(&self.tree.text[span.clone()]));
        self.note("inverse", span, reading, "for a conjugate, write `[B': A]` or `[B: A]`".into());
    }

    /// Notes a round bracket with no power between `start` and an `after`, since NISS is written so elsewhere.
    pub(in crate::syntax::parser) fn note_bare_bracket(&mut self, start: usize) {
        if let Some(bracket) = self.bare_bracket.take_if(|bracket| bracket.start >= start) {
            let written = snippet(&self.tree.text[bracket.clone()]);
            let reading = format!("`{written}` is read as ordinary moves, and not as moves on the inverse");
            let other = format!("for NISS, write `^{written}`, or put `niss(…)` round all before `after`");
            self.note("niss", bracket, reading, other);
        }
    }

    /// Notes `fr` as all of a goal, since in fewest moves it is short for floppy reduction.
    pub(in crate::syntax::parser) fn note_lone_edge(&mut self, goal: Span) {
        let word = &self.tree.text[goal.clone()];
        if word.eq_ignore_ascii_case("fr") {
            let reading =
                format!("`{word}` is read as the edge between F and R, and not as floppy reduction");
            let other = "write `rf` to say so, or `floppy` for floppy reduction".into();
            self.note("floppy", goal, reading, other);
        }
    }

    /// Notes a colon outside square brackets that could end a label, as in `F2: (R U)`.
    pub(in crate::syntax::parser) fn note_label(&mut self, left: Span, right: Span) {
        let (label, rest) = (&self.tree.text[left.clone()], &self.tree.text[right]);
        if rest.starts_with('(') && !rest.contains('[') {
            let (label, rest) = (snippet(label), snippet(rest));
            let reading =
                format!("`{label}:` is read as a setup, which is undone at the end, and not as a label");
            self.note(
                "setup",
                left,
                reading,
                format!("write `[{label}: {rest}]` to say so, or `{rest}` without the label"),
            );
        }
    }

    /// Notes `f2l` as the only generator of a list. It is the one name of a stage that reads as moves.
    pub(in crate::syntax::parser) fn note_stage_word(&mut self, generator: Expression) {
        let word = &self.tree.text[generator.span()];
        if word.eq_ignore_ascii_case("f2l") {
            let reading = format!("`{word}` is read as the moves `{} {}`", &word[..2], &word[2..]);
            self.note(
                "stage",
                generator.span(),
                reading,
                "for the states that keep it, write `stabiliser(f2l)`".into(),
            );
        } else if self.puzzle.is_the_cube()
            && let Some((letter @ ("S" | "D" | "Z"), digits)) = word.split_at_checked(1)
            && digits.parse::<u8>().is_ok_and(|count| count > 2)
        {
            let reading = format!(
                "`{word}` is read as a power of the move `{letter}`, and not as a group of that name"
            );
            let hint = "after `puzzle points 4`, such a word can name a group: `S4 = <(1,2), (1,2,3,4)>`";
            self.note("textbook", generator.span(), reading, hint.into());
        }
    }

    /// Notes a commutator that is the only generator of a list, since GAP writes a list in square brackets.
    pub(in crate::syntax::parser) fn note_square_list(&mut self, generator: Expression) {
        let text = &self.tree.text[generator.span()];
        let inside = text
            .strip_prefix('[')
            .and_then(|text| text.strip_suffix(']'))
            .filter(|inside| !inside.contains(['[', ']']));
        if let Some(inside) = inside.filter(|_| {
            self.tree.nodes(generator).iter().any(|node| matches!(node, Node::Link(Link::Commutator)))
        }) {
            let reading = format!("`{}` is read as one generator, a commutator", snippet(text));
            self.note(
                "list",
                generator.span(),
                reading,
                format!("for the group of both, write `<{}>`", snippet(skip_gap(inside))),
            );
        }
    }
}

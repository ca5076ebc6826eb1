//! The shapes that a command's arguments can have.

use super::cursor::{Parser, Until};
use super::literals::unquoted;
use super::messages::unexpected;
use crate::error::{Error, ErrorKind, Span};
use crate::syntax::grammar::{Piece, Rule, is_prime};
use crate::syntax::tree::{Expression, Folding, Generators, InputFile, Operand, PuzzleChoice};
use crate::text::snippet;

impl Parser<'_, '_> {
    /// Reads arguments of this shape, bare or else in round brackets as in a call.
    pub fn bare_or_called<T>(&mut self, shape: impl Fn(&mut Self) -> Result<T, Error>) -> Result<T, Error> {
        if !self.rest().starts_with('(') {
            return shape(self);
        }
        let (start, nodes, literals) = (self.at, self.tree.nodes.len(), self.tree.literals.len());
        let as_call = match self.called(&shape) {
            Err(error) if error.kind() == ErrorKind::Limit => return Err(error),
            Ok(arguments) if self.rest().is_empty() => {
                let end = self.tree.text.rfind(')').expect("a call ends in a bracket");
                if self.puzzle.is_the_cube() {
                    self.note_cubicles(start..end + 1);
                }
                return Ok(arguments);
            }
            other => other.err().unwrap_or_else(|| unexpected::explain(self, self.at, None)),
        };
        self.at = start;
        self.listed = 0;
        self.depth = 0;
        self.tree.nodes.truncate(nodes);
        self.tree.literals.truncate(literals);
        self.tree.notes.clear();
        self.tree.times.clear();
        // The reading that got further is likelier to be the one that was meant.
        let further =
            |bare: Error| std::cmp::max_by_key(as_call.clone(), bare, |error| error.remark().span.start);
        match shape(self) {
            Ok(_) if !self.rest().is_empty() => Err(further(unexpected::explain(self, self.at, None))),
            bare => bare.map_err(further),
        }
    }

    /// Reads arguments of this shape, in round brackets.
    pub fn called<T>(&mut self, shape: impl Fn(&mut Self) -> Result<T, Error>) -> Result<T, Error> {
        let arguments = if self.eat("(") { shape(self)? } else { return Err(self.misfit()) };
        if self.eat(")") { Ok(arguments) } else { Err(self.misfit()) }
    }

    /// Reads `A`.
    pub fn operator(&mut self) -> Result<Expression, Error> {
        self.optional_expression(Until::End)?.ok_or_else(|| self.misfit())
    }

    /// Reads `A, B, ...`.
    pub fn generators(&mut self) -> Result<Generators, Error> {
        if self.rest().is_empty() { Err(self.misfit()) } else { self.list(Until::Ignoring) }
    }

    /// The same, where the list may be left out.
    pub fn any_generators(&mut self) -> Result<Option<Generators>, Error> {
        (!self.rest().is_empty()).then(|| self.generators()).transpose()
    }

    /// Reads `NAME`, `points N`, `"FILE"`, or nothing.
    pub fn puzzle_choice(&mut self) -> Result<PuzzleChoice, Error> {
        let (start, is_a_path) = (self.at, self.rest().trim_end().contains(['.', '/']));
        match self.take(Rule::puzzle_name) {
            Some(name) if !is_a_path || self.rest().is_empty() => {
                return Ok(PuzzleChoice::Name(name[0].span.clone()));
            }
            _ => self.at = start,
        }
        if self.rest().is_empty() { Ok(PuzzleChoice::Present) } else { self.file().map(PuzzleChoice::File) }
    }

    /// Reads `A, B, ...`, and any `in C, D, ...` after that.
    pub fn part_and_whole(&mut self) -> Result<(Generators, Option<Generators>), Error> {
        let part = self.generators()?;
        let has_whole = self.next_word() == "in" && self.eat("in");
        Ok((part, has_whole.then(|| self.generators()).transpose()?))
    }

    /// Reads `A` or `G`.
    pub fn operand(&mut self) -> Result<Operand, Error> {
        self.group()?
            .map_or_else(|| self.operator().map(Operand::Operator), |group| Ok(Operand::Group(group)))
    }

    /// Reads `"FILE"`.
    pub fn file(&mut self) -> Result<Span, Error> {
        self.file_name(Rule::string)
    }

    /// Reads `"FILE"`, or `"FILE", "LABELS", "ALGORITHMS"`.
    pub fn file_and_headings(&mut self) -> Result<InputFile, Error> {
        let name = self.file()?;
        if !self.rest().starts_with(',') {
            return Ok(InputFile { name, headings: None });
        }
        let mut heading = || unquoted(self.tree.text, &self.expect(Rule::and_file)?[0].span);
        Ok(InputFile { name, headings: Some([heading()?, heading()?]) })
    }

    /// Reads `A` or `G`, and any `, "FILE"` after that.
    pub fn operand_and_file(&mut self) -> Result<(Operand, Option<Span>), Error> {
        let (start, operand) = (self.at, self.operand()?);
        if matches!(operand, Operand::Operator(_))
            && self.rest().starts_with(',')
            && !self.rest().contains(['"', '“', '.', '\''])
        {
            let hint = format!(
                "a group is written `<{}>`, and a file's name stands in double quotes",
                snippet(self.tree.text[start..].trim_end())
            );
            return Err(self.misfit().with_hint(hint));
        }
        Ok((operand, (!matches!(self.rest().trim_end(), "" | ")")).then(|| self.and_file()).transpose()?))
    }

    /// Reads `, "FILE"`.
    pub(super) fn and_file(&mut self) -> Result<Span, Error> {
        self.file_name(Rule::and_file)
    }

    /// Reads `WORD..., "TEXT"`, where either part may be left out.
    pub fn words_and_text(&mut self) -> Result<[Option<Span>; 2], Error> {
        let words = self.take(Rule::names).map(|mut words| words.remove(0).span);
        let string = self.take(Rule::and_file).or_else(|| self.take(Rule::string));
        Ok([words, string.map(|string| unquoted(self.tree.text, &string[0].span)).transpose()?])
    }

    /// Reads a `WORD`, if there is one.
    pub fn word(&mut self) -> Result<Option<Span>, Error> {
        Ok(self.take(Rule::word).map(|mut word| word.remove(0).span))
    }

    /// Reads `W, H, "FOLDS"`. There may also be three sides, or none.
    pub fn folding(&mut self) -> Result<Folding, Error> {
        let paper = self.paper(Rule::folding)?;
        Ok(Folding { content: unquoted(self.tree.text, &paper.content)?, ..paper })
    }

    /// Reads `W, H, [LAYERS]`, where the layers are for [`items`](crate::syntax::items) to take apart.
    pub fn stack(&mut self) -> Result<Folding, Error> {
        let Ok(outer) = self.paper(Rule::stack_of_a_fold) else { return self.paper(Rule::stack) };
        let inner = self.called(Parser::folding)?;
        Ok(Folding { content: inner.content.clone(), inner: Some(Box::new(inner)), ..outer })
    }

    fn file_name(&mut self, rule: Rule) -> Result<Span, Error> {
        let Some(string) = self.take(rule) else {
            let name =
                self.rest().trim_start_matches(',').trim().trim_end_matches(')').trim_matches(is_prime);
            let is_bare = !name.is_empty()
                && !name.contains('"')
                && (rule == Rule::string || self.rest().starts_with(','));
            let before = self.tree.text[..self.at].replacen('(', " ", usize::from(rule == Rule::string));
            let comma = if rule == Rule::string { "" } else { "," };
            let hint = format!(
                "a file's name stands in double quotes: `{}{comma} \"{}\"`",
                snippet(&before),
                snippet(name)
            );
            return Err(self.misfit().with_any_hint(is_bare.then_some(hint)));
        };
        unquoted(self.tree.text, &string[0].span)
    }

    fn paper(&mut self, rule: Rule) -> Result<Folding, Error> {
        let mut sides = self.expect(rule)?;
        let content = sides.pop().expect("the grammar ends this rule with a part").span;
        let integer = |side: &Piece| {
            let text = &self.tree.text[side.span.clone()];
            let digits = text.trim_start_matches(|sign: char| !sign.is_ascii_digit());
            let size = digits.parse().unwrap_or(i64::MAX);
            if digits.len() == text.len() || text.starts_with('+') { size } else { -size }
        };
        let sides_span = sides
            .first()
            .zip(sides.last())
            .map_or(content.clone(), |(first, last)| first.span.start..last.span.end);
        Ok(Folding { sides: sides.iter().map(integer).collect(), sides_span, content, inner: None })
    }

    pub(super) fn expect(&mut self, rule: Rule) -> Result<Vec<Piece>, Error> {
        self.take(rule).ok_or_else(|| self.misfit())
    }

    /// The error for arguments that do not have the shape that the command takes.
    pub(super) fn misfit(&self) -> Error {
        self.vocabulary.usage(&self.tree.text[self.command.clone()], &self.command)
    }
}

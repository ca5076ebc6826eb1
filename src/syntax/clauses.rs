//! The arguments of a search: a subject, then a goal and options in any order.

use super::grammar::{self, Rule, items};
use super::{Expression, Generators, Parser};
use crate::error::{Error, Span};
use crate::text::snippet;

/// The words that start a clause. All but `in` are names wherever the user has defined them.
const KEYWORDS: [&str; 9] = ["to", "ignoring", "in", "all", "top", "auf", "htm", "qtm", "stm"];

/// What a command's search looks like.
#[derive(Clone, Copy)]
pub struct SearchForm {
    pub subject: Subject,
    /// The keywords that it takes.
    pub clauses: &'static [&'static str],
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    None,
    Operator,
    /// An operator, and another after `to`.
    TwoOperators,
    /// Generators, unless a clause comes first.
    Generators,
}

#[derive(Default)]
pub struct Search {
    pub subject: Option<Expression>,
    pub target: Option<Target>,
    pub generators: Option<Generators>,
    pub top: Option<usize>,
    /// Each keyword that was given, and its place.
    pub keywords: Vec<(&'static str, Span)>,
}

pub enum Target {
    /// After `to`, for [`items`] to take apart.
    Conditions(Span),
    Group(Generators),
    Operator(Expression),
    /// After `ignoring`, for [`items`] to take apart.
    Ignoring(Span),
}

impl Search {
    pub fn keyword(&self, word: &str) -> Option<&Span> {
        self.keywords.iter().find(|(own, _)| *own == word).map(|(_, span)| span)
    }
}

impl Parser<'_, '_> {
    pub fn search(&mut self, form: SearchForm) -> Result<Search, Error> {
        let mut search = Search::default();
        self.keywords_win = false;
        match form.subject {
            Subject::Operator | Subject::TwoOperators => {
                search.subject = Some(self.expression_before(&KEYWORDS)?.ok_or_else(|| self.misfit())?)
            }
            Subject::Generators if self.rest().is_empty() => return Err(self.misfit()),
            Subject::Generators if !self.rest().starts_with("to") || self.keyword_at(self.at).is_none() => {
                search.generators = Some(self.list(&KEYWORDS)?)
            }
            Subject::Generators | Subject::None => {}
        }
        while let Some(keyword) = self.keyword_at(self.at) {
            let span = self.at..self.at + keyword.len();
            self.check_clause(form, &search, keyword, &span)?;
            self.move_to(span.end);
            self.keywords_win |= matches!(keyword, "to" | "ignoring");
            match keyword {
                "in" => search.generators = Some(self.list(&KEYWORDS)?),
                "to" if form.subject == Subject::TwoOperators => {
                    search.target = Some(Target::Operator(self.expression(&KEYWORDS)?))
                }
                "to" if self.group_start().is_some() => search.target = self.group()?.map(Target::Group),
                "to" => search.target = Some(Target::Conditions(self.words_after(&span)?)),
                "ignoring" => search.target = Some(Target::Ignoring(self.words_after(&span)?)),
                "top" => search.top = Some(self.count_after(&span)?),
                _ => {}
            }
            search.keywords.push((keyword, span));
        }
        let lacks_target = search.target.is_none()
            && (form.subject == Subject::TwoOperators
                || form.subject == Subject::Generators && search.generators.is_none());
        if lacks_target { Err(self.misfit()) } else { Ok(search) }
    }

    pub(super) fn keyword_at(&self, at: usize) -> Option<&'static str> {
        let rest = &self.tree.text[at..];
        KEYWORDS
            .into_iter()
            .find(|word| rest.starts_with(word) && grammar::length(Rule::word, rest) == word.len())
    }

    fn check_clause(
        &self,
        form: SearchForm,
        search: &Search,
        keyword: &str,
        span: &Span,
    ) -> Result<(), Error> {
        const RIVALS: [(&[&str], &str); 4] = [
            (&["to", "ignoring"], "each says what to look for"),
            (&["all", "top"], "each says how many answers to give"),
            (&["htm", "qtm", "stm"], "each says what a step is"),
            (&["in", "stm"], "list the slices among the generators, as in `in R, U, M`"),
        ];
        let command = &self.tree.text[self.command.clone()];
        if !form.clauses.contains(&keyword) {
            let hint = format!("it takes `{}`", form.clauses.join("`, `"));
            return Err(
                Error::new(span.clone(), format!("`{command}` does not take `{keyword}`")).with_hint(hint)
            );
        }
        if search.keyword(keyword).is_some() || keyword == "in" && search.generators.is_some() {
            return Err(Error::new(
                span.clone(),
                format!("this says again what `{keyword}` says, which is given already"),
            ));
        }
        for (rivals, reason) in RIVALS.into_iter().filter(|(rivals, _)| rivals.contains(&keyword)) {
            if let Some(rival) = rivals.iter().find(|rival| search.keyword(rival).is_some()) {
                return Err(Error::new(span.clone(), format!("`{keyword}` cannot go with `{rival}`"))
                    .with_hint(reason));
            }
        }
        Ok(())
    }

    /// Words up to the next keyword.
    fn words_after(&mut self, keyword: &Span) -> Result<Span, Error> {
        let (text, start) = (self.tree.text, self.at);
        let list = self.take(Rule::names).map_or(start..start, |mut list| list.remove(0).span);
        let last = items(text, list).take_while(|word| !KEYWORDS.contains(&&text[word.clone()])).last();
        let end = last.ok_or_else(|| self.misuse(keyword))?.end;
        self.move_to(end);
        Ok(start..end)
    }

    fn count_after(&mut self, keyword: &Span) -> Result<usize, Error> {
        let span = self.take(Rule::integer).ok_or_else(|| self.misuse(keyword))?.remove(0).span;
        let digits = &self.tree.text[span.clone()];
        let count =
            digits.parse().ok().or(digits.bytes().all(|digit| digit.is_ascii_digit()).then_some(usize::MAX));
        count.filter(|&count| count > 0).ok_or_else(|| {
            Error::new(span, format!("`top` needs a count of at least 1, not {}", snippet(digits)))
        })
    }

    fn misuse(&self, keyword: &Span) -> Error {
        self.vocabulary.usage(&self.tree.text[keyword.clone()], keyword)
    }
}

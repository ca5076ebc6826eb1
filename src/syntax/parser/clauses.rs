//! The arguments of a search: a subject, then a goal and options in any order.

use super::cursor::{Parser, Until};
use super::messages::refusals;
use crate::error::{Error, Span};
use crate::syntax::grammar::{Rule, items};
use crate::syntax::tree::{Argument, Clause, GivenClause, SearchArguments, SearchForm, Subject, Target};
use crate::text::snippet;

const MAX_GOALS: usize = 32;

impl Parser<'_, '_> {
    pub fn search(&mut self, mut form: SearchForm) -> Result<SearchArguments, Error> {
        let mut search = SearchArguments::default();
        self.clauses_win = false;
        let starts_with_a_goal =
            self.clause_at(self.at).is_some_and(|clause| clause.argument == Argument::Goal);
        if form.subject == Subject::TwoOperands {
            search.origin = self.group()?.map(Target::Group);
            form.subject = if search.origin.is_some() { form.subject } else { Subject::TwoOperators };
        }
        match form.subject {
            Subject::Output => {
                search.output = Some(self.file()?);
                search.selection = self.eat(",").then(|| self.selection()).transpose()?;
            }
            Subject::Input => search.input = Some(self.file_and_headings()?),
            Subject::Word => search.word = Some(self.word()?.ok_or_else(|| self.misfit())?),
            Subject::Distance
                if self.rest().starts_with(|first: char| first.is_ascii_digit() || first == '-') =>
            {
                search.distance = Some(self.count_after(&self.command.clone(), 0)?);
            }
            Subject::Goal => search.origin = Some(self.goal_after(&self.command.clone(), form.subject)?),
            Subject::Operator | Subject::TwoOperators | Subject::OperatorAndOutput => {
                search.subject = Some(self.optional_expression(Until::Clause)?.ok_or_else(|| self.misfit())?)
            }
            Subject::Generators if self.rest().is_empty() => return Err(self.misfit()),
            Subject::Generators if !starts_with_a_goal => search.generators = Some(self.list(Until::Clause)?),
            Subject::Generators | Subject::Distance | Subject::TwoOperands => {}
        }
        while let Some(clause) = self.clause_at(self.at) {
            let span = self.at..self.at + clause.word.len();
            self.check_clause(form, &search, clause, &span)?;
            self.move_to(span.end);
            self.clauses_win |=
                matches!(clause.argument, Argument::Goal | Argument::DistantGoal | Argument::Places);
            let (mut count, mut steps) = (None, None);
            match clause.argument {
                Argument::None => {}
                Argument::Operator => {
                    search.subject =
                        Some(self.optional_expression(Until::Clause)?.ok_or_else(|| self.misuse(&span))?)
                }
                Argument::OperatorOrSelection => self.selection_or_subject(&span, &mut search)?,
                Argument::Selection if self.rest().is_empty() => return Err(self.misuse(&span)),
                Argument::Selection => search.selection = Some(self.selection()?),
                Argument::Prefix => search.prefix = Some(self.word()?.ok_or_else(|| self.misuse(&span))?),
                Argument::DistantGoal if search.distance.is_none() => return Err(self.misuse(&span)),
                Argument::Count => count = Some(self.count_after(&span, 1)?),
                Argument::Length => count = Some(self.count_after(&span, 0)?),
                Argument::NextGoal if search.target.is_none() => return Err(self.misuse(&span)),
                Argument::NextGoal if search.next_goals.len() + 1 == MAX_GOALS => {
                    return Err(Error::limit(
                        span,
                        format!("there are too many stages: the limit is {MAX_GOALS}"),
                    ));
                }
                Argument::NextGoal => search.next_goals.push(self.goal_after(&span, form.subject)?),
                Argument::Goal | Argument::DistantGoal => {
                    search.target = Some(self.goal_after(&span, form.subject)?)
                }
                Argument::Places => search.target = Some(Target::Ignoring(self.words_after(&span)?)),
                Argument::Generators => search.generators = Some(self.list(Until::Clause)?),
                Argument::StepsOfAStage if search.target.is_none() || self.rest().is_empty() => {
                    return Err(self.misuse(&span));
                }
                Argument::StepsOfAStage => steps = Some(self.list(Until::Clause)?),
                Argument::Colours => search.colours = Some(self.words_after(&span)?),
            }
            search.clauses.push(GivenClause { clause, span, count, steps, stage: search.next_goals.len() });
        }
        if form.subject == Subject::OperatorAndOutput {
            search.output = Some(self.and_file()?);
        }
        if matches!(form.subject, Subject::TwoOperators | Subject::TwoOperands | Subject::Goal)
            && search.target.is_none()
        {
            return Err(self.misfit());
        }
        let has_a_distant_goal =
            search.clauses.iter().any(|given| given.clause.argument == Argument::DistantGoal);
        if search.distance.is_some() && !has_a_distant_goal {
            let error =
                Error::syntax(self.command.start..self.at, "a distance needs the goal that it is from");
            return Err(
                error.with_hint("write `scramble 5 from cross;`, or `scramble;` once for each scramble")
            );
        }
        self.tree.prefix.clone_from(&search.prefix);
        Ok(search)
    }

    pub(super) fn clause_at(&self, offset: usize) -> Option<&'static Clause> {
        let word = self.lower_case_word_at(offset)?;
        // `niss` is a function too.
        self.vocabulary
            .clause(word)
            .filter(|_| self.function_called(&(offset..offset + word.len())).is_none())
    }

    /// Refuses a clause that the command does not take, or that cannot go with those before it.
    fn check_clause(
        &self,
        form: SearchForm,
        search: &SearchArguments,
        clause: &Clause,
        span: &Span,
    ) -> Result<(), Error> {
        let (command, word) = (&self.tree.text[self.command.clone()], clause.word);
        let refusal = |message: String| Error::syntax(span.clone(), message);
        if clause.argument == Argument::Places && search.target.as_ref().is_some_and(Target::is_a_goal) {
            return Err(refusal(format!("`{word}` stands directly after the goal that it is for"))
                .with_hint(format!("for example: `to f2l {word} br, drb`")));
        }
        if !form.takes(clause) {
            // The command's own options are not listed, as which of them fit depends on its other clauses.
            let others = self.vocabulary.commands_taking(clause).join("`, `");
            let hint = format!("`{word}` goes with `{others}`; `help {command}` says what this takes");
            return Err(refusal(format!("`{command}` does not take `{word}`")).with_hint(hint));
        }
        let is_repeated = match clause.argument {
            Argument::NextGoal => false,
            Argument::Length | Argument::StepsOfAStage => search
                .clauses
                .iter()
                .any(|given| given.clause.word == word && given.stage == search.next_goals.len()),
            Argument::Generators => search.generators.is_some(),
            _ => search.has(clause),
        };
        if is_repeated {
            return Err(refusal(format!("this says again what `{word}` says, which is given already")));
        }
        for conflict in clause.conflicts {
            let is_rival =
                |given: &&GivenClause| given.clause.word != word && given.clause.conflicts.contains(conflict);
            if let Some(rival) = search.clauses.iter().find(is_rival) {
                return Err(
                    refusal(format!("`{word}` cannot go with `{}`", rival.clause.word)).with_hint(conflict)
                );
            }
        }
        Ok(())
    }

    fn goal_after(&mut self, word: &Span, subject: Subject) -> Result<Target, Error> {
        if subject == Subject::TwoOperators {
            return Ok(Target::Operator(self.expression(Until::Clause)?));
        }
        if subject == Subject::TwoOperands {
            return self.group()?.map(Target::Group).ok_or_else(|| refusals::group_against_operator(self.at));
        }
        let is_condition = self.vocabulary.is_condition(self.next_word());
        if !is_condition && let Some(group) = self.group()? {
            return Ok(Target::Group(group));
        }
        let conditions = self.items_after(word, Rule::goal)?;
        self.note_lone_edge(conditions.clone());
        let end = self.ignored_places()?.map_or(conditions.end, |places| places.end);
        Ok(Target::Conditions(conditions.start..end))
    }

    /// The list after `ignoring`, if that word comes next.
    pub(super) fn ignored_places(&mut self) -> Result<Option<Span>, Error> {
        let starts_it = |clause: &&Clause| clause.argument == Argument::Places;
        let Some(clause) = self.clause_at(self.at).filter(starts_it) else { return Ok(None) };
        let word = self.at..self.at + clause.word.len();
        self.move_to(word.end);
        self.words_after(&word).map(Some)
    }

    /// The words up to the next clause.
    fn words_after(&mut self, word: &Span) -> Result<Span, Error> {
        self.items_after(word, self.rule_of_places())
    }

    fn items_after(&mut self, word: &Span, rule: Rule) -> Result<Span, Error> {
        let (text, start) = (self.tree.text, self.at);
        let list = self.take(rule).map_or(start..start, |mut list| list.remove(0).span);
        let last =
            items(text, list).take_while(|item| self.vocabulary.clause(&text[item.clone()]).is_none()).last();
        let end = last.ok_or_else(|| self.misuse(word))?.end;
        self.move_to(end);
        Ok(start..end)
    }

    fn count_after(&mut self, word: &Span, least: usize) -> Result<usize, Error> {
        let span = self.take(Rule::integer).ok_or_else(|| self.misuse(word))?.remove(0).span;
        let (word, digits) = (&self.tree.text[word.clone()], &self.tree.text[span.clone()]);
        match digits.parse() {
            Ok(count) if count >= least => Ok(count),
            // A count that is too large to hold is as good as endless.
            Err(_) if digits.bytes().all(|digit| digit.is_ascii_digit()) => Ok(usize::MAX),
            _ => Err(Error::syntax(
                span,
                format!("`{word}` needs a count of at least {least}, not {}", snippet(digits)),
            )),
        }
    }

    pub(super) fn misuse(&self, word: &Span) -> Error {
        self.vocabulary.usage(&self.tree.text[word.clone()], word)
    }
}

//! From the clauses of a search to a problem: a start, a goal and steps.

use super::Context;
use super::spelling::Spelling;
use super::stages::{Conditions, Places};
use crate::error::{Error, ErrorKind, Span};
use crate::group::conjugacy;
use crate::puzzle::{Move, Operator, Pattern};
use crate::search::{Goal, Rules, SearchError};
use crate::syntax::{Search, Target};
use crate::text::{counted, snippet};
use crate::watch::Halt;

pub struct Request {
    pub rules: Rules,
    pub start: Operator,
    pub spelling: Spelling,
    /// Of the subject, or else of the statement.
    pub span: Span,
}

/// What a subject without a goal asks for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    /// Moves that equal it.
    Equal,
    /// Moves that undo it.
    Solve,
}

impl Context<'_> {
    /// The steps and the goal of a search, from the identity.
    pub(super) fn rules(&mut self, search: &Search, otherwise: Goal) -> Result<Request, Error> {
        let span = search.subject.map_or(0..self.tree.text.len(), |subject| subject.span());
        let (mut spelling, mut rotations) = (self.spelling(search)?, 1);
        let goal = match &search.target {
            Some(Target::Conditions(list)) => {
                let conditions = Conditions::read(self.tree.text, list.clone())?;
                // Slices are searched with the centres held still, where Roux's blocks may end turned about their axis.
                rotations = if spelling.holds_centres && conditions.is_roux() { 4 } else { 1 };
                self.state.goal_of(conditions)
            }
            Some(Target::Group(generators)) => {
                Goal::Within(Pattern::blank(), Some(self.group(generators)?.generators().to_vec()))
            }
            _ => otherwise,
        };
        let turns = |letter: char, count: usize| {
            [0, 1, 3, 2]
                .into_iter()
                .take(count)
                .filter_map(move |quarters| Some(Move::from_letter(letter)?.times(quarters)))
        };
        spelling.free_turns = turns('U', if search.keyword("auf").is_some() { 4 } else { 1 }).collect();
        spelling.endings = turns('x', rotations)
            .flat_map(|rotation| spelling.free_turns.iter().map(move |&turn| [rotation, turn]))
            .collect();
        let rules = Rules {
            goal,
            generators: spelling.generators(),
            counts_quarters: search.keyword("qtm").is_some(),
            openings: spelling.free_turns.iter().map(|turn| turn.operator()).collect(),
            endings: spelling.endings.iter().map(|ending| Move::product(ending)).collect(),
        };
        Ok(Request { rules, start: Operator::IDENTITY, spelling, span })
    }

    /// The problem that a search with a subject poses, unless it has no solution.
    pub(super) fn request(&mut self, search: &Search, aim: Aim) -> Result<Request, Error> {
        let subject = self.operator(search.subject.expect("the form has a subject"))?;
        let mut request = self.rules(search, Goal::solved())?;
        let starts = match &search.target {
            Some(Target::Operator(conjugate)) => {
                request.rules.goal = Goal::Centraliser(subject);
                Vec::from_iter(
                    conjugacy::conjugator(subject, self.operator(*conjugate)?).map(Operator::inverse),
                )
            }
            None if aim == Aim::Equal => {
                vec![self.to_equal(subject, Places::default(), search, &mut request)]
            }
            Some(Target::Ignoring(list)) => vec![self.to_equal(
                subject,
                Places::read(self.tree.text, list.clone())?,
                search,
                &mut request,
            )],
            _ => as_held(subject, &request.rules.goal),
        };
        for &start in &starts {
            match self.state.solver.check_reach(&request.rules, start) {
                Err(SearchError::Unreachable) => {}
                result => {
                    return result
                        .map_err(|error| request.failure(error))
                        .map(|()| Request { start, ..request });
                }
            }
        }
        Err(Error::new(
            request.span.clone(),
            self.out_of_reach(search, &request, subject, aim, starts.is_empty()),
        ))
    }

    /// Moves equal `subject` just when they undo its inverse. Face turns do that but for a last rotation.
    fn to_equal(
        &self,
        subject: Operator,
        ignored: Places,
        search: &Search,
        request: &mut Request,
    ) -> Operator {
        let hold = subject.rotation().ok().filter(|_| search.generators.is_none());
        request.spelling.rotation = hold.cloned().unwrap_or_default();
        let rotation = request.spelling.rotation.operator();
        if ignored != Places::default() {
            request.rules.goal =
                Goal::Within(Pattern::pinning(|place| !ignored.has(rotation.image(place).cubicle)), None);
        }
        rotation * subject.inverse()
    }

    fn out_of_reach(
        &self,
        search: &Search,
        request: &Request,
        subject: Operator,
        aim: Aim,
        is_unlike: bool,
    ) -> String {
        let written = snippet(self.text(&request.span));
        let fault = subject.unreachable();
        match (&search.target, fault) {
            (Some(Target::Operator(_)), _) if is_unlike => {
                "no setup can exist: the two differ in the lengths or the twists of their cycles".into()
            }
            (Some(Target::Operator(_)), _) => {
                "no setup exists among the states that these steps reach".into()
            }
            (None, Some(fault)) if search.generators.is_none() => {
                format!("no turning reaches this state: {fault}")
            }
            (None, _) if aim == Aim::Equal => format!("`{written}` is not in the group of these generators"),
            (None, _) => format!("these generators cannot solve `{written}`: it is not in their group"),
            (Some(Target::Ignoring(_)), _) => {
                format!("these steps cannot reach the effect of `{written}` on the other pieces")
            }
            (Some(_), Some(fault)) => {
                format!("these steps cannot reach the goal from `{written}`, as {fault}")
            }
            (Some(_), None) => format!("these steps cannot reach the goal from `{written}`"),
        }
    }
}

/// The states to try: with the cube judged as it is held after `subject`, and with the centres' old places.
fn as_held(subject: Operator, goal: &Goal) -> Vec<Operator> {
    let held = subject
        .rotation()
        .ok()
        .filter(|hold| !hold.is_empty())
        .map(|hold| hold.operator().inverse() * subject);
    // A group that moves the centres says itself where they may be.
    let moves_centres =
        matches!(goal, Goal::Within(_, Some(generators)) if generators.iter().any(Operator::moves_centres));
    let mut starts: Vec<Operator> = held.into_iter().chain([subject]).collect();
    if moves_centres {
        starts.reverse();
    }
    starts
}

impl Request {
    /// Such as `7 turns`, or `7 steps` where those are not just the turns that are printed.
    pub fn counted(&self, length: usize) -> String {
        counted(
            length,
            if self.spelling.counts_turns && !self.rules.counts_quarters { "turn" } else { "step" },
        )
    }

    pub fn failure(&self, error: SearchError) -> Error {
        let (message, kind) = match error {
            SearchError::Stopped { cause, at_least } => {
                let kind =
                    if matches!(cause, Halt::NoMemory(_)) { ErrorKind::Limit } else { ErrorKind::Stopped };
                (format!("{cause}; it proved that this takes at least {}", self.counted(at_least)), kind)
            }
            SearchError::Unreachable | SearchError::Wrong => (error.to_string(), ErrorKind::Impossible),
            _ => (error.to_string(), ErrorKind::Limit),
        };
        Error::new(self.span.clone(), message).of_kind(kind)
    }
}

//! From the clauses of a search to a problem: a start, a goal and steps.

use super::generators::{group_of, ignored_by, seen_without};
use super::options::{ANY, AUF, QTM};
use super::spelling::Spelling;
use crate::commands::context::Context;
use crate::commands::goals::{Conditions, read_places};
use crate::error::{Error, Span};
use crate::group::conjugacy;
use crate::puzzle::{Move, Operator, Pattern, Places, Sides};
use crate::search::{Goal, Rules, SearchError, Solution};
use crate::spelled::Spelled;
use crate::symbols::Symbols;
use crate::syntax::{Clause, GivenClause, SearchArguments, Target};
use crate::text::{counted, snippet};

#[derive(Clone)]
pub struct Request {
    pub rules: Rules,
    /// Where the search starts, which is not always a state that the user would see.
    pub start: Operator,
    /// The state that the user does the answers on.
    pub scramble: Operator,
    pub spelling: Spelling,
    /// The places that the group of the steps ignores.
    pub ignored: Places,
    /// The place of the subject, or else of the whole statement.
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

impl Request {
    /// The steps and the goal of a search, from the identity. `otherwise` is the goal if none is given.
    pub fn without_subject(
        context: &mut Context,
        search: &SearchArguments,
        otherwise: Goal,
    ) -> Result<Request, Error> {
        let (mut spelling, ignored) = (Spelling::new(context, search)?, ignored_by_steps(context, search)?);
        let span = search.subject.map_or(0..context.tree.text.len(), |subject| subject.span());
        let given = search.target.as_ref().map(|target| goal_of(context, target)).transpose()?;
        let goal = goal_without(ignored, given.flatten().unwrap_or(otherwise), &span)?;
        // Slices are searched with the centres held still, where Roux's blocks may end turned about their axis.
        let may_end_turned = match &search.target {
            Some(Target::Conditions(list)) if spelling.holds_centres => {
                Conditions::read(context.tree.text, list.clone())?.is_roux()
            }
            _ => false,
        };
        spelling.free_turns = powers('U', search.has(&AUF));
        for rotation in powers('x', may_end_turned) {
            spelling.endings.extend(spelling.free_turns.iter().map(|&turn| [rotation, turn]));
        }
        let rules = Rules {
            goal,
            generators: spelling.generators(),
            counts_quarters: search.has(&QTM),
            openings: spelling.free_turns.iter().map(|turn| turn.operator()).collect(),
            endings: spelling.endings.iter().map(|ending| Move::product(ending)).collect(),
        };
        Ok(Request {
            rules,
            start: Operator::IDENTITY,
            scramble: Operator::IDENTITY,
            spelling,
            ignored,
            span,
        })
    }

    /// The problem that a search with a subject poses, unless it has no solution.
    pub fn new(context: &mut Context, search: &SearchArguments, aim: Aim) -> Result<Request, Error> {
        Ok(Request::for_each_hold(context, search, aim)?.swap_remove(0))
    }

    /// The same, but with `any` there is one for each way of holding the cube that has a solution.
    pub fn for_each_hold(
        context: &mut Context,
        search: &SearchArguments,
        aim: Aim,
    ) -> Result<Vec<Request>, Error> {
        let subject = context.operator(search.subject.expect("the form has a subject"))?;
        let mut request = Request::without_subject(context, search, Goal::solved())?;
        let ignored = request.ignored;
        let starts = match &search.target {
            Some(Target::Operator(conjugate)) => {
                let subject = seen_without(ignored, subject, &request.span)?;
                let conjugate = seen_without(ignored, context.operator(*conjugate)?, &conjugate.span())?;
                request.rules.goal = Goal::Centraliser(subject);
                Vec::from_iter(conjugacy::conjugator(subject, conjugate).map(Operator::inverse))
            }
            None if aim == Aim::Equal => vec![request.aim_to_equal(subject, ignored, search)],
            Some(Target::Ignoring(list)) => {
                vec![request.aim_to_equal(
                    subject,
                    ignored | read_places(context.tree.text, list.clone())?,
                    search,
                )]
            }
            _ => {
                request.scramble = subject;
                as_held(subject, &request.rules.goal)
            }
        };
        let ways = if search.has(&ANY) { request.in_every_hold(search) } else { vec![request.clone()] };
        let mut solvable = Vec::new();
        for way in ways {
            for start in starts.iter().map(|start| start.seen_after(way.spelling.hold())) {
                match context.state.tables.space(&way.rules).way_in(start) {
                    Ok(_) => {
                        solvable.push(Request { start, ..way });
                        break;
                    }
                    Err(SearchError::Unreachable) => {}
                    Err(error) => return Err(request.failure(error)),
                }
            }
        }
        if !solvable.is_empty() {
            return Ok(solvable);
        }
        let reason = out_of_reach(search, context.text(&request.span), subject, aim, starts.is_empty());
        Err(Error::impossible(request.span, reason))
    }

    fn in_every_hold(&self, search: &SearchArguments) -> Vec<Request> {
        let mut goals = vec![self.rules.goal.clone()];
        // A free turn is of the layer that is then on top, so holds differ by that too.
        goals.extend(
            search.has(&AUF).then(|| Goal::Within(Pattern::blank(), Some(self.rules.openings.clone()))),
        );
        let held = |hold| {
            let mut rules = self.rules.clone();
            Request {
                spelling: self.spelling.held(hold, &mut rules, search.generators.is_some()),
                rules,
                ..self.clone()
            }
        };
        Goal::holds(&goals).into_iter().map(held).collect()
    }

    /// Sets the goal for moves that equal `subject`, and gives their start: they equal it just when they
    /// undo its inverse. Face turns do that but for a last rotation.
    fn aim_to_equal(&mut self, subject: Operator, ignored: Places, search: &SearchArguments) -> Operator {
        let hold = subject.rotation().ok().filter(|_| search.generators.is_none());
        self.spelling.rotation = hold.cloned().unwrap_or_default();
        let rotation = self.spelling.rotation.operator();
        if !ignored.is_empty() {
            let pattern = Pattern::pinning(|place| !ignored.has(rotation.image(place).cubicle));
            self.rules.goal = Goal::Within(pattern, None);
        }
        rotation * subject.inverse()
    }

    pub fn write(&self, solution: &Solution, symbols: &Symbols) -> Result<Spelled, SearchError> {
        let moves = self.spelling.write(solution, &self.rules, symbols).ok_or(SearchError::Wrong)?;
        Ok(Spelled { start: self.scramble, ..moves })
    }

    /// What a product of the steps is as a member of their group, which may ignore some places.
    pub fn as_member(&self, product: Operator) -> Operator {
        self.ignored.ignored_in(product).unwrap_or(product)
    }

    pub fn write_sides(&self, moves: &Sides) -> Spelled {
        // The start is the scramble with this rotation taken off its front, and then seen in the spelling's hold.
        let turned = self.scramble * self.start.seen_after(self.spelling.hold().inverse()).inverse();
        let moves = moves.map(|side| side.without(self.spelling.hold())).for_scramble(turned);
        Spelled { start: self.scramble, held: self.spelling.held, ..moves.into() }
    }

    /// Words such as `7 turns`, or `7 steps` where the steps are not just the turns that are printed.
    pub fn counted(&self, length: usize) -> String {
        counted(
            length,
            if self.spelling.counts_turns && !self.rules.counts_quarters { "turn" } else { "step" },
        )
    }

    pub fn failure(&self, error: SearchError) -> Error {
        let message = match error {
            SearchError::Stopped { cause, at_least } => {
                format!("{cause}; it proved that this takes at least {}", self.counted(at_least))
            }
            _ => error.to_string(),
        };
        Error::new(error.kind(), self.span.clone(), message)
    }
}

/// The goal that stands after `to` or `then`, unless that is an operator or some places to ignore.
pub fn goal_of(context: &mut Context, target: &Target) -> Result<Option<Goal>, Error> {
    Ok(match target {
        Target::Conditions(list) => {
            Some(context.state.goal_of(Conditions::read(context.tree.text, list.clone())?))
        }
        Target::Group(generators) => {
            let free = ignored_by(context, generators)?.shuffles();
            let group = group_of(context, generators)?;
            Some(Goal::Within(Pattern::blank(), Some([group.generators(), &free].concat())))
        }
        Target::Operator(_) | Target::Ignoring(_) => None,
    })
}

fn ignored_by_steps(context: &Context, search: &SearchArguments) -> Result<Places, Error> {
    search.generators.as_ref().map_or(Ok(Places::default()), |steps| ignored_by(context, steps))
}

/// The same goal, but it asks nothing of the pieces in the ignored places.
fn goal_without(ignored: Places, goal: Goal, span: &Span) -> Result<Goal, Error> {
    if ignored.is_empty() {
        return Ok(goal);
    }
    let (pattern, generators) = goal.parts();
    let pattern =
        Pattern::painted(|sticker| (!ignored.has(sticker.cubicle)).then(|| pattern.colour(sticker)));
    let loosened = |generators: Vec<Operator>| {
        let seen = generators.into_iter().map(|generator| seen_without(ignored, generator, span));
        seen.chain(ignored.shuffles().into_iter().map(Ok)).collect()
    };
    Ok(Goal::Within(pattern, generators.map(loosened).transpose()?))
}

/// Fails if `clause` is given, with the reason why it cannot be used here.
pub fn refusal(search: &SearchArguments, clause: &Clause, reason: &str) -> Result<(), Error> {
    let error = |given: &GivenClause| {
        Error::syntax(given.span.clone(), format!("`{}` cannot be used here: {reason}", clause.word))
    };
    search.given(clause).map(error).map_or(Ok(()), Err)
}

/// The turn of nothing and, if they are free, the other powers of a move, the plainest first.
fn powers(letter: char, are_free: bool) -> Vec<Move> {
    let turn = Move::from_letter(letter).expect("it is the letter of a move");
    let quarters: &[u8] = if are_free { &[0, 1, 3, 2] } else { &[0] };
    quarters.iter().map(|&quarters| turn.times(quarters)).collect()
}

/// The states to try: with the cube judged as it is held after `subject`, and with the centres' old places.
fn as_held(subject: Operator, goal: &Goal) -> Vec<Operator> {
    let hold = subject.rotation().ok().filter(|hold| !hold.is_empty());
    let held = hold.map(|hold| hold.operator().inverse() * subject);
    let mut starts: Vec<Operator> = held.into_iter().chain([subject]).collect();
    // A group that moves the centres says itself where they may be.
    if matches!(goal, Goal::Within(_, Some(generators)) if generators.iter().any(Operator::moves_centres)) {
        starts.reverse();
    }
    starts
}

/// Says why a search has no answer. `are_unlike` is for a setup between two operators whose cycles differ.
fn out_of_reach(
    search: &SearchArguments,
    written: &str,
    subject: Operator,
    aim: Aim,
    are_unlike: bool,
) -> String {
    let written = snippet(written);
    match (&search.target, subject.unreachable()) {
        (Some(Target::Operator(_)), _) if are_unlike => {
            "no setup can exist: the two differ in the lengths or the twists of their cycles".into()
        }
        (Some(Target::Operator(_)), _) => "no setup exists among the states that these steps reach".into(),
        (None, Some(fault)) if search.generators.is_none() => {
            format!("no turning reaches this state: {fault}")
        }
        (None, _) if aim == Aim::Equal => format!("`{written}` is not in the group of these generators"),
        (None, _) => format!("these generators cannot solve `{written}`: it is not in their group"),
        (Some(Target::Ignoring(_)), _) => {
            format!("these steps cannot reach the effect of `{written}` on the other pieces")
        }
        (Some(_), Some(fault)) => format!("these steps cannot reach the goal from `{written}`, as {fault}"),
        (Some(_), None) => format!("these steps cannot reach the goal from `{written}`"),
    }
}

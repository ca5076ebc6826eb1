//! Writes a solution so that it means the same when it is typed back.

use super::generators::Written;
use super::value::Value;
use super::{Context, Report};
use crate::error::Error;
use crate::puzzle::{Face, Form, Move, Operator, Sequence};
use crate::search::{Generator, Rules, Solution, Step};
use crate::symbols::{MAX_REMEMBERED, Symbols};
use crate::syntax::{Node, Search, Target, Token, split_power, tokens};
use crate::text::{counted, single_spaced};

/// How a generator is written.
enum Spelled {
    Move(Move),
    /// A name, or anything in brackets.
    Term(String, Value),
}

#[derive(Default)]
pub struct Spelling {
    generators: Vec<Spelled>,
    /// The steps are the face turns.
    pub counts_turns: bool,
    /// Slices are searched as turns of the two faces beside them, and a rotation at the end makes up for that.
    pub holds_centres: bool,
    /// By opening.
    pub free_turns: Vec<Move>,
    /// By ending, a rotation and a free turn.
    pub endings: Vec<[Move; 2]>,
    /// What follows every answer.
    pub rotation: Sequence,
}

impl Context<'_> {
    pub(super) fn spelling(&self, search: &Search) -> Result<Spelling, Error> {
        let Some(written) = &search.generators else {
            let has_slices = search.keyword("stm").is_some();
            let slices = "MES".chars().filter_map(Move::from_letter).filter(|_| has_slices);
            return Ok(Spelling {
                generators: Face::ALL.map(Move::of).into_iter().chain(slices).map(Spelled::Move).collect(),
                counts_turns: !has_slices,
                // A setup is undone by its inverse, so it has no hold to restore.
                holds_centres: has_slices && !matches!(search.target, Some(Target::Operator(_))),
                ..Spelling::default()
            });
        };
        let generators = self.distinct(written)?.into_iter().map(|generator| self.spelled(generator));
        Ok(Spelling { generators: generators.collect::<Result<_, _>>()?, ..Spelling::default() })
    }

    fn spelled(&self, (operator, expression): Written) -> Result<Spelled, Error> {
        let exact = || format!("({})", operator.spelled(Form::Exact));
        let Some(expression) = expression else {
            return Ok(Spelled::Term(exact(), Value::unspelled(operator, 0..0)));
        };
        if let Some(turn) = self.tree.single_move(expression) {
            return Ok(Spelled::Move(turn));
        }
        let written = &self.name(&expression.span());
        let term = match self.tree.nodes(expression) {
            _ if !can_be_repeated(written, self.state.it.is_some()) => exact(),
            [Node::Word(name)] if name.range() == expression.span() => written.to_owned(),
            _ => format!("({})", single_spaced(written)),
        };
        Ok(Spelled::Term(term, self.value(expression)?))
    }
}

/// `last` and `it` will mean something else, a comment could hide the rest of the line, and a string may hold anything.
fn can_be_repeated(written: &str, has_it: bool) -> bool {
    tokens(written).all(|(token, span)| {
        !matches!(token, Token::Comment | Token::String)
            && !["last", "it"][..1 + usize::from(has_it)].contains(&split_power(&written[span]).0)
    })
}

/// The rotation that a move makes of the centres.
fn rotation_of(turn: Move) -> Operator {
    turn.operator().rotation().map_or(Operator::IDENTITY, Sequence::operator)
}

impl Spelling {
    pub fn generators(&self) -> Vec<Generator> {
        let generator = |spelled: &Spelled| match *spelled {
            Spelled::Move(turn) if self.holds_centres && !turn.is_face_turn() => {
                Generator { effect: turn.operator() * rotation_of(turn).inverse(), turn: Some(turn) }
            }
            Spelled::Move(turn) => turn.into(),
            Spelled::Term(_, ref value) => Generator { effect: value.operator, turn: None },
        };
        self.generators.iter().map(generator).collect()
    }

    /// The line for a solution, and its value. `None` if that does not come to what the search found.
    pub fn write(&self, solution: &Solution, rules: &Rules, symbols: &Symbols) -> Option<(Report, Value)> {
        let (before, [turned, after]) = (self.free_turns[solution.opening], self.endings[solution.ending]);
        let (mut body, mut terms, mut hold) =
            (Value::from(Sequence::default()), Vec::new(), Operator::IDENTITY);
        let (mut moves, are_moves) =
            (Sequence::default(), self.generators.iter().all(|spelled| matches!(spelled, Spelled::Move(_))));
        for Step { generator, power } in merged(&solution.steps, rules) {
            match &self.generators[generator] {
                Spelled::Move(turn) if are_moves => {
                    let turn = turn.power(power.into());
                    moves.extend([if hold == Operator::IDENTITY {
                        turn
                    } else {
                        Move::with_effect(hold.inverse() * turn.operator() * hold)?
                    }]);
                    if self.holds_centres {
                        hold = rotation_of(turn) * hold;
                    }
                }
                Spelled::Move(turn) => {
                    let turn = turn.power(power.into());
                    body = body.then(&Sequence::from_iter([turn]).into());
                    terms.push(turn.to_string());
                }
                Spelled::Term(term, value) => {
                    body = body.then(&value.power(power.into(), MAX_REMEMBERED));
                    terms.push(raised(term, power, symbols));
                }
            }
        }
        // With no free turn between them, the two rotations are one.
        let (homeward, mut last) = (hold.inverse() * turned.operator(), &self.rotation);
        if after.quarters() == 0 && homeward != Operator::IDENTITY {
            last = (homeward * last.operator()).rotation().ok()?;
        } else if homeward != Operator::IDENTITY {
            moves = moves.then(homeward.rotation().ok()?);
        }
        let [opening, ending] = [before, after].map(|turn| Sequence::from_iter([turn]));
        let bracketed = |free: &Sequence| (!free.is_empty()).then(|| format!("({free})"));
        let plain = |moves: &Sequence| (!moves.is_empty()).then(|| moves.to_string());
        let parts = [
            bracketed(&opening),
            plain(&moves),
            Some(terms.join(" ")).filter(|terms| !terms.is_empty()),
            bracketed(&ending),
            plain(last),
        ];
        let text = Some(parts.into_iter().flatten().collect::<Vec<_>>().join(" "))
            .filter(|text| !text.is_empty())
            .unwrap_or("Identity".into());

        let steps = if rules.counts_quarters {
            solution.steps.iter().map(|step| step.power.unsigned_abs() as usize).sum()
        } else {
            terms.len()
        };
        let report = if are_moves {
            Report::counted("moves", &text, &moves)
        } else {
            Report::new("steps", format!("{text}  /* {} */", counted(steps, "step")))
                .field("moves", &text)
                .field("steps", steps)
        };
        let value = Value::from(opening.then(&moves)).then(&body).then(&ending.then(last).into());
        let is_right = value.operator == rules.effect(solution) * self.rotation.operator();
        is_right.then_some((Report { operator: Some(value.operator), ..report }, value))
    }
}

/// With each run of one generator as one power.
fn merged<'a>(steps: &'a [Step], rules: &'a Rules) -> impl Iterator<Item = Step> + 'a {
    let runs = steps.chunk_by(|a, b| a.generator == b.generator && rules.counts_quarters);
    runs.map(|run| Step { power: run.iter().map(|step| step.power).sum(), ..run[0] })
}

fn raised(term: &str, power: i64, symbols: &Symbols) -> String {
    let (size, prime) = (power.abs(), if power < 0 { "'" } else { "" });
    let digits_would_misread =
        !split_power(term).1.is_empty() || symbols.get(&format!("{term}{size}")).is_some();
    match size {
        1 => format!("{term}{prime}"),
        _ if digits_would_misread => format!("{term}^{power}"),
        _ => format!("{term}{size}{prime}"),
    }
}

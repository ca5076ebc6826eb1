//! Writes a solution so that it means the same when it is typed back.

use super::generators::{ListedGenerator, generators_as_given};
use super::options::STM;
use crate::commands::context::Context;
use crate::commands::values::Value;
use crate::error::Error;
use crate::puzzle::{Face, Form, Move, Operator, Sequence};
use crate::search::{Generator, Rules, Solution, Step};
use crate::spelled::{Length, Spelled};
use crate::symbols::{MAX_REMEMBERED, Symbols};
use crate::syntax::{Node, SearchArguments, Target, Token, split_power, tokens};
use crate::text::single_spaced;

/// How a generator is written.
#[derive(Clone)]
enum Term {
    Move(Move),
    /// This is a name, or anything in brackets.
    Other(String, Value),
}

/// All that is needed to write the solutions of one search.
#[derive(Clone, Default)]
pub struct Spelling {
    generators: Vec<Term>,
    /// The steps are the face turns.
    pub counts_turns: bool,
    /// Slices are searched as turns of the two faces beside them, and a rotation at the end makes up for that.
    pub holds_centres: bool,
    /// The free turn of each opening.
    pub free_turns: Vec<Move>,
    /// The rotation and the free turn of each ending.
    pub endings: Vec<[Move; 2]>,
    /// The rotation that follows every answer.
    pub rotation: Sequence,
    /// With `any`, the search sees the cube after this rotation, and the moves are written for the cube without it.
    pub held: Option<&'static Sequence>,
}

impl Spelling {
    pub fn new(context: &Context, search: &SearchArguments) -> Result<Spelling, Error> {
        let Some(listed) = &search.generators else {
            let has_slices = search.has(&STM);
            let slices = "MES".chars().filter_map(Move::from_letter).filter(|_| has_slices);
            return Ok(Spelling {
                generators: Face::ALL.map(Move::of).into_iter().chain(slices).map(Term::Move).collect(),
                counts_turns: !has_slices,
                // A setup is undone by its inverse, so it has no hold to restore.
                holds_centres: has_slices && !matches!(search.target, Some(Target::Operator(_))),
                ..Spelling::default()
            });
        };
        let terms =
            generators_as_given(context, listed)?.into_iter().map(|generator| term(context, generator));
        Ok(Spelling { generators: terms.collect::<Result<_, _>>()?, ..Spelling::default() })
    }

    pub fn generators(&self) -> Vec<Generator> {
        let generator = |term: &Term| match *term {
            Term::Move(turn) if self.holds_centres && !turn.is_face_turn() => {
                Generator { effect: turn.operator() * rotation_of(turn).inverse(), turn: Some(turn) }
            }
            Term::Move(turn) => turn.into(),
            Term::Other(_, ref value) => Generator { effect: value.operator, turn: None },
        };
        self.generators.iter().map(generator).collect()
    }

    /// The spelling for a search that sees the cube after `held`, with `rules` changed to suit it.
    pub fn held(&self, held: &'static Sequence, rules: &mut Rules, is_listed: bool) -> Spelling {
        let (mut spelling, rotation) = (Spelling { held: Some(held), ..self.clone() }, held.operator());
        let mut turns: Vec<&mut Move> =
            spelling.free_turns.iter_mut().chain(spelling.endings.iter_mut().flatten()).collect();
        if is_listed {
            for Generator { effect, turn } in &mut rules.generators {
                (*effect, *turn) =
                    (effect.seen_after(rotation), turn.map(|turn| turn.without(rotation.inverse())));
            }
        } else {
            // The usual steps are the same however the cube is held, so all the holds share their tables.
            turns.extend(
                spelling
                    .generators
                    .iter_mut()
                    .filter_map(|term| if let Term::Move(turn) = term { Some(turn) } else { None }),
            );
        }
        turns.into_iter().for_each(|turn| *turn = turn.without(rotation));
        spelling
    }

    /// How each generator is written.
    pub fn texts(&self) -> impl Iterator<Item = String> {
        let bare = |text: &str| Some(text.strip_prefix('(')?.strip_suffix(')')?.to_owned());
        self.generators.iter().map(move |term| match term {
            Term::Move(turn) => turn.to_string(),
            Term::Other(text, _) => bare(text).unwrap_or(text.clone()),
        })
    }

    pub fn hold(&self) -> Operator {
        self.held.map_or(Operator::IDENTITY, Sequence::operator)
    }

    /// The moves of a solution but for the free ones, if the generators are moves.
    pub fn moves(&self, solution: &Solution, rules: &Rules) -> Option<Sequence> {
        Some(self.as_moves(&merged(&solution.steps, rules), &self.single_moves()?)?.0)
    }

    pub fn single_moves(&self) -> Option<Vec<Move>> {
        self.generators
            .iter()
            .map(|term| if let Term::Move(turn) = term { Some(*turn) } else { None })
            .collect()
    }

    /// Writes a solution. It gives `None` if what it wrote does not come to what the search found.
    pub fn write(&self, solution: &Solution, rules: &Rules, symbols: &Symbols) -> Option<Spelled> {
        let steps = merged(&solution.steps, rules);
        let single_moves = self.single_moves();
        let (mut moves, hold) = match &single_moves {
            Some(generators) => self.as_moves(&steps, generators)?,
            None => (Sequence::default(), Operator::IDENTITY),
        };
        let (terms, of_terms) = match single_moves {
            Some(_) => (Vec::new(), Value::identity()),
            None => self.as_terms(&steps, symbols),
        };

        let [turned, free_turn] = self.endings[solution.ending];
        let homeward = hold.inverse() * turned.operator();
        let mut rotation = &self.rotation;
        if homeward != Operator::IDENTITY {
            if free_turn.quarters() == 0 {
                // With no free turn between them, the two rotations are one.
                rotation = (homeward * rotation.operator()).rotation().ok()?;
            } else {
                moves = moves.then(homeward.rotation().ok()?);
            }
        }
        let [opening, ending] =
            [self.free_turns[solution.opening], free_turn].map(|turn| Sequence::from_iter([turn]));

        let bracketed = |free: &Sequence| (!free.is_empty()).then(|| format!("({free})"));
        let plain = |moves: &Sequence| (!moves.is_empty()).then(|| moves.to_string());
        let before = [bracketed(&opening), plain(&moves)].into_iter().flatten();
        let after = [bracketed(&ending), plain(rotation)].into_iter().flatten();
        let parts: Vec<String> = before.chain(terms).chain(after).collect();
        let text = if parts.is_empty() { "Identity".into() } else { parts.join(" ") };
        let length = match single_moves {
            Some(_) => Length::of(&moves),
            None => Length::Steps { steps: rules.length(solution) },
        };

        let value = Value::from(opening.then(&moves)).then(&of_terms).then(&ending.then(rotation).into());
        let (operator, turns) = (value.operator, value.moves.ok());
        let is_right = operator.seen_after(self.hold()) == rules.effect(solution) * self.rotation.operator();
        is_right.then_some(Spelled {
            text,
            length,
            turns,
            operator,
            start: Operator::IDENTITY,
            sides: None,
            held: self.held,
            ease: None,
        })
    }

    /// The steps as moves, and how those leave the cube held where the search kept its centres still.
    fn as_moves(&self, steps: &[Step], generators: &[Move]) -> Option<(Sequence, Operator)> {
        let (mut moves, mut hold) = (Sequence::default(), Operator::IDENTITY);
        for step in steps {
            let turn = generators[step.generator].power(step.power.into());
            if hold == Operator::IDENTITY {
                moves.extend([turn]);
            } else {
                moves.extend([Move::with_effect(hold.inverse() * turn.operator() * hold)?]);
            }
            if self.holds_centres {
                hold = rotation_of(turn) * hold;
            }
        }
        Some((moves, hold))
    }

    /// The text of each step, and the value of them all.
    fn as_terms(&self, steps: &[Step], symbols: &Symbols) -> (Vec<String>, Value) {
        let (mut texts, mut product) = (Vec::new(), Value::identity());
        for &Step { generator, power } in steps {
            match &self.generators[generator] {
                Term::Move(turn) => {
                    let turn = turn.power(power.into());
                    product = product.then(&Sequence::from_iter([turn]).into());
                    texts.push(turn.to_string());
                }
                Term::Other(text, value) => {
                    product = product.then(&value.power(power.into(), MAX_REMEMBERED));
                    texts.push(raised(text, power, symbols));
                }
            }
        }
        (texts, product)
    }
}

fn term(
    context: &Context,
    ListedGenerator { operator, expression, moves }: ListedGenerator,
) -> Result<Term, Error> {
    let exact = || format!("({})", operator.spelled(Form::Exact));
    let Some(expression) = expression else {
        return Ok(match moves {
            Some(moves) if moves.len() == 1 => Term::Move(moves.moves()[0]),
            Some(moves) => Term::Other(format!("({moves})"), moves.into()),
            None => Term::Other(exact(), Value::unspelled(operator, 0..0)),
        });
    };
    if let Some(turn) = context.tree.single_move(expression) {
        return Ok(Term::Move(turn));
    }
    let written = &context.name(&expression.span());
    let text = match context.tree.nodes(expression) {
        _ if !can_be_repeated(written, context.state.scope.it.is_some()) => exact(),
        [Node::Word(name)] if name.range() == expression.span() => written.to_owned(),
        _ => format!("({})", single_spaced(written)),
    };
    Ok(Term::Other(text, context.value(expression)?))
}

/// `last` and `it` will mean something else, a comment could hide the rest of the line, and a string may hold anything.
fn can_be_repeated(written: &str, is_within_each: bool) -> bool {
    tokens(written).all(|(token, span)| {
        let (stem, _) = split_power(&written[span]);
        let will_change = stem == "last" || is_within_each && stem == "it";
        !will_change && !matches!(token, Token::Comment | Token::String)
    })
}

/// The rotation that a move makes of the centres.
fn rotation_of(turn: Move) -> Operator {
    turn.operator().rotation().map_or(Operator::IDENTITY, Sequence::operator)
}

/// The steps, with each run of one generator's quarter turns as one power.
fn merged(steps: &[Step], rules: &Rules) -> Vec<Step> {
    let runs = steps.chunk_by(|a, b| a.generator == b.generator && rules.counts_quarters);
    runs.map(|run| Step { power: run.iter().map(|step| step.power).sum(), ..run[0] }).collect()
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

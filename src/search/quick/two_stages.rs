//! Kociemba's idea for any moves: first into the group of one axis's moves and the others' half turns, and
//! then home within that.

use super::effort::shortest_within;
use crate::host::Job;
use crate::puzzle::{Axis, Move, Operator, Pattern};
use crate::search::error::SearchError;
use crate::search::problem::{Generator, Goal, Rules, Step};
use crate::search::tables::Tables;

/// The most words that each half of a stage may try.
const EFFORT: f64 = 3e7;

/// Steps whose product is `member`, unless a stage takes too much work. The generators must be moves.
pub fn word(
    rules: &Rules,
    member: Operator,
    tables: &Tables,
    job: Job,
) -> Result<Option<Vec<Step>>, SearchError> {
    let generators = &rules.generators;
    let turns: Vec<Move> = generators.iter().filter_map(|generator| generator.turn).collect();
    let quarter_turns_about =
        |&axis: &Axis| turns.iter().filter(|turn| turn.axis() == axis && turn.quarters() != 2).count();
    let main_axis = (0..3).rev().max_by_key(quarter_turns_about);
    // The second stage uses each generator to this power.
    let powers: Vec<u8> = turns
        .iter()
        .map(|turn| if Some(turn.axis()) == main_axis || turn.quarters() == 2 { 1 } else { 2 })
        .collect();
    let inner: Vec<Generator> =
        turns.iter().zip(&powers).map(|(turn, &power)| turn.times(power).into()).collect();
    let subgroup =
        Goal::Within(Pattern::blank(), Some(inner.iter().map(|generator| generator.effect).collect()));

    let first_rules = Rules::new(subgroup, generators.clone());
    let Some(first) = shortest_within(EFFORT, &first_rules, &member.inverse(), tables, job)? else {
        return Ok(None);
    };
    let rest = member.inverse() * first_rules.effect(&first);
    let Some(second) = shortest_within(EFFORT, &Rules::new(Goal::solved(), inner), &rest, tables, job)?
    else {
        return Ok(None);
    };
    let mut steps = first.steps;
    for Step { generator, power } in second.steps {
        rules.append(&mut steps, Step { generator, power: power * i64::from(powers[generator]) });
    }
    Ok(Some(steps))
}

//! Reads text from a file as the language reads an expression, but with no names.

use std::collections::HashSet;
use std::sync::Arc;

use super::context::Language;
use super::name_goals::any_goal_of_name;
use super::values::{Scope, Unspelled, Value};
use super::vocabulary::KnownWords;
use crate::error::{Error, Remark};
use crate::puzzle::{Either, Move, Puzzle, Sequence, Turning, Twist};
use crate::sheets::CellValue;
use crate::symbols::{Contents, FormatError, MAX_REMEMBERED, Symbol};
use crate::syntax::{Node, Parser, Reading, Splitter};
use crate::text::snippet;

/// The value of a cell, or the reason why it has none.
pub fn read_cell(text: &str, puzzle: &'static Puzzle, language: &Language) -> Result<CellValue, String> {
    let value_of = |text: &str| match puzzle.is_the_cube() {
        true => value_of::<Move>(text, puzzle, language),
        false => value_of::<Twist>(text, puzzle, language),
    };
    let mut value = value_of(text)?;
    let agrees = |other: CellValue| other.moves == value.moves && other.inverse_side == value.inverse_side;
    let reads_back = |written: &String| written == text || value_of(written).is_ok_and(agrees);
    value.written = value.written.take().filter(reads_back);
    Ok(value)
}

fn value_of<M: Turning>(
    text: &str,
    puzzle: &'static Puzzle,
    language: &Language,
) -> Result<CellValue, String> {
    let (sources, scope) = (Splitter::split(text), Scope::on(puzzle));
    let source = sources.front().filter(|_| sources.len() == 1).ok_or("it is not one algorithm")?;
    let fault = |error: Error| with_hint(error.remark());
    source.fault.clone().map_or(Ok(()), Err).map_err(fault)?;
    let vocabulary = KnownWords { language, scope: &scope };
    let mut parser = Parser::new(&source.text, &vocabulary);
    let Reading::Expression(subject) = parser.statement().map_err(fault)? else {
        return Err("it is not an algorithm".into());
    };
    let tree = parser.finish().map_err(fault)?;
    for node in tree.nodes(subject) {
        if let Node::Word(word) = node
            && &source.text[word.range()] != "Identity"
        {
            return Err(format!("`{}` is no move", snippet(&source.text[word.range()])));
        }
    }
    let value: Value<Sequence<M>> =
        scope.evaluate(&tree, subject, MAX_REMEMBERED, language).map_err(|error| error.to_string())?;
    // The note with no topic is about the lines of a script, and not about a cell.
    let on_its_layout = source.notes.iter().filter(|note| note.topic().is_some());
    let mut notes: Vec<_> = tree.notes.iter().chain(on_its_layout).map(with_topic).collect();
    notes.extend(matches!(value.moves, Err(Unspelled::TooMany)).then(|| ("long", TOO_MANY_MOVES.into())));
    Ok(CellValue {
        inverse_side: Either::new(value.inverse_side()),
        operator: Either::new(value.operator),
        moves: value.moves.ok().map(Either::new),
        written: scope.written_form::<M>(&tree, subject),
        notes,
    })
}

/// The note for a name whose moves are dropped.
pub const TOO_MANY_MOVES: &str =
    "this has more moves than the 10,000 that a name remembers, so the name keeps only their effect";

fn with_topic(note: &Remark) -> (&'static str, String) {
    (note.topic().unwrap_or("notation"), with_hint(note))
}

fn with_hint(remark: &Remark) -> String {
    match remark.hint() {
        Some(hint) => format!("{remark} ({hint})"),
        None => remark.to_string(),
    }
}

/// The symbol that its own written form gives, if that has just its moves.
fn reread(symbol: &Symbol, text: &str, language: &Language) -> Option<Symbol> {
    let value = read_cell(text, symbol.puzzle(), language).ok()?;
    let agrees = value.moves == symbol.moves && value.inverse_side == symbol.inverse_side;
    agrees.then(|| Symbol { goal: symbol.goal.clone(), ..value.named(symbol.name.clone()) })
}

/// Drops a written form that would not read back, as when names have nested its brackets past their limit.
pub fn with_readable_form(symbol: Symbol, language: &Language) -> Symbol {
    let Some(text) = &symbol.written else { return symbol };
    reread(&symbol, text, language).unwrap_or_else(|| symbol.written_as(None))
}

/// Checks the goals and the written forms in a symbol file. It puts each form in our own spelling, which is safe
/// to write anywhere.
pub fn check_written_forms(contents: &mut Contents, language: &Language) -> Result<(), FormatError> {
    let mut goals = HashSet::new();
    for (number, symbol) in (1..).zip(&mut contents.symbols) {
        let faulty = |fault| FormatError::Operator { number, name: symbol.name.clone(), fault };
        if let Some(goal) = &symbol.goal
            && goals.insert((std::ptr::from_ref(symbol.puzzle()), goal.clone()))
            && any_goal_of_name(symbol, language).is_none()
        {
            return Err(faulty(format!("`goal` is `{}`, which is no goal that has cases", snippet(goal))));
        }
        if let Some(text) = &symbol.written {
            let disagreement = || faulty("`written` does not agree with `moves`".into());
            *symbol = Arc::new(reread(symbol, text, language).ok_or_else(disagreement)?);
        }
    }
    Ok(())
}

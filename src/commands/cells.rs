//! Reads a cell of a sheet as the language reads an expression, but with no names.

use super::context::Language;
use super::statement::parse;
use super::values::{Scope, Value};
use crate::error::Remark;
use crate::sheets::CellValue;
use crate::symbols::MAX_REMEMBERED;
use crate::syntax::{Node, Splitter};
use crate::text::snippet;

/// The value of a cell, or the reason why it has none.
pub fn read_cell(text: &str, language: &Language) -> Result<CellValue, String> {
    let (sources, scope) = (Splitter::split(text), Scope::default());
    let source = sources.front().filter(|_| sources.len() == 1).ok_or("it is not one algorithm")?;
    let parsed = parse(source, language, &scope).map_err(|error| with_hint(error.remark()))?;
    let subject = parsed.subject.filter(|_| parsed.is_expression).ok_or("it is not an algorithm")?;
    for node in parsed.tree.nodes(subject) {
        if let Node::Word(word) = node
            && &source.text[word.range()] != "Identity"
        {
            return Err(format!("`{}` is no move", snippet(&source.text[word.range()])));
        }
    }
    let value: Value =
        scope.evaluate(&parsed.tree, subject, MAX_REMEMBERED, language).map_err(|error| error.to_string())?;
    // The note with no topic is about the lines of a script, and not about a cell.
    let on_its_layout = source.notes.iter().filter(|note| note.topic().is_some());
    let notes = parsed.tree.notes.iter().chain(on_its_layout).map(with_topic).collect();
    Ok(CellValue { operator: value.operator, moves: value.moves.ok(), notes })
}

fn with_topic(note: &Remark) -> (&'static str, String) {
    (note.topic().unwrap_or("notation"), with_hint(note))
}

fn with_hint(remark: &Remark) -> String {
    match remark.hint() {
        Some(hint) => format!("{remark} ({hint})"),
        None => remark.to_string(),
    }
}

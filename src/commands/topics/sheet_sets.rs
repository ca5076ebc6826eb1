//! Recognises the set that a sheet holds, and says where it falls short of that.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::cases::Stage;
use crate::catalogue::{Comparison, Mislabelled, SheetRow, Title, comparisons, finer_set, strays};
use crate::commands::context::Context;
use crate::error::Span;
use crate::sheets::{Note, Sheet};
use crate::text::{counted, snippet};

/// Gives the names of a sheet for the 3×3×3 the goal of their set, unless one is `given`. It adds the notes on that
/// set, and those that are on one row go to the sheet's own.
pub fn recognise(context: &mut Context, sheet: &mut Sheet, given: Option<&str>, span: &Span) {
    let file = context.file_name(span);
    let rows = sheet.sources.iter().zip(&sheet.symbols);
    let rows =
        Vec::from_iter(rows.map(|(source, own)| SheetRow::new(source.label.as_deref(), *own.operator.get())));
    let mut stage = Stage::ALL.into_iter().find(|stage| Some(stage.word()) == given);
    if given.is_none()
        && let Some((set, labels)) = finer_set(&rows)
    {
        let ([first, second], name, word) = (labels.map(snippet), set.name, set.stage.word());
        let note = format!(
            "{file} is read as a sheet of {name}, since `{first}` and `{second}` are one case of OLL, so its names \
             have the goal `{word}`; `to GOAL` after the file gives them another"
        );
        context.note(span, note);
        let goal = Arc::<str>::from(word);
        for (symbol, _) in sheet.symbols.iter_mut().zip(&rows).filter(|(_, row)| !row.solves_no_case()) {
            symbol.goal = Some(goal.clone());
        }
        stage = Some(set.stage);
    }
    let mut strays = BTreeSet::from_iter(stage.into_iter().flat_map(|stage| strays(&rows, stage)));
    for Comparison { set, missing, mislabelled } in comparisons(&rows, stage) {
        if !missing.is_empty() {
            let (count, names) =
                (counted(missing.len(), "case"), Vec::from_iter(missing.iter().map(Title::to_string)));
            context.note(span, format!("{file} is missing {count} of {}: {}", set.name, names.join(", ")));
        }
        for Mislabelled { row, named, solved } in mislabelled {
            strays.remove(&row);
            let source = &sheet.sources[row];
            let label = snippet(source.label.as_deref().unwrap_or_default());
            let solved = solved.as_ref().or(rows[row].usual).filter(|title| **title != Title::Solved);
            let solved = solved.map_or("no case".into(), Title::to_string);
            let text = format!("the label `{label}` names {named}, but its algorithm solves {solved}");
            sheet.notes.push(Note::new("label", &source.place, text));
        }
    }
    for row in strays {
        let (name, solved) = (snippet(&sheet.symbols[row].name), rows[row].usual);
        let solved = solved
            .map_or("it solves no case of the top layer".into(), |title| format!("its case is {title}"));
        let text =
            format!("`{name}` is not of the same set as the other rows, so look for a slip in it: {solved}");
        sheet.notes.push(Note::new("set", &sheet.sources[row].place, text));
    }
}

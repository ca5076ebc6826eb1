//! Loads a sheet, and passes its notes on.

use std::collections::BTreeMap;

use super::sheet_sets::recognise;
use crate::commands::cells::read_cell;
use crate::commands::context::Context;
use crate::error::{Error, Remark, Span};
use crate::sheets::{self, Headings, Note, Reader, SheetError};
use crate::shelf;
use crate::symbols::Symbol;
use crate::text::{abridged, counted};

/// How many of a sheet's notes of each sort are shown in full.
const FULL_NOTES: usize = 20;

/// The names of a sheet, with the goal of their set unless a `goal` is given. Its notes are placed at the file's name, which is at `span`.
pub fn load_sheet(
    context: &mut Context,
    bytes: &[u8],
    headings: Option<Headings>,
    goal: Option<&str>,
    span: &Span,
) -> Result<Vec<Symbol>, Error> {
    let file = context.file_name(span);
    let evaluate = |cell: &str| read_cell(cell, context.puzzle(), context.language);
    let reader = Reader::new(context.puzzle(), &evaluate, context.job.watcher);
    let mut sheet =
        sheets::read(&file, bytes, headings, &reader).map_err(|fault| refusal(context, fault, span))?;
    if context.puzzle().is_the_cube() {
        recognise(context, &mut sheet, goal, span);
    }
    context.notes.extend(remarks(&sheet.notes, &file, span));
    Ok(sheet.symbols)
}

/// The error for a sheet. If it is for other puzzles, the hint says how to choose them.
fn refusal(context: &Context, fault: SheetError, span: &Span) -> Error {
    let puzzles =
        if let SheetError::NoAlgorithm { puzzles, .. } = &fault { puzzles.clone() } else { Vec::new() };
    let error = context.cannot("load", span, fault);
    match puzzles[..] {
        [] => error,
        [only] => shelf::named(only).into_iter().fold(error, Error::for_puzzle),
        _ => error.with_hint(format!("`puzzle {}` chooses one that it has", puzzles.join("` or `puzzle "))),
    }
}

/// The first notes of each sort, and then one remark for each sort that stands for the rest of it.
fn remarks(notes: &[Note], file: &str, span: &Span) -> Vec<Remark> {
    let message = |note: &Note| {
        // The statement is part of the text, because JSON and Python give a note without its hint.
        let choice = note.puzzle.map(|name| format!(" (`puzzle {name}` chooses that one)"));
        format!("{file}:{}: {}{}", note.place, note.text, choice.unwrap_or_default())
    };
    let mut remarks = Vec::new();
    let mut by_topic = BTreeMap::<&str, Vec<&Note>>::new();
    for note in notes {
        let alike = by_topic.entry(note.topic).or_default();
        alike.push(note);
        if alike.len() <= FULL_NOTES {
            remarks.push(Remark::new(span.clone(), message(note)));
        }
    }
    for alike in by_topic.values().filter(|alike| alike.len() > FULL_NOTES) {
        let (last_shown, rest) = (&alike[FULL_NOTES - 1].place, &alike[FULL_NOTES..]);
        let places: Vec<&str> = rest.iter().map(|note| note.place.as_str()).collect();
        let (count, places) = (counted(rest.len(), "more note"), abridged(&places.join(", "), 400));
        let summary = format!("{file} has {count} like that on {last_shown}, at {places}");
        remarks.push(Remark::new(span.clone(), summary).standing_for(rest.iter().map(|note| message(note))));
    }
    remarks
}

//! Finds the labels of a list, which has no column for them: before each algorithm, or on the line above it.

use super::above;
use crate::sheets::reader::Reader;
use crate::sheets::survey::{Seen, SeenRow};
use crate::sheets::table::Role;
use crate::sheets::text::{LabelMark, LabelMarks, SetOff, without_bullet};

pub fn find_labels(rows: &[SeenRow], reader: &Reader, roles: &mut [Role]) {
    let cells = rows.iter().copied().flatten();
    let entries: Vec<&Seen> = cells.filter(|seen| roles[seen.index].is_algorithm()).collect();
    let marks = marks(&entries, reader);
    if marks == LabelMarks::NONE {
        return above::find_labels(rows, roles);
    }
    for seen in entries {
        if let Role::Algorithm(source) = &mut roles[seen.index] {
            source.setting.marks = marks;
            source.doubts_words = true;
        }
    }
}

/// A mark sets off labels if most lines then have one, and if some of those cannot be moves.
fn marks(entries: &[&Seen], reader: &Reader) -> LabelMarks {
    let with_moves = entries.iter().filter(|seen| seen.has_moves());
    let find = |seen: &&'_ Seen| {
        let set_off = SetOff::find(without_bullet(seen.text().trim()).1, reader)?;
        Some((set_off.mark, set_off.reads_as_moves))
    };
    let set_off: Vec<(LabelMark, bool)> = with_moves.clone().filter_map(find).collect();
    let with_colons = entries.iter().filter(|seen| seen.glance.has_label && find(seen).is_none()).count();
    let lines = with_moves.count();
    LabelMarks::of(|mark| {
        let marked = set_off.iter().filter(|(own, _)| *own == mark);
        // Algorithms often start with a bracket, so other kinds of label say nothing for that mark.
        let others = if mark == LabelMark::Brackets { 0 } else { with_colons };
        let is_proved = others > 0 || marked.clone().any(|(_, reads_as_moves)| !reads_as_moves);
        let count = marked.count();
        is_proved && count > 0 && 2 * (count + others) > lines
    })
}

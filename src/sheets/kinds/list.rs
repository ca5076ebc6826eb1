//! Finds the labels of a list, which has no column for them: before each algorithm, or on the line above it.

use crate::sheets::reader::Reader;
use crate::sheets::survey::{Row, Seen};
use crate::sheets::table::Role;
use crate::sheets::text::{ALGORITHM_HEADINGS, LabelMark, LabelMarks, SetOff, has_word, without_bullet};

/// A longer line is a sentence, and no label.
const LONGEST: usize = 60;

pub fn find_labels(rows: &[Row], reader: &Reader, roles: &mut [Role]) {
    let cells = rows.iter().copied().flatten();
    let entries: Vec<&Seen> = cells.filter(|seen| roles[seen.index].is_algorithm()).collect();
    let marks = marks(&entries, reader);
    if marks == LabelMarks::NONE {
        return label_from_above(rows, roles);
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
    let with_colons = entries.iter().filter(|seen| seen.has_label && find(seen).is_none()).count();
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

fn label_from_above(rows: &[Row], roles: &mut [Role]) {
    let is_bare = |seen: &Seen| seen.has_moves() && !seen.has_label && roles[seen.index].is_algorithm();
    let is_label = |seen: &Seen| {
        let is_numbered = seen.text().trim_end().ends_with(':') && seen.text().contains(char::is_numeric);
        !seen.has_moves()
            && (has_word(seen.text()) || is_numbered)
            && seen.text().len() <= LONGEST
            && !seen.is_one_of(&ALGORITHM_HEADINGS)
    };
    // Rules and the fences around code stand between a label and its algorithm without parting them.
    let firsts = rows.iter().map(|row| (&row[0], row.len()));
    let lines: Vec<_> = firsts.filter(|(seen, _)| seen.text().contains(char::is_alphanumeric)).collect();
    let runs: Vec<&[(&Seen, usize)]> = lines
        .chunk_by(|_, (below, _)| is_bare(below))
        .filter(|run| matches!(run, [(label, 1), _, ..] if is_label(label)))
        .collect();
    // A word above many algorithms is the title of a part, unless most such words stand above just one.
    let singles = runs.iter().filter(|run| run.len() == 2).count();
    let have_colons = runs.len() > 1 && runs.iter().all(|run| run[0].0.text().trim_end().ends_with(':'));
    if 2 * singles < runs.len() && !have_colons {
        return;
    }
    for run in runs {
        let label = run[0].0.index;
        roles[label] = Role::Label;
        for (seen, _) in &run[1..] {
            if let Role::Algorithm(source) = &mut roles[seen.index] {
                source.label = Some(label);
                source.setting.is_labelled = true;
            }
        }
    }
}

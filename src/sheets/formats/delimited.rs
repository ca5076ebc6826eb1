//! Plain text as a table: finds whether and how its lines are split into cells.

use super::limits::{MAX_CELLS, TOO_MANY_CELLS};
use crate::sheets::error::SheetError;
use crate::sheets::export;
use crate::sheets::notes::Note;
use crate::sheets::reader::Reader;
use crate::sheets::table::{RowNames, Table};
use crate::sheets::text::{self, ALGORITHM_HEADINGS, Certainty, Content, Setting};
use crate::syntax::is_prime;

/// The separator is read by this many lines, from the first with moves on.
const SAMPLE: usize = 200;
/// Only this many bytes of each of those lines count.
const SAMPLE_WIDTH: usize = 1 << 14;
/// An algorithm that was not quoted is looked for in no more than this many fields.
const MOST_PARTS: usize = 200;

pub fn table(text: &str, reader: &Reader, notes: &mut Vec<Note>) -> Result<Table, SheetError> {
    // Excel names its separator in a first line such as `sep=;`. The line break stays, so that rows keep their numbers.
    if let Some(rest) = text.strip_prefix("sep=")
        && let [separator, b'\n', ..] = *rest.as_bytes()
    {
        return split(&rest[1..], Some(separator), reader, notes);
    }
    if text.lines().next().is_some_and(|header| header.split(',').eq(export::COLUMNS)) {
        return split(text, Some(b','), reader, notes);
    }
    let has_moves = |line| text::has_a_run_of_moves(line, reader.puzzle);
    let skipped = text.lines().position(has_moves).unwrap_or(0).saturating_sub(20);
    let lines = text.lines().skip(skipped).take(SAMPLE);
    let sample: String =
        lines.flat_map(|line| [&line[..line.floor_char_boundary(SAMPLE_WIDTH)], "\n"]).collect();
    let scored = |separator| {
        Some((score(&split(&sample, separator, reader, &mut Vec::new()).ok()?, reader), separator))
    };
    // A line that reads whole is a list's, so on a tie no separator wins.
    let readings = [Some(b'|'), Some(b','), Some(b';'), Some(b'\t'), None].into_iter().filter_map(scored);
    let best = readings.max_by_key(|(score, _)| *score);
    split(text, best.and_then(|(_, separator)| separator), reader, notes)
}

/// What speaks for a separator, from the weightiest reason to the lightest.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    sure_algorithms: usize,
    possible_algorithms: usize,
    has_heading: bool,
    /// A timer's list for another puzzle may have nothing else to go by.
    starts_with_a_time: bool,
}

fn score(table: &Table, reader: &Reader) -> Score {
    let is_split = table.cells.iter().any(|cell| cell.column > 0);
    let mut score = Score {
        has_heading: table.cells.iter().any(|cell| text::is_one_of(&cell.text, &ALGORITHM_HEADINGS)),
        starts_with_a_time: is_split && text::is_a_time(&table.cells[0].text),
        ..Score::default()
    };
    for line in table.cells.iter().flat_map(|cell| cell.text.lines()).take_while(|_| reader.go_on().is_ok()) {
        let parts = text::read_all(line, Setting::UNKNOWN, reader);
        // Algorithms with only commas between them are columns, unless they are in a cell or after a label.
        if parts.len() == 1 || is_split || parts[0].label.is_some() {
            for part in parts {
                score.sure_algorithms += usize::from(part.content.is_at_least(Certainty::Sure));
                score.possible_algorithms += usize::from(part.content.is_at_least(Certainty::Short));
            }
        }
    }
    score
}

/// With no separator, each line is a cell.
fn split(
    text: &str,
    separator: Option<u8>,
    reader: &Reader,
    notes: &mut Vec<Note>,
) -> Result<Table, SheetError> {
    let mut table = Table::new(RowNames::Lines);
    let Some(separator) = separator else {
        (1..).zip(text.lines()).for_each(|(row, line)| _ = table.add(row, 0, line));
        return Ok(table);
    };
    let mut csv = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let (mut record, mut row, mut counted) = (csv::StringRecord::new(), 1, 0);
    while csv.read_record(&mut record).unwrap_or(false) {
        // The reader's position is before any empty lines that it skipped.
        let position = record.position().map_or(counted, |position| position.byte() as usize);
        let start = text.len() - text[position..].trim_start_matches('\n').len();
        row += text[counted..start].matches('\n').count();
        counted = start;
        let (mut fields, mut column) = (record.iter(), 0);
        while let Some(field) = fields.next() {
            let mut text = unquoted(field).to_owned();
            if separator == b',' {
                reader.go_on()?;
                let parts = parts_cut_off(&text, fields.clone(), reader);
                text.extend(fields.by_ref().take(parts).flat_map(|part| [",", part]));
            }
            if has_swallowed_rows(&text, separator, reader) {
                let note = "a quote here seems not to be closed, so the lines after it are read as one cell";
                notes.push(Note::new("quote", row, note));
            }
            if table.add(row, column, &text) >= Some(MAX_CELLS) {
                return Err(TOO_MANY_CELLS);
            }
            column += 1;
        }
    }
    Ok(table)
}

/// How many of the fields after `first` belong to it, because it has commas of its own and was not quoted.
fn parts_cut_off<'a>(first: &str, later: impl Iterator<Item = &'a str> + Clone, reader: &Reader) -> usize {
    let depth = |text: &str| text.matches('[').count() as isize - text.matches(']').count() as isize;
    let mut open = depth(first);
    if open > 0 {
        let closes = |field: &str| {
            open += depth(field);
            open <= 0
        };
        return later.take(8).position(closes).map_or(0, |last| last + 1);
    }
    let is_move = |word: &str| text::is_move_word(word, reader.puzzle);
    // A comma within an algorithm has a space after it, and a move before it.
    if !text::words(first).next_back().is_some_and(is_move) {
        return 0;
    }
    let is_one_short_word = |field: &str| field.trim().len() <= 4 && !field.trim().contains(' ');
    let starts_with_a_move = |field: &str| text::words(field).next().is_some_and(is_move);
    let goes_on =
        |field: &&str| field.starts_with(' ') && (starts_with_a_move(field) || is_one_short_word(field));
    let parts: Vec<&str> = later.take_while(goes_on).take(MOST_PARTS).collect();
    if !parts.first().is_some_and(|part| starts_with_a_move(part)) {
        return 0;
    }
    let whole = format!("{first},{}", parts.join(","));
    // A list of single moves stays whole even with a typing error, so that no part of it loads.
    let is_a_list = parts.len() > 1 && parts.iter().all(|part| is_one_short_word(part));
    let reads = || matches!(text::read(&whole, Setting::UNKNOWN, reader).content, Content::Algorithm(_));
    // Letters alone are more likely the headings of a grid.
    let has_suffixes = whole.contains(|sign: char| sign == '2' || is_prime(sign));
    if has_suffixes && (is_a_list || reads()) { parts.len() } else { 0 }
}

fn has_swallowed_rows(cell: &str, separator: u8, reader: &Reader) -> bool {
    let has_moves = |field: &str| text::has_a_run_of_moves(field, reader.puzzle);
    let is_a_row = |line: &str| line.split(char::from(separator)).skip(1).any(has_moves);
    cell.lines().skip(1).any(|line| is_a_row(line) && !line.contains('['))
}

/// After a space, the reader takes a field's quotes for text.
fn unquoted(field: &str) -> &str {
    field.trim().strip_prefix('"').and_then(|inside| inside.strip_suffix('"')).unwrap_or(field)
}

//! A text file as tables: finds its encoding, and whether and how its lines are split into cells.

use encoding_rs::{Encoding, MACINTOSH, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::line::{self, Content};
use super::{Cell, MAX_CELLS, Notes, Reader, SheetError, TOO_MANY_CELLS, Table, markdown};

/// The separator is read by this many lines, from the first with moves on.
const SAMPLE: usize = 200;
/// Only this many bytes of each of those lines count.
const SAMPLE_WIDTH: usize = 1 << 14;

pub fn tables(bytes: &[u8], reader: Reader, notes: &mut Notes) -> Result<Vec<Table>, SheetError> {
    let text =
        decoded(bytes, notes)?.replace("\r\n", "\n").replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n");
    if text.lines().filter(|line| !line.is_empty()).nth(MAX_CELLS).is_some() {
        return Err(TOO_MANY_CELLS);
    }
    if text.lines().any(markdown::is_rule) {
        return markdown::tables(&text);
    }
    let skipped = text.lines().position(line::has_a_run_of_moves).unwrap_or(0).saturating_sub(20);
    let lines = text.lines().skip(skipped).take(SAMPLE);
    let sample: String =
        lines.flat_map(|line| [&line[..line.floor_char_boundary(SAMPLE_WIDTH)], "\n"]).collect();
    let score = |table: &Table| {
        let algorithms = table.cells.iter().flat_map(|cell| cell.text.lines()).filter_map(|line| {
            match line::read(line, false, reader).content {
                Content::Algorithm(_, certainty) => Some(certainty as usize),
                _ => None,
            }
        });
        algorithms.fold((0, 0), |(sure, any), certainty| (sure + certainty / 2, any + certainty.min(1)))
    };
    // A line that reads whole is a list's, so on a tie no separator wins.
    let readings = [Some(b'|'), Some(b','), Some(b';'), Some(b'\t'), None]
        .into_iter()
        .filter_map(|separator| Some((score(&split(&sample, separator, &mut Vec::new()).ok()?), separator)));
    Ok(vec![split(
        &text,
        readings.max_by_key(|(score, _)| *score).and_then(|(_, separator)| separator),
        notes,
    )?])
}

fn decoded(bytes: &[u8], notes: &mut Notes) -> Result<String, SheetError> {
    let zeros =
        |first: usize| bytes.iter().skip(first).step_by(2).take(500).filter(|&&byte| byte == 0).count();
    let is_wide = |first: usize| 2 * zeros(first) > (bytes.len() / 2).min(500);
    // The typographic prime is the sign that tells the two old encodings apart.
    let primes =
        |prime: u8| bytes.windows(2).filter(|pair| pair[1] == prime && b"UDLRFBM".contains(&pair[0])).count();
    let encoding = match Encoding::for_bom(bytes) {
        Some((encoding, _)) => encoding,
        None if is_wide(1) => UTF_16LE,
        None if is_wide(0) => UTF_16BE,
        None if bytes.utf8_chunks().any(|chunk| !chunk.valid().is_ascii()) && is_mostly_utf8(bytes)
            || bytes.is_ascii() =>
        {
            UTF_8
        }
        None if primes(0xd5) > primes(0x92) => MACINTOSH,
        None => WINDOWS_1252,
    };
    let (text, _, is_malformed) = encoding.decode(bytes);
    if text.contains('\0') {
        return Err(SheetError::Foreign);
    }
    let line_of = |is_odd: fn(char) -> bool| {
        text.lines().position(|line| line.contains(is_odd)).map(|line| (line + 1).to_string())
    };
    if is_malformed {
        notes.extend(
            line_of(|sign| sign == char::REPLACEMENT_CHARACTER)
                .map(|line| (line, format!("some bytes are not valid {}", encoding.name()))),
        );
    } else if encoding.is_single_byte() {
        notes.extend(
            line_of(|sign| !sign.is_ascii() && sign.is_alphabetic())
                .map(|line| (line, format!("this is not UTF-8, so it is read as {}", encoding.name()))),
        );
    }
    Ok(text.into_owned())
}

fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let balance = bytes.utf8_chunks().map(|chunk| {
        (chunk.valid().len() - chunk.valid().chars().count()) as i64 - chunk.invalid().len() as i64
    });
    balance.sum::<i64>() > 0
}

/// With no separator, each line is a cell.
fn split(text: &str, separator: Option<u8>, notes: &mut Notes) -> Result<Table, SheetError> {
    let mut table = Table { is_text: true, ..Table::default() };
    let Some(separator) = separator else {
        let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
        table.cells.extend(lines.map(|(row, line)| Cell { row, column: 0, text: line.into() }));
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
        let start = text.len()
            - text[record.position().map_or(counted, |position| position.byte() as usize)..]
                .trim_start_matches('\n')
                .len();
        row += text[counted..start].matches('\n').count();
        counted = start;
        let (mut fields, mut column) = (record.iter(), 0);
        while let Some(field) = fields.next() {
            let mut text = unquoted(field).to_owned();
            // A commutator that was not quoted is split at its own comma.
            while separator == b','
                && text.matches('[').count() > text.matches(']').count()
                && text.len() < 1000
                && fields.clone().take(8).any(|later| later.contains(']'))
            {
                text.extend([",", fields.next().unwrap_or_default()]);
            }
            if text.lines().skip(1).any(|line| {
                line.split(char::from(separator)).skip(1).any(line::has_a_run_of_moves) && !line.contains('[')
            }) {
                notes.push((
                    row.to_string(),
                    "a quote here seems not to be closed, so the lines after it are read as one cell".into(),
                ));
            }
            table.cells.extend((!text.trim().is_empty()).then_some(Cell { row, column, text }));
            column += 1;
            if table.cells.len() > MAX_CELLS {
                return Err(TOO_MANY_CELLS);
            }
        }
    }
    Ok(table)
}

/// After a space, the reader takes a field's quotes for text.
fn unquoted(field: &str) -> &str {
    field.trim().strip_prefix('"').and_then(|inside| inside.strip_suffix('"')).unwrap_or(field)
}

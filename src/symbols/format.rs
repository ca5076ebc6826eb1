//! The `.sym` format: JSON, one operator a line.

use std::borrow::Borrow;
use std::collections::HashSet;
use std::ops::RangeInclusive;

use serde::Deserialize;

use super::{MAX_REMEMBERED, Symbol};
use crate::host::Threads;
use crate::puzzle::{Cubicle, Kind, Operator, Sequence, Sticker};
use crate::syntax;
use crate::text::snippet;

const FORMAT: &str = "cube-sym";
/// A file has the earliest version that can hold it, so that older programs read all that they can.
const VERSIONS: RangeInclusive<u64> = 1..=2;
/// The most bytes in a file.
pub const MAX_FILE: usize = 64 << 20;
/// The bytes that are worth handing to another thread.
const PART: usize = 1 << 16;
/// What follows the last record.
const END: &str = "\n]}\n";

/// What comes before the first record.
fn start(version: u64) -> String {
    format!(r#"{{"format": "{FORMAT}", "version": {version}, "operators": ["#)
}

/// Why some bytes are not a symbol file, or some names cannot become one.
#[derive(Debug, thiserror::Error)]
pub enum FormatError {
    #[error("a symbol file may be no larger than the limit of 64 MiB")]
    TooLarge,
    #[error("it is empty")]
    Empty,
    #[error("line {0} is not valid UTF-8 (or UTF-16 with a BOM)")]
    Encoding(usize),
    #[error("it is not valid JSON: {0}")]
    Json(serde_json::Error),
    #[error("it is not a symbol file, as it lacks `\"format\": \"{FORMAT}\"`")]
    Foreign,
    #[error("it has format version {0}, and this release reads version 1 and version 2")]
    Version(String),
    #[error("{0}")]
    Shape(serde_json::Error),
    #[error("operator {number} (`{name}`): {fault}")]
    Operator { number: usize, name: String, fault: String },
}

/// What every version has, however the rest may change.
#[derive(Deserialize)]
struct Header {
    format: Option<String>,
    version: Option<serde_json::Number>,
}

// Unknown fields are refused: ignoring a misspelt `centers` would misread the operator.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    format: String,
    version: u64,
    operators: Vec<Checked>,
}

/// A record is checked as soon as it is read, so that the records are never all in memory.
#[derive(Deserialize)]
#[serde(from = "Record")]
struct Checked(Result<Symbol, Faulty>);

struct Faulty {
    name: String,
    fault: String,
}

/// A list may have any length, so that an error can name a wrong one. The right length needs no allocation.
type Numbers = smallvec::SmallVec<[u8; 20]>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Record {
    /// Only a generator has none.
    name: Option<String>,
    /// A group has these in place of all the other fields.
    generators: Option<Vec<Record>>,
    location: Option<Numbers>,
    twist: Option<Numbers>,
    centres: Option<Numbers>,
    moves: Option<String>,
    inverse: Option<String>,
}

/// Whether some bytes are JSON that names this format, whatever else may be wrong with them.
pub fn is_claimed_by(bytes: &[u8]) -> bool {
    let text = encoding_rs::UTF_8.decode(bytes).0;
    text.trim_start().starts_with(['{', '[']) && text.contains(&format!("\"{FORMAT}\""))
}

pub fn read(bytes: &[u8], threads: Threads) -> Result<Vec<Symbol>, FormatError> {
    if bytes.len() > MAX_FILE {
        return Err(FormatError::TooLarge);
    }
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    if malformed {
        let good = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
        return Err(FormatError::Encoding(1 + good.matches('\n').count()));
    }
    let records = read_as_written(&text, threads).map_or_else(|| read_any_layout(&text), Ok)?;
    let mut names = HashSet::with_capacity(records.len());
    for (number, Checked(checked)) in (1..).zip(&records) {
        let (name, fault) = match checked {
            Ok(symbol) if names.insert(&symbol.name) => continue,
            Ok(symbol) => (&symbol.name, "the name appears twice"),
            Err(Faulty { name, fault }) => (name, fault.as_str()),
        };
        return Err(FormatError::Operator { number, name: snippet(name), fault: fault.into() });
    }
    Ok(records.into_iter().filter_map(|Checked(checked)| checked.ok()).collect())
}

fn read_any_layout(text: &str) -> Result<Vec<Checked>, FormatError> {
    match serde_json::from_str::<File>(text) {
        Ok(file) if file.format == FORMAT && VERSIONS.contains(&file.version) => Ok(file.operators),
        other => Err(diagnose(text, other.err())),
    }
}

/// A file in the layout of [`write`] can be cut between its lines, and read on all cores.
fn read_as_written(text: &str, threads: Threads) -> Option<Vec<Checked>> {
    let (mut rest, mut parts) = (text.strip_prefix(&start(1))?.strip_suffix(END)?, Vec::new());
    while let (first, later) = rest.split_at(rest.floor_char_boundary(PART))
        && let Some(comma) = later.find(",\n")
    {
        parts.push(&rest[..first.len() + comma]);
        rest = &later[comma + 1..];
    }
    parts.push(rest);
    let read = |part: &[&str]| serde_json::from_str::<Vec<Checked>>(&format!("[{}]", part[0])).ok();
    let mut records = Vec::new();
    // An empty part would hide a stray comma.
    let take = |part: Option<Vec<_>>| {
        part.filter(|part| !part.is_empty()).map(|part| records.extend(part)).ok_or(())
    };
    threads.in_chunks(&parts, 1, read, take).ok().map(|()| records)
}

/// Blames the format or the version before any detail, which they would explain.
fn diagnose(text: &str, detail: Option<serde_json::Error>) -> FormatError {
    match (serde_json::from_str::<Header>(text), detail) {
        _ if text.trim().is_empty() => FormatError::Empty,
        (Err(error), _) if !error.is_data() => FormatError::Json(error),
        (Ok(header), _) if header.format.as_deref() != Some(FORMAT) => FormatError::Foreign,
        (Ok(Header { version: Some(version), .. }), _)
            if version.as_u64().is_none_or(|own| !VERSIONS.contains(&own)) =>
        {
            FormatError::Version(version.to_string())
        }
        (_, Some(detail)) if text.contains(FORMAT) => FormatError::Shape(detail),
        _ => FormatError::Foreign,
    }
}

pub fn write(symbols: &[impl Borrow<Symbol>]) -> Result<Vec<u8>, FormatError> {
    let needs_more = |symbol: &Symbol| symbol.is_group() || !symbol.inverse_side.is_empty();
    let mut text = start(if symbols.iter().map(Borrow::borrow).any(needs_more) { 2 } else { 1 });
    for (place, symbol) in symbols.iter().enumerate() {
        text.push_str(if place == 0 { "\n  " } else { ",\n  " });
        write_record(symbol.borrow(), &mut text);
        if text.len() + END.len() > MAX_FILE {
            return Err(FormatError::TooLarge);
        }
    }
    Ok((text + END).into_bytes())
}

/// Neither a name nor a move has a character that JSON would escape.
fn write_record(symbol: &Symbol, out: &mut String) {
    out.extend([r#"{"name": ""#, &symbol.name, "\", "]);
    if !symbol.is_group() {
        return write_operator(symbol, out);
    }
    for (place, generator) in symbol.generators.iter().enumerate() {
        out.push_str(if place == 0 { r#""generators": [{"# } else { ", {" });
        write_operator(generator, out);
    }
    out.push_str("]}");
}

/// Writes the fields of an operator, and ends its record.
fn write_operator(Symbol { operator, moves, inverse_side, .. }: &Symbol, out: &mut String) {
    let (location, twist) = operator.arrays();
    write_numbers("\"location", &location, out);
    write_numbers(", \"twist", &twist, out);
    if operator.moves_centres() {
        write_numbers(", \"centres", &operator.centres(), out);
    }
    let inverse = Some(inverse_side).filter(|moves| !moves.is_empty());
    for (field, moves) in [("moves", moves.as_ref()), ("inverse", inverse)] {
        if let Some(moves) = moves {
            out.extend([", \"", field, "\": \""]);
            moves.write(out);
            out.push('"');
        }
    }
    out.push('}');
}

/// The numbers are below 20. Their first digit is written and then kept or not, as a branch on it would be mispredicted.
fn write_numbers(opening: &str, numbers: &[u8], out: &mut String) {
    let (mut text, mut length) = ([0; 3 * 20], 0);
    for number in numbers {
        text[length] = b'1';
        length += usize::from(number / 10);
        text[length..length + 2].copy_from_slice(&[b'0' + number % 10, b',']);
        length += 2;
    }
    out.extend([opening, "\": [", str::from_utf8(&text[..length - 1]).expect("it is ASCII"), "]"]);
}

impl From<Record> for Checked {
    fn from(record: Record) -> Checked {
        let (value, name) = (record.named_value(), record.name.unwrap_or_default());
        Checked(match value {
            Ok(symbol) => Ok(Symbol { name, ..symbol }),
            Err(fault) => Err(Faulty { name, fault }),
        })
    }
}

impl Record {
    /// The symbol, but for its name.
    fn named_value(&self) -> Result<Symbol, String> {
        syntax::check_name(self.name.as_ref().ok_or("it has a missing field `name`")?)
            .map_err(|bad| bad.to_string())?;
        let Some(generators) = &self.generators else { return self.value() };
        let has_arrays = [&self.location, &self.twist, &self.centres].iter().any(|field| field.is_some());
        if has_arrays || self.moves.is_some() || self.inverse.is_some() || generators.is_empty() {
            return Err("a group has a `name`, one or more `generators`, and nothing else".into());
        }
        let value = |(number, record): (usize, &Record)| match record {
            Record { name: None, generators: None, inverse: None, .. } => {
                record.value().map_err(|fault| format!("generator {number}: {fault}"))
            }
            _ => Err(format!("generator {number} may have only the arrays and `moves`")),
        };
        Ok(Symbol::group(String::new(), (1..).zip(generators).map(value).collect::<Result<_, _>>()?))
    }

    fn value(&self) -> Result<Symbol, String> {
        let operator = self.operator()?;
        let (moves, inverse) = (moves_of("moves", &self.moves)?, moves_of("inverse", &self.inverse)?);
        match &moves {
            Some(moves) if moves.operator() != operator => {
                Err("`moves` does not agree with the arrays".into())
            }
            None if inverse.is_some() => Err("`inverse` needs `moves`".into()),
            _ => Ok(Symbol {
                inverse_side: inverse.unwrap_or_default(),
                ..Symbol::new(String::new(), operator, moves)
            }),
        }
    }

    fn operator(&self) -> Result<Operator, String> {
        let location = self.location.as_deref().ok_or("it has a missing field `location`")?;
        let twist = self.twist.as_deref().ok_or("it has a missing field `twist`")?;
        let centres = self.centres.as_deref().unwrap_or(&[0, 1, 2, 3, 4, 5]);
        for (field, numbers, length) in
            [("location", location, 20), ("twist", twist, 20), ("centres", centres, 6)]
        {
            if numbers.len() != length {
                return Err(format!("`{field}` has a length of {}, not {length}", numbers.len()));
            }
        }
        let mut images = [None; Cubicle::COUNT];
        let mut taken = [false; Cubicle::COUNT];
        for home in Cubicle::all() {
            let (field, first, number, side) = match home.kind() {
                Kind::Centre => ("centres", 20, centres[home.index() - 20], 0),
                _ => ("location", 0, location[home.index()], twist[home.index()]),
            };
            let cubicle =
                Cubicle::from_index(first + usize::from(number)).filter(|place| place.kind() == home.kind());
            let Some(cubicle) = cubicle else {
                return Err(format!(
                    "`{field}` sends {home} to {number}, which is out of range for {}s",
                    home.kind()
                ));
            };
            if std::mem::replace(&mut taken[cubicle.index()], true) {
                return Err(format!("`{field}` has {number} twice, so it is not a permutation"));
            }
            if side >= home.sides() {
                return Err(format!(
                    "`twist` gives {home} {side}, which is out of range for {}s",
                    home.kind()
                ));
            }
            images[home.index()] = Some(Sticker { cubicle, side });
        }
        Ok(Operator::from_fn(|home| images[home.index()].expect("each was set")))
    }
}

fn moves_of(field: &str, text: &Option<String>) -> Result<Option<Sequence>, String> {
    let Some(text) = text else { return Ok(None) };
    let moves = syntax::plain_moves(text)
        .ok_or_else(|| format!("`{field}` must be plain moves, such as `R U2 R'`"))?;
    let sequence = Sequence::from_iter(moves);
    if sequence.len() > MAX_REMEMBERED {
        return Err(format!("`{field}` is longer than the limit of 10,000"));
    }
    Ok(Some(sequence))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::testing::{any_moves, any_operator, seeded};
    use proptest::{collection::vec, prelude::*};

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn reading_gives_back_what_was_written(states in vec(any_operator(), 0..5), algorithms in vec(any_moves(0..9), 0..5)) {
            let spelled = algorithms.into_iter().map(Sequence::from_iter).map(|moves| (moves.operator(), Some(moves)));
            let values = states.into_iter().map(|state| (state, None)).chain(spelled).enumerate();
            let symbols: Vec<_> = values.map(|(n, (operator, moves))| Symbol::new(format!("größe_{n}"), operator, moves)).collect();
            prop_assert_eq!(read(&write(&symbols)?, Threads::One)?, symbols);
        }
    }

    #[test]
    fn a_long_file_is_read_in_parts_and_a_stray_comma_at_a_cut_is_still_refused() {
        let symbol = |n| Symbol::new(format!("größe_{n}"), Operator::IDENTITY, None);
        let symbols: Vec<_> = (0..PART / 50).map(symbol).collect();
        let text = String::from_utf8(write(&symbols).unwrap()).unwrap();
        assert_eq!(
            read_as_written(&text, Threads::OnePerCore).map(|records| records.len()),
            Some(symbols.len())
        );
        assert_eq!(read(text.as_bytes(), Threads::OnePerCore).unwrap(), symbols);
        let stray = text.replace(END, &format!("{},\n{END}", " ".repeat(PART)));
        assert!(matches!(read(stray.as_bytes(), Threads::OnePerCore), Err(FormatError::Json(_))));
    }
}

//! The `.sym` format: JSON, one operator a line.

use std::borrow::Borrow;
use std::collections::HashSet;
use std::io::Write;

use serde::{Deserialize, Serialize};

use super::{MAX_REMEMBERED, Symbol};
use crate::puzzle::{Cubicle, Kind, Operator, Sequence, Sticker};
use crate::syntax;
use crate::text::snippet;

const FORMAT: &str = "cube-sym";
const VERSION: u64 = 1;
/// The most bytes in a file.
pub const MAX_FILE: usize = 64 << 20;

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
    #[error("it has format version {0}, and this release reads version {VERSION}")]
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
    operators: Vec<Record>,
}

/// Of any length, so that a wrong one can be named; the right one needs no allocation.
type Numbers = smallvec::SmallVec<[u8; 20]>;

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct Record {
    name: String,
    location: Numbers,
    twist: Numbers,
    #[serde(skip_serializing_if = "Option::is_none")]
    centres: Option<Numbers>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<String>,
}

pub fn read(bytes: &[u8]) -> Result<Vec<Symbol>, FormatError> {
    if bytes.len() > MAX_FILE {
        return Err(FormatError::TooLarge);
    }
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    if malformed {
        let good = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
        return Err(FormatError::Encoding(1 + good.matches('\n').count()));
    }
    let file = match serde_json::from_str::<File>(&text) {
        Ok(file) if file.format == FORMAT && file.version == VERSION => file,
        other => return Err(diagnose(&text, other.err())),
    };
    let mut names = HashSet::with_capacity(file.operators.len());
    let symbols = file.operators.iter().enumerate().map(|(place, record)| {
        let symbol =
            if names.insert(&record.name) { record.check() } else { Err("the name appears twice".into()) };
        symbol.map_err(|fault| FormatError::Operator {
            number: place + 1,
            name: snippet(&record.name),
            fault,
        })
    });
    symbols.collect()
}

/// Blames the format or the version before any detail, which they would explain.
fn diagnose(text: &str, detail: Option<serde_json::Error>) -> FormatError {
    match (serde_json::from_str::<Header>(text), detail) {
        _ if text.trim().is_empty() => FormatError::Empty,
        (Err(error), _) if !error.is_data() => FormatError::Json(error),
        (Ok(header), _) if header.format.as_deref() != Some(FORMAT) => FormatError::Foreign,
        (Ok(Header { version: Some(version), .. }), _) if version.as_u64() != Some(VERSION) => {
            FormatError::Version(version.to_string())
        }
        (_, Some(detail)) if text.contains(FORMAT) => FormatError::Shape(detail),
        _ => FormatError::Foreign,
    }
}

pub fn write(symbols: &[impl Borrow<Symbol>]) -> Result<Vec<u8>, FormatError> {
    const END: &[u8] = b"\n]}\n";
    let mut bytes = format!(r#"{{"format": "{FORMAT}", "version": {VERSION}, "operators": ["#).into_bytes();
    for (place, symbol) in symbols.iter().enumerate() {
        bytes.extend(if place == 0 { "\n  " } else { ",\n  " }.bytes());
        let mut serializer = serde_json::Serializer::with_formatter(&mut bytes, Spaced);
        Record::from(symbol.borrow()).serialize(&mut serializer).map_err(FormatError::Shape)?;
        if bytes.len() + END.len() > MAX_FILE {
            return Err(FormatError::TooLarge);
        }
    }
    bytes.extend(END);
    Ok(bytes)
}

/// JSON on one line, with spaces between fields and none in arrays.
struct Spaced;

impl serde_json::ser::Formatter for Spaced {
    fn begin_object_key<W: ?Sized + Write>(&mut self, writer: &mut W, first: bool) -> std::io::Result<()> {
        writer.write_all(if first { b"" } else { b", " })
    }

    fn begin_object_value<W: ?Sized + Write>(&mut self, writer: &mut W) -> std::io::Result<()> {
        writer.write_all(b": ")
    }
}

impl From<&Symbol> for Record {
    fn from(Symbol { name, operator, moves }: &Symbol) -> Record {
        let (location, twist) = operator.arrays();
        Record {
            name: name.clone(),
            location: location.into(),
            twist: twist.into(),
            centres: operator.moves_centres().then(|| operator.centres()[..].into()),
            moves: moves.as_ref().map(Sequence::to_string),
        }
    }
}

impl Record {
    fn check(&self) -> Result<Symbol, String> {
        syntax::check_name(&self.name).map_err(|bad| bad.to_string())?;
        let operator = self.operator()?;
        let moves = self.moves.as_deref().map(|text| agreeing_moves(text, operator)).transpose()?;
        Ok(Symbol { name: self.name.clone(), operator, moves })
    }

    fn operator(&self) -> Result<Operator, String> {
        let centres = self.centres.as_deref().unwrap_or(&[0, 1, 2, 3, 4, 5]);
        for (field, numbers, length) in
            [("location", &*self.location, 20), ("twist", &self.twist, 20), ("centres", centres, 6)]
        {
            if numbers.len() != length {
                return Err(format!("`{field}` has a length of {}, not {length}", numbers.len()));
            }
        }
        let mut images: Vec<Sticker> = Vec::with_capacity(Cubicle::COUNT);
        let mut taken = [false; Cubicle::COUNT];
        for home in Cubicle::all() {
            let (field, first, number, side) = match home.kind() {
                Kind::Centre => ("centres", 20, centres[home.index() - 20], 0),
                _ => ("location", 0, self.location[home.index()], self.twist[home.index()]),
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
            images.push(Sticker { cubicle, side });
        }
        Ok(Operator::from_fn(|home| images[home.index()]))
    }
}

fn agreeing_moves(text: &str, operator: Operator) -> Result<Sequence, String> {
    let moves = syntax::plain_moves(text).ok_or("`moves` must be plain moves, such as `R U2 R'`")?;
    let sequence = Sequence::from_iter(moves);
    if sequence.len() > MAX_REMEMBERED {
        return Err("`moves` is longer than the limit of 10,000".into());
    }
    if sequence.operator() != operator {
        return Err("`moves` does not agree with the arrays".into());
    }
    Ok(sequence)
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
            let symbols: Vec<_> = values.map(|(n, (operator, moves))| Symbol { name: format!("größe_{n}"), operator, moves }).collect();
            prop_assert_eq!(read(&write(&symbols)?)?, symbols);
        }
    }
}

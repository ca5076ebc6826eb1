//! How a symbol file writes one name, or the lettering, and how that is checked.

use serde::{Deserialize, Serialize};

use super::symbol::{MAX_REMEMBERED, Symbol};
use crate::blindfold::Lettering;
use crate::puzzle::{Cubicle, Kind, Operator, Places, Puzzle, Sequence, Sticker};
use crate::syntax;
use crate::text::snippet;

/// A list may have any length, so that an error can name a wrong one. The right length needs no allocation.
type Numbers = smallvec::SmallVec<[u8; 20]>;

// Unknown fields are refused: ignoring a misspelt `centers` would misread the operator.
#[derive(Default, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    /// Only a generator has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// A group has these in place of the arrays and the moves.
    #[serde(skip_serializing_if = "Option::is_none")]
    generators: Option<Vec<Record>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ignoring: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    location: Option<Numbers>,
    #[serde(skip_serializing_if = "Option::is_none")]
    twist: Option<Numbers>,
    #[serde(skip_serializing_if = "Option::is_none")]
    centres: Option<Numbers>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    inverse: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    written: Option<String>,
}

impl From<&Symbol> for Record {
    fn from(symbol: &Symbol) -> Record {
        let Symbol { name, operator, moves, inverse_side, written, generators, ignored } = symbol;
        let name = (!name.is_empty()).then(|| name.clone());
        if symbol.is_group() {
            return Record {
                name,
                generators: Some(generators.iter().map(Record::from).collect()),
                ignoring: (!ignored.is_empty())
                    .then(|| ignored.words(Puzzle::cube()).into_iter().map(Into::into).collect()),
                ..Record::default()
            };
        }
        let (location, twist) = operator.arrays();
        Record {
            name,
            location: Some(location.into()),
            twist: Some(twist.into()),
            centres: operator.moves_centres().then(|| Numbers::from_slice(&operator.centres())),
            moves: moves.as_ref().map(Sequence::to_string),
            inverse: (!inverse_side.is_empty()).then(|| inverse_side.to_string()),
            written: written.clone(),
            ..Record::default()
        }
    }
}

impl Record {
    /// The symbol, or what is wrong with the record. Only the language can check its written form.
    pub fn symbol(&self) -> Result<Symbol, String> {
        let name = self.name.clone().ok_or("it has a missing field `name`")?;
        syntax::check_name(&name).map_err(|bad| bad.to_string())?;
        let Some(generators) = &self.generators else { return Ok(Symbol { name, ..self.value()? }) };
        let has_arrays = [&self.location, &self.twist, &self.centres].iter().any(|field| field.is_some());
        let has_moves = [&self.moves, &self.inverse, &self.written].iter().any(|field| field.is_some());
        if has_arrays || has_moves || generators.is_empty() {
            return Err(
                "a group has a `name`, one or more `generators`, perhaps `ignoring`, and nothing else".into(),
            );
        }
        let places = |word: &String| {
            Places::named(Puzzle::cube(), word)
                .ok_or_else(|| format!("`{}` in `ignoring` names no places", snippet(word)))
        };
        let ignored = self.ignoring.iter().flatten().map(places).collect::<Result<Places, _>>()?;
        let generator = |(number, record): (usize, &Record)| {
            record.generator(&ignored).map_err(|fault| format!("generator {number}: {fault}"))
        };
        Ok(Symbol::group(name, (1..).zip(generators).map(generator).collect::<Result<_, _>>()?, ignored))
    }

    fn generator(&self, ignored: &Places) -> Result<Symbol, String> {
        let Record { name: None, generators: None, inverse: None, written: None, .. } = self else {
            return Err("it may have only the arrays and `moves`".into());
        };
        let generator = self.value()?;
        match ignored.ignored_in(&generator.operator).map_err(|places| places.map(Cubicle::from)) {
            Ok(_) => Ok(generator),
            Err([from, to]) => Err(format!("it takes `{from}`, which is ignored, to `{to}`, which is not")),
        }
    }

    /// The operator and its moves, without a name.
    pub fn value(&self) -> Result<Symbol, String> {
        let operator = self.operator()?;
        let (moves, inverse) = (moves_of("moves", &self.moves)?, moves_of("inverse", &self.inverse)?);
        match &moves {
            _ if self.ignoring.is_some() => Err("`ignoring` needs `generators`".into()),
            Some(moves) if moves.operator() != operator => {
                Err("`moves` does not agree with the arrays".into())
            }
            None if inverse.is_some() => Err("`inverse` needs `moves`".into()),
            None if self.written.is_some() => Err("`written` needs `moves`".into()),
            _ => Ok(Symbol {
                inverse_side: inverse.unwrap_or_default(),
                written: self.written.clone(),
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

/// The lettering, with the fields that `letters` gives in JSON.
#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct LetteringRecord {
    edges: String,
    corners: String,
    buffers: [String; 2],
}

impl From<&Lettering> for LetteringRecord {
    fn from(lettering: &Lettering) -> LetteringRecord {
        LetteringRecord {
            edges: lettering.scheme(Kind::Edge),
            corners: lettering.scheme(Kind::Corner),
            buffers: lettering.buffer_names(),
        }
    }
}

impl LetteringRecord {
    pub fn lettering(&self) -> Result<Lettering, String> {
        let mut lettering = Lettering::default();
        lettering
            .set_scheme(&format!("{}{}", self.edges, self.corners))
            .map_err(|fault| fault.to_string())?;
        if self.edges.chars().count() != self.corners.chars().count() {
            return Err("`edges` and `corners` must have 24 letters each".into());
        }
        for (word, kind) in self.buffers.iter().zip([Kind::Edge, Kind::Corner]) {
            let buffer = Sticker::spelled(word).filter(|buffer| buffer.cubicle.kind() == kind);
            lettering.set_buffer(
                buffer.ok_or_else(|| format!("`{}` is no buffer for the {kind}s", snippet(word)))?,
            );
        }
        Ok(lettering)
    }
}

//! How a symbol file writes one name, or the lettering, and how that is checked.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::puzzles::{DefinedPuzzles, PuzzleRecord};
use super::symbol::{MAX_REMEMBERED, Symbol};
use crate::blindfold::Lettering;
use crate::puzzle::{
    AnySequence, Either, Ignored, Kind, Move, Operator, Permutation, Puzzle, Sequence, Spot, Sticker,
    Turning, Twist, WrittenTwist, for_either,
};
use crate::syntax;
use crate::text::snippet;

/// A list may have any length, so that an error can name a wrong one. The right length needs no allocation.
type Numbers = SmallVec<[u16; 20]>;

/// The arrays of the 3×3×3 end here, as its centres have a field of their own.
const FIRST_CENTRE: usize = 20;

// Unknown fields are refused: ignoring a misspelt `centers` would misread the operator.
#[derive(Default, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    /// Only a generator has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// There is none for the 3×3×3, nor for a generator, which is of its group's puzzle.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub puzzle: Option<PuzzleRecord>,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    goal: Option<String>,
}

impl Record {
    pub fn of(symbol: &Symbol, defined: &DefinedPuzzles) -> Record {
        Record { puzzle: defined.record(symbol.puzzle()), ..Record::without_puzzle(symbol) }
    }

    pub fn without_puzzle(symbol: &Symbol) -> Record {
        let Symbol { name, operator, moves, inverse_side, written, goal, generators, ignored } = symbol;
        let name = (!name.is_empty()).then(|| name.clone());
        if symbol.is_group() {
            return Record {
                name,
                generators: Some(generators.iter().map(Record::without_puzzle).collect()),
                ignoring: (!ignored.is_empty())
                    .then(|| ignored.words(symbol.puzzle()).into_iter().map(Into::into).collect()),
                ..Record::default()
            };
        }
        let mut places = &symbol.puzzle().layout.places[..];
        if operator.cube().is_some() {
            places = &places[..FIRST_CENTRE];
        }
        let image = |&place| for_either!(operator, own => Permutation::image(own, place));
        let (location, twist) = places
            .iter()
            .map(image)
            .map(|Spot { place, side }| (place.index() as u16, u16::from(side)))
            .unzip();
        let centres = operator.cube().filter(|own| own.moves_centres()).map(Operator::centres);
        Record {
            name,
            location: Some(location),
            twist: Some(twist),
            centres: centres.map(|centres| centres.into_iter().map(u16::from).collect()),
            moves: moves.as_ref().map(AnySequence::to_string),
            inverse: (!inverse_side.is_empty()).then(|| inverse_side.to_string()),
            written: written.clone(),
            goal: goal.as_deref().map(Into::into),
            ..Record::default()
        }
    }

    /// The symbol, or what is wrong with the record. Only the language can check its written form and its goal.
    pub fn symbol(&self, defined: &DefinedPuzzles) -> Result<Symbol, String> {
        let (name, puzzle) =
            (self.name.clone().ok_or("it has a missing field `name`")?, defined.puzzle(&self.puzzle)?);
        syntax::check_name(puzzle, &name).map_err(|bad| bad.to_string())?;
        let Some(generators) = &self.generators else { return Ok(Symbol { name, ..self.value(puzzle)? }) };
        let has_arrays = [&self.location, &self.twist, &self.centres].iter().any(|field| field.is_some());
        let has_moves =
            [&self.moves, &self.inverse, &self.written, &self.goal].iter().any(|field| field.is_some());
        if has_arrays || has_moves || generators.is_empty() {
            return Err(
                "a group has a `name`, one or more `generators`, perhaps `ignoring`, and nothing else".into(),
            );
        }
        let places = |word: &String| {
            Ignored::named(puzzle, word)
                .ok_or_else(|| format!("`{}` in `ignoring` names no places", snippet(word)))
        };
        let ignored = self.ignoring.iter().flatten().map(places).collect::<Result<Ignored, _>>()?;
        let generator = |(number, record): (usize, &Record)| {
            record.generator(puzzle, &ignored).map_err(|fault| format!("generator {number}: {fault}"))
        };
        Ok(Symbol::group(name, (1..).zip(generators).map(generator).collect::<Result<_, _>>()?, ignored))
    }

    fn generator(&self, puzzle: &'static Puzzle, ignored: &Ignored) -> Result<Symbol, String> {
        let Record {
            name: None,
            puzzle: None,
            generators: None,
            inverse: None,
            written: None,
            goal: None,
            ..
        } = self
        else {
            return Err("it may have only the arrays and `moves`".into());
        };
        let generator = self.value(puzzle)?;
        let outward = for_either!(&generator.operator, own => ignored.ignored_in(own).err());
        match outward.map(|places| places.map(|place| puzzle.layout.name(place))) {
            None => Ok(generator),
            Some([from, to]) => Err(format!("it takes `{from}`, which is ignored, to `{to}`, which is not")),
        }
    }

    /// The operator and its moves, without a name.
    pub fn value(&self, puzzle: &'static Puzzle) -> Result<Symbol, String> {
        if puzzle.is_the_cube() {
            return self.value_with::<Move>(puzzle, syntax::plain_moves);
        }
        let read = |word| WrittenTwist::read(puzzle, word).map(Twist::from);
        self.value_with::<Twist>(puzzle, |text| {
            text.split_whitespace().filter(|&word| word != "Identity").map(read).collect()
        })
    }

    fn value_with<'a, M: Turning>(
        &'a self,
        puzzle: &'static Puzzle,
        read: impl Fn(&'a str) -> Option<Vec<M>>,
    ) -> Result<Symbol, String> {
        let operator: M::Effect = self.operator(puzzle)?;
        let moves_of = |field, text: &'a Option<String>| {
            text.as_deref().map(|text| checked(field, read(text))).transpose()
        };
        let (moves, inverse) = (moves_of("moves", &self.moves)?, moves_of("inverse", &self.inverse)?);
        match &moves {
            _ if self.ignoring.is_some() => Err("`ignoring` needs `generators`".into()),
            Some(moves) if M::product(puzzle, moves.moves()) != operator => {
                Err("`moves` does not agree with the arrays".into())
            }
            None if inverse.is_some() => Err("`inverse` needs `moves`".into()),
            None if self.written.is_some() => Err("`written` needs `moves`".into()),
            _ => Ok(Symbol {
                inverse_side: Either::new(inverse.unwrap_or_default()),
                written: self.written.clone(),
                goal: self.goal.as_deref().map(Into::into),
                ..Symbol::new(String::new(), operator, moves)
            }),
        }
    }

    fn operator<P: Permutation>(&self, puzzle: &'static Puzzle) -> Result<P, String> {
        let places = &puzzle.layout.places;
        let (listed, home): (usize, &[u16]) =
            if P::IS_OF_THE_CUBE { (FIRST_CENTRE, &[0, 1, 2, 3, 4, 5]) } else { (places.len(), &[]) };
        let location = self.location.as_deref().ok_or("it has a missing field `location`")?;
        let twist = self.twist.as_deref().ok_or("it has a missing field `twist`")?;
        let centres = self.centres.as_deref().unwrap_or(home);
        for (field, numbers, length) in
            [("location", location, listed), ("twist", twist, listed), ("centres", centres, home.len())]
        {
            if numbers.len() != length {
                return Err(format!("`{field}` has a length of {}, not {length}", numbers.len()));
            }
        }
        let mut images = SmallVec::<[Spot; 26]>::new();
        let mut taken = SmallVec::<[bool; 26]>::from_elem(false, places.len());
        for &home in places {
            let (field, first, number, side) = match home.index().checked_sub(listed) {
                Some(centre) => ("centres", listed, centres[centre], 0),
                None => ("location", 0, location[home.index()], twist[home.index()]),
            };
            let out_of_range = |what: String| {
                Err(format!("{what}, which is out of range for {}", puzzle.layout.kind_of(home).word))
            };
            let Some(&place) =
                places.get(first + usize::from(number)).filter(|place| place.kind() == home.kind())
            else {
                return out_of_range(format!("`{field}` sends {} to {number}", puzzle.layout.name(home)));
            };
            if std::mem::replace(&mut taken[place.index()], true) {
                return Err(format!("`{field}` has {number} twice, so it is not a permutation"));
            }
            if side >= home.sides().into() {
                return out_of_range(format!("`twist` gives {} {side}", puzzle.layout.name(home)));
            }
            images.push(Spot { place, side: side as u8 });
        }
        Ok(P::from_images(puzzle, |home| images[home.index()]))
    }
}

fn checked<M: Turning>(field: &str, moves: Option<Vec<M>>) -> Result<Sequence<M>, String> {
    let sequence = Sequence::from_iter(
        moves.ok_or_else(|| format!("`{field}` must be plain moves, such as `R U2 R'`"))?,
    );
    if sequence.len() > MAX_REMEMBERED {
        return Err(format!("`{field}` is longer than the limit of 10,000"));
    }
    Ok(sequence)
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

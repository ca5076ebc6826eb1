//! The KPuzzle JSON of cubing.js. The aliases are what its earlier versions called each field.

use std::collections::HashSet;
use std::fmt;
use std::marker::PhantomData;

use serde::Deserialize;
use serde::de::{self, Deserializer, MapAccess, SeqAccess, Visitor};

use super::draft::{MoveRecipe, PuzzleDraft};
use super::effect::Rearrangement;
use super::error::{DefinitionError, FilePart};
use super::sets::{PieceLook, PieceSet};
use crate::text::{abridged, snippet};

/// Other fields, such as `$schema` and `svg`, say nothing of the pieces or the moves.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "a KPuzzle definition")]
struct KPuzzle {
    #[serde(default)]
    name: String,
    #[serde(deserialize_with = "orbits")]
    orbits: Vec<KOrbit>,
    #[serde(alias = "startStateData", alias = "startPieces")]
    default_pattern: InFileOrder<KPattern>,
    moves: InFileOrder<InFileOrder<KTransformation>>,
    #[serde(alias = "experimentalDerivedMoves")]
    derived_moves: Option<InFileOrder<String>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an orbit")]
struct KOrbit {
    #[serde(default)]
    orbit_name: String,
    num_pieces: u64,
    #[serde(alias = "orientations")]
    num_orientations: u64,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields, expecting = "the pieces of an orbit")]
struct KPattern {
    #[serde(alias = "permutation")]
    pieces: Vec<u64>,
    orientation: Option<Vec<u64>>,
    orientation_mod: Option<Vec<u64>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields, expecting = "what a move does to an orbit")]
struct KTransformation {
    permutation: Vec<u64>,
    #[serde(alias = "orientation")]
    orientation_delta: Option<Vec<i64>>,
}

pub fn read(text: &str) -> Result<PuzzleDraft, DefinitionError> {
    let file: KPuzzle = serde_json::from_str(text).map_err(|error| {
        // The message quotes the value that is wrong, which may be long, and ends with its line and column.
        DefinitionError::new(format!(
            "this is not a KPuzzle definition: {}",
            abridged(&error.to_string(), 200)
        ))
    })?;
    let mut draft = PuzzleDraft::default();
    draft.name = file.name;
    for (index, orbit) in file.orbits.iter().enumerate() {
        let added = draft.add_set(&orbit.orbit_name, orbit.num_pieces, orbit.num_orientations);
        added.map_err(within(format!("orbits[{index}]")))?;
    }
    for (orbit, pattern) in file.default_pattern.of_orbits(&draft) {
        set_solved(&mut draft, orbit, pattern).map_err(within(format!("defaultPattern.{orbit}")))?;
    }
    for (name, parts) in &file.moves.0 {
        draft.add_move(name, FilePart::Field(format!("moves.{name}")), |draft| {
            given_move(draft, name, parts)
        })?;
    }
    for (name, sequence) in file.derived_moves.into_iter().flat_map(|moves| moves.0) {
        // Where a move is both given and derived, cubing.js never looks at its sequence.
        if file.moves.0.iter().all(|(given, _)| *given != name) {
            let at = FilePart::Field(format!("derivedMoves.{name}"));
            draft.add_move(&name, at, |_| Ok(MoveRecipe::Sequence(sequence)))?;
        }
    }
    Ok(draft)
}

fn within(path: String) -> impl FnOnce(DefinitionError) -> DefinitionError {
    |error| error.at(&FilePart::Field(path))
}

fn set_solved(draft: &mut PuzzleDraft, orbit: &str, pattern: &KPattern) -> Result<(), DefinitionError> {
    let number = draft.set_number(orbit)?;
    let set = &mut draft.sets[number];
    set.check_length(pattern.pieces.len())?;
    let twists = row(set, &pattern.orientation, PieceSet::twist)?;
    let periods = row(set, &pattern.orientation_mod, PieceSet::period)?;
    let look = |place: usize| PieceLook::new(pattern.pieces[place], twists[place], periods[place]);
    set.solved = (0..set.size()).map(look).collect();
    Ok(())
}

fn given_move(
    draft: &PuzzleDraft,
    name: &str,
    parts: &InFileOrder<KTransformation>,
) -> Result<MoveRecipe, DefinitionError> {
    let mut effect = Rearrangement::identity(&draft.sets);
    for (orbit, KTransformation { permutation, orientation_delta }) in parts.of_orbits(draft) {
        let rearranged = draft.set_number(orbit).and_then(|number| {
            let set = &draft.sets[number];
            effect.rearrange(
                set,
                &set.permutation(permutation, 0, name)?,
                &row(set, orientation_delta, signed_twist)?,
            );
            Ok(())
        });
        rearranged.map_err(within(format!("moves.{name}.{orbit}")))?;
    }
    Ok(MoveRecipe::Given(effect))
}

/// The Clock's definition counts a twist backwards as -1.
fn signed_twist(set: &PieceSet, number: i64) -> Result<u8, DefinitionError> {
    let size = set.twist(number.unsigned_abs())?;
    Ok(if number < 0 { set.sides - size } else { size })
}

/// A row that is left out is all zeros.
fn row<T: Copy + Default>(
    set: &PieceSet,
    numbers: &Option<Vec<T>>,
    read: fn(&PieceSet, T) -> Result<u8, DefinitionError>,
) -> Result<Vec<u8>, DefinitionError> {
    let Some(numbers) = numbers else { return Ok(vec![read(set, T::default())?; set.size()]) };
    set.check_length(numbers.len())?;
    numbers.iter().map(|&number| read(set, number)).collect()
}

/// The entries of an object, whose order is that of the puzzle's sets or moves. No key may come twice.
struct InFileOrder<T>(Vec<(String, T)>);

impl<T> InFileOrder<T> {
    /// The entries that count. cubing.js reads only those of the listed orbits, and some files have more. But where
    /// an orbit has no entry, an unknown name may be a slip for it, and so stays to be refused.
    fn of_orbits(&self, draft: &PuzzleDraft) -> Vec<&(String, T)> {
        let known: Vec<_> = self.0.iter().filter(|(name, _)| draft.set_number(name).is_ok()).collect();
        if known.len() == draft.sets.len() { known } else { self.0.iter().collect() }
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for InFileOrder<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(EntriesVisitor(PhantomData)).map(InFileOrder)
    }
}

struct EntriesVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for EntriesVisitor<T> {
    type Value = Vec<(String, T)>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let (mut entries, mut keys) = (Vec::new(), HashSet::new());
        while let Some(key) = map.next_key::<String>()? {
            if !keys.insert(key.clone()) {
                return Err(de::Error::custom(format!("`{}` comes twice", snippet(&key))));
            }
            entries.push((key, map.next_value()?));
        }
        Ok(entries)
    }
}

/// The orbits are a list. In earlier versions they were an object, with their names as its keys.
fn orbits<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<KOrbit>, D::Error> {
    deserializer.deserialize_any(OrbitsVisitor)
}

struct OrbitsVisitor;

impl<'de> Visitor<'de> for OrbitsVisitor {
    type Value = Vec<KOrbit>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of orbits")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Self::Value, A::Error> {
        Vec::deserialize(de::value::SeqAccessDeserializer::new(list))
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Self::Value, A::Error> {
        let entries = EntriesVisitor::<KOrbit>(PhantomData).visit_map(map)?;
        Ok(entries.into_iter().map(|(orbit_name, orbit)| KOrbit { orbit_name, ..orbit }).collect())
    }
}

//! A draft, made into a puzzle.

use super::draft::PuzzleDraft;
use super::effect::Rearrangement;
use super::error::{DefinitionError, refuse};
use super::families::{DefinedFamily, DefinedMoves};
use super::sets::{PieceSet, numbered};
use super::{derivation, names, spelling};
use crate::puzzle::{Family, Layout, MoveName, MoveTable, Origin, Puzzle};

pub fn assembled(mut draft: PuzzleDraft, file_name: &str) -> Result<Puzzle, DefinitionError> {
    if draft.sets.is_empty() {
        refuse!("the definition has no sets of pieces");
    }
    if draft.moves.is_empty() {
        refuse!("the definition has no moves");
    }
    draft.sets.iter().try_for_each(|set| draft.check_is_no_place(&set.name))?;

    let mut effects = derivation::effects(&draft)?;
    let mut layout = Layout::default();
    for set in &mut draft.sets {
        simplify(set, &mut effects);
        layout.add_kind(&set.name, set.sides, set.place_names());
    }
    let defined = DefinedMoves::sorted(&draft, effects)?;
    let moves = move_table(&defined, &layout);
    let is_generator =
        |&number: &usize| !moves.families[number].is_rotation && moves.families[number].order > 1;
    let name = names::of_puzzle(&draft.name, file_name);
    Ok(Puzzle {
        origin: Origin::Definition(spelling::spelled(&name, &draft.sets, &defined)),
        name,
        layout,
        generators: (0..moves.families.len()).filter(is_generator).collect(),
        moves,
        colours: colours(&draft.sets),
        top: None,
        shape: None,
    })
}

/// Drops the twists that no piece shows or no move changes.
fn simplify(set: &mut PieceSet, effects: &mut [Rearrangement]) {
    set.sides = set.shown_sides();
    effects.iter_mut().for_each(|effect| effect.coarsen(set));
    if !effects.iter().any(|effect| effect.twists(set)) {
        set.fix_twists();
        effects.iter_mut().for_each(|effect| effect.coarsen(set));
    }
    set.renumber();
}

fn colours(sets: &[PieceSet]) -> Vec<u16> {
    let stickers = sets.iter().flat_map(|set| set.stickers().map(|sticker| (set.places.start, sticker)));
    numbered(stickers).into_iter().map(|colour| colour as u16).collect()
}

fn move_table(defined: &DefinedMoves, layout: &Layout) -> MoveTable {
    let mut table = MoveTable::default();
    for (DefinedFamily { name, effect, order }, axis) in defined.families.iter().zip(axes(&defined.families))
    {
        let (images, is_rotation) = (effect.images(layout), names::is_rotation(name));
        table.add(Family { name: name.clone(), images, order: *order, axis, is_rotation });
    }
    for (name, meaning) in &defined.aliases {
        table.alias(name.clone(), *meaning);
    }
    let aliases = defined.aliases.iter().map(|(name, _)| name);
    for name in defined.families.iter().map(|family| &family.name).chain(aliases) {
        if let (Some(word), Some(meaning)) = (name.strip_suffix("++"), table.named(name)) {
            table.alias(format!("{word}--"), MoveName { amount: -meaning.amount, ..meaning });
        }
    }
    table
}

/// Families share an axis if they commute with the same families. As each commutes with itself, they then commute too.
fn axes(families: &[DefinedFamily]) -> Vec<usize> {
    let mut commutes = vec![vec![true; families.len()]; families.len()];
    for (first, family) in families.iter().enumerate() {
        for (second, other) in families[..first].iter().enumerate() {
            let does = family.effect.commutes_with(&other.effect);
            (commutes[first][second], commutes[second][first]) = (does, does);
        }
    }
    numbered(commutes.into_iter())
}

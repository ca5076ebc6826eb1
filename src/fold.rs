//! Folding paper in half again and again, along any number of axes, by Gregory Seidman's direct method.
//!
//! With cells counted from 0, a fold makes touching cells differ by XOR with one mask. The masks
//! between neighbouring layers form a palindrome: the old list, the new mask, the old list. So one
//! known layer gives all the rest, and no paper is simulated.

use serde::{Serialize, Serializer};

use crate::error::ErrorKind;

/// The most cells that paper may have.
const MAX_CELLS: i64 = 1 << 24;

/// Each axis's name, and its folds: the one that leaves the low half lying still, then the one that leaves the high half.
const AXES: [(&str, [char; 2]); 3] =
    [("width (x)", ['R', 'L']), ("height (y)", ['B', 'T']), ("depth (z)", ['F', 'N'])];

/// Why paper cannot be folded or unfolded.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum FoldError {
    #[error("the {0} must be at least 1")]
    Empty(&'static str),
    #[error("the {0} is {1}, which is not a power of 2")]
    NotPowerOfTwo(&'static str, i64),
    #[error("the sheet is too large: the limit is 2^24 (16,777,216) cells")]
    TooLarge,
    /// The character, its byte offset among the folds, and the number of axes.
    #[error("invalid character `{0}`: a fold is one of {letters}", letters = if *.2 > 2 { "L, R, T, B, N and F" } else { "L, R, T and B" })]
    Letter(char, usize, usize),
    #[error("{0}")]
    Count(String),
    #[error("the sheet has {cells} cells, so no folding gives a stack of {layers}")]
    Layers { cells: u32, layers: usize },
    #[error("no square sheet that can be folded has {0} cells; give its width and height")]
    NotSquare(usize),
    #[error("no folding gives that stack")]
    NoSuchStack,
}

impl FoldError {
    pub fn kind(&self) -> ErrorKind {
        match self {
            FoldError::TooLarge => ErrorKind::Limit,
            FoldError::Letter(..) => ErrorKind::Syntax,
            _ => ErrorKind::Impossible,
        }
    }
}

/// One direction of the part of the paper that still lies on the table.
#[derive(Clone, Copy)]
struct Dimension {
    size: u32,
    /// How far apart neighbours are, in cell numbers.
    stride: u32,
}

impl Dimension {
    /// What cells that touch after the next fold differ by.
    fn mask(self) -> u32 {
        (self.size - 1) * self.stride
    }

    /// Folds in half, and gives the bit that tells a cell of the high half from one of the low half.
    fn halve(&mut self) -> u32 {
        self.size /= 2;
        self.size * self.stride
    }
}

/// A sheet has two axes, and a block of sheets three.
#[derive(Clone)]
pub struct Paper(Vec<Dimension>);

impl Paper {
    pub fn new(sizes: &[i64]) -> Result<Paper, FoldError> {
        for (&size, (name, _)) in sizes.iter().zip(AXES) {
            if size < 1 {
                return Err(FoldError::Empty(name));
            }
            if size <= MAX_CELLS && size.count_ones() != 1 {
                return Err(FoldError::NotPowerOfTwo(name, size));
            }
        }
        if sizes.iter().fold(1, |cells, &size| size.saturating_mul(cells)) > MAX_CELLS {
            return Err(FoldError::TooLarge);
        }
        let (mut dimensions, mut stride) = (Vec::new(), 1);
        for &size in sizes {
            dimensions.push(Dimension { size: size as u32, stride });
            stride *= size as u32;
        }
        Ok(Paper(dimensions))
    }

    /// The paper of the size that these folds take to one cell.
    pub fn for_folds(folds: &str) -> Result<Paper, FoldError> {
        Paper::new(
            &count_folds(folds, AXES.len())?.into_iter().map(|count| 1 << count.min(62)).collect::<Vec<_>>(),
        )
    }

    pub fn square(cells: usize) -> Result<Paper, FoldError> {
        let side = Some(cells.isqrt()).filter(|side| side.is_power_of_two() && side * side == cells);
        Paper::new(&[side.ok_or(FoldError::NotSquare(cells))? as i64; 2])
    }

    /// The stack that these folds leave.
    pub fn fold(mut self, folds: &str) -> Result<Stack, FoldError> {
        self.check_counts(folds)?;
        let mut stack = Stack { sheet: [self.0[0].size, self.0[1].size], masks: Vec::new(), bottom: 0 };
        for (axis, high) in folds.chars().filter_map(read_fold) {
            stack.masks.push(self.0[axis].mask());
            // The bottom cell is the one that no fold lifts.
            stack.bottom += self.0[axis].halve() * u32::from(high);
        }
        Ok(stack)
    }

    /// The folds that leave these layers, top first.
    pub fn unfold(self, layers: &[u32]) -> Result<String, FoldError> {
        let cells: u32 = self.0.iter().map(|axis| axis.size).product();
        if layers.len() != cells as usize {
            return Err(FoldError::Layers { cells, layers: layers.len() });
        }
        let cell = |layer: usize| layers[layer].wrapping_sub(1);
        let (mut rest, mut folds) = (self.0.clone(), String::new());
        for seam in (0..cells.ilog2()).map(|fold| 1 << fold) {
            let mask = cell(seam - 1) ^ cell(seam);
            let axis = rest
                .iter()
                .position(|axis| mask != 0 && axis.mask() == mask)
                .ok_or(FoldError::NoSuchStack)?;
            folds.push(AXES[axis].1[usize::from(cell(layers.len() - 1) & rest[axis].halve() != 0)]);
        }
        let agrees = self.fold(&folds)?.layers().eq(layers.iter().copied());
        if agrees { Ok(folds) } else { Err(FoldError::NoSuchStack) }
    }

    fn check_counts(&self, folds: &str) -> Result<(), FoldError> {
        let fault = |((Dimension { size, .. }, count), (name, [low, high])): (
            (&Dimension, usize),
            (&str, [char; 2]),
        )| {
            let needed = size.ilog2() as usize;
            let amount = if count < needed { "few" } else { "many" };
            (count != needed).then(|| {
                format!(
                    "too {amount} folds: a {name} of {size} takes {needed} of {high} or {low}, not {count}"
                )
            })
        };
        let faults: Vec<String> =
            self.0.iter().zip(count_folds(folds, self.0.len())?).zip(AXES).filter_map(fault).collect();
        if faults.is_empty() { Ok(()) } else { Err(FoldError::Count(faults.join("; "))) }
    }
}

/// How many of the folds go along each of this many axes.
fn count_folds(folds: &str, axes: usize) -> Result<Vec<usize>, FoldError> {
    let mut counts = vec![0; axes];
    for (offset, letter) in folds.char_indices() {
        *read_fold(letter)
            .and_then(|(axis, _)| counts.get_mut(axis))
            .ok_or(FoldError::Letter(letter, offset, axes))? += 1;
    }
    Ok(counts)
}

/// A letter's axis, and whether the high half stays on the table.
fn read_fold(letter: char) -> Option<(usize, bool)> {
    AXES.iter().enumerate().find_map(|(axis, (_, letters))| {
        Some((axis, letters.iter().position(|own| own.eq_ignore_ascii_case(&letter))? == 1))
    })
}

/// A fully folded sheet, in space for its folds and not for its cells.
#[derive(Clone, Debug)]
pub struct Stack {
    /// The width and the height that it had.
    pub sheet: [u32; 2],
    masks: Vec<u32>,
    bottom: u32,
}

impl Stack {
    /// The cell numbers, from 1, top layer first.
    pub fn layers(&self) -> impl Iterator<Item = u32> + use<> {
        let masks = self.masks.clone();
        // Every mask but the middle one comes an even number of times between bottom and top.
        let mut cell = self.bottom ^ masks.last().unwrap_or(&0);
        (1..=1u32 << masks.len()).map(move |layer| {
            let number = cell + 1;
            cell ^= masks.get(layer.trailing_zeros() as usize).unwrap_or(&0);
            number
        })
    }
}

impl Serialize for Stack {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.layers())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeMap;

    /// Real paper: the pile at each place, top first.
    fn fold_by_hand(sizes: [usize; 3], folds: &str) -> Vec<u32> {
        let place = |cell: usize| [cell % sizes[0], cell / sizes[0] % sizes[1], cell / sizes[0] / sizes[1]];
        let mut piles: BTreeMap<[usize; 3], Vec<u32>> =
            (0..sizes.iter().product()).map(|cell| (place(cell), vec![cell as u32 + 1])).collect();
        for letter in folds.chars() {
            let (axis, lifts_low) = ("LRTBNF".find(letter).unwrap() / 2, "LTN".contains(letter));
            let [low, high] =
                [piles.keys().map(|place| place[axis]).min(), piles.keys().map(|place| place[axis]).max()]
                    .map(Option::unwrap);
            let (lifted, still): (BTreeMap<_, _>, _) =
                piles.into_iter().partition(|(place, _)| (2 * place[axis] < low + high) == lifts_low);
            piles = still;
            for (mut place, pile) in lifted {
                place[axis] = low + high - place[axis];
                piles.get_mut(&place).unwrap().splice(0..0, pile.into_iter().rev());
            }
        }
        piles.into_values().next().unwrap()
    }

    #[test]
    fn every_folding_of_up_to_six_letters_matches_paper_and_unfolds() {
        for length in 0..=6 {
            for number in 0..6usize.pow(length) {
                let folds: String =
                    (0..length).map(|place| char::from(b"LRTBNF"[number / 6usize.pow(place) % 6])).collect();
                let sizes = [['L', 'R'], ['T', 'B'], ['N', 'F']]
                    .map(|letters| 1usize << folds.matches(letters).count());
                let expected = fold_by_hand(sizes, &folds);

                let paper =
                    Paper::new(&sizes.map(|size| size as i64)[..if sizes[2] == 1 { 2 } else { 3 }]).unwrap();
                assert_eq!(
                    Paper::for_folds(&folds).unwrap().fold(&folds).unwrap().layers().collect::<Vec<_>>(),
                    expected,
                    "{folds}"
                );
                assert_eq!(paper.unfold(&expected), Ok(folds));
            }
        }
    }

    #[test]
    fn only_the_eight_real_stacks_of_a_square_unfold() {
        let stacks = (0..6u32.pow(4)).map(|number| [1, 6, 36, 216].map(|unit| number / unit % 6));
        assert_eq!(stacks.filter(|stack| Paper::square(4).unwrap().unfold(stack).is_ok()).count(), 8);
    }
}

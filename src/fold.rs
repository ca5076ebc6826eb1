//! Folding a paper grid in half again and again, by Gregory Seidman's direct method.
//!
//! With cells counted from 0, a fold makes touching cells differ by XOR with one mask. The masks
//! between neighbouring layers form a palindrome: the old list, the new mask, the old list. So one
//! known layer gives all the rest, and no paper is simulated.

/// The most cells that a sheet may have.
const MAX_CELLS: i64 = 1 << 24;

/// Why a sheet cannot be folded or unfolded.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum FoldError {
    #[error("the {} must be at least 1", .0.name())]
    Empty(Dimension),
    #[error("the {} is {}, which is not a power of 2", .0.name(), .1)]
    NotPowerOfTwo(Dimension, i64),
    #[error("the sheet is too large: the limit is 2^24 (16,777,216) cells")]
    TooLarge,
    /// The character, and its byte offset among the folds.
    #[error("invalid character `{0}`: a fold is one of L, R, T and B")]
    Letter(char, usize),
    #[error("{0}")]
    Count(String),
    #[error("the sheet has {cells} cells, so no folding gives a stack of {layers}")]
    Layers { cells: u32, layers: usize },
    #[error("no folding gives that stack")]
    NoSuchStack,
}

/// A direction on the sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dimension {
    X,
    Y,
}

impl Dimension {
    const BOTH: [Dimension; 2] = [Dimension::X, Dimension::Y];

    fn name(self) -> &'static str {
        ["width (x)", "height (y)"][self as usize]
    }

    /// The fold that leaves the low half lying still, then the one that leaves the high half.
    fn letters(self) -> [char; 2] {
        [['R', 'L'], ['B', 'T']][self as usize]
    }
}

/// The part of a sheet that still lies on the table.
#[derive(Clone, Copy)]
pub struct Sheet {
    size: [u32; 2],
    /// How far apart, in cell numbers, neighbours in each dimension are.
    stride: [u32; 2],
}

impl Sheet {
    pub fn new(width: i64, height: i64) -> Result<Sheet, FoldError> {
        for (dimension, size) in Dimension::BOTH.into_iter().zip([width, height]) {
            if size < 1 {
                return Err(FoldError::Empty(dimension));
            }
            if size <= MAX_CELLS && size.count_ones() != 1 {
                return Err(FoldError::NotPowerOfTwo(dimension, size));
            }
        }
        if width.saturating_mul(height) > MAX_CELLS {
            return Err(FoldError::TooLarge);
        }
        Ok(Sheet { size: [width as u32, height as u32], stride: [1, width as u32] })
    }

    /// The stack that these folds leave.
    pub fn fold(mut self, folds: &str) -> Result<Stack, FoldError> {
        self.check_counts(folds)?;
        let mut stack = Stack { masks: Vec::new(), bottom: 0 };
        for (dimension, high) in folds.chars().filter_map(read_fold) {
            stack.masks.push(self.mask(dimension));
            // The bottom cell is the one that no fold lifts.
            stack.bottom += self.halve(dimension) * u32::from(high);
        }
        Ok(stack)
    }

    /// The folds that leave these layers, top first.
    pub fn unfold(self, layers: &[u32]) -> Result<String, FoldError> {
        let cells = self.size[0] * self.size[1];
        if layers.len() != cells as usize {
            return Err(FoldError::Layers { cells, layers: layers.len() });
        }
        let cell = |layer: usize| layers[layer].wrapping_sub(1);
        let (mut rest, mut folds) = (self, String::new());
        for seam in (0..cells.ilog2()).map(|fold| 1 << fold) {
            let mask = cell(seam - 1) ^ cell(seam);
            let dimension =
                Dimension::BOTH.into_iter().find(|&dimension| mask != 0 && rest.mask(dimension) == mask);
            let dimension = dimension.ok_or(FoldError::NoSuchStack)?;
            let high = cell(layers.len() - 1) & rest.halve(dimension) != 0;
            folds.push(dimension.letters()[usize::from(high)]);
        }
        let agrees = self.fold(&folds)?.layers().eq(layers.iter().copied());
        if agrees { Ok(folds) } else { Err(FoldError::NoSuchStack) }
    }

    /// What cells that touch after the next fold in `dimension` differ by.
    fn mask(&self, dimension: Dimension) -> u32 {
        (self.size[dimension as usize] - 1) * self.stride[dimension as usize]
    }

    /// Folds in half, and gives the bit that tells a cell of the high half from one of the low half.
    fn halve(&mut self, dimension: Dimension) -> u32 {
        self.size[dimension as usize] /= 2;
        self.size[dimension as usize] * self.stride[dimension as usize]
    }

    fn check_counts(&self, folds: &str) -> Result<(), FoldError> {
        let mut counts = [0; 2];
        for (offset, letter) in folds.char_indices() {
            counts[read_fold(letter).ok_or(FoldError::Letter(letter, offset))?.0 as usize] += 1;
        }
        let fault = |dimension: Dimension| {
            let (size, count) = (self.size[dimension as usize], counts[dimension as usize]);
            let (name, [low, high], needed) = (dimension.name(), dimension.letters(), size.ilog2() as usize);
            let amount = if count < needed { "few" } else { "many" };
            (count != needed).then(|| {
                format!(
                    "too {amount} folds: a {name} of {size} takes {needed} of {high} or {low}, not {count}"
                )
            })
        };
        let faults: Vec<String> = Dimension::BOTH.into_iter().filter_map(fault).collect();
        if faults.is_empty() { Ok(()) } else { Err(FoldError::Count(faults.join("; "))) }
    }
}

/// A letter's dimension, and whether the high half stays on the table.
fn read_fold(letter: char) -> Option<(Dimension, bool)> {
    Dimension::BOTH.into_iter().find_map(|dimension| {
        let side = dimension.letters().iter().position(|own| own.eq_ignore_ascii_case(&letter))?;
        Some((dimension, side == 1))
    })
}

/// A fully folded sheet, in space for its folds and not for its cells.
#[derive(Clone, Debug)]
pub struct Stack {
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

#[cfg(test)]
mod tests {
    use super::*;

    /// Rows of piles, each pile top first.
    type Paper = Vec<Vec<Vec<u32>>>;

    fn transposed(paper: &Paper) -> Paper {
        (0..paper[0].len()).map(|x| paper.iter().map(|row| row[x].clone()).collect()).collect()
    }

    fn fold_paper(paper: Paper, letter: char) -> Paper {
        let fold_row = |row: &Vec<Vec<u32>>| {
            let (width, half) = (row.len(), row.len() / 2);
            let still = if letter == 'L' { half..width } else { 0..half };
            still.map(|x| row[width - 1 - x].iter().rev().chain(&row[x]).copied().collect()).collect()
        };
        match letter {
            'T' => transposed(&fold_paper(transposed(&paper), 'L')),
            'B' => transposed(&fold_paper(transposed(&paper), 'R')),
            _ => paper.iter().map(fold_row).collect(),
        }
    }

    #[test]
    fn every_folding_of_up_to_seven_letters_matches_paper_and_unfolds() {
        for length in 0..=7 {
            for number in 0..1usize << (2 * length) {
                let folds: String =
                    (0..length).map(|place| ['L', 'R', 'T', 'B'][number >> (2 * place) & 3]).collect();
                let width = 1u32 << folds.matches(['L', 'R']).count();
                let height = (1 << length) / width;
                let flat = (0..height).map(|y| (1..=width).map(|x| vec![y * width + x]).collect()).collect();
                let expected = folds.chars().fold(flat, fold_paper).remove(0).remove(0);

                let sheet = Sheet::new(width.into(), height.into()).unwrap();
                assert_eq!(sheet.fold(&folds).unwrap().layers().collect::<Vec<_>>(), expected, "{folds}");
                assert_eq!(sheet.unfold(&expected), Ok(folds));
            }
        }
    }

    #[test]
    fn only_the_eight_real_stacks_of_a_square_unfold() {
        let stacks = (0..6u32.pow(4)).map(|number| [1, 6, 36, 216].map(|unit| number / unit % 6));
        assert_eq!(stacks.filter(|stack| Sheet::new(2, 2).unwrap().unfold(stack).is_ok()).count(), 8);
    }
}

//! Finds the wrong cells in a grid of three-cycles.
//!
//! A cell takes the buffer to one target, that to a second, and the second back. Its row's heading stands for one
//! of the targets, and its column's for the other. The cells vote on the sticker that each heading stands for, so
//! no lettering scheme need be known.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::notes::Note;
use super::text::words;
use crate::commutator::is_three_cycle;
use crate::puzzle::{Cubicle, Form, Operator, Sticker};

pub struct GridCell {
    /// This is the same for the cells of one grid.
    pub grid: usize,
    /// The headings of its row and its column.
    pub headings: [String; 2],
    pub name: String,
    pub place: String,
    pub operator: Operator,
}

pub fn misfits(cells: &[GridCell]) -> Vec<Note> {
    cells.chunk_by(|a, b| a.grid == b.grid).flat_map(misfits_in_grid).collect()
}

fn misfits_in_grid(cells: &[GridCell]) -> Vec<Note> {
    // A cell counts as a three-cycle however the cube is held after it.
    let three_cycle = |cell: &GridCell| cell.operator.upright().filter(|&cycle| is_three_cycle(cycle));
    let cycles: Vec<Option<Operator>> = cells.iter().map(three_cycle).collect();
    if 2 * cycles.iter().flatten().count() < cells.len() {
        return Vec::new();
    }
    let schemes = likeliest_buffers(&cycles).into_iter().flat_map(|buffer| {
        [false, true].map(|starts_with_column| Scheme::vote(cells, &cycles, buffer, starts_with_column))
    });
    // Of several that are equally good, the first wins.
    let Some(scheme) = schemes.min_by_key(|scheme| Reverse(scheme.merit(cells, &cycles))) else {
        return Vec::new();
    };
    let check = |(cell, cycle): (&GridCell, &Option<Operator>)| {
        let (topic, fault) = match cycle.map(|cycle| scheme.fit(cell, cycle)) {
            None => ("no three-cycle", "is no three-cycle, as the rest of its grid are"),
            Some(Placing::Right) => return None,
            Some(Placing::Inverse) => ("inverse", "does the inverse of its place in the grid"),
            Some(Placing::WrongRow) => ("misfit", "does not fit its row"),
            Some(Placing::WrongColumn) => ("misfit", "does not fit its column"),
            Some(Placing::Neither) => ("misfit", "fits neither its row nor its column"),
        };
        let does = cell.operator.spelled(Form::Exact);
        Some(Note::new(topic, &cell.place, format!("`{}` {fault}: it does {does}", cell.name)))
    };
    cells.iter().zip(&cycles).filter_map(check).collect()
}

/// The pieces that the most cycles move. In a small grid there may be several.
fn likeliest_buffers(cycles: &[Option<Operator>]) -> Vec<Cubicle> {
    let uses = |piece: Cubicle| cycles.iter().flatten().filter(|cycle| cycle.disturbs(piece)).count();
    let most = Cubicle::all().map(uses).max();
    Cubicle::all().filter(|&piece| Some(uses(piece)) == most).collect()
}

#[derive(PartialEq, Eq)]
enum Placing {
    Right,
    Inverse,
    WrongRow,
    WrongColumn,
    Neither,
}

/// One way to read a grid.
struct Scheme<'a> {
    buffer: Cubicle,
    /// The column gives the first target, and the row the second.
    starts_with_column: bool,
    stickers: HashMap<&'a str, Sticker>,
}

/// What speaks for a sticker as the meaning of a heading, from the weightiest reason to the lightest.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Votes {
    /// The cells with this heading that have the sticker as either target. An inverted cell votes rightly here.
    as_either_target: usize,
    as_its_own_target: usize,
    is_named: bool,
    first_vote: Reverse<usize>,
}

impl<'a> Scheme<'a> {
    fn vote(
        cells: &'a [GridCell],
        cycles: &[Option<Operator>],
        buffer: Cubicle,
        starts_with_column: bool,
    ) -> Self {
        let mut scheme = Scheme { buffer, starts_with_column, stickers: HashMap::new() };
        let mut ballots = HashMap::<(&str, Sticker), Votes>::new();
        for (cell, cycle) in cells.iter().zip(cycles) {
            let Some([row, column]) = cycle.and_then(|cycle| scheme.targets(cycle)) else { continue };
            for (heading, own, other) in [(&cell.headings[0], row, column), (&cell.headings[1], column, row)]
            {
                for sticker in [own, other] {
                    let first_vote = Reverse(ballots.len());
                    let first =
                        || Votes { is_named: names(heading, sticker), first_vote, ..Votes::default() };
                    let votes = ballots.entry((heading, sticker)).or_insert_with(first);
                    votes.as_either_target += 1;
                    votes.as_its_own_target += usize::from(sticker == own);
                }
            }
        }
        let mut ballots: Vec<_> = ballots.into_iter().collect();
        ballots.sort_by_key(|&(_, votes)| votes);
        // The sticker with the most votes comes last, and so stays.
        scheme.stickers.extend(ballots.into_iter().map(|(meaning, _)| meaning));
        scheme
    }

    /// The targets of a cycle that belong to its row and its column, if it moves the buffer.
    fn targets(&self, cycle: Operator) -> Option<[Sticker; 2]> {
        let [_, first, second] = self.buffer.sticker(0).orbit(&[cycle])[..] else { return None };
        Some(if self.starts_with_column { [second, first] } else { [first, second] })
    }

    fn fit(&self, cell: &GridCell, cycle: Operator) -> Placing {
        let Some(targets) = self.targets(cycle) else { return Placing::Neither };
        let [row, column] = cell.headings.each_ref().map(|heading| self.stickers[heading.as_str()]);
        match [targets[0] == row, targets[1] == column] {
            [true, true] => Placing::Right,
            _ if targets == [column, row] => Placing::Inverse,
            [false, true] => Placing::WrongRow,
            [true, false] => Placing::WrongColumn,
            [false, false] => Placing::Neither,
        }
    }

    /// How many cells it finds right, and how many headings name the piece that it takes them for.
    fn merit(&self, cells: &[GridCell], cycles: &[Option<Operator>]) -> (usize, usize) {
        let fits = cells.iter().zip(cycles).filter_map(|(cell, &cycle)| Some(self.fit(cell, cycle?)));
        let named = self.stickers.iter().filter(|&(heading, &sticker)| names(heading, sticker));
        (fits.filter(|fit| *fit == Placing::Right).count(), named.count())
    }
}

/// Whether a heading such as `UBL (A)` names the piece of a sticker.
fn names(heading: &str, sticker: Sticker) -> bool {
    words(heading).filter_map(Sticker::spelled).any(|named| named.cubicle == sticker.cubicle)
}

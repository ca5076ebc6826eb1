//! Finds the wrong cells in a grid of three-cycles.
//!
//! A cell takes the buffer to one target, that to a second, and the second back. So all the cells of a row take one
//! sticker to the same place, and so do those of a column. No lettering scheme need be known to see that.

use std::collections::HashMap;

use super::table::Notes;
use crate::commutator::is_three_cycle;
use crate::puzzle::{Cubicle, Form, Operator};

pub struct GridCell {
    /// This is the same for the cells of one grid.
    pub grid: usize,
    /// Its row and its column.
    pub lines: [usize; 2],
    pub name: String,
    pub place: String,
    pub operator: Operator,
}

/// A piece, and the code of the sticker that its own first sticker is taken to.
type Arrow = (usize, u8);

pub fn misfits(cells: &[GridCell]) -> Notes {
    cells.chunk_by(|a, b| a.grid == b.grid).flat_map(misfits_in_grid).collect()
}

fn misfits_in_grid(cells: &[GridCell]) -> Notes {
    let arrows: Vec<Vec<Arrow>> = cells.iter().map(|cell| arrows(cell.operator)).collect();
    if 2 * arrows.iter().filter(|arrows| !arrows.is_empty()).count() <= cells.len() {
        return Vec::new();
    }
    let shared = [0, 1].map(|direction| shared_arrows(cells, &arrows, direction));
    let check = |(cell, own): (&GridCell, &Vec<Arrow>)| {
        let lacks = |direction: usize| {
            let shared = shared[direction].get(&cell.lines[direction]);
            shared.is_some_and(|shared| !shared.iter().any(|arrow| own.contains(arrow)))
        };
        let fault = match [lacks(0), lacks(1)] {
            _ if own.is_empty() => "is no three-cycle, as the rest of its grid are",
            [true, true] => "fits neither its row nor its column",
            [true, false] => "does not fit its row",
            [false, true] => "does not fit its column",
            [false, false] => return None,
        };
        let does = cell.operator.spelled(Form::Exact);
        Some((cell.place.clone(), format!("`{}` {fault}: it does {does}", cell.name)))
    };
    cells.iter().zip(&arrows).filter_map(check).collect()
}

/// The arrows of a three-cycle, however the cube is held after it. Any other operator has none.
fn arrows(operator: Operator) -> Vec<Arrow> {
    let Some(cycle) = operator.upright().filter(|&cycle| is_three_cycle(cycle)) else { return Vec::new() };
    let moved = Cubicle::all().filter(|&piece| cycle.disturbs(piece));
    moved.map(|piece| (piece.index(), cycle.code(piece))).collect()
}

/// For each row or column, the arrows that most of its cells have, if several do.
fn shared_arrows(cells: &[GridCell], arrows: &[Vec<Arrow>], direction: usize) -> HashMap<usize, Vec<Arrow>> {
    let mut counts = HashMap::<usize, HashMap<Arrow, usize>>::new();
    for (cell, arrows) in cells.iter().zip(arrows) {
        for &arrow in arrows {
            *counts.entry(cell.lines[direction]).or_default().entry(arrow).or_default() += 1;
        }
    }
    let commonest = |(line, counts): (usize, HashMap<Arrow, usize>)| {
        let most = counts.values().copied().max().filter(|&most| most > 1)?;
        Some((line, counts.into_iter().filter(|&(_, count)| count == most).map(|(arrow, _)| arrow).collect()))
    };
    counts.into_iter().filter_map(commonest).collect()
}

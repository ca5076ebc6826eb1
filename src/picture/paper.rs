//! A numbered sheet, beside the stack that it folds into. Each cell has the same colour in both.

use super::lettered::{CHARACTER, lettered, tinted_box};
use crate::fold::Stack;

/// The numbers of more cells than this could not be read.
const MOST_CELLS: usize = 256;
const CELL: usize = 34;
const LAYER: [usize; 2] = [48, 18];
const LAYERS_IN_A_COLUMN: usize = 16;
const CAPTION: usize = 22;
const GAP: usize = 24;
/// Parts that together are wider than this stand one above the other.
const WIDEST: usize = 760;

/// One `svg` element, unless the sheet has too many cells. A block shows its sheets one below the other.
pub fn folded(stack: &Stack) -> Option<String> {
    let layers: Vec<u32> = stack.layers().take(MOST_CELLS + 1).collect();
    if layers.len() > MOST_CELLS {
        return None;
    }
    let [columns, rows] = stack.sheet.map(|side| side as usize);
    let sheet_height = rows * CELL + GAP / 2;
    let grid = [columns * CELL, layers.len() / (columns * rows) * sheet_height];
    let pile = [
        (layers.len().div_ceil(LAYERS_IN_A_COLUMN) * (LAYER[0] + 8)).max(17 * CHARACTER),
        layers.len().min(LAYERS_IN_A_COLUMN) * LAYER[1],
    ];
    let grid_width = grid[0].max(9 * CHARACTER);
    let [left, top] =
        if grid_width + GAP + pile[0] <= WIDEST { [grid_width + GAP, 0] } else { [0, CAPTION + grid[1]] };

    let mut boxes = String::new();
    for (depth, &number) in layers.iter().enumerate() {
        // The colours go from yellow on top to blue at the bottom.
        let hue = 50 + 170 * depth / (layers.len() - 1).max(1);
        let cell = number as usize - 1;
        let (sheet, row, column) = (cell / (columns * rows), cell / columns % rows, cell % columns);
        boxes += &tinted_box(
            [1 + column * CELL, CAPTION + sheet * sheet_height + row * CELL],
            [CELL; 2],
            &number.to_string(),
            hue,
        );
        let (column, row) = (depth / LAYERS_IN_A_COLUMN, depth % LAYERS_IN_A_COLUMN);
        boxes += &tinted_box(
            [1 + left + column * (LAYER[0] + 8), top + CAPTION + row * LAYER[1]],
            LAYER,
            &number.to_string(),
            hue,
        );
    }
    let (width, height) = (grid_width.max(left + pile[0]) + 2, CAPTION + grid[1].max(top + pile[1]) + 2);
    let captions =
        format!(r#"<text y="15">The sheet</text><text x="{left}" y="{}">Folded, top first</text>"#, top + 15);
    Some(lettered("The numbered sheet, and its layers after folding", [width, height], &(captions + &boxes)))
}

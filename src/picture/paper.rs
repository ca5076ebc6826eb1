//! A numbered sheet, beside the stack that it folds into. Each cell has the same colour in both.

use crate::fold::Stack;

/// The numbers of more cells than this could not be read.
const MOST_CELLS: usize = 256;
const CELL: usize = 34;
const LAYER: [usize; 2] = [48, 17];
const LAYERS_IN_A_COLUMN: usize = 16;
const CAPTION: usize = 22;
const GAP: usize = 24;
/// Parts that together are wider than this stand one above the other.
const WIDEST: usize = 420;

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
        (layers.len().div_ceil(LAYERS_IN_A_COLUMN) * (LAYER[0] + 8)).max(112),
        layers.len().min(LAYERS_IN_A_COLUMN) * LAYER[1],
    ];
    let grid_width = grid[0].max(70);
    let [left, top] =
        if grid_width + GAP + pile[0] <= WIDEST { [grid_width + GAP, 0] } else { [0, CAPTION + grid[1]] };

    let mut boxes = String::new();
    for (depth, &number) in layers.iter().enumerate() {
        // The colours go from yellow on top to blue at the bottom.
        let hue = 50 + 170 * depth / (layers.len() - 1).max(1);
        let cell = number as usize - 1;
        let (sheet, row, column) = (cell / (columns * rows), cell / columns % rows, cell % columns);
        boxes +=
            &numbered([column * CELL, CAPTION + sheet * sheet_height + row * CELL], [CELL; 2], number, hue);
        let (column, row) = (depth / LAYERS_IN_A_COLUMN, depth % LAYERS_IN_A_COLUMN);
        boxes +=
            &numbered([left + column * (LAYER[0] + 8), top + CAPTION + row * LAYER[1]], LAYER, number, hue);
    }
    let (width, height) = (grid_width.max(left + pile[0]) + 2, CAPTION + grid[1].max(top + pile[1]) + 2);
    Some(format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="-1 0 {width} {height}" role="img"><title>The numbered sheet, and its layers after folding</title>
<g font-family="sans-serif" font-size="13" fill="currentColor"><text y="14">The sheet</text><text x="{left}" y="{}">Folded, top first</text>
{boxes}</g></svg>
"#,
        top + 14
    ))
}

fn numbered([x, y]: [usize; 2], [width, height]: [usize; 2], number: u32, hue: usize) -> String {
    format!(
        r##"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="hsl({hue} 70% 80%)" stroke="#555"/><text x="{}" y="{}" text-anchor="middle" fill="#111">{number}</text>
"##,
        x + width / 2,
        y + height / 2 + 5
    )
}

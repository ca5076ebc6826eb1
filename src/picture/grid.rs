//! Rows of coloured cells, such as a multiplication table.

use unicode_width::UnicodeWidthStr;

use super::lettered::{CHARACTER, LINE, escaped, lettered, tinted_box};

/// Hues that are so many degrees apart differ most from those just before them.
const GOLDEN_ANGLE: usize = 137;

pub struct ColouredCell {
    pub text: String,
    /// Cells with the same number have the same colour. A heading has none.
    colour: Option<usize>,
}

impl ColouredCell {
    pub fn new(text: String, colour: usize) -> ColouredCell {
        ColouredCell { text, colour: Some(colour) }
    }

    pub fn heading(text: String) -> ColouredCell {
        ColouredCell { text, colour: None }
    }

    /// The characters that each column needs. No row may be longer than the first.
    pub fn widths(rows: &[Vec<ColouredCell>]) -> Vec<usize> {
        let width = |column: usize| rows.iter().filter_map(|row| Some(row.get(column)?.text.width())).max();
        (0..rows[0].len()).filter_map(width).collect()
    }
}

/// One `svg` element.
pub fn grid(title: &str, rows: &[Vec<ColouredCell>]) -> String {
    let widths = Vec::from_iter(
        ColouredCell::widths(rows).iter().map(|width| (width + 1 + usize::from(*width > 2)) * CHARACTER),
    );
    let mut content = String::new();
    for (number, row) in rows.iter().enumerate() {
        let (mut left, top) = (1, 1 + number * LINE);
        for (ColouredCell { text, colour }, &width) in row.iter().zip(&widths) {
            content += &match colour {
                Some(colour) => {
                    tinted_box([left, top], [width, LINE], text, (50 + GOLDEN_ANGLE * colour) % 360)
                }
                None => {
                    let (x, anchor) =
                        if left == 1 { (width - CHARACTER / 2, "end") } else { (left + width / 2, "middle") };
                    format!(
                        r#"<text x="{x}" y="{}" text-anchor="{anchor}" font-weight="bold">{}</text>"#,
                        top + 16,
                        escaped(text)
                    )
                }
            };
            left += width;
        }
    }
    lettered(title, [widths.iter().sum::<usize>() + 2, rows.len() * LINE + 2], &content)
}

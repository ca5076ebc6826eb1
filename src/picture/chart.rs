//! A bar chart, in as many columns as let it fill a wide screen.

use std::fmt::Display;

use num_bigint::BigUint;

use super::lettered::{CHARACTER, LINE, escaped, lettered};

/// With its title, a column of so many bars is as high as [`lettered`] asks.
const MOST_ROWS: usize = 25;
const MOST_COLUMNS: usize = 3;
/// The length of the longest bar in a chart of one column.
const LONGEST_BAR: usize = 300;

pub struct Bar {
    label: String,
    count: BigUint,
}

impl Bar {
    pub fn new(label: impl Display, count: &BigUint) -> Bar {
        Bar { label: label.to_string(), count: count.clone() }
    }
}

/// One `svg` element, unless the bars are too many to read.
pub fn chart(title: &str, bars: &[Bar]) -> Option<String> {
    let columns = Some(bars.len().div_ceil(MOST_ROWS)).filter(|&columns| columns <= MOST_COLUMNS)?;
    let (rows, most) = (bars.len().div_ceil(columns), bars.iter().map(|bar| &bar.count).max()?);
    let labels = CHARACTER * bars.iter().map(|bar| bar.label.chars().count()).max()?;
    let longest_bar = LONGEST_BAR / columns;
    let width = labels + longest_bar + CHARACTER * (most.to_string().len() + 3);
    let drawn = |(number, Bar { label, count }): (usize, &Bar)| {
        let (left, top) = (number / rows * width + labels, (1 + number % rows) * LINE);
        let length = usize::try_from(count * longest_bar / most).unwrap_or(longest_bar).max(1);
        format!(
            r##"<text x="{left}" y="{line}" text-anchor="end">{}</text><rect x="{}" y="{}" width="{length}" height="16" rx="2" fill="#4c86e8"/><text x="{}" y="{line}">{count}</text>
"##,
            escaped(label),
            left + CHARACTER,
            top + 3,
            left + length + 2 * CHARACTER,
            line = top + 16,
        )
    };
    let heading = format!(r#"<text y="16" font-weight="bold">{}</text>"#, escaped(title));
    let size = [(columns * width).max(CHARACTER * title.chars().count()), (rows + 1) * LINE];
    Some(lettered(title, size, &(heading + &String::from_iter(bars.iter().enumerate().map(drawn)))))
}

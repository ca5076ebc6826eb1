//! A bar chart of how many states lie at each distance.

const ROW: usize = 22;
const WIDTH: usize = 400;
/// Where the bars start, after the distances.
const LEFT: usize = 30;
/// The width of one digit.
const DIGIT: usize = 8;

/// One `svg` element. Its text takes the colour of the page that it stands in.
pub fn chart(counts: &[u64], mean: Option<f64>) -> String {
    let most = counts.iter().copied().max().unwrap_or(1);
    let longest_bar = (WIDTH - LEFT - DIGIT * (most.to_string().len() + 1)) as f64;
    let row = |(distance, count): (usize, &u64)| {
        let (top, length) = (distance * ROW, (longest_bar * *count as f64 / most as f64).max(1.0));
        format!(
            r##"<text x="{}" y="{line}" text-anchor="end">{distance}</text><rect x="{LEFT}" y="{}" width="{length:.1}" height="16" rx="2" fill="#4c86e8"/><text x="{:.1}" y="{line}">{count}</text>
"##,
            LEFT - DIGIT,
            top + 3,
            (LEFT + 6) as f64 + length,
            line = top + 15,
        )
    };
    let (mut rows, mut height) = (counts.iter().enumerate().map(row).collect::<String>(), counts.len() * ROW);
    if let Some(mean) = mean {
        rows += &format!(r#"<text x="{LEFT}" y="{}">mean {mean:.2}</text>"#, height + 15);
        height += ROW;
    }
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}" role="img"><title>The number of states at each distance</title>
<g font-family="sans-serif" font-size="13" fill="currentColor">
{rows}</g></svg>
"#
    )
}

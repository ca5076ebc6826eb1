//! What the pictures share that are mostly text.

use crate::text::printable;

/// The height of a line, and the width of a character, which is at most 0.6 of its size in a monospaced font.
pub const LINE: usize = 22;
pub const CHARACTER: usize = 9;

/// An `svg` element whose text takes the colour of the page that it stands in.
///
/// Where a picture of up to 1,100 × 590 fills a screen of 1920 × 1080, its text has 24 pixels at least.
pub fn lettered(title: &str, [width, height]: [usize; 2], content: &str) -> String {
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img"><title>{}</title>
<g font-family="monospace" font-size="14.5" fill="currentColor">
{content}</g></svg>
"#,
        escaped(title)
    )
}

/// A box with some text in its middle. Its colour lets the page show through, so that it suits a dark one too.
pub fn tinted_box([x, y]: [usize; 2], [width, height]: [usize; 2], text: &str, hue: usize) -> String {
    format!(
        r##"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="hsl({hue} 80% 50%)" fill-opacity=".4" stroke="#888"/><text x="{}" y="{}" text-anchor="middle">{}</text>
"##,
        x + width / 2,
        y + height / 2 + 5,
        escaped(text)
    )
}

/// Makes `text` safe to stand between tags in SVG or HTML.
pub fn escaped(text: &str) -> String {
    printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

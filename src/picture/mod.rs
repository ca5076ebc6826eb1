//! An operator as an SVG picture.

mod file;
mod views;

use crate::puzzle::{Face, Operator};
use crate::text::{abridged, printable, single_spaced};
pub use file::write;

/// The usual colours, with white on top and green in front: as RGB, and in the 256-colour palette.
pub fn colour(face: Face) -> (&'static str, u8) {
    match face {
        Face::U => ("#ffffff", 231),
        Face::R => ("#d62828", 160),
        Face::F => ("#1fa34a", 34),
        Face::D => ("#ffd500", 226),
        Face::L => ("#ff8c00", 208),
        Face::B => ("#1f63e0", 33),
    }
}

/// The net, three faces and, where only the last layer changes, its cycles.
pub fn svg(operator: &Operator, caption: &str) -> String {
    let colours = operator.colours();
    let arrows = views::last_layer(operator, &colours);
    let width = if arrows.is_some() { 760 } else { 540 };
    let caption = escaped(&abridged(&single_spaced(caption), 56));
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="270" viewBox="0 0 {width} 270">
<title>{caption}</title>
<rect width="{width}" height="270" rx="8" fill="#f1f2f4"/>
<g stroke="#222" stroke-width="1.5" stroke-linejoin="round">
{}{}{}</g>
<text x="{}" y="256" text-anchor="middle" font-family="monospace" font-size="14" fill="#222">{caption}</text>
</svg>
"##,
        views::net(&colours),
        views::three_faces(&colours),
        arrows.unwrap_or_default(),
        width / 2,
    )
}

fn escaped(text: &str) -> String {
    printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

//! An operator as an SVG picture.

mod diagram;
mod file;
mod shapes;

use crate::cases::is_in_last_layer;
use crate::puzzle::{Cubicle, Face, Operator};
use crate::text::{abridged, printable, single_spaced};
pub use diagram::diagram;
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
    let fills = operator.colours().map(|face| colour(face).0);
    let layer = shapes::Layer { centre: [640.0, 122.0], side: 50.0, rim: 14.0 };
    let keeps_the_rest =
        Cubicle::all().all(|cubicle| is_in_last_layer(cubicle) || !operator.disturbs(cubicle));
    let arrows = keeps_the_rest.then(|| layer.stickers(&fills) + &layer.arrows(operator));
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
        shapes::net(&fills),
        shapes::three_faces(&fills, [420.0, 122.0], 28.0, 16.0),
        arrows.unwrap_or_default(),
        width / 2,
    )
}

/// As text in SVG or HTML.
pub fn escaped(text: &str) -> String {
    printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

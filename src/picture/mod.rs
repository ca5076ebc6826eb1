//! Pictures in SVG.

mod cayley;
mod chart;
mod diagram;
mod file;
mod grid;
mod lettered;
mod paper;
mod plane;
mod shapes;
pub mod solid;

use crate::blindfold::Lettering;
use crate::cases::is_in_last_layer;
use crate::puzzle::{Cubicle, Face, Kind, Operator};
use crate::text::{abridged, single_spaced};
pub use cayley::CayleyGraph;
pub use chart::{Bar, chart};
pub use diagram::{Angle, diagram, diagram_of_letters};
pub use file::write;
pub use grid::{ColouredCell, grid};
pub use lettered::escaped;
pub use paper::folded;

fn colour(face: Face) -> &'static str {
    face.colour().hex()
}

/// The net, three faces and, where only the last layer changes, its cycles.
pub fn svg(operator: &Operator, caption: &str) -> String {
    let fills = operator.colours().map(colour);
    let layer = shapes::Layer { centre: [640.0, 122.0], side: 50.0, rim: 14.0 };
    let keeps_the_rest =
        Cubicle::all().all(|cubicle| is_in_last_layer(cubicle) || !operator.disturbs(cubicle));
    let arrows = keeps_the_rest.then(|| layer.stickers(&fills) + &layer.arrows(operator));
    let width = if arrows.is_some() { 760 } else { 540 };
    let views = shapes::net(&fills) + &shapes::three_faces(&fills, [420.0, 122.0], 28.0, 16.0);
    poster(&(views + &arrows.unwrap_or_default()), width, caption)
}

/// Some views of a puzzle on a card, with a caption below them.
fn poster(views: &str, width: usize, caption: &str) -> String {
    let caption = escaped(&abridged(&single_spaced(caption), 56));
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="270" viewBox="0 0 {width} 270">
<title>{caption}</title>
<rect class="paper" width="{width}" height="270" rx="8" fill="#f1f2f4"/>
<g stroke="#222" stroke-width="1.5" stroke-linejoin="round">
{views}</g>
<text class="ink" x="{}" y="256" text-anchor="middle" font-family="monospace" font-size="14" fill="#222">{caption}</text>
</svg>
"##,
        width / 2,
    )
}

/// The unfolded cube alone, or with the letters of a blindfold solver.
pub fn net(operator: &Operator, lettering: Option<&Lettering>) -> String {
    let colours = operator.colours();
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="283" height="212" viewBox="18 18 283 212" role="img"><title>The unfolded cube</title>
<g stroke="#222" stroke-width="1.5" stroke-linejoin="round">
{}</g>{}</svg>
"##,
        shapes::net(&colours.map(colour)),
        lettering.map(|lettering| letters_on(&colours, lettering)).unwrap_or_default()
    )
}

/// The letter of each sticker in the net. The buffers get a ring, and a key beside the net names them.
fn letters_on(colours: &[Face; 54], lettering: &Lettering) -> String {
    let ink = |facelet: usize| if matches!(colours[facelet], Face::R | Face::B) { "#fff" } else { "#000" };
    let label = |(facelet, letter): (usize, Option<char>)| {
        let ([x, y], letter) = (shapes::middle_in_net(facelet), escaped(&letter?.to_string()));
        Some(format!(r#"<text x="{x}" y="{y}" dy=".35em" fill="{}">{letter}</text>"#, ink(facelet)))
    };
    let ring = |[x, y]: [f64; 2], ink: &str| {
        format!(r#"<circle cx="{x}" cy="{y}" r="9" fill="none" stroke="{ink}" stroke-width="1.5"/>"#)
    };
    let buffers = [Kind::Edge, Kind::Corner].map(|kind| lettering.buffer(kind).facelet());
    let [edge, corner] = lettering.buffer_names();
    format!(
        r#"<g text-anchor="middle" font-family="sans-serif" font-size="13">{}{}{}<g text-anchor="start" fill="currentColor"><text x="196" y="49">Buffers:</text><text x="196" y="66">{edge}, {corner}</text></g></g>"#,
        String::from_iter(lettering.facelets().into_iter().enumerate().filter_map(label)),
        buffers.map(|facelet| ring(shapes::middle_in_net(facelet), ink(facelet))).concat(),
        ring([180.0, 53.0], "currentColor"),
    )
}

//! Pictures of any puzzle that is derived from a solid. Each function gives `None` for one that is not.
//!
//! `views` lays the stickers out on the page, and `text` on a terminal's grid. `mesh` is for a player in 3-D.

mod case;
mod mesh;
#[cfg(test)]
mod tests;
mod text;
mod views;

use super::plane::Xy;
use super::poster;
use crate::puzzle::{AnyOperator, Geometry};
use crate::shelf::shape_of;
pub use case::diagram;
pub use mesh::Mesh;
pub use text::net_as_text;
use views::Sketch;

/// The unfolded puzzle alone.
pub fn net(operator: &AnyOperator) -> Option<String> {
    let geometry = shape_of(operator.puzzle())?;
    let (net, Xy { x: width, y: height }) = fitted_net(geometry, Xy { x: 2.0, y: 2.0 });
    Some(format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{:.0}" height="{:.0}" viewBox="0 0 {0:.0} {1:.0}" role="img"><title>The unfolded {}</title>
<g stroke="#222" stroke-width="1.5" stroke-linejoin="round">
{}</g></svg>
"##,
        width + 4.0,
        height + 4.0,
        operator.puzzle().name,
        net.polygons(&fills(geometry, operator)),
    ))
}

/// The net and a view from a corner, with a caption.
pub fn svg(operator: &AnyOperator, caption: &str) -> Option<String> {
    const MARGIN: f64 = 20.0;
    const VIEW: f64 = 180.0;
    let geometry = shape_of(operator.puzzle())?;
    let (net, size) = fitted_net(geometry, Xy { x: MARGIN, y: MARGIN });
    // The caption needs as much room as a cube's net.
    let width = (size.x + VIEW + 4.0 * MARGIN).max(540.0);
    let middle = Xy { x: width - 1.5 * MARGIN - VIEW / 2.0, y: MARGIN + size.y / 2.0 };
    let (view, fills) = (Sketch::from_a_corner(geometry).fitted(middle, VIEW), fills(geometry, operator));
    Some(poster(&(net.polygons(&fills) + &view.polygons(&fills)), width as usize, caption))
}

/// The net at the height that every net has, with its top left at `corner`, and its size.
fn fitted_net(geometry: &Geometry, corner: Xy) -> (Sketch, Xy) {
    const HEIGHT: f64 = 208.0;
    let net = Sketch::net(geometry);
    let size = net.bounds().size * (HEIGHT / net.bounds().size.y);
    (net.fitted(corner + size * 0.5, size.x.max(size.y)), size)
}

fn fills(geometry: &Geometry, operator: &AnyOperator) -> Vec<&'static str> {
    geometry.paints(operator).iter().map(|face| face.colour.hex()).collect()
}

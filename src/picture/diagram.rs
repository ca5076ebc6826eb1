//! A case as printed sheets show it: yellow on top, and grey where the case does not care.

use super::shapes::{Fills, Layer, three_faces};
use super::{colour, escaped};
use crate::cases::{Sighting, Stage, is_in_last_layer, turns_of_u};
use crate::puzzle::{Cubicle, Face, Operator};

const GREY: &str = "#8f9499";

/// One `svg` element, of a case or else of the whole cube in this state.
pub fn diagram(sighting: Option<Sighting>, state: Operator, title: &str) -> String {
    let layer = Layer { centre: [60.0, 60.0], side: 30.0, rim: 10.0 };
    let from_a_corner = |fills: &Fills| three_faces(fills, [60.0, 60.0], 16.5, 9.5);
    let drawing = match sighting {
        None => from_a_corner(&fills(state, Operator::IDENTITY, |_, _| true)),
        Some(Sighting { case, view, .. }) if case.stage == Stage::F2l => {
            from_a_corner(&fills(state.seen_after(view), view, |piece, _| !is_in_last_layer(piece)))
        }
        Some(Sighting { case, .. }) if case.stage == Stage::Oll => {
            layer.stickers(&fills(state, Operator::IDENTITY, |_, face| face == Face::U))
        }
        Some(_) => {
            // The last turn of U is not part of the case, so take the one that leaves the fewest pieces to move.
            let plainest = turns_of_u()
                .map(|turn| turn * state)
                .min_by_key(|state| (state.disturbed(), state.order()))
                .unwrap_or(state);
            layer.stickers(&fills(plainest, Operator::IDENTITY, |_, _| true))
                + &layer.arrows(&plainest.inverse())
        }
    };
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="240" height="240" viewBox="0 0 120 120" role="img"><title>{}</title>
<g stroke="#222" stroke-width="1.2" stroke-linejoin="round">
{drawing}</g></svg>
"##,
        escaped(title)
    )
}

/// The stickers of a cube that has been turned by `view`. `matters` is asked about each one's piece and home face.
fn fills(state: Operator, view: Operator, matters: impl Fn(Cubicle, Face) -> bool) -> Fills {
    // Held with yellow on top and green in front, the usual cube has turned half round its front.
    let usual = |face: Face| if face.axis() == Face::F.axis() { face } else { face.opposite() };
    let unturned = view.inverse();
    state.homes().map(|home| {
        if matters(home.cubicle, home.face()) { colour(usual(unturned.carry(home).face())) } else { GREY }
    })
}

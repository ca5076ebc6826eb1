//! A case as printed sheets show it: yellow on top, and grey where its goal does not care.

use super::shapes::{Fills, Layer, hidden_rim, net, three_faces};
use super::{colour, escaped};
use crate::puzzle::{Face, Operator, Pattern, Sticker};

pub const GREY: &str = "#8f9499";

/// From where a case is seen.
#[derive(Clone, Copy)]
pub enum Angle {
    Top,
    TopWithArrows,
    Corner,
    /// The two sides of the top layer that a corner hides are folded up.
    CornerWithRim,
    Unfolded,
}

/// One `svg` element, of a cube that is in this state once it has been turned by `view`.
pub fn diagram(state: Operator, view: Operator, pattern: &Pattern, angle: Angle, title: &str) -> String {
    let (layer, fills) = (Layer { centre: [60.0, 60.0], side: 30.0, rim: 10.0 }, fills(state, view, pattern));
    let drawing = match angle {
        Angle::Top => layer.stickers(&fills),
        Angle::TopWithArrows => layer.stickers(&fills) + &layer.arrows(&state.inverse()),
        Angle::Corner => three_faces(&fills, [60.0, 60.0], 16.5, 9.5),
        Angle::CornerWithRim => {
            [hidden_rim, three_faces].map(|view| view(&fills, [60.0, 62.5], 16.0, 9.2)).concat()
        }
        Angle::Unfolded => format!("<g transform=\"translate(-7 8) scale(0.42)\">{}</g>\n", net(&fills)),
    };
    square(&drawing, title)
}

/// One `svg` element, of the letters by which a blindfold solver knows a case.
pub fn diagram_of_letters(letters: &str, title: &str) -> String {
    let drawing = format!(
        r##"<rect x="6" y="6" width="108" height="108" rx="10" fill="#fff"/>
<text x="60" y="60" dy=".35em" text-anchor="middle" font-family="sans-serif" font-size="{}" font-weight="bold" fill="#222" stroke="none">{}</text>
"##,
        100 / letters.chars().count().max(2),
        escaped(letters)
    );
    square(&drawing, title)
}

/// The `svg` element for a drawing that is 120 units each way.
pub fn square(drawing: &str, title: &str) -> String {
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="240" height="240" viewBox="0 0 120 120" role="img"><title>{}</title>
<g stroke="#222" stroke-width="1.2" stroke-linejoin="round">
{drawing}</g></svg>
"##,
        escaped(title)
    )
}

fn fills(state: Operator, view: Operator, pattern: &Pattern) -> Fills {
    // Held with yellow on top and green in front, the usual cube has turned half round its front.
    let usual = |face: Face| if face.axis() == Face::F.axis() { face } else { face.opposite() };
    let unturned = view.inverse();
    let fill = |home: Sticker| Some(colour(usual(unturned.carry(shown(home, pattern)?).face())));
    state.homes().map(|home| fill(home).unwrap_or(GREY))
}

/// The sticker whose colour is shown for `home`, if it matters.
///
/// It matters if all that are like it belong on one face. Where they do not, as for oriented edges, one side of
/// each piece is enough to show its twist.
fn shown(home: Sticker, pattern: &Pattern) -> Option<Sticker> {
    let first = pattern.colour(home);
    let mut alike = home.cubicle.kind().stickers().filter(|&other| pattern.colour(other) == first);
    let marks_a_twist = first.side == 0 && first.place.sides() > 1 && pattern.shows_twist(first.place);
    (marks_a_twist || alike.all(|other| other.face() == home.face())).then_some(first.into())
}

//! The colours that may be at the bottom of the cube, and the one that an answer puts there.

use crate::commands::context::Context;
use crate::error::{Error, Span};
use crate::puzzle::{Cubicle, Face, Kind, Operator, Sequence, Sticker};
use crate::search::Goal;
use crate::spelled::{Base, Spelled};
use crate::syntax::{SearchArguments, items};
use crate::text::snippet;

/// The faces of the solved cube whose colours are listed after `on`. Without that, they are all six.
pub fn bottoms(context: &Context, search: &SearchArguments) -> Result<Vec<Face>, Error> {
    let Some(list) = &search.colours else { return Ok(Face::ALL.into()) };
    let face = |span: Span| {
        let word = context.text(&span);
        Face::ALL.into_iter().find(|face| face.colour().name().eq_ignore_ascii_case(word)).ok_or_else(|| {
            let colours = Face::ALL.map(|face| face.colour().name()).join("`, `");
            Error::unknown_name(span, format!("`{}` is no colour of the cube", snippet(word)))
                .with_hint(format!("the colours are `{colours}`"))
        })
    };
    items(context.tree.text, list.clone()).map(face).collect()
}

fn pins(goal: &Goal, place: Cubicle) -> bool {
    matches!(goal, Goal::Within(pattern, _) if pattern.pins(place.into()))
}

/// Whether a goal has the four edges of the bottom layer, and beyond them no more than two pairs have.
pub fn is_a_cross(goal: &Goal) -> bool {
    let pinned = |kind: Kind| kind.cubicles().filter(|&place| pins(goal, place));
    let at_the_bottom = pinned(Kind::Edge).filter(|edge| edge.faces().contains(&Face::D));
    at_the_bottom.count() == 4 && pinned(Kind::Edge).count() <= 6 && pinned(Kind::Corner).count() <= 2
}

/// The side that is at the bottom once `moves` have reached the goal, and the cube is held for that.
pub fn base_of(moves: &Spelled, goal: &Goal, is_a_cross: bool, was_chosen: bool) -> Base {
    let (start, hold) =
        (*moves.start.get::<Operator>(), moves.held.map_or(Operator::IDENTITY, Sequence::operator));
    let end = moves.sides.as_ref().map_or(start * *moves.operator.get(), |sides| sides.after(start));
    let [centre, edge] =
        [&[Face::D][..], &[Face::D, Face::L]].map(|faces| Sticker::on(faces).expect("they meet"));
    // Roux's first block leaves the middle slice free, so the centre need not have its colour.
    let witness = if pins(goal, edge.cubicle) { edge } else { centre };
    let colour = (end * hold).inverse().carry(witness).face().colour();
    Base { colour, cross: is_a_cross.then(|| hold.inverse().carry(centre).face()), was_chosen }
}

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
fn is_a_cross(goal: &Goal) -> bool {
    let pinned = |kind: Kind| Vec::from_iter(kind.cubicles().filter(|&place| pins(goal, place)));
    let edges = pinned(Kind::Edge);
    let at_the_bottom = edges.iter().filter(|edge| edge.faces().contains(&Face::D));
    at_the_bottom.count() == 4 && edges.len() <= 6 && pinned(Kind::Corner).len() <= 2
}

/// How to tell which colour an answer puts at the bottom.
pub struct Bottom {
    /// A sticker that has that colour once the goal is met.
    witness: Sticker,
    is_a_cross: bool,
    was_chosen: bool,
}

impl Bottom {
    /// The colour is only worth telling if it `was_chosen`, or if the only goal is a cross.
    pub fn of(goal: &Goal, is_the_only_goal: bool, was_chosen: bool) -> Option<Bottom> {
        let [centre, edge] =
            [&[Face::D][..], &[Face::D, Face::L]].map(|faces| Sticker::on(faces).expect("they meet"));
        // Roux's first block leaves the middle slice free, so the centre need not have its colour.
        let witness = if pins(goal, edge.cubicle) { edge } else { centre };
        let is_a_cross = is_the_only_goal && is_a_cross(goal);
        (is_a_cross || was_chosen).then_some(Bottom { witness, is_a_cross, was_chosen })
    }

    /// The side that is at the bottom once `moves` have reached the goal, and the cube is held for that.
    pub fn after(&self, moves: &Spelled) -> Base {
        let (start, hold) =
            (*moves.start.get::<Operator>(), moves.held.map_or(Operator::IDENTITY, Sequence::operator));
        let end = moves.sides.as_ref().map_or(start * *moves.operator.get(), |sides| sides.after(start));
        let colour = (end * hold).inverse().carry(self.witness).face().colour();
        Base { colour, cross: self.is_a_cross.then(|| hold.bottom()), was_chosen: self.was_chosen }
    }
}

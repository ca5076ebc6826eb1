//! What the parser must know of a function, such as `mirror`.

use crate::puzzle::{Face, Kind, Operator, Sequence};

/// What stands in a function's brackets, and what the function makes of it.
#[derive(Clone, Copy)]
pub enum Function {
    /// An operator, perhaps with a slice after a comma.
    Operator { takes_slice: bool, change: ChangeFor },
    /// Moves, of which those in round brackets are done on the inverse.
    TwoSides,
    /// A string of stickers.
    Stickers,
    /// A string of blindfold letters for pieces of this kind.
    Targets(Kind),
    /// The generators of a group. The function gives another group.
    Group(GroupFunction),
    /// The same, and perhaps those of a larger group after `in`.
    Subgroup(SubgroupFunction),
    /// The words of a goal. The function gives the group of the states that meet it.
    Stabiliser,
}

#[derive(Clone, Copy, Debug)]
pub enum GroupFunction {
    Centre,
    Derived,
}

#[derive(Clone, Copy, Debug)]
pub enum SubgroupFunction {
    Centraliser,
    Normaliser,
    Closure,
}

impl Function {
    pub fn gives_a_group(self) -> bool {
        matches!(self, Function::Group(_) | Function::Subgroup(_) | Function::Stabiliser)
    }

    /// The others rest on the faces, the stickers or the letters of the 3×3×3.
    pub fn suits_any_puzzle(self) -> bool {
        matches!(self, Function::TwoSides) || self.gives_a_group()
    }
}

/// Says what to do to an operator, or why nothing can be done. The face is the one that the slice follows.
pub type ChangeFor = fn(Operator, Face) -> Result<Change, String>;

/// Something that can be done to an operator and to its moves alike.
pub enum Change {
    /// A reflection that swaps this face with its opposite.
    Mirror(Face),
    Append(&'static Sequence),
}

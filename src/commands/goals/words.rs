//! The words of a goal on the 3×3×3. Each is a definition, and none has search code of its own.

use crate::puzzle::{Face, Move, Operator};
use Holds::{Group, Home, Kept, Shows};

pub struct GoalWord {
    pub word: &'static str,
    pub summary: &'static str,
    pub(super) holds: &'static [Holds],
    /// It leaves the middle slice's centres free.
    pub(super) is_roux: bool,
    /// After `to`, a group of the user's with this name is meant instead.
    pub yields_to_a_name: bool,
}

pub(super) enum Holds {
    /// These places have their own pieces, untwisted.
    Home(&'static str),
    /// In these places, the stickers on these faces belong on one of them.
    Shows(&'static str, &'static [Face]),
    /// The state looks like a member of the group of these moves.
    Kept(&'static str),
    /// The state is in the group of these moves.
    Group(&'static str),
}

const F2L: Holds = Home("D fr fl bl br");
const LEFT_BLOCK: Holds = Home("dl fl bl dlf dlb");
const RIGHT_BLOCK: Holds = Home("dr fr br drf drb");

const fn stage(word: &'static str, summary: &'static str, holds: &'static [Holds]) -> GoalWord {
    GoalWord { word, summary, holds, is_roux: false, yields_to_a_name: false }
}

const fn roux_stage(word: &'static str, summary: &'static str, holds: &'static [Holds]) -> GoalWord {
    GoalWord { is_roux: true, ..stage(word, summary, holds) }
}

const EO: Holds = Kept("U D R L F2 B2");
const DOMINO: Holds = Group("U D R2 L2 F2 B2");
const DOMINO_ON_ITS_SIDE: Holds = Group("R L U2 D2 F2 B2");

/// The words that differ only in their axis, in the order of the axes, each with any other words for the same.
const BY_AXIS: [[&[&str]; 3]; 2] =
    [[&["eoud"], &["eorl"], &["eofb", "eo"]], [&["drud", "domino"], &["drrl", "drlr"], &["drfb"]]];

/// The word for what `word` is after `rotation`, on the cube without that. Only some words have an axis.
pub fn word_without(word: &str, rotation: Operator) -> Option<&'static str> {
    BY_AXIS.iter().find_map(|family| {
        let axis = family.iter().position(|words| words.iter().any(|own| own.eq_ignore_ascii_case(word)))?;
        Some(family[Move::of(Face::ALL[axis]).without(rotation).axis()][0])
    })
}

pub const GOAL_WORDS: &[GoalWord] = &[
    stage("solved", "every piece is home and not twisted", &[Home("edges corners")]),
    stage("edges", "every edge is home and not flipped", &[Home("edges")]),
    stage("corners", "every corner is home and not twisted", &[Home("corners")]),
    stage("cross", "the four edges of the bottom layer are solved", &[Home("df dl db dr")]),
    stage("xcross", "cross, fr, drf", &[Home("df dl db dr fr drf")]),
    stage("eocross", "eo, cross", &[EO, Home("df dl db dr")]),
    stage("f2l", "the first two layers, from the bottom, are solved", &[F2L]),
    stage("oll", "f2l holds, and the top face is one colour", &[F2L, Shows("U", &[Face::U])]),
    stage("eo", "the edges are oriented: <U, D, R, L, F2, B2> can solve them", &[EO]),
    stage("eofb", "eo", &[EO]),
    stage("eorl", "the same as eo, with R2 and L2 for F2 and B2", &[Kept("U D F B R2 L2")]),
    stage("eoud", "the same as eo, with U2 and D2 for F2 and B2", &[Kept("R L F B U2 D2")]),
    stage("coll", "f2l, eo, corners", &[F2L, EO, Home("corners")]),
    stage("pll", "solved", &[Home("edges corners")]),
    stage("zbll", "solved", &[Home("edges corners")]),
    stage("co", "every corner has its U or D sticker on U or D", &[Shows("corners", &[Face::U, Face::D])]),
    stage("domino", "the state can be solved with <U, D, R2, L2, F2, B2>", &[DOMINO]),
    stage("drud", "domino", &[DOMINO]),
    stage("drrl", "the state can be solved with <R, L, U2, D2, F2, B2>", &[DOMINO_ON_ITS_SIDE]),
    stage("drlr", "drrl", &[DOMINO_ON_ITS_SIDE]),
    stage("drfb", "the state can be solved with <F, B, U2, D2, R2, L2>", &[Group("F B U2 D2 R2 L2")]),
    stage("htr", "the state can be solved with half turns alone", &[Group("U2 D2 R2 L2 F2 B2")]),
    GoalWord {
        yields_to_a_name: true,
        ..stage("floppy", "the state can be solved with <R2, L2, F2, B2>", &[Group("R2 L2 F2 B2")])
    },
    roux_stage("fb", "Roux's first block, dl fl bl dlf dlb, is solved", &[LEFT_BLOCK]),
    roux_stage("sb", "both of Roux's blocks, left and right, are solved", &[LEFT_BLOCK, RIGHT_BLOCK]),
    roux_stage("cmll", "both blocks and all corners are solved", &[LEFT_BLOCK, RIGHT_BLOCK, Home("corners")]),
];

//! The options of a search.

use crate::commands::context::{Action, Command};
use crate::commands::searching::options::{
    ALL, ANY, AUF, CLOCKWISE, EASIEST, HTM, IGNORING, MAX, NISS, ON, QTM, STM, TO, TOP,
};

pub const COMMANDS: &[Command] = &[
    Command {
        word: TO.word,
        usage: "to GOAL",
        summary: "Reach this goal: conditions that all hold, or one group.",
        example: "shortest (R U F)7 to eo, df, db;",
        action: Action::Option(&TO),
    },
    Command {
        word: IGNORING.word,
        usage: "ignoring PLACES",
        summary: "Equal A, or meet the goal before it, except in these places.",
        example: "shortest (uf ur) ignoring corners; shortest R U R' to f2l ignoring br, drb;",
        action: Action::Option(&IGNORING),
    },
    Command {
        word: ALL.word,
        usage: "all",
        summary: "Give every shortest answer.",
        example: "shortest (uf ur ub) in R, U all;",
        action: Action::Option(&ALL),
    },
    Command {
        word: TOP.word,
        usage: "top N",
        summary: "Give the N shortest answers, with longer ones as needed.",
        example: "shortest (R U F)7 to cross top 5;",
        action: Action::Option(&TOP),
    },
    Command {
        word: MAX.word,
        usage: "max N",
        summary: "Give every answer of at most N steps.",
        example: "shortest (R U F)7 to eo max 4;",
        action: Action::Option(&MAX),
    },
    Command {
        word: ANY.word,
        usage: "any",
        summary: "The goal may hold with the cube held in any of its 24 ways.",
        example: "shortest (R U F)7 to cross any;",
        action: Action::Option(&ANY),
    },
    Command {
        word: ON.word,
        usage: "on COLOURS",
        summary: "As `any`, but with one of these colours at the bottom.",
        example: "shortest (R U F)7 to cross on white, yellow;",
        action: Action::Option(&ON),
    },
    Command {
        word: NISS.word,
        usage: "niss",
        summary: "Some of the moves may be done on the inverse: F R ^(U B).",
        example: "shortest F R U L to eo niss;",
        action: Action::Option(&NISS),
    },
    Command {
        word: CLOCKWISE.word,
        usage: "clockwise",
        summary: "Of answers such as R F and R F', give only the first.",
        example: "shortest (R U F)7 to eo clockwise all;",
        action: Action::Option(&CLOCKWISE),
    },
    Command {
        word: EASIEST.word,
        usage: "easiest",
        summary: "Give the best for the hands, even if it takes more steps.",
        example: "shortest F U R U' R' F' to oll in R, U, F auf easiest;",
        action: Action::Option(&EASIEST),
    },
    Command {
        word: AUF.word,
        usage: "auf",
        summary: "A turn of U before the steps and one after are free.",
        example: "shortest U R U2 R' U' R U' R' to oll auf;",
        action: Action::Option(&AUF),
    },
    Command {
        word: HTM.word,
        usage: "htm",
        summary: "Count half turns: R and R2 are one step each (the default).",
        example: "shortest R2 U2 htm;",
        action: Action::Option(&HTM),
    },
    Command {
        word: QTM.word,
        usage: "qtm",
        summary: "Count quarter turns: R is one step, and R2 is two.",
        example: "shortest (uf ur ub) qtm;",
        action: Action::Option(&QTM),
    },
    Command {
        word: STM.word,
        usage: "stm",
        summary: "Slice turns are steps too, and a last rotation is free.",
        example: "shortest (uf ur ub) stm;",
        action: Action::Option(&STM),
    },
];

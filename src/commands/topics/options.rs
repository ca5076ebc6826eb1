//! The options of a search.

use crate::commands::context::{Action, Command};
use crate::commands::searching::options::{ALL, AUF, HTM, IGNORING, QTM, STM, TO, TOP};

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
        summary: "Equal A, except in these cubicles or layers.",
        example: "shortest (uf ur) ignoring corners;",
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

//! The words that stand inside expressions.

use crate::commands::context::{Action, Command};
use crate::puzzle::{Face, Operator};
use crate::syntax::{Change, Function};

pub const COMMANDS: &[Command] = &[
    Command {
        word: "Identity",
        usage: "Identity",
        summary: "The operator that moves nothing.",
        example: "(R U)105 == Identity;",
        action: Action::Name,
    },
    Command {
        word: "last",
        usage: "last",
        summary: "The latest operator or move sequence printed as a result.",
        example: "solve R U F; moves last';",
        action: Action::Name,
    },
    Command {
        word: "mirror",
        usage: "mirror(A)",
        summary: "A reflected left to right.\nmirror(A, S) and mirror(A, E) reflect in those slices.",
        example: "moves mirror(R U R' U');",
        action: Action::Function(Function::Operator { takes_slice: true, change: mirror }),
    },
    Command {
        word: "upright",
        usage: "upright(A)",
        summary: "A, then the rotation that brings the centres home.",
        example: "upright(M);",
        action: Action::Function(Function::Operator { takes_slice: false, change: upright }),
    },
    Command {
        word: "niss",
        usage: "niss(A (B))",
        summary: "Fewest-moves notation: round brackets hold moves on the inverse.",
        example: "moves niss(R U (R' F) D (B));",
        action: Action::Function(Function::TwoSides),
    },
    Command {
        word: "state",
        usage: r#"state("STICKERS")"#,
        summary: "The operator that leaves these 54 stickers, faces in the order U R F D L B.\n\
                  Use face letters, or any six symbols, which are then named by their centres.",
        example: r#"state("wwwwwwwww bbbrrrrrr rrrgggggg yyyyyyyyy gggoooooo ooobbbbbb");"#,
        action: Action::Function(Function::Stickers),
    },
];

fn mirror(_: Operator, slice: Face) -> Result<Change, String> {
    Ok(Change::Mirror(slice))
}

fn upright(operator: Operator, _: Face) -> Result<Change, String> {
    let homeward = operator.inverse().rotation();
    homeward.map(Change::Append).map_err(|reason| format!("this cannot be set upright: {reason}"))
}

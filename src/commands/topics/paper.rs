//! Folding paper.

use crate::commands::{Action, Answer, Command, Context, Reply, Report};
use crate::error::{Error, ErrorKind, Span};
use crate::fold::{FoldError, Paper};
use crate::syntax::{Folding, items};

pub const COMMANDS: &[Command] = &[
    Command {
        word: "fold",
        usage: r#"fold(W, H, "FOLDS")"#,
        summary: "Folds a numbered sheet in half once per letter, and lists its layers top first.\n\
                  L brings the left edge over onto the right one; likewise R, T and B.\n\
                  fold(W, H, D, \"FOLDS\") folds a block, with N and F too.\n\
                  The size may be left out.",
        example: r#"fold(2, 2, "RB"); fold(2, 2, 2, "RBN"); fold("LTL");"#,
        action: Action::Folding(fold),
    },
    Command {
        word: "unfold",
        usage: "unfold(W, H, [LAYERS])",
        summary: "The folds that leave these layers. With no size, the sheet is square.",
        example: "unfold(2, 2, [3, 4, 2, 1]);",
        action: Action::Stack(unfold),
    },
];

fn fold(context: &mut Context, folding: Folding) -> Reply {
    let folds = context.text(&folding.content);
    let paper = if folding.sides.is_empty() { Paper::for_folds(folds) } else { Paper::new(&folding.sides) };
    paper.and_then(|paper| paper.fold(folds)).map(Answer::Stack).map_err(|fault| placed(fault, &folding))
}

fn unfold(context: &mut Context, folding: Folding) -> Reply {
    // A number too large to hold is no cell of any sheet, and neither is `u32::MAX`.
    let number = |span: Span| context.text(&span).parse().unwrap_or(u32::MAX);
    let layers: Vec<u32> = items(context.tree.text, folding.content.clone()).map(number).collect();
    let paper =
        if folding.sides.is_empty() { Paper::square(layers.len()) } else { Paper::new(&folding.sides) };
    let folds = paper.and_then(|paper| paper.unfold(&layers)).map_err(|fault| placed(fault, &folding))?;
    Ok(Report::new("unfold", format!("\"{folds}\"")).field("folds", folds).into())
}

fn placed(fault: FoldError, Folding { sides_span, content, .. }: &Folding) -> Error {
    match fault {
        FoldError::Letter(letter, offset, _) => {
            Error::new(content.start + offset..content.start + offset + letter.len_utf8(), fault)
        }
        FoldError::TooLarge => Error::new(sides_span.clone(), fault).of_kind(ErrorKind::Limit),
        FoldError::Empty(_) | FoldError::NotPowerOfTwo(..) => Error::new(sides_span.clone(), fault),
        _ => Error::new(content.clone(), fault),
    }
}

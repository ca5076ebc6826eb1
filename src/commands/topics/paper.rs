//! Folding paper.

use crate::answer::Answer;
use crate::commands::context::{Action, Command, Context, Reply};
use crate::error::{Error, Span};
use crate::fold::{FoldError, Paper, Stack};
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
        summary: "The folds that leave these layers. With no size, the sheet is square.\n\
                  A call of `fold` may stand in place of the layers.",
        example: "unfold(2, 2, [3, 4, 2, 1]);",
        action: Action::Stack(unfold),
    },
];

fn fold(context: &mut Context, folding: Folding) -> Reply {
    Ok(Answer::Fold { layers: folded(context, &folding)?.1 })
}

fn folded(context: &Context, folding: &Folding) -> Result<(Paper, Stack), Error> {
    let folds = context.text(&folding.content);
    let paper = if folding.sides.is_empty() { Paper::for_folds(folds) } else { Paper::new(&folding.sides) };
    paper.and_then(|paper| Ok((paper.clone(), paper.fold(folds)?))).map_err(|fault| placed(fault, folding))
}

fn unfold(context: &mut Context, folding: Folding) -> Reply {
    // A number too large to hold is no cell of any sheet, and neither is `u32::MAX`.
    let number = |span: Span| context.text(&span).parse().unwrap_or(u32::MAX);
    let (own, layers): (_, Vec<u32>) = match &folding.inner {
        Some(inner) => {
            folded(context, inner).map(|(paper, stack)| (Some(paper), stack.layers().collect()))?
        }
        None => (None, items(context.tree.text, folding.content.clone()).map(number).collect()),
    };
    let paper = match &folding.sides[..] {
        [] => own.map_or_else(|| Paper::square(layers.len()), Ok),
        sides => Paper::new(sides),
    };
    let folds = paper.and_then(|paper| paper.unfold(&layers)).map_err(|fault| placed(fault, &folding))?;
    Ok(Answer::Unfold { folds })
}

fn placed(fault: FoldError, Folding { sides_span, content, .. }: &Folding) -> Error {
    let span = match fault {
        FoldError::Letter(letter, offset, _) => {
            content.start + offset..content.start + offset + letter.len_utf8()
        }
        FoldError::TooLarge | FoldError::Empty(_) | FoldError::NotPowerOfTwo(..) => sides_span.clone(),
        _ => content.clone(),
    };
    Error::new(fault.kind(), span, fault)
}

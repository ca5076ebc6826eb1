//! Folding paper.

use crate::commands::{Action, Answer, Command, Context, Reply, Report};
use crate::error::{At, Error, ErrorKind, Span};
use crate::fold::{FoldError, Sheet};
use crate::syntax::{Paper, items};

pub const COMMANDS: &[Command] = &[
    Command {
        word: "fold",
        usage: r#"fold(W, H, "FOLDS")"#,
        summary: "Folds a numbered sheet in half once per letter, and lists its layers top first.\n\
                  L brings the left edge over onto the right one; likewise R, T and B.",
        example: r#"fold(2, 2, "RB");"#,
        action: Action::Folding(fold),
    },
    Command {
        word: "unfold",
        usage: "unfold(W, H, [LAYERS])",
        summary: "The folds that leave these layers.",
        example: "unfold(2, 2, [3, 4, 2, 1]);",
        action: Action::Stack(unfold),
    },
];

fn fold(context: &mut Context, paper: Paper) -> Reply {
    let start = paper.content.start;
    sheet(&paper)?.fold(context.text(&paper.content)).map(Answer::Stack).map_err(|fault| match fault {
        FoldError::Letter(letter, offset) => {
            Error::new(start + offset..start + offset + letter.len_utf8(), fault)
        }
        _ => Error::new(paper.content, fault),
    })
}

fn unfold(context: &mut Context, paper: Paper) -> Reply {
    // A number too large to hold is no cell of any sheet, and neither is `u32::MAX`.
    let number = |span: Span| context.text(&span).parse().unwrap_or(u32::MAX);
    let layers: Vec<u32> = items(context.tree.text, paper.content.clone()).map(number).collect();
    let folds = sheet(&paper)?.unfold(&layers).at(&paper.content)?;
    Ok(Report::new("unfold", format!("\"{folds}\"")).field("folds", folds).into())
}

fn sheet(paper: &Paper) -> Result<Sheet, Error> {
    Sheet::new(paper.sides[0], paper.sides[1]).map_err(|fault| {
        let kind = if fault == FoldError::TooLarge { ErrorKind::Limit } else { ErrorKind::Impossible };
        Error::new(paper.sides_span.clone(), fault).of_kind(kind)
    })
}

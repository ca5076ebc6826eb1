//! The letters of blindfold solving.

use std::sync::Arc;

use super::whole_solves::held_state;
use crate::answer::{Answer, CaseSet, LetterScheme};
use crate::commands::context::{Action, Command, Context, Reply};
use crate::commands::searching::options::AS;
use crate::error::{Error, Span};
use crate::puzzle::{Kind, Sticker};
use crate::symbols::Symbol;
use crate::syntax::{Expression, Function, SearchArguments, SearchForm, Subject, check_name, items};
use crate::text::snippet;

pub const COMMANDS: &[Command] = &[
    Command {
        word: "memo",
        usage: "memo A",
        summary: "The letters of the targets that solve the cube after A, blindfold.\n\
                  Its centres are first brought home, unless A has a rotation.",
        example: "memo R U R' U' F2 D;",
        action: Action::Operator(memo),
    },
    Command {
        word: "letters",
        usage: "letters",
        summary: "The lettered net. `letters DF, UBL` chooses the buffers, and a string after them\n\
                  or alone gives 24 letters in Speffz's order, or 48 with the edges' first.",
        example: "letters; letters DF, UBL; memo R U;",
        action: Action::WordsAndText(letters),
    },
    Command {
        word: "pairs",
        usage: "pairs corners",
        summary: "Defines a name such as A_B for each three-cycle of corners from the buffer.\n\
                  `pairs edges` does so for the edges, and `as e` makes the names e_A_B and so on.",
        example: "pairs corners; pairs edges as e; commutator e_A_B;",
        action: Action::Question(SearchForm { subject: Subject::Word, clauses: &[&AS] }, pairs),
    },
    Command {
        word: "edges",
        usage: r#"edges("AB")"#,
        summary: "The operator that exchanges the buffer edge with each target in turn.",
        example: r#"commutator edges("AB");"#,
        action: Action::Function(Function::Targets(Kind::Edge)),
    },
    Command {
        word: "corners",
        usage: r#"corners("AP")"#,
        summary: "The operator that exchanges the buffer corner with each target in turn.",
        example: r#"commutator corners("AP") top 3;"#,
        action: Action::Function(Function::Targets(Kind::Corner)),
    },
];

fn memo(context: &mut Context, subject: Expression) -> Reply {
    let (mut named, mut state) = (held_state(context, subject)?, context.operator(subject)?);
    // An official scramble ends in wide turns, after which the solver turns the centres home again.
    if !context.state.scope.has_a_rotation(context.tree, subject) {
        state = state.upright().expect("turning reaches it");
        named = state;
    }
    let lettering = context.state.scope.workspace().lettering();
    Ok(Answer::Memo { memo: lettering.memo(named), buffers: lettering.buffer_names(), state, lettering })
}

fn letters(context: &mut Context, [buffers, scheme]: [Option<Span>; 2]) -> Reply {
    let mut lettering = context.state.scope.workspace().lettering();
    if buffers.is_none() && scheme.is_none() {
        return Ok(Answer::Letters(LetterScheme::of(&lettering)));
    }
    let mut kinds = Vec::new();
    for span in buffers.into_iter().flat_map(|list| items(context.tree.text, list)) {
        let word = snippet(context.text(&span));
        let Some(buffer) = Sticker::spelled(&word) else {
            let error = Error::syntax(span, format!("`{word}` is no sticker of an edge or a corner"));
            return Err(
                error.with_hint("a buffer is written as `UF` or `UFR`, and a scheme in double quotes")
            );
        };
        let kind = buffer.cubicle.kind();
        if kinds.contains(&kind) {
            return Err(Error::syntax(span, format!("`{word}` is a second buffer for the {kind}s")));
        }
        kinds.push(kind);
        lettering.set_buffer(buffer);
    }
    if let Some(span) = scheme {
        lettering.set_scheme(context.text(&span)).map_err(|fault| Error::syntax(span, fault))?;
    }
    context.state.scope.workspace_mut().set_lettering(lettering);
    Ok(Answer::Ok)
}

fn pairs(context: &mut Context, search: SearchArguments) -> Reply {
    let word = search.word.expect("the form has a word");
    let kind = match context.text(&word) {
        "corners" => Kind::Corner,
        "edges" => Kind::Edge,
        other => {
            let message = format!("`pairs` takes `corners` or `edges`, not `{}`", snippet(other));
            return Err(Error::syntax(word, message));
        }
    };
    let mut symbols = Vec::new();
    for ([first, second], operator) in context.state.scope.workspace().lettering().pairs(kind) {
        let name = context.prefixed(search.prefix.as_ref(), &format!("{first}_{second}"))?;
        check_name(context.puzzle(), &name).map_err(|bad| {
            Error::syntax(word.clone(), bad).with_hint("`as NAME` puts a word before each pair")
        })?;
        symbols.push(Arc::new(Symbol::new(name, operator, None)));
    }
    context.state.scope.workspace_mut().define(&symbols).expect("they have no moves to find room for");
    Ok(Answer::Cases(CaseSet::new(symbols)))
}

//! The words for text at which the grammar gave up.

use crate::advice::Advice;
use crate::error::{Error, Span};
use crate::puzzle::Sticker;
use crate::syntax::grammar::{Rule, Token, matched_length, skip_gap, tokens};
use crate::syntax::parser::cursor::Parser;
use crate::text::snippet;

/// The error for the text from `start` on. `opener` is where the bracket around it opened.
pub fn explain(parser: &Parser, start: usize, opener: Option<usize>) -> Error {
    let text = parser.tree.text;
    let (before, rest) = text.split_at(start);
    let lacks_operand = before.trim_end().ends_with(['(', '[', ',', ':', '=', '*', '×', '·']);
    let after_operand = parser.term_end > 0 && skip_gap(&text[parser.term_end..]).len() == rest.len();
    let in_square = opener.is_some_and(|at| text[at..].starts_with('['));
    let joins = |sign: char| matches!(sign, ':' | '*' | '×' | '·') || in_square && matches!(sign, ',' | '/');
    // Such a sign is in its place, so the fault is in what follows it.
    if let Some(operand) = rest.strip_prefix(joins).filter(|_| after_operand) {
        return explain(parser, text.len() - skip_gap(operand).len(), opener);
    }
    let is_operator = |text: &str| matched_length(Rule::word, text.trim_start_matches(['(', '[', ' '])) > 0;
    let pairs = [("(", ')'), ("[", ']'), ("<", '>'), ("⟨", '⟩')];
    let unclosed = opener.and_then(|at| {
        pairs
            .into_iter()
            .find(|(open, _)| text[at..].starts_with(open))
            .map(|(open, close)| (at, open, close))
    });
    let Some(found) = rest.chars().next() else {
        return match unclosed {
            Some((at, open, close)) => {
                Error::syntax(at..at + open.len(), format!("the bracket `{open}` is never closed"))
                    .with_hint(format!("add a `{close}`"))
            }
            None => Error::syntax(
                before.trim_end().len()..start,
                "the statement ends where an operator should follow",
            ),
        };
    };
    let here = start..start + found.len_utf8();
    let refuse = |message: &str, hint: &str| Error::syntax(here.clone(), message).with_hint(hint);
    match (found, unclosed) {
        (char::REPLACEMENT_CHARACTER, _) => undecodable(start),
        ('\0', _) => {
            refuse("this is a NUL character, not text", "save the file as UTF-8, or as UTF-16 with a BOM")
        }
        (')' | ']' | ',' | ':' | '/', _) if lacks_operand => {
            Error::syntax(here, format!("an operator is missing before `{found}`"))
        }
        (')' | ']', Some((_, open, close))) if found != close => {
            Error::syntax(here, format!("the bracket `{open}` is closed by `{found}`"))
                .with_hint(format!("close it with `{close}`"))
        }
        (')' | ']', Some(_)) => Error::syntax(here, format!("an operator is missing before `{found}`")),
        (')' | ']', None) => Error::syntax(here, format!("`{found}` closes no bracket")),
        (',', _) => refuse(
            "a comma outside square brackets could mean a commutator or a list of moves",
            "write `[A, B]` for the commutator, or `A B` for one after the other",
        ),
        ('/', _) => refuse(
            "a slash stands only in square brackets",
            "`[A/B]` is `A B A2 B' A`; a comment starts with `//`",
        ),
        ('=', _) if before.contains('\n') => {
            refuse("`=` is not expected here", "is a `;` missing on an earlier line?")
        }
        ('=', _) => {
            refuse("`=` is not expected here", "`NAME = A` defines a name of one word; `A == B` compares")
        }
        ('0'..='9', _)
            if !parser.command.is_empty() && skip_gap(&text[parser.command.end..]).len() == rest.len() =>
        {
            let word = &text[parser.command.clone()];
            Error::syntax(here, format!("`{word}` takes no number"))
                .with_hint(format!("write it once for each result: `{word}; {word};`. See `help {word}`"))
        }
        ('<' | '⟨', _) => refuse(
            "a group is not expected here",
            "it stands where generators do: `<R, U>`, `A in <R, U>`, `to <R, U>`",
        ),
        ('?', _) if before.is_empty() => {
            refuse("`?` is not expected here", "`help` lists the commands, and `help solve` explains one")
        }
        ('0'..='9', _) => refuse(
            "a number repeats the move, name or bracket before it, and here there is none",
            Advice::PLAIN.numbering,
        ),
        ('-' | '−' | '–' | '>', _) if let Some(arrows) = with_arrows(before, rest) => refuse(
            &format!("`{found}` is not expected here"),
            &format!("for the cycle, write arrows: `{arrows}`"),
        ),
        ('-' | '−' | '–', _) => refuse(
            "`-` is not expected here",
            "write `A'` or `A^-1` for an inverse, and `(urf)-` for a twist",
        ),
        ('^', _) if let Some((open, close)) = unclosed_exponent(rest) => Error::syntax(
            start + open..start + open + 1,
            format!("the bracket `{}` is never closed", &rest[open..=open]),
        )
        .with_hint(format!("add a `{close}` right after the exponent")),
        ('^', _) if after_operand && is_operator(skip_gap(&rest[1..])) => refuse(
            "`A^B` is a conjugate, which books take in either direction",
            "write `[B': A]` for `B' A B`, or `[B: A]` for `B A B'`",
        ),
        ('^', _) => {
            refuse("`^` needs an operator before it and a whole number after it", "write `A^3` or `A^-1`")
        }
        ('{', _) if before.is_empty() => {
            refuse("`{` is not expected here", "read a symbol file with `load \"FILE\";`")
        }
        _ => unexpected_token(parser, here),
    }
}

/// `UF->UR->UB` for `UF-UR-UB`, which is cut into `before` and `rest` at its first dash.
fn with_arrows(before: &str, rest: &str) -> Option<String> {
    let first = before.trim_end().rsplit(|sign: char| !sign.is_alphanumeric()).next()?;
    let later = rest.split(['-', '−', '–', '>']).skip(1).map(|word| word.trim().trim_end_matches(')'));
    let stickers: Vec<&str> = std::iter::once(first)
        .chain(later)
        .take(24)
        .take_while(|word| Sticker::spelled(word).is_some())
        .collect();
    (stickers.len() > 1).then(|| stickers.join("->"))
}

/// Where the bracket opens in `^(-1`, and what would close it.
fn unclosed_exponent(caret: &str) -> Option<(usize, char)> {
    let bracket = skip_gap(&caret[1..]);
    let close = [('(', ')'), ('{', '}')].into_iter().find(|(open, _)| bracket.starts_with(*open))?.1;
    let is_unclosed = matched_length(Rule::integer, &bracket[1..]) > 0 && !bracket.contains(close);
    is_unclosed.then(|| (caret.len() - bracket.len(), close))
}

/// The error where nothing more particular is known. It names the token, and guesses at the command that was meant.
fn unexpected_token(parser: &Parser, here: Span) -> Error {
    const NEARBY: usize = 200;
    let text = parser.tree.text;
    let first_token = |start: usize| {
        let near = &text[start..text.floor_char_boundary(start + NEARBY)];
        tokens(near)
            .next()
            .filter(|(_, span)| span.start == 0)
            .map(|(token, span)| (token, near[span].trim_end()))
    };
    let found = first_token(here.start).map_or(&text[here.clone()], |(_, token)| token);
    let first_word = first_token(0).filter(|(token, _)| *token == Token::Word);
    let hint = first_word.and_then(|(_, word)| parser.vocabulary.advice(text, &(0..word.len())));
    let code = found.chars().next().filter(|first| !first.is_ascii() && first.len_utf8() == found.len());
    let code = code.map_or(String::new(), |character| format!(" (U+{:04X})", u32::from(character)));
    let message = format!("`{}`{code} is not expected here", snippet(found));
    Error::syntax(here.start..here.start + found.len(), message).with_any_hint(hint)
}

pub fn undecodable(offset: usize) -> Error {
    Error::syntax(offset..offset + char::REPLACEMENT_CHARACTER.len_utf8(), "these bytes are not valid UTF-8")
        .with_hint("save the file as UTF-8, or as UTF-16 with a BOM")
}

pub fn not_a_cubicle(parser: &Parser, start: usize, opener: usize) -> Error {
    let rest = &parser.tree.text[start..];
    let length = rest.find(|next: char| !next.is_alphanumeric()).unwrap_or(rest.len());
    if length == 0 {
        return explain(parser, start, Some(opener));
    }
    Error::syntax(start..start + length, format!("`{}` is not a cubicle", snippet(&rest[..length])))
        .with_hint("a cycle lists cubicles, such as `(uf ur ub)` or `(urf ulb)`")
}

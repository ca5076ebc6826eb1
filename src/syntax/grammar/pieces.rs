//! The parser that pest derives from `grammar/`.

use pest::Parser;

use crate::error::{Error, Span};

#[derive(pest_derive::Parser)]
#[grammar = "../grammar/cube.pest"]
#[grammar = "../grammar/other_puzzles.pest"]
#[grammar = "../grammar/recovery.pest"]
#[grammar = "../grammar/tokens.pest"]
struct Grammar;

/// What one rule matched.
#[derive(Clone, Debug)]
pub struct Piece {
    pub rule: Rule,
    pub span: Span,
}

/// What `rule` matches at the start of `text`, and then each part of that in order.
pub fn pieces(rule: Rule, text: &str) -> Result<impl Iterator<Item = Piece>, Error> {
    let pairs = Grammar::parse(rule, text).map_err(|error| Error::syntax(0..0, error.variant.message()))?;
    Ok(pairs
        .flatten()
        .map(|pair| Piece { rule: pair.as_rule(), span: pair.as_span().start()..pair.as_span().end() }))
}

/// How many bytes at the start of `text` match `rule`.
pub fn matched_length(rule: Rule, text: &str) -> usize {
    pieces(rule, text).ok().and_then(|mut pieces| pieces.next()).map_or(0, |whole| whole.span.end)
}

/// The rest of `text`, from its first character that is neither space nor comment.
pub fn skip_gap(mut text: &str) -> &str {
    loop {
        if !text.as_bytes().first().is_none_or(u8::is_ascii_graphic) {
            text = text.trim_start();
        }
        let end = match text.as_bytes() {
            [b'/', b'*', ..] => "*/",
            [b'/', b'/', ..] | [b'#', ..] => "\n",
            _ => return text,
        };
        text = text[end.len()..].split_once(end).map_or("", |(_, rest)| rest);
    }
}

/// The words or numbers of a list that the grammar has matched as one piece. A word keeps any bracket after it.
pub fn items(text: &str, list: Span) -> impl Iterator<Item = Span> + Clone {
    let mut rest = &text[list.clone()];
    std::iter::from_fn(move || {
        rest = skip_gap(skip_gap(rest).trim_start_matches(','));
        let start = list.end - rest.len();
        let mut length =
            rest.find(|next: char| next.is_whitespace() || ",/#(".contains(next)).unwrap_or(rest.len());
        if rest[length..].trim_start().starts_with('(') {
            length = rest.find(')').map_or(rest.len(), |closer| closer + 1);
        }
        rest = &rest[length..];
        (length > 0).then_some(start..start + length)
    })
}

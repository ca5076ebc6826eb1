//! Colours for the line being typed.

use anstyle::{AnsiColor, Style};

use crate::cli::console::screen::painted;
use crate::commands;
use crate::error::Span;
use crate::symbols::Symbols;
use crate::syntax::{Token, tokens};

pub fn coloured(line: &str, cursor: usize, in_comment: bool, symbols: &Symbols) -> String {
    let opening = if in_comment { "/* " } else { "" };
    let text = [opening, line].concat();
    let tokens: Vec<_> = tokens(&text).collect();
    let pair = matching_brackets(&text, &tokens, opening.len() + cursor);
    let (mut shown, mut done) = (String::new(), opening.len());
    for (token, span) in &tokens {
        let word = &text[span.clone()];
        let style = match token {
            Token::Moves => AnsiColor::Green.on_default(),
            Token::Word if commands::find(word).is_some() && symbols.get(word).is_none() => {
                Style::new().bold()
            }
            Token::Word => AnsiColor::Cyan.on_default(),
            Token::Cubicle => AnsiColor::Magenta.on_default(),
            Token::String | Token::OpenString => AnsiColor::Yellow.on_default(),
            Token::Comment => AnsiColor::BrightBlack.on_default(),
            Token::Bracket if pair.is_some_and(|pair| pair.contains(&span.start)) => {
                AnsiColor::Blue.on_default().bold().underline()
            }
            Token::Bracket | Token::Semicolon => continue,
        };
        let start = span.start.max(done);
        shown.extend([&text[done..start], &painted(&text[start..span.end], style, true)]);
        done = span.end;
    }
    shown + &text[done..]
}

/// The innermost two brackets of which one is under the cursor, or just before it.
fn matching_brackets(text: &str, tokens: &[(Token, Span)], cursor: usize) -> Option<[usize; 2]> {
    let mut open = Vec::new();
    let brackets = tokens.iter().filter(|(token, _)| *token == Token::Bracket).map(|(_, span)| span.start);
    let pairs = brackets.filter_map(|at| match text.as_bytes()[at] {
        b'(' | b'[' => {
            open.push(at);
            None
        }
        close => open
            .pop()
            .filter(|&start| (text.as_bytes()[start] == b'(') == (close == b')'))
            .map(|start| [start, at]),
    });
    { pairs }.find(|pair| pair.iter().any(|&at| at == cursor || at + 1 == cursor))
}

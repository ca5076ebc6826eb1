//! Links to alg.cubing.net and Twizzle, which carry an algorithm in their query.

use std::fmt::Display;

use super::{Node, Parser, Splitter, Suffix};
use crate::error::{At, Error, Remark, Span};
use crate::puzzle::Sequence;
use crate::text::snippet;

const TWIZZLE: &str = "https://alpha.twizzle.net/edit/?alg=";

/// The address at which Twizzle plays these moves.
pub fn link(moves: &Sequence) -> String {
    let turns: Vec<String> = moves.moves().iter().map(|turn| turn.to_string().replace('\'', "%27")).collect();
    format!("{TWIZZLE}{}", turns.join("+"))
}

impl Parser<'_, '_> {
    /// The setup and the algorithm of a link, which are parsed by themselves and then take its place.
    pub(super) fn address(&mut self, span: Span) -> Result<(), Error> {
        let refused =
            |reason: &dyn Display| Error::new(span.clone(), format!("this address cannot be read: {reason}"));
        self.push(Node::Open);
        self.push_moves(self.tree.moves.len());
        for part in read(&self.tree.text[span.clone()]).at(&span)? {
            for source in Splitter::split(&part) {
                let mut inner = Parser::new(&source.text, self.vocabulary);
                let fault = source
                    .fault
                    .clone()
                    .or(source.text.contains("://").then(|| Error::new(0..0, "it has an address within it")));
                let tree = fault
                    .map_or_else(|| inner.expression(&[]), Err)
                    .and_then(|_| inner.finish())
                    .map_err(|error| refused(&error))?;
                let first = self.tree.moves.len();
                self.tree.moves.extend(tree.moves);
                self.push(Node::Open);
                for node in tree.nodes {
                    self.push(match node {
                        Node::Moves(moves) => {
                            Node::Moves((first + moves.range().start..first + moves.range().end).into())
                        }
                        Node::Word(word) => {
                            return Err(refused(&format!(
                                "`{}` is no move",
                                snippet(&source.text[word.range()])
                            )));
                        }
                        Node::Literal(_) | Node::Count(_) | Node::Suffix(Suffix::Upright(_)) => {
                            return Err(refused(&"it has more than moves"));
                        }
                        other => other,
                    });
                }
                self.push(Node::Close);
                self.tree
                    .notes
                    .extend(tree.notes.into_iter().map(|note| Remark { span: span.clone(), ..note }));
            }
        }
        self.push(Node::Close);
        Ok(())
    }
}

/// The setup and the algorithm of an address, as text.
fn read(address: &str) -> Result<[String; 2], String> {
    let (_, rest) = address.split_once("://").unwrap_or_default();
    let host = rest.split(['/', '?', '#']).next().unwrap_or_default().to_ascii_lowercase();
    let is_at = |site: &str| host == site || host.ends_with(&format!(".{site}"));
    let is_older = is_at("alg.cubing.net");
    if !is_older && !is_at("twizzle.net") {
        return Err(format!(
            "`{}` is neither alg.cubing.net nor Twizzle, so its algorithm cannot be read",
            snippet(&host)
        ));
    }
    let query = rest.split('#').next().and_then(|rest| rest.split_once('?')).unwrap_or_default().1;
    let field = |name: &str| {
        let value =
            query.split('&').rev().find_map(|field| field.strip_prefix(name)?.strip_prefix('=')).map(decoded);
        value.map(|value| if is_older { unescaped(&value) } else { value })
    };
    if let Some(puzzle) =
        field("puzzle").or_else(|| field("puzzle-description")).filter(|puzzle| puzzle != "3x3x3")
    {
        return Err(format!(
            "this address is for the puzzle `{}`, and this is a 3x3x3 cube",
            snippet(&puzzle)
        ));
    }
    match [field(if is_older { "setup" } else { "setup-alg" }), field("alg")] {
        [None, None] => Err("this address has no algorithm".into()),
        parts => Ok(parts.map(Option::unwrap_or_default)),
    }
}

/// A field of a query, with `+` for a space and `%` before a byte in hex.
fn decoded(field: &str) -> String {
    let (mut bytes, mut rest) = (Vec::new(), field.as_bytes());
    while let Some((&first, after)) = rest.split_first() {
        let hex = after.get(..2).filter(|hex| first == b'%' && hex.iter().all(u8::is_ascii_hexdigit));
        let byte = hex.and_then(|hex| u8::from_str_radix(str::from_utf8(hex).ok()?, 16).ok());
        bytes.push(byte.unwrap_or(if first == b'+' { b' ' } else { first }));
        rest = &after[if byte.is_some() { 2 } else { 0 }..];
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

/// alg.cubing.net writes `_` for a space and `-` for a prime, and so has entities for the signs themselves.
fn unescaped(text: &str) -> String {
    let plain = text.replace('_', " ").replace('-', "'");
    [("&#45;", "-"), ("&#2b;", "+"), ("&#95;", "_")]
        .iter()
        .fold(plain, |text, (entity, sign)| text.replace(entity, sign))
}

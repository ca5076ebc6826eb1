//! Links to alg.cubing.net and Twizzle, which carry an algorithm in their query.

use super::cursor::{Parser, Until};
use crate::error::{Error, Span};
use crate::puzzle::Sequence;
use crate::syntax::script::{Source, Splitter};
use crate::syntax::tree::{Call, Node, Suffix, Tree};
use crate::text::snippet;

/// The address at which Twizzle plays these moves.
pub fn link(moves: &Sequence) -> String {
    let algorithm = if moves.is_empty() { String::new() } else { moves.to_string() };
    let query = form_urlencoded::Serializer::new(String::new()).append_pair("alg", &algorithm).finish();
    format!("https://alpha.twizzle.net/edit/?{query}")
}

impl Parser<'_, '_> {
    /// Reads the setup and the algorithm of a link. Each is parsed by itself, and then takes the link's place.
    pub(super) fn address(&mut self, span: Span) -> Result<(), Error> {
        let parts = setup_and_algorithm(&self.tree.text[span.clone()])
            .map_err(|fault| Error::syntax(span.clone(), fault))?;
        self.push(Node::Open);
        // An empty run of moves gives the bracket a term, even if the link has none.
        self.push_moves(self.tree.moves.len());
        for source in parts.iter().flat_map(|part| Splitter::split(part)) {
            let tree = self.moves_of(&source).map_err(|error| {
                Error::new(error.kind(), span.clone(), format!("this address cannot be read: {error}"))
            })?;
            self.graft(tree, &span);
        }
        self.push(Node::Close);
        Ok(())
    }

    /// The tree of a part of a link, provided that it has nothing but moves and ways to combine them.
    fn moves_of<'s>(&self, source: &'s Source) -> Result<Tree<'s>, Error> {
        if let Some(fault) = &source.fault {
            return Err(fault.clone());
        }
        if source.text.contains("://") {
            return Err(Error::syntax(0..0, "it has an address within it"));
        }
        let mut parser = Parser::new(&source.text, self.vocabulary);
        parser.expression(Until::End)?;
        let tree = parser.finish()?;
        for node in &tree.nodes {
            let fault = match node {
                Node::Word(word) => format!("`{}` is no move", snippet(&source.text[word.range()])),
                Node::Literal(_) | Node::Count(_) => "it has more than moves".into(),
                _ => continue,
            };
            return Err(Error::syntax(0..0, fault));
        }
        Ok(tree)
    }

    /// Adds the whole of another tree as one bracket, which is written at `span`.
    fn graft(&mut self, tree: Tree, span: &Span) {
        let (first_move, first_call) = (self.tree.moves.len(), self.tree.calls.len() as u32);
        self.push(Node::Open);
        for node in tree.nodes {
            self.push(match node {
                Node::Moves(run) => {
                    Node::Moves((first_move + run.range().start..first_move + run.range().end).into())
                }
                Node::Suffix(Suffix::Call(call)) => Node::Suffix(Suffix::Call(first_call + call)),
                other => other,
            });
        }
        self.push(Node::Close);
        self.tree.moves.extend(tree.moves);
        self.tree
            .calls
            .extend(tree.calls.into_iter().map(|call| Call { place: span.clone().into(), ..call }));
        for mut note in tree.notes {
            note.span = span.clone();
            self.tree.notes.push(note);
        }
    }
}

fn setup_and_algorithm(address: &str) -> Result<[String; 2], String> {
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
    let before_fragment = rest.split('#').next().unwrap_or_default();
    let (_, query) = before_fragment.split_once('?').unwrap_or_default();
    let field = |name: &str| {
        let (_, value) = form_urlencoded::parse(query.as_bytes()).filter(|(key, _)| key == name).last()?;
        Some(if is_older { unescaped(&value) } else { value.into_owned() })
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

/// alg.cubing.net writes `_` for a space and `-` for a prime, and so has entities for the signs themselves.
fn unescaped(text: &str) -> String {
    text.replace('_', " ").replace('-', "'").replace("&#45;", "-").replace("&#2b;", "+").replace("&#95;", "_")
}

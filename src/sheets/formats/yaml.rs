//! YAML as a tree. Aliases and nesting are bounded, since a few lines of either can stand for a huge tree.

use std::collections::{HashMap, HashSet};

use saphyr_parser::{Event, Parser, ScalarStyle, Span, StrInput};

use super::tree::DataTree;
use crate::sheets::error::SheetError;
use crate::sheets::reader::Reader;
use crate::sheets::text::{Glance, is_move_word, words};

/// The parser may hold a token of about 180 bytes for each byte of the text before it gives the first value.
const MAX_BYTES: usize = 4 << 20;
const TOO_LONG: SheetError = SheetError::TooLarge("4 MiB for YAML");
/// JSON may be nested as deeply.
const MAX_DEPTH: usize = 128;
const TOO_DEEP: SheetError = SheetError::TooLarge("128 levels of nesting");
/// The most values and bytes of text that anchors and aliases may copy.
const MAX_COPIED: usize = 1_000_000;
const TOO_MUCH_COPIED: SheetError =
    SheetError::TooLarge("1,000,000 characters in YAML's anchors and aliases");

/// The tree of a text that is YAML. Many a plain list is valid YAML too, with another meaning, so a file that
/// `is_named_so` is always taken for YAML, and any other only if it has YAML's shape.
pub fn parse(text: &str, is_named_so: bool, reader: &Reader) -> Result<Option<DataTree>, SheetError> {
    if !is_named_so && !has_its_shape(text) {
        return Ok(None);
    }
    if text.len() > MAX_BYTES {
        return Err(TOO_LONG);
    }
    let parser = Parser::new_from_str(text);
    let mut builder = Builder { parser, reader, anchors: HashMap::new(), copied: 0 };
    match builder.documents() {
        // To YAML, lines of prose or of bare algorithms are one long text.
        Ok(documents) if documents.iter().any(|document| document.text().is_some()) => Ok(None),
        Ok(documents) => Ok(DataTree::of_documents(documents)),
        Err(SheetError::Yaml(_)) if !is_named_so => Ok(None),
        Err(error) => Err(error),
    }
}

/// Whether the text starts with one of YAML's markers, or has an indented field such as `  alg: …`.
fn has_its_shape(text: &str) -> bool {
    let is_indented_field = |line: &str| {
        let key = line.trim_start_matches([' ', '-']).split_once(':').map_or("", |(key, _)| key);
        line.starts_with(' ')
            && !key.is_empty()
            && key.chars().all(|sign| sign.is_ascii_lowercase() || sign == '_')
    };
    let has_markdown_headings = text.lines().any(|line| line.starts_with("##"));
    let has_marker = text.starts_with("---\n") || text.starts_with("%YAML");
    !has_markdown_headings && (has_marker || text.lines().any(is_indented_field))
}

/// A value, with what the limits need to know of it.
#[derive(Clone)]
struct Measured {
    tree: DataTree,
    /// How many values and bytes of text it holds.
    size: usize,
    height: usize,
    /// No text in it has quotes.
    is_plain: bool,
}

struct Builder<'a> {
    parser: Parser<'a, StrInput<'a>>,
    reader: &'a Reader<'a>,
    anchors: HashMap<usize, Measured>,
    copied: usize,
}

impl<'a> Builder<'a> {
    fn next_event(&mut self) -> Result<(Event<'a>, Span), SheetError> {
        self.reader.go_on()?;
        let end = (Event::StreamEnd, Span::default());
        self.parser.next_event().unwrap_or(Ok(end)).map_err(|error| {
            let (line, column) = (error.marker().line(), error.marker().col() + 1);
            SheetError::Yaml(format!("{} at line {line} column {column}", error.info()))
        })
    }

    fn documents(&mut self) -> Result<Vec<DataTree>, SheetError> {
        let mut documents = Vec::new();
        loop {
            match self.next_event()? {
                (Event::StreamEnd, _) => return Ok(documents),
                (Event::StreamStart | Event::DocumentStart(_) | Event::DocumentEnd, _) => {}
                (event, span) => documents.push(self.node(event, span, 0)?.tree),
            }
        }
    }

    /// The value that starts with `event`, within `depth` lists and objects.
    fn node(&mut self, event: Event, start: Span, depth: usize) -> Result<Measured, SheetError> {
        let (node, anchor) = match event {
            Event::Scalar(text, style, anchor, _) => (scalar(&text, style == ScalarStyle::Plain), anchor),
            Event::SequenceStart(anchor, _) => (self.list(start, depth)?, anchor),
            Event::MappingStart(anchor, _) => (collection(self.children(depth)?.0, object), anchor),
            Event::Alias(anchor) => return self.alias(anchor, start, depth),
            _ => (scalar("", true), 0),
        };
        // The parser numbers anchors from 1.
        if anchor > 0 {
            self.count_copy(node.size)?;
            self.anchors.insert(anchor, node.clone());
        }
        Ok(node)
    }

    fn alias(&mut self, anchor: usize, at: Span, depth: usize) -> Result<Measured, SheetError> {
        let Some(&Measured { size, height, .. }) = self.anchors.get(&anchor) else {
            return Err(SheetError::Yaml(format!(
                "an alias stands within its own value at line {}",
                at.start.line()
            )));
        };
        if depth + height > MAX_DEPTH {
            return Err(TOO_DEEP);
        }
        self.count_copy(size)?;
        Ok(self.anchors[&anchor].clone())
    }

    fn count_copy(&mut self, size: usize) -> Result<(), SheetError> {
        self.copied += size;
        if self.copied > MAX_COPIED { Err(TOO_MUCH_COPIED) } else { Ok(()) }
    }

    /// The values up to the end of a list or an object, and the place of that end.
    fn children(&mut self, depth: usize) -> Result<(Vec<Measured>, Span), SheetError> {
        if depth >= MAX_DEPTH {
            return Err(TOO_DEEP);
        }
        let mut children = Vec::new();
        loop {
            match self.next_event()? {
                (Event::SequenceEnd | Event::MappingEnd | Event::StreamEnd, end) => {
                    return Ok((children, end));
                }
                (event, span) => children.push(self.node(event, span, depth + 1)?),
            }
        }
    }

    fn list(&mut self, start: Span, depth: usize) -> Result<Measured, SheetError> {
        let (items, end) = self.children(depth)?;
        let mut list = collection(items, DataTree::List);
        let is_in_brackets = !end.is_empty() && end.start.line() == start.start.line();
        if is_in_brackets
            && list.is_plain
            && let Some(inside) = self.commutator_in(list.tree.items())?
        {
            list.tree = DataTree::Text(format!("[{inside}]"));
        }
        Ok(list)
    }

    /// To YAML, `[R U R', D]` and `[U: [M, U2]]` without quotes are lists. This gives back the text in the brackets.
    fn commutator_in(&self, items: &[DataTree]) -> Result<Option<String>, SheetError> {
        let with_setup = |item: &DataTree| match item.fields() {
            [(setup, DataTree::Text(rest))] if words(setup).all(is_move_word) => {
                Some(format!("{setup}: {rest}"))
            }
            _ => None,
        };
        Ok(match items {
            [DataTree::Text(first), DataTree::Text(second)] if !first.starts_with('[') => {
                let inside = format!("{first}, {second}");
                Glance::at(&inside, self.reader)?.is_commutator.then_some(inside)
            }
            [first, DataTree::Text(second)] => with_setup(first).map(|first| format!("{first}, {second}")),
            [only] => with_setup(only),
            _ => None,
        })
    }
}

fn scalar(text: &str, is_plain: bool) -> Measured {
    let is_other =
        is_plain && ["", "~", "null", "true", "false"].iter().any(|word| text.eq_ignore_ascii_case(word));
    let is_number = is_plain && text.bytes().all(|digit| digit.is_ascii_digit());
    let tree = match (is_other, is_number) {
        (true, _) => DataTree::Other,
        (_, true) => DataTree::Number(text.into()),
        _ => DataTree::Text(text.into()),
    };
    Measured { tree, size: 1 + text.len(), height: 0, is_plain }
}

fn collection(children: Vec<Measured>, make: fn(Vec<DataTree>) -> DataTree) -> Measured {
    Measured {
        size: 1 + children.iter().map(|child| child.size).sum::<usize>(),
        height: 1 + children.iter().map(|child| child.height).max().unwrap_or(0),
        is_plain: children.iter().all(|child| child.is_plain),
        tree: make(children.into_iter().map(|child| child.tree).collect()),
    }
}

/// The object of keys and values that come in turn. The key `<<` merges other objects into it.
fn object(keys_and_values: Vec<DataTree>) -> DataTree {
    let (mut fields, mut merged) = (Vec::new(), Vec::new());
    let mut children = keys_and_values.into_iter();
    while let (Some(key), Some(value)) = (children.next(), children.next()) {
        match key {
            DataTree::Text(key) if key == "<<" => {
                merged.extend(value.items().iter().chain([&value]).flat_map(DataTree::fields).cloned());
            }
            DataTree::Text(key) | DataTree::Number(key) => fields.push((key, value)),
            _ => fields.push((String::new(), value)),
        }
    }
    if !merged.is_empty() {
        let mut keys: HashSet<String> = fields.iter().map(|(key, _)| key.clone()).collect();
        fields.extend(merged.into_iter().filter(|(key, _)| keys.insert(key.clone())));
    }
    DataTree::Object(fields)
}

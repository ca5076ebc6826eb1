//! YAML as a tree. Aliases and nesting are bounded, since a few lines of either can stand for a huge tree.

use std::collections::{HashMap, HashSet};

use saphyr_parser::{Event, Parser, ScalarStyle, Span, StrInput};

use super::arrays;
use super::tree::DataTree;
use crate::puzzle::Puzzle;
use crate::sheets::error::SheetError;
use crate::sheets::notes::Note;
use crate::sheets::reader::Reader;
use crate::sheets::text::{Glance, is_move_word, words};
use crate::text::snippet;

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
pub fn parse(
    text: &str,
    is_named_so: bool,
    reader: &Reader,
    notes: &mut Vec<Note>,
) -> Result<Option<DataTree>, SheetError> {
    if !is_named_so && !has_its_shape(text) {
        return Ok(None);
    }
    if text.len() > MAX_BYTES {
        return Err(TOO_LONG);
    }
    let parser = Parser::new_from_str(text);
    let mut builder = Builder { parser, reader, anchors: HashMap::new(), copied: 0, notes: Vec::new() };
    match builder.documents() {
        // To YAML, lines of prose or of bare algorithms are one long text.
        Ok(documents) if documents.iter().any(|document| document.text().is_some()) => Ok(None),
        Ok(documents) => {
            notes.append(&mut builder.notes);
            Ok(DataTree::of_documents(documents))
        }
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
    notes: Vec<Note>,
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

    /// To YAML, `[R U R', D]` and `[U: [M, U2]]` without quotes are lists. They may be meant as algorithms.
    fn list(&mut self, start: Span, depth: usize) -> Result<Measured, SheetError> {
        let earlier_notes = self.notes.len();
        let (items, end) = self.children(depth)?;
        let mut list = collection(items, DataTree::List);
        let is_in_brackets = !end.is_empty() && end.start.line() == start.start.line();
        if !is_in_brackets || !list.is_plain {
            return Ok(list);
        }
        if let Some(conjugate) = conjugate(list.tree.items(), self.reader.puzzle) {
            // The setup leaves no doubt about a pair after it.
            self.notes.truncate(earlier_notes);
            list.tree = DataTree::Text(conjugate);
        } else if let Some(commutator) = self.commutator(list.tree.items(), start.start.line())? {
            list.tree = DataTree::Text(commutator);
        }
        Ok(list)
    }

    /// The text of a list that is taken for a commutator. Any pair that could be one gets a note.
    fn commutator(&mut self, items: &[DataTree], line: usize) -> Result<Option<String>, SheetError> {
        if let [DataTree::Text(only)] = items {
            // `[R / U]` can be nothing else.
            let whole = format!("[{only}]");
            return Ok((only.contains('/') && self.reader.read(&whole).is_ok()).then_some(whole));
        }
        let Some(pair) = pair(items).filter(|pair| self.reader.read(pair).is_ok()) else { return Ok(None) };
        let inside = &pair[1..pair.len() - 1];
        let is_commutator = !inside.starts_with('[') && Glance::at(inside, self.reader)?.is_commutator;
        let (topic, reading) = match arrays::joined(items, self.reader.puzzle) {
            _ if is_commutator => ("pair as commutator", "a commutator, and not as a list"),
            Some(_) => ("pair as moves", "two moves in a row, and not as a commutator"),
            None => ("pair as list", "a list of two, and not as a commutator"),
        };
        let remedy = "put quotes round the whole for a commutator, or round each part for a list";
        self.notes.push(Note::new(
            topic,
            line,
            format!("`{}` is read as {reading} ({remedy})", snippet(&pair)),
        ));
        Ok(is_commutator.then_some(pair))
    }
}

/// A list of two texts, as it was written.
fn pair(items: &[DataTree]) -> Option<String> {
    let [first, second] = items else { return None };
    Some(format!("[{}, {}]", first.text()?, second.text()?))
}

/// A list that starts with a setup, such as `[U: [M, U2]]` or `[U: M, U2]`, as it was written.
fn conjugate(items: &[DataTree], puzzle: &Puzzle) -> Option<String> {
    let [(setup, rest)] = items.first()?.fields() else { return None };
    let rest = rest.text().map(str::to_owned).or_else(|| pair(rest.items()))?;
    match items {
        _ if !words(setup).all(|word| is_move_word(word, puzzle)) => None,
        [_] => Some(format!("[{setup}: {rest}]")),
        [_, second] => Some(format!("[{setup}: {rest}, {}]", second.text()?)),
        _ => None,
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

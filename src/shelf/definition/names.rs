//! What a definition may call things, and what its names say.

use super::error::{DefinitionError, refuse};
use crate::text::snippet;

pub const LONGEST: usize = 64;
/// The name that PuzzleGeometry gives to every puzzle that it writes.
const PLACEHOLDER: &str = "PuzzleGeometryPuzzle";

pub fn check_set(name: &str) -> Result<(), DefinitionError> {
    check_word(name, name, "set")?;
    if name.starts_with(|first: char| first.is_ascii_digit()) {
        refuse!("`{name}` cannot name a set, as it starts with a digit");
    }
    if name == "End" {
        refuse!("`End` cannot name a set, as it closes a block");
    }
    Ok(())
}

pub fn check_move(name: &str) -> Result<(), DefinitionError> {
    let forward = forward(name);
    let word = forward.strip_suffix("++").unwrap_or(&forward);
    check_word(word, name, "move")?;
    if stem(word).is_empty() {
        refuse!("`{name}` cannot name a move, as it is a number");
    }
    if matches!(word, "Identity" | "last") {
        refuse!("`{name}` cannot name a move, as it already means an operator");
    }
    Ok(())
}

fn check_word(word: &str, name: &str, noun: &str) -> Result<(), DefinitionError> {
    if word.is_empty() || !word.chars().all(|sign| sign.is_ascii_alphanumeric() || sign == '_') {
        refuse!("`{}` cannot name a {noun}; use the letters A to Z, digits and `_`", snippet(name));
    }
    if word.len() > LONGEST {
        return Err(DefinitionError::limit(format!("a {noun}'s name may have at most {LONGEST} characters")));
    }
    Ok(())
}

/// The name of the move that `R'` or `R--` undoes. Any other name stays as it is.
pub fn forward(name: &str) -> String {
    match name.strip_suffix("--") {
        Some(word) => format!("{word}++"),
        None => name.strip_suffix('\'').unwrap_or(name).into(),
    }
}

/// The name without the digits at its end.
pub fn stem(name: &str) -> &str {
    name.trim_end_matches(|last: char| last.is_ascii_digit())
}

pub fn is_rotation(name: &str) -> bool {
    matches!(stem(name), "x" | "y" | "z") || name.ends_with('v')
}

/// The puzzle's own name, or else that of its file, as one word that is safe to show anywhere.
pub fn of_puzzle(own: &str, file_name: &str) -> String {
    let file = file_name.rsplit(['/', '\\']).next().unwrap_or(file_name);
    let file_stem = file.split_once('.').map_or(file, |(stem, _)| stem);
    [own, file_stem]
        .map(as_one_word)
        .into_iter()
        .find(|name| !name.is_empty() && name != PLACEHOLDER)
        .unwrap_or_else(|| "Unnamed".into())
}

fn as_one_word(text: &str) -> String {
    let is_safe = |sign: char| sign.is_alphanumeric() || "_-+.".contains(sign);
    let words: Vec<&str> = text.split(|sign| !is_safe(sign)).filter(|word| !word.is_empty()).collect();
    words.join("_").chars().take(LONGEST).collect()
}

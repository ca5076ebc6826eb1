//! Users' text, made safe and short enough to show.

/// Gives `text` with every character that could steer a terminal written as an escape.
///
/// The library's own messages are safe already. This is for other text of the user's, such as the name of a script.
///
/// ```
/// assert_eq!(cube::printable("a\x1b[2J"), r"a\u{1b}[2J");
/// ```
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        if could_steer(character) {
            shown.extend(character.escape_unicode());
        } else {
            shown.push(character);
        }
    }
    shown
}

fn could_steer(character: char) -> bool {
    let reorders = matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let is_no_character = matches!(character, '\u{fffe}' | '\u{ffff}');
    character.is_control() || reorders || is_no_character
}

/// Gives `text` in at most about `limit` characters, with its middle left out if need be.
pub fn abridged(text: &str, limit: usize) -> String {
    if text.chars().nth(limit).is_none() {
        return text.to_owned();
    }
    let head = text.char_indices().nth(limit / 2).map_or(0, |(offset, _)| offset);
    let tail = text.char_indices().nth_back(limit / 2).map_or(0, |(offset, _)| offset);
    format!("{}…{}", &text[..head], &text[tail..])
}

/// A piece of code as a message shows it: on one line, and not too long.
pub fn snippet(code: &str) -> String {
    abridged(code.trim(), 48).replace(['\n', '\t'], " ")
}

/// Gives `text` with each run of spaces and line breaks as one space.
pub fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A number and its noun, such as `1 step` or `2 steps`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A number such as `100,000`.
pub fn with_commas(number: usize) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", with_commas(number / 1000), number % 1000)
    }
}

/// The bytes in megabytes, to the nearest one.
pub fn megabytes(bytes: usize) -> usize {
    (bytes + 500_000) / 1_000_000
}

/// The first few of `names`, and how many more there are.
pub fn some_of(names: &[impl AsRef<str>]) -> String {
    const SHOWN: usize = 5;
    let shown: Vec<String> =
        names.iter().take(SHOWN).map(|name| format!("`{}`", snippet(name.as_ref()))).collect();
    match names.len().saturating_sub(SHOWN) {
        0 => shown.join(", "),
        more => format!("{} and {more} more", shown.join(", ")),
    }
}

/// The candidate that `word` is most likely a slip for.
pub fn closest<'a>(word: &str, candidates: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    const LONGEST: usize = 64;
    if word.len() > LONGEST {
        return None;
    }
    let (word, allowed) = (word.to_lowercase(), (word.chars().count() / 3).clamp(1, 3));
    candidates
        .filter(|candidate| candidate.len().abs_diff(word.len()) <= 2 * allowed)
        .map(|candidate| (strsim::osa_distance(&word, &candidate.to_lowercase()), candidate))
        .filter(|&(distance, _)| distance <= allowed && distance < word.chars().count())
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, candidate)| candidate)
}

/// Whether `character` shows as nothing, and so means nothing in a statement.
pub fn is_invisible(character: char) -> bool {
    // Unicode's format characters that have no glyph, and the selector that follows coloured squares.
    matches!(
        character,
        '\u{ad}' | '\u{61c}' | '\u{180e}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2064}' | '\u{2066}'..='\u{206f}'
        | '\u{fe0f}' | '\u{feff}' | '\u{fff9}'..='\u{fffb}' | '\u{13430}'..='\u{1343f}' | '\u{1bca0}'..='\u{1bca3}' | '\u{1d173}'..='\u{1d17a}'
        | '\u{e0001}' | '\u{e0020}'..='\u{e007f}'
    )
}

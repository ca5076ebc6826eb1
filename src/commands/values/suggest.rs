//! Guesses at what an unknown name was meant to be.

use crate::advice::Advice;
use crate::error::{Error, Span};
use crate::puzzle::Face;
use crate::symbols::{Symbols, library};
use crate::syntax::{is_moves, is_prime, split_power};
use crate::text::{closest, snippet};

/// Longer words get no guess, which keeps guessing quick.
const LONGEST: usize = 32;

/// What newcomers type, and how it is done here. `{}` is the rest of the statement.
const HABITS: &[(&[&str], &str)] = &[
    (&["ls", "dir", "names", "vars"], "`list` shows the names"),
    (
        &["order"],
        "an operator alone gives its cycles, and then its order in square brackets; `group` gives that of a group",
    ),
    (
        &["cycles", "cycle", "print", "echo", "eval"],
        "type just `{}` for its cycles, or `moves {}` for its moves",
    ),
    (&["inverse", "invert", "inv", "reverse"], "a prime inverts: `({})'`, or `moves ({})'` to spell it out"),
    (
        &["simplify", "cancel", "expand", "count", "length"],
        "`moves {}` spells the moves out, merges them and counts them",
    ),
    (&["clear", "cls", "reset"], Advice::PLAIN.clearing),
    (&["delete", "del", "rm", "unset"], "`forget {}` removes a name"),
];

/// The words of the language, as far as a guess needs them.
pub trait Lexicon {
    /// Those that could stand at `span` in this statement.
    fn fitting(&self, text: &str, span: &Span) -> Vec<&'static str>;
    /// Says where `word` belongs, if it means something only there.
    fn belonging(&self, word: &str) -> Option<String>;
}

/// The error for the word at `span`.
pub fn unknown_name(symbols: &Symbols, words: &dyn Lexicon, text: &str, span: &Span) -> Error {
    let word = &text[span.clone()];
    let on_this_puzzle = || match symbols.puzzle().is_the_cube() {
        true => singmasters_slice(word).or_else(|| guess(symbols, &words.fitting(text, span), text, span)),
        false => guess_on_another_puzzle(symbols, &words.fitting(text, span), word),
    };
    let guessed = (word.len() <= LONGEST).then(|| {
        out_of_sight(symbols, word)
            .or_else(|| habit(text, span))
            .or_else(|| words.belonging(word))
            .or_else(on_this_puzzle)
    });
    Error::unknown_name(span.clone(), format!("unknown name `{}`", snippet(word)))
        .with_any_hint(guessed.flatten())
}

/// The advice for a statement that starts with another program's command, if the word at `span` is one.
pub fn habit(text: &str, span: &Span) -> Option<String> {
    let word = text[span.clone()].to_ascii_lowercase();
    let (_, advice) = HABITS.iter().find(|(words, _)| span.start == 0 && words.contains(&word.as_str()))?;
    let rest = snippet(&text[span.end..]);
    let called =
        rest.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).filter(|inside| !inside.contains(')'));
    Some(
        advice
            .replace("{}", if rest.is_empty() || rest.contains('"') { "A" } else { called.unwrap_or(&rest) }),
    )
}

fn out_of_sight(symbols: &Symbols, word: &str) -> Option<String> {
    let puzzle =
        symbols.name_of(symbols.puzzles().find(|&puzzle| symbols.of_puzzle(puzzle, word).is_some())?);
    Some(format!("each puzzle has its own names, and `{word}` is there after `puzzle {puzzle}`"))
}

fn guess_on_another_puzzle(symbols: &Symbols, words: &[&str], word: &str) -> Option<String> {
    let (puzzle, near) = (symbols.puzzle(), closest(word, symbols.around(word).chain(words.iter().copied())));
    let looks_like_a_move = is_moves(word) || split_power(word).0.len() < 3;
    match near {
        _ if looks_like_a_move => {
            Some(format!("the puzzle is `{}`, and {}", puzzle.name, puzzle.moves_in_words()))
        }
        Some(near) => Some(format!("did you mean `{near}`?")),
        None => foreign_letter(word),
    }
}

/// Singmaster wrote `Rs` for turning two opposite faces together.
fn singmasters_slice(word: &str) -> Option<String> {
    let letter = split_power(word).0.strip_suffix('s')?.parse().ok().filter(char::is_ascii_uppercase)?;
    let opposite = Face::from_letter(letter)?.opposite().letter();
    Some(format!("Singmaster's slice `{letter}s` is written `({letter} {opposite}')`"))
}

fn guess(symbols: &Symbols, words: &[&str], text: &str, span: &Span) -> Option<String> {
    let word = &text[span.clone()];
    let meant = |meant: &str| format!("did you mean `{meant}`?");
    let near = closest(word, symbols.around(word).chain(words.iter().copied()));
    // A name in the wrong case is a likelier slip than any other.
    near.filter(|near| near.eq_ignore_ascii_case(word))
        .map(meant)
        .or_else(|| built_in(symbols, text, span))
        .or_else(|| with_spaces(symbols, words, word).as_deref().or(near).map(meant))
        .or_else(|| lower_case_moves(&text[span.start..]))
        .or_else(|| foreign_letter(word))
}

fn built_in(symbols: &Symbols, text: &str, span: &Span) -> Option<String> {
    // In `Ub perm` the first word is moves, so the second is the one that is unknown.
    let before = text[..span.start].trim_end().rsplit(|last: char| !last.is_alphanumeric()).next()?;
    let word = &text[span.clone()];
    let (name, file) = library::find_name(if word.eq_ignore_ascii_case("perm") { before } else { word })?;
    Some(match symbols.get(name) {
        Some(_) => format!("did you mean `{name}`?"),
        None => format!("`load \"{file}\"` defines `{name}`"),
    })
}

/// Both readings of a run such as `rur'u'`, which `text` starts with.
fn lower_case_moves(text: &str) -> Option<String> {
    let run =
        text.chars().take_while(|&next| next.is_ascii_alphanumeric() || is_prime(next)).take(2 * LONGEST);
    let spaced: String =
        run.flat_map(|next| [next.is_ascii_alphabetic().then_some(' '), Some(next)]).flatten().collect();
    let raise = |letter: char| if "xyz".contains(letter) { letter } else { letter.to_ascii_uppercase() };
    let (wide, capitals) = (spaced.trim(), spaced.trim().chars().map(raise).collect::<String>());
    let reads = |moves: &str| moves.split(' ').all(|turn| is_moves(&turn.replace(is_prime, "")));
    match (reads(wide), reads(&capitals)) {
        (true, _) if wide == capitals => Some(format!("lower-case moves need spaces between them: `{wide}`")),
        (true, _) => Some(format!(
            "lower-case moves need spaces between them: `{wide}` has wide turns, and `{capitals}` face turns"
        )),
        (false, true) => Some(format!("face turns and slices are capitals: `{capitals}`")),
        (false, false) => None,
    }
}

/// Greek, Cyrillic and full-width letters can look just like those of the moves.
fn foreign_letter(word: &str) -> Option<String> {
    let foreign =
        word.chars().find(|letter| matches!(letter, '\u{370}'..='\u{4ff}' | '\u{ff21}'..='\u{ff5a}'))?;
    Some(format!("`{foreign}` is U+{:04X}, and no move: moves are plain Latin letters", u32::from(foreign)))
}

/// Splits the word into up to three known ones, of which one at least is not moves: `joeR` gives `joe R`.
fn with_spaces(symbols: &Symbols, words: &[&str], word: &str) -> Option<String> {
    let is_word = |part: &str| {
        [part, split_power(part).0].iter().any(|name| symbols.get(name).is_some()) || words.contains(&part)
    };
    let is_known = |part: &str| part.is_empty() || is_word(part) || is_moves(part);
    let cuts = || word.char_indices().map(|(offset, _)| offset).chain([word.len()]);
    let ranges =
        cuts().flat_map(|start| cuts().rev().filter(move |&end| end > start).map(move |end| (start, end)));
    let mut parts = ranges.map(|(start, end)| [&word[..start], &word[start..end], &word[end..]]);
    let found = parts.find(|[before, middle, after]| {
        middle.len() < word.len() && is_word(middle) && is_known(before) && is_known(after)
    })?;
    Some(found.join(" ").trim().to_owned())
}

//! What an editor asks while a line is typed: completions, colours and a preview. None of it changes anything.

use std::ops::Range;
use std::path::is_separator;

use super::playback::Playback;
use super::running::Session;
use super::scene::Scene;
use crate::answer::Mark;
use crate::commands::{self, GOAL_WORDS, language};
use crate::error::Span;
use crate::puzzle::{Origin, Puzzle};
use crate::shelf;
use crate::symbols::library::LIBRARY;
use crate::syntax::{Splitter, Token, is_word_char, reads_as_moves, tokens};
use crate::text::printable;

impl Session {
    /// What the word at the end of `typed` could become: a name, a word of the language, or the name of a file.
    /// It gives the offset at which that word starts, and the texts that could take its place.
    ///
    /// ```
    /// let session = cube::Session::new();
    /// assert_eq!(session.complete("solve R to dom"), (11, vec!["domino".to_owned()]));
    /// assert_eq!(session.complete("load \"patt"), (6, vec!["patterns.sym\"".to_owned()]));
    /// ```
    pub fn complete(&self, typed: &str) -> (usize, Vec<String>) {
        let (start, mut found) = match tokens(typed).last().filter(|(_, span)| span.end == typed.len()) {
            Some((Token::Comment | Token::String, _)) => (typed.len(), Vec::new()),
            Some((Token::OpenString, string)) => self.complete_file(typed, string.start),
            _ => self.complete_word(typed),
        };
        found.sort();
        found.dedup();
        (start, found)
    }

    fn complete_word(&self, typed: &str) -> (usize, Vec<String>) {
        let start = typed.trim_end_matches(|last: char| last.is_alphanumeric() || last == '_').len();
        let fits = |word: &&str| word.starts_with(&typed[start..]);
        let names = self.state.scope.symbols().starting_with(&typed[start..]);
        let pages = ["goals", "groups", "notation"].into_iter().filter(|_| typed.starts_with("help"));
        let puzzles =
            shelf::names().chain(["points"]).filter(|_| typed[..start].trim_end().ends_with("puzzle"));
        let Puzzle { layout, origin, .. } = self.state.scope.puzzle();
        let places = layout.words().into_iter().chain(layout.places.iter().map(|&place| layout.name(place)));
        let places = places.filter(|_| matches!(origin, Origin::Solid | Origin::Definition(_)));
        let words = language()
            .words
            .iter()
            .copied()
            .chain(GOAL_WORDS.iter().map(|goal| goal.word))
            .chain(pages)
            .chain(puzzles)
            .chain(places);
        (start, names.map(str::to_owned).chain(words.filter(fits).map(str::to_owned)).collect())
    }

    /// Completes the string that opens at `quote`. A folder ends in `/`, and a file in the closing quote.
    fn complete_file(&self, typed: &str, quote: usize) -> (usize, Vec<String>) {
        let path = typed.ceil_char_boundary(quote + 1);
        let start = typed[path..].rfind(is_separator).map_or(path, |separator| path + separator + 1);
        let (folder, prefix) = (&typed[path..start], &typed[start..]);
        let mut names = self.host.files.list(folder);
        if folder.is_empty() && typed[..quote].trim_end_matches([' ', '(']).ends_with("load") {
            names.extend(LIBRARY.iter().map(|(name, _)| name.to_string()));
        }
        let is_hidden = |name: &str| prefix.is_empty() && name.starts_with('.');
        names.retain(|name| name.starts_with(prefix) && !is_hidden(name) && printable(name) == *name);
        (start, names.into_iter().map(|name| if name.ends_with('/') { name } else { name + "\"" }).collect())
    }

    /// The stretches of `text` that have a meaning, in order, as ranges of bytes. The text need not be complete,
    /// or right. `cursor` is the offset of the cursor, which decides the brackets that are marked.
    ///
    /// ```
    /// use cube::Mark;
    ///
    /// let marks = cube::Session::new().colour("show R' joe", 0);
    /// assert_eq!(marks, [(Mark::Keyword, 0..4), (Mark::Moves, 5..8), (Mark::Name, 8..11)]);
    /// ```
    pub fn colour(&self, text: &str, cursor: usize) -> Vec<(Mark, Range<usize>)> {
        let tokens: Vec<(Token, Span)> = tokens(text).collect();
        let pair = matching_brackets(text, &tokens, cursor);
        let is_keyword =
            |word: &str| language().find(word).is_some() && self.state.scope.symbol(word).is_none();
        // The tokens are those of the 3×3×3, so another puzzle is asked about each word.
        let puzzle = self.state.scope.puzzle();
        let on_this_puzzle =
            |token: Token, text: &str| match (token, text.split(|sign| !is_word_char(sign)).next()) {
                (Token::Moves | Token::Word | Token::Cubicle, Some(word)) if !puzzle.is_the_cube() => {
                    match word {
                        _ if reads_as_moves(puzzle, word) => Token::Moves,
                        _ if puzzle.layout.spot_spelled(word).is_some() => Token::Cubicle,
                        _ => Token::Word,
                    }
                }
                _ => token,
            };
        let mark = |(token, span): (Token, Span)| {
            let mark = match on_this_puzzle(token, &text[span.clone()]) {
                Token::Moves => Mark::Moves,
                Token::Word if is_keyword(&text[span.clone()]) => Mark::Keyword,
                Token::Word => Mark::Name,
                Token::Cubicle => Mark::Cubicle,
                Token::String | Token::OpenString => Mark::Quoted,
                Token::Comment => Mark::Comment,
                Token::Bracket if pair.is_some_and(|pair| pair.contains(&span.start)) => {
                    Mark::MatchingBracket
                }
                Token::Bracket | Token::Semicolon => return None,
            };
            Some((mark, span))
        };
        tokens.into_iter().filter_map(mark).collect()
    }

    /// The operator that the last statement of `text` would show, define or search from, with its moves as they are written.
    /// There is none on any puzzle but the 3×3×3.
    ///
    /// ```
    /// let preview = cube::Session::new().preview("joe = [R2': U] R").unwrap();
    /// assert_eq!(preview.turns().map(|turn| turn.to_string()).collect::<Vec<_>>(), ["R2'", "U", "R2", "R"]);
    /// assert_eq!(preview.end(), "R2 U R'".parse()?);
    /// # Ok::<(), cube::Error>(())
    /// ```
    pub fn preview(&self, text: &str) -> Option<Playback> {
        Playback::of(self.preview_scene(text)?)
    }

    /// The same on any puzzle.
    ///
    /// ```
    /// let mut session = cube::Session::new();
    /// session.choose_puzzle("megaminx")?;
    /// let (scene, playback) = (session.preview_scene("R2'").unwrap(), session.preview("R2'"));
    /// assert_eq!((scene.turns()[0].family.as_str(), scene.turns()[0].amount), ("R", -2));
    /// assert!(scene.order() == "5" && playback.is_none());
    /// # Ok::<(), cube::Error>(())
    /// ```
    pub fn preview_scene(&self, text: &str) -> Option<Scene> {
        let (source, scope) = (Splitter::split(text).pop_back()?, &self.state.scope);
        let parsed = commands::parse(&source, language(), scope).ok()?;
        let (effect, turns) =
            scope.written_value(&parsed.tree, parsed.subject?, Scene::MOST_TURNS, language()).ok()?;
        Some(Scene::from_solved(&effect, turns))
    }
}

/// The offsets of the innermost two brackets of which one is under the cursor, or just before it.
fn matching_brackets(text: &str, tokens: &[(Token, Span)], cursor: usize) -> Option<[usize; 2]> {
    let mut open = Vec::new();
    for (_, Span { start, .. }) in tokens.iter().filter(|(token, _)| *token == Token::Bracket) {
        let bracket = text.as_bytes()[*start];
        if matches!(bracket, b'(' | b'[') {
            open.push(*start);
        } else if let Some(opener) = open.pop()
            && matches!([text.as_bytes()[opener], bracket], [b'(', b')'] | [b'[', b']'])
            && [opener, *start].iter().any(|&at| at == cursor || at + 1 == cursor)
        {
            return Some([opener, *start]);
        }
    }
    None
}

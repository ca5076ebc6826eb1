//! A script of definitions, such as `p = R U; q = F;`, as a table of its statements.

use std::collections::HashSet;

use super::limits::{MAX_CELLS, TOO_MANY_CELLS};
use crate::puzzle::Puzzle;
use crate::sheets::error::SheetError;
use crate::sheets::table::{Role, Table};
use crate::syntax::{Splitter, Token, check_name, is_word_char, split_power, tokens};
use crate::text::snippet;

/// Gives a table if most statements are definitions. It refuses a script that builds on its own names, since
/// a cell is read without any.
pub fn table(text: &str, puzzle: &Puzzle) -> Result<Option<Table>, SheetError> {
    let ends = text.matches(';').count();
    if ends == 0 || 2 * text.matches('=').count() <= ends {
        return Ok(None);
    }
    if ends > MAX_CELLS {
        return Err(TOO_MANY_CELLS);
    }
    let statements = Splitter::split(text);
    let lines: Vec<String> = statements.iter().map(|statement| on_one_line(&statement.text)).collect();
    let is_list = lines.iter().any(|line| line.matches('=').count() > 1 && !line.contains("=="));
    if is_list || 2 * lines.iter().filter_map(|line| definition(line)).count() <= lines.len() {
        return Ok(None);
    }
    let (mut table, mut names) = (Table::default(), HashSet::new());
    for (statement, line) in statements.iter().zip(&lines) {
        let (name, value) = definition(line).unwrap_or(("", line));
        let mut words = value.split(|sign| !is_word_char(sign)).flat_map(|word| [word, split_power(word).0]);
        if let Some(used) = words.find(|word| names.contains(word)).filter(|_| !name.is_empty()) {
            return Err(SheetError::Script(snippet(used)));
        }
        names.extend(check_name(puzzle, name).is_ok().then_some(name));
        table.add_stated(statement.start.line, name, value, Role::algorithm());
    }
    Ok(Some(table))
}

/// The name and the value of `NAME = A`.
fn definition(statement: &str) -> Option<(&str, &str)> {
    let (name, value) = statement.split_once('=')?;
    let name = name.trim_end_matches(':').trim();
    (!name.is_empty() && name.chars().all(is_word_char) && !value.starts_with('=')).then_some((name, value))
}

/// A statement without its comments and line breaks.
fn on_one_line(statement: &str) -> String {
    let (mut line, mut done) = (String::new(), 0);
    for (_, comment) in tokens(statement).filter(|(token, _)| *token == Token::Comment) {
        line.extend([&statement[done..comment.start], " "]);
        done = comment.end;
    }
    (line + &statement[done..]).replace(['\n', '\t'], " ")
}

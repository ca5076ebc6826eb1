//! Questions about journals. Each is answered in a session of its own, so none changes the visitor's.

use std::collections::{HashMap, HashSet};

use cube::{Host, Session};
use serde_json::Value;

use crate::protocol::Event;

/// The entry for a session that is on the 3×3×3 and has no `last`.
pub const FRESH_START: &str = r#"{"operators":[],"puzzle":"3x3x3"}"#;

/// An entry that sets `last` and the puzzle as the session has them, whichever puzzle was chosen before.
pub fn last_of(session: &Session) -> String {
    session.last_as_journal_entry().unwrap_or_else(|| FRESH_START.into())
}

pub fn session_of(journal: &[String]) -> Session {
    let mut session = Session::with_host(Host::in_memory());
    session.restore(journal);
    session
}

/// The values of a journal, in words.
pub fn describe(journal: &[String]) -> Event<'static> {
    let session = session_of(journal);
    Event::Description {
        puzzle: session.puzzle().to_owned(),
        names: session.spellings(),
        elsewhere: session.spellings_elsewhere(),
        last: session.spelling_of_last(),
        lettering: session.spelling_of_lettering(),
    }
}

/// The shortest journal with the same state, unless an entry cannot be read, and so would be lost.
pub fn condense(journal: &[String]) -> Event<'static> {
    let mut session = Session::with_host(Host::in_memory());
    let is_whole = session.restore(journal).is_empty();
    Event::Condensed { journal: is_whole.then(|| session.journal()) }
}

/// An entry that adds the names of `other` to those of `own`. Where a name is taken, the newcomer gets another.
pub fn merge(own: &[String], other: &[String]) -> Result<Event<'static>, cube::Error> {
    let (mut own, other) = (session_of(own), session_of(other));
    let file_of = |session: &Session| {
        let bytes = session.export_names(0)?;
        Ok::<Value, cube::Error>(serde_json::from_slice(&bytes).expect("a symbol file is JSON"))
    };
    let mut file = file_of(&other)?;
    let mine = HashMap::<_, _>::from_iter(values_in(&file_of(&own)?));
    let newcomers = values_in(&file);
    let theirs = HashSet::<_>::from_iter(newcomers.iter().map(|(key, _)| key));
    file["lettering"] = Value::Null;
    let records = file["operators"].as_array_mut().expect("a symbol file has a list of operators");
    let (mut renamed, mut in_turn) = (Vec::new(), newcomers.iter());
    records.retain_mut(|record| {
        let ([puzzle, name], value) = in_turn.next().expect("each record has a value");
        let key = |name: &String| [puzzle.clone(), name.clone()];
        let suits = |new: &String| mine.get(&key(new)).is_none_or(|own| own == value);
        let numbered =
            (2..).map(|number| format!("{name}_{number}")).filter(|new| !theirs.contains(&key(new)));
        let new = [name.clone()].into_iter().chain(numbered).find(suits).expect("the numbers never end");
        let is_new = !mine.contains_key(&key(&new));
        if is_new && new != *name {
            record["name"] = new.as_str().into();
            renamed.push([name.clone(), new]);
        }
        is_new
    });
    let added = records.len();
    own.import_names(file.to_string().as_bytes())?;
    Ok(Event::Merged { entry: own.take_journal_entry(), added, renamed })
}

/// The puzzle and the name of each record of a symbol file, and the rest of it.
fn values_in(file: &Value) -> Vec<([String; 2], Value)> {
    let value = |record: &Value| {
        let mut rest = record.clone();
        let (puzzle, name) = (rest["puzzle"].take(), rest["name"].take());
        // A definition has another number in each file, so its text stands for it.
        let puzzle = puzzle.as_u64().map_or(&puzzle, |number| &file["definitions"][number as usize - 1]);
        ([puzzle, &name].map(|text| text.as_str().unwrap_or_default().to_owned()), rest)
    };
    file["operators"].as_array().into_iter().flatten().map(value).collect()
}

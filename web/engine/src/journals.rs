//! Questions about journals. Each is answered in a session of its own, so none changes the visitor's.

use std::collections::HashMap;

use cube::{Host, Session};
use serde_json::Value;

use crate::protocol::Event;

pub fn session_of(journal: &[String]) -> Session {
    let mut session = Session::with_host(Host::in_memory());
    session.restore(journal);
    session
}

/// The values of a journal, in words.
pub fn describe(journal: &[String]) -> Event<'static> {
    let session = session_of(journal);
    Event::Description {
        names: session.spellings(),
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
    let by_name = |session: &Session| session.spellings().into_iter().map(Into::into).collect();
    let [mine, theirs]: [HashMap<String, String>; 2] = [by_name(&own), by_name(&other)];
    let mut file: Value = serde_json::from_slice(&other.export_names(0)?).expect("a symbol file is JSON");
    file["lettering"] = Value::Null;
    let records = file["operators"].as_array_mut().expect("a symbol file has a list of operators");
    let mut renamed = Vec::new();
    records.retain_mut(|record| {
        let name = record["name"].as_str().expect("a record has a name").to_owned();
        let suits = |new: &String| mine.get(new).is_none_or(|value| *value == theirs[&name]);
        let numbered = (2..).map(|number| format!("{name}_{number}")).filter(|new| !theirs.contains_key(new));
        let new = [name.clone()].into_iter().chain(numbered).find(suits).expect("the numbers never end");
        let is_new = !mine.contains_key(&new);
        if is_new && new != name {
            record["name"] = new.as_str().into();
            renamed.push([name, new]);
        }
        is_new
    });
    let added = records.len();
    own.import_names(file.to_string().as_bytes())?;
    Ok(Event::Merged { entry: own.take_journal_entry(), added, renamed })
}

//! Tells the page of each change to the names, so that it can store them, and give them to a new engine.

use std::collections::HashSet;

use cube::{Playback, Session};
use serde_json::{Value, json};

use crate::browser::send;
use crate::protocol::Event;

/// What the page has been told so far.
#[derive(Default)]
pub struct NameTracker {
    revision: u64,
    names: HashSet<String>,
    last: String,
}

impl NameTracker {
    pub fn restore(&mut self, session: &mut Session, records: Vec<Value>, last: Option<String>) {
        let file = |records: &[Value]| {
            json!({ "format": "cube-sym", "version": 2, "operators": records }).to_string()
        };
        if session.import_names(file(&records).as_bytes()).is_err() {
            // One record that cannot be read should not cost the others.
            let import = |record| session.import_names(file(std::slice::from_ref(record)).as_bytes()).err();
            let errors: Vec<cube::Error> = records.iter().rev().filter_map(import).collect();
            if let Some(first) = errors.first() {
                send(&Event::Trouble {
                    text: format!("{} of the names could not be read: {first}", errors.len()),
                });
            }
        }
        if let Some(last) = last {
            session.run(&last);
        }
        self.revision = session.revision();
        self.names = session.names().map(str::to_owned).collect();
    }

    pub fn report_changes(&mut self, session: &Session) {
        if let Some(last) = session.preview("last").map(as_text).filter(|last| *last != self.last) {
            send(&Event::Last { text: &last });
            self.last = last;
        }
        if session.revision() == self.revision {
            return;
        }
        let exported = session.export_names(self.revision);
        self.revision = session.revision();
        let defined = match exported {
            Ok(file) => records(&file),
            Err(error) => {
                return send(&Event::Trouble {
                    text: format!("These names will not survive a reload: {error}."),
                });
            }
        };
        self.names.extend(defined.iter().filter_map(|record| record["name"].as_str()).map(str::to_owned));
        let mut forgotten = Vec::new();
        if session.names().count() < self.names.len() {
            let left: HashSet<&str> = session.names().collect();
            forgotten.extend(self.names.extract_if(|name| !left.contains(name.as_str())));
        }
        send(&Event::Names { defined, forgotten });
    }
}

fn records(symbol_file: &[u8]) -> Vec<Value> {
    let mut file: Value = serde_json::from_slice(symbol_file).expect("a symbol file is JSON");
    serde_json::from_value(file["operators"].take()).expect("a symbol file has a list of operators")
}

/// The turns if they are known, and otherwise the exact cycles. Either can be typed back.
fn as_text(playback: Playback) -> String {
    let turns: Vec<String> = playback.turns().map(|turn| turn.to_string()).collect();
    if turns.is_empty() { format!("{:?}", playback.end()) } else { turns.join(" ") }
}

//! What the reader of a sheet has to say about a place in it.

pub struct Note {
    /// The notes of one sort share this word.
    pub topic: &'static str,
    /// The line, the row or the path, such as `3` or `OLL:3`.
    pub place: String,
    pub text: String,
    /// The built-in puzzle on which the place would have been read.
    pub puzzle: Option<&'static str>,
}

impl Note {
    pub fn new(topic: &'static str, place: impl ToString, text: impl Into<String>) -> Note {
        Note { topic, place: place.to_string(), text: text.into(), puzzle: None }
    }
}

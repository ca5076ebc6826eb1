//! What JSON and YAML are both read as.

/// Unlike serde's own value, this keeps the order of an object's keys, and any key that stands twice.
#[derive(Clone)]
pub enum DataTree {
    Text(String),
    List(Vec<DataTree>),
    Object(Vec<(String, DataTree)>),
    /// A number, which may be a label but is never an algorithm.
    Number(String),
    /// A truth value or null, or in JSON a number that is no count.
    Other,
}

impl DataTree {
    /// Several documents in one file, as in JSON Lines, become a list.
    pub fn of_documents(mut documents: Vec<DataTree>) -> Option<DataTree> {
        if documents.len() > 1 { Some(DataTree::List(documents)) } else { documents.pop() }
    }

    pub fn get(&self, key: &str) -> Option<&DataTree> {
        self.fields().iter().find(|(own, _)| own == key).map(|(_, value)| value)
    }

    pub fn fields(&self) -> &[(String, DataTree)] {
        if let DataTree::Object(fields) = self { fields } else { &[] }
    }

    pub fn items(&self) -> &[DataTree] {
        if let DataTree::List(items) = self { items } else { &[] }
    }

    pub fn text(&self) -> Option<&str> {
        if let DataTree::Text(text) = self { Some(text) } else { None }
    }
}

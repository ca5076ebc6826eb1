//! What JSON and YAML are both read as.

/// Unlike serde's own value, this keeps the order of an object's keys, and any key that stands twice.
#[derive(Clone)]
pub enum Tree {
    Text(String),
    List(Vec<Tree>),
    Object(Vec<(String, Tree)>),
    /// A number, which may be a label but is never an algorithm.
    Number(String),
    /// A truth value or null, or in JSON a number that is no count.
    Other,
}

impl Tree {
    /// Several documents in one file, as in JSON Lines, become a list.
    pub fn of_documents(mut documents: Vec<Tree>) -> Option<Tree> {
        if documents.len() > 1 { Some(Tree::List(documents)) } else { documents.pop() }
    }

    pub fn get(&self, key: &str) -> Option<&Tree> {
        self.fields().iter().find(|(own, _)| own == key).map(|(_, value)| value)
    }

    pub fn fields(&self) -> &[(String, Tree)] {
        if let Tree::Object(fields) = self { fields } else { &[] }
    }

    pub fn items(&self) -> &[Tree] {
        if let Tree::List(items) = self { items } else { &[] }
    }

    pub fn text(&self) -> Option<&str> {
        if let Tree::Text(text) = self { Some(text) } else { None }
    }
}

//! What every format is turned into: cells of text, and the roles that they can have.

use super::scrambled::Scrambled;
use super::text::Setting;

/// The headings of the two columns that the user asks for.
#[derive(Clone, Copy)]
pub struct Headings<'a> {
    pub labels: &'a str,
    pub algorithms: &'a str,
}

pub struct Cell {
    /// The line of a text file, or the row of a worksheet, from 1.
    pub row: usize,
    pub column: usize,
    pub text: String,
}

/// How a note names a row.
#[derive(Default)]
pub enum RowNames {
    /// A cell with several lines takes as many lines of the file.
    Lines,
    #[default]
    Rows,
    /// The rows are those of this worksheet, which is one of several.
    Worksheet(String),
    /// Each row has a name of its own, such as its path in a JSON file.
    Named(Vec<String>),
}

#[derive(Default)]
pub struct Table {
    /// The cells that have something to read, row by row.
    pub cells: Vec<Cell>,
    pub places: RowNames,
    /// Some formats say what each cell is. For the others, this is empty.
    pub stated_roles: Vec<Role>,
    /// The format has lists for alternatives, so the lines of a cell may well be one algorithm.
    pub may_wrap: bool,
}

impl Table {
    pub fn new(places: RowNames) -> Table {
        Table { places, ..Table::default() }
    }

    /// Adds a cell, unless it is empty or stands for a picture or an error. It gives the cell's index.
    pub fn add(&mut self, row: usize, column: usize, text: &str) -> Option<usize> {
        const ERRORS: [&str; 8] =
            ["#VALUE!", "#REF!", "#N/A", "#NAME?", "#DIV/0!", "#NUM!", "#ERROR!", "#UNKNOWN!"];
        let shown = super::text::without_markup(text);
        let bare = shown.trim();
        if bare.is_empty() || ERRORS.contains(&bare) || bare.starts_with("=IMAGE(") {
            return None;
        }
        self.cells.push(Cell { row, column, text: shown.into_owned() });
        Some(self.cells.len() - 1)
    }

    /// Adds a row whose text has a role that the format states.
    pub fn add_stated(&mut self, row: usize, label: &str, text: &str, role: Role) {
        let label = self.add(row, 0, label).inspect(|_| self.stated_roles.push(Role::Label));
        if self.add(row, 1, text).is_some() {
            self.stated_roles.push(match role {
                Role::Algorithm(mut source) => {
                    source.label = label;
                    source.setting.is_labelled = label.is_some();
                    Role::Algorithm(source)
                }
                other => other,
            });
        }
    }

    /// The place of a line of a cell, such as `3` or `OLL:3`.
    pub fn place(&self, row: usize, line: usize) -> String {
        match &self.places {
            RowNames::Lines => (row + line).to_string(),
            RowNames::Rows => row.to_string(),
            RowNames::Worksheet(name) => format!("{name}:{row}"),
            RowNames::Named(names) => names[row - 1].clone(),
        }
    }
}

/// What a cell is there for.
#[derive(Clone, Copy)]
pub enum Role {
    /// Each of its lines is meant as an algorithm.
    Algorithm(CellReading),
    Label,
    Heading,
    /// It stands under a heading that is not one of algorithms, so a lone `U` in it is a word.
    Remark,
    /// Nothing says what it is.
    Stray,
    /// It is one of many that are left out on purpose, and that one note counts. The words say what they are.
    Omitted(&'static str),
    /// It is a scramble for this puzzle, which is not the present one.
    OtherPuzzle(Scrambled),
}

impl Role {
    pub const OTHER_COLUMN: Role = Role::Omitted("outside the column that was asked for");
    pub const LABELLING_FIELD: Role = Role::Omitted("in a field of labels");

    pub fn algorithm() -> Role {
        Role::Algorithm(CellReading::default())
    }

    /// The role of a text that is loaded if it has more of an algorithm than a word does.
    pub fn possible_algorithm() -> Role {
        Role::Algorithm(CellReading { doubts_words: true, ..CellReading::default() })
    }

    pub fn scramble(session: usize, stated: Option<Scrambled>) -> Role {
        Role::Algorithm(CellReading {
            is_expected: true,
            session: Some(session),
            stated,
            ..CellReading::default()
        })
    }

    pub fn is_algorithm(&self) -> bool {
        matches!(self, Role::Algorithm(_))
    }
}

/// How the algorithms of a cell are read and named. Other cells are given by their index.
#[derive(Clone, Copy, Default)]
pub struct CellReading {
    pub label: Option<usize>,
    /// The name ends in this, where the label alone would not tell the columns apart.
    pub heading: Option<usize>,
    /// The label is a name that `export` wrote.
    pub is_ours: bool,
    /// The row has all the columns that `export` writes, so it was not added by hand.
    pub is_exported: bool,
    /// The label stands in this very row, so something is expected here.
    pub is_expected: bool,
    /// A lone word that reads as moves, such as `F2L`, is more likely a heading.
    pub doubts_words: bool,
    /// It is in the grid whose first heading is this cell.
    pub grid: Option<usize>,
    /// It is a timer's scramble. Those of one session have the same number here.
    pub session: Option<usize>,
    /// The timer says that the session is for this puzzle, which is not the 3×3×3 that it starts with.
    pub stated: Option<Scrambled>,
    pub setting: Setting,
}

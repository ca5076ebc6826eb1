//! Runs statements and gives typed outcomes. It prints nothing.

mod evaluate;
mod names;
mod outcome;
mod searches;
mod steps;
mod suggest;
mod value;

use std::path::PathBuf;
use std::str::FromStr;

use rand::{SeedableRng, rngs::StdRng};

use crate::error::{At, Error, Remark};
use crate::fold::{FoldError, Sheet};
use crate::picture;
use crate::puzzle::Operator;
use crate::search::{Solver, Unwatched, Watcher};
use crate::symbols::Symbols;
use crate::syntax::{self, Expression, Source, Spanned, Splitter, Statement, View, commands};
use crate::text::{closest, snippet};
pub use outcome::{Answer, Outcome};
use value::Last;

/// A conversation with the calculator: its names, its last result and its search tables.
///
/// ```
/// let mut session = cube::Session::new();
/// let results = session.run("sexy = [R, U]; moves sexy'; nobody;");
/// assert_eq!(results[1].as_ref().unwrap().to_string(), "U R U' R'  /* 4 HTM, 4 QTM, 4 STM */");
/// assert!(results[2].is_err());
/// ```
#[derive(Default)]
pub struct Session {
    symbols: Symbols,
    last: Option<Last>,
    solver: Solver,
    /// Seeded from the system when it is first needed.
    rng: Option<StdRng>,
}

impl Session {
    /// A session with no names. Its search tables live in memory only.
    pub fn new() -> Session {
        Session::default()
    }

    /// Runs each statement of `script`. One that fails changes nothing, and the next still runs.
    pub fn run(&mut self, script: &str) -> Vec<Result<Outcome, Error>> {
        Splitter::split(script).iter().map(|source| self.execute(source, &Unwatched)).collect()
    }

    pub(crate) fn cache_tables_in(&mut self, folder: PathBuf) {
        self.solver.cache_in(folder);
    }

    pub(crate) fn seed(&mut self, seed: u64) {
        self.rng = Some(StdRng::seed_from_u64(seed));
    }

    pub(crate) fn symbols(&self) -> &Symbols {
        &self.symbols
    }

    pub(crate) fn execute(&mut self, source: &Source, watcher: &dyn Watcher) -> Result<Outcome, Error> {
        let mut notes = Vec::new();
        let answer = syntax::parse(source)
            .and_then(|statement| self.answer(statement, &source.text, watcher, &mut notes));
        answer.map(|answer| Outcome { answer, notes }).map_err(|error| source.place(error))
    }

    /// The operator that `text` would print or define, with no side effects.
    pub(crate) fn preview(&self, text: &str) -> Option<Operator> {
        match syntax::parse(&Splitter::split(text).pop_back()?).ok()? {
            Statement::View(_, subject) | Statement::Assign(_, subject) | Statement::Moves(subject) => {
                self.operator(&subject).ok()
            }
            _ => None,
        }
    }

    fn answer(
        &mut self,
        statement: Statement,
        text: &str,
        watcher: &dyn Watcher,
        notes: &mut Vec<Remark>,
    ) -> Result<Answer, Error> {
        Ok(match statement {
            Statement::Empty => Answer::Nothing,
            Statement::View(view @ (View::Cycles | View::Exact), subject) => {
                Answer::View(view, self.remember(subject)?)
            }
            Statement::View(view, subject) => Answer::View(view, self.operator(&subject)?),
            Statement::Equals(left, right) => Answer::Truth(self.operator(&left)? == self.operator(&right)?),
            Statement::Moves(subject) => self.print_moves(self.spell(&subject, text)?),
            Statement::Draw(subject, file) => self.draw(&subject, text, &file)?,
            Statement::Assign(name, subject) => self.assign(&name, &subject, notes)?,
            Statement::Load(file) => self.load(&file, notes)?,
            Statement::Save(file) => self.save(&file, notes)?,
            Statement::List => Answer::Symbols(self.symbols.newest_first()),
            Statement::Forget(names) => self.forget(&names)?,
            Statement::Fold(size, folds) => fold(&size, &folds)?,
            Statement::Unfold(size, layers) => {
                Answer::Folds(sheet(&size)?.unfold(&layers.value).at(&layers.span)?)
            }
            Statement::Group(generators) => Answer::Group(Box::new(self.group(&generators)?.summary())),
            Statement::Member(subject, generators) => {
                let member = self.operator(&subject)?;
                Answer::Truth(self.group(&generators)?.contains(member))
            }
            Statement::Solve(subject) => self.solve(&subject)?,
            Statement::Scramble => self.scramble(&(0..text.len()))?,
            Statement::Shortest(subject, generators) => {
                self.shortest(&subject, &generators, text, watcher)?
            }
            Statement::Help(word) => word.map_or(Ok(Answer::Overview), |word| help(&word))?,
            Statement::Quit => Answer::Quit,
        })
    }

    fn draw(&self, subject: &Expression, text: &str, file: &Spanned<&str>) -> Result<Answer, Error> {
        let drawn = picture::draw(&self.operator(subject)?, &text[subject.span.clone()], file.value);
        drawn.map_err(|cause| format!("cannot draw to `{}`: {cause}", file.value)).at(&file.span)?;
        Ok(Answer::Done)
    }
}

fn sheet(size: &Spanned<[i64; 2]>) -> Result<Sheet, Error> {
    Sheet::new(size.value[0], size.value[1]).at(&size.span)
}

fn fold(size: &Spanned<[i64; 2]>, folds: &Spanned<&str>) -> Result<Answer, Error> {
    let start = folds.span.start;
    sheet(size)?.fold(folds.value).map(Answer::Stack).map_err(|fault| match fault {
        FoldError::Letter(letter, offset) => {
            Error::new(start + offset..start + offset + letter.len_utf8(), fault)
        }
        _ => Error::new(folds.span.clone(), fault),
    })
}

fn help(word: &Spanned<&str>) -> Result<Answer, Error> {
    if word.value == "notation" || syntax::is_moves(word.value) {
        return Ok(Answer::Notation);
    }
    commands::find(word.value).map(Answer::Help).ok_or_else(|| {
        let near = closest(word.value, commands::words().chain(["notation"]));
        Error::new(word.span.clone(), format!("there is no help for `{}`", snippet(word.value))).with_hint(
            near.map_or("`help;` lists the commands".into(), |near| format!("did you mean `{near}`?")),
        )
    })
}

/// Reads one expression, in any notation that the language has. It touches no file.
impl FromStr for Operator {
    type Err = Error;

    fn from_str(text: &str) -> Result<Operator, Error> {
        let refusal = || Error::new(0..0, "expected one expression, such as `R U`");
        let sources = Splitter::split(text);
        let source = sources.front().filter(|_| sources.len() == 1).ok_or_else(refusal)?;
        let operator = syntax::parse(source).and_then(|statement| match statement {
            Statement::View(View::Cycles, subject) => Session::new().operator(&subject),
            _ => Err(refusal()),
        });
        operator.map_err(|error| source.place(error))
    }
}

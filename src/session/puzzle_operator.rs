//! An operator of any puzzle, for programs.

use std::fmt;

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;

use super::from_str::operator_in;
use super::outcome::Outcome;
use super::running::Session;
use crate::commands::Scope;
use crate::error::{Error, ErrorKind};
use crate::puzzle::{
    AnyOperator, Either, Form, Operator, Origin, Permutation, Sticker, cycles_in, for_either,
};
use crate::{picture, shelf};

/// What some moves do to any puzzle. For the 3×3×3 alone, an [`Operator`] is quicker.
///
/// [`Display`](fmt::Display) gives its cycles and its order, and [`Debug`](fmt::Debug) its exact form.
///
/// ```
/// let mut session = cube::Session::new();
/// session.choose_puzzle("points 4")?;
/// let product = session.evaluate("(1,2)")?.then(&session.evaluate("(2,3,4)")?)?;
/// assert_eq!(product.to_string(), "(1,3,4,2)  [4]");
/// assert_eq!(product.pow(7), product.inverse());
/// assert_eq!(product.stickers(), [1, 3, 0, 2]);
/// # Ok::<(), cube::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct PuzzleOperator(AnyOperator);

impl Session {
    /// Reads one expression on the puzzle that is chosen, with the session's names. It changes nothing.
    ///
    /// # Errors
    ///
    /// The text is not one expression, or has no value.
    pub fn evaluate(&self, text: &str) -> Result<PuzzleOperator, Error> {
        operator_in(text, &self.state.scope).map(PuzzleOperator)
    }
}

impl Outcome {
    /// The same as [`Outcome::operator`], for any puzzle.
    ///
    /// ```
    /// let outcome = cube::Session::new().run("puzzle skewb; R").remove(1)?;
    /// assert_eq!(outcome.puzzle_operator().unwrap().order(), 3u8.into());
    /// # Ok::<(), cube::Error>(())
    /// ```
    pub fn puzzle_operator(&self) -> Option<PuzzleOperator> {
        self.answer.operator().cloned().map(PuzzleOperator)
    }
}

impl PuzzleOperator {
    /// Reads one expression on the puzzle that a text defines, such as that of [`PuzzleOperator::definition`].
    ///
    /// # Errors
    ///
    /// The definition or the expression cannot be read.
    pub fn on_definition(definition: &str, text: &str) -> Result<PuzzleOperator, Error> {
        let puzzle = shelf::defined_by("", definition.as_bytes()).map_err(|fault| {
            let kind = if fault.is_limit() { ErrorKind::Limit } else { ErrorKind::Syntax };
            Error::new(kind, 0..0, format!("cannot read the definition: {fault}"))
        })?;
        operator_in(text, &Scope::on(puzzle)).map(PuzzleOperator)
    }

    /// The name of its puzzle.
    pub fn puzzle(&self) -> &str {
        &self.0.puzzle().name
    }

    /// The definition of its puzzle in twsearch's format, unless that puzzle is built in.
    pub fn definition(&self) -> Option<&str> {
        if let Origin::Definition(text) = &self.0.puzzle().origin { Some(text) } else { None }
    }

    /// The same operator, if it is of the 3×3×3.
    pub fn of_the_cube(&self) -> Option<Operator> {
        self.0.cube().copied()
    }

    /// This, and then `next`.
    ///
    /// # Errors
    ///
    /// They are of two puzzles.
    pub fn then(&self, next: &PuzzleOperator) -> Result<PuzzleOperator, Error> {
        if self.0.puzzle() == next.0.puzzle() {
            return Ok(PuzzleOperator(self.0.then(&next.0)));
        }
        let puzzles = match (self.puzzle(), next.puzzle()) {
            (own, other) if own == other => format!("two puzzles that are both called `{own}`"),
            (own, other) => format!("`{own}` and `{other}`"),
        };
        Err(Error::impossible(0..0, format!("operators of {puzzles} have no product")))
    }

    /// The operator that undoes this one.
    #[must_use]
    pub fn inverse(&self) -> PuzzleOperator {
        PuzzleOperator(for_either!(&self.0, own => Either::new(Permutation::inverse(own))))
    }

    /// This, done so many times. The exponent may be negative, and of any size.
    #[must_use]
    pub fn pow(&self, exponent: impl Into<BigInt>) -> PuzzleOperator {
        let residue = exponent.into().mod_floor(&self.order().into());
        PuzzleOperator(for_either!(&self.0, own => Either::new(own.large_power(residue.magnitude()))))
    }

    /// How many times it must be done to bring every piece home.
    pub fn order(&self) -> BigUint {
        for_either!(&self.0, own => Permutation::order(own))
    }

    /// Each of its cycles in the short form.
    pub fn cycles(&self) -> Vec<String> {
        match &self.0 {
            Either::Cube(own) => own.cycles(),
            Either::Wide(own) if own.is_identity() => Vec::new(),
            // Those of plain points are printed as one word.
            Either::Wide(own) if own.puzzle().origin == Origin::Points => {
                own.spelled(Form::Short).split_inclusive(')').map(String::from).collect()
            }
            Either::Wide(own) => cycles_in(own, Form::Short),
        }
    }

    /// The exact form, which can be typed back.
    pub fn exact(&self) -> String {
        self.0.spelled(Form::Exact)
    }

    /// The same as [`Operator::facelets`].
    ///
    /// # Errors
    ///
    /// It is not of the 3×3×3.
    pub fn facelets(&self) -> Result<String, Error> {
        let refusal = || format!("`facelets` is only for the 3x3x3, and the puzzle is `{}`", self.puzzle());
        self.0
            .cube()
            .map(Operator::facelets)
            .ok_or_else(|| Error::impossible(0..0, refusal()).with_hint("use `stickers`"))
    }

    /// For each place of a sticker, the number of the place from which this operator brings one. They count from 0.
    ///
    /// The stickers come face by face, and those of the 3×3×3 in the order of [`Operator::facelets`]. A puzzle with
    /// no faces has one for each twist of each piece, in the order of the numbers that `gap` prints.
    pub fn stickers(&self) -> Vec<usize> {
        match (&self.0, &self.0.puzzle().shape) {
            (Either::Cube(own), _) => own.homes().map(Sticker::facelet).into(),
            (Either::Wide(own), None) => own.inverse().points().iter().map(|&point| point.into()).collect(),
            (Either::Wide(_), Some(shape)) => {
                let mut by_face = Vec::from_iter(0..shape.tiles.len());
                by_face.sort_by_key(|&tile| shape.tiles[tile].face);
                let mut numbers = vec![0; by_face.len()];
                by_face.iter().enumerate().for_each(|(number, &tile)| numbers[tile] = number);
                let homes = shape.homes(&self.0);
                by_face.iter().map(|&tile| numbers[homes[tile]]).collect()
            }
        }
    }

    /// The unfolded puzzle after this operator, as an `svg` element, if the puzzle has faces.
    pub fn picture(&self) -> Option<String> {
        self.0.cube().map(Operator::picture).or_else(|| picture::solid::net(&self.0))
    }
}

impl From<Operator> for PuzzleOperator {
    fn from(operator: Operator) -> PuzzleOperator {
        PuzzleOperator(operator.into())
    }
}

impl fmt::Display for PuzzleOperator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = self.0.spelled(Form::Short);
        Form::Short.write_order(&self.order().to_string(), &mut text);
        f.write_str(&text)
    }
}

impl fmt::Debug for PuzzleOperator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.exact())
    }
}

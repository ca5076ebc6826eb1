//! One move of the 3×3×3, in the direction in which it was written.

use std::fmt;

use serde::{Serialize, Serializer};

use super::{Exponent, Face, Move};

/// A move together with the way that it goes round, so that `R2'` is not `R2`, nor `R3` `R'`.
///
/// It is the byte of a [`Move`], with one more bit for going the other way round than usual.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrittenMove(u8);

const OTHER_WAY: u8 = 0x80;

impl From<Move> for WrittenMove {
    fn from(turn: Move) -> WrittenMove {
        WrittenMove(turn.0)
    }
}

impl From<WrittenMove> for Move {
    fn from(written: WrittenMove) -> Move {
        Move(written.0 & !OTHER_WAY)
    }
}

impl WrittenMove {
    /// So many clockwise quarter turns of the layers of `turn`. Whole turns are dropped.
    fn new(turn: Move, amount: i8) -> WrittenMove {
        let turn = turn.with_quarters(amount.rem_euclid(4) as u8);
        WrittenMove(if matches!(amount % 4, 3 | -2 | -3) { turn.0 | OTHER_WAY } else { turn.0 })
    }

    /// How many quarter turns it makes, from -3 to 3. Clockwise ones are positive.
    pub fn amount(self) -> i8 {
        let amounts = if self.0 & OTHER_WAY == 0 { [0, 1, 2, -1] } else { [0, -3, -2, 3] };
        amounts[usize::from(Move::from(self).quarters())]
    }

    /// The same as [`Move::layer_quarters`], but signed, so that it shows which way each layer goes round.
    pub fn layer_quarters(self) -> [i8; 3] {
        let directions = Move::from(self).with_quarters(1).layer_quarters();
        directions.map(|quarters| self.amount() * if quarters == 3 { -1 } else { quarters as i8 })
    }

    pub fn power(self, exponent: Exponent) -> WrittenMove {
        let amount = self.amount() * (exponent.residue() % 4) as i8;
        WrittenMove::new(self.into(), if exponent.is_negative() { -amount } else { amount })
    }

    /// The first quarter of this move, in its own direction.
    pub fn first_quarter(self) -> WrittenMove {
        WrittenMove::new(self.into(), self.amount().signum())
    }

    pub fn write(self, out: &mut String) {
        if self.0 & OTHER_WAY == 0 {
            return Move::from(self).write(out);
        }
        Move::from(self).with_quarters(1).write(out);
        out.push_str(["0", "3'", "2'", "3"][usize::from(Move::from(self).quarters())]);
    }

    pub fn mirror(self, swapped: Face) -> WrittenMove {
        let image = Move::from(self).with_quarters(1).mirror(swapped);
        WrittenMove::new(image, self.amount() * WrittenMove::from(image).amount())
    }
}

impl fmt::Display for WrittenMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        self.write(&mut text);
        f.write_str(&text)
    }
}

impl Serialize for WrittenMove {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_written_move_keeps_its_direction_and_has_the_effect_of_the_plain_one() {
        let r = WrittenMove::from(Move::of(Face::R));
        let powers = [1, 2, 3, 5, -1, -2, -3].map(|exponent| r.power(exponent.into()).to_string());
        assert_eq!(powers, ["R", "R2", "R3", "R", "R'", "R2'", "R3'"]);
        assert_eq!(r.power(2.into()).mirror(Face::R).to_string(), "L2'");
        for (turn, exponent) in Move::all().flat_map(|turn| (-5..=5).map(move |exponent| (turn, exponent))) {
            let (written, plain) =
                (WrittenMove::from(turn).power(exponent.into()), turn.power(exponent.into()));
            assert_eq!(Move::from(written), plain);
            assert_eq!(Move::from(written.power((-1).into())), plain.inverse());
            assert!(Face::ALL.iter().all(|&face| Move::from(written.mirror(face)) == plain.mirror(face)));
        }
    }
}

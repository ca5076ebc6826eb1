//! The letters by which blindfold solvers remember a cube.
//!
//! Each sticker of an edge or a corner has a letter. A solver exchanges the piece in one fixed place, the
//! buffer, with one target after another, so the letters of the targets are all that there is to remember.

use std::fmt;

use serde::Serialize;
use unicode_normalization::UnicodeNormalization;

use crate::puzzle::{Face, Kind, Operator, Sticker};
use crate::text::is_invisible;

const LETTERS: usize = 24;

/// Each array has an item for the edges and one for the corners.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Lettering {
    letters: [[char; LETTERS]; 2],
    buffers: [Sticker; 2],
}

/// A three-cycle, as a blindfold solver knows it.
#[derive(Clone, Debug)]
pub struct LetteredCycle {
    /// Each goes to the next. The first is the buffer, if that moves.
    pub stickers: Vec<Sticker>,
    /// The letters of those, but for the buffer's.
    pub letters: String,
}

#[derive(Debug, thiserror::Error)]
pub enum LetterError {
    #[error("a scheme has 24 letters, or 48 with the edges' first, but this has {0}")]
    Count(usize),
    #[error("`{0}` stands twice in this scheme, and the letters must all be different")]
    Twice(char),
    #[error("`{0}` is no letter")]
    NoLetter(char),
    #[error("no {1} has the letter `{0}`")]
    Unknown(char, Kind),
    #[error("`{0}` is on the buffer's own piece, so it is no target")]
    OnBuffer(char),
}

/// Speffz, with the buffers that most solvers use.
impl Default for Lettering {
    fn default() -> Lettering {
        let buffers = [&[Face::U, Face::F][..], &[Face::U, Face::F, Face::R]];
        Lettering {
            letters: [std::array::from_fn(|place| char::from(b'A' + place as u8)); 2],
            buffers: buffers.map(|faces| Sticker::on(faces).expect("these faces meet")),
        }
    }
}

/// The stickers in Speffz's order: face by face, and clockwise from the top left.
fn stickers(kind: Kind) -> Vec<Sticker> {
    let cells = if kind == Kind::Edge { [1, 5, 7, 3] } else { [0, 2, 8, 6] };
    let layout = Operator::IDENTITY.homes();
    let faces = [Face::U, Face::L, Face::F, Face::R, Face::B, Face::D];
    faces.into_iter().flat_map(|face| cells.map(|cell| layout[face as usize * 9 + cell])).collect()
}

fn letters_of(text: &str) -> impl Iterator<Item = char> {
    text.nfc().filter(|&sign| !sign.is_whitespace() && !is_invisible(sign))
}

fn exchange(first: Sticker, second: Sticker) -> Operator {
    Operator::from_cycle(&[first, second], 0).expect("they are on two pieces of one kind")
}

impl Lettering {
    pub fn buffer(&self, kind: Kind) -> Sticker {
        self.buffers[kind as usize]
    }

    /// The edges' buffer and the corners', written as `UF` and `URF` are.
    pub fn buffer_names(&self) -> [String; 2] {
        self.buffers.map(|buffer| buffer.faces().map(Face::letter).collect())
    }

    /// The sticker must be an edge's or a corner's.
    pub fn set_buffer(&mut self, buffer: Sticker) {
        self.buffers[buffer.cubicle.kind() as usize] = buffer;
    }

    pub fn scheme(&self, kind: Kind) -> String {
        self.letters[kind as usize].iter().collect()
    }

    pub fn set_scheme(&mut self, text: &str) -> Result<(), LetterError> {
        let letters: Vec<char> = letters_of(text).collect();
        if let Some(&sign) = letters.iter().find(|sign| !sign.is_alphanumeric()) {
            return Err(LetterError::NoLetter(sign));
        }
        let schemes = match letters.as_chunks::<LETTERS>() {
            (&[both], []) => [both, both],
            (&[edges, corners], []) => [edges, corners],
            _ => return Err(LetterError::Count(letters.len())),
        };
        for scheme in &schemes {
            if let Some(place) = (0..LETTERS).find(|&place| scheme[..place].contains(&scheme[place])) {
                return Err(LetterError::Twice(scheme[place]));
            }
        }
        self.letters = schemes;
        Ok(())
    }

    /// The letter on each sticker, in the order of a facelet string. The centres have none.
    pub fn facelets(&self) -> [Option<char>; 54] {
        let mut facelets = [None; 54];
        for (sticker, letter) in [Kind::Edge, Kind::Corner].into_iter().flat_map(|kind| self.lettered(kind)) {
            facelets[sticker.facelet()] = Some(letter);
        }
        facelets
    }

    /// The operator must be a three-cycle of edges or of corners.
    pub fn cycle(&self, operator: Operator) -> LetteredCycle {
        let mut starts =
            self.buffers.into_iter().chain([Kind::Edge, Kind::Corner].into_iter().flat_map(stickers));
        let start = starts.find(|sticker| operator.disturbs(sticker.cubicle)).expect("it moves three pieces");
        let (stickers, facelets) = (start.orbit(&[operator]), self.facelets());
        let targets = stickers.iter().filter(|sticker| !self.buffers.contains(sticker));
        LetteredCycle {
            letters: targets.filter_map(|sticker| facelets[sticker.facelet()]).collect(),
            stickers,
        }
    }

    fn lettered(&self, kind: Kind) -> impl Iterator<Item = (Sticker, char)> + use<> {
        stickers(kind).into_iter().zip(self.letters[kind as usize])
    }

    /// The operator that exchanges the buffer with each target in turn.
    pub fn exchanges(&self, kind: Kind, targets: &str) -> Result<Operator, LetterError> {
        let (buffer, lettered): (_, Vec<_>) = (self.buffer(kind), self.lettered(kind).collect());
        letters_of(targets).try_fold(Operator::IDENTITY, |done, letter| {
            let exact = lettered.iter().find(|(_, own)| *own == letter);
            let in_other_case =
                || lettered.iter().find(|(_, own)| own.to_lowercase().eq(letter.to_lowercase()));
            match exact.or_else(in_other_case) {
                None => Err(LetterError::Unknown(letter, kind)),
                Some((target, _)) if target.cubicle == buffer.cubicle => Err(LetterError::OnBuffer(letter)),
                Some((target, _)) => Ok(done * exchange(buffer, *target)),
            }
        })
    }

    /// The two letters of each three-cycle from the buffer, and its operator.
    pub fn pairs(&self, kind: Kind) -> Vec<([char; 2], Operator)> {
        let (buffer, mut pairs) = (self.buffer(kind), Vec::new());
        let targets = || self.lettered(kind).filter(|(target, _)| target.cubicle != buffer.cubicle);
        for (first, letter) in targets() {
            for (second, next) in targets().filter(|(second, _)| second.cubicle != first.cubicle) {
                pairs.push(([letter, next], exchange(buffer, first) * exchange(buffer, second)));
            }
        }
        pairs
    }

    /// What solves `state`, whose centres must be home.
    pub fn memo(&self, state: Operator) -> Memo {
        let [(edges, flipped), (corners, twisted)] =
            [Kind::Edge, Kind::Corner].map(|kind| self.trace(kind, state));
        Memo { parity: corners.len() % 2 == 1, edges, corners, flipped, twisted }
    }

    /// The targets for one kind of piece, and the letters of those that are then home but turned.
    fn trace(&self, kind: Kind, mut state: Operator) -> (Vec<char>, Vec<char>) {
        let buffer = self.buffer(kind);
        let places: Vec<(Sticker, char)> =
            self.lettered(kind).filter(|(place, _)| place.cubicle != buffer.cubicle).collect();
        let number = |sticker: Sticker| places.iter().position(|(place, _)| *place == sticker);
        let mut targets = Vec::new();
        while let Some(stray) =
            places.iter().position(|(place, _)| state.carry(*place).cubicle != place.cubicle)
        {
            // Once the buffer's own piece is home, it has no target, and the next cycle starts at a stray piece.
            let (target, letter) = places[number(state.inverse().carry(buffer)).unwrap_or(stray)];
            targets.push(letter);
            state = state * exchange(buffer, target);
        }
        let names_its_piece = |place: Sticker| match kind {
            Kind::Edge => number(place) < number(place.twisted(1)),
            _ => state.inverse().carry(place).side == 0,
        };
        let turned =
            places.iter().filter(|(place, _)| state.disturbs(place.cubicle) && names_its_piece(*place));
        (targets, turned.map(|(_, letter)| *letter).collect())
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Memo {
    pub edges: Vec<char>,
    pub corners: Vec<char>,
    pub flipped: Vec<char>,
    pub twisted: Vec<char>,
    pub parity: bool,
}

impl fmt::Display for Memo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let in_groups = |letters: &[char], size: usize| {
            letters.chunks(size).map(String::from_iter).collect::<Vec<_>>().join(" ")
        };
        let line = |targets: &[char], verb: &str, turned: &[char]| {
            let pairs = if targets.is_empty() { "none".into() } else { in_groups(targets, 2) };
            if turned.is_empty() { pairs } else { format!("{pairs}, {verb}: {}", in_groups(turned, 1)) }
        };
        writeln!(f, "edges: {}", line(&self.edges, "flipped", &self.flipped))?;
        write!(f, "corners: {}", line(&self.corners, "twisted", &self.twisted))?;
        if self.parity { f.write_str("\nparity") } else { Ok(()) }
    }
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::StdRng};

    use super::*;
    use crate::puzzle::Cubicle;

    #[test]
    fn the_targets_of_a_memo_leave_only_the_pieces_that_it_calls_turned() {
        let rng = &mut StdRng::seed_from_u64(1);
        for round in 0..200 {
            let (mut lettering, state) = (Lettering::default(), Operator::random(rng));
            lettering.set_buffer(stickers(Kind::Edge)[round % LETTERS]);
            lettering.set_buffer(stickers(Kind::Corner)[round * 7 % LETTERS]);
            let memo = lettering.memo(state);
            let done =
                |kind, letters: &[char]| lettering.exchanges(kind, &String::from_iter(letters)).unwrap();
            let left = state * done(Kind::Edge, &memo.edges) * done(Kind::Corner, &memo.corners);
            let is_buffer = |piece: Cubicle| lettering.buffers.iter().any(|buffer| buffer.cubicle == piece);
            let turned = Cubicle::all().filter(|&piece| left.disturbs(piece) && !is_buffer(piece)).count();
            assert!(!left.displaces());
            assert_eq!(turned, memo.flipped.len() + memo.twisted.len());
            assert_eq!(memo.parity, state.is_odd(Kind::Edge));
        }
    }
}

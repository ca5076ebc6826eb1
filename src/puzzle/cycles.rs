//! An operator as disjoint cycles, written out and read back.

use std::fmt;

use super::{Cubicle, Kind, Operator, Sticker};

/// How a cycle spells its cubicles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// Each by its name, which omits the twists along the way.
    Short,
    /// Singmaster's: each from the face that the sticker goes to, which loses nothing.
    Exact,
}

/// One cycle of an operator.
#[derive(Clone, Copy)]
pub struct Cycle {
    /// The cubicles in turn, each with the twist gathered since the first.
    stops: [Sticker; 12],
    len: u8,
    /// The net flip or clockwise twist after a full round.
    pub twist: u8,
}

impl Cycle {
    pub fn cubicles(&self) -> impl ExactSizeIterator<Item = Cubicle> {
        self.stops().iter().map(|stop| stop.cubicle)
    }

    pub fn kind(&self) -> Kind {
        self.stops[0].cubicle.kind()
    }

    fn stops(&self) -> &[Sticker] {
        &self.stops[..usize::from(self.len)]
    }

    pub fn order(&self) -> u32 {
        u32::from(self.len * if self.twist == 0 { 1 } else { self.stops[0].cubicle.sides() })
    }

    fn write(&self, form: Form, out: &mut String) {
        out.push('(');
        match (form, self.kind()) {
            (Form::Short, Kind::Corner) => self.write_names::<3>(out),
            (Form::Short, _) | (_, Kind::Centre) => self.write_names::<2>(out),
            (Form::Exact, _) => self.write_stickers(out),
        }
        out.pop();
        out.push(')');
        out.extend([None, Some('+'), Some('-')][usize::from(self.twist)]);
    }

    /// With their length known here, copying the names takes no call.
    fn write_names<const LETTERS: usize>(&self, out: &mut String) {
        for cubicle in self.cubicles() {
            out.push_str(&cubicle.name()[..LETTERS]);
            out.push(' ');
        }
    }

    fn write_stickers(&self, out: &mut String) {
        // Follow the sticker that the first name starts with, which for `fr` is not the principal one.
        let lead = u8::from(self.stops[0].cubicle.name().starts_with(['f', 'b']));
        for stop in self.stops() {
            out.extend(stop.twisted(lead).faces().map(|face| face.letter().to_ascii_lowercase()));
            out.push(' ');
        }
    }
}

/// Why some stickers make no cycle. The number is the place of the one at fault.
#[derive(Debug, thiserror::Error)]
pub enum CycleError {
    #[error("{kind} `{1}` cannot share a cycle with {2}s", kind = .1.kind())]
    Mixed(usize, Cubicle, Kind),
    #[error("the cubicle `{1}` appears twice in this cycle")]
    Repeated(usize, Cubicle),
    #[error("a centre has no flip or twist")]
    TwistedCentre(usize),
}

impl CycleError {
    pub fn place(&self) -> usize {
        let (Self::Mixed(place, ..) | Self::Repeated(place, _) | Self::TwistedCentre(place)) = self;
        *place
    }
}

impl Operator {
    /// How many times this operator must be done to bring every piece home.
    pub fn order(&self) -> u32 {
        self.cycles().map(|cycle| cycle.order()).fold(1, least_common_multiple)
    }

    /// The cycles that do something, each from its first cubicle.
    pub(crate) fn cycles(&self) -> impl Iterator<Item = Cycle> {
        let moved = Cubicle::all().map(|cubicle| u32::from(self.disturbs(cubicle)) << cubicle.index());
        let mut waiting: u32 = moved.sum();
        std::iter::from_fn(move || {
            let start = Cubicle::from_index(waiting.trailing_zeros() as usize)?;
            let mut at = Sticker { cubicle: start, side: 0 };
            let mut cycle = Cycle { stops: [at; 12], len: 0, twist: 0 };
            loop {
                waiting &= !(1 << at.cubicle.index());
                cycle.stops[usize::from(cycle.len)] = at;
                cycle.len += 1;
                // Twists are summed here and reduced where they are used, which keeps division out of the loop.
                let image = self.image(at.cubicle);
                at = Sticker { side: at.side + image.side, ..image };
                if at.cubicle == start {
                    return Some(Cycle { twist: at.side % start.sides(), ..cycle });
                }
            }
        })
    }

    /// The operator that sends each sticker to the next, and the last to the first, twisted by -1, 0 or 1.
    pub(crate) fn from_cycle(stickers: &[Sticker], twist: i8) -> Result<Operator, CycleError> {
        let mut images: [Option<Sticker>; Cubicle::COUNT] = [None; Cubicle::COUNT];
        for (place, from) in stickers.iter().enumerate() {
            let (cubicle, kind) = (from.cubicle, stickers[0].cubicle.kind());
            if cubicle.kind() != kind {
                return Err(CycleError::Mixed(place, cubicle, kind));
            }
            if kind == Kind::Centre && twist != 0 {
                return Err(CycleError::TwistedCentre(place));
            }
            let closing = stickers[0].twisted(cubicle.sides().wrapping_add_signed(twist));
            let to = stickers.get(place + 1).unwrap_or(&closing);
            if images[cubicle.index()].replace(to.twisted(cubicle.sides() - from.side)).is_some() {
                return Err(CycleError::Repeated(place, cubicle));
            }
        }
        Ok(Operator::from_fn(|cubicle| images[cubicle.index()].unwrap_or(cubicle.sticker(0))))
    }

    /// Appends the cycles with spaces between them, or `Identity`, and gives the order.
    pub(crate) fn write_cycles(&self, form: Form, out: &mut String) -> u32 {
        let mut order = 1;
        if *self == Operator::IDENTITY {
            out.push_str("Identity");
        }
        for (place, cycle) in self.cycles().enumerate() {
            if place > 0 {
                out.push(' ');
            }
            cycle.write(form, out);
            order = least_common_multiple(order, cycle.order());
        }
        order
    }

    pub(crate) fn spelled(&self, form: Form) -> String {
        let mut text = String::new();
        self.write_cycles(form, &mut text);
        text
    }
}

fn least_common_multiple(a: u32, b: u32) -> u32 {
    let (mut divisor, mut rest) = (b, a % b);
    while rest != 0 {
        (divisor, rest) = (rest, divisor % rest);
    }
    a * (b / divisor)
}

/// The exact form.
impl fmt::Debug for Operator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.spelled(Form::Exact))
    }
}

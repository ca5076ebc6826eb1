//! An operator as disjoint cycles, written out and read back.

use std::fmt;
use std::hint::select_unpredictable;
use std::sync::LazyLock;

use super::letters::{CycleText, Letters};
use super::permutation::Form;
use super::{Cubicle, Kind, Operator, Sticker};

/// A cubicle in a cycle.
#[derive(Clone, Copy)]
struct Stop {
    cubicle: Cubicle,
    /// How many stops of the cycle come before this one.
    place: u8,
    /// The twist gathered on the way here.
    twist: u8,
    /// This is 0 where the cycle goes on. At its end, it is one more than its net twist.
    closing: u8,
}

impl Stop {
    /// The order of the cycle at its last stop, and 0 at any other.
    fn order(self) -> u8 {
        (self.place + 1) * [0, 1, self.cubicle.sides(), 3][usize::from(self.closing)]
    }
}

/// The ways to spell one cubicle.
struct CubicleNames {
    usual: Letters,
    /// The side that the usual name starts with, which for `fr` is not the principal one.
    lead: u8,
    /// Each of these starts with the face that is so many steps clockwise from the principal one.
    by_side: [Letters; 3],
}

impl CubicleNames {
    fn of(cubicle: Cubicle) -> CubicleNames {
        let usual = cubicle.name();
        let from_side = |side: u8| {
            let faces = cubicle.sticker(side).faces().map(|face| face.letter().to_ascii_lowercase());
            // The name of a centre has a `c` after its face.
            Letters::new(&String::from_iter(faces.chain(usual.chars().skip(cubicle.sides().into()))))
        };
        let lead = u8::from(usual.starts_with(['f', 'b']));
        CubicleNames { usual: Letters::new(usual), lead, by_side: [0, 1, 2].map(from_side) }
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
        least_common_multiple(self.stops().fold(0, |orders, stop| orders | 1 << stop.order()))
    }

    /// Each of its cycles in the short form.
    ///
    /// ```
    /// assert_eq!("(urf)+ (ur uf)".parse::<cube::Operator>()?.cycles(), ["(uf ur)", "(urf)+"]);
    /// # Ok::<(), cube::Error>(())
    /// ```
    pub fn cycles(&self) -> Vec<String> {
        self.cycles_in(Form::Short)
    }

    pub(crate) fn cycles_in(&self, form: Form) -> Vec<String> {
        let stops: Vec<Stop> = self.stops().collect();
        let alone = |cycle: &[Stop]| {
            let is_met = |cubicle: Cubicle| cycle.iter().any(|stop| stop.cubicle == cubicle);
            Operator::from_fn(
                |cubicle| if is_met(cubicle) { self.image(cubicle) } else { cubicle.sticker(0) },
            )
        };
        stops.split_inclusive(|stop| stop.closing > 0).map(|cycle| alone(cycle).spelled(form)).collect()
    }

    /// Whether the pieces of this kind are permuted by an odd number of swaps.
    pub(crate) fn is_odd(&self, kind: Kind) -> bool {
        // Each piece has a bit for every earlier one that it overtakes. Only the parity of their number matters.
        let (mut taken, mut overtaken) = (0u32, 0);
        for place in kind.cubicles().map(|cubicle| self.image(cubicle).cubicle.index()) {
            overtaken ^= taken >> place;
            taken |= 1 << place;
        }
        overtaken.count_ones() % 2 == 1
    }

    /// The cycles that do something, each from its first cubicle, one stop after another.
    ///
    /// Where a cycle ends cannot be predicted, so this is one flat loop that never branches on it.
    #[inline(always)]
    fn stops(&self) -> impl Iterator<Item = Stop> {
        let moved = Cubicle::all().map(|cubicle| u32::from(self.disturbs(cubicle)) << cubicle.index());
        let mut waiting: u32 = moved.sum();
        let (mut at, mut place, mut twist) = (waiting.trailing_zeros() as u8, 0, 0);
        (0..waiting.count_ones()).map(move |_| {
            let (cubicle, image) = (Cubicle(at), self.image(Cubicle(at)));
            waiting &= !(1 << at);
            let goes_on = waiting >> image.cubicle.0 & 1 == 1;
            let gathered = (twist + image.side).min((twist + image.side).wrapping_sub(cubicle.sides()));
            let closing = select_unpredictable(goes_on, 0, 1 + gathered);
            let stop = Stop { cubicle, place, twist, closing };
            at = select_unpredictable(goes_on, image.cubicle.0, waiting.trailing_zeros() as u8);
            place = select_unpredictable(goes_on, place + 1, 0);
            twist = select_unpredictable(goes_on, gathered, 0);
            stop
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
        static NAMES: LazyLock<[CubicleNames; Cubicle::COUNT]> =
            LazyLock::new(|| std::array::from_fn(|index| CubicleNames::of(Cubicle(index as u8))));
        let (names, mut lead) = (&*NAMES, 0);
        let exact = |stop: Stop| {
            // Follow the sticker that the first name starts with.
            let names = &names[stop.cubicle.index()];
            lead = select_unpredictable(stop.place == 0, names.lead, lead);
            names.by_side[usize::from(stop.twist + lead)]
        };
        match form {
            Form::Short => self.write_stops(|stop| names[stop.cubicle.index()].usual, out),
            Form::Exact => self.write_stops(exact, out),
        }
    }

    fn write_stops(&self, mut name: impl FnMut(Stop) -> Letters, out: &mut String) -> u32 {
        const CLOSINGS: [Letters; 4] =
            [Letters::new(" "), Letters::new(") ("), Letters::new(")+ ("), Letters::new(")- (")];
        let (mut text, mut orders) = (CycleText::new(), 0);
        text.push(Letters::new("("));
        for stop in self.stops() {
            text.push(name(stop));
            text.push(CLOSINGS[usize::from(stop.closing)]);
            orders |= 1 << stop.order();
        }
        out.push_str(text.as_str().strip_suffix(" (").unwrap_or("Identity"));
        least_common_multiple(orders)
    }

    /// Appends the cycles and, after the short form, the order.
    pub(crate) fn write_with_order(&self, form: Form, out: &mut String) {
        form.write_order(itoa::Buffer::new().format(self.write_cycles(form, out)), out);
    }

    pub(crate) fn spelled(&self, form: Form) -> String {
        let mut text = String::new();
        self.write_cycles(form, &mut text);
        text
    }
}

/// The least common multiple of the orders whose bits are set.
fn least_common_multiple(orders: u32) -> u32 {
    // Each power of a prime that divides one of them adds that prime as a factor.
    const POWERS: [(u32, u32); 9] =
        [(2, 2), (4, 2), (8, 2), (16, 2), (3, 3), (9, 3), (5, 5), (7, 7), (11, 11)];
    let multiples = |power: u32| (1..24 / power + 1).fold(0, |bits, times| bits | 1 << (power * times));
    POWERS.iter().map(|&(power, prime)| if orders & multiples(power) == 0 { 1 } else { prime }).product()
}

/// The short form: the cycles, and the order in square brackets.
impl fmt::Display for Operator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        self.write_with_order(Form::Short, &mut text);
        f.pad(&text)
    }
}

/// The exact form.
impl fmt::Debug for Operator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.spelled(Form::Exact))
    }
}

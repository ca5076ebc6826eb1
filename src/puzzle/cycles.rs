//! An operator as disjoint cycles, written out and read back.

use std::fmt;
use std::hint::select_unpredictable;
use std::sync::LazyLock;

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

/// Up to four letters, which are copied as one word whatever their number.
#[derive(Clone, Copy)]
struct Letters([u8; 4], usize);

impl Letters {
    const fn new(text: &str) -> Letters {
        let mut bytes = [0; 4];
        bytes.split_at_mut(text.len()).0.copy_from_slice(text.as_bytes());
        Letters(bytes, text.len())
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
        self.stops().filter(|stop| stop.cubicle.kind() == kind && stop.place > 0).count() % 2 == 1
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
    fn write_cycles(&self, form: Form, out: &mut String) -> u32 {
        static NAMES: LazyLock<[Letters; Cubicle::COUNT]> =
            LazyLock::new(|| std::array::from_fn(|index| Letters::new(Cubicle(index as u8).name())));
        let (names, mut lead) = (&*NAMES, 0);
        let short = |stop: Stop| names[stop.cubicle.index()];
        let exact = |stop: Stop| {
            // Follow the sticker that the first name starts with, which for `fr` is not the principal one.
            if stop.place == 0 {
                lead = u8::from(stop.cubicle.name().starts_with(['f', 'b']));
            }
            let mut name = short(stop);
            for (letter, face) in name.0.iter_mut().zip(stop.cubicle.sticker(stop.twist + lead).faces()) {
                *letter = face.letter().to_ascii_lowercase() as u8;
            }
            name
        };
        match form {
            Form::Short => self.write_stops(short, out),
            Form::Exact => self.write_stops(exact, out),
        }
    }

    fn write_stops(&self, mut name: impl FnMut(Stop) -> Letters, out: &mut String) -> u32 {
        const CLOSINGS: [Letters; 4] =
            [Letters::new(" "), Letters::new(") ("), Letters::new(")+ ("), Letters::new(")- (")];
        let (mut text, mut length, mut orders) = ([b'('; 8 * Cubicle::COUNT], 1, 0);
        for stop in self.stops() {
            for Letters(bytes, count) in [name(stop), CLOSINGS[usize::from(stop.closing)]] {
                text[length..length + 4].copy_from_slice(&bytes);
                length += count;
            }
            orders |= 1 << stop.order();
        }
        let cycles = str::from_utf8(&text[..length]).expect("the letters are ASCII");
        out.push_str(cycles.strip_suffix(" (").unwrap_or("Identity"));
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

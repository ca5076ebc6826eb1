//! From the conditions of a goal on the 3×3×3 to the subgroup that they describe.

use super::list::{BRACKETS, ConditionList};
use super::words::{GOAL_WORDS, GoalWord, Holds};
use crate::error::{Error, Span};
use crate::puzzle::{Cubicle, Face, Kind, Move, Operator, Pattern, Place, Places, Puzzle};
use crate::search::Goal;
use crate::syntax::plain_moves;
use crate::text::{closest, snippet};

/// The conditions that are listed after `to`.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Conditions {
    /// One bit for each of [`GOAL_WORDS`].
    stages: u32,
    solved: Places,
    placed: Places,
    /// Each of these is one colour.
    faces: Vec<Face>,
    ignored: Places,
}

/// What one condition asks: a look, and perhaps a state in the group of some generators.
type Demand = (Pattern, Option<Vec<Operator>>);

impl Conditions {
    pub fn read(text: &str, list: Span) -> Result<Conditions, Error> {
        let ConditionList { words, faces, placed, ignored } =
            ConditionList::read(Puzzle::cube(), text, list.clone())?;
        if let ([only], [], true) = (&words[..], &faces[..], placed.is_empty())
            && text[only.clone()].eq_ignore_ascii_case("dr")
        {
            let error =
                Error::syntax(only.clone(), "`dr` could be domino reduction, or the edge between D and R");
            return Err(error.with_hint("write `domino` for the first, or `rd` for the edge"));
        }
        let faces = faces.into_iter().map(|span| read_face(text, span)).collect::<Result<_, _>>()?;
        let mut conditions = Conditions { placed, faces, ignored, ..Conditions::default() };
        for span in words {
            let word = &text[span.clone()];
            if let Some(stage) = GOAL_WORDS.iter().position(|stage| stage.word.eq_ignore_ascii_case(word)) {
                conditions.stages |= 1 << stage;
            } else {
                let places =
                    Places::named(Puzzle::cube(), word).ok_or_else(|| unknown_condition(word, span))?;
                conditions.solved = conditions.solved | places;
            }
        }
        if !conditions.ignored.is_empty() {
            conditions.check_what_is_ignored(list)?;
        }
        Ok(conditions)
    }

    fn stages(&self) -> impl Iterator<Item = &'static GoalWord> {
        GOAL_WORDS
            .iter()
            .enumerate()
            .filter(move |(place, _)| self.stages >> place & 1 == 1)
            .map(|(_, stage)| stage)
    }

    pub fn is_roux(&self) -> bool {
        let has_only_stages = self.solved.is_empty() && self.placed.is_empty() && self.faces.is_empty();
        has_only_stages && self.stages().all(|stage| stage.is_roux)
    }

    pub fn goal(&self) -> Goal {
        let holds_centre = |place: Cubicle| {
            place.kind() == Kind::Centre && (!self.is_roux() || place.faces()[0].axis() == Face::R.axis())
        };
        let frame = Pattern::painted(|sticker| {
            let place = sticker.cubicle;
            (holds_centre(place) || self.placed.has(place) && !self.ignored.has(place)).then_some(place)
        });
        self.demands()
            .map(|demand| self.loosened(demand))
            .fold(Goal::Within(frame, None), |goal, next| goal.and(&next, &()).expect("nobody can stop it"))
    }

    fn demands(&self) -> impl Iterator<Item = Demand> {
        let solved = Pattern::pinning(|place| self.solved.has(place));
        let face = |&face: &Face| (Pattern::painted(|sticker| sticker.face() == face), None);
        let of_stages = self.stages().flat_map(|stage| stage.holds).map(demand_of);
        [(solved, None)].into_iter().chain(self.faces.iter().map(face)).chain(of_stages)
    }

    /// The ignored places that a pattern can do without. Where just one of a kind is ignored and its piece has
    /// lookalikes, the other places settle how it looks, so there is nothing to take away.
    fn freed(&self, pattern: &Pattern) -> Places {
        let ignored = |kind: Kind| kind.cubicles().filter(|&place| self.ignored.has(place)).map(Place::from);
        let of_kind =
            |kind| ignored(kind).filter(move |&place| ignored(kind).count() > 1 || pattern.pins(place));
        Kind::ALL.into_iter().flat_map(of_kind).map(Places::from).collect()
    }

    /// Refuses to ignore only some of the places among which a condition lets its pieces move. The states that are
    /// right in all the others would not form a group.
    fn check_what_is_ignored(&self, list: Span) -> Result<(), Error> {
        for (pattern, _) in self.demands() {
            let freed = self.freed(&pattern);
            for place in Cubicle::all()
                .map(Place::from)
                .filter(|&place| freed.has(place) && pattern.shows_twist(place))
            {
                if let Some(other) = pattern.lookalikes(place).find(|&other| !freed.has(other)) {
                    let [place, other] = [place, other].map(Cubicle::from);
                    let message = format!(
                        "this goal lets `{place}` and `{other}` change places, so it cannot ignore `{place}` and keep `{other}`"
                    );
                    return Err(Error::impossible(list, message)
                        .with_hint("ignore all the places that it lets change, or just one; or list the conditions that should hold"));
                }
            }
        }
        Ok(())
    }

    /// The same demand, but for the ignored places. Their pieces join those of which it asks nothing.
    fn loosened(&self, (pattern, generators): Demand) -> Goal {
        let freed = self.freed(&pattern);
        if freed.is_empty() {
            return Goal::Within(pattern, generators);
        }
        let matters = |place: Cubicle| !freed.has(place) && pattern.shows_twist(place.into());
        let loose = Pattern::painted(|sticker| matters(sticker.cubicle).then(|| pattern.colour(sticker)));
        let with_shuffles = |generators: Vec<Operator>| {
            let seen =
                generators.iter().map(|own| freed.ignored_in(own).expect("only whole orbits are ignored"));
            seen.chain(freed.shuffles(Puzzle::cube())).collect()
        };
        Goal::Within(loose, generators.map(with_shuffles))
    }
}

fn demand_of(holds: &Holds) -> Demand {
    let places = |words: &str| -> Places {
        words.split(' ').filter_map(|word| Places::named(Puzzle::cube(), word)).collect()
    };
    let operators =
        |moves: &str| Vec::from_iter(plain_moves(moves).into_iter().flatten().map(Move::operator));
    match *holds {
        Holds::Home(words) => {
            let places = places(words);
            (Pattern::pinning(|place| places.has(place)), None)
        }
        Holds::Shows(words, faces) => {
            let places = places(words);
            (Pattern::painted(|sticker| places.has(sticker.cubicle) && faces.contains(&sticker.face())), None)
        }
        Holds::Kept(moves) => (Pattern::kept_by(&operators(moves)), None),
        Holds::Group(moves) => (Pattern::kept_by(&operators(moves)), Some(operators(moves))),
    }
}

fn read_face(text: &str, span: Span) -> Result<Face, Error> {
    let word = &text[span.clone()];
    word.parse().ok().and_then(Face::from_letter).ok_or_else(|| {
        Error::unknown_name(span, format!("`{}` is no face", snippet(word)))
            .with_hint("the faces are `U`, `D`, `L`, `R`, `F` and `B`")
    })
}

fn unknown_condition(word: &str, span: Span) -> Error {
    let hint = match (
        word.to_ascii_lowercase().as_str(),
        closest(word, GOAL_WORDS.iter().map(|stage| stage.word)),
    ) {
        ("eolr", _) => {
            "for edges oriented on the R–L axis, write `eorl`; Roux's step EOLR is no goal here".into()
        }
        ("eoline", _) => "an EO line is `eo, df, db`".into(),
        ("lse", _) => "Roux's last step is `solved using M, U`".into(),
        ("face" | "placed", _) => BRACKETS.into(),
        (colour, _) if Face::ALL.iter().any(|face| face.colour().name() == colour) => {
            format!("a colour follows the goal, as in `to cross on {colour}`")
        }
        (_, Some(near)) => format!("did you mean `{near}`?"),
        (_, None) => "`help goals` lists the conditions; a group is written `<R, U>`".into(),
    };
    Error::unknown_name(span, format!("`{}` is no condition of a goal", snippet(word))).with_hint(hint)
}

//! What cubers ask of one algorithm: its case, its picture, its commutator, a link to it.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::cases::{self, Case, Catalogue, Sighting, Stage};
use crate::commands::value::Value;
use crate::commands::{Action, Command, Context, Reply, Report};
use crate::commutator::{Alphabet, Form, Table, is_three_cycle};
use crate::error::{Error, ErrorKind, Span};
use crate::picture;
use crate::puzzle::{Cubicle, Move, Operator, Sticker};
use crate::symbols::{Symbols, library};
use crate::syntax::{self, Expression, Generators, Search, SearchForm, Subject};
use crate::text::{snippet, some_of};

pub const COMMANDS: &[Command] = &[
    Command {
        word: "identify",
        usage: "identify A",
        summary: "The case of F2L, OLL or PLL that the algorithm A solves, whatever rotations\n\
                  and turns of U surround it.",
        example: "identify R U R' U R U2 R';",
        action: Action::Operator(identify),
    },
    Command {
        word: "diagram",
        usage: r#"diagram A, "FILE.svg""#,
        summary: "Writes a picture of the case that A solves, as sheets print it.",
        example: r#"diagram R U R' U R U2 R', "sune.svg";"#,
        action: Action::OperatorAndOutput(diagram),
    },
    Command {
        word: "commutator",
        usage: "commutator A",
        summary: "A as [P, Q] or [S: [P, Q]]: one that spells its moves or, for a three-cycle,\n\
                  the shortest in slice turns. `in` limits the moves.",
        example: "commutator R U R' D R U' R' D'; commutator (uf ur ub) in M, U, R;",
        action: Action::Search(SearchForm { subject: Subject::Operator, clauses: &["in"] }, commutator),
    },
    Command {
        word: "link",
        usage: "link A",
        summary: "The address at which Twizzle plays A's moves.",
        example: "link R U R' U';",
        action: Action::Operator(link),
    },
];

static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| {
    let algorithms = ["f2l.sym", "oll.sym", "pll.sym"].map(library::symbols).concat();
    Catalogue::new(algorithms.iter().map(|symbol| (symbol.name.as_str(), symbol.operator)))
});

fn find(algorithm: Operator) -> Option<(&'static str, Sighting)> {
    CATALOGUE.find(cases::state_solved_by(algorithm)?)
}

/// Such as `OLL 27`, `solved` or `no case`.
pub fn title(algorithm: Operator) -> &'static str {
    find(algorithm).map_or("no case", |(title, _)| title)
}

pub fn picture_of(algorithm: Operator, caption: &str) -> String {
    picture::diagram(
        find(algorithm).map(|(_, sighting)| sighting),
        cases::state_solved_by(algorithm).unwrap_or(algorithm.inverse()),
        caption,
    )
}

/// The user's names by their case, which is worked out again only when they have changed.
#[derive(Default)]
pub struct NamesByCase(u64, HashMap<Case, Vec<String>>);

impl NamesByCase {
    fn of(&mut self, case: Case, symbols: &Symbols) -> &[String] {
        if self.0 != symbols.version() {
            *self = NamesByCase(symbols.version(), HashMap::new());
            for symbol in symbols.newest_first() {
                if let Some((_, sighting)) = find(symbol.operator) {
                    self.1.entry(sighting.case).or_default().push(symbol.name.clone());
                }
            }
        }
        self.1.get(&case).map_or(&[], Vec::as_slice)
    }
}

fn identify(context: &mut Context, subject: Expression) -> Reply {
    const NAMED: usize = 100;
    let algorithm = context.operator(subject)?;
    let Some((title, Sighting { case, view, .. })) = find(algorithm) else {
        return Ok(no_case(algorithm).into());
    };
    let own = context.name(&subject.span());
    let names = context.state.names_by_case.of(case, &context.state.symbols);
    let others: Vec<&String> = names.iter().filter(|name| **name != own).take(NAMED).collect();
    let slot = Sticker::from_name("fr")
        .filter(|_| case.0 == Stage::F2l)
        .map(|edge| view.inverse().carry(edge).cubicle.name());
    let mut text = slot.map_or(title.into(), |slot| format!("{title}, in the {slot} slot"));
    if !others.is_empty() && case.0 != Stage::Solved {
        let listed = if others.len() < NAMED {
            some_of(&others)
        } else {
            format!("{} and many more", some_of(&others[..5]))
        };
        text += &format!("; the case of {listed}");
    }
    Ok(Report::new("case", text).field("case", title).field("slot", slot).field("names", others).into())
}

fn no_case(algorithm: Operator) -> Report {
    let state = cases::state_solved_by(algorithm);
    let other = state.and_then(|state| CATALOGUE.find_on_other_top(state));
    let is_disturbed =
        |place: &Cubicle| !cases::is_in_last_layer(*place) && state.unwrap_or(algorithm).disturbs(*place);
    let disturbed: Vec<&str> = Cubicle::all().filter(is_disturbed).map(Cubicle::name).collect();
    let text = match (other, algorithm.unreachable()) {
        (Some((title, top)), _) => format!("no case with U on top; with {top:?} on top it is {title}"),
        (_, Some(fault)) => format!("no case, as no turning does this: {fault}"),
        _ => format!("no case: below the top layer it disturbs {}", disturbed.join(" ")),
    };
    Report::new("case", text)
        .field("case", ())
        .field("disturbs", disturbed)
        .field("top", other.map(|(_, top)| top.letter()))
        .field("with_top", other.map(|(title, _)| title))
}

fn diagram(context: &mut Context, (subject, file): (Expression, Span)) -> Reply {
    let algorithm = context.operator(subject)?;
    let svg =
        picture_of(algorithm, &format!("{}: {}", snippet(&context.name(&subject.span())), title(algorithm)));
    let written = picture::write(context.files(), &context.file_name(&file), &svg);
    context.wrote("draw to", &file, written)
}

fn link(context: &mut Context, subject: Expression) -> Reply {
    let address = syntax::link(&context.spell(subject)?);
    Ok(Report::new("link", &address).field("url", address).into())
}

fn commutator(context: &mut Context, search: Search) -> Reply {
    let subject = search.subject.expect("the form has a subject");
    let (Value { operator, moves }, span) = (context.value(subject)?, subject.span());
    let alphabet = search
        .generators
        .as_ref()
        .map_or_else(|| Ok(Alphabet::complete()), |generators| alphabet(context, generators))?;
    let mut found =
        moves.as_ref().ok().and_then(|moves| Some((Form::spelling(moves, &alphabet)?, moves.clone())));
    if found.is_none() && is_three_cycle(operator) {
        let table = context.state.commutators.take().filter(|table| table.alphabet == alphabet);
        let table = table
            .map_or_else(|| Table::new(alphabet, context.watcher), Ok)
            .map_err(|halt| Error::new(span.clone(), halt).of_kind(ErrorKind::Stopped))?;
        let table = context.state.commutators.insert(table);
        found =
            table.moves(operator).and_then(|moves| Some((Form::spelling(&moves, &table.alphabet)?, moves)));
    }
    let Some((form, moves)) =
        found.filter(|(form, moves)| [form.operator(), moves.operator()] == [operator; 2])
    else {
        let reason = match (is_three_cycle(operator), moves.is_ok()) {
            (true, _) => "there is no short one in these moves",
            (_, true) => "its moves spell none, and it is not a three-cycle",
            (_, false) => "it has no moves, and it is not a three-cycle",
        };
        return Err(Error::new(
            span.clone(),
            format!("found no commutator for `{}`: {reason}", snippet(context.text(&span))),
        ));
    };
    let report = Report::counted("commutator", &form.to_string(), &moves).field("spelled", moves.to_string());
    context.state.last = Some(Value::from(moves).into());
    Ok(report.into())
}

/// Every power of the generators, which must be moves.
fn alphabet(context: &Context, generators: &Generators) -> Result<Alphabet, Error> {
    let turns: Option<Vec<Move>> =
        context.distinct(generators)?.into_iter().map(|(operator, _)| Move::with_effect(operator)).collect();
    let turns = turns.ok_or_else(|| {
        Error::new(generators.span.clone(), "the generators of `commutator` must be single moves")
    })?;
    let is_power = |power: &Move| turns.iter().any(|turn| (1..4).any(|count| turn.times(count) == *power));
    Ok(Alphabet::new(Alphabet::complete().moves.into_iter().filter(is_power).collect()))
}

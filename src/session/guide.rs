//! The statements that someone is likely to want after an answer.

use serde::Serialize;

use super::outcome::Outcome;
use super::running::Session;
use super::script::Statement;
use crate::answer::{Answer, GroupFacts, Inserted, MultiplicationTable, Staged};
use crate::catalogue::usual_title;
use crate::commands::{self, Parsed, Scope, language};
use crate::commutator::is_three_cycle;
use crate::group::MOST_MEMBERS;
use crate::insertion::Unfinished;
use crate::picture::CayleyGraph;
use crate::puzzle::{AnyOperator, Face, Operator, Sequence};
use crate::spelled::{Found, Spelled};
use crate::syntax::{Token, split_power, tokens};
use crate::text::single_spaced;

/// A subject of more bytes than this is not worth repeating in other statements.
const LONGEST: usize = 4000;

/// A statement that may follow an answer.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct NextStep {
    /// What it does, for someone who knows none of the language.
    pub label: String,
    /// It has no `last`, so it means the same after any other answer.
    pub statement: String,
    /// This is there if the step is only for those who solve on these colours: one colour, `white, yellow`, or `any`.
    pub colours: Option<String>,
}

/// What a statement is about, as it stood before it ran. With its outcome, that gives the next steps.
///
/// ```
/// let (mut session, mut script) = (cube::Session::new(), cube::Script::new("example"));
/// script.push(b"R U F D L B;");
/// let statement = script.next().unwrap();
/// let guide = session.guide(&statement);
/// let outcome = session.execute(&statement, &(), |_| {})?;
/// assert_eq!(guide.next_steps(&outcome, &session)[0].statement, "solve R U F D L B");
/// # Ok::<(), cube::Error>(())
/// ```
#[derive(Debug, Default)]
pub struct Guide {
    /// The text of its operator.
    subject: Option<String>,
    /// If that is `A after S` or a link on the 3×3×3, these are the moves of S.
    scramble: Option<String>,
    /// The text of the group that it asks about.
    group: Option<String>,
}

impl Session {
    /// Looks at a statement that is about to run. See [`Guide`] for an example.
    pub fn guide(&self, statement: &Statement) -> Guide {
        let scope = &self.state.scope;
        let parsed = (statement.text().len() <= LONGEST)
            .then(|| commands::parse(&statement.source, language(), scope));
        let Some(Ok(Parsed { tree, subject, group, .. })) = parsed else { return Guide::default() };
        let Some(subject) = subject else {
            let group = group.map(|span| lasting(&tree.text[span], scope));
            return Guide { group: group.filter(|text| text.len() <= LONGEST), ..Guide::default() };
        };
        let sides = tree.solve_and_scramble(subject).filter(|_| scope.puzzle().is_the_cube());
        let scramble = sides.map(|[_, scramble]| {
            let value = scope.evaluate::<Sequence>(&tree, scramble, LONGEST, language()).ok()?;
            Some(value.moves.ok()?.to_string())
        });
        let subject = Some(lasting(&tree.text[subject.span()], scope)).filter(|text| text.len() <= LONGEST);
        Guide { subject, scramble: scramble.flatten(), group: None }
    }
}

/// The same expression on one line, without comments, and with `last` written out.
fn lasting(text: &str, scope: &Scope) -> String {
    let (mut lasting, mut done) = (String::new(), 0);
    for (token, span) in tokens(text) {
        let replacement = match (token, split_power(&text[span.clone()])) {
            (Token::Comment, _) => " ".into(),
            (Token::Word, ("last", "")) if span.len() == text.len() => scope.value_of("last").spelling(),
            (Token::Word, ("last", power)) if scope.symbol(&text[span.clone()]).is_none() => {
                format!("({}){power}", scope.value_of("last").spelling())
            }
            _ => continue,
        };
        lasting.extend([&text[done..span.start], &replacement]);
        done = span.end;
    }
    single_spaced(&(lasting + &text[done..]))
}

fn step(label: &str, statement: String) -> NextStep {
    NextStep { label: label.into(), statement, colours: None }
}

impl Guide {
    /// The steps that fit the outcome of the statement, the likeliest first. `session` is the one that ran it.
    pub fn next_steps(&self, outcome: &Outcome, session: &Session) -> Vec<NextStep> {
        let mut steps = self.after(&outcome.answer).unwrap_or_default();
        // A name of the user's may hide a command, and `draw` may need a file.
        steps.retain(|step| {
            let word = step.statement.split(' ').next().unwrap_or_default();
            session.state.scope.symbol(word).is_none()
                && (word != "draw" || session.host.advice.shows_pictures)
        });
        steps
    }

    fn after(&self, answer: &Answer) -> Option<Vec<NextStep>> {
        let subject = self.subject.as_deref();
        Some(match answer {
            Answer::Operator(shown) if self.scramble.is_some() => after_a_solve(subject?, &shown.operator),
            Answer::Operator(shown) => after_an_operator(subject?, &shown.operator),
            Answer::Definition(symbol) => after_an_operator(&symbol.name, &symbol.operator),
            Answer::Moves(Found(moves))
            | Answer::Stages(Staged { whole: moves, .. })
            | Answer::Insertions(Inserted { whole: moves, .. }) => self.after_moves(moves)?,
            Answer::Answers { answers } => self.after_moves(&answers.first()?.0)?,
            Answer::Several { answers } => self.after(answers.first()?)?,
            Answer::Commutator { form, .. } => {
                vec![step("How hard is it for the hands?", format!("ease {}", form.text))]
            }
            Answer::Case(_) => vec![
                step("Scramble this case", format!("scramble for {}", subject?)),
                step("Shortest algorithm", format!("shortest {}", subject?)),
            ],
            Answer::Reconstruction(_) => best_crosses(self.scramble.as_ref()?),
            Answer::Memo { .. } => {
                vec![step("Show the letters", "letters".into()), step("Solve", format!("solve {}", subject?))]
            }
            Answer::Group(facts) => after_a_group(facts, facts.name.as_deref().or(self.group.as_deref())?),
            _ => return None,
        })
    }

    fn after_moves(&self, moves: &Spelled) -> Option<Vec<NextStep>> {
        let text = Some(&moves.text).filter(|text| text.len() <= LONGEST)?;
        if moves.start == AnyOperator::identity(moves.start.puzzle()) {
            return Some(after_an_operator(text, &moves.operator));
        }
        let start = *moves.start.cube()?;
        let end = moves.sides.as_ref().map_or(start * *moves.operator.get(), |sides| sides.after(start));
        let is_solved = end.upright() == Some(Operator::IDENTITY);
        // The subject of `insert` is a skeleton after its scramble, and its answer starts from the scramble again.
        let scramble =
            self.scramble.as_ref().filter(|own| own.parse().ok() == Some(start)).or(self.subject.as_ref())?;
        let (done, held) = (format!("{text} after {scramble}"), moves.held.filter(|held| !held.is_empty()));
        if is_solved {
            return Some(vec![step("Link to this solve", format!("link {done}"))]);
        }
        let mut steps = vec![step("Solve the rest", format!("solve {done}"))];
        if moves.base.is_some_and(|base| base.cross.is_some()) {
            let turned = held.map_or(done.clone(), |held| format!("{held} after {done}"));
            let stages = "xcross then fl, dlf then f2l then oll then solved";
            let colour = moves.base.filter(|_| held.is_some()).map(|base| base.colour.name());
            let label = colour.map_or("Go on with CFOP".into(), |colour| {
                format!("Hold {colour} down, and go on with CFOP")
            });
            steps.push(step(&label, format!("solve {turned} to {stages}")));
        }
        Some(steps)
    }
}

fn after_an_operator(text: &str, operator: &AnyOperator) -> Vec<NextStep> {
    let solve = step("Solve", format!("solve {text}"));
    let Some(&operator) = operator.cube() else {
        let can_be_solved =
            !operator.puzzle().generators.is_empty() && *operator != AnyOperator::identity(operator.puzzle());
        return Vec::from_iter(can_be_solved.then_some(solve));
    };
    let Some(state) = operator.as_held().ok().filter(|&state| state != Operator::IDENTITY) else {
        return Vec::new();
    };
    let commutator = is_three_cycle(operator).then(|| step("As a commutator", format!("commutator {text}")));
    let case = usual_title(state.inverse()).map(|_| step("Which case is this?", format!("identify {text}")));
    if commutator.is_some() || case.is_some() {
        return case
            .into_iter()
            .chain(commutator)
            .chain([step("Shortest algorithm", format!("shortest {text}")), solve])
            .collect();
    }
    let fewest = format!("solve {text} to eo max 5 then domino then htr then solved any niss");
    let others = [step("Fewest moves", fewest), step("Blindfold memo", format!("memo {text}"))];
    [solve].into_iter().chain(best_crosses(text)).chain(others).collect()
}

/// The steps after `A after S`, or after a link.
fn after_a_solve(text: &str, end: &AnyOperator) -> Vec<NextStep> {
    let mut steps = after_an_operator(text, end);
    if let Some(end) = end.cube().and_then(|end| end.as_held().ok()) {
        steps.truncate(1);
        steps.insert(0, step("Show the stages", format!("stages {text}")));
        if end != Operator::IDENTITY && Unfinished::new(end, &Sequence::default()).is_some() {
            steps.insert(1, step("Finish it with insertions", format!("insert {text}")));
        }
    }
    steps
}

fn after_a_group(facts: &GroupFacts, text: &str) -> Vec<NextStep> {
    let questions = [
        ("Which group is it?", "structure", usize::MAX),
        ("Conjugacy classes", "classes", MOST_MEMBERS),
        ("Orders of its members", "orders", MOST_MEMBERS),
        ("Multiplication table", "table", MultiplicationTable::MOST_MEMBERS),
        ("Cayley graph", "draw", CayleyGraph::MOST_ELEMENTS),
    ];
    let order = usize::try_from(&facts.summary.order).unwrap_or(usize::MAX);
    let fitting = questions.into_iter().filter(|&(.., most)| order <= most);
    // A bare list of generators would be no group after `draw`.
    let text =
        if text.contains(['<', '/']) || facts.name.is_some() { text.into() } else { format!("<{text}>") };
    fitting.map(|(label, word, _)| step(label, format!("{word} {text}"))).collect()
}

fn best_crosses(scramble: &str) -> Vec<NextStep> {
    let cross = |colours: &str, label: String, option: String| NextStep {
        label,
        statement: format!("shortest {scramble} to cross {option}"),
        colours: Some(colours.into()),
    };
    let on = |colours: &str| {
        cross(colours, format!("Best {} cross", colours.replace(",", " or")), format!("on {colours}"))
    };
    let chosen = Face::ALL.map(|face| face.colour().name()).into_iter().chain(["white, yellow"]).map(on);
    chosen
        .chain([cross(
            "any",
            "Best cross of any colour".into(),
            "on white, yellow, green, blue, red, orange".into(),
        )])
        .collect()
}

//! The texts of `help`.

use crate::syntax::commands::{COMMANDS, Command, Topic};

pub fn overview() -> String {
    let topics = [
        (Topic::Operators, "Operators"),
        (Topic::Looking, "Looking"),
        (Topic::Names, "Names"),
        (Topic::Groups, "Groups"),
        (Topic::Solving, "Solving"),
        (Topic::Paper, "Paper"),
        (Topic::Session, "Session"),
    ];
    let line = |(topic, title): (Topic, &str)| {
        let usages = COMMANDS.iter().filter(|command| command.topic == topic).map(|command| command.usage);
        format!("  {title:<11}{}\n", usages.collect::<Vec<_>>().join("   "))
    };
    format!(
        "Type moves to see their cycles and their order. `;` ends a statement.

  R U R' U'        the left one first; ' inverts, and a number repeats
  [R, U]  [F: R]   a commutator and a conjugate
  (uf ur ub)       a cycle of pieces
  sexy = [R, U]    defines a name
  sexy6 == R4      compares

{}
`help solve;` explains one word, with an example. `help notation;` lists moves.
",
        topics.map(line).concat()
    )
}

pub fn entry(Command { usage, summary, example, .. }: &Command) -> String {
    format!("{usage}\n\n{summary}\n\nExample:\n  {example}\n")
}

pub const NOTATION: &str = "\
U D L R F B        clockwise quarter turns of a face
Rw or r            two layers
M E S              slices, following L, D and F
x y z              the whole cube, following R, U and F
A'  Ai  A^-1       the inverse
A3  A^3  A*3       A three times
[A, B]             A B A' B'
[A: B]             A B A'
A: [B, C]          [A: [B, C]]
[A/B]              A B A2 B' A
(uf ur ub) (urf)+  a cycle of pieces; a clockwise twist
/* */  //  #       comments

Example:
  moves R: [U, M2] (r u')2;
";

//! The words of the language, described once for `help`, completion and errors.

/// A reserved word.
#[derive(Debug)]
pub struct Command {
    pub word: &'static str,
    /// The line of `help` that lists it.
    pub topic: Topic,
    pub usage: &'static str,
    pub summary: &'static str,
    /// Statements that run as they stand.
    pub example: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Operators,
    Looking,
    Names,
    Groups,
    Solving,
    Paper,
    Session,
}

pub fn find(word: &str) -> Option<&'static Command> {
    COMMANDS.iter().find(|command| command.word == word)
}

pub fn words<'a>() -> impl Iterator<Item = &'a str> {
    COMMANDS.iter().map(|command| command.word)
}

pub const COMMANDS: &[Command] = &[
    Command {
        word: "Identity",
        topic: Topic::Operators,
        usage: "Identity",
        summary: "The operator that moves nothing.",
        example: "(R U)105 == Identity;",
    },
    Command {
        word: "last",
        topic: Topic::Operators,
        usage: "last",
        summary: "The latest operator or move sequence printed as a result.",
        example: "solve R U F; moves last';",
    },
    Command {
        word: "mirror",
        topic: Topic::Operators,
        usage: "mirror(A)",
        summary: "A reflected left to right.",
        example: "moves mirror(R U R' U');",
    },
    Command {
        word: "upright",
        topic: Topic::Operators,
        usage: "upright(A)",
        summary: "A, then the rotation that brings the centres home.",
        example: "upright(M);",
    },
    Command {
        word: "state",
        topic: Topic::Operators,
        usage: r#"state("STICKERS")"#,
        summary: "The operator that leaves these 54 stickers, faces in the order U R F D L B.\n\
                  Use face letters, or any six symbols, which are then named by their centres.",
        example: r#"state("wwwwwwwww bbbrrrrrr rrrgggggg yyyyyyyyy gggoooooo ooobbbbbb");"#,
    },
    Command {
        word: "exact",
        topic: Topic::Looking,
        usage: "exact A",
        summary: "A's cycles in Singmaster's form, which loses nothing and can be typed back.",
        example: "exact R;",
    },
    Command {
        word: "moves",
        topic: Topic::Looking,
        usage: "moves A",
        summary: "A's moves spelled out and counted, with turns about one axis merged.",
        example: "moves U: [R U R', D];",
    },
    Command {
        word: "show",
        topic: Topic::Looking,
        usage: "show A",
        summary: "The unfolded cube after A.",
        example: "show M2 E2 S2;",
    },
    Command {
        word: "facelets",
        topic: Topic::Looking,
        usage: "facelets A",
        summary: "The 54 stickers after A, as Kociemba's letters.",
        example: "facelets R;",
    },
    Command {
        word: "draw",
        topic: Topic::Looking,
        usage: r#"draw A, "FILE.svg""#,
        summary: "Writes a picture of A: the net, three faces, and last-layer arrows.\n\
                  It overwrites nothing but an SVG file.",
        example: r#"draw R U R' U R U2 R', "sune.svg";"#,
    },
    Command {
        word: "list",
        topic: Topic::Names,
        usage: "list",
        summary: "Every name, newest first.",
        example: "sexy = R U R' U'; list;",
    },
    Command {
        word: "forget",
        topic: Topic::Names,
        usage: "forget NAME...",
        summary: "Removes names.",
        example: "sexy = R U R' U'; forget sexy;",
    },
    Command {
        word: "load",
        topic: Topic::Names,
        usage: r#"load "FILE""#,
        summary: "Defines the names in a symbol file: all of them, or none.\n\
                  Built in are pll.sym, patterns.sym and test.sym.",
        example: r#"load "patterns.sym"; show superflip;"#,
    },
    Command {
        word: "save",
        topic: Topic::Names,
        usage: r#"save "FILE""#,
        summary: "Writes every name to a symbol file.\n\
                  Where that would drop a name from the file, the old file is kept as FILE.bak.",
        example: r#"sexy = R U R' U'; save "mine.sym";"#,
    },
    Command {
        word: "group",
        topic: Topic::Groups,
        usage: "group A, B, ...",
        summary: "The order of the group that A, B, ... generate, and what it does to the pieces.",
        example: "group R, U;",
    },
    Command {
        word: "in",
        topic: Topic::Groups,
        usage: "A in B, C, ...",
        summary: "Whether A is in the group that B, C, ... generate.",
        example: "(uf ur ub) in R, U;",
    },
    Command {
        word: "solve",
        topic: Topic::Solving,
        usage: "solve A",
        summary: "At once, at most 21 face turns that solve the cube after A.",
        example: "solve (R U F)7;",
    },
    Command {
        word: "scramble",
        topic: Topic::Solving,
        usage: "scramble",
        summary: "Face turns that reach a uniformly random state.",
        example: "scramble; show last;",
    },
    Command {
        word: "shortest",
        topic: Topic::Solving,
        usage: "shortest A [in B, C, ...]",
        summary: "A provably shortest sequence equal to A, of face turns or powers of B, C, ...\n\
                  Past 10 face turns it builds tables, once. Ctrl-C stops it.",
        example: "shortest (uf ur ub); shortest (uf ur ub) in R, U;",
    },
    Command {
        word: "fold",
        topic: Topic::Paper,
        usage: r#"fold(W, H, "FOLDS")"#,
        summary: "Folds a numbered sheet in half once per letter, and lists its layers top first.\n\
                  L brings the left edge over onto the right one; likewise R, T and B.",
        example: r#"fold(2, 2, "RB");"#,
    },
    Command {
        word: "unfold",
        topic: Topic::Paper,
        usage: "unfold(W, H, [LAYERS])",
        summary: "The folds that leave these layers.",
        example: "unfold(2, 2, [3, 4, 2, 1]);",
    },
    Command {
        word: "help",
        topic: Topic::Session,
        usage: "help [WORD]",
        summary: "The overview, or one word with an example.",
        example: "help solve;",
    },
    Command { word: "quit", topic: Topic::Session, usage: "quit", summary: "Leaves.", example: "quit;" },
    Command {
        word: "exit",
        topic: Topic::Session,
        usage: "exit",
        summary: "Leaves, as quit does.",
        example: "exit;",
    },
];

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeSet;

    #[test]
    fn the_table_has_exactly_the_words_of_the_grammar() {
        let rules = include_str!("../../grammar/cube.pest").lines().filter(|line| !line.starts_with("//"));
        let literals = rules.flat_map(|rule| rule.split('"').skip(1).step_by(2));
        let keywords =
            literals.filter(|text| text.len() > 1 && text.chars().all(|c| c.is_ascii_alphabetic()));
        // `last` is looked up like a name, so that `last2` is its square.
        assert_eq!(keywords.chain(["last"]).collect::<BTreeSet<_>>(), words().collect());
    }
}

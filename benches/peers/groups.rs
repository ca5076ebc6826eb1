//! Each kind of question about groups, beside GAP.
//!
//! GAP times itself, so its start is left out, and it has measured the cube's group beforehand. Our time is that of
//! the whole process, over so many questions that its start counts for little. Both answer the same seeded questions, and build every other group anew.

use rand::{SeedableRng, rngs::StdRng, seq::IteratorRandom};

use crate::Bench;
use crate::inputs::{algorithm, gap_form, write};
use crate::measure::{Cost, goal, in_turns, row};

/// One kind of question, in our words and in GAP's. `$A` and `$S` stand for random operators, and `$P` for
/// four random pieces.
struct Kind {
    label: &'static str,
    repeats: usize,
    ours: &'static str,
    gaps: &'static str,
}

const KINDS: [Kind; 13] = [
    Kind { label: "order", repeats: 500, ours: "group $A, $S", gaps: "Size(Group($A, $S))" },
    Kind {
        label: "intersection",
        repeats: 200,
        ours: "<[$S: R], [$S: U], [$S: F]> & <[$S: L], [$S: U], [$S: D]>",
        gaps: "Size(Intersection(Group(List([tR, tU, tF], g -> $S*g/$S)), Group(List([tL, tU, tD], g -> $S*g/$S))))",
    },
    Kind {
        label: "stabiliser",
        repeats: 500,
        ours: "stabiliser($P)",
        gaps: "Size(Stabilizer(G, [$P], OnTuples))",
    },
    Kind { label: "centraliser", repeats: 500, ours: "centraliser($A)", gaps: "Size(Centralizer(G, $A))" },
    Kind {
        label: "ignoring",
        repeats: 500,
        ours: "<$A, $S> ignoring edges",
        gaps: "Size(Action(Group($A, $S), Orbit(G, 1)))",
    },
    Kind { label: "index", repeats: 500, ours: "index $A, R", gaps: "Index(G, Group($A, tR))" },
    Kind { label: "normal", repeats: 500, ours: "normal $A, R", gaps: "IsNormal(G, Group($A, tR))" },
    Kind {
        label: "conjugate",
        repeats: 500,
        ours: "conjugate $A to [$S: $A]",
        gaps: "RepresentativeAction(G, $A, $S*$A/$S)",
    },
    Kind {
        label: "conjugate, in a subgroup",
        repeats: 200,
        ours: "conjugate [$S: R U2] to [$S: F U2 R F'] in [$S: R], [$S: U], [$S: F]",
        gaps: "RepresentativeAction(Group(List([tR, tU, tF], g -> $S*g/$S)), $S*tR*tU2/$S, $S*tF*tU2*tR*tF3/$S)",
    },
    Kind { label: "orbits", repeats: 2000, ours: "orbits $A, R", gaps: "Orbits(Group($A, tR))" },
    Kind {
        label: "elements, 14,400 of them",
        repeats: 3,
        ours: "elements R2, U",
        gaps: "CallFuncList(H -> List(Elements(H), g -> [Factorization(H, g), Order(g)]), [Group(tR2, tU)])",
    },
    Kind {
        label: "structure",
        repeats: 10,
        ours: "structure $A, R",
        gaps: "CompositionSeries(Group($A, tR))",
    },
    Kind {
        label: "distances, up to 5 quarter turns",
        repeats: 1,
        ours: "distances U, D, L, R, F, B qtm max 5",
        gaps: "GrowthFunctionOfGroup(Group(tU, tD, tL, tR, tF, tB), 5)",
    },
];

const PIECES: &str = "uf ul ub ur fr fl bl br df dl db rd urf ulf ulb urb drf dlf dlb drb";

pub fn run(bench: &Bench) {
    println!("Questions about groups, each on average");
    let mut ratios = Vec::new();
    for kind in &KINDS {
        let script = write(
            &bench.folder,
            "groups.cube",
            kind.questions(kind.ours, |moves| format!("({moves})"), str::to_owned),
        );
        let whole = in_turns(5, &mut [&mut bench.cube(&[script])])[0];
        let ours = Cost { seconds: whole.seconds / kind.repeats as f64, ..whole };
        let remark = kind.seconds_in_gap(bench).map(|seconds| {
            let ratio = seconds / ours.seconds;
            ratios.push(ratio);
            format!("GAP {:.3} ms, {ratio:.1}x cube {}", seconds * 1e3, goal("no slower", ratio > 1.0))
        });
        row(kind.label, ours, &remark.unwrap_or_default());
    }
    if !ratios.is_empty() {
        let mean = (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp();
        println!("  GAP takes {mean:.1}x as long, in the geometric mean {}", goal("10x", mean >= 10.0));
    }
}

/// GAP's number for one sticker of a piece.
fn sticker_of(piece: &str) -> String {
    gap_form(&format!("({piece})+")).chars().skip(1).take_while(char::is_ascii_digit).collect()
}

impl Kind {
    fn questions(
        &self,
        form: &str,
        spell: fn(&str) -> String,
        name: fn(&str) -> String,
    ) -> impl Iterator<Item = String> {
        let operator = move |seed| spell(&algorithm(seed, 20));
        (0..self.repeats).map(move |seed| {
            let pieces = PIECES.split(' ').choose_multiple(&mut StdRng::seed_from_u64(seed as u64), 4);
            let form = form.replace("$P", &Vec::from_iter(pieces.into_iter().map(name)).join(", "));
            form.replace("$A", &operator(2 * seed)).replace("$S", &operator(2 * seed + 1)) + ";\n"
        })
    }

    /// The best of three runs.
    fn seconds_in_gap(&self, bench: &Bench) -> Option<f64> {
        let run = |_| {
            let start = "G := Group(tU, tD, tL, tR, tF, tB);; Size(G);; start := NanosecondsSinceEpoch();;\n";
            let end = "Print(NanosecondsSinceEpoch() - start, \"\\n\");\n";
            let program = [start.into()]
                .into_iter()
                .chain(self.questions(self.gaps, gap_form, sticker_of))
                .chain([end.into()]);
            let printed = bench.gap(program)?.output().expect("GAP runs").stdout;
            let nanoseconds: f64 =
                String::from_utf8_lossy(&printed).trim().parse().expect("GAP prints its time");
            Some(nanoseconds / 1e9 / self.repeats as f64)
        };
        (0..3).filter_map(run).reduce(f64::min)
    }
}

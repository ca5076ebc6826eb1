// The examples that the page offers to a new visitor.

export interface Example {
  title: string;
  lines: string[];
}

const SCRAMBLE = "L D' L2 F' R U' L D' B' F2 R2 B2 U' L2 U R2 D' F2 R2 U B2";

export const EXAMPLES: [audience: string, examples: Example[]][] = [
  [
    "New to the cube",
    [
      { title: "What do two turns do?", lines: ["R U", "(R U)105"] },
      { title: "Scramble it, then solve it", lines: ["scramble", "solve last"] },
      { title: "Unfold a pattern", lines: ["show M2 E2 S2"] },
    ],
  ],
  [
    "For cubers",
    [
      { title: "Find the best crosses", lines: [`shortest ${SCRAMBLE} to cross top 3`] },
      { title: "Which case is this?", lines: ["identify R U R' U R U2 R'"] },
      { title: "See all 21 PLL cases", lines: ['load "pll.sym"'] },
      { title: "Practise the COLL cases", lines: ['load "coll.sym"'] },
      {
        title: "Solve in fewest moves",
        lines: [`solve ${SCRAMBLE} to eo max 5 then domino then htr then solved any niss`],
      },
      { title: "Memorise it blindfold", lines: [`memo ${SCRAMBLE}`] },
      { title: "Find a commutator", lines: ["commutator (urf ulb drb) in R, U, D"] },
    ],
  ],
  [
    "For group theory",
    [
      { title: "The table of a small group", lines: ["puzzle points 3", "table"] },
      { title: "Draw the rotations of a cube", lines: ["draw <x, y2 z>"] },
      { title: "The group of two faces", lines: ["group R, U"] },
      { title: "The centre of the cube group", lines: ["centre(U, D, L, R, F, B)"] },
      { title: "How far away is a cross?", lines: ["distances to cross"] },
    ],
  ],
  [
    "Other puzzles",
    [
      { title: "Solve a Pyraminx", lines: ["puzzle pyraminx", "scramble", "solve last"] },
      { title: "Two faces of a Megaminx", lines: ["puzzle megaminx", "[R, U]", "group R, U"] },
    ],
  ],
  [
    "Where it began",
    [
      {
        title: "The 1992 session",
        lines: [
          "R;",
          "UR;",
          "UR(UR)';",
          'load "test.sym";',
          "joe bob;",
          "(FRBL)315;",
          "sam=FRBL;",
          "list;",
          'save "test2.sym";',
        ],
      },
      { title: "Fold a numbered sheet", lines: ['fold(4, 4, "LTRB")'] },
    ],
  ],
];

//! The costs, in hundredths. `fit.py` writes this file.

/// The kinds are R, U, F, D, L, B, slices and rotations.
const KINDS: usize = 8;
pub const RIGHT: usize = 0;

/// For each letter, its cost and its kind. Wide turns are of their face's kind.
#[rustfmt::skip]
pub const LETTERS: [(char, u32, usize); 18] = [
    ('R', 28, 0), ('U', 49, 1), ('F', 56, 2), ('D', 69, 3), ('L', 92, 4), ('B', 169, 5),
    ('r', 53, 0), ('u', 166, 1), ('f', 129, 2), ('d', 163, 3), ('l', 111, 4), ('b', 163, 5),
    ('M', 82, 6), ('E', 161, 6), ('S', 117, 6), ('x', 159, 7), ('y', 167, 7), ('z', 170, 7),
];

pub const HALF_TURN: [u32; KINDS] = [11, 45, 40, 15, 23, 10, 11, 20];

/// The cost of one kind of move beside another.
#[rustfmt::skip]
pub const NEIGHBOURS: [[u32; KINDS]; KINDS] = [
    [36,  0, 16,  0, 32, 10, 19, 18],
    [ 0, 10, 37, 34, 20, 23,  3, 28],
    [16, 37, 11, 17,  0, 11, 33, 13],
    [ 0, 34, 17, 10, 17, 10, 11, 12],
    [32, 20,  0, 17, 10, 10, 10, 12],
    [10, 23, 11, 10, 10, 10, 11, 10],
    [19,  3, 33, 11, 10, 11, 11, 11],
    [18, 28, 13, 12, 12, 10, 11, 10],
];

/// The cost of each kind of move while the right wrist has turned by so many clockwise quarters.
#[rustfmt::skip]
pub const WRIST: [[u32; 4]; KINDS] = [
    [ 0,  0,  0,  0],
    [ 1,  0, 77, 21],
    [ 9, 35,  6,  0],
    [28, 16,  0, 14],
    [ 0, 27, 14, 25],
    [23, 10,  5, 14],
    [17, 11, 15, 17],
    [17, 12, 10, 17],
];

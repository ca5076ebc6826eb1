//! The calculator for Rubik's Cube.
mod fold;
mod group;
mod puzzle;

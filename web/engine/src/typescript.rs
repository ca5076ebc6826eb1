//! Prints the types of the protocol as TypeScript. It runs where the page is built, and is no part of the page.

#[expect(dead_code, reason = "only the types are needed, and not what the engine does with them")]
mod protocol;

use protocol::{Card, Event, Puzzle, Request, Scene, TopCase, Trace};
use ts_rs::{Config, TS};

fn declare<T: TS>() {
    // The page gets every number through JSON, and takes a long array as a list.
    let config = Config::new().with_large_int("number").with_array_tuple_limit(3);
    println!("\nexport {}", T::decl(&config));
}

fn main() {
    println!("// `web/types` makes this file from `web/engine/src/protocol.rs`. Do not edit it.");
    declare::<Request>();
    declare::<cube::Instruction>();
    declare::<Event>();
    declare::<Trace>();
    declare::<Scene>();
    declare::<cube::SceneTurn>();
    declare::<cube::ScenePart>();
    declare::<cube::NextStep>();
    declare::<Card>();
    declare::<TopCase>();
    declare::<Puzzle>();
    declare::<cube::Mesh>();
}

//! The patterns that have names.

pub struct BuiltIn {
    pub name: &'static str,
    pub picture: &'static str,
}

pub const BUILT_INS: &[BuiltIn] = &[
    BuiltIn { name: "gun", picture: GUN },
    BuiltIn { name: "glider", picture: ".O.\n..O\nOOO" },
    BuiltIn { name: "pulsar", picture: PULSAR },
    BuiltIn { name: "lwss", picture: ".O..O\nO....\nO...O\nOOOO." },
    BuiltIn { name: "r-pentomino", picture: ".OO\nOO.\n.O." },
    BuiltIn { name: "acorn", picture: ".O.....\n...O...\nOO..OOO" },
    BuiltIn { name: "block", picture: "OO\nOO" },
    BuiltIn { name: "blinker", picture: "OOO" },
    BuiltIn { name: "toad", picture: ".OOO\nOOO." },
    BuiltIn { name: "beacon", picture: "OO..\nOO..\n..OO\n..OO" },
    BuiltIn { name: "diehard", picture: "......O.\nOO......\n.O...OOO" },
    BuiltIn { name: "gun-eater", picture: GUN_EATER },
];

pub fn find(name: &str) -> Option<&'static BuiltIn> {
    BUILT_INS.iter().find(|built_in| built_in.name.eq_ignore_ascii_case(name))
}

pub fn names() -> String {
    let names: Vec<&str> = BUILT_INS.iter().map(|built_in| built_in.name).collect();
    names.join(", ")
}

/// Bill Gosper's glider gun.
const GUN: &str = "
    ........................O...........
    ......................O.O...........
    ............OO......OO............OO
    ...........O...O....OO............OO
    OO........O.....O...OO..............
    OO........O...O.OO....O.O...........
    ..........O.....O.......O...........
    ...........O...O....................
    ............OO......................";

const PULSAR: &str = "
    ..OOO...OOO..
    .............
    O....O.O....O
    O....O.O....O
    O....O.O....O
    ..OOO...OOO..
    .............
    ..OOO...OOO..
    O....O.O....O
    O....O.O....O
    O....O.O....O
    .............
    ..OOO...OOO..";

/// The gun, with an eater in the path of its gliders. The whole has period 30.
const GUN_EATER: &str = "
    ........................O...........
    ......................O.O...........
    ............OO......OO............OO
    ...........O...O....OO............OO
    OO........O.....O...OO..............
    OO........O...O.OO....O.O...........
    ..........O.....O.......O...........
    ...........O...O....................
    ............OO......................
    ....................................
    ....................................
    .........................OO.........
    .........................O.O........
    ...........................O........
    ...........................OO.......";

//! Seeded random files, which give the board that was meant, or a refusal.
use crate::common::{files::*, *};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

/// What can be wrong with a file as a whole. Any other refusal must name its line.
const CAUSES: [&str; 8] = [
    "it is not text",
    "the link",
    "too large: it is",
    "it is cut short",
    "no pattern in it",
    "no b or o",
    "it has been changed",
    "is not supported",
];

#[test]
fn mutated_files_load_or_are_refused() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut files: Vec<_> = glider_cases().iter().map(|name| case(name)).collect();
    files.push(b"#CXRLE Pos=-9,9 Gen=3\nx = 9, y = 9, rule = B3/S23:T25,25\n9o$9bo!".into());
    let likely = b"0123456789999$$!=,:-#ob.O \r\n\xc3\xff";
    for file in files.iter().cycle().take(20_000) {
        let mut file = file.clone();
        for _ in 0..random.random_range(1..6) {
            let place = random.random_range(0..file.len());
            match random.random_range(0..4) {
                0 => file[place] = random.random(),
                1 => drop(file.remove(place)),
                _ => file.insert(place, likely[random.random_range(0..likely.len())]),
            }
        }
        match try_app("", Some(&file)) {
            Ok(app) => assert_eq!(snapshot(&app_with("", &saved(&app))), snapshot(&app)),
            Err(refusal) if refusal.contains("nor a built-in") => {} // their list is long
            Err(refusal) => {
                // A paste gives the same reason as a launch, and it says where or what is wrong.
                assert_refused(&file, &[&refusal]);
                let numbered = refusal.split_once("line ").map(|(_, rest)| rest);
                let names_line = numbered.is_some_and(|rest| rest.starts_with(char::is_numeric));
                assert!(
                    names_line || CAUSES.iter().any(|cause| refusal.contains(cause)),
                    "{refusal}"
                );
            }
        }
    }
}

/// A random shape, written with random marks and separators and wrapped in random ways, comes back
/// whole. With one character damaged, it is refused.
#[test]
fn pictures_as_people_write_them() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(2);
    for _ in 0..3000 {
        let mut pick = |options: &[&'static str]| options[random.random_range(0..options.len())];
        let (alive, separator) =
            (pick(&["O", "x", "*", "#", "1"]), pick(&["", " ", ",", ";", "\t"]));
        let dead = if separator.len() == 1 && separator != " " { pick(&["", "0"]) } else { "." };
        let (quote, above) = (pick(&["", "> ", "    "]), pick(&["", "A title\n\n", "See:\n```\n"]));
        let (width, height) = (random.random_range(3..9), random.random_range(2..9));
        let mut rows: Vec<Vec<bool>> =
            (0..height).map(|_| (0..width).map(|_| random.random()).collect()).collect();
        (rows[0][0], rows[0][1]) = (true, false);

        let write = |marks: [&str; 2], separator: &str, end: &str| {
            let row =
                |row: &Vec<bool>| row.iter().map(|&it| marks[it as usize]).collect::<Vec<_>>();
            rows.iter().map(|it| row(it).join(separator)).collect::<Vec<_>>().join(end)
        };
        let cells = write([dead, alive], separator, &format!("\r\n{quote}"));
        let file = format!("{above}{quote}{cells}");
        match read_text(&file) {
            Ok(cells) => assert_eq!(cells, picture(&write([".", "O"], "", "/")), "{file}"),
            // A first or last row that is one `#` may be an empty comment.
            Err(refusal) => assert!(refusal.contains("'#', may be a ruled line"), "{refusal}"),
        }

        let marks: Vec<_> = cells.match_indices(alive).map(|(at, _)| at).collect();
        let (mut damaged, at) = (cells.clone(), marks[random.random_range(0..marks.len())]);
        damaged.replace_range(at..=at, ["?", "q", "é"][random.random_range(0..3)]);
        assert_refused(format!("{above}{quote}{damaged}").as_bytes(), &[]);
    }
}

/// The lines of a shape in one of the ways to write it.
fn spell(rows: &[Vec<bool>], random: &mut Xoshiro256PlusPlus) -> Vec<String> {
    let mut pick = |options: &[&'static str]| options[random.random_range(0..options.len())];
    let draw = |dead: &str, alive: &str, separator: &str| -> Vec<String> {
        let cells = |row: &Vec<bool>| {
            row.iter().map(|&it| if it { alive } else { dead }).collect::<Vec<_>>()
        };
        rows.iter().map(|row| cells(row).join(separator)).collect()
    };
    let pairs = |separator: &str| -> Vec<String> {
        picture(&draw(".", "O", "").join("/"))
            .iter()
            .map(|(x, y)| format!("{x}{separator}{y}"))
            .collect()
    };
    let runs = (draw("b", "o", "").join("$") + "!").replace("ooo", "3o").replace("bb", "2b");
    let header = format!("x = {}, y = {}, rule = B3/S23", rows[0].len(), rows.len());
    match pick(&[
        "marks", "marks", "bits", "decimals", "table", "ragged", "rle", "headed", "pairs", "1.06",
        "1.05", "spaces", "counted",
    ]) {
        "marks" => draw(
            pick(&[".", "-", "_"]),
            pick(&["O", "o", "X", "x", "*", "#", "@"]),
            pick(&["", "", " "]),
        ),
        "spaces" if rows.iter().any(|row| row.windows(2).any(|two| two == [true; 2])) => {
            draw(" ", pick(&["O", "x", "*", "@"]), "")
        }
        "counted" => [vec![pairs(" ").len().to_string()], pairs(pick(&[" ", ".0,"]))].concat(),
        "bits" => draw("0", "1", pick(&["", " ", ",", ", ", ";", "\t"])),
        "decimals" => {
            draw(pick(&["0.0", "0.00e+00"]), pick(&["1.0", "1."]), pick(&[" ", ",", "\t"]))
        }
        "table" => draw("", pick(&["x", "1", "#"]), pick(&[",", ";", "\t"])),
        "ragged" => draw(".", pick(&["O", "#"]), "")
            .iter()
            .map(|it| it.trim_end_matches('.').into())
            .collect(),
        "rle" => runs.split_inclusive(pick(&["$", "!"])).map(String::from).collect(),
        "headed" => vec![header, runs],
        "pairs" => pairs(pick(&[" ", ",", "\t"])),
        "1.06" => [vec!["#Life 1.06".into()], pairs(" ")].concat(),
        _ => [vec!["#Life 1.05".into(), "#P 0 0".into()], draw(".", "*", "")].concat(),
    }
}

#[test]
fn whatever_people_put_around_a_picture_it_is_never_misread() {
    let above = [
        "",
        "",
        "",
        "Glider",
        "My pattern\n",
        "Bob",
        "Jo",
        "1.",
        "Figure 1",
        "Day 2:",
        "A title\n*******",
        "A title\n-----",
        "A title\n_______",
        "# A title",
        "# A title\n#",
        "!Name:\t101",
        "#C rule = B3/S23",
        "rule = B3/S23",
        "Try it, rule = B3/S23",
        "20 20",
        "10x10",
        "10\n10",
        "30\n40\n",
        "12",
        "10 10 100",
        "10,10",
        "x,y",
        "width=20",
        "2026-12-25",
        "```",
        "Look:\n[code]",
    ];
    let before = ["", "", "", "", "", "", "", "Try this: ", "Glider ", "1. ", "a) "];
    let after = ["", "", "", "", "", "", "", " <- here", " # the tail", " (top)"];
    let below = [
        "",
        "",
        "",
        "# end",
        "!end",
        "Thanks",
        "\nCheers\n-- \nAnn",
        "```",
        "200",
        "20 generations",
        ":)",
        "END",
    ];
    let mut random = Xoshiro256PlusPlus::seed_from_u64(3);
    let mut loaded = 0;
    for _ in 0..20_000 {
        let (width, height) = (random.random_range(3..12), random.random_range(3..12));
        let mut rows: Vec<Vec<bool>> =
            (0..height).map(|_| (0..width).map(|_| random.random()).collect()).collect();
        (rows[0][0], rows[1][0], rows[1][1], rows[height - 1][width - 1]) =
            (true, false, true, true);
        (rows[0][2], rows[height - 1][1]) = (true, true); // or `# and words` is just a comment
        let drawn: Vec<String> = rows
            .iter()
            .map(|row| row.iter().map(|&it| if it { 'O' } else { '.' }).collect())
            .collect();
        let expected = picture(&drawn.join("/"));

        let mut lines = spell(&rows, &mut random);
        let bare = lines.join("\n");
        match read_text(&bare) {
            Ok(cells) => assert_eq!(cells, expected, "{bare}"),
            Err(refusal) => assert!(refusal.contains(", may be "), "{refusal}\n{bare}"),
        }
        let beside = random.random_range(0..lines.len());
        let mut pick = |options: &[&'static str]| options[random.random_range(0..options.len())];
        lines[0].insert_str(0, pick(&before));
        lines[beside] += pick(&after);
        let file = format!("{}\n{}\n{}", pick(&above), lines.join("\n"), pick(&below));
        match read_text(&file) {
            Ok(cells) => {
                assert!(cells == expected, "misread:\n{file}");
                loaded += 1;
            }
            Err(refusal) => assert!(refusal.contains("line "), "{refusal}\n{file}"),
        }
    }
    assert!(loaded > 5000, "refusing everything is no answer: {loaded}");
}

#[test]
fn any_range_of_ones_and_blanks_from_a_spreadsheet_loads() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(4);
    for _ in 0..5000 {
        let width = [2, 2, 3, 4, 70][random.random_range(0..5)];
        let mut rows: Vec<Vec<&str>> = vec![vec![""; width]; random.random_range(1..6)];
        rows.iter_mut().flatten().for_each(|cell| *cell = ["", "1"][random.random_range(0..2)]);
        let separator = [",", ";", "\t"][random.random_range(0..3)];
        let file: String = rows.iter().map(|row| row.join(separator) + "\r\n").collect();
        let mut cells = Vec::new();
        for (row, y) in rows.iter().zip(0..) {
            cells
                .extend(row.iter().zip(0..).filter(|(cell, _)| **cell == "1").map(|(_, x)| (x, y)));
        }
        if !cells.is_empty() {
            assert_eq!(read_text(&file), Ok(shape(&board_with::<70>(&cells))), "{file:?}");
        }
    }
}

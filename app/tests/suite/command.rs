//! The real binary, with no display: its output and exit codes.
use std::io::Write;
use std::process::{Child, Command, Stdio};

fn spawn(command_line: &str) -> Child {
    spawn_in(env!("CARGO_MANIFEST_DIR"), command_line)
}

fn spawn_in(folder: &str, command_line: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_conway"));
    command.args(command_line.split_whitespace()).env_remove("DISPLAY").current_dir(folder);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// The exit code, standard output and standard error.
fn finish(child: Child) -> (i32, String, String) {
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn output(command_line: &str, input: &str) -> String {
    let mut child = spawn(command_line);
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let (code, stdout, stderr) = finish(child);
    assert_eq!((code, stderr.as_str()), (0, ""));
    stdout
}

fn assert_fails(child: Child, expected_code: i32, words: &str) {
    let (code, stdout, stderr) = finish(child);
    assert_eq!((code, stdout.as_str(), stderr.lines().count()), (expected_code, "", 1), "{stderr}");
    assert!(stderr.starts_with("conway: ") && stderr.contains(words), "{words:?} in {stderr:?}");
}

#[test]
fn a_built_in_a_file_and_standard_input() {
    let expected = "#C generation 4, population 5\n\
                    x = 100, y = 100, rule = B3/S23:P100,100\n50$51bo$52bo$50b3o!\n";
    assert_eq!(output("glider --steps 4", ""), expected);
    assert_eq!(output("--steps=4 tests/patterns/glider/utf16.rle", ""), expected);
    assert_eq!(output("- --steps 4", "bo$2bo$3o!"), expected);
}

#[test]
fn a_printed_board_continues_the_same_run() {
    let halfway = output("--seed 5 --size 50 --wrap --steps 60", "");
    assert_eq!(
        output("- --steps 40", &halfway),
        output("--seed 5 --size 50 --wrap --steps 100", "")
    );
}

#[test]
fn one_of_our_links_gives_its_board() {
    let link = "https://example.org/#board=P100-0-5-49r50bor51bor49b3o-13.333333-e62938-end";
    for options in ["--steps 4", "--steps 4 --wrap", "--steps 4 --size 25"] {
        assert_eq!(
            output(&format!("{link} {options}"), ""),
            output(&format!("glider {options}"), "")
        );
    }
    assert_eq!(output("- --steps 0", link), output("glider --steps 0", ""));
    let soup = output("--seed 5 --size 50 --wrap --steps 9", "");
    assert_eq!(output("https://example.org/?seed=5&size=50&wrap --steps 9", ""), soup);
    assert_fails(spawn(&link[..50]), 1, "cut short");
}

#[test]
fn each_launch_has_a_new_board() {
    assert_ne!(output("--steps 0", ""), output("--steps 0", ""));
}

#[test]
fn help_and_version() {
    let help = output("--help", "");
    assert!(["--steps N", "r-pentomino", "Ctrl+Z"].iter().all(|words| help.contains(words)));
    assert_eq!((output("-h", ""), output("-V", "")), (help, output("--version", "")));
    assert_eq!(output("--version", ""), format!("conway {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn bad_usage_exits_2() {
    for (command_line, words) in [
        ("--sise 50", "'--sise'"),
        ("-x", "'-x'"),
        ("--size 64", "'64'"),
        ("--size", "size must be"),
        ("--density 101", "'101'"),
        ("--seed -1", "'-1'"),
        ("--speed 0", "'0'"),
        ("--speed inf", "'inf'"),
        ("--color blue", "'blue'"),
        ("--steps 1.5", "'1.5'"),
        ("gun glider", "'glider'"),
    ] {
        assert_fails(spawn(command_line), 2, words);
    }
}

#[test]
fn bad_input_exits_1() {
    assert_fails(spawn("missing.rle"), 1, "missing.rle");
    assert_fails(spawn("glidder"), 1, "gun, glider, pulsar");
    assert_fails(spawn("tests"), 1, "it is a folder");
    assert_fails(spawn("https://example.org/gun.rle"), 1, "web address");
    assert_fails(spawn("tests/patterns/refused/other-rule.rle"), 1, "B36/S23");
    assert_fails(spawn("http://localhost/?pattern=gun&size=30"), 1, "size must be one of");
    assert_fails(spawn("http://localhost/?pattern=gunn"), 1, "'gunn'");
    assert_fails(spawn("gun --size 25"), 1, "36 x 9");
}

#[test]
fn endless_input_is_cut_off() {
    let mut child = spawn("- --steps 0");
    let mut stdin = child.stdin.take().unwrap();
    assert!((0..100).any(|_| stdin.write_all(&[b'b'; 1 << 16]).is_err()));
    assert_fails(child, 1, "4 MiB");
}

#[test]
fn a_closed_pipe_is_no_error() {
    let mut child = spawn("--size 500 --steps 0");
    drop(child.stdout.take());
    assert_eq!(finish(child), (0, String::new(), String::new()));
}

#[test]
#[cfg(target_os = "linux")]
fn no_display_is_one_helpful_line() {
    assert_fails(spawn(""), 1, "display");
}

#[test]
fn a_file_wins_over_a_built_in() {
    let folder = concat!(env!("CARGO_TARGET_TMPDIR"), "/names");
    std::fs::create_dir_all(format!("{folder}/beacon")).unwrap();
    for name in ["gun", "block", "Acorn", "--help"] {
        std::fs::write(format!("{folder}/{name}"), "o!").unwrap();
    }
    for (name, population) in
        [("gun", 1), ("block", 1), ("Acorn", 1), ("beacon", 8), ("GLIDER", 5), ("-- --help", 1)]
    {
        let (_, stdout, _) = finish(spawn_in(folder, &format!("--steps 0 {name}")));
        assert!(
            stdout.starts_with(&format!("#C generation 0, population {population}\n")),
            "{name}"
        );
    }
}

#[test]
fn an_empty_board_says_nothing_and_a_doubtful_file_exits_1() {
    let empty = output("tests/patterns/shapes/no-live-cells.cells --steps 0", "");
    assert!(empty.starts_with("#C generation 0, population 0\n"));
    assert_fails(spawn("tests/patterns/doubtful/size-above-pairs.txt --steps 0"), 1, "line 1");
}

#[test]
fn settle_prints_the_first_generation_of_the_cycle() {
    for (pattern, limit, generation, remark) in [
        ("diehard", "", 130, "period 1"),
        ("block", "", 0, "period 1"),
        ("r-pentomino", "", 1046, "period 2"),
        ("glider --size 25 --wrap", "", 0, "period 100"),
        ("glider --size 25 --wrap", "--steps 100", 0, "period 100"),
        ("glider --size 25 --wrap", "--steps 99", 99, "not settled"),
    ] {
        let plain = output(&format!("{pattern} --steps {generation}"), "");
        let (code, settled, _) = finish(spawn(&format!("{pattern} --settle {limit}")));
        assert_eq!(code, 0);
        assert_eq!(settled, plain.replacen('\n', &format!("\n#C {remark}\n"), 1));
        assert!(pattern == "diehard" || output("- --steps 0", &settled) == plain);
    }
    assert!(output("diehard --settle", "").starts_with("#C generation 130, population 0\n"));
}

#[test]
fn settle_tells_of_a_ship_and_the_edge_in_one_line() {
    let stderr = |command_line| finish(spawn(command_line)).2;
    let glider = stderr("glider --settle");
    let start = "conway: moves 1 right and 1 down every 4; touched the edge at 189, so an endless";
    assert!(
        glider.starts_with(start) && glider.contains("; on this board, still since"),
        "{glider}"
    );
    assert_eq!(glider.lines().count(), 1);
    assert_eq!(stderr("lwss --settle --steps 9"), "conway: moves 2 left every 4\n");
    assert_eq!([stderr("pulsar --settle"), stderr("glider --steps 300")], ["", ""]);
}

#[test]
fn settle_says_when_a_result_may_be_due_to_a_small_wrapping_board() {
    let (_, stdout, stderr) = finish(spawn("r-pentomino --wrap --size 25 --settle"));
    assert!(stderr.starts_with("conway: touched the edge at "), "{stderr}");
    assert!(stderr.ends_with("may differ; on this board, period 2 since 107\n"), "{stderr}");
    assert!(stdout.starts_with("#C generation 107, "));
    assert_eq!(finish(spawn("pulsar --wrap --size 25 --settle")).2, "");
}

#[test]
fn options_win_over_a_links_before_its_board_is_made() {
    for (with_link, alone) in [
        ("?seed=1 --seed 2", "--seed 2"),
        ("?seed=1 --density 0", "--density 0"),
        ("?seed=1&density=9 --size 200", "--seed 1 --density 9 --size 200"),
        ("?pattern=gun&size=25&wrap --size 100 --wrap=0", "gun"),
    ] {
        let board = |options| output(&format!("{options} --steps 0"), "");
        assert_eq!(board(with_link), board(alone));
    }
    assert!(output("?seed=1 --seed 2 --steps 0", "").contains("population 5022"));
}

#[test]
fn options_stand_in_for_a_grid_that_we_do_not_have() {
    let expected = output("blinker --size 50 --wrap --steps 0", "");
    for (grid, options) in
        [("T30,30", "--size 50 --wrap"), ("T30,20", "--size 50"), ("K30*,30", "--size 50 --wrap")]
    {
        let file = format!("x = 3, y = 1, rule = B3/S23:{grid}\n3o!");
        assert_eq!(output(&format!("- {options} --steps 0"), &file), expected);
    }
    assert_fails(spawn("tests/patterns/refused/cylinder.rle --size 50"), 1, "grid T0,7");
}

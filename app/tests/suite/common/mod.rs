//! What the test files share: pictures of boards, ways to start the app, and a reference step.

pub mod files;
mod window;
pub use window::Window;

pub use conway::life::board::{Board, Edges, SIZES};
pub use conway::platform::text::decode;
pub use conway::state::actions::{Action, Effect, Sheet};
pub use conway::state::app::App;
use conway::state::options::Options;
use conway::state::pattern_or_link::{self, Opening};
use conway::state::startup;
pub use conway::ui::layout::Layout;
use macroquad::math::vec2;

/// Live cells as (x, y), in reading order.
pub type Cells = Vec<(i64, i64)>;

/// The live cells of a picture such as `.O./..O/OOO`.
pub fn picture(rows: &str) -> Cells {
    let mut cells = Vec::new();
    for (row, y) in rows.split('/').zip(0..) {
        cells.extend(row.chars().zip(0..).filter(|&(c, _)| c == 'O').map(|(_, x)| (x, y)));
    }
    cells
}

pub fn moved(cells: &[(i64, i64)], right: i64, down: i64) -> Cells {
    cells.iter().map(|(x, y)| (x + right, y + down)).collect()
}

pub fn live(board: &Board) -> Cells {
    let size = board.size() as i64;
    let alive = board.cells().iter().zip(0..).filter(|(alive, _)| **alive);
    alive.map(|(_, index)| (index % size, index / size)).collect()
}

/// The live cells, moved to the top left corner.
pub fn shape(board: &Board) -> Cells {
    let cells = live(board);
    let left = cells.iter().map(|cell| cell.0).min().unwrap_or(0);
    moved(&cells, -left, -cells.first().map_or(0, |cell| cell.1))
}

pub fn board_with<const N: usize>(cells: &[(i64, i64)]) -> Board {
    let mut board = Board::of::<N>(Edges::Dead);
    for &(x, y) in cells {
        board.cells_mut()[y as usize * N + x as usize] = true;
    }
    board
}

pub fn run_for(generations: usize, board: &mut Board) {
    for _ in 0..generations {
        board.step();
    }
}

/// The app as a command line would start it, with this pattern file if any.
pub fn try_app(command_line: &str, file: Option<&[u8]>) -> Result<App, String> {
    let arguments = command_line.split_whitespace().map(Into::into).collect();
    let opening = match file {
        Some(file) => pattern_or_link::read(&decode(file)?)?,
        None => Opening::soup(),
    };
    startup::app(&Options::from_arguments(arguments)?, opening, 0)
}

pub fn app(command_line: &str) -> App {
    try_app(command_line, None).unwrap()
}

/// An empty 100 x 100 board, shown whole.
pub fn blank(options: &str) -> App {
    let mut app = app(&format!("--density 0 {options}"));
    app.apply(Action::Fit);
    app
}

pub fn app_with(command_line: &str, file: &str) -> App {
    try_app(command_line, Some(file.as_bytes())).unwrap()
}

/// Everything that undo restores and a saved file keeps.
pub fn snapshot(app: &App) -> (usize, Cells, Edges, u64) {
    let board = app.board();
    (board.size(), live(board), board.edges, board.generation)
}

pub fn from_query(query: &str, clock_seed: u64) -> App {
    from_address(query, "", clock_seed)
}

/// The app for what follows the `?` and the `#` of an address.
pub fn from_address(query: &str, fragment: &str, clock_seed: u64) -> App {
    let address = conway::formats::address::Address { query, fragment, is_cut: false };
    startup::at_address(&address, clock_seed)
}

pub fn apply(app: &mut App, actions: &[Action]) -> Vec<Effect> {
    actions.iter().filter_map(|action| app.apply(action.clone())).collect()
}

/// The pointer, down on a cell of a 100 x 100 board that is shown whole.
pub fn at(x: i32, y: i32) -> Action {
    Action::BeginStroke((vec2(x as f32, y as f32) + 0.5) / 100.0)
}

/// The pointer, dragged on to such a cell.
pub fn to(x: i32, y: i32) -> Action {
    Action::ExtendStroke((vec2(x as f32, y as f32) + 0.5) / 100.0)
}

pub fn load(file: impl AsRef<[u8]>) -> Action {
    match decode(file.as_ref()) {
        Ok(file) => Action::Load { file, name: None },
        Err(message) => Action::Report(message),
    }
}

pub fn saved(app: &App) -> String {
    conway::formats::rle::writing::write(app.board(), None)
}

/// One generation of an `N` x `N` board, straight from the rules.
pub fn plain_step<const N: usize>(cells: &[bool], edges: Edges) -> Vec<bool> {
    let size = N as i64;
    let is_alive = |x: i64, y: i64| {
        let is_inside = (0..size).contains(&x) && (0..size).contains(&y);
        let index = y.rem_euclid(size) * size + x.rem_euclid(size);
        (is_inside || edges == Edges::Wrap) && cells[index as usize]
    };
    let around = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
    let mut next = Vec::new();
    for y in 0..size {
        for x in 0..size {
            let neighbours = around.iter().filter(|(dx, dy)| is_alive(x + dx, y + dy)).count();
            next.push(neighbours == 3 || (neighbours == 2 && is_alive(x, y)));
        }
    }
    next
}

/// A fresh start, cleared, with a glider clicked in cell by cell while time passes.
pub fn drawn() -> App {
    let mut app = app("");
    app.update(0.1);
    apply(&mut app, &[Action::Clear, Action::Fit]);
    for (x, y) in [(50, 49), (51, 50), (49, 51), (50, 51), (51, 51)] {
        apply(&mut app, &[at(x, y), Action::EndStroke]);
        app.update(0.1);
    }
    app
}

pub fn glider() -> (usize, Cells, Edges, u64) {
    (100, moved(&picture(".O./..O/OOO"), 49, 49), Edges::Dead, 0)
}

/// The text of each phrase in some lines.
pub fn texts(lines: &[conway::ui::wrapping::TextLine]) -> Vec<String> {
    lines.iter().flat_map(|line| &line.phrases).map(|phrase| phrase.text.clone()).collect()
}

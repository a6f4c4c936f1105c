//! What the test files share: the program itself, pictures of boards, and a reference step.
#![allow(dead_code)]

pub use conway::*;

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

pub fn live(board: &dyn Board) -> Cells {
    let size = board.size() as i64;
    let alive = board.cells().iter().zip(0..).filter(|(alive, _)| **alive);
    alive.map(|(_, index)| (index % size, index / size)).collect()
}

/// The live cells, moved to the top left corner.
pub fn shape(board: &dyn Board) -> Cells {
    let cells = live(board);
    let left = cells.iter().map(|cell| cell.0).min().unwrap_or(0);
    moved(&cells, -left, -cells.first().map_or(0, |cell| cell.1))
}

pub fn board_with<const N: usize>(cells: &[(i64, i64)]) -> Conway<N> {
    let mut board = Conway::empty();
    for &(x, y) in cells {
        board.cells_mut()[y as usize * N + x as usize] = true;
    }
    board
}

pub fn run_for(generations: usize, board: &mut dyn Board, edges: Edges) {
    for _ in 0..generations {
        board.step(edges);
    }
}

/// The app as a command line would start it, with this pattern file if any.
pub fn try_app(command_line: &str, file: Option<&[u8]>) -> Result<App, String> {
    let arguments = command_line.split_whitespace().map(Into::into).collect();
    App::new(&Options::from_arguments(arguments)?, file, 0)
}

pub fn app(command_line: &str) -> App {
    try_app(command_line, None).unwrap()
}

pub fn app_with(command_line: &str, file: &str) -> App {
    try_app(command_line, Some(file.as_bytes())).unwrap()
}

/// Everything that undo restores and a saved file keeps.
pub fn snapshot(app: &App) -> (usize, Cells, Edges, u64) {
    (app.state.board.size(), live(&*app.state.board), app.state.edges, app.state.generation)
}

/// One generation by the plain eight-neighbour loop. It shares no code with the program.
pub fn plain_step<const N: usize>(cells: &[bool], next: &mut [bool], edges: Edges) {
    let n = N as i32;
    for y in 0..n {
        for x in 0..n {
            let mut count = 0;
            for (dx, dy) in [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)] {
                let (mut x, mut y) = (x + dx, y + dy);
                if edges == Edges::Wrap {
                    (x, y) = ((x + n) % n, (y + n) % n);
                }
                if (0..n).contains(&x) && (0..n).contains(&y) {
                    count += u8::from(cells[(y * n + x) as usize]);
                }
            }
            let index = (y * n + x) as usize;
            next[index] = count == 3 || (count == 2 && cells[index]);
        }
    }
}

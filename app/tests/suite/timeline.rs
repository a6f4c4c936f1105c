//! Edits, time and endings, against a naive model that keeps every board.
use crate::common::{Action::*, *};
use conway::life::ending::Finding;
use conway::life::run::Origin;
use conway::life::timeline::Timeline;
use conway::ui::status::spoken_status;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

/// For each edit, every board since it, and the time at which we last left it.
struct Naive {
    runs: Vec<(Vec<Board>, usize)>,
    run: usize,
    time: usize,
}

impl Naive {
    fn past(&self) -> &[Board] {
        &self.runs[self.run].0[..=self.time]
    }

    fn edit(&mut self, board: Board) {
        self.runs[self.run].1 = self.time;
        self.runs.truncate(self.run + 1);
        self.runs.push((vec![board], 0));
        self.runs.drain(..self.runs.len().saturating_sub(101));
        (self.run, self.time) = (self.runs.len() - 1, 0);
    }

    fn step(&mut self) {
        let (boards, _) = &mut self.runs[self.run];
        let mut next = boards[self.time].clone();
        let cells = plain_step::<25>(next.cells(), next.edges);
        next.cells_mut().copy_from_slice(&cells);
        next.generation += 1;
        self.time += 1;
        if boards.len() == self.time {
            boards.push(next);
        }
    }

    fn undo(&mut self) {
        if self.time > 0 {
            self.runs[self.run].1 = std::mem::take(&mut self.time);
        } else if self.run > 0 {
            self.run -= 1;
            self.time = std::mem::take(&mut self.runs[self.run].1);
        }
    }

    fn redo(&mut self) {
        if self.runs[self.run].1 > self.time {
            self.time = std::mem::take(&mut self.runs[self.run].1);
        } else if self.run + 1 < self.runs.len() {
            self.runs[self.run].1 = std::mem::take(&mut self.time);
            self.run += 1;
        }
    }

    /// The first generation of the cycle, and its period.
    fn ending(&self) -> Option<(u64, u64)> {
        let mut seen = std::collections::HashMap::new();
        self.past().iter().find_map(|board| match seen.insert(board.cells(), board.generation) {
            Some(first) => Some((first, board.generation - first)),
            None => (board.population() == 0).then_some((board.generation, 1)),
        })
    }

    fn touched_edge(&self) -> Option<u64> {
        let touches = |it: &&Board| live(it).iter().any(|&(x, y)| x % 24 == 0 || y % 24 == 0);
        let began_clear = !touches(&&self.past()[0]);
        self.past().iter().find(touches).filter(|_| began_clear).map(|board| board.generation)
    }
}

fn small_soup(random: &mut Xoshiro256PlusPlus) -> Board {
    let mut board = Board::new(25, if random.random() { Edges::Wrap } else { Edges::Dead });
    let reach = random.random_range(2..13);
    for _ in 0..2 * reach * reach {
        let mut place = || random.random_range(12 - reach..=12 + reach);
        board.cells_mut()[place() * 25 + place()] = true;
    }
    board.generation = random.random_range(0..50);
    board
}

#[test]
fn random_series_match_a_model_that_keeps_every_board() {
    for seed in 0..3 {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let first = small_soup(&mut random);
        let mut timeline = Timeline::new(first.clone(), Origin::Stock);
        let mut naive = Naive { runs: vec![(vec![first], 0)], run: 0, time: 0 };
        for turn in 0..400 {
            let kind = random.random_range(0..5);
            let most = [3, 700, 40, 4, 4][kind] * if random.random_bool(0.02) { 40 } else { 1 };
            for _ in 0..random.random_range(1..=most.min(1200)) {
                match kind {
                    0 => {
                        let board = small_soup(&mut random);
                        timeline.edit(board.clone(), Origin::Stock);
                        naive.edit(board);
                    }
                    1 => drop((timeline.step(), naive.step())),
                    2 => {
                        assert_eq!(timeline.back().is_ok(), naive.time > 0);
                        naive.time = naive.time.saturating_sub(1);
                    }
                    3 => drop((timeline.undo(), naive.undo())),
                    _ => drop((timeline.redo(), naive.redo())),
                }
                let (board, expected) = (timeline.board(), &naive.past()[naive.time]);
                assert_eq!(board.cells(), expected.cells(), "seed {seed}, turn {turn}");
                assert_eq!((board.edges, board.generation), (expected.edges, expected.generation));
            }
            let (mut ending, mut touched_edge, mut sails_through) = (None, None, false);
            for finding in timeline.findings() {
                match finding {
                    Finding::Cycle { since, period } => ending = Some((since, period)),
                    Finding::DiedOut { at } => ending = Some((at, 1)),
                    Finding::TouchedEdge { at } => touched_edge = Some(at),
                    Finding::Ship { .. } => sails_through = timeline.board().edges == Edges::Wrap,
                }
            }
            assert_eq!(ending, naive.ending());
            assert!(
                touched_edge == naive.touched_edge() || (sails_through && touched_edge.is_none())
            );
        }
    }
}

#[test]
fn back_reaches_5000_generations_after_a_long_run_and_after_an_undo() {
    let mut app = from_query("pattern=glider&size=25&wrap", 0);
    // On this board, the glider is home again every 100 generations.
    let mut lap = Vec::new();
    for _ in 0..100 {
        lap.push(live(app.board()));
        app.apply(Step);
    }
    (100..120_001).for_each(|_| app.timeline.step());
    apply(&mut app, &[Clear, Undo, Undo, Redo]);
    for generation in (115_000..=120_000).rev() {
        app.apply(Back);
        let expected = lap[generation as usize % 100].clone();
        assert_eq!(snapshot(&app), (25, expected, Edges::Wrap, generation));
    }
    apply(&mut app, &vec![Back; 1001]);
    assert!(app.message.contains("no further"));
}

#[test]
fn the_status_says_how_a_run_ends_as_soon_as_it_shows() {
    for (pattern, generation, words) in [
        ("diehard", 130, "died out at 130"),
        ("OO%0AO.", 2, "still since 1"),
        ("r-pentomino", 1048, "period 2 since 1046"),
        ("glider", 4, "moves 1 right and 1 down every 4"),
        // Its front is on row 51, and moves down at generations 1, 5, 9 and so on.
        ("glider", 189, "touched the edge at 189"),
    ] {
        let mut app = from_query(&format!("pattern={pattern}"), 0);
        for now in 1..generation + 50 {
            app.apply(Step);
            assert_eq!(spoken_status(&app).contains(words), now >= generation, "{pattern} {now}");
        }
    }
}

//! Puts what has been opened on the board.

use crate::formats::address::Address;
use crate::formats::built_ins::BUILT_INS;
use crate::formats::pattern::Pattern;
use crate::life::board::{Board, DEFAULT_SIZE, Edges};
use crate::life::run::Origin;
use crate::state::addresses::Addresses;
use crate::state::app::{App, DEFAULT_DENSITY};
use crate::state::options::Options;
use crate::state::pattern_or_link::{self, Content, Opening};

const LONGEST_NAME: usize = 60;

impl App {
    /// Every pattern and link comes through here. `given` has the options of the command line,
    /// which win over those of a link.
    pub(super) fn open(&mut self, opening: Opening, given: &Options) -> Result<(), String> {
        let mut options = given.clone();
        let mut blank = self.empty_board();
        if let Some(query) = &opening.query {
            options = given.or(query);
            blank = Board::new(DEFAULT_SIZE, Edges::Dead); // a link gives everyone the same board
        }
        match opening.content {
            Content::Soup => {
                self.configure(&options);
                let size = options.size.unwrap_or(blank.size());
                let board = Board::new(size, options.edges.unwrap_or(blank.edges));
                self.fill(board, options.density.unwrap_or(DEFAULT_DENSITY));
            }
            Content::Pattern { pattern, origin } => {
                let board = match pattern.place(&blank, options.chosen_board()) {
                    Err(error) if opening.query.is_some() => {
                        Err(format!("the link's pattern: {error}"))
                    }
                    other => other,
                }?;
                self.configure(&options);
                self.show_fitted(board, origin);
            }
            Content::Run(link) => {
                // What follows the `#` wins over the link's own options, and `given` over both.
                self.configure(&options);
                self.show_run(link);
                self.configure(given);
                self.move_to_board(given)?;
                self.message = self.news_of_link();
            }
        }
        Ok(())
    }

    fn news_of_link(&self) -> String {
        let mut news = "loaded the board from the link".to_string();
        if self.timeline.run().linked_steps > 0 {
            news += ": Undo shows how it began";
        }
        news
    }

    /// Takes the settings that the options name. The others stay as they are.
    pub(super) fn configure(&mut self, options: &Options) {
        self.next_seed = options.seed.unwrap_or(self.next_seed);
        self.density = options.density.unwrap_or(self.density);
        self.clock.speed = options.speed.unwrap_or(self.clock.speed);
        self.color = options.color.unwrap_or(self.color);
        self.explain = options.explain.unwrap_or(self.explain);
        self.gaps = options.gaps.unwrap_or(self.gaps);
        if options.paused == Some(true) {
            self.running = false;
        }
    }

    /// Puts the cells on a board of the size and edges that the options name, if those differ.
    fn move_to_board(&mut self, options: &Options) -> Result<(), String> {
        let size = options.size.unwrap_or(self.board().size());
        let edges = options.edges.unwrap_or(self.board().edges);
        if size != self.board().size() {
            let pattern = Pattern::of_board(self.board());
            let board = pattern.place(self.board(), options.chosen_board())?;
            self.show_fitted(board, Origin::Loaded);
        } else if edges != self.board().edges {
            self.switch_edges();
        }
        Ok(())
    }

    /// What was pasted, dropped or picked with Open.
    pub(super) fn load(&mut self, file: &str, file_name: Option<String>) -> Result<(), String> {
        let opening = pattern_or_link::read(file)?;
        let is_link = opening.query.is_some();
        let name = name_of(&opening, file_name);
        let old_size = self.board().size();
        self.open(opening, &Options::default())?;
        self.running = false;
        self.message = match self.board().population() {
            _ if is_link => self.news_of_link(),
            1 => format!("loaded {name}: 1 cell"),
            cells => format!("loaded {name}: {cells} cells"),
        };
        if !is_link {
            self.tell_of_new_size(old_size);
        }
        Ok(())
    }

    pub(super) fn load_built_in(&mut self, index: usize) -> Result<(), String> {
        self.next_built_in = (index + 1) % BUILT_INS.len();
        let old_size = self.board().size();
        self.open(Opening::built_in(&BUILT_INS[index])?, &Options::default())?;
        self.message = format!("pattern: {}", BUILT_INS[index].name);
        self.tell_of_new_size(old_size);
        Ok(())
    }

    fn tell_of_new_size(&mut self, old_size: usize) {
        let size = self.board().size();
        if size != old_size {
            self.message += &format!("; the board is now {size} x {size}");
        }
    }

    /// A bad address gets an empty board, since any other could be taken for the one that was sent.
    pub(super) fn open_address(&mut self, address: &Address) {
        self.addressed = false;
        self.addresses = Addresses::default();
        match self.try_address(address) {
            Ok(()) => self.addresses.add(address),
            Err(error) => {
                self.show_fitted(Board::new(DEFAULT_SIZE, Edges::Dead), Origin::Stock);
                self.running = false;
                self.message = error;
            }
        }
    }

    pub(super) fn try_address(&mut self, address: &Address) -> Result<(), String> {
        self.open(pattern_or_link::read_address(address)?, &Options::default())
    }

    /// The page has a new address, which may only name a place, as `#chapter-2` does.
    pub(super) fn follow(&mut self, address: &Address) {
        if address.has_options() || address.link().is_err() {
            self.open_address(address);
        } else {
            self.addresses.add(address);
        }
    }
}

/// What a message calls it.
fn name_of(opening: &Opening, file_name: Option<String>) -> String {
    let mut name = file_name.unwrap_or("a pattern".into());
    if let Content::Pattern { pattern, .. } = &opening.content
        && let Some(own_name) = &pattern.name
    {
        name = own_name.clone();
    }
    name.chars().filter(|symbol| !symbol.is_control()).take(LONGEST_NAME).collect()
}

//! A reload changes nothing. The web page keeps one text for the tab, and this is what goes into
//! that text, and how the page starts from it.

use crate::formats::address::Address;
use crate::formats::kept::{self, read_view, write_view};
use crate::formats::link;
use crate::formats::option_values::write_color;
use crate::life::run::Origin;
use crate::state::addresses::Addresses;
use crate::state::app::App;
use crate::state::options::Options;
use crate::state::startup::at_address;

const AS_IT_WAS: &str = "this is the board that you left here";

/// What the page knows as it starts.
#[derive(Default)]
pub struct Page<'a> {
    pub address: Address<'a>,
    /// In a frame, the address that the lesson gives it: its *scene*.
    pub scene: Option<Address<'a>>,
    /// The last `App::text_to_keep`, if there is one.
    pub kept: &'a str,
    /// The addresses that were kept with it. There are none unless this is a reload or Back.
    pub addresses: Addresses,
    /// Whether it is a return whatever those are, as at the plain address, or in a frame with the same scene.
    pub is_surely_return: bool,
    /// Whether the address is one that the page wrote itself, and not a link.
    pub has_own_address: bool,
}

impl Page<'_> {
    /// Has the user only reloaded, or come back to, the page that kept the text?
    pub fn is_return(&self) -> bool {
        !self.kept.is_empty() && (self.is_surely_return || self.addresses.has(&self.address))
    }
}

/// The page restores what it kept. Unless this is a return to that, its address then opens on top.
pub fn start(page: &Page, clock_seed: u64) -> App {
    let earlier = match restore(page.kept) {
        Some(mut app) if page.is_return() => {
            app.addresses.checksums = page.addresses.checksums.clone();
            app.addresses.add(&page.address);
            return app;
        }
        Some(app) => Some(app),
        None => first_edits(page, clock_seed),
    };
    let mut app;
    if let Some(earlier) = earlier {
        app = App::new(clock_seed);
        app.timeline = earlier.timeline;
        app.open_address(&page.address);
    } else {
        app = at_address(&page.address, clock_seed);
    }
    if page.scene.is_some() {
        app.timeline.pin_first_edit();
    }
    if page.has_own_address && app.addressed {
        app.message = "this is the board of your last edit".into();
    }
    app
}

/// With no timeline to restore, what goes under the address, if anything: a frame's scene, and the
/// drawings in a kept text of format 1, which has a link on each line.
fn first_edits(page: &Page, clock_seed: u64) -> Option<App> {
    let mut app = App::new(clock_seed);
    if let Some(scene) = &page.scene
        && (*scene != page.address || page.kept.starts_with(link::START))
    {
        app.open_address(scene);
    }
    for line in page.kept.lines() {
        if line.starts_with(link::START) && app.try_address(&Address::of(line)).is_ok() {
            app.timeline.run_mut().origin = Origin::Drawn { is_saved: false };
        }
    }
    if !app.timeline.can_undo() {
        return None;
    }
    app.timeline.forget_first_edit(); // which is the blank board of `App::new`
    Some(app)
}

fn restore(text: &str) -> Option<App> {
    let kept = kept::read(text)?;
    let fields: Vec<&str> = kept.settings.split(' ').collect();
    let [view, is_fitted, addressed, options] = fields[..] else { return None };

    let mut app = App::new(0);
    app.timeline = kept.timeline;
    app.configure(&Options::from_query(options).ok()?);
    app.show_again(read_view(view)?);
    app.view.is_fitted = is_fitted == "true";
    app.addressed = addressed == "true";
    app.message = AS_IT_WAS.into();
    Some(app)
}

impl App {
    /// The fragment for the page to put in its address, which from now on is one of its own.
    pub fn next_address(&mut self) -> String {
        let fragment = self.link_to_last_edit();
        self.addresses.add(&Address::of(&fragment));
        fragment
    }

    /// A reload at a bad link opens that again. So after an edit, the address must not wait to change.
    pub fn has_left_bad_link(&self) -> bool {
        self.addressed && self.addresses.checksums.is_empty()
    }

    pub fn text_to_keep(&self) -> String {
        let options = format!(
            "paused&speed={}&density={}&seed={}&explain={}&no-grid={}&color={}",
            self.clock.speed,
            self.density,
            self.next_seed,
            self.explain,
            !self.gaps,
            write_color(self.color)
        );
        let view = write_view(self.seen());
        let settings = format!("{view} {} {} {options}", self.view.is_fitted, self.addressed);
        kept::write(&self.timeline, &settings)
    }

    /// The browser has brought the page back without starting it again. If another page has kept
    /// a `newer` text meanwhile, that has our edits and its own. Our board then goes on top.
    pub(super) fn come_back(&mut self, newer: &str) -> Result<(), String> {
        self.running = false;
        if let Some(kept) = kept::read(newer) {
            let link = self.link_to_board();
            self.timeline = kept.timeline;
            let follows = self.follows;
            self.try_address(&Address::of(&link.fragment))?;
            self.follows = follows;
        }
        self.message = AS_IT_WAS.into();
        Ok(())
    }
}

//! What each action does to the app.

use crate::formats::writing;
use crate::life::{board::SIZES, timeline::Timeline};
use crate::state::actions::{Action, Effect};
use crate::state::{app::App, stroke::Stroke, view::View};

const ZOOM_STEP: f32 = 1.5;
const DENSITY_STEP: f64 = 10.0;

impl App {
    pub fn apply(&mut self, action: Action) -> Vec<Effect> {
        use Action::*;
        let (edit, before) = (self.timeline.edit_number(), (self.view, self.explain, self.gaps));
        let sets_scene = matches!(action, Explain | Gaps | Fit | ZoomIn | ZoomOut | Drag { .. });
        // These rewrite an address that already holds the board, but never put the board in it.
        let outdates_address = matches!(action, Slower | Faster | Follow(_));
        // An edit ends the old link's steps, but opening a link is an edit that sets new ones. So
        // we clear them first, and put them back if there was no edit.
        let linked_steps = std::mem::take(&mut self.linked_steps);
        self.prepare_for(&action);
        let mut effects = Vec::from_iter(self.act_on(action));

        let edited = self.timeline.edit_number() != edit;
        if !edited {
            self.linked_steps = linked_steps;
        }
        let touched = edited || (sets_scene && before != (self.view, self.explain, self.gaps));
        self.addressed |= touched;
        if touched || (self.addressed && outdates_address) {
            effects.push(Effect::Readdress);
        }
        effects
    }

    /// Before most actions, the message goes and a stroke ends. Some also change the sheet.
    fn prepare_for(&mut self, action: &Action) {
        use Action::*;
        if matches!(action, ExtendStroke(_) | EndStroke | DropStroke) {
            return;
        }
        self.message.clear();
        if !matches!(action, Drag { .. } | Report(_)) {
            self.end_stroke();
        }
        if action.changes_sheet(self.sheet) {
            let wanted = if let Toggle(sheet) = *action { Some(sheet) } else { None };
            self.sheet = wanted.filter(|_| wanted != self.sheet);
        }
    }

    fn act_on(&mut self, action: Action) -> Option<Effect> {
        let size = self.board().size();
        let larger = SIZES.into_iter().find(|&other| other > size);
        match action {
            Action::RunOrPause => self.running = !self.running,
            Action::Step => {
                self.running = false;
                self.move_in_time(Timeline::step);
            }
            Action::Back => self.travel(|app| app.move_in_time(Timeline::back)),
            Action::Undo => self.travel(|app| app.move_in_edits(Timeline::undo)),
            Action::Redo => self.travel(|app| app.move_in_edits(Timeline::redo)),
            Action::Slower => self.clock.slower(),
            Action::Faster => self.clock.faster(),

            Action::Random => self.refill(self.density),
            Action::Clear => self.clear(),
            Action::Sparser => self.refill(self.density - DENSITY_STEP),
            Action::Denser => self.refill(self.density + DENSITY_STEP),
            Action::Wrap => self.switch_edges(),
            Action::NextSize => self.resize(larger.unwrap_or(SIZES[0])),
            Action::Smaller => self.resize(SIZES.into_iter().rfind(|&other| other < size)?),
            Action::Larger => self.resize(larger?),
            Action::NextPattern => self.load_built_in(self.next_built_in),
            Action::Pattern(index) => self.load_built_in(index),

            Action::BeginStroke(place) => {
                self.stroke = Some(Stroke::begin(self.board(), place, &self.view));
            }
            Action::ExtendStroke(place) => self.stroke.as_mut()?.extend(place, &self.view),
            Action::EndStroke => self.end_stroke(),
            Action::DropStroke => self.stroke = None,

            Action::Explain => self.explain = !self.explain,
            Action::Gaps => self.gaps = !self.gaps,
            Action::Fit if self.view.is_whole() => self.fit(),
            Action::Fit => self.view = View::whole(size),
            Action::ZoomIn => self.view.zoom(ZOOM_STEP),
            Action::ZoomOut => self.view.zoom(1.0 / ZOOM_STEP),
            Action::Drag { .. } if self.stroke.is_some() => {}
            Action::Drag { from, to, zoom } => self.view.drag(from, to, zoom),
            Action::Toggle(_) | Action::CloseSheet => {} // `prepare_for` has done it

            Action::Save => return Some(Effect::Save(writing::write(self.board(), None))),
            Action::Open => return Some(Effect::Open),
            Action::Copy => return Some(Effect::Copy(writing::write(self.board(), None))),
            Action::Paste => return Some(Effect::Paste),
            Action::Link => return Some(self.copy_link()),
            Action::Quit => return self.may_quit().then_some(Effect::Quit),

            Action::Load(file, name) => self.try_to(|app| app.load(&file, name)),
            Action::Follow(fragment) => self.try_to(|app| app.follow(&fragment)),
            Action::Saved(news) => self.note_saved(news),
            Action::Report(message) => self.message = message,
        }
        None
    }
}

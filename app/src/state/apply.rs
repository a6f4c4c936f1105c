//! What each action does to the app.

use crate::formats::address::Address;
use crate::formats::rle::writing;
use crate::state::actions::{Action, Effect};
use crate::state::{app::App, stroke::Stroke, time_and_undo::reason_for, view::CLOSEST};

const ZOOM_STEP: f32 = 1.5;
const DENSITY_STEP: f64 = 10.0;

impl App {
    /// Does what the action asks, and gives what is left for the outside world to do.
    pub fn apply(&mut self, action: Action) -> Option<Effect> {
        let action = if self.move_is_on { self.instead_of_drawing(action) } else { action };
        let old_edit = self.timeline.edit_number();
        let old_scene = self.scene(self.view);

        self.prepare_for(&action);
        if self.timeline.time() == 0 || !self.follows {
            self.note_view();
        }
        if !self.is_at_limit(&action)
            && let Err(message) = self.change(&action)
        {
            self.message = message;
        }
        if action.moves_view() {
            self.note_view();
        }
        if action.moves_view() || self.timeline.edit_number() != old_edit {
            self.had_lost_cells = false;
        }
        let has_set_scene = action.sets_scene() && self.scene(self.view) != old_scene;
        // After a link the address is that link. A bad one has to stay there, to be seen.
        let is_link = matches!(action, Action::Follow(_));
        if !is_link && (has_set_scene || self.timeline.edit_number() != old_edit) {
            self.addressed = true;
        }
        if !matches!(action, Action::Report(_) | Action::Remark(_)) {
            self.touches += 1;
        }
        self.effect_of(&action)
    }

    /// Is this the minus or plus of a setting that can go no further that way?
    pub fn is_at_limit(&self, action: &Action) -> bool {
        match action {
            Action::Slower => self.clock.slower_speed().is_none(),
            Action::Faster => self.clock.faster_speed().is_none(),
            Action::ZoomOut => self.view.is_whole(),
            Action::ZoomIn => self.view.across <= CLOSEST,
            Action::Smaller => self.smaller_size().is_none(),
            Action::Larger => self.larger_size().is_none(),
            Action::Sparser => self.density <= 0.0,
            Action::Denser => self.density >= 100.0,
            _ => false,
        }
    }

    /// Before most actions, the message goes and a stroke ends. Some also change the sheet.
    fn prepare_for(&mut self, action: &Action) {
        use Action::*;
        if matches!(action, ExtendStroke(_) | EndStroke | DropStroke | Remark(_)) {
            return;
        }
        self.message.clear();
        if !matches!(action, Drag { .. } | Report(_)) {
            self.end_stroke();
        }
        if action.changes_sheet(self.sheet) {
            self.sheet = match *action {
                Toggle(sheet) if self.sheet != Some(sheet) => Some(sheet),
                _ => None,
            };
        }
    }

    /// Changes the app itself, or says why it cannot.
    fn change(&mut self, action: &Action) -> Result<(), String> {
        match action {
            Action::RunOrPause => self.running = !self.running,
            Action::Step => {
                self.running = false;
                self.take_steps(1);
            }
            Action::Back => self.back().map_err(reason_for)?,
            Action::Undo => self.undo().map_err(reason_for)?,
            Action::Redo => self.redo().map_err(reason_for)?,
            Action::Slower => self.clock.slower(),
            Action::Faster => self.clock.faster(),

            Action::Random => self.refill(self.density),
            Action::Clear => self.clear(),
            Action::Sparser => self.refill(self.density - DENSITY_STEP),
            Action::Denser => self.refill(self.density + DENSITY_STEP),
            Action::Wrap => self.switch_edges(),
            Action::Smaller => {
                if let Some(size) = self.smaller_size() {
                    self.resize(size);
                }
            }
            Action::Larger => {
                if let Some(size) = self.larger_size() {
                    self.resize(size);
                }
            }
            Action::NextPattern => self.load_built_in(self.next_built_in)?,
            Action::Pattern(index) => self.load_built_in(*index)?,

            Action::BeginStroke(place) => {
                self.stroke = Some(Stroke::begin(self.board(), *place, &self.view));
            }
            Action::ExtendStroke(place) => {
                if let Some(stroke) = &mut self.stroke {
                    stroke.extend(*place, &self.view);
                }
            }
            Action::EndStroke => self.end_stroke(),
            Action::DropStroke => self.stroke = None,

            Action::Explain => {
                self.explain = !self.explain;
                self.keep_up();
            }
            Action::Gaps => self.gaps = !self.gaps,
            Action::Fit => self.switch_fit(),
            Action::Move => self.move_is_on = !self.move_is_on,
            Action::ZoomIn => self.zoom(ZOOM_STEP),
            Action::ZoomOut => self.zoom(1.0 / ZOOM_STEP),
            Action::Drag { .. } if self.stroke.is_some() => {} // the line would jump
            Action::Drag { from, to, zoom } => self.drag(*from, *to, *zoom),

            Action::Load { file, name } => self.load(file, name.clone())?,
            Action::Follow(address) => self.follow(&Address::of(address)),
            Action::Saved(news) => self.note_saved(news),
            Action::ComeBack { newer } => self.come_back(newer)?,
            Action::Report(message) => self.message = message.clone(),
            Action::Remark(words) if self.message.is_empty() => self.message = words.clone(),
            Action::Remark(words) => self.message += &format!("; {words}"),

            // `prepare_for` has done the first two, and `effect_of` does the others.
            Action::Toggle(_) | Action::CloseSheet => {}
            Action::Save | Action::Open | Action::Copy | Action::Paste | Action::Link => {}
            Action::Quit => {}
        }
        Ok(())
    }

    /// What the action needs from the outside world, if anything.
    fn effect_of(&mut self, action: &Action) -> Option<Effect> {
        match action {
            Action::Save => Some(Effect::Save(writing::write(self.board(), None))),
            Action::Open => Some(Effect::Open),
            Action::Copy => Some(Effect::Copy(writing::write(self.board(), None))),
            Action::Paste => Some(Effect::Paste),
            Action::Link => Some(self.copy_link()),
            Action::Quit if self.may_quit() => Some(Effect::Quit),
            _ => None,
        }
    }
}

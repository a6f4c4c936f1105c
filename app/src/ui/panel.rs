//! Where the buttons go: the main ones in a margin, or a *sheet* of others in their place.

use crate::state::actions::{Action, Sheet};
use crate::ui::controls::{self, Control, MAIN, MORE, PLACE_OF_REDO, Setting};
use crate::ui::layout::{CHARACTER, Layout, inset};
use macroquad::math::{Rect, Vec2, vec2};

/// The least width and height that suit a finger.
const FINGER: f32 = 44.0;
/// The height from which a button is as comfortable as can be.
const COMFORTABLE_HEIGHT: f32 = 56.0;
/// The characters in the longest label with its key, as in " Paste Ctrl+V ".
pub const LONGEST_LABEL: f32 = 14.0;

/// The buttons on show.
#[derive(Default)]
pub struct Panel {
    pub items: Vec<Item>,
    pub sheet: Option<Sheet>,
    /// The part of the window that the sheet hides.
    pub covered: Option<Rect>,
}

pub struct Item {
    pub area: Rect,
    pub kind: Kind,
    /// How large its words are. That is the same for a whole panel.
    pub scale: f32,
}

pub enum Kind {
    Button(&'static str, Action),
    Value(Setting),
}

impl Panel {
    /// What a click does here. With a sheet open, one anywhere else closes it.
    pub fn action_at(&self, position: Vec2) -> Option<Action> {
        if let Some(item) = self.items.iter().find(|item| item.area.contains(position))
            && let Kind::Button(_, action) = &item.kind
        {
            return Some(action.clone());
        }
        let is_beside_sheet = self.covered.is_some_and(|sheet| !sheet.contains(position));
        if is_beside_sheet { Some(Action::CloseSheet) } else { None }
    }
}

/// Rows and columns of equal *slots*. A button takes one slot, and a stepper two.
struct Grid {
    columns: usize,
    slot: Vec2,
    /// The width and height of the whole.
    size: Vec2,
}

fn slots_of(control: &Control) -> usize {
    if let Control::Stepper(_) = control { 2 } else { 1 }
}

impl Layout {
    /// The main buttons that fit the margin, or else a sheet.
    pub fn panel(&self, sheet: Option<Sheet>) -> Panel {
        let (main_items, left_over) = self.main_buttons();
        match sheet {
            None => Panel { items: main_items, sheet, covered: None },
            Some(Sheet::Keys) => self.keys_sheet(),
            Some(sheet) => self.sheet_of_buttons(sheet, &controls::on_sheet(sheet, left_over)),
        }
    }

    /// As many of the main buttons as fit, with More, and those that are left over.
    fn main_buttons(&self) -> (Vec<Item>, &'static [Control]) {
        let margin = self.margin();
        let room = self.reach(margin);
        // Smaller labels are better than a button that is missing.
        let smaller = Self { text_scale: self.smaller_scale(self.text_scale), ..*self };
        for shown in (0..=MAIN.len()).rev() {
            let mut controls = MAIN[..shown].to_vec();
            if shown == MAIN.len() {
                let redo = controls.remove(shown - 1);
                controls.insert(PLACE_OF_REDO, redo);
            }
            controls.push(MORE);
            for layout in [self, &smaller] {
                if let Some(items) = layout.arrange(&controls, room, FINGER.min(margin)) {
                    return (items, &MAIN[shown..]);
                }
            }
        }
        (Vec::new(), MAIN)
    }

    /// It covers the window, and has its one button at the foot.
    fn keys_sheet(&self) -> Panel {
        let height = (FINGER + 2.0 * self.gap()).max(self.window.y / 9.0);
        let foot = Rect { y: self.window.y - height, h: height, ..self.whole_window() };
        let controls = controls::on_sheet(Sheet::Keys, &[]);
        let items = self.arrange(&controls, foot, FINGER).unwrap_or_default();
        Panel { items, sheet: Some(Sheet::Keys), covered: Some(self.whole_window()) }
    }

    /// It reaches over the square as far as it must.
    fn sheet_of_buttons(&self, sheet: Sheet, controls: &[Control]) -> Panel {
        let deepest = if self.is_wide() { self.window.x } else { self.window.y };
        let row = FINGER.max(2.0 * self.character().y); // a stepper has two lines
        for depth in (self.margin() as usize..deepest as usize).step_by(4) {
            if let Some(panel) = self.sheet_in(self.reach(depth as f32), sheet, controls, row) {
                return panel;
            }
        }
        // In a tiny window its rows get thin, or there are none.
        let nothing =
            Panel { items: Vec::new(), sheet: Some(sheet), covered: Some(Rect::default()) };
        self.sheet_in(self.whole_window(), sheet, controls, 0.0).unwrap_or(nothing)
    }

    fn sheet_in(
        &self,
        area: Rect,
        sheet: Sheet,
        controls: &[Control],
        least_height: f32,
    ) -> Option<Panel> {
        let items = self.arrange(controls, inset(area, self.gap()), least_height)?;
        let covered = inset(area, self.gap() / 2.0); // leaves the square's outline in sight
        Some(Panel { items, sheet: Some(sheet), covered: Some(covered) })
    }

    fn whole_window(&self) -> Rect {
        Rect::new(0.0, 0.0, self.window.x, self.window.y)
    }

    /// The room between the square and the buttons' side of the window.
    fn margin(&self) -> f32 {
        if self.is_wide() { self.square.x } else { self.window.y - self.square.bottom() }
    }

    /// The part of the window within `depth` of the buttons' side.
    fn reach(&self, depth: f32) -> Rect {
        if self.is_wide() {
            Rect::new(0.0, 0.0, depth, self.window.y)
        } else {
            Rect::new(0.0, self.window.y - depth, self.window.x, depth)
        }
    }

    /// Lays controls out in the middle of an area, if they fit it.
    fn arrange(&self, controls: &[Control], area: Rect, least_height: f32) -> Option<Vec<Item>> {
        let grid = self.best_grid(controls, area.size(), least_height)?;
        let first_corner = area.center() - grid.size / 2.0;
        let stride = grid.slot + self.gap();
        let scale = self.label_scale(grid.slot);
        let mut items = Vec::new();
        let mut slots_used = 0;
        for control in controls {
            let column = slots_used % grid.columns;
            let row = slots_used / grid.columns;
            let corner = first_corner + vec2(column as f32, row as f32) * stride;
            let width = stride.x * slots_of(control) as f32 - self.gap();
            let area = Rect::new(corner.x, corner.y, width, grid.slot.y);
            items.extend(self.items_of(control, area, scale));
            slots_used += slots_of(control);
        }
        Some(items)
    }

    /// Tries each number of columns, and gives the most comfortable grid that fits the room.
    fn best_grid(&self, controls: &[Control], room: Vec2, least_height: f32) -> Option<Grid> {
        let gap = self.gap();
        let slots: usize = controls.iter().map(slots_of).sum();
        let mut least = vec2(FINGER, least_height);
        for control in controls {
            least.x = least.x.max(self.least_width(control));
        }
        let most =
            vec2(200.0 * self.text_scale, (self.square.h / 8.0 - gap).max(COMFORTABLE_HEIGHT));
        let comfortable = vec2(1.5 * least.x, COMFORTABLE_HEIGHT);

        let mut best = None;
        let mut best_comfort = f32::MIN;
        // Steppers come first. With an odd number of columns, one would be cut in two.
        let fewest = slots_of(&controls[0]);
        for columns in (fewest..=slots).step_by(fewest) {
            let shape = vec2(columns as f32, slots.div_ceil(columns) as f32);
            let slot = ((room - gap) / shape - gap).min(most).max(least);
            let size = (slot + gap) * shape - gap;
            let fits = size.x <= room.x + 0.01 && size.y <= room.y + 0.01;
            let roominess = (slot / comfortable).min_element().min(1.0);
            let comfort = roominess * slots as f32 / (shape.x * shape.y); // empty slots look untidy
            if fits && comfort > best_comfort {
                best = Some(Grid { columns, slot, size });
                best_comfort = comfort;
            }
        }
        best
    }

    /// The narrowest slot in which a control needs no label shrunk.
    fn least_width(&self, control: &Control) -> f32 {
        match control {
            Control::Button(label, action) => {
                let opposite = controls::opposite_label(action).unwrap_or_default();
                label.len().max(opposite.len()) as f32 * self.character().x + 1.5 * self.gap()
            }
            Control::Stepper(setting) => {
                let name = setting.name().len() as f32 * self.character().x;
                self.stepper_end() + (name + self.gap()) / 2.0
            }
        }
    }

    /// A large slot has larger words.
    fn label_scale(&self, slot: Vec2) -> f32 {
        let room = (slot / (vec2(LONGEST_LABEL, 1.5) * CHARACTER)).min_element();
        self.crisp_scale(room.min(self.text_scale + 1.0)).max(self.text_scale)
    }

    /// The width of a stepper's minus or plus.
    fn stepper_end(&self) -> f32 {
        FINGER * self.text_scale
    }

    fn items_of(&self, control: &Control, area: Rect, scale: f32) -> Vec<Item> {
        match control.clone() {
            Control::Button(label, action) => {
                vec![Item { area, kind: Kind::Button(label, action), scale }]
            }
            Control::Stepper(setting) => {
                let [less, more] = setting.less_and_more();
                let end = self.stepper_end();
                let left = Rect { w: end, ..area };
                let middle = Rect { x: area.x + end, w: area.w - 2.0 * end, ..area };
                let right = Rect { x: area.right() - end, w: end, ..area };
                vec![
                    Item { area: left, kind: Kind::Button("-", less), scale },
                    Item { area: middle, kind: Kind::Value(setting), scale },
                    Item { area: right, kind: Kind::Button("+", more), scale },
                ]
            }
        }
    }
}

//! Where the buttons go: the main ones in a margin, or a *sheet* of others in their place.

use crate::state::actions::{Action, Sheet};
use crate::ui::controls::{self, Control, MAIN, MORE, Setting};
use crate::ui::layout::{Layout, inset};
use macroquad::math::{Rect, Vec2, vec2};

/// The least width and height that suit a finger.
const FINGER: f32 = 44.0;
/// The buttons on show.
#[derive(Default)]
pub struct Panel {
    pub items: Vec<(Rect, Item)>,
    pub sheet: Option<Sheet>,
    /// The part of the window that the sheet hides.
    pub covered: Option<Rect>,
}

pub enum Item {
    Button(&'static str, Action),
    Value(Setting),
}

impl Panel {
    /// What a click does here. With a sheet open, one anywhere else closes it.
    pub fn action_at(&self, position: Vec2) -> Option<Action> {
        match self.items.iter().find(|(area, _)| area.contains(position)) {
            Some((_, Item::Button(_, action))) => Some(action.clone()),
            _ => self.covered.filter(|area| !area.contains(position)).map(|_| Action::CloseSheet),
        }
    }
}

impl Layout {
    /// The main buttons that fit the margin, or else a sheet.
    pub fn panel(&self, sheet: Option<Sheet>) -> Panel {
        let margin =
            if self.is_wide() { self.square.x } else { self.window.y - self.square.bottom() };
        let main = |shown: usize| {
            let controls = [&MAIN[..shown], &[MORE]].concat();
            Some((shown, self.arrange(&controls, self.reach(margin), FINGER.min(margin))?))
        };
        let (shown, items) = (0..=MAIN.len()).rev().find_map(main).unwrap_or_default();
        let Some(sheet) = sheet else { return Panel { items, sheet: None, covered: None } };

        let controls = controls::on_sheet(sheet, &MAIN[shown..]);
        let whole_window = Rect::new(0.0, 0.0, self.window.x, self.window.y);
        if sheet == Sheet::Keys {
            let height = (FINGER + 2.0 * self.gap()).max(self.window.y / 9.0);
            let foot = Rect { y: self.window.y - height, h: height, ..whole_window };
            let items = self.arrange(&controls, foot, FINGER).unwrap_or_default();
            return Panel { items, sheet: Some(sheet), covered: Some(whole_window) };
        }
        // A sheet reaches over the square as far as it must. In a tiny window its rows get thin.
        let deepest = if self.is_wide() { self.window.x } else { self.window.y };
        let depths = (margin as usize..deepest as usize).step_by(4).map(|depth| depth as f32);
        let mut areas =
            depths.map(|depth| (self.reach(depth), FINGER)).chain([(whole_window, 0.0)]);
        let fit = areas.find_map(|(area, least)| {
            Some((self.arrange(&controls, inset(area, self.gap()), least)?, area))
        });
        let (items, area) = fit.unwrap_or_default();
        let covered = inset(area, self.gap() / 2.0); // leaves the square's outline in sight
        Panel { items, sheet: Some(sheet), covered: Some(covered) }
    }

    /// The part of the window within `depth` of the buttons' side.
    fn reach(&self, depth: f32) -> Rect {
        if self.is_wide() {
            Rect::new(0.0, 0.0, depth, self.window.y)
        } else {
            Rect::new(0.0, self.window.y - depth, self.window.x, depth)
        }
    }

    /// Lays controls out in the most comfortable rows and columns, if any fit them. A stepper
    /// takes two slots.
    fn arrange(
        &self,
        controls: &[Control],
        area: Rect,
        least_height: f32,
    ) -> Option<Vec<(Rect, Item)>> {
        let width = |control: &Control| if let Control::Stepper(_) = control { 2 } else { 1 };
        let slots: usize = controls.iter().map(width).sum();
        let least_width = controls.iter().map(|it| self.least_width(it)).fold(FINGER, f32::max);
        let (least, gap) = (vec2(least_width, least_height), self.gap());
        let most = vec2(200.0 * self.text_scale, (self.square.h / 8.0 - gap).max(56.0));

        let mut best: Option<(f32, Vec2, Vec2)> = None;
        for columns in (1..=slots).filter(|&n| n % width(&controls[0]) == 0) {
            let shape = vec2(columns as f32, slots.div_ceil(columns) as f32);
            let slot = ((area.size() - gap) / shape - gap).min(most).max(least);
            let fits = ((slot + gap) * shape - gap).cmple(area.size() + 0.01).all();
            let roominess = (slot / vec2(1.5 * least_width, 56.0)).min_element().min(1.0);
            let comfort = roominess * slots as f32 / (shape.x * shape.y); // empty slots look untidy
            if fits && best.is_none_or(|(to_beat, ..)| comfort > to_beat) {
                best = Some((comfort, shape, slot));
            }
        }
        let (_, shape, slot) = best?;

        let first_corner = area.center() - ((slot + gap) * shape - gap) / 2.0;
        let (mut items, mut index) = (Vec::new(), 0.0);
        for control in controls {
            let corner =
                first_corner + vec2(index % shape.x, (index / shape.x).floor()) * (slot + gap);
            let slots = width(control) as f32;
            let area = Rect::new(corner.x, corner.y, (slot.x + gap) * slots - gap, slot.y);
            items.extend(self.items_of(control, area));
            index += slots;
        }
        Some(items)
    }

    /// The narrowest slot in which a control needs no label shrunk.
    fn least_width(&self, control: &Control) -> f32 {
        let width = |label: &str| label.len() as f32 * self.character().x;
        match control {
            Control::Button(label, action) => {
                let opposite = controls::opposite_label(action).unwrap_or_default();
                width(label).max(width(opposite)) + 1.5 * self.gap()
            }
            Control::Stepper(it) => self.stepper_end() + (width(it.name()) + self.gap()) / 2.0,
        }
    }

    /// The width of a stepper's minus or plus.
    fn stepper_end(&self) -> f32 {
        FINGER * self.text_scale
    }

    fn items_of(&self, control: &Control, area: Rect) -> Vec<(Rect, Item)> {
        match control.clone() {
            Control::Button(label, action) => vec![(area, Item::Button(label, action))],
            Control::Stepper(setting) => {
                let ([less, more], end) = (setting.less_and_more(), self.stepper_end());
                vec![
                    (Rect { w: end, ..area }, Item::Button("-", less)),
                    (Rect { x: area.x + end, w: area.w - 2.0 * end, ..area }, Item::Value(setting)),
                    (Rect { x: area.right() - end, w: end, ..area }, Item::Button("+", more)),
                ]
            }
        }
    }
}

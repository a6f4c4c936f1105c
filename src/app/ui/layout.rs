//! Where things are in the window: the board's *square*, with buttons in one margin and words in
//! the opposite one. Lengths are in macroquad's logical pixels.

use crate::minimal::BOARD_SHARE;
use crate::state::actions::{Action, Sheet};
use crate::ui::controls::{self, Control, MAIN, MORE, Setting};
use macroquad::math::{Rect, Vec2, vec2};

/// The least width and height that suit a finger.
const FINGER: f32 = 44.0;
/// A character of the built-in font, at its smallest crisp size.
pub const CHARACTER: Vec2 = vec2(7.0, 16.0);
/// The fewest characters across for which a margin beside the square is worth using.
const NARROWEST_COLUMN: f32 = 18.0;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Layout {
    pub window: Vec2,
    pub square: Rect,
    /// The width of one physical pixel: 1, or less on a high-DPI screen.
    pub pixel: f32,
    /// How many times its smallest size the text is.
    pub text_scale: f32,
}

/// The buttons on show.
#[derive(Default)]
pub struct Panel {
    pub items: Vec<(Rect, Item)>,
    /// All that an open sheet covers.
    pub sheet: Option<Rect>,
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
            _ => self.sheet.filter(|area| !area.contains(position)).map(|_| Action::CloseSheet),
        }
    }
}

impl Layout {
    pub fn new(window: Vec2, dpi_scale: f32) -> Self {
        let side = (window.min_element() * dpi_scale * BOARD_SHARE).round() / dpi_scale;
        let corner = ((window - side) / 2.0 * dpi_scale).round() / dpi_scale;
        let square = Rect::new(corner.x, corner.y, side, side);
        let layout = Self { window, square, pixel: 1.0 / dpi_scale, text_scale: 1.0 };
        Self { text_scale: layout.crisp_scale(side / 360.0), ..layout }
    }

    /// The largest scale up to this at which the font's dots are whole pixels, and at least 1.
    pub fn crisp_scale(&self, scale: f32) -> f32 {
        ((scale / self.pixel).floor() * self.pixel).max(1.0)
    }

    /// Rounds a length to whole physical pixels.
    pub fn snap(&self, length: f32) -> f32 {
        (length / self.pixel).round() * self.pixel
    }

    pub fn character(&self) -> Vec2 {
        CHARACTER * self.text_scale
    }

    /// The space between buttons.
    pub fn gap(&self) -> f32 {
        4.0 * self.text_scale
    }

    /// Whether buttons and words are left and right of the square, or below and above it.
    pub fn is_wide(&self) -> bool {
        self.square.x >= (NARROWEST_COLUMN + 2.0) * self.character().x
    }

    /// Where words go. Above the square they may run on over it.
    pub fn words_area(&self) -> Rect {
        let (square, character) = (self.square, self.character());
        if self.is_wide() {
            let indent = (square.x / 14.0).max(character.x);
            let (x, y) = (square.right() + indent, square.y);
            return Rect::new(x, y, self.window.x - x - character.x / 2.0, self.window.y - y);
        }
        // They line up with the square if that leaves room for a long line.
        let x = square.x.min((self.window.x - 60.0 * character.x) / 2.0).max(character.x / 2.0);
        let y = (square.y - 10.5 * character.y).max(self.text_scale * 2.0);
        Rect::new(x, y, self.window.x - 2.0 * x, square.y - y)
    }

    /// The main buttons that fit the margin, or else a sheet.
    pub fn panel(&self, sheet: Option<Sheet>) -> Panel {
        let margin =
            if self.is_wide() { self.square.x } else { self.window.y - self.square.bottom() };
        let main = |shown: usize| {
            let controls = [&MAIN[..shown], &[MORE]].concat();
            Some((shown, self.arrange(&controls, self.reach(margin), FINGER.min(margin))?))
        };
        let (shown, items) = (0..=MAIN.len()).rev().find_map(main).unwrap_or_default();
        let Some(sheet) = sheet else { return Panel { items, sheet: None } };

        let controls = controls::on_sheet(sheet, &MAIN[shown..]);
        let whole_window = Rect::new(0.0, 0.0, self.window.x, self.window.y);
        if sheet == Sheet::Keys {
            let height = (FINGER + 2.0 * self.gap()).max(self.window.y / 9.0);
            let foot = Rect { y: self.window.y - height, h: height, ..whole_window };
            let items = self.arrange(&controls, foot, FINGER).unwrap_or_default();
            return Panel { items, sheet: Some(whole_window) };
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
        Panel { items, sheet: Some(inset(area, self.gap() / 2.0)) } // clear of the square's outline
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
            // Run reads Pause at times, and Fit reads Whole.
            Control::Button(label, _) => width(label).max(width("Pause")) + 1.5 * self.gap(),
            Control::Stepper(_) => self.stepper_end() + (width("Density") + self.gap()) / 2.0,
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

/// A rectangle with a border taken off.
pub fn inset(area: Rect, border: f32) -> Rect {
    let size = (area.size() - 2.0 * border).max(Vec2::ZERO);
    Rect::new(area.x + border, area.y + border, size.x, size.y)
}

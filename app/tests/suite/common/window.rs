//! The frame loop, with no window: events go in, and the app does what they ask.
use super::*;
use conway::ui::input::{Input, Listener};
use conway::ui::panel::{Kind, Panel};
use macroquad::math::Vec2;
use macroquad::miniquad::{EventHandler, MouseButton};

pub struct Window {
    pub app: App,
    pub input: Input,
    pub layout: Layout,
    pub panel: Panel,
    pub now: f64,
    /// All that the app has asked of the outside world.
    pub effects: Vec<Effect>,
}

impl Window {
    /// The default window, in which the square starts at (252, 72) and 100 cells are 5.76 wide.
    pub fn new(app: App) -> Self {
        Self::sized(app, 1080.0, 720.0, 1.0)
    }

    pub fn sized(mut app: App, width: f32, height: f32, dpi_scale: f32) -> Self {
        let layout = Layout::new(vec2(width, height), dpi_scale);
        app.suit_square(layout.square.w);
        Self {
            panel: layout.panel(app.sheet),
            app,
            input: Input::default(),
            layout,
            now: 0.0,
            effects: Vec::new(),
        }
    }

    pub fn events(&mut self) -> Listener<'_> {
        Listener { input: &mut self.input, layout: &self.layout, panel: &self.panel, now: self.now }
    }

    /// Ends a frame, and gives the actions that its events asked for.
    pub fn frame(&mut self) -> Vec<Action> {
        self.now += 1.0 / 60.0;
        let actions = self.input.take_actions();
        self.effects.extend(apply(&mut self.app, &actions));
        if self.panel.sheet != self.app.sheet {
            self.panel = self.layout.panel(self.app.sheet);
        }
        actions
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        self.layout = Layout::new(vec2(width, height), 1.0);
        self.panel = self.layout.panel(self.app.sheet);
        self.input.interrupt();
        self.app.suit_square(self.layout.square.w);
    }

    /// The middle of the button with this label. A stepper's are "Size -" and "Size +".
    pub fn button(&self, label: &str) -> Vec2 {
        let items = &self.panel.items;
        let found = items.iter().enumerate().find_map(|(index, item)| match &item.kind {
            Kind::Button(name, _) => (*name == label).then_some(index),
            Kind::Value(it) if label == format!("{} -", it.name()) => Some(index - 1),
            Kind::Value(it) => (label == format!("{} +", it.name())).then_some(index + 1),
        });
        items[found.unwrap_or_else(|| panic!("no button {label}"))].area.center()
    }

    /// A click that has nothing to do with the one before.
    pub fn click(&mut self, position: Vec2) -> Vec<Action> {
        self.click_after(1.0, position)
    }

    pub fn click_after(&mut self, seconds: f64, position: Vec2) -> Vec<Action> {
        self.now += seconds;
        let (x, y) = (position / self.layout.pixel).into();
        self.events().mouse_button_down_event(MouseButton::Left, x, y);
        self.events().mouse_button_up_event(MouseButton::Left, x, y);
        self.frame()
    }
}

//! The controls: which key does what, and which buttons there are.

use crate::formats::built_ins::BUILT_INS;
use crate::life::board::Edges;
use crate::state::actions::{Action, Sheet};
use crate::state::app::App;
use crate::ui::WEB;
use Key::{Char, Ctrl, CtrlShift};
use std::fmt;

/// Letters are capitals. Cmd counts as Ctrl.
#[derive(Clone, Copy, PartialEq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    CtrlShift(char),
    Enter,
    Escape,
    Left,
    Right,
    Up,
    Down,
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Char(' ') => write!(f, "Space"),
            Char(symbol) => write!(f, "{symbol}"),
            Ctrl(letter) => write!(f, "Ctrl+{letter}"),
            CtrlShift(letter) => write!(f, "Ctrl+Shift+{letter}"),
            Self::Enter => write!(f, "Enter"),
            Self::Escape => write!(f, "Esc"),
            Self::Left => write!(f, "Left"),
            Self::Right => write!(f, "Right"),
            Self::Up => write!(f, "Up"),
            Self::Down => write!(f, "Down"),
        }
    }
}

pub struct Shortcut {
    pub action: Action,
    pub name: &'static str,
    pub keys: &'static [Key],
}

const fn shortcut(action: Action, name: &'static str, keys: &'static [Key]) -> Shortcut {
    Shortcut { action, name, keys }
}

const SHORTCUTS: &[Shortcut] = &[
    shortcut(Action::RunOrPause, "Run/pause", &[Char(' '), Key::Enter]),
    shortcut(Action::Back, "Back", &[Key::Left]),
    shortcut(Action::Step, "Step", &[Char('N'), Key::Right]),
    shortcut(Action::Undo, "Undo", &[Char('Z'), Ctrl('Z')]),
    shortcut(Action::Redo, "Redo", &[Char('Y'), Ctrl('Y'), CtrlShift('Z')]),
    shortcut(Action::Explain, "Explain", &[Char('E')]),
    shortcut(Action::Slower, "Slower", &[Char('-')]),
    shortcut(Action::Faster, "Faster", &[Char('+'), Char('=')]),
    shortcut(Action::ZoomOut, "Zoom out", &[Key::Down]),
    shortcut(Action::ZoomIn, "Zoom in", &[Key::Up]),
    shortcut(Action::Move, "Move", &[Char('M')]),
    shortcut(Action::Fit, "Fit", &[Char('F')]),
    shortcut(Action::Gaps, "Gaps", &[Char('G')]),
    shortcut(Action::Clear, "Clear", &[Char('C')]),
    shortcut(Action::NextPattern, "Pattern", &[Char('P')]),
    shortcut(Action::Random, "Random", &[Char('R')]),
    shortcut(Action::Wrap, "Wrap", &[Char('W')]),
    shortcut(Action::Sparser, "Sparser", &[Char('[')]),
    shortcut(Action::Denser, "Denser", &[Char(']')]),
    shortcut(Action::Smaller, "Smaller", &[Char('<'), Char(',')]),
    shortcut(Action::Larger, "Larger", &[Char('>'), Char('.')]),
    shortcut(Action::Save, "Save", &[Char('S'), Ctrl('S')]),
    shortcut(Action::Open, "Open", &[Char('O')]),
    shortcut(Action::Link, "Link", &[Char('L')]),
    shortcut(Action::Copy, "Copy", &[Ctrl('C')]),
    shortcut(Action::Paste, "Paste", &[Ctrl('V')]),
    shortcut(Action::Toggle(Sheet::Keys), "Keys", &[Char('?'), Char('H')]),
    shortcut(Action::CloseSheet, "Close", &[Key::Escape]),
];

impl Shortcut {
    /// Those of this platform. Only a browser has a file picker and an address.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        SHORTCUTS
            .iter()
            .filter(|shortcut| WEB || !matches!(shortcut.action, Action::Open | Action::Link))
    }

    pub fn of(action: &Action) -> Option<&'static Self> {
        Self::all().find(|shortcut| shortcut.action == *action)
    }

    /// Does it happen again while its key is held?
    pub fn repeats(&self) -> bool {
        use Action::*;
        matches!(self.action, Step | Back | Undo | Redo | Slower | Faster | ZoomIn | ZoomOut)
    }

    pub fn key_names(&self) -> Vec<String> {
        self.keys.iter().map(Key::to_string).collect()
    }
}

/// A value between a minus and a plus.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    Speed,
    Zoom,
    Size,
    Density,
}

impl Setting {
    pub fn name(self) -> &'static str {
        match self {
            Self::Speed => "Speed",
            Self::Zoom => "Zoom",
            Self::Size => "Size",
            Self::Density => "Density",
        }
    }

    pub fn less_and_more(self) -> [Action; 2] {
        match self {
            Self::Speed => [Action::Slower, Action::Faster],
            Self::Zoom => [Action::ZoomOut, Action::ZoomIn],
            Self::Size => [Action::Smaller, Action::Larger],
            Self::Density => [Action::Sparser, Action::Denser],
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Control {
    Button(&'static str, Action),
    Stepper(Setting),
}

/// What a button reads while pressing it would do the opposite of its name.
pub fn opposite_label(action: &Action) -> Option<&'static str> {
    match action {
        Action::RunOrPause => Some("Pause"),
        Action::Fit => Some("Whole"),
        _ => None,
    }
}

/// How a button looks at the moment.
pub struct Face {
    pub label: &'static str,
    pub is_on: bool,
    pub is_of_use: bool,
}

impl Face {
    pub fn of(app: &App, name: &'static str, action: &Action) -> Self {
        let is_on = match action {
            Action::RunOrPause => app.running,
            Action::Explain => app.explain,
            Action::Wrap => app.board().edges == Edges::Wrap,
            Action::Gaps => app.gaps,
            Action::Move => app.move_is_on,
            _ => false,
        };
        let is_of_use = match action {
            Action::Back => app.timeline.time() > 0,
            Action::Undo => app.timeline.can_undo(),
            Action::Redo => app.timeline.can_redo(),
            _ => !app.is_at_limit(action),
        };
        let is_opposite = if *action == Action::Fit { !app.would_fit() } else { is_on };
        let label = if is_opposite { opposite_label(action).unwrap_or(name) } else { name };
        Self { label, is_on, is_of_use }
    }
}

/// The main buttons, the most needed first. Where Redo fits, it is shown at `PLACE_OF_REDO`.
pub const MAIN: &[Control] = &[
    Control::Button("Run", Action::RunOrPause),
    Control::Button("Back", Action::Back),
    Control::Button("Step", Action::Step),
    Control::Button("Undo", Action::Undo),
    Control::Button("Explain", Action::Explain),
    Control::Button("Clear", Action::Clear),
    Control::Button("Pattern", Action::Toggle(Sheet::Patterns)),
    Control::Button("Redo", Action::Redo),
];
pub const PLACE_OF_REDO: usize = 4; // next after Undo
pub const MORE: Control = Control::Button("More", Action::Toggle(Sheet::More));

/// What is on a sheet. More also gets the main buttons that were `left_over`.
pub fn on_sheet(sheet: Sheet, left_over: &[Control]) -> Vec<Control> {
    use Action::*;
    let mut controls = Vec::new();
    match sheet {
        Sheet::More => {
            controls.push(Control::Stepper(Setting::Zoom));
            controls.extend(buttons_for(&[Move, Fit])); // two, so that the steppers stay in line
            for setting in [Setting::Speed, Setting::Size, Setting::Density] {
                controls.push(Control::Stepper(setting));
            }
            controls.extend_from_slice(left_over);
            controls.extend(buttons_for(&[Random, Wrap, Gaps, Save, Copy, Paste]));
            controls.extend(buttons_for(&[Open, Link, Toggle(Sheet::Keys)]));
        }
        Sheet::Patterns => {
            for (index, built_in) in BUILT_INS.iter().enumerate() {
                controls.push(Control::Button(built_in.name, Pattern(index)));
            }
        }
        Sheet::Keys => {}
    }
    controls.extend(buttons_for(&[CloseSheet]));
    controls
}

/// A button for each of these actions that this platform has.
fn buttons_for(actions: &[Action]) -> Vec<Control> {
    let mut buttons = Vec::new();
    for action in actions {
        if let Some(shortcut) = Shortcut::of(action) {
            buttons.push(Control::Button(shortcut.name, action.clone()));
        }
    }
    buttons
}

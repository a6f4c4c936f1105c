//! What can be asked of the app, and what it can ask of the outside world.

use macroquad::math::Vec2;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    RunOrPause,
    Step,
    Back,
    Undo,
    Redo,
    Slower,
    Faster,

    Random,
    Clear,
    Sparser,
    Denser,
    Wrap,
    Smaller,
    Larger,
    NextPattern,
    /// The built-in at this index.
    Pattern(usize),

    /// The pointer goes down at this place, where the square runs from (0, 0) to (1, 1).
    BeginStroke(Vec2),
    /// It moves on. Like the next two, this does nothing if another action has ended the stroke.
    ExtendStroke(Vec2),
    EndStroke,
    /// What looked like a stroke was the start of a pinch.
    DropStroke,

    Explain,
    Gaps,
    Fit,
    /// Switch between drawing and moving the view.
    Move,
    ZoomIn,
    ZoomOut,
    /// Zoom by a factor, and bring what is at one place in the square to another.
    Drag {
        from: Vec2,
        to: Vec2,
        zoom: f32,
    },
    /// Open this sheet, or close it if it is open.
    Toggle(Sheet),
    CloseSheet,

    Save,
    Open,
    Copy,
    Paste,
    Link,
    Quit,

    // The outside world's answers.
    /// The text of a pattern file, and the file's name if it has one.
    Load {
        file: String,
        name: Option<String>,
    },
    /// The page has gone to this address without loading again.
    Follow(String),
    /// The board has gone to a file, as these words say.
    Saved(String),
    /// The browser has brought the page back. `newer` is empty, unless another has kept a text since.
    ComeBack {
        newer: String,
    },
    Report(String),
    /// Words that answer no action, and so are added to the message on show.
    Remark(String),
}

impl Action {
    /// Whether it opens a sheet, or closes the one that is open.
    pub fn changes_sheet(&self, open: Option<Sheet>) -> bool {
        if let Self::Toggle(_) = self {
            return true;
        }
        match open {
            None => false,
            Some(Sheet::Keys) => true, // it hides the board, so anything closes it
            Some(Sheet::More | Sheet::Patterns) => self.is_done_once(),
        }
    }

    /// The other actions are settings, which leave their sheet open to be changed again. Move is
    /// here since its next tap is meant for the board.
    fn is_done_once(&self) -> bool {
        use Action::*;
        matches!(self, Pattern(_) | Clear | Move | Load { .. } | Follow(_) | CloseSheet)
            || matches!(self, Save | Open | Copy | Paste | Link | Quit)
    }

    /// Does it change how the board is shown, and nothing else?
    pub fn sets_scene(&self) -> bool {
        self.moves_view() || matches!(self, Self::Explain | Self::Gaps)
    }

    pub fn moves_view(&self) -> bool {
        matches!(self, Self::Fit | Self::ZoomIn | Self::ZoomOut | Self::Drag { .. })
    }
}

/// A set of buttons, or the list of keys, that is shown in place of the main buttons until closed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sheet {
    More,
    Patterns,
    Keys,
}

/// Something for the frame loop to do on the app's behalf.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Save(String),
    Open,
    Copy(String),
    Paste,
    /// Copy the page's address with this fragment, and say `what` was copied.
    CopyLink {
        fragment: String,
        what: String,
    },
    Quit,
}

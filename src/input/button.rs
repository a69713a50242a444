//! Every key, mouse button and pad button. Settings hold their names, so a name must stay.

use serde::{Serialize, Serializer};

macro_rules! buttons {
    (keys: $($key:ident)+; mouse: $($mouse:ident)+; pad: $($pad:ident = $gilrs:ident),+;) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Button { $($key,)+ $($mouse,)+ $($pad,)+ }

        impl Button {
            pub const ALL: &[Button] = &[$(Button::$key,)+ $(Button::$mouse,)+ $(Button::$pad,)+];
            const NAMES: &[&str] = &[$(stringify!($key),)+ $(stringify!($mouse),)+ $(stringify!($pad),)+];

            pub fn is_mouse(self) -> bool {
                matches!(self, $(Button::$mouse)|+)
            }

            pub fn is_pad(self) -> bool {
                matches!(self, $(Button::$pad)|+)
            }
        }

        #[cfg(feature = "window")]
        impl From<macroquad::input::KeyCode> for Button {
            fn from(key: macroquad::input::KeyCode) -> Button {
                match key { $(macroquad::input::KeyCode::$key => Button::$key,)+ }
            }
        }

        #[cfg(feature = "pads")]
        impl From<gilrs::Button> for Button {
            fn from(button: gilrs::Button) -> Button {
                match button { $(gilrs::Button::$gilrs => Button::$pad,)+ }
            }
        }
    };
}

buttons! {
    keys:
        Space Apostrophe Comma Minus Period Slash Key0 Key1 Key2 Key3 Key4 Key5 Key6 Key7 Key8 Key9
        Semicolon Equal A B C D E F G H I J K L M N O P Q R S T U V W X Y Z LeftBracket Backslash
        RightBracket GraveAccent World1 World2 Escape Enter Tab Backspace Insert Delete Right Left
        Down Up PageUp PageDown Home End CapsLock ScrollLock NumLock PrintScreen Pause F1 F2 F3 F4
        F5 F6 F7 F8 F9 F10 F11 F12 F13 F14 F15 F16 F17 F18 F19 F20 F21 F22 F23 F24 F25 Kp0 Kp1 Kp2
        Kp3 Kp4 Kp5 Kp6 Kp7 Kp8 Kp9 KpDecimal KpDivide KpMultiply KpSubtract KpAdd KpEnter KpEqual
        LeftShift LeftControl LeftAlt LeftSuper RightShift RightControl RightAlt RightSuper Menu
        Back Unknown;
    mouse:
        MouseLeft MouseRight MouseMiddle;
    pad:
        PadSouth = South, PadEast = East, PadNorth = North, PadWest = West, PadC = C, PadZ = Z,
        PadLeftTrigger = LeftTrigger, PadLeftTrigger2 = LeftTrigger2,
        PadRightTrigger = RightTrigger, PadRightTrigger2 = RightTrigger2, PadSelect = Select,
        PadStart = Start, PadMode = Mode, PadLeftThumb = LeftThumb, PadRightThumb = RightThumb,
        PadUp = DPadUp, PadDown = DPadDown, PadLeft = DPadLeft, PadRight = DPadRight,
        PadUnknown = Unknown;
}

impl Button {
    /// In any case of letters, since people type them.
    pub fn find(name: &str) -> Option<Button> {
        Button::ALL.iter().copied().find(|button| button.name().eq_ignore_ascii_case(name.trim()))
    }

    pub fn name(self) -> &'static str {
        Button::NAMES[self as usize]
    }

    /// What is printed on it, unless that depends on the [`Layout`](super::Layout).
    pub fn label(self) -> String {
        let printed = match self {
            Button::MouseRight => "Right-click",
            Button::MouseMiddle => "Middle-click",
            Button::Left | Button::PadLeft => "←",
            Button::Right | Button::PadRight => "→",
            Button::Up | Button::PadUp => "↑",
            Button::Down | Button::PadDown => "↓",
            Button::LeftShift => "Shift",
            Button::RightShift => "Right Shift",
            Button::LeftControl => "Ctrl",
            Button::RightControl => "Right Ctrl",
            Button::LeftAlt => "Alt",
            Button::Escape => "Esc",

            Button::MouseLeft => "Click",
            Button::PadSouth => "A",
            Button::PadEast => "B",
            Button::PadWest => "X",
            Button::PadNorth => "Y",
            Button::PadLeftTrigger => "LB",
            Button::PadRightTrigger => "RB",
            Button::PadLeftTrigger2 => "LT",
            Button::PadRightTrigger2 => "RT",
            _ => self.name().trim_start_matches("Key").trim_start_matches("Pad"),
        };
        printed.chars().take(12).collect()
    }
}

impl Serialize for Button {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(self.name())
    }
}

//! miniquad names a key by its first letter, and one that is not ASCII not at all. The server knows more.

use x11rb::{
    connection::Connection,
    protocol::{Event, xproto::ConnectionExt},
    rust_connection::RustConnection,
};
use xkeysym::Keysym;

use crate::input::{Button, Layout, TypingKey};

/// X11's keycodes are the PC's scan codes plus this.
const FIRST_KEYCODE: u8 = 8;
const SPACE_SCAN_CODE: u8 = 57;

pub struct X11 {
    /// `None` on a server that cannot be reached, or that numbers its keys in another way.
    server: Option<RustConnection>,
    is_layout_read: bool,
}

impl Default for X11 {
    fn default() -> X11 {
        let is_usual = |server: &RustConnection| {
            keysyms(server)
                .is_some_and(|keys| keys[usize::from(SPACE_SCAN_CODE)][0] == Keysym::space)
        };
        let server = x11rb::connect(None).ok().map(|(server, _)| server).filter(is_usual);
        X11 { server, is_layout_read: false }
    }
}

impl X11 {
    /// At first, and when it has changed.
    pub fn layout(&mut self) -> Option<Layout> {
        let server = self.server.as_ref()?;
        while let Ok(Some(event)) = server.poll_for_event() {
            self.is_layout_read &= !matches!(event, Event::MappingNotify(_));
        }
        if std::mem::replace(&mut self.is_layout_read, true) {
            return None;
        }
        let keys = keysyms(server)?;
        let letters =
            |key: TypingKey| keys[usize::from(key.scan_code)].iter().filter_map(letter).collect();
        let mut layout = Layout::of(letters);
        layout.names_keys_by_letter = true;
        Some(layout)
    }

    pub fn is_down(&self, place: Button) -> Option<bool> {
        let keycode = usize::from(TypingKey::at(place)?.scan_code + FIRST_KEYCODE);
        let bits = self.server.as_ref()?.query_keymap().ok()?.reply().ok()?.keys;
        Some(bits[keycode / 8] >> (keycode % 8) & 1 == 1)
    }
}

/// By scan code.
fn keysyms(server: &RustConnection) -> Option<Vec<Vec<Keysym>>> {
    let count = TypingKey::all().map(|key| key.scan_code + 1).max()?;
    let mapping = server.get_keyboard_mapping(FIRST_KEYCODE, count).ok()?.reply().ok()?;
    let keys = mapping.keysyms.chunks(usize::from(mapping.keysyms_per_keycode).max(1));
    let keys = Vec::from_iter(keys.map(|key| key.iter().copied().map(Keysym::new).collect()));
    (keys.len() == usize::from(count)).then_some(keys)
}

/// A dead key types nothing by itself, but has its accent printed on it.
fn letter(keysym: &Keysym) -> Option<char> {
    match *keysym {
        Keysym::dead_grave => Some('`'),
        Keysym::dead_acute => Some('´'),
        Keysym::dead_circumflex => Some('^'),
        Keysym::dead_tilde => Some('~'),
        Keysym::dead_diaeresis => Some('¨'),
        Keysym::NoSymbol => None,
        other => other.key_char(),
    }
}

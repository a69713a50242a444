//! What screens are made of: panels, prompts, cards and menus.

mod card;
pub mod widgets;

pub use card::Card;

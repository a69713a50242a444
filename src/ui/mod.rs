//! What screens are made of: panels, prompts, cards and menus.

mod card;
mod menu;
mod prompts;
pub mod widgets;

pub use card::Card;
pub use menu::{Arrangement, Choices, Menu, Response};
pub use prompts::Prompts;

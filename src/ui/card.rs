//! The card that says what an item does.

use super::widgets;
use crate::{
    base::{Px, Rect},
    content::{Effect, Element, SpriteId, Stat, sprite},
    render::{Canvas, ink, text::BODY},
    sim::{Item, Weapon},
};

const PADDING_PX: i32 = 6;
const HEAD_PX: i32 = 24;

pub struct Card {
    icon: SpriteId,
    title: String,
    color: char,
    subtitle: String,
    element: Option<Element>,
    lines: Vec<(String, char)>,
}

impl Card {
    pub fn new(icon: SpriteId, title: &str, subtitle: &str, text: &str) -> Card {
        let lines = vec![(text.to_owned(), '7')];
        Card {
            icon,
            title: title.to_owned(),
            color: ink::TEXT,
            subtitle: subtitle.to_owned(),
            element: None,
            lines,
        }
    }

    /// Its first line is the subtitle. Each has its colour.
    pub fn with_lines(icon: SpriteId, title: &str, mut lines: Vec<(String, char)>) -> Card {
        let subtitle = lines.remove(0).0;
        Card { lines, ..Card::new(icon, title, &subtitle, "") }
    }

    /// With `worn`, its numbers say how they differ from that item's.
    pub fn of(item: &Item, worn: Option<&Item>) -> Card {
        let mut card = Card { lines: Vec::new(), ..Card::new(item.icon(), &item.name(), "", "") };
        card.color = item.rarity().map_or(ink::TEXT, |rarity| rarity.color);
        match item {
            Item::Weapon(weapon) => {
                card.subtitle = format!(
                    "{} {}, level {}",
                    weapon.rarity.name,
                    weapon.class.name.to_lowercase(),
                    weapon.level
                );
                card.element = weapon.element;
                let other = if let Some(Item::Weapon(worn)) = worn { worn } else { weapon };
                let (hit, rate) = (weapon.damage(), damage_per_second(weapon));
                let (more, faster) = (hit - other.damage(), rate - damage_per_second(other));
                let is_mixed = more.signum() * faster.signum() < 0;
                card.lines.push((
                    format!(
                        "{hit} a hit{}, {rate} damage a second{}",
                        change(more),
                        change(faster)
                    ),
                    color_of(if is_mixed { 0 } else { more + faster }),
                ));
                card.lines
                    .extend(weapon.bonuses.iter().map(|bonus| (bonus.description(), ink::BRIGHT)));
                let lost = other.bonuses.iter().filter(|bonus| !weapon.bonuses.contains(bonus));
                let lost = Vec::from_iter(lost.map(|bonus| bonus.description())).join("; ");
                if !lost.is_empty() {
                    card.lines.push((format!("You would lose: {lost}"), color_of(-1)));
                } else if weapon.bonuses.len() < 2 {
                    card.lines.push((weapon.class.description.clone(), ink::QUIET));
                    card.lines
                        .push((format!("Held: {}", weapon.class.special_description), ink::QUIET));
                }
            }
            Item::Armour(armour) => {
                card.subtitle = format!("Armour, level {}", armour.level);
                let other = if let Some(Item::Armour(worn)) = worn { worn } else { armour };
                let had = |wanted: Stat| {
                    other
                        .gives()
                        .filter(|&(stat, _)| stat == wanted)
                        .map(|gift| gift.1)
                        .sum::<i32>()
                };
                let line = |(stat, amount): (Stat, i32)| {
                    (
                        stat.describe(amount) + &change(amount - had(stat)),
                        color_of(amount - had(stat)),
                    )
                };
                card.lines.extend(armour.gives().map(line));
            }
            Item::Potion(potion) => {
                card.subtitle = "Potion".to_owned();
                card.lines.push((Effect::describe(&potion.effects, &potion.description), '7'));
            }
            Item::Tome(spell) => {
                let pulse = if spell.is_sustained { " a pulse" } else { "" };
                (card.icon, card.element) = (spell.icon, spell.element);
                card.subtitle = format!(
                    "{} spell, {} MP{pulse}",
                    if spell.is_offensive { "Attack" } else { "Support" },
                    spell.mp
                );
                card.lines.push((Effect::describe(&spell.effects, &spell.description), '7'));
            }
        }
        card
    }

    /// All but its title, to go in another panel.
    pub fn text(&self) -> String {
        let element = self.element.map_or(String::new(), |element| format!(", {element:?}"));
        let lines = Vec::from_iter(self.lines.iter().map(|(line, _)| line.trim_end_matches('.')));
        format!("{}{element} · {}.", self.subtitle, lines.join(". "))
    }

    pub fn noted(mut self, note: &str) -> Card {
        self.subtitle = format!("{note} · {}", self.subtitle);
        self
    }

    pub fn height(&self, width: i32) -> i32 {
        let rows: usize = self
            .lines
            .iter()
            .map(|(line, _)| BODY.wrapped(line, width - 2 * PADDING_PX).len())
            .sum();
        HEAD_PX + rows as i32 * BODY.line_px + 2 * PADDING_PX - 2
    }

    /// Returns the area that it took.
    pub fn draw(&self, canvas: &mut Canvas, corner: Px, width: i32) -> Rect {
        let area = Rect::at(corner, width, self.height(width));
        widgets::frame(canvas, sprite!("ui/panel_plain"), area);
        let inner = area.inset(PADDING_PX);
        canvas.icon(self.icon, inner.corner().offset(9, 9));
        BODY.draw(
            canvas,
            &BODY.fitted(&self.title, inner.w - 22),
            inner.corner().offset(22, -1),
            self.color,
        );
        let end = BODY.draw(canvas, &self.subtitle, inner.corner().offset(22, 10), ink::QUIET);
        if let Some(element) = self.element {
            canvas.icon(element.icon(), end.offset(9, 4));
            let words = format!("{element:?}, beats {:?}", element.beats());
            let fits = end.x + 16 + BODY.width(&words) <= inner.right();
            BODY.draw(
                canvas,
                &if fits { words } else { format!("{element:?}") },
                end.offset(16, 0),
                '7',
            );
        }
        let mut at = inner.corner().offset(0, HEAD_PX - 1);
        for (line, color) in &self.lines {
            at = BODY.paragraph(canvas, line, at, inner.w, *color);
        }
        area
    }
}

fn damage_per_second(weapon: &Weapon) -> i32 {
    let combo = &weapon.class.combo;
    let percent: i32 =
        combo.iter().map(|swing| swing.strike.damage_percent * swing.strike.most_hits()).sum();
    let ticks: u32 = combo.iter().map(|swing| swing.windup + swing.recovery).sum();
    weapon.damage() * percent * crate::base::TICKS_PER_SECOND as i32 / (100 * ticks as i32)
}

fn change(by: i32) -> String {
    match by {
        ..0 => format!(" (↓{})", -by),
        0 => String::new(),
        1.. => format!(" (↑{by})"),
    }
}

fn color_of(change: i32) -> char {
    ['j', ink::TEXT, 'w'][(change.signum() + 1) as usize]
}

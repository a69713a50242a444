//! Numbers and words that rise from a blow. None is drawn over another.

use crate::{
    base::{Px, Rect, Ticks},
    render::{
        Canvas, Color,
        text::{BODY, Font, TINY},
    },
};

const LIFE_TICKS: Ticks = 40;
/// Small hits so close in time and place add up in one number.
const ADDING_TICKS: Ticks = 14;
const ADDING_PX: i32 = 24;
const SMALL_BELOW: i32 = 10;
/// One that newer ones have pushed up this far is not shown.
const MOST_PUSHED_PX: i32 = 24;
const HEIGHT_PX: i32 = 10;

struct Label {
    text: String,
    color: char,
    is_small: bool,
    at: Px,
    age: Ticks,
    /// The damage so far, if more may be added.
    total: Option<i32>,
}

impl Label {
    fn font(&self) -> &'static Font {
        if self.is_small { &TINY } else { &BODY }
    }

    fn area(&self) -> Rect {
        let rise = 20.0 * (1.0 - (-(self.age as f32) / 9.0).exp());
        let width = self.font().width(&self.text) + 2;
        Rect::at(self.at.offset(-width / 2, -16 - rise as i32), width, HEIGHT_PX)
    }
}

/// The newest is last.
#[derive(Default)]
pub struct Labels(Vec<Label>);

impl Labels {
    pub fn tick(&mut self) {
        self.0.iter_mut().for_each(|label| label.age += 1);
        self.0.retain(|label| label.age < LIFE_TICKS);
    }

    pub fn add(&mut self, text: String, color: char, is_small: bool, at: Px) {
        self.0.push(Label { text, color, is_small, at, age: 0, total: None });
    }

    /// `mark` follows the number.
    pub fn add_to_total(&mut self, amount: i32, mark: &str, color: char, at: Px) {
        let is_running = |label: &Label| {
            let gap = label.at - at;
            label.total.is_some()
                && label.age < ADDING_TICKS
                && gap.x.abs().max(gap.y.abs()) < ADDING_PX
        };
        let running = self.0.iter().position(is_running).map(|index| self.0.remove(index));
        let (total, at, age) = running
            .map_or((amount, at, 0), |it| (it.total.unwrap_or(0) + amount, it.at, it.age.min(6)));
        let (text, is_small) = (format!("{total}{mark}"), total < SMALL_BELOW && mark.is_empty());
        self.0.push(Label { text, color, is_small, at, age, total: Some(total) });
    }

    /// Newer ones keep their places, and push older ones up.
    fn laid_out(&self) -> Vec<(&Label, Rect)> {
        let mut placed: Vec<(&Label, Rect)> = Vec::new();
        for label in self.0.iter().rev() {
            let area = label.area();
            let is_free =
                |area: &Rect| placed.iter().all(|(_, taken)| taken.overlap(*area).is_none());
            let free = (0..MOST_PUSHED_PX).map(|up| area.moved(Px::new(0, -up))).find(is_free);
            placed.extend(free.map(|area| (label, area)));
        }
        placed
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for (label, area) in self.laid_out() {
            let color = Color::of(label.color).faded((LIFE_TICKS - label.age) as f32 / 8.0);
            label.font().outlined(canvas, &label.text, Px::new(area.centre().x, area.y), color);
        }
    }
}

#[test]
fn under_a_hail_of_blows_the_newest_shows_and_none_overlap() {
    let mut labels = Labels::default();
    for tick in 0..120 {
        labels.tick();
        labels.add_to_total(3, "", 'f', Px::new(tick % 9, 0));
        labels.add(tick.to_string(), 'f', false, Px::new(tick % 7, tick % 5));
        let placed = labels.laid_out();
        assert_eq!(placed[0].0.text, tick.to_string());
        let overlaps = |&(_, area): &(&Label, Rect)| {
            placed.iter().filter(|(_, other)| other.overlap(area).is_some()).count()
        };
        assert!(placed.len() > 1 && placed.iter().all(|it| overlaps(it) == 1));
    }
}

//! One player's picks or pack, on their half of the screen. It stops nothing, so the other never waits on it.

use crate::{
    app::climb::level_up::lines,
    base::{Px, Rect},
    content::{SoundId, sound, sprite},
    input::{Control, Controls},
    motion::Action,
    render::{Canvas, Color, ink, text::BODY},
    sim::{Command, Item, Pick, Viewpoint},
    ui::{Card, Prompts, widgets},
};

const WIDTH_PX: i32 = 208;
const SLOT_PX: i32 = 23;
const MOST_SHOWN: usize = 9;
const TAKE: Control = Control::Play(Action::Jump);

enum Deed {
    Do(Command),
    Close,
}

pub(in crate::app::climb) struct SidePanel {
    /// With none, it shows the pack. They are kept, so that a fight which begins cannot put a potion under the thumb.
    picks: Vec<Pick>,
    chosen: usize,
}

impl SidePanel {
    /// At the middle pick, or at the newest find.
    pub fn new(world: Viewpoint) -> SidePanel {
        let picks = world.picks_on_offer();
        let chosen = if picks.is_empty() {
            world.hero.character.pack.len().saturating_sub(1)
        } else {
            picks.len() / 2
        };
        SidePanel { picks, chosen }
    }

    fn prompts(&self, world: Viewpoint) -> Prompts<Deed> {
        let (prompts, character, index) = (Prompts::default(), &world.hero.character, self.chosen);
        let use_it = |spell_slot| Deed::Do(Command::Use { index, spell_slot });
        let prompts = match (self.picks.get(index), character.pack.get(index)) {
            (Some(pick), _) if !world.picks_on_offer().contains(pick) => {
                prompts.note("After the fight")
            }
            (Some(&pick), _) => prompts.on_choice(TAKE, "Take", Deed::Do(Command::Choose(pick))),
            (None, Some(item)) => match item {
                _ if !character.has_use_for(item) => prompts,
                Item::Tome(_) => prompts
                    .also(Control::Play(Action::FirstSpell), use_it(0))
                    .on_choice(TAKE, "Learn", use_it(1)),
                Item::Potion(_) => prompts.on_choice(TAKE, "Drink", use_it(1)),
                Item::Weapon(_) | Item::Armour(_) => prompts.on_choice(TAKE, "Equip", use_it(1)),
            }
            .on_choice(
                Control::Play(Action::Interact),
                "Drop",
                Deed::Do(Command::Drop { index }),
            ),
            (None, None) => prompts,
        };
        prompts.also(Control::Play(Action::Roll), Deed::Close).on_choice(
            Control::Inventory,
            "Close",
            Deed::Close,
        )
    }

    /// Returns what is asked for, whether it stays open, and what there is to hear.
    pub fn update(
        &mut self,
        world: Viewpoint,
        controls: &Controls,
    ) -> (Option<Command>, bool, Option<SoundId>) {
        let count =
            if self.picks.is_empty() { world.hero.character.pack.len() } else { self.picks.len() };
        let [back, on] = Control::SIDEWAYS.map(|way| i32::from(controls.pressed(way)));
        self.chosen = (self.chosen.min(count.saturating_sub(1)) as i32 + on - back)
            .rem_euclid(count.max(1) as i32) as usize;
        match self.prompts(world).answer(controls, false) {
            // A double tap would use what comes next.
            Some(Deed::Do(command)) => (Some(command), false, Some(sound!("menu_pick"))),
            Some(Deed::Close) => (None, false, Some(sound!("menu_back"))),
            None => (None, true, (on != back).then_some(sound!("menu_move"))),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, world: Viewpoint, controls: &Controls) {
        let (screen, character, number) =
            (canvas.area(), &world.hero.character, world.hero.id.index());
        let card = match (self.picks.get(self.chosen), character.pack.get(self.chosen)) {
            (Some(&pick), _) => Card::with_lines(pick.icon(), pick.name(), lines(character, pick)),
            (None, Some(item)) => Card::of(item, character.worn_in_place_of(item).as_ref()),
            (None, None) => Card::new(
                sprite!("icon/bag"),
                "Your pack",
                "Empty",
                "What you take and do not equip waits here.",
            ),
        };
        let icons = self
            .picks
            .iter()
            .map(|pick| pick.icon())
            .chain(character.pack.iter().filter(|_| self.picks.is_empty()).map(Item::icon));
        let first_shown = (self.chosen + 1).saturating_sub(MOST_SHOWN);
        let (left, foot) = ([2, screen.w - 2 - WIDTH_PX][number], screen.h - 18);
        let area = card.draw(canvas, Px::new(left, foot - card.height(WIDTH_PX)), WIDTH_PX);
        canvas.fill(Rect { y: foot, ..area }.inset(-1), Color::of(ink::BLACK));
        canvas.frame_of(area.inset(-1), Color::of(ink::PLAYERS[number]));
        for (column, (index, icon)) in
            (0..).zip(icons.enumerate().skip(first_shown).take(MOST_SHOWN))
        {
            widgets::slot(
                canvas,
                Rect::new(left + column * SLOT_PX, area.y - SLOT_PX - 1, 22, 22),
                index == self.chosen,
                Some(icon),
            );
        }
        if self.picks.is_empty() && character.pack.len() > first_shown + MOST_SHOWN {
            BODY.draw(canvas, "→", Px::new(area.right() - 8, area.y - SLOT_PX - 12), ink::TEXT);
        }
        self.prompts(world).draw(canvas, controls, Px::new(area.centre().x, foot + 3));
    }
}

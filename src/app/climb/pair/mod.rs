//! What a climb has only with two players.

mod join;
mod side_panel;

pub(in crate::app) use self::join::{JoinScreen, SeatChange};
pub(super) use self::side_panel::SidePanel;
use super::{ClimbScreen, Hand, hands::draw_hands, offer::draw_offer};
use crate::{
    base::Px,
    campaign::{Profile, Step},
    content::{SoundId, sound},
    input::{Control, Controls},
    motion::Action,
    render::Canvas,
    sim::{Event, Player, PlayerId, Viewpoint},
    ui::Prompts,
};

impl ClimbScreen {
    /// Once a frame. Each player's own buttons work their panel, and the climb goes on meanwhile.
    pub(in crate::app) fn work_panel(
        &mut self,
        id: PlayerId,
        controls: &mut Controls,
        profile: &Profile,
    ) -> Option<SoundId> {
        let (world, panel) = (self.run.world().seen_by(id), &mut self.panels[id.index()]);
        let is_unable = world.hero.is_down() || world.outcome().is_some();
        let Some(open) = panel else {
            *panel =
                (controls.pressed(Control::Inventory) && !is_unable).then(|| SidePanel::new(world));
            return panel.as_ref().map(|_| sound!("menu_pick"));
        };
        let (command, stays_open, cue) = open.update(world, controls);
        panel.take_if(|_| !stays_open || is_unable);
        controls.swallow_presses();
        command.into_iter().for_each(|command| self.apply(Step::Command(id, command), profile));
        cue
    }

    /// One who is struck has their hands back at once.
    pub(super) fn close_panels_of_the_hurt(&mut self) {
        for (id, panel) in PlayerId::BOTH.into_iter().zip(&mut self.panels) {
            let world = self.run.world();
            let is_hurt =
                || world.seen_by(id).own_events().any(|it| matches!(it, Event::HeroHurt { .. }));
            panel.take_if(|_| world.players().len() < 2 || is_hurt());
        }
    }
}

/// The second player's hands and prompts, and the panels of both.
pub(super) fn draw(
    canvas: &mut Canvas,
    climb: &ClimbScreen,
    controls: [&Controls; 2],
    fraction: f32,
) {
    let (world, screen) = (climb.run.world(), canvas.area());
    let second = world.seen_by(PlayerId::SECOND);
    canvas.moved(Px::new(screen.w - Hand::ROW_PX, 0), |canvas| {
        draw_hands(canvas, second, controls[1])
    });
    let first_has_card = world.seen_by(PlayerId::FIRST).usable().is_some();
    if world.outcome().is_none() && !second.hero.is_down() {
        draw_offer(
            canvas,
            second,
            controls[1],
            climb.scene.corner(screen.centre(), fraction),
            !first_has_card,
        );
    }
    for ((player, panel), controls) in world.players().iter().zip(&climb.panels).zip(controls) {
        let own = world.seen_by(player.id);
        match panel {
            Some(panel) => panel.draw(canvas, own, controls),
            None => {
                let at = Px::new([58, screen.w - 58][player.id.index()], screen.h - 53);
                reminder(own).into_iter().for_each(|it| it.draw(canvas, controls, at));
            }
        }
    }
}

fn reminder(own: Viewpoint) -> Option<Prompts<()>> {
    if own.hero.is_down() {
        None
    } else if own.partner().is_some_and(Player::is_down) {
        Some(match own.hero.can_raise() {
            true => Prompts::legend(&[Control::Play(Action::Interact)], "Raise the other"),
            false => Prompts::legend(&[], "Too weak to raise"),
        })
    } else {
        let has_picks = !own.picks_on_offer().is_empty();
        has_picks.then(|| Prompts::legend(&[Control::Inventory], "Choose a power"))
    }
}

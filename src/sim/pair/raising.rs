//! Raising a partner. It takes a while of standing still, and half of the raiser's health.

use crate::{
    base::Point,
    content::{RULES, Stat, sprite},
    motion::{Action, Stance},
    sim::{Act, Ailments, Event, Player, PlayerId, Usable, World, event::Events},
};

impl Player {
    pub fn health_percent(&self) -> i32 {
        self.character.hp * 100 / self.character.stat(Stat::MaxHp)
    }

    /// A last point of health cannot be halved. Two who had one each could otherwise raise each other for ever.
    pub fn can_raise(&self) -> bool {
        self.character.hp > 1
    }

    pub(super) fn rise(&mut self, health_percent: i32, events: &mut Events) {
        (self.felled_by, self.character.hp) = (None, self.share_of_health(health_percent).max(1));
        (self.ailments, self.act, self.stunned) = (Ailments::default(), Act::Free, 0);
        self.begin_mercy();
        events.show(sprite!("fx/heal"), self.body.feet, self.body.facing);
        events.push_for(self.id, Event::Raised);
    }
}

impl World {
    pub(in crate::sim) fn tend_the_fallen(&mut self) {
        let [first, second] = self.players.all() else { return };
        let Some(fallen) = [first, second].into_iter().find(|it| it.is_down()).map(|it| it.id)
        else {
            return;
        };
        self.keep_in_reach(fallen);
        let (id, raiser) = (fallen.other(), &self.players[fallen.other()]);
        let is_raising = raiser.input.held.has(Action::Interact)
            && !raiser.is_interrupted()
            && raiser.act == Act::Free
            && self.seen_by(id).usable() == Some(Usable::Partner);
        self.players[id].raising = if is_raising { raiser.raising + 1 } else { 0 };
        if self.players[id].raising >= RULES.pair.raising_ticks {
            self.raise_partner(id);
        }
    }

    /// No health is made by it, so falling is never a way to heal.
    pub(in crate::sim) fn raise_partner(&mut self, id: PlayerId) {
        if self.players.partner_of(id).is_some_and(Player::is_down) {
            let raiser = &mut self.players[id];
            let percent = raiser.health_percent() / 2;
            (raiser.character.hp, raiser.raising) = ((raiser.character.hp + 1) / 2, 0);
            self.players[id.other()].rise(percent, &mut self.events);
        }
    }

    /// A body that comes to rest on spikes, a ladder or the like goes back to firm ground.
    fn keep_in_reach(&mut self, id: PlayerId) {
        let (terrain, fallen) = (self.level.terrain(), &mut self.players[id]);
        let place = fallen.body.standing_place(terrain).filter(|&at| terrain.is_firm(at));
        let is_at_rest = fallen.body.stance != Stance::Air && fallen.body.velocity == Point::ZERO;
        if fallen.spiked > 0 || is_at_rest && place.is_none() {
            fallen.spiked = 0;
            fallen.put(fallen.safe_ground, &mut self.events);
        } else {
            fallen.safe_ground = place.unwrap_or(fallen.safe_ground);
        }
    }
}

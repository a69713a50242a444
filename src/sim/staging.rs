//! Setting a scene, for tests, benchmarks and the editor. A run lends its world for this only through
//! `Run::stage`, which the game never calls.

use super::{
    ActorId, Cause, Enemy, Item, LevelPlan, Player, PlayerId, PropKind, World, items::Spoils,
    level::Props,
};
use crate::{
    base::{Point, TilePos},
    content::{Effect, Id, PartKind, StrikeKind},
};

impl World {
    pub fn level_mut(&mut self) -> &mut LevelPlan {
        self.level.plan_mut()
    }

    pub fn player_mut(&mut self, id: PlayerId) -> &mut Player {
        &mut self.players[id]
    }

    pub fn first_player_mut(&mut self) -> &mut Player {
        self.player_mut(PlayerId::FIRST)
    }

    pub fn put_player(&mut self, id: PlayerId, place: TilePos) {
        self.players[id].put(place, &mut self.events);
    }

    /// The first player.
    pub fn put_hero(&mut self, place: TilePos) {
        self.put_player(PlayerId::FIRST, place);
    }

    /// It falls asleep on the next tick if it is far from every player.
    pub fn add_enemy(&mut self, enemy: Enemy) {
        self.enemies.place(enemy);
    }

    pub fn awake_mut(&mut self) -> &mut [Enemy] {
        self.enemies.iter_mut().into_slice()
    }

    pub fn dismiss_awake(&mut self) {
        while let Some(enemy) = self.enemies.awake().first() {
            self.enemies.remove(enemy.serial);
        }
    }

    /// As if a player had left the first room.
    pub fn disturb(&mut self) {
        self.enemies.disturb();
    }

    pub fn add_prop(&mut self, kind: PropKind, place: TilePos) {
        self.props.add(kind, place);
    }

    pub fn clear_props(&mut self) {
        self.props = Props::default();
    }

    pub fn drop_item(&mut self, item: Item, from: Point) {
        self.dropper(PlayerId::FIRST).drop_item(item, from);
    }

    pub fn clear_spoils(&mut self) {
        self.spoils = Spoils::default();
    }

    /// Has an actor set off these effects, as it would a spell's or an attack's.
    pub fn cast(&mut self, caster: ActorId, effects: &'static [Effect]) {
        self.combat().cast(caster, effects);
    }

    pub fn launch(&mut self, kind: Id<StrikeKind>, cause: Cause) {
        self.combat().launch(kind, cause, 0);
    }

    /// As a foe or a spell would. Returns whether it could be pulled.
    pub fn pull_lever(&mut self, lever: TilePos) -> bool {
        self.combat().pull(lever)
    }

    /// Gives the parts of the first room that has any these forms, with no pull. Its chance forms are chosen already.
    pub fn set_forms(&mut self, state: &[u8]) {
        let Some(machine) = self.level.machines().first() else { return };
        let forms = machine
            .parts()
            .zip(state)
            .map(|((part, ..), &form)| form * u8::from(part.kind != PartKind::Chance));
        self.level.set_state(0, forms.collect(), self.clock.tick, &mut self.events);
        let hero = self.first_player().tile();
        self.combat().settle(0, [hero]);
    }

    /// The guardian goes on as in an arena with no parts, and makes no entrance.
    pub fn call_off_bout(&mut self) {
        self.bout = None;
    }

    pub fn thaw(&mut self) {
        self.clock.freeze = 0;
    }

    pub fn leave(&mut self) {
        self.level.leave();
    }
}

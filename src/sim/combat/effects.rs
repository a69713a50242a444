//! Carrying out the effects that the tables name, for whoever casts them.

use super::{Cause, Combat, Fighter, Source, damage::Blow};
use crate::{
    base::{Bounds, Point, Side, Size, Sub, px},
    content::{Boon, Effect, EnemyKind, Id, StrikeKind, Terrain, sprite},
    motion::{feel::BODY, slide_x, touches_spikes},
    sim::{Actor, ActorId, Enemy, Event, Player, PlayerId, Team},
};

const LINE_SPACING: Sub = px(18);
const LINE_DELAY_TICKS: u32 = 4;
const FOE_RANGE: Sub = px(220);
const FRIEND_RANGE: Sub = px(120);
const BOUNCE_SPEED: Sub = Sub(1250);
const BLINK_STEP_PX: i32 = 2;
const BLINK_MERCY_TICKS: u32 = 30;

impl Combat<'_> {
    /// A player's spell or potion, or an enemy's attack.
    pub fn cast(&mut self, caster: ActorId, effects: &'static [Effect]) {
        let cause = match caster {
            ActorId::Player(id) => Some(self.players[id].cause(Source::Spell)),
            ActorId::Enemy(serial) => self.enemies.get(serial).map(Enemy::cause),
        };
        cause.into_iter().for_each(|cause| self.apply(effects, cause, None));
    }

    /// `target` is the actor that was hit, if one was.
    pub fn apply(&mut self, effects: &'static [Effect], mut cause: Cause, target: Option<ActorId>) {
        for effect in effects {
            match *effect {
                Effect::Launch(strike) => self.launch(strike, cause, 0),
                Effect::BothWays(strike) => {
                    Side::BOTH
                        .into_iter()
                        .for_each(|facing| self.launch(strike, Cause { facing, ..cause }, 0));
                }
                Effect::Volley(strike, count) => self.volley(strike, cause, count),
                Effect::Line(strike, count) => self.line(strike, cause, count),
                Effect::UnderFoe(strike) => self.launch_under_foe(strike, cause),
                Effect::AtLevers(strike) => self.launch_at_levers(strike, cause),
                Effect::InParts(strike) => self.launch_in_parts(strike, cause),
                Effect::Pull(range_px) => self.pull_from_afar(px(range_px), cause),
                Effect::HealFriendsPercent(percent) => {
                    for Actor { id, feet, .. } in self.friends_near(cause) {
                        self.heal(Some(id), |most| most * percent / 100);
                        self.events.show(sprite!("fx/heal"), feet, cause.facing);
                    }
                }
                Effect::GrantFriends(boon) => {
                    for friend in self.friends_near(cause) {
                        self.grant(Some(friend.id), boon);
                    }
                }
                Effect::Stream { range_px, forks, damage_percent } => {
                    self.stream(Blow::plain(cause, damage_percent), px(range_px), forks)
                }
                Effect::Chain { jumps, damage_percent } => {
                    self.chain(Blow::plain(cause, damage_percent), target, jumps)
                }
                Effect::Afflict(ailment) => {
                    if let Some((mut target, ..)) = self.fighter(target) {
                        target.ailments().add(ailment, cause.power);
                    }
                }
                Effect::Execute(percent) => self.execute(target, percent, cause),
                Effect::Heal(amount) => self.heal(cause.caster, |_| amount),
                Effect::HealPercent(percent) => {
                    self.heal(cause.caster, |most| most * percent / 100)
                }
                // An enemy has no mana, and needs none.
                Effect::Mana(amount) => {
                    if let Some(id) = cause.caster.and_then(ActorId::player) {
                        self.players[id].character.restore_mp(amount);
                    }
                }
                Effect::Grant(boon) => self.grant(cause.caster, boon),
                Effect::Deflect(reach_px) => {
                    let middle = cause.feet.beside(px(reach_px) / 2 * cause.facing.sign());
                    self.strikes.deflect(
                        Bounds::of(middle, Size::from_px(reach_px, 32)),
                        cause,
                        self.events,
                    );
                }
                Effect::Bounce => self.bounce(cause),
                Effect::Blink(distance_px) => {
                    cause.feet = self.blink(cause, distance_px).unwrap_or(cause.feet)
                }
                Effect::RevealMap => self.reveal(cause.team),
                Effect::Summon(kind, most) => self.summon(kind, most, cause),
                Effect::Perish => match self.fighter(cause.caster) {
                    Some((Fighter::Enemy(enemy), ..)) => enemy.perish(),
                    Some((Fighter::Player(player), _, events)) => {
                        player.lose_hp(player.character.hp, cause.source, events)
                    }
                    None => {}
                },
                Effect::Show(sprite) => self.events.show(sprite, cause.feet, cause.facing),
            }
        }
    }

    fn line(&mut self, strike: Id<StrikeKind>, cause: Cause, count: i32) {
        let mut feet = Point::new(
            cause.feet.x,
            self.level.terrain().ground_below(cause.feet.feet_tile()).floor().y,
        );
        for number in 0..count as u32 {
            feet = feet.beside(LINE_SPACING * cause.facing.sign());
            let tile = feet.feet_tile();
            if self.level.terrain().is_solid(tile)
                || !self.level.terrain().bears_weight(tile.below())
            {
                return;
            }
            self.launch(strike, Cause { feet, ..cause }, number * LINE_DELAY_TICKS);
        }
    }

    fn launch_under_foe(&mut self, strike: Id<StrikeKind>, cause: Cause) {
        let (terrain, distance) =
            (self.level.terrain(), |foe: &Actor| (foe.feet - cause.feet).steps());
        let is_guardians = matches!(cause.source, Source::Enemy(kind) if kind.is_guardian());
        let is_in_reach = |foe: &Actor| is_guardians || distance(foe) < FOE_RANGE;
        let foes = self.opponents(cause.team).filter(|foe| foe.is_exposed && is_in_reach(foe));
        if let Some(Actor { feet, .. }) = foes.min_by_key(distance) {
            let feet = Point::new(feet.x, terrain.ground_below(feet.feet_tile()).floor().y);
            self.launch(strike, Cause { feet, ..cause }, 0);
        }
    }

    fn friends_near(&self, cause: Cause) -> Vec<Actor> {
        let friends = self.opponents(cause.team.other());
        friends
            .filter(|it| it.is_exposed && (it.feet - cause.feet).length() < FRIEND_RANGE)
            .collect()
    }

    fn grant(&mut self, id: Option<ActorId>, boon: Id<Boon>) {
        if let Some((mut fighter, ..)) = self.fighter(id) {
            fighter.boons().grant(boon);
        }
    }

    fn execute(&mut self, target: Option<ActorId>, percent: i32, cause: Cause) {
        let Some((target, _, events)) = self.fighter(target) else { return };
        let (hp, most) = target.health();
        if hp <= 0 || hp * 100 >= most * percent {
            return;
        }
        let feet = match target {
            Fighter::Player(player) => {
                player.lose_hp(hp, cause.source, events);
                player.body.feet
            }
            Fighter::Enemy(enemy) => {
                enemy.hp = 0;
                enemy.feet
            }
        };
        events.show(sprite!("fx/execute"), feet, cause.facing);
    }

    /// `amount` is given the most health that it can have.
    fn heal(&mut self, id: Option<ActorId>, amount: impl Fn(i32) -> i32) {
        let Some((fighter, _, events)) = self.fighter(id) else { return };
        let amount = amount(fighter.health().1);
        match fighter {
            Fighter::Player(player) => player.heal(amount, events),
            Fighter::Enemy(enemy) => {
                if let restored @ 1.. = enemy.heal(amount) {
                    events.push_for(enemy.id(), Event::Healed(restored));
                }
            }
        }
    }

    fn bounce(&mut self, cause: Cause) {
        let Some((caster, _, events)) = self.fighter(cause.caster) else { return };
        let feet = match caster {
            Fighter::Player(player) => {
                player.throw(Point::new(player.body.velocity.x, -BOUNCE_SPEED));
                player.body.feet
            }
            Fighter::Enemy(enemy) => {
                enemy.velocity.y = -BOUNCE_SPEED;
                enemy.feet
            }
        };
        events.show(sprite!("fx/gust"), feet.above(px(-10)), cause.facing);
    }

    /// Returns where the caster ends.
    fn blink(&mut self, cause: Cause, distance_px: i32) -> Option<Point> {
        let (caster, level, events) = self.fighter(cause.caster)?;
        let ahead = |feet, size, facing| blinked(level.terrain(), feet, size, facing, distance_px);
        events.push_for(cause.caster?, Event::Moved);
        Some(match caster {
            Fighter::Player(Player { body, mercy, .. }) => {
                body.feet = ahead(body.feet, BODY, body.facing);
                body.knock(Point::new(body.velocity.x, body.velocity.y.min(Sub::ZERO)));
                *mercy = BLINK_MERCY_TICKS.max(*mercy);
                body.feet
            }
            Fighter::Enemy(enemy) => {
                enemy.feet = ahead(enemy.feet, enemy.kind.size(), enemy.facing);
                enemy.feet
            }
        })
    }

    /// The heroes learn the map, and the tower's creatures learn where the heroes are.
    fn reveal(&mut self, team: Team) {
        match team {
            Team::Heroes => self.level.reveal_map(),
            Team::Tower => {
                self.enemies.iter_mut().filter(|it| it.team == team).for_each(Enemy::rouse)
            }
        }
    }

    fn summon(&mut self, kind: Id<EnemyKind>, most: usize, cause: Cause) {
        if self.enemies.count_awake(kind, cause.team) < most {
            // Inside the summoner, which is the one place known to have room.
            let servant = Enemy::new(kind, cause.feet, cause.facing, self.level.depth, false);
            let mut servant = servant.under(self.players[PlayerId::FIRST].character.difficulty);
            servant.team = cause.team;
            servant.daze();
            self.enemies.add_awake(servant);
            self.events.show(sprite!("fx/summon"), cause.feet, cause.facing);
        }
    }
}

/// It goes only where the body could have gone, so a player never leaves the proved open space.
fn blinked(
    terrain: &Terrain,
    mut feet: Point,
    size: Size,
    facing: Side,
    distance_px: i32,
) -> Point {
    for _ in 0..distance_px / BLINK_STEP_PX {
        let mut ahead = feet;
        slide_x(terrain, &mut ahead, size, px(BLINK_STEP_PX) * facing.sign());
        if touches_spikes(terrain, ahead) {
            break;
        }
        feet = ahead;
    }
    feet
}

//! What is seen of an event: sparks, numbers, lightning and flashes of light.

use super::particles::{Labels, Particle, Particles};
use crate::{
    base::{Px, Side, Ticks, scramble},
    content::{FoundMove, Glow, Matchup, PartKind, sprite},
    motion::feel::FALL_SPEED,
    render::{Canvas, Color, Paint, ink},
    sim::{Actor, Event, Harm, Loot, Source},
};

const BOLT_TICKS: Ticks = 7;
const FLASH_TICKS: Ticks = 22;
const BOLT_JOINT_PX: i32 = 11;

#[derive(Default)]
pub(super) struct Sparks {
    labels: Labels,
    // Each with its age.
    bolts: Vec<([Px; 2], Ticks)>,
    flashes: Vec<((Px, Glow), Ticks)>,
}

fn age<T>(things: &mut Vec<(T, Ticks)>, life: Ticks) {
    things.retain_mut(|(_, age)| {
        *age += 1;
        *age < life
    });
}

impl Sparks {
    pub fn tick(&mut self) {
        self.labels.tick();
        age(&mut self.bolts, BOLT_TICKS);
        age(&mut self.flashes, FLASH_TICKS);
    }

    /// `actor` is the one that it befell. Returns how hard the view should shake, in pixels.
    pub fn react(&mut self, event: &Event, actor: Option<Actor>, particles: &mut Particles) -> f32 {
        let [feet, chest] =
            actor.map_or([Px::ZERO; 2], |it| [it.feet, it.bounds.centre()].map(Px::from));
        let dust = |sprite| Particle::animation(sprite, feet, 18).painted(Paint::SCENERY);
        let once = Particle::animation;
        match *event {
            Event::Jumped | Event::Rolled => particles.add(dust(sprite!("fx/jump_dust"))),
            Event::Landed { speed } if speed > FALL_SPEED / 2 => {
                particles.add(dust(sprite!("fx/land_dust")))
            }
            Event::Performed(FoundMove::SecondJump) => {
                particles.add(once(sprite!("fx/wings"), chest, 18))
            }
            Event::Performed(_) => particles.burst(chest, 'F', 8, 1.4),
            Event::Evaded => {
                particles.add(once(sprite!("fx/ring"), chest, 16));
                particles.burst(chest, 'F', 12, 2.2);
                self.labels.add("Just in time".to_owned(), 'F', false, chest);
            }
            Event::Bounced { at } => particles.add(once(sprite!("fx/parry"), at.into(), 10)),
            Event::Reacted(reaction) => self.labels.add(reaction.name.clone(), 'n', false, chest),
            Event::RelicStirred(relic) => particles.burst(chest, relic.families[0].color(), 3, 1.4),
            Event::Charged => particles.add(once(sprite!("fx/crit"), chest, 12)),
            Event::Moved => particles.add(once(sprite!("fx/ring"), chest, 16)),
            Event::Launched { kind } if kind.knockback.0 >= 700 && kind.size_px.0 > 36 => {
                return 2.5;
            }
            Event::Cast(spell) => self.flash(chest, spell.glow),
            Event::Lightning { from, to } => {
                self.bolts.push(([from.into(), to.into()], 0));
                particles.burst(to.into(), 'F', 2, 1.6);
            }
            Event::Shown { sprite, feet, facing } => {
                let shown = once(sprite, sprite.placed_on(feet.into(), 26), 26);
                particles.add(shown.painted(Paint::PLAIN.flipped(facing == Side::Left)));
            }
            Event::EnemyHurt { at, harm } => return self.show_harm(at.into(), harm, particles),
            Event::HeroHurt { amount, by } => {
                self.labels.add(format!("-{amount}"), 'r', by == Source::Ailment, chest);
                if by != Source::Ailment {
                    particles.burst(chest, ink::DANGER, 14, 2.2);
                    return 4.5;
                }
            }
            Event::Blocked { at } => {
                particles.add(once(sprite!("fx/parry"), at.into(), 12));
                self.labels.add("Blocked".to_owned(), '7', false, at.into());
            }
            Event::Healed(amount) => self.labels.add(format!("+{amount}"), 'w', false, chest),
            Event::Robbed(gold) => {
                particles.burst(chest, ink::GOLD, 14, 2.2);
                self.labels.add(format!("-{gold} gold"), ink::GOLD, false, chest.offset(0, -12));
            }
            Event::Noticed { at } => {
                particles.add(once(sprite!("fx/alert"), Px::from(at).offset(0, -20), 28))
            }
            Event::Roared(_) => {
                particles.add(once(sprite!("fx/ring"), chest, 24));
                return 6.0;
            }
            Event::Toppled => {
                self.sparkle(chest, ink::BRIGHT, particles);
                return 8.0;
            }
            Event::Backfired => {
                particles.burst(chest, 'w', 22, 2.0);
                self.flash(chest, Glow { color: 'v', radius_px: 110 });
            }
            Event::Answered(_) => self.sparkle(chest, 'J', particles),
            Event::Crowned | Event::Reforged | Event::Freed => {
                self.sparkle(chest, ink::GOLD, particles)
            }
            Event::Slain { kind, feet, .. } if kind.is_guardian() => {
                self.sparkle(Px::from(feet).offset(0, -kind.size_px.1 / 2), ink::BRIGHT, particles);
                return 10.0;
            }
            Event::Slain { kind, feet, facing } => {
                let body = Particle::animation(kind.sprites.death, feet.into(), 34);
                particles.add(body.painted(Paint::ACTOR.flipped(facing == Side::Left)));
                particles.burst(Px::from(feet).offset(0, -10), 'f', 14, 2.4);
                return 2.5;
            }
            Event::Gained(Loot::Mana(_)) => particles.burst(chest, 'E', 5, 1.2),
            Event::LevelledUp => {
                particles.add(
                    once(sprite!("fx/level_up"), feet, 40).painted(Paint::glowing(Color::WHITE)),
                );
                self.labels.add("Level up".to_owned(), ink::BRIGHT, false, chest);
                self.flash(chest, Glow { color: ink::GOLD, radius_px: 130 });
            }
            Event::ChestOpened { at } => self.sparkle(at.into(), ink::BRIGHT, particles),
            Event::WaystoneLit { at } => self.sparkle(Px::from(at).offset(0, -16), 'E', particles),
            Event::LeftFloor => self.sparkle(chest, ink::BRIGHT, particles),
            Event::SealBroken { at } => {
                self.sparkle(Px::from(at).offset(0, -14), 'J', particles);
                return 6.0;
            }
            Event::Splashed => particles.burst(feet.offset(0, -8), 'F', 10, 1.4),
            Event::Crumbled { at } => particles.burst(at.into(), '6', 10, 1.0),
            Event::PartChanged { kind: PartKind::Brittle, area } => {
                area.tiles().for_each(|at| particles.burst(at.centre().into(), 'd', 14, 1.8));
                return 4.0;
            }
            Event::Ambushed => return 5.0,
            Event::Rested | Event::Tempered => self.sparkle(chest, ink::GOLD, particles),
            Event::PotBroken { at } => particles.burst(at.into(), 'i', 16, 1.8),
            Event::NodeStruck { at } => particles.burst(at.into(), '7', 12, 1.8),
            _ => {}
        }
        0.0
    }

    fn show_harm(
        &mut self,
        at: Px,
        Harm { amount, matchup, is_critical, exposure_percent, source }: Harm,
        particles: &mut Particles,
    ) -> f32 {
        let (mark, color) = match matchup {
            Matchup::Strong => ("↑", 'A'),
            Matchup::Weak => ("↓", ink::QUIET),
            Matchup::Even if exposure_percent < 100 => ("", '7'),
            Matchup::Even if exposure_percent > 100 => ("", ink::GOLD),
            Matchup::Even => ("", ink::TEXT),
        };
        let (bang, color) = if is_critical { ("!", ink::BRIGHT) } else { ("", color) };
        if source != Source::Weapon {
            self.labels.add_to_total(amount, mark, color, at.offset(0, -6));
            return 0.0;
        }
        let spot = at.offset(particles.spread(7.0) as i32, -6);
        self.labels.add(format!("{amount}{mark}{bang}"), color, false, spot);
        let sprite = if is_critical { sprite!("fx/crit") } else { sprite!("fx/hit") };
        particles.add(Particle::animation(sprite, at, 10));
        particles.burst(at, ink::BRIGHT, 6, 2.4);
        if is_critical { 3.0 } else { 1.4 }
    }

    fn sparkle(&mut self, at: Px, color: char, particles: &mut Particles) {
        particles.burst(at, color, 26, 2.2);
        particles.add(
            Particle::animation(sprite!("fx/ring"), at, 18)
                .painted(Paint::PLAIN.tinted(Color::of(color))),
        );
        self.flash(at, Glow { color, radius_px: 120 });
    }

    fn flash(&mut self, at: Px, glow: Glow) {
        // A sustained spell renews its light, or the lights would pile up to white.
        self.flashes.retain(|&((_, other), _)| other != glow);
        self.flashes.push(((at, glow), 0));
    }

    pub fn draw(&self, canvas: &mut Canvas, tick: Ticks, flashes: bool) {
        for &((at, glow), age) in self.flashes.iter().filter(|_| flashes) {
            let color = Color::of(glow.color).faded(1.0 - age as f32 / FLASH_TICKS as f32);
            canvas.light(at, glow.radius_px, color.faded(0.8));
            canvas.blob(at, glow.radius_px / 2, Paint::glowing(color.faded(0.14)));
        }
        for &([from, to], _) in &self.bolts {
            draw_bolt(canvas, from, to, u64::from(tick / if flashes { 2 } else { 20 }), flashes);
        }
        self.labels.draw(canvas);
    }
}

/// A bright, crooked trunk, a fainter one that twines round it, and twigs.
fn draw_bolt(canvas: &mut Canvas, from: Px, to: Px, moment: u64, flashes: bool) {
    let span = to - from;
    let joints = (span.x.abs().max(span.y.abs()) / BOLT_JOINT_PX).max(2);
    let jitter = |salt: i32, reach: i32| {
        (scramble(moment << 20 ^ salt as u64) % (2 * reach + 1) as u64) as i32 - reach
    };
    let joint = |strand: i32, number: i32| {
        let reach = if number == 0 || number == joints { 0 } else { 4 + 3 * strand };
        let salt = strand * 1000 + number * 2;
        from.offset(
            span.x * number / joints + jitter(salt, reach / 2),
            span.y * number / joints + jitter(salt + 1, reach),
        )
    };
    for (strand, thickness, color) in [(1, 1, 'E'), (0, 3, 'D'), (0, 1, '8')] {
        for number in 0..joints {
            canvas.line(
                joint(strand, number),
                joint(strand, number + 1),
                thickness,
                Color::of(color),
            );
        }
    }
    for number in (1..joints).step_by(3).filter(|_| flashes) {
        let root = joint(0, number);
        canvas.line(
            root,
            root.offset(span.x.signum() * 8, jitter(5000 + number, 14)),
            1,
            Color::of('F'),
        );
        canvas.light(root, 64, Color::of('D').faded(0.42));
        canvas.blob(root, 26, Paint::glowing(Color::of('D').faded(0.22)));
    }
}

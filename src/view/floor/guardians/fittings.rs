//! What each idea adds to its arena, and the cue at the levers.

use std::f32::consts::{FRAC_PI_2, PI};

use super::super::scenery::shine;
use crate::{
    base::{Px, Rect, Side, Ticks},
    content::{Glow, SpriteId, sprite},
    render::{Canvas, Color, Paint, ink},
    sim::{
        Bout, Crown, Hourglass, Pace, Ploy, Reel, Stage, TURN_TICKS, Tail, Throne, Works, World,
    },
};

const TAIL_RISE_TICKS: Ticks = 14;
const DUNE_PX: i32 = 128;
const TOAD_MOUTH: Px = Px::new(18, -22);
const DANGLING_MOUTH: Px = Px::new(0, -56);
const LURE: Px = Px::new(30, -40);

#[derive(Clone, Copy)]
struct Fittings<'a> {
    world: &'a World,
    bout: &'a Bout,
    works: &'a Works,
}

fn with_fittings(world: &World, draw: impl FnOnce(Fittings, Ploy)) {
    if let Some(bout) = world.bout()
        && let Some((works, ploy)) = bout.works(world.level()).zip(bout.ploy())
    {
        draw(Fittings { world, bout, works: &works }, ploy);
    }
}

/// Before the gears of the arena's wheels, and behind their tiles.
pub fn draw_behind(canvas: &mut Canvas, world: &World) {
    with_fittings(world, |fittings, ploy| {
        match ploy {
            Ploy::Throne(_) => fittings.draw_throne(canvas),
            Ploy::Antlers(_) => fittings.draw_wheel(canvas, sprite!("stag/wheel")),
            Ploy::Reel(reel) => {
                fittings.draw_wheel(canvas, sprite!("great_toad/wheel"));
                fittings.draw_tongue(canvas, reel);
                if fittings.bout.pace.is_at_rest() {
                    let (flies, axle) = (sprite!("great_toad/flies"), fittings.axle());
                    canvas.draw(flies, flies.looped(world.tick()), axle, Paint::PLAIN);
                    canvas.light(axle, 70, Color::of('w').faded(0.5));
                }
            }
            Ploy::Hourglass(_) => fittings.draw_hourglass(canvas),
            Ploy::Sluice(_) => {
                let drain = sprite!("angler/drain");
                canvas.draw(
                    drain,
                    drain.looped(world.tick()),
                    fittings.works.lair.floor().into(),
                    Paint::ACTOR,
                );
            }
            Ploy::Tail(_) => fittings.draw_tail(canvas),
        }
        fittings.light_cued_levers(canvas);
    });
}

pub fn draw_before(canvas: &mut Canvas, world: &World, fraction: f32) {
    with_fittings(world, |fittings, ploy| {
        match ploy {
            Ploy::Throne(Throne::Bare(crown)) => fittings.draw_crown(canvas, crown, fraction),
            Ploy::Reel(Reel::Stuck { turns }) => {
                for turn in 0..Reel::TURNS {
                    let pip =
                        Rect::around(fittings.axle().offset(10 * (i32::from(turn) - 1), 22), 7, 7);
                    canvas.fill(pip, Color::of(ink::BLACK));
                    canvas.fill(
                        pip.inset(1),
                        Color::of(if turn < turns { ink::BRIGHT } else { '4' }),
                    );
                }
            }
            Ploy::Sluice(_) if let Some(angler) = world.enemies().guardian() => {
                let lure = Px::from(angler.feet).offset(LURE.x * angler.facing.sign(), LURE.y);
                shine(canvas, lure, Glow { color: 'n', radius_px: 80 }, 0, world.tick());
            }
            _ => {}
        }
        let cue = fittings.bout.cue.iter().filter(|cue| cue.is_now);
        cue.flat_map(|cue| &cue.levers)
            .for_each(|at| fittings.point_at(canvas, Px::from(at.centre()).offset(0, -4)));
    });
}

impl Fittings<'_> {
    fn axle(self) -> Px {
        self.works.middle.into()
    }

    fn since_change(self) -> Ticks {
        self.works.changed_at.map_or(Ticks::MAX, |tick| self.world.tick() - tick)
    }

    /// From 0 to 1, over this many ticks from the last pull.
    fn settled(self, ticks: Ticks) -> f32 {
        self.since_change().min(ticks) as f32 / ticks as f32
    }

    fn point_at(self, canvas: &mut Canvas, at: Px) {
        canvas.icon(sprite!("fx/pull_now"), at.offset(0, (self.world.tick() / 3 % 6) as i32 - 24));
    }

    /// Pale blue as the moment draws near, and gold when it has come.
    fn light_cued_levers(self, canvas: &mut Canvas) {
        let Some(cue) = &self.bout.cue else { return };
        let (tick, color) =
            (self.world.tick(), Color::of(if cue.is_now { ink::GOLD } else { 'E' }));
        for lever in cue.levers.iter().map(|at| Px::from(at.centre())) {
            canvas.light(lever, 70, color.faded(0.6));
            canvas.blob(lever, if cue.is_now { 34 } else { 22 }, Paint::glowing(color.faded(0.4)));
            let radius = 26 - (tick % 36) as i32 / 2;
            canvas.ring(lever, radius..radius + 1, Paint::PLAIN.tinted(color.faded(0.5)));
        }
    }

    /// It spins on after a pull, for as long as it is of no use.
    fn draw_wheel(self, canvas: &mut Canvas, wheel: SpriteId) {
        let left = (1.0 - self.settled(Pace::REST_TICKS)).powi(2);
        canvas.turned(
            self.axle(),
            -left * 3.0 * PI,
            Rect::around(self.axle(), 128, 128),
            |canvas| {
                canvas.draw(wheel, 0, self.axle(), Paint::ACTOR);
            },
        );
    }

    fn draw_throne(self, canvas: &mut Canvas) {
        let (seat, since) =
            (Px::from(self.works.seat(self.world.level()).floor()), self.since_change());
        if since < TURN_TICKS {
            let tipped = self.settled(TURN_TICKS);
            canvas.turned(
                self.axle(),
                FRAC_PI_2 * tipped * tipped,
                Rect::around(seat, 256, 256),
                |canvas| {
                    canvas.draw(
                        sprite!("king/throne"),
                        0,
                        seat,
                        Paint::ACTOR.faded(3.0 - 3.0 * tipped),
                    );
                },
            );
        } else {
            let (rise, rising) = (sprite!("king/throne_rise"), Pace::REST_TICKS - TURN_TICKS);
            canvas.draw(
                rise,
                rise.once((since - TURN_TICKS).min(rising), rising),
                seat,
                Paint::ACTOR,
            );
        }
    }

    fn draw_crown(self, canvas: &mut Canvas, crown: Crown, fraction: f32) {
        let at = match crown {
            _ if !self.bout.is_on() => return,
            Crown::Lying { from, at } => {
                let flown = (self.bout.pace.in_ploy as f32 / Crown::FLIGHT_TICKS as f32).min(1.0);
                let at = Px::between(from, at.floor(), flown)
                    .offset(0, -((flown * PI).sin() * 50.0) as i32);
                if flown == 1.0 {
                    self.point_at(canvas, at);
                }
                at
            }
            Crown::Worn(id) => {
                let body = &self.world.seen_by(id).hero.body;
                let height = if body.roll_progress().is_some() { 14 } else { 22 };
                super::super::actors::trailing(self.world, body.feet, body.velocity, fraction)
                    .offset(0, -height)
            }
        };
        let sprite = sprite!("king/crown");
        shine(canvas, at, Glow { color: ink::GOLD, radius_px: 60 }, 0, self.world.tick());
        canvas.draw(sprite, sprite.looped(self.world.tick()), at, Paint::PLAIN);
    }

    fn draw_tongue(self, canvas: &mut Canvas, reel: Reel) {
        let Some(toad) = self.world.enemies().guardian() else { return };
        let (mouth, shot) = match reel {
            Reel::Stuck { turns: 0 } => {
                (TOAD_MOUTH, (self.bout.pace.in_ploy as f32 / 6.0).min(1.0))
            }
            Reel::Stuck { .. } => (TOAD_MOUTH, 1.0),
            Reel::Dangling => (DANGLING_MOUTH, 1.0),
            _ => return,
        };
        let root = Px::from(toad.feet).offset(mouth.x * toad.facing.sign(), mouth.y);
        let tip = root + Px::rounded((self.axle() - root).exact().map(|span| span * shot));
        super::super::actors::draw_cord(canvas, root, tip, 'p');
        canvas.icon(sprite!("great_toad/tongue_tip"), tip);
    }

    /// Sand lies on one half, and a thread of it shows where the next lot will fall.
    fn draw_hourglass(self, canvas: &mut Canvas) {
        let (axle, bare, tick) = (self.axle(), Hourglass::bare_side(self.works), self.world.tick());
        let ground = Px::from(self.works.lair.floor()).y;
        let risen = self.settled(2 * TURN_TICKS);
        for (side, height) in [(bare.opposite(), risen), (bare, 1.0 - risen)] {
            for from_axle in [8 + DUNE_PX / 2, 40 + DUNE_PX / 2] {
                let at = Px::new(
                    axle.x + from_axle * side.sign(),
                    ground + ((1.0 - height) * 15.0) as i32,
                );
                canvas.clipped(Rect::new(at.x - DUNE_PX, ground - 16, 2 * DUNE_PX, 16), |canvas| {
                    canvas.draw(
                        sprite!("sphinx/dune"),
                        0,
                        at,
                        Paint::ACTOR.flipped(side == Side::Left),
                    );
                });
            }
        }
        let run_percent = Hourglass::run_percent(self.bout);
        for from_axle in [40, 84, 128].into_iter().filter(|_| run_percent == 100) {
            let (thread, x) = (sprite!("sphinx/trickle"), axle.x + from_axle * bare.sign());
            let column = Rect::new(x - 3, ground - 128, 6, 128);
            canvas.tile_source(
                thread.source(thread.looped(tick)),
                column,
                column.corner(),
                Paint::ACTOR.faded(0.7),
            );
        }
        let (glass, turned) = (sprite!("sphinx/hourglass"), self.settled(TURN_TICKS));
        let (frame, radians) = match turned < 1.0 {
            true => (glass.once(1, 1), PI * turned),
            false => (glass.once(run_percent * 6, 700), 0.0),
        };
        canvas.turned(axle, radians, Rect::around(axle, 128, 128), |canvas| {
            canvas.draw(glass, frame, axle, Paint::ACTOR)
        });
    }

    fn draw_tail(self, canvas: &mut Canvas) {
        // The Coil's own sprite has the tail in its jaws, and a lash is a strike with a sprite of its own.
        let is_lashing =
            self.world.strikes().iter().any(|it| it.kind.sprite == Some(sprite!("coil/tail_lash")));
        if is_lashing || matches!(self.bout.pace.stage, Stage::Downed | Stage::Slain) {
            return;
        }
        let (side, since, rise) =
            (Tail::side(self.works), self.since_change(), sprite!("coil/tail_rise"));
        let mut draw = |side: Side, sprite, frame| {
            let at = Tail::place(self.works, side).into();
            canvas.draw(sprite, frame, at, Paint::ACTOR.flipped(side == Side::Right));
        };
        if since < TAIL_RISE_TICKS {
            draw(side, rise, rise.once(since, TAIL_RISE_TICKS));
            draw(side.opposite(), rise, rise.once(TAIL_RISE_TICKS - since, TAIL_RISE_TICKS));
        } else {
            draw(side, sprite!("coil/tail"), sprite!("coil/tail").looped(self.world.tick()));
            draw(side.opposite(), rise, 0);
        }
    }
}

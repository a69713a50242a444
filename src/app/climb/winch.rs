//! A turn of the tower: the view draws back, the player picks a way, and one ring grinds round.

use super::ClimbScreen;
use crate::{
    app::menus::{MenuInput, MenuView, Next, Overlay},
    base::{Px, Rect, Side, Ticks},
    content::{sound, sprite},
    dungeon::{COLUMNS, CellSet},
    input::Control,
    render::{
        Canvas, Color, Paint, ink,
        text::{BODY, HEADING},
    },
    sim::{Command, Rings, Shift, Viewpoint},
    ui::{Prompts, widgets},
    view::DrumView,
};

const ZOOM_TICKS: Ticks = 28;
const GRIND_TICKS: Ticks = 78;
/// To see what has been joined.
const REST_TICKS: Ticks = 26;
const SIGN_PX: Px = Px::new(68, 56);
const TREMOR_PX: f32 = 1.6;
const THUD_PX: f32 = 4.0;

/// What has stopped a climb at a winch.
#[derive(Clone, Copy, Debug)]
pub enum WinchCall {
    /// The player has the one with this index, and it has yet to turn.
    Gripped(usize),
    /// The pilot has turned it already.
    Turned(Shift),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Phase {
    DrawingBack,
    Choosing,
    Grinding,
    Resting,
    Returning,
}

enum Deed {
    Turn(Side),
    LetGo,
}

pub(in crate::app) struct WinchScreen {
    call: WinchCall,
    phase: Phase,
    age: Ticks,
}

impl WinchScreen {
    pub fn new(call: WinchCall) -> WinchScreen {
        WinchScreen { call, phase: Phase::DrawingBack, age: 0 }
    }

    fn begin(&mut self, phase: Phase) {
        (self.phase, self.age) = (phase, 0);
    }

    fn turn(&mut self, world: Viewpoint, winch: usize, side: Side) -> Next {
        let Some(shift) = world.level().shift(winch, side) else { return Next::Close };
        self.call = WinchCall::Turned(shift);
        self.begin(Phase::Grinding);
        Next::Sound(sound!("ring")).then(Next::command(world, Command::Turn(side)))
    }

    fn choose(&mut self, world: Viewpoint, winch: usize, input: &MenuInput) -> Next {
        let pointed =
            input.controls.pointing_at(Side::BOTH.map(|side| sign_area(input.screen, side)));
        let clicked =
            pointed.filter(|_| input.controls.pressed(Control::Click)).map(|it| Side::BOTH[it]);
        let deed = only_way(world, winch).or(clicked).map(Deed::Turn);
        match deed.or_else(|| prompts(world, winch).answer(input.controls, false)) {
            Some(Deed::Turn(side)) => return self.turn(world, winch, side),
            Some(Deed::LetGo) => self.begin(Phase::Returning),
            None => {}
        }
        Next::Stay
    }

    fn close(&self) -> Next {
        match self.call {
            WinchCall::Turned(_) => Next::Changed(sound!("waystone")).then(Next::Close),
            WinchCall::Gripped(_) => Next::Close,
        }
    }

    fn view(&self, world: Viewpoint, MenuView { settings, tick, .. }: MenuView) -> DrumView {
        let gone = |ticks: Ticks| (self.age as f32 / ticks as f32).min(1.0);
        let eased = |share: f32| share * share * (3.0 - 2.0 * share);
        let (row, columns) = match self.call {
            WinchCall::Turned(shift) => (shift.row, shift.columns as f32),
            WinchCall::Gripped(winch) => {
                (world.level().shift(winch, Side::Right).map_or(0, |it| it.row), 0.0)
            }
        };
        let still = DrumView {
            distance: 1.0,
            row,
            columns_to_go: 0.0,
            strain: 0.0,
            flash: 0.0,
            tremor: Px::ZERO,
            tick,
        };
        let tremor = |strength_px: f32| {
            let waves = [2.1f32, 2.9].map(|rate| (self.age as f32 * rate).sin() * strength_px);
            if settings.shake { Px::rounded(waves) } else { Px::ZERO }
        };
        match self.phase {
            Phase::DrawingBack => {
                DrumView { distance: eased(gone(ZOOM_TICKS)), columns_to_go: columns, ..still }
            }
            Phase::Choosing => still,
            Phase::Grinding => DrumView {
                // It is slow to start, and still moving when it strikes home.
                columns_to_go: columns * (1.0 - eased(0.88 * gone(GRIND_TICKS)) / eased(0.88)),
                strain: (gone(GRIND_TICKS) * 4.0).min(1.0),
                tremor: tremor(TREMOR_PX),
                ..still
            },
            Phase::Resting => {
                let left = 1.0 - gone(REST_TICKS);
                let flash = if settings.flashes { left } else { 0.0 };
                DrumView { strain: left, flash, tremor: tremor(THUD_PX * left * left), ..still }
            }
            Phase::Returning => DrumView { distance: 1.0 - eased(gone(ZOOM_TICKS)), ..still },
        }
    }
}

impl Overlay for WinchScreen {
    fn update(&mut self, input: MenuInput) -> Next {
        let Some(world) = input.climb.map(ClimbScreen::world) else { return Next::Close };
        self.age += input.ticks;
        let skips = [Control::Confirm, Control::Back, Control::Click]
            .into_iter()
            .any(|it| input.controls.pressed(it));
        match (self.phase, self.call) {
            (Phase::Choosing, WinchCall::Gripped(winch)) => {
                return self.choose(world, winch, &input);
            }
            (Phase::DrawingBack, WinchCall::Gripped(_))
                if input.controls.pressed(Control::Back) =>
            {
                (self.phase, self.age) = (Phase::Returning, ZOOM_TICKS.saturating_sub(self.age))
            }
            (Phase::DrawingBack, WinchCall::Gripped(_)) if self.age >= ZOOM_TICKS || skips => {
                self.begin(Phase::Choosing)
            }
            (Phase::DrawingBack, WinchCall::Turned(_)) if self.age >= ZOOM_TICKS => {
                self.begin(Phase::Grinding);
                return Next::Sound(sound!("ring"));
            }
            (_, WinchCall::Turned(_)) if skips => return self.close(),
            (Phase::Grinding, _) if self.age >= GRIND_TICKS => {
                self.begin(Phase::Resting);
                return Next::Sound(sound!("ring_home"));
            }
            (Phase::Resting, _) if self.age >= REST_TICKS => self.begin(Phase::Returning),
            (Phase::Returning, _) if self.age >= ZOOM_TICKS => return self.close(),
            _ => {}
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, view: MenuView) {
        let Some(climb) = view.climb else { return };
        let world = climb.world();
        self.view(world, view).draw(canvas, &climb.scene, &world);
        match (self.phase, self.call) {
            (Phase::Choosing, WinchCall::Gripped(winch)) if only_way(world, winch).is_none() => {
                let top = Px::new(canvas.area().w / 2, 16);
                canvas.fill(
                    Rect::around(top.offset(0, 8), 112, 22),
                    Color::of(ink::BLACK).faded(0.8),
                );
                HEADING.centred(canvas, "Which way?", top, ink::BRIGHT);
                for side in Side::BOTH {
                    draw_sign(canvas, side, what_it_joins(world, winch, side));
                }
                prompts(world, winch).draw_footer(canvas, view.controls);
            }
            (Phase::Grinding, _) => {
                Prompts::legend(&[Control::Confirm], "Skip").draw_footer(canvas, view.controls)
            }
            _ => {}
        }
    }

    fn hides_all(&self) -> bool {
        true
    }
}

/// A ring with two stops comes to the same one either way, so it goes the shorter way, unasked.
fn only_way(world: Viewpoint, winch: usize) -> Option<Side> {
    let [left, right] =
        Side::BOTH.map(|side| world.level().shift(winch, side).map_or(0, |it| it.columns.abs()));
    (left + right == COLUMNS).then_some(if left < right { Side::Left } else { Side::Right })
}

fn sign_area(screen: Rect, side: Side) -> Rect {
    Rect::around(
        screen.centre().offset(side.sign() * (screen.w - SIGN_PX.x - 8) / 2, 0),
        SIGN_PX.x,
        SIGN_PX.y,
    )
}

fn draw_sign(canvas: &mut Canvas, side: Side, words: &str) {
    let area = sign_area(canvas.area(), side);
    widgets::frame(canvas, sprite!("ui/panel_plain"), area);
    let top = Px::new(area.centre().x, area.y);
    canvas.draw(
        sprite!("map/turn"),
        0,
        top.offset(0, 11),
        Paint::PLAIN.flipped(side == Side::Left),
    );
    for (row, line) in (0..).zip(BODY.wrapped(words, area.w - 8)) {
        BODY.centred(canvas, &line, top.offset(0, 19 + row * BODY.line_px), ink::TEXT);
    }
}

fn prompts(world: Viewpoint, winch: usize) -> Prompts<Deed> {
    let ways = Control::MENU_SIDEWAYS.into_iter().zip(Side::BOTH);
    let prompts = ways.fold(Prompts::default(), |prompts, (key, side)| {
        prompts.button(key, what_it_joins(world, winch, side), Deed::Turn(side))
    });
    prompts.button(Control::Back, "Let go", Deed::LetGo)
}

fn what_it_joins(world: Viewpoint, winch: usize, side: Side) -> &'static str {
    let level = world.level();
    let Some(Rings { drum, setting, .. }) = level.rings() else { return "" };
    let winch = drum.winches[winch];
    let region = |setting| drum.region(setting, winch.room, CellSet::ALL);
    let turned = drum.turned(*setting, winch.ring, side);
    let joined = region(turned) - region(*setting);
    let unseen = joined - level.explored_rooms();
    if drum.vault.is_some_and(|vault| unseen.has(vault)) {
        "Open a vault"
    } else if joined.has(level.room_of(level.exit)) || unseen != CellSet::NONE {
        "Open the way on"
    } else if joined != CellSet::NONE {
        "Open rooms you have seen"
    } else if turned.stop(winch.ring) == 0 {
        "Turn back"
    } else {
        "Shut the way"
    }
}

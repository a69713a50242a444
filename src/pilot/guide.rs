//! Takes the hero through a floor. Each tick, dodging comes first, then fighting, then errands.

use super::{
    Draft, Navigator, Pulling,
    climber::Climber,
    companion::{Aim, Companion, is_leading},
    crossing::Crossing,
    duel::Duel,
    errands::{Deed, Errand, Errands, barred_room, things},
    events, fighter, outfitter,
    reflexes::Reflexes,
    retreat::Retreat,
};
use crate::{
    base::{Bounds, TICKS_PER_SECOND, Ticks},
    campaign::{Run, Step},
    dungeon::Library,
    motion::{Action, Input, Stance, feel::BODY},
    proof::Place,
    sim::{Act, Command, Enemy, Event, MOST_PLAYERS, PlayerId, Strike, Usable, Viewpoint, World},
};

/// Several times the longest that a floor has taken it.
const TIME_LIMIT: Ticks = 30 * 60 * TICKS_PER_SECOND;
/// A fight that draws no blood for this long is walked away from, for as long again.
const STALEMATE: Ticks = 4 * TICKS_PER_SECOND;
/// More than a cloud's life. After that it takes its chance.
const LONGEST_WAIT: Ticks = 260;

/// How a pilot plays.
#[derive(Clone, Copy, Debug)]
pub struct PlayStyle {
    /// Otherwise it knows the way out, and goes straight there.
    pub explores: bool,
    /// Otherwise it fights only what bars the exit.
    pub seeks_fights: bool,
    /// How long a foe is in sight, or a wind-up lasts, before it is seen.
    pub reaction: Ticks,
    /// The share of wind-ups that it fails to see at all.
    pub lapse_percent: u32,
    /// How late a dodge may be.
    pub slop: Ticks,
    pub draft: Draft,
    /// In a guardian's arena.
    pub pulling: Pulling,
}

impl PlayStyle {
    pub const DIRECT: PlayStyle = PlayStyle {
        explores: false,
        seeks_fights: true,
        reaction: 15,
        lapse_percent: 0,
        slop: 0,
        pulling: Pulling::OnCue,
        draft: Draft::Build,
    };
    pub const HUMAN: PlayStyle = PlayStyle {
        explores: true,
        seeks_fights: true,
        reaction: 15,
        lapse_percent: 30,
        slop: 4,
        pulling: Pulling::OnCue,
        draft: Draft::Build,
    };
}

#[derive(Clone, Debug)]
pub struct Pilot {
    player: PlayerId,
    style: PlayStyle,
    navigator: Navigator,
    climber: Climber,
    companion: Companion,
    crossing: Crossing,
    duel: Duel,
    errands: Errands,
    reflexes: Reflexes,
    retreat: Retreat,
    /// The serials of the foes in sight, each with the tick on which it came into view.
    in_sight: Vec<(u32, Ticks)>,
    fruitless_for: Ticks,
    waited_for: Ticks,
}

impl Pilot {
    pub fn new(world: Viewpoint, style: PlayStyle) -> Pilot {
        let (errands, reflexes) = (Errands::new(world, style), Reflexes::new(world, style));
        Pilot {
            player: world.hero.id,
            style,
            navigator: Navigator::new(world.level()),
            climber: Climber::default(),
            companion: Companion::default(),
            crossing: Crossing::new(world),
            duel: Duel::new(world, style),
            errands,
            reflexes,
            retreat: Retreat::new(world),
            in_sight: Vec::new(),
            fruitless_for: 0,
            waited_for: 0,
        }
    }

    /// What it would do in a menu before the next tick.
    pub fn command(&self, world: &World) -> Option<Step> {
        let world = Some(world.seen_by(self.player)).filter(|it| !it.hero.is_down())?;
        outfitter::command(world, self.style.draft)
            .or_else(|| {
                self.errands.turn_due(world).filter(|_| is_leading(world)).map(Command::Turn)
            })
            .or_else(|| events::answer(world).filter(|_| self.style.explores && is_leading(world)))
            .map(|command| Step::Command(self.player, command))
    }

    /// The input for the next tick, or `None` if the pilot sees no way on.
    pub fn input(&mut self, world: &World) -> Option<Input> {
        let world = world.seen_by(self.player);
        if world.is_frozen() || world.outcome().is_some() || world.hero.is_down() {
            return Some(Input::NONE);
        }
        if self.navigator.keep_up(world.level()) {
            self.crossing = Crossing::new(world);
        }
        if self.errands.keep_up(world) {
            (self.retreat, self.climber) = (Retreat::new(world), Climber::default());
        }
        if world.own_events().any(|event| *event == Event::Drawn) {
            (self.climber, self.retreat) = (Climber::default(), Retreat::new(world));
            self.navigator.walker_near(world.hero.tile());
            self.companion.forget_heel();
        }
        self.reflexes.watch(world);
        self.retreat.watch(world);
        self.duel.watch(world);
        if let Some(keys) = self.climber.under_way(world).or_else(|| self.reflexes.under_way(world))
        {
            return Some(keys);
        } else if world.hero.spiked + world.hero.stunned > 0 {
            return Some(Input::NONE);
        }
        let intent = match self.work_levers(world).or_else(|| self.fight(world)) {
            Some(input) => input,
            None if world.hero.act != Act::Free => Input::NONE,
            None => self.keep_company(world).or_else(|| self.run_errand(world))?,
        };
        self.reflexes.consider(world, intent);
        Some(self.reflexes.under_way(world).unwrap_or(intent))
    }

    fn work_levers(&mut self, world: Viewpoint) -> Option<Input> {
        is_leading(world).then_some(())?;
        let input = self.duel.input(world, &mut self.navigator.walker)?;
        Some(fighter::tend_wounds(world, &fighter::foes(world)).unwrap_or(input))
    }

    fn fight(&mut self, world: Viewpoint) -> Option<Input> {
        let (body, foes) = (&world.hero.body, self.noticed_foes(world));
        let is_unsteady = body.stance == Stance::Ladder
            || body.standing_place(world.terrain()).is_some_and(|at| !world.terrain().is_firm(at));
        if self.navigator.walker.is_mid_move() && world.hero.act == Act::Free || is_unsteady {
            return None;
        }
        if let Some(input) = fighter::tend_wounds(world, &foes).or_else(|| fighter::scout(world)) {
            return Some(input);
        }
        let bars_exit = |foe: &Enemy| {
            foe.post.is_some()
                || world.enemies().guardian().is_some()
                || barred_room(world).is_some()
        };
        let mut targets = foes.into_iter().filter(|foe| self.style.seeks_fights || bars_exit(foe));
        let attack = targets.find_map(|foe| fighter::attack(world, foe));
        let is_counting = attack.is_some() || self.fruitless_for >= STALEMATE;
        self.fruitless_for = if fighter::drew_blood(world) {
            0
        } else {
            (self.fruitless_for + Ticks::from(is_counting)) % (2 * STALEMATE)
        };
        attack.filter(|_| self.fruitless_for < STALEMATE)
    }

    /// Those that have been in sight for as long as it takes to react.
    fn noticed_foes<'a>(&mut self, world: Viewpoint<'a>) -> Vec<&'a Enemy> {
        let foes = fighter::foes(world);
        let since = |foe: &Enemy| {
            self.in_sight
                .iter()
                .find(|&&(serial, _)| serial == foe.serial)
                .map_or(world.tick(), |&(_, since)| since)
        };
        let noticed = foes
            .iter()
            .copied()
            .filter(|foe| world.tick() - since(foe) >= self.style.reaction)
            .collect();
        self.in_sight = foes.iter().map(|foe| (foe.serial, since(foe))).collect();
        noticed
    }

    fn keep_company(&mut self, world: Viewpoint) -> Option<Input> {
        let Errand { place, deed } = match self.companion.aim(world)? {
            Aim::Go(errand) => errand,
            Aim::Wait => {
                return Some(by_base_moves(
                    world,
                    self.navigator.walker.finish_move(&world.hero.body),
                ));
            }
            Aim::Raise => return Some(Input::NONE.holding(Action::Interact)),
        };
        let (walker, goal) =
            (self.navigator.walker_near(world.hero.tile()), Place::standing(place));
        let walking = if self.crossing.waits(world, walker, goal) {
            None
        } else {
            walker.input(&world.hero.body, goal)
        };
        let is_at_hand = match world.usable() {
            Some(Usable::Find(index)) => world.finds()[index].place == place,
            Some(Usable::Merchant(index)) => world.props()[index].place == place,
            _ => false,
        };
        let input = by_base_moves(world, walking.unwrap_or_default());
        Some(if deed == Deed::Use && is_at_hand { input.pressing(Action::Interact) } else { input })
    }

    fn run_errand(&mut self, world: Viewpoint) -> Option<Input> {
        let may_loot = self.style.explores && barred_room(world).is_none();
        let place = self
            .retreat
            .refuge(world)
            .or_else(|| may_loot.then(|| self.climber.next_place(world))?);
        let errand = match place {
            Some(place) => Errand { place, deed: Deed::Visit },
            None => self.errands.next(world),
        };
        if let Some(keys) = self.climber.under_way(world) {
            return Some(keys);
        }
        let body = &world.hero.body;
        let to_place = errand.place.floor() - body.feet;
        if errand.deed == Deed::Strike
            && body.stance == Stance::Ground
            && to_place.y.0 == 0
            && to_place.x.abs() <= BODY.height
        {
            return Some(Input::toward(to_place.x.signum(), 0).pressing(Action::Attack));
        } else if self.waits_for_cloud(world, errand) {
            return Some(Input::NONE);
        }
        let is_wanted =
            |place| things(world).any(|thing| thing == Errand { place, deed: Deed::Use });
        let uses = match world.usable() {
            Some(Usable::Exit) => errand.place == world.level().exit && !world.is_exit_barred(),
            Some(Usable::Prop(index)) if Some(world.props()[index].place) == world.seal() => {
                world.enemies().guards_left() == 0
            }
            Some(Usable::Prop(index) | Usable::Merchant(index)) => {
                let place = world.props()[index].place;
                is_wanted(place) || self.climber.wants(place)
            }
            Some(Usable::Find(index)) => is_wanted(world.finds()[index].place),
            Some(Usable::Lever(_) | Usable::Winch(_) | Usable::Partner) | None => false,
        };
        let stop = self.navigator.next_stop(world, errand.place);
        let walker = &mut self.navigator.walker;
        let waits = self.crossing.waits(world, walker, stop.place);
        let walking = if waits { Some(Input::NONE) } else { walker.input(body, stop.place) };
        // Bars always rise in the end.
        let input = stop.input(world, walking.or(barred_room(world).map(|_| Input::NONE))?);
        let input = by_base_moves(world, input);
        Some(if uses { input.pressing(Action::Interact) } else { input })
    }

    /// On a ladder, until a cloud overhead is gone.
    fn waits_for_cloud(&mut self, world: Viewpoint, errand: Errand) -> bool {
        let body = &world.hero.body;
        let is_overhead = |strike: &Strike| {
            strike.is_hostile()
                && strike.bounds().overlaps(Bounds::of(body.feet.above(BODY.height), BODY))
        };
        let wants_to = body.stance == Stance::Ladder
            && errand.place.y < world.hero.tile().y
            && world.strikes().iter().any(is_overhead);
        self.waited_for = if wants_to { self.waited_for + 1 } else { 0 };
        wants_to && self.waited_for < LONGEST_WAIT
    }
}

/// A swimmer's stroke may fall just after a leap from the water, where it would be a second jump.
fn by_base_moves(world: Viewpoint, mut input: Input) -> Input {
    let hero = world.hero;
    if hero.agility.answer(&hero.body, input, &hero.character.moves, world.terrain()).is_some() {
        input.pressed = input.pressed.without([Action::Jump].into_iter().collect());
    }
    input
}

/// Has a pilot play the floor as each player, and shows `watch` each tick. Returns whether they left.
pub fn play_floor(run: &mut Run, style: PlayStyle, mut watch: impl FnMut(&World)) -> bool {
    let players = run.world().players().iter();
    let mut pilots =
        Vec::from_iter(players.map(|it| Pilot::new(run.world().seen_by(it.id), style)));
    let (deadline, no_sections) = (run.world().tick() + TIME_LIMIT, Library::default());
    let apply = |run: &mut Run, step| run.apply(step, &no_sections).expect("no floor is built");
    while run.world().outcome().is_none() && run.world().tick() < deadline {
        let mut inputs = [Input::NONE; MOST_PLAYERS];
        for pilot in &pilots {
            pilot.command(run.world()).into_iter().for_each(|step| apply(run, step));
        }
        for (pilot, input) in pilots.iter_mut().zip(&mut inputs) {
            let Some(own) = pilot.input(run.world()) else { return false };
            *input = own;
        }
        apply(run, Step::Tick(inputs));
        watch(run.world());
    }
    run.world().has_left()
}

/// Goes straight for the way out, by inputs alone. Returns the floor as it ends.
pub fn walk(world: World, watch: impl FnMut(&World)) -> World {
    let mut run = Run::on(world);
    play_floor(&mut run, PlayStyle::DIRECT, watch);
    run.into_world()
}

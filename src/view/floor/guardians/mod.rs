//! A guardian's poses, and its arena's fittings.

mod fittings;
mod roof;

pub(super) use self::{
    fittings::{draw_before, draw_behind},
    roof::Roof,
};
use crate::{
    base::Ticks,
    content::{Gait, SpriteId, sprite},
    sim::{Antlers, Bout, Enemy, EnemyState, Ploy, Reel, Sluice, Stage, Throne},
};

const BARE_KING: [(SpriteId, SpriteId); 10] = [
    (sprite!("king/idle"), sprite!("bare_king/idle")),
    (sprite!("king/move"), sprite!("bare_king/move")),
    (sprite!("king/windup"), sprite!("bare_king/windup")),
    (sprite!("king/attack"), sprite!("bare_king/attack")),
    (sprite!("king/windup_b"), sprite!("bare_king/windup_b")),
    (sprite!("king/attack_b"), sprite!("bare_king/attack_b")),
    (sprite!("king/windup_c"), sprite!("bare_king/windup_c")),
    (sprite!("king/attack_c"), sprite!("bare_king/attack_c")),
    (sprite!("king/roar"), sprite!("bare_king/roar")),
    (sprite!("king/death"), sprite!("bare_king/death")),
];

/// `usual` is the sprite and frame that it would have as any other enemy.
pub(super) fn pose(
    bout: &Bout,
    guardian: &Enemy,
    usual: (SpriteId, usize),
    time: Ticks,
) -> (SpriteId, usize) {
    let (table, elapsed) = (bout.table(), bout.pace.in_stage);
    let looped = |sprite: SpriteId| (sprite, sprite.looped(time));
    let (sprite, frame) = match (bout.pace.stage, bout.ploy()) {
        (Stage::Dormant, _) => (table.entrance, 0),
        (Stage::Entering, _) => {
            (table.entrance, table.entrance.once(elapsed, Bout::ENTRANCE_TICKS))
        }
        (Stage::Roaring, _) => (table.roar, table.roar.once(elapsed, Bout::ROAR_TICKS)),
        (Stage::Downed, _) => looped(table.downed),
        (_, Some(Ploy::Throne(Throne::Seated))) => looped(sprite!("king/sit")),
        (_, Some(Ploy::Throne(Throne::Mounting { .. } | Throne::Dismounting { .. }))) => {
            looped(sprite!("king/leap"))
        }
        (_, Some(Ploy::Antlers(Antlers::Caught))) => looped(sprite!("stag/caught")),
        (_, Some(Ploy::Reel(Reel::Stuck { .. }))) => looped(sprite!("great_toad/caught")),
        // Only its lure shows.
        (_, Some(Ploy::Sluice(Sluice::DownTheDrain))) => (table.entrance, 0),
        _ if usual.0 == sprite!("angler/move") && guardian.gait == Gait::Walks => {
            looped(sprite!("angler/crawl"))
        }
        // It hurries, when its idea has hold of it.
        _ if guardian.state == EnemyState::Held && usual.0 == guardian.kind.sprites.moving => {
            (usual.0, usual.0.looped(2 * time))
        }
        _ => usual,
    };
    (dressed(bout, sprite), frame)
}

/// The King has another set of sprites, for when he has lost his crown.
pub(super) fn dressed(bout: &Bout, sprite: SpriteId) -> SpriteId {
    let is_bare = matches!(bout.ploy(), Some(Ploy::Throne(Throne::Bare(_))));
    let twin = BARE_KING.iter().find(|&&(crowned, _)| is_bare && crowned == sprite);
    twin.map_or(sprite, |&(_, bare)| bare)
}

//! Who waits where. An enemy that is an object says so itself. The map's `spawns` property says it
//! by place, which is wrong once the enemy's tile has been moved.

use twisted_tower::{
    base::TilePos,
    content::{Draft, SpawnWish},
};

use super::{meaning::marker_for, remarks::Remarks};

const PLACE_AS_OBJECT: &str = "place the enemy with Insert Tile, and set its `kind` and `facing`";

/// Leaves in `spawns` the enemies' `own` wishes, and those of the property that still have an enemy.
pub fn settle(
    draft: &mut Draft,
    own: Vec<SpawnWish>,
    before: Option<&Draft>,
    remarks: &mut Remarks,
) {
    let listed = std::mem::take(&mut draft.spawns);
    let (placed, stale): (Vec<_>, Vec<_>) =
        listed.into_iter().partition(|wish| draft.can_spawn_at(wish.at));
    for wish in placed {
        if own.iter().any(|own| own.at == wish.at) {
            let remedy = "take it out of `spawns`";
            remarks.add_at(wish.at, "an enemy's own properties override `spawns`", remedy);
        } else {
            draft.spawns.push(wish);
        }
    }
    for wish in &own {
        if let Some(kind) = wish.unknown_kind() {
            let remedy = "give an `id` from `twisted-tower codex --json`, in lower case";
            remarks.add_at(
                wish.at,
                &format!("there is no enemy \"{kind:.40}\", so any may stand there"),
                remedy,
            );
        }
    }
    draft.spawns.extend(own);
    let is_new = |at: &TilePos| before.is_none_or(|before| !before.has_enemy(*at));
    let is_unnamed = |at: &TilePos| draft.spawns.iter().all(|wish| wish.at != *at);
    let enemies = draft.glyphs.positions().filter(|&at| draft.has_enemy(at));
    let mut free = Vec::from_iter(enemies.filter(is_new).filter(is_unnamed));
    for wish in stale {
        let marker = wish.kind.as_deref().and_then(marker_for);
        let suits = |at: &&TilePos| marker.is_none_or(|marker| draft.glyphs[**at] == marker);
        let suited = Vec::from_iter(free.iter().filter(suits).copied());
        // With no earlier room to go by, any of several might be the one that moved.
        let is_clear = before.is_some() || suited.len() == 1;
        let moved = suited.into_iter().min_by_key(|at| at.steps_to(wish.at)).filter(|_| is_clear);
        let who = format!("the {:.40} of `spawns`", wish.kind.as_deref().unwrap_or("enemy"));
        let Some(at) = moved else {
            let cause = format!("{who} is no longer at {}, and is left out", wish.at);
            remarks.add(cause, &format!("if it has moved, {PLACE_AS_OBJECT}"));
            continue;
        };
        let cause = format!("{who} was taken to have moved from {} to {at}", wish.at);
        remarks.add(cause, &format!("if that is wrong, {PLACE_AS_OBJECT}"));
        free.retain(|&other| other != at);
        draft.spawns.push(SpawnWish { at, ..wish });
    }
}

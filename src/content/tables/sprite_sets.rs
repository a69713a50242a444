//! The sprites that an enemy or a theme needs. A table names their folder.

use serde::Deserialize;

use crate::content::SpriteId;

/// In the order that their letters take in the name of a rock's sprite.
pub const ROCK_SIDES: [(char, i32, i32); 4] =
    [('n', 0, -1), ('e', 1, 0), ('s', 0, 1), ('w', -1, 0)];
pub const ROCK_CORNERS: [(&str, i32, i32); 4] =
    [("ne", 1, -1), ("nw", -1, -1), ("se", 1, 1), ("sw", -1, 1)];

#[derive(Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct EnemySprites {
    pub idle: SpriteId,
    pub moving: SpriteId,
    pub windup: SpriteId,
    pub attack: SpriteId,
    pub death: SpriteId,
    /// One that lurks needs it.
    pub hidden: Option<SpriteId>,
    /// One with a shield needs it.
    pub block: Option<SpriteId>,
}

impl TryFrom<String> for EnemySprites {
    type Error = String;

    fn try_from(folder: String) -> Result<EnemySprites, String> {
        let find = |name: &str| SpriteId::try_from(format!("{folder}/{name}"));
        Ok(EnemySprites {
            idle: find("idle")?,
            moving: find("move")?,
            windup: find("windup")?,
            attack: find("attack")?,
            death: find("death")?,
            hidden: find("hidden").ok(),
            block: find("block").ok(),
        })
    }
}

#[derive(Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct ThemeSprites {
    /// By a bit for each of [`ROCK_SIDES`] that is exposed. With none, the layer just inside.
    pub rock: [SpriteId; 16],
    pub inner_corners: [SpriteId; 4],
    pub deep_rock: SpriteId,
    /// By whether it goes on to the left, plus 2 if it goes on to the right.
    pub platforms: [SpriteId; 4],
    pub bracket: SpriteId,
    pub ladder: SpriteId,
    pub ladder_top: SpriteId,
    pub spikes: SpriteId,
    pub wall: SpriteId,
    pub far: SpriteId,
    pub middle: SpriteId,
    pub pillar_top: SpriteId,
    pub pillar_middle: SpriteId,
    pub pillar_base: SpriteId,
    pub torch: SpriteId,
    pub entrance: SpriteId,
    pub exit: SpriteId,
    pub exit_bars: SpriteId,
    pub percher_idle: SpriteId,
    pub percher_flee: SpriteId,
    pub crawler_idle: SpriteId,
    pub crawler_flee: SpriteId,
}

impl ThemeSprites {
    /// The rock that is exposed on these sides, such as `"ew"`.
    pub fn rock_facing(&self, sides: &str) -> SpriteId {
        let exposed = (0..4).filter(|&side| sides.contains(ROCK_SIDES[side].0));
        self.rock[exposed.map(|side| 1 << side).sum::<usize>()]
    }
}

impl TryFrom<String> for ThemeSprites {
    type Error = String;

    fn try_from(folder: String) -> Result<ThemeSprites, String> {
        let find = |name: &str| SpriteId::try_from(format!("{folder}/{name}"));
        let rock = |exposed: usize| {
            let letters = (0..4).filter(|side| exposed >> side & 1 == 1).map(|it| ROCK_SIDES[it].0);
            let letters = if exposed == 0 { "near".to_owned() } else { letters.collect() };
            find(&format!("rock_{letters}"))
        };
        let ends = ["single", "right", "left", "middle"];
        Ok(ThemeSprites {
            rock: all_found(std::array::from_fn(rock))?,
            inner_corners: all_found(
                ROCK_CORNERS.map(|(it, ..)| find(&format!("rock_inner_{it}"))),
            )?,
            deep_rock: find("rock_deep")?,
            platforms: all_found(ends.map(|end| find(&format!("platform_{end}"))))?,
            bracket: find("platform_bracket")?,
            ladder: find("ladder")?,
            ladder_top: find("ladder_top")?,
            spikes: find("spikes")?,
            wall: find("wall")?,
            far: find("far")?,
            middle: find("middle")?,
            pillar_top: find("pillar_top")?,
            pillar_middle: find("pillar_middle")?,
            pillar_base: find("pillar_base")?,
            torch: find("torch")?,
            entrance: find("entrance")?,
            exit: find("exit")?,
            exit_bars: find("exit_bars")?,
            percher_idle: find("percher_idle")?,
            percher_flee: find("percher_flee")?,
            crawler_idle: find("crawler_idle")?,
            crawler_flee: find("crawler_flee")?,
        })
    }
}

fn all_found<const N: usize>(
    found: [Result<SpriteId, String>; N],
) -> Result<[SpriteId; N], String> {
    let sprites: Vec<SpriteId> = found.into_iter().collect::<Result<_, _>>()?;
    Ok(std::array::from_fn(|index| sprites[index]))
}

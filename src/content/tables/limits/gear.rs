//! The limits of what the hero can hold, learn, gather and have made.

use super::{
    CHANCE, COST, Check, Checked, DURATION, SPEED, color, drops, effects::described, in_range,
    require, some, themes,
};
use crate::content::{
    ArmourKind, Bonus, Gift, Id, NodeKind, Perk, Potion, Rarity, Reaction, Recipe, Relic,
    RelicCondition, Resource, Reward, Shop, Spell, Swing, WeaponClass,
};

impl Check for WeaponClass {
    fn check(&self) -> Checked {
        within!(1..=200 => self.damage);
        some("combo", &self.combo)?;
        require(self.down.strike.bounces, "the strike of `down` must have `bounces`")?;
        self.swings().try_for_each(Swing::check)
    }
}

impl Check for Swing {
    fn check(&self) -> Checked {
        within!(DURATION => self.windup, self.recovery);
        super::each(&self.also)?;
        in_range("lunge", self.lunge.0.abs(), SPEED)
    }
}

impl Check for Bonus {
    fn check(&self) -> Checked {
        match &self.gives {
            &Gift::Stat(stat, amount) => (stat, amount).check(),
            Gift::On { chance_percent, effects, description, .. } => {
                within!(CHANCE => *chance_percent);
                described(effects, &description.replace("{chance}", ""))
            }
        }
    }
}

impl Check for Relic {
    fn check(&self) -> Checked {
        within!(1..=100 => self.chance_percent);
        in_range("families", self.families.len(), 1..=2)?;
        super::each(&self.costs)?;
        if let Some(RelicCondition::HealthUnder(percent)) = self.when {
            within!(1..=100 => percent);
        }
        described(&self.effects, &self.description.replace("{chance}", ""))
    }
}

impl Check for Reaction {
    fn check(&self) -> Checked {
        require(self.between.0 != self.between.1, "`between` needs two different ailments")?;
        described(&self.effects, &self.description)
    }
}

impl Check for Rarity {
    fn check(&self) -> Checked {
        within!(0..=3 => self.bonuses);
        within!(1..=300 => self.strength_percent);
        within!(1..=1000 => self.weight.0);
        within!(0..=1000 => self.weight.1);
        color(self.color)
    }

    fn check_together(rarities: &[Rarity]) -> Checked {
        require(
            rarities.iter().any(|rarity| rarity.bonuses >= 2),
            "a guardian's prize needs a rarity with 2 bonuses or more",
        )
    }
}

impl Check for ArmourKind {
    fn check(&self) -> Checked {
        some("gives", &self.gives)
    }
}

impl Check for Potion {
    fn check(&self) -> Checked {
        described(&self.effects, &self.description)
    }
}

impl Check for Spell {
    fn check(&self) -> Checked {
        within!(0..=1000 => self.mp);
        within!(DURATION => self.cooldown);
        self.glow.check()?;
        described(&self.effects, &self.description)
    }
}

impl Check for Perk {
    fn check(&self) -> Checked {
        some("gives", &self.gives)
    }
}

impl Check for Resource {
    fn check(&self) -> Checked {
        require(!self.description.is_empty(), "`description` is empty")
    }
}

/// A number of a resource.
impl Check for (Id<Resource>, u32) {
    fn check(&self) -> Checked {
        in_range(self.0.as_str(), self.1, 1..=999)
    }
}

impl Check for NodeKind {
    fn check(&self) -> Checked {
        themes(&self.themes)?;
        drops(&self.drops)
    }
}

impl Check for Recipe {
    fn check(&self) -> Checked {
        within!(1..=3 => self.tier);
        within!(COST => self.gold);
        super::each(&self.needs)?;
        match self.gives {
            Reward::Stat(stat, amount) => (stat, amount).check(),
            Reward::Resource(resource, count) => (resource, count).check(),
            Reward::Gold(amount) => in_range("Gold", amount, COST),
            _ => Ok(()),
        }
    }

    fn check_together(recipes: &[Recipe]) -> Checked {
        Shop::ALL.into_iter().try_for_each(|shop| {
            require(
                recipes.iter().any(|recipe| recipe.shop == shop),
                format!("the {shop:?} has no recipe"),
            )
        })
    }
}

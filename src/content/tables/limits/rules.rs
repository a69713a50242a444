//! The limits of the tower's and the island's rules, and of themes.

use super::{CHANCE, Check, Checked, DURATION, PERCENT, drops, each, in_range, require, some};
use crate::content::{
    BuildingKind, Burden, DEPTHS, Dressing, FoundMove, GLYPHS, Purpose, Stat, Stock, Theme,
    TwistedRule, asset_text,
    tables::{
        island::IslandRules,
        rules::{Practice, Rules},
    },
};

impl Check for Rules {
    fn check(&self) -> Checked {
        each(
            self.hero
                .iter()
                .chain(&self.each_level)
                .chain(&self.tiers.gives)
                .chain(&self.pair.gives),
        )?;
        within!(1..=600 => self.pair.raising_ticks);
        for pool in [Stat::MaxHp, Stat::MaxMp] {
            require(self.hero.iter().any(|gift| gift.0 == pool), format!("`hero` needs {pool:?}"))?;
        }
        each(self.late_roll.iter().chain(&self.slam))?;
        self.move_depths.iter().try_for_each(|&depth| in_range("move_depths", depth, DEPTHS))?;
        require(
            self.move_depths.len() <= FoundMove::ALL.len(),
            "there are more `move_depths` than moves",
        )?;
        within!(0..=10_000 => self.temper_gold);
        within!(DEPTHS => self.relics.first_depth);
        within!(1..=200 => self.relics.damage);
        within!(1..=5 => self.relics.kin_for_great);
        within!(1..=5 => self.relics.most_copies);
        within!(0..=100 => self.relics.copy_percent, self.relics.kin_percent);
        require(!self.first_weapons.is_empty(), "`first_weapons` is empty")?;
        within!(10..=1000 => self.exp_for_level.0, self.exp_for_level.1);
        within!(1..=200 => self.spell_damage, self.mp_orb, self.chest_gold);
        within!(1..=15 => self.pack_slots);
        within!(0..=100 => self.flask_percent, self.spikes_percent, self.trap_percent, self.most_armour_percent);
        within!(0..=50 => self.gear_percent_per_depth, self.reward_percent_per_depth);
        within!(PERCENT => self.crit_percent, self.strong_percent, self.weak_percent);
        within!(CHANCE => self.elemental_weapon_percent, self.marker_filled_percent.0, self.marker_filled_percent.1);
        within!(CHANCE => self.elite_percent_per_depth, self.mp_drop_percent, self.item_drop_percent);
        for (enemy_hp_percent, enemy_damage_percent) in
            self.enemy_hp_percent.0.into_iter().zip(self.enemy_damage_percent.0)
        {
            within!(100..=2000 => enemy_hp_percent, enemy_damage_percent);
        }
        let (elite, weights) = (&self.elite, &self.item_weights);
        within!(100..=500 => elite.hp_percent, elite.damage_percent, elite.reward_percent);
        within!(DEPTHS => elite.first_affix_depth);
        within!(0..=100 => self.stolen_percent);
        within!(0..=100 => self.pilgrims_percent);
        within!(CHANCE => self.event_percent, self.pair_percent, elite.recovery_percent, elite.item_drop_percent);
        within!(1..=1000 => weights.weapon, weights.armour, weights.tome, weights.potion);
        [&self.chest_drops, &self.pot_drops, &self.seal_drops].into_iter().try_for_each(drops)?;
        self.ware_gold.into_iter().try_for_each(|gold| in_range("ware_gold", gold, 0..=10_000))?;
        in_range("the number of tiers", self.tiers.count(), 1..=10)?;
        each(self.tiers.rules.iter().map(|rule| &rule.burden))?;
        self.practice.check()?;
        each(self.tiers.burdens.iter().chain(&self.pair.burdens))
    }
}

impl Check for Practice {
    fn check(&self) -> Checked {
        require(!self.perks.is_empty(), "`perks` is empty")?;
        require(!self.relics.is_empty(), "`relics` is empty")?;
        let is_whole = self.arrivals.len() == DEPTHS.count() - 1;
        require(is_whole, "`arrivals` needs a row for each floor but the first")?;
        for arrival in &self.arrivals {
            within!(1..=50 => arrival.level);
            within!(0..=20 => arrival.rare_finds);
            within!(0..=100_000 => arrival.gold);
            within!(DEPTHS => arrival.weapon.0, arrival.armour.0);
        }
        Ok(())
    }
}

impl Check for TwistedRule {
    fn check(&self) -> Checked {
        some("burdens", &self.burdens)?;
        each(&self.gives)
    }
}

impl Check for Burden {
    fn check(&self) -> Checked {
        match self {
            Burden::Harm(percent) | Burden::EnemyHp(percent) | Burden::Elites(percent) => {
                in_range("percent", *percent, 0..=100)
            }
            Burden::OnDeath(effects) | Burden::OnPull(effects) => each(effects),
            Burden::Every(ticks, effects) => in_range("Every", *ticks, DURATION).and(each(effects)),
            Burden::Pursuer(kind) => require(!kind.is_guardian(), "a guardian cannot pursue"),
            Burden::Dark | Burden::NoMap | Burden::NoFlask | Burden::NoSpells => Ok(()),
            Burden::Clockwork | Burden::Portcullis | Burden::NoRefill | Burden::Wrath => Ok(()),
        }
    }
}

impl Check for IslandRules {
    fn check(&self) -> Checked {
        within!(1..=100 => self.first_turns, self.grow_every, self.twist_every, self.raid_every);
        within!(1..=100 => self.turns_to_fall, self.mark_turns, self.most_people, self.raiders.1);
        within!(0..=100 => self.turns_for_any_leg, self.town_hands, self.food_to_grow, self.tower_kills);
        within!(1..=self.most_people => self.first_people);
        within!(1..=self.raiders.1 => self.raiders.0);
        within!(0..=1000 => self.village_stone.0, self.village_stone.1, self.rescue_prayer);
        within!(0..=1000 => self.ward_prayer.0, self.ward_prayer.1);
        within!(1..=6 => self.camps);
        within!(1..=20 => self.march_tiles, self.tower_range, self.siege_tiles);
        within!(-1000..=1000 => self.feast.food, self.feast.stone, self.feast.prayer);
        each([&self.first_stock, &self.town_gives, &self.plunder])?;
        self.gift_for_camp.check()
    }
}

impl Check for Stock {
    fn check(&self) -> Checked {
        within!(0..=1000 => self.food, self.stone, self.prayer);
        Ok(())
    }
}

impl Check for BuildingKind {
    fn check(&self) -> Checked {
        let (stat, for_each, most) = self.gift;
        each([&(stat, for_each), &(stat, most)])?;
        each([&self.cost, &self.gives, &self.bonus])?;
        each(&self.needs)
    }

    fn check_together(kinds: &[BuildingKind]) -> Checked {
        require(
            kinds.iter().any(|kind| kind.purpose == Purpose::Beacon),
            "with no Beacon, the island cannot be won",
        )
    }
}

impl Check for Theme {
    fn check(&self) -> Checked {
        within!(0..=100 => self.ambient_percent.0, self.ambient_percent.1, self.ambient_percent.2);
        require(
            GLYPHS.iter().any(|glyph| glyph.0 == self.feature),
            format!("`feature` is {:?}, which is not a glyph", self.feature),
        )?;
        let file = self.dressing_file();
        require(!asset_text(&file).is_empty(), format!("there is no {file}"))?;
        self.torch.check()
    }
}

impl Check for Dressing {
    fn check(&self) -> Checked {
        within!(0..=1000 => self.per_mille);
        each(&self.light)
    }
}

//! Draws the island, and the panels and prompts over it.

use super::{IslandScreen, TWIST_TICKS, build_panel::BuildPanel, report, rescue_sites, tutorial};
use crate::{
    base::{Px, Ticks, TilePos},
    campaign::{
        Profile,
        island::{Island, is_in_tower_range},
    },
    content::Purpose,
    input::Controls,
    render::{
        Canvas, Color, Paint, ink,
        text::{BODY, HEADING},
    },
    view::island::{IslandView, spot},
};

const MARCH_TICKS: Ticks = 40;

impl IslandScreen {
    /// With `controls`, it also shows what can be done.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        profile: &Profile,
        controls: Option<&Controls>,
        tick: Ticks,
        shakes: bool,
    ) {
        let Some(island) = &profile.island else { return };
        let (screen, at) = (canvas.area(), self.cursor.tile);
        let twisting =
            self.old_land.as_ref().map(|land| (land, self.age as f32 / TWIST_TICKS as f32));
        let (lit, marched) =
            (self.lit_tiles(island), (self.age as f32 / MARCH_TICKS as f32).min(1.0));
        let view = IslandView {
            island,
            tick,
            cursor: Some(at).filter(|_| twisting.is_none()),
            lit: &lit,
            marched,
            twisting,
        };
        let tremor = Px::new((tick / 2 % 3) as i32 - 1, (tick / 3 % 2) as i32);
        canvas.seen_from(
            self.cursor.corner(screen)
                + if twisting.is_some() && shakes { tremor } else { Px::ZERO },
            |canvas| {
                view.draw(canvas);
                if let Some(building) = island.adrift.first().filter(|_| twisting.is_none()) {
                    view.draw_building(
                        canvas,
                        building,
                        spot(at).offset(0, -4),
                        Paint::PLAIN.faded(0.8),
                    );
                }
            },
        );
        let Some(controls) = controls else { return };
        if twisting.is_some() {
            HEADING.outlined(
                canvas,
                "The tower turns",
                Px::new(screen.w / 2, screen.h - 52),
                Color::of('K'),
            );
            return BODY.outlined(
                canvas,
                "The land is made anew",
                Px::new(screen.w / 2, screen.h - 34),
                Color::of(ink::TEXT),
            );
        }
        report::draw_stock(canvas, island);
        report::draw_countdowns(canvas, island);
        if let Some(panel) = &self.panel {
            panel.draw(canvas, island, &profile.bag, at);
            return panel.prompts(island, at).draw_footer(canvas, controls);
        }
        let advice = tutorial::advice(island, controls);
        report::draw_report(canvas, &self.report, advice.as_deref());
        let (line, color) = match self.refusal {
            Some(refusal) => (refusal.to_string(), 'r'),
            None => (report::describe_tile(island, at), ink::TEXT),
        };
        report::draw_caption(canvas, &line, color);
        self.prompts(island).draw_footer(canvas, controls);
    }

    /// Where a rescue or a lesson could go, or what a watchtower covers.
    fn lit_tiles(&self, island: &Island) -> Vec<TilePos> {
        let at = self.cursor.tile;
        let planned = self.panel.as_ref().and_then(BuildPanel::planned);
        let in_range = |&other: &TilePos| is_in_tower_range(at, other);
        if !island.adrift.is_empty() {
            rescue_sites(island)
        } else if planned
            .or(island.building_at(at).map(|building| building.kind))
            .is_some_and(|kind| kind.purpose == Purpose::Watchtower)
        {
            island.land.dry().filter(in_range).collect()
        } else {
            tutorial::suggested(island)
        }
    }
}

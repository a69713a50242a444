//! The built-in sections, as a set.

use twisted_tower::{
    Section,
    base::{Direction, Openings},
    content::{DEPTHS, Draft, Kit, Role, Theme, Tile, built_in_section_files},
    dungeon::Library,
    store::{Batch, SectionFile},
};

use crate::common::built_in_sections;

#[test]
fn every_built_in_section_is_sound_and_has_no_oddity() {
    let files = built_in_section_files().into_iter();
    let batch = Batch::of(files.map(|(path, bytes)| SectionFile::holding(path, bytes.into())));
    assert!(batch.count() >= 200);
    for file in batch.checked() {
        assert_eq!((&file.problems, &file.warnings), (&vec![], &vec![]), "{:?}", file.path);
    }
}

#[test]
fn each_set_of_openings_has_four_sections_in_each_kit_and_the_commonest_six() {
    let sections = built_in_sections();
    let count = |openings| sections.iter().filter(|section| section.openings() == openings).count();
    for openings in Openings::every_set() {
        for kit in Kit::ALL {
            let fits = |section: &&Section| {
                section.openings() == openings && section.terrain().width() == kit.size().0
            };
            assert!(sections.iter().filter(fits).count() >= 4, "{kit} {openings}");
        }
    }
    assert!(count(Openings::from_iter([Direction::Left, Direction::Right])) >= 6 * Kit::ALL.len());
    for (theme, depth) in
        Theme::all().iter().flat_map(|theme| DEPTHS.map(move |depth| (theme, depth)))
    {
        Library::built_in().covers(theme, depth, true).unwrap();
    }
}

#[test]
fn each_section_has_its_own_name_a_landmark_and_something_at_stake() {
    let sections = built_in_sections();
    for section in &sections {
        let has = |glyphs: &str| section.glyphs().iter().any(|(_, &glyph)| glyphs.contains(glyph));
        assert!(has("@") && has("i") && has("ef^$*"), "{}", section.name());
        assert_eq!(sections.iter().filter(|other| other.name() == section.name()).count(), 1);
    }
}

/// Of the inner tiles that are not air in one room or the other, the percentage that are alike.
fn likeness(one: &Section, other: &Section) -> usize {
    let (one, other) = (one.terrain(), other.terrain());
    if (one.width(), one.height()) != (other.width(), other.height()) {
        return 0;
    }
    let inner = one
        .positions()
        .filter(|at| (1..one.width() - 1).contains(&at.x) && (1..one.height() - 1).contains(&at.y));
    let pairs: Vec<_> = inner
        .map(|at| (one[at], other[at]))
        .filter(|&pair| pair != (Tile::Air, Tile::Air))
        .collect();
    100 * pairs.iter().filter(|(a, b)| a == b).count() / pairs.len().max(1)
}

#[test]
fn no_two_sections_are_near_copies() {
    let sections = built_in_sections();
    assert_eq!(likeness(&sections[0], &sections[0]), 100);
    for (index, one) in sections.iter().enumerate() {
        let forms = [one.clone(), one.mirrored()];
        for other in &sections[..index] {
            let most = forms.iter().map(|form| likeness(form, other)).max().unwrap();
            assert!(most < 85, "{} and {} are {most}% alike", one.name(), other.name());
        }
    }
}

#[test]
fn no_form_of_a_room_holds_the_feature_of_a_theme_that_is_not_its_own() {
    for (path, bytes) in built_in_section_files() {
        let draft = Draft::read(bytes).unwrap();
        let forms = draft.parts.iter().flat_map(|part| &part.drawn).chain([&draft.glyphs]);
        let glyphs = String::from_iter(forms.flat_map(|form| form.lines()));
        let uses_it = |theme: &&Theme| {
            draft.role == Role::Room
                && theme.kit == draft.kit
                && (draft.themes.is_empty() || draft.themes.contains(&theme.name))
        };
        for own in Theme::all().iter().filter(uses_it) {
            let mut foreign =
                Theme::all().iter().map(|theme| theme.feature).filter(|&it| it != own.feature);
            assert_eq!(foreign.find(|&it| glyphs.contains(it)), None, "{path:?}");
        }
    }
}

use rand::RngExt;
use twisted_tower::{
    base::{Seed, TilePos},
    campaign::island::{FRONTIER_UNIT, Ground, Land, frontier},
};

/// Each land with the one that the next Twist makes of it.
fn twists() -> impl Iterator<Item = (Land, Land)> {
    (0..300u64).flat_map(|seed| {
        let seed = Seed::from(seed);
        let lands = Vec::from_iter(
            std::iter::successors(Some(Land::first(&seed)), |land| Some(land.twisted(&seed)))
                .take(7),
        );
        lands.clone().into_iter().zip(lands.into_iter().skip(1))
    })
}

#[test]
fn every_land_has_a_rim_of_sea_plains_mountains_and_the_town() {
    for (land, next) in twists() {
        let (rows, dry) = (land.rows(), land.dry().count());
        let mountains = rows.concat().matches('^').count();
        assert!(
            rows.len() == 20
                && rows
                    .iter()
                    .all(|row| row.len() == 20 && row.starts_with('~') && row.ends_with('~'))
        );
        assert_eq!([&rows[0], &rows[19]], [&"~".repeat(20); 2]);
        assert!(mountains >= 3 && 100 * mountains <= 30 * dry, "{rows:#?}");
        assert!(
            [land.town, land.tower(), land.origin].iter().all(|&at| land.at(at) == Ground::Plain)
        );
        assert!(land.at(next.origin) != Ground::Sea && land.town == next.town);
    }
}

#[test]
fn a_twist_leaves_about_half_of_the_land_dry() {
    let (before, kept) = twists().fold((0, 0), |(before, kept), (land, next)| {
        (
            before + land.dry().count(),
            kept + land.dry().filter(|&at| next.at(at) != Ground::Sea).count(),
        )
    });
    println!("{}% stays dry", 100 * kept / before);
    assert!((45..=62).contains(&(100 * kept / before)));
}

/// Checks each point of the frontier, and that it parts each two neighbouring tiles of different sides.
fn check_frontier(ours: &[TilePos], theirs: &[TilePos]) -> usize {
    let edges = frontier(ours, theirs)
        .into_iter()
        .map(|ends| ends.map(|end| end.map(|along| along as f64 / FRONTIER_UNIT as f64)));
    let points = Vec::from_iter(edges.flat_map(|[from, to]| {
        (0..=200).map(move |step| {
            [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * f64::from(step) / 200.0)
        })
    }));
    let distance = |at: TilePos, [x, y]: [f64; 2]| (f64::from(at.x) - x).hypot(f64::from(at.y) - y);
    let lead = |point| {
        [ours, theirs]
            .map(|side| side.iter().map(|&at| distance(at, point)).fold(f64::MAX, f64::min))
    };
    for &point in &points {
        let [to_ours, to_theirs] = lead(point);
        assert!((to_ours - to_theirs).abs() < 0.001, "{point:?} {ours:?} {theirs:?}");
    }
    let is_ours = |at: TilePos| lead(at.pair().map(f64::from)).is_sorted();
    for at in (0..19 * 19).map(|index| TilePos::new(index % 19, index / 19)) {
        let is_parted =
            [at.offset(1, 0), at.below()].into_iter().any(|next| is_ours(next) != is_ours(at));
        assert!(
            !is_parted || points.iter().any(|&point| distance(at, point) < 1.1),
            "a gap at {at}: {ours:?} {theirs:?}"
        );
    }
    points.len()
}

#[test]
fn each_point_of_the_frontier_is_equally_far_from_each_side() {
    let tiles = |pairs: &[(i32, i32)]| Vec::from_iter(pairs.iter().copied().map(TilePos::from));
    let cases: [[&[(i32, i32)]; 2]; 4] = [
        [&[(3, 4)], &[(15, 9)]],
        [&[(2, 5), (6, 5), (14, 5)], &[(9, 5), (17, 5)]],
        [&[(2, 2), (8, 8)], &[(5, 5), (11, 11)]],
        [&[(5, 5), (9, 9)], &[(5, 9), (9, 5)]],
    ];
    for [ours, theirs] in cases {
        assert!(check_frontier(&tiles(ours), &tiles(theirs)) > 0);
    }
    assert_eq!(check_frontier(&tiles(&[(3, 4), (9, 9)]), &[]), 0);
    let mut random = Seed::from(1).stream(0, "sites");
    for _ in 0..150 {
        let mut sites = Vec::from_iter(
            (0..random.random_range(4..30))
                .map(|_| TilePos::new(random.random_range(1..19), random.random_range(1..19))),
        );
        sites.sort_by_key(|at| (at.x * 7 + at.y * 3) % 11 * 400 + at.x * 20 + at.y);
        sites.dedup();
        assert!(check_frontier(&sites[2..], &sites[..2]) > 0);
    }
}

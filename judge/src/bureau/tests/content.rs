//! The table of papers has the shapes that the rules promise, and spreads everything evenly.

use std::collections::{BTreeMap, BTreeSet};

use super::*;

fn papers() -> impl Iterator<Item = &'static Paper> {
    Edition::of(Bureau::RULES).papers.iter()
}

/// A side as the rules write it, with its letters given in order of first use.
fn pattern(paper: &Paper) -> String {
    let (mut gauges, mut tokens) = ("ghi".chars(), "tuv".chars());
    let (mut gauges_met, mut tokens_met) = (BTreeSet::new(), BTreeSet::new());
    let other = Direction::ALL[1 - paper.first_side as usize];
    let sides = [paper.first_side, other].map(|direction| {
        let (side, mut parts) = (paper.effects(direction), Vec::new());
        for gauge in Gauge::ALL
            .into_iter()
            .filter(|&gauge| side.gauges[gauge] != 0)
        {
            assert!(gauges_met.insert(gauge), "{}", paper.id);
            let is_family = paper.stain().is_some_and(|(family, _)| family == gauge);
            let letter = if gauge == Gauge::Risk && !is_family {
                'R'
            } else {
                gauges.next().unwrap()
            };
            parts.push(format!("{letter}{:+}", side.gauges[gauge]));
        }
        for token in Token::ALL
            .into_iter()
            .filter(|&token| side.tokens[token] != 0)
        {
            assert!(tokens_met.insert(token), "{}", paper.id);
            parts.push(format!(
                "{}{:+}",
                tokens.next().unwrap(),
                side.tokens[token]
            ));
        }
        parts.extend((side.tag > 0).then(|| format!("x+{}", side.tag)));
        parts.extend(side.gives_asset.then(|| "asset".to_owned()));
        parts.extend(side.continues_news.then(|| "next".to_owned()));
        parts.join(" ")
    });
    let grade = paper.stain().map_or("", |(_, grade)| grade.id());
    format!("{}{grade}: {}", paper.kind().id(), sides.join(" | "))
}

fn tally<T: Ord>(items: impl Iterator<Item = T>) -> BTreeMap<T, u32> {
    let mut counts = BTreeMap::new();
    for item in items {
        *counts.entry(item).or_default() += 1;
    }
    counts
}

#[test]
fn there_are_so_many_papers_of_each_shape() {
    let expected = [
        ("routine: t-1 x+1 | u+1", 30),
        ("routine: t+2 | u+2", 12),
        ("routine: g-1 t-1 | h-1 u-1", 18),
        ("crisis: g+2 | h+2", 12),
        ("crisis: g+1 R+1 | h+1 t-3", 12),
        ("operation: t-2 asset | u-1 x+1", 18),
        ("project: g+1 asset | h+1 x+2", 9),
        ("project: g+3 x+2 asset | h+1", 3),
        ("contaminationC: g+1 | t-2", 8),
        ("contaminationB: g+1 | h+1 t-1", 8),
        ("contaminationA: g+2 | h+1 t-2", 8),
        ("contaminationS: g+3 | h+2 t-2", 8),
        ("news: g+1 next | t-2", 8),
        ("news: asset | g-1", 4),
    ];
    let expected = expected.map(|(shape, count)| (shape.to_owned(), count));
    assert_eq!(tally(papers().map(pattern)), expected.into());
    assert_eq!(tally(papers().map(|paper| paper.id)).len(), 158);
    let stains = tally(papers().filter_map(Paper::stain));
    assert_eq!(stains.into_values().collect::<Vec<_>>(), [2; 16]);
}

#[test]
fn news_moves_only_panic_and_intel() {
    for paper in papers().filter(|paper| paper.kind() == Kind::News) {
        for side in [Direction::Left, Direction::Right].map(|way| paper.effects(way)) {
            assert!(matches!(
                (side.gauges.0, side.tokens.0),
                ([0, 0, _, 0], [0, 0, _])
            ));
        }
    }
}

#[test]
fn everything_is_spread_evenly() {
    fn assert_even<T: Ord + std::fmt::Debug>(kinds: usize, items: impl Iterator<Item = T>) {
        let counts = tally(items);
        let (least, most) = (
            counts.values().min().unwrap(),
            counts.values().max().unwrap(),
        );
        assert!(
            counts.len() == kinds && most - least <= 1.max(most / 10),
            "{counts:?}"
        );
    }
    assert_even(3, papers().map(|paper| paper.tag));
    assert_even(10, papers().map(|paper| paper.story.0));
    assert_even(2, papers().map(|paper| paper.story.1));
    assert_even(2, papers().map(|paper| paper.first_side));
    assert_even(4, papers().map(|paper| paper.left_leaning));

    // Only News is bound to one gauge and one token.
    let sides = || {
        let others = papers().filter(|paper| paper.kind() != Kind::News);
        others.flat_map(|paper| [Direction::Left, Direction::Right].map(|way| paper.effects(way)))
    };
    for sign in [1, -1] {
        let gauges = |side: Effects| {
            Gauge::FATAL
                .into_iter()
                .filter(move |&gauge| side.gauges[gauge].signum() == sign)
        };
        let tokens = |side: Effects| {
            Token::ALL
                .into_iter()
                .filter(move |&token| side.tokens[token].signum() == sign)
        };
        assert_even(3, sides().flat_map(gauges));
        assert_even(3, sides().flat_map(tokens));
    }
}

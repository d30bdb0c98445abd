//! Worked examples of the rules. Whatever they do not state is as at the start, with no assets.

use super::Gauge::{Entropy, Panic, Resistance, Risk};
use super::Token::{Budget, Intel, Staff};
use super::*;

#[test]
fn the_deputy_takes_the_blame_once() {
    let mut game = given(|office| office.gauges[Panic] = 4);
    game.handle(Shape::Smudge(Panic, Budget), LEFT).unwrap();
    assert_eq!(
        (game.office().gauges[Panic], game.office().has_deputy),
        (1, false)
    );
    assert_eq!(
        (game.last_turn().blamed, game.is_over()),
        (Some(Panic), false)
    );
}

#[test]
fn the_deputy_cannot_stop_a_collapse_from_2() {
    let mut game = given(|office| office.gauges[Entropy] = 2);
    game.handle(Shape::Venture(Entropy, Panic), LEFT).unwrap();
    assert_eq!(
        (game.ending_number(), game.office().has_deputy),
        (Some(5), true)
    );
}

#[test]
fn a_collapse_is_coloured_by_its_tag_before_its_token() {
    for (place, gauge) in (0..).zip(Gauge::FATAL) {
        let (tag, token) = [
            (Tag::Force, Staff),
            (Tag::Surveillance, Intel),
            (Tag::Wealth, Budget),
        ][usize::from(place)];
        for (tags, tokens, first) in [(3, 5, 6), (2, 5, 9), (2, 4, 12)] {
            let mut game = given(|office| {
                (office.has_deputy, office.gauges[gauge]) = (false, 4);
                (office.tags[tag], office.tokens[token]) = (tags, tokens);
            });
            game.handle(Shape::Smudge(gauge, Budget), LEFT).unwrap();
            assert_eq!(game.ending_number(), Some(first + place));
        }
    }
}

#[test]
fn risk_never_collapses_but_bars_the_way_up() {
    let mut game = given(|office| (office.gauges[Risk], office.tags[Tag::Force]) = (4, 3));
    game.handle(Shape::Dilemma(Panic, Entropy), UP).unwrap();
    assert_eq!(
        (game.office().gauges.0, game.is_over()),
        ([1, 1, 1, 5], false)
    );
    assert_eq!(
        game.handle(Shape::Dilemma(Panic, Entropy), UP),
        Err(Refusal::RiskTooHigh)
    );
}

#[test]
fn every_swipe_in_debt_counts_toward_bankruptcy() {
    let mut game = given(|office| office.tokens[Budget] = 1);
    game.handle(Shape::Smudge(Panic, Budget), RIGHT).unwrap();
    game.handle(Shape::Investment(Intel, Staff), RIGHT).unwrap();
    assert_eq!(
        (game.office().tokens.0, game.office().bankruptcies),
        ([-1, 5, 4], 2)
    );
}

#[test]
fn debt_after_a_warning_is_a_hearing_unless_it_is_cooked() {
    let warned = in_council(|office| (office.is_warned, office.tokens[Staff]) = (true, -1));
    let (mut heard, mut cooked) = (warned.clone(), warned);
    heard.play(Action::Vote).unwrap();
    assert_eq!(heard.ending_number(), Some(9));

    cooked
        .play(Action::Intervene(Deal::CookDebt(Staff)))
        .unwrap();
    cooked.play(Action::Vote).unwrap();
    assert_eq!(
        (cooked.office().tokens.0, cooked.office().is_warned),
        ([4, 0, 1], false)
    );
    assert!(!cooked.is_over());
}

#[test]
fn five_bankruptcies_raise_every_gauge() {
    let mut game = in_council(|office| office.bankruptcies = 5);
    game.play(Action::Vote).unwrap();
    assert_eq!(
        (game.office().gauges.0, game.office().bankruptcies),
        ([2; 4], 0)
    );
}

#[test]
fn the_pipeline_runs_round_once() {
    let mut game = given(|office| office.assets = vec![Asset::Pen, Asset::Rope, Asset::Teapot]);
    game.handle(Shape::Investment(Staff, Budget), RIGHT)
        .unwrap();
    assert_eq!(game.office().tokens.0, [6, 5, 5]);
    assert_eq!(game.last_turn().fired, [0, 1, 2]);
}

#[test]
fn the_board_minds_the_week_risk_and_disposition() {
    let game = in_council(|office| {
        (office.week, office.gauges[Risk]) = (4, 3);
        office.leanings = Counts([-2, 2, 0, 0]);
    });
    let tiers = [Member::Snail, Member::Tiger, Member::Goblin].map(|member| game.tier_of(member));
    assert_eq!(tiers, [Tier::Ally, Tier::Rupture, Tier::Neutral]);
}

#[test]
fn the_chair_s_ending_comes_before_the_big_picture() {
    for (tag, first) in Tag::ALL.into_iter().zip(1..) {
        for (count, families_seen, expected) in [(5, 4, first), (4, 4, 4), (4, 3, 15)] {
            let mut game = in_council(|office| {
                (office.week, office.gauges[Risk], office.tokens[Budget]) = (4, 5, -1);
                (office.chairs_tag, office.tags[tag]) = (tag, count);
                office.families_seen = families_seen;
            });
            game.play(Action::Vote).unwrap();
            game.play(Action::Continue).unwrap();
            assert_eq!(game.ending_number(), Some(expected));
        }
    }
}

#[test]
fn only_a_third_different_story_tag_begins_phase_2() {
    let mut game =
        given(|office| (office.stories[Story::Cat], office.stories[Story::Moon]) = (1, 1));
    let before = game.deck.len();
    game.handle(Shape::Windfall(Budget, Staff), LEFT).unwrap();
    // Each swipe also draws the next paper.
    assert_eq!((game.deck.len(), game.office().phase()), (before - 1, 1));

    (
        game.view.office.stories[Story::Cat],
        game.view.office.stories[Story::Coup],
    ) = (0, 1);
    game.handle(Shape::Windfall(Budget, Staff), LEFT).unwrap();
    assert_eq!(
        (game.deck.len(), game.last_turn().new_phase),
        (before - 2 + 8, Some(2))
    );
}

#[test]
fn a_quarantined_myth_makes_news_and_returns_next_week() {
    let myth = paper(Shape::Stain(Grade::A, Entropy, Panic, Budget));
    let mut game = given(|office| {
        (office.assets, office.tray) = (vec![Asset::Rope], vec![TrayItem::Contamination(myth)]);
    });
    game.view.stage = Stage::Desk(myth);
    game.play(Action::Use(0)).unwrap();
    assert_eq!(game.view.paper().unwrap().news_part(), Some(1));
    assert_eq!(game.office().assets, [Asset::Rope]);
    game.begin_week(&mut Vec::new());
    let is_back = game.view.waiting == game.office().tray || game.view.paper() == Some(myth);
    assert!(is_back && !game.office().has_quarantined);
}

#[test]
fn friction_grows_with_risk_and_grade_to_a_limit() {
    let worst = paper(Shape::Stain(Grade::S, Resistance, Panic, Budget));
    let routine = paper(Shape::Windfall(Budget, Staff));
    for (risk, paper, tenths) in [
        (1, routine, 8),
        (1, worst, 12),
        (4, worst, 15),
        (5, worst, 15),
    ] {
        assert_eq!(
            given(|office| office.gauges[Risk] = risk)
                .office()
                .friction(paper),
            tenths
        );
    }
}

//! Swipes, assets and the dealing of a week.

use super::Gauge::{Entropy, Panic, Resistance, Risk};
use super::Token::{Budget, Intel, Staff};
use super::*;

#[test]
fn up_gives_the_good_of_both_sides_and_no_story_or_disposition() {
    let mut game =
        given(|office| (office.gauges, office.tags) = (Counts([3, 3, 1, 1]), Counts([3; 3])));
    game.handle(Shape::Remedy(Budget, Resistance, Staff, Entropy), UP)
        .unwrap();
    game.handle(Shape::Windfall(Budget, Intel), UP).unwrap();
    game.handle(Shape::Venture(Panic, Entropy), UP).unwrap();
    let office = game.office();
    assert_eq!(
        (office.gauges.0, office.tokens.0, office.tags.0),
        ([2, 2, 1, 4], [6, 4, 6], [3, 5, 3])
    );
    assert_eq!(
        (
            office.assets.len(),
            office.leanings.0,
            office.story_tags().count()
        ),
        (1, [0; 4], 0)
    );
}

#[test]
fn contamination_needs_its_grade_in_tags_and_up_destroys_one_copy() {
    for (shape, needed) in [
        (Shape::Smudge(Panic, Staff), 1),
        (Shape::Stain(Grade::B, Panic, Entropy, Staff), 2),
        (Shape::Stain(Grade::A, Panic, Entropy, Staff), 3),
        (Shape::Stain(Grade::S, Panic, Entropy, Staff), 4),
    ] {
        let mut game = given(|office| office.tray = vec![TrayItem::Contamination(paper(shape)); 2]);
        game.view.office.tags[Tag::Force] = needed - 1;
        assert_eq!(game.handle(shape, UP), Err(Refusal::TagTooLow));
        game.view.office.tags[Tag::Force] = needed;
        game.handle(shape, UP).unwrap();
        assert_eq!(game.office().tray.len(), 1);
    }
}

#[test]
fn values_stop_at_their_ends_and_a_token_at_9_still_fires() {
    let mut game = given(|office| {
        (office.tokens, office.assets) = (Counts([9, 8, -8]), vec![Asset::Club, Asset::Stove]);
    });
    for _ in 0..4 {
        game.handle(Shape::Windfall(Budget, Staff), LEFT).unwrap();
        // Nothing gives Budget back, so the second asset waits.
        assert_eq!(game.last_turn().fired, [0]);
    }
    assert_eq!(game.office().leanings.0, [3, -3, 0, 0]);
    game.handle(Shape::Gamble(Panic, Entropy, Intel), RIGHT)
        .unwrap();
    assert_eq!(game.office().tokens.0, [9, 9, -9]);
}

#[test]
fn the_pipeline_can_clear_a_debt_before_it_is_counted() {
    let mut game = given(|office| (office.tokens[Staff], office.assets) = (-1, vec![Asset::Pen]));
    game.handle(Shape::Windfall(Budget, Intel), LEFT).unwrap();
    assert_eq!(
        (game.office().tokens[Staff], game.office().bankruptcies),
        (0, 0)
    );
}

#[test]
fn override_is_spent_before_the_pipeline_and_only_when_it_is_needed() {
    let windfall = Shape::Windfall(Budget, Intel);
    let with_pen = given(|office| office.assets = vec![Asset::Pen]);
    let mut game = with_pen.clone();
    game.handle(windfall, Action::Use(0)).unwrap();
    assert_eq!(
        (game.office().tokens.0, game.office().gauges[Risk]),
        ([6, 4, 6], 2)
    );
    assert_eq!(game.office().assets, []);

    let mut game = with_pen;
    game.view.office.tags[Tag::Force] = 3;
    assert_eq!(
        game.handle(windfall, Action::Use(0)),
        Err(Refusal::OverrideNotNeeded)
    );
    game.view.office.gauges[Risk] = 5;
    assert_eq!(
        game.handle(windfall, Action::Use(0)),
        Err(Refusal::RiskTooHigh)
    );
    assert_eq!(
        game.handle(windfall, Action::Use(1)),
        Err(Refusal::NoSuchAsset)
    );
}

#[test]
fn the_other_powers_fit_certain_papers_and_are_no_swipe() {
    let shapes = [
        Shape::Smudge(Panic, Staff),
        Shape::Dilemma(Panic, Entropy),
        Shape::Report(1),
    ];
    for (asset, fits) in [
        (Asset::Club, [true, false, false]),
        (Asset::Rope, [true, false, false]),
        (Asset::Stove, [true, true, false]),
    ] {
        for (shape, fits) in shapes.into_iter().zip(fits) {
            let mut game =
                given(|office| (office.assets, office.tokens[Budget]) = (vec![asset], -1));
            let outcome = game.handle(shape, Action::Use(0));
            assert_eq!(outcome.err(), (!fits).then_some(Refusal::WrongPaper));
            assert_eq!(
                (game.office().bankruptcies, game.office().gauges.0),
                (0, [1; 4])
            );
        }
    }
}

#[test]
fn quarantine_works_once_a_week_however_many_are_held() {
    let mut game = given(|office| office.assets = vec![Asset::Rope, Asset::Music]);
    game.handle(Shape::Smudge(Panic, Staff), Action::Use(0))
        .unwrap();
    let again = game.handle(Shape::Smudge(Panic, Staff), Action::Use(1));
    assert_eq!(again, Err(Refusal::AlreadyQuarantined));
}

#[test]
fn a_converted_myth_makes_news_and_then_deals_a_routine_from_outside_the_deck() {
    let myth = Shape::Stain(Grade::S, Entropy, Panic, Budget);
    let mut game = given(|office| {
        (office.assets, office.tray) = (
            vec![Asset::Club],
            vec![TrayItem::Contamination(paper(myth))],
        );
    });
    let (deck, left) = (game.deck.clone(), game.view.papers_left());
    game.handle(myth, Action::Use(0)).unwrap();
    let news = game.view.paper().unwrap();
    let stops = |way: &Direction| !news.effects(*way).continues_news;
    game.play(Action::Swipe(
        Direction::ALL.into_iter().find(stops).unwrap(),
    ))
    .unwrap();

    let routine = game.view.paper().unwrap();
    assert!(routine.kind() == Kind::Routine && !deck.contains(&routine));
    assert_eq!(
        (&game.office().tray[..], game.view.papers_left()),
        (&[TrayItem::Converted][..], left)
    );
}

#[test]
fn a_news_story_runs_part_by_part_until_it_is_stopped() {
    let mut game = given(|office| office.tags = Counts([9; 3]));
    game.handle(Shape::Stain(Grade::A, Entropy, Panic, Budget), UP)
        .unwrap();
    let mut stopped = game.clone();
    stopped.play(UP).unwrap();
    assert_ne!(stopped.view.paper().unwrap().kind(), Kind::News);

    let story = game.view.paper().unwrap().id.trim_end_matches('1');
    for part in 1..=3 {
        let news = game.view.paper().unwrap();
        assert_eq!(news.id, format!("{story}{part}"));
        game.play(Action::Swipe(news.first_side)).unwrap();
    }
    assert_eq!(
        (game.office().gauges[Panic], game.office().assets.len()),
        (3, 1)
    );
}

#[test]
fn the_big_picture_counts_families_in_order_as_they_reach_the_desk() {
    let mut game = start(1);
    let seen = [Resistance, Entropy, Panic, Resistance, Entropy, Panic, Risk].map(|family| {
        game.view.waiting = vec![TrayItem::Contamination(paper(Shape::Smudge(family, Staff)))];
        game.view.deck_turns = 0;
        game.handle(Shape::Windfall(Budget, Staff), RIGHT).unwrap();
        game.office().families_seen
    });
    assert_eq!(seen, [0, 1, 1, 2, 2, 3, 4]);
}

//! Interventions, the vote, the bills and the close.

use super::Gauge::{Entropy, Panic, Resistance, Risk};
use super::Member::{Fox, Goblin, Reaper, Snail, Tiger};
use super::Token::{Budget, Intel, Staff};
use super::*;

fn intervene(game: &mut Bureau, deal: Deal) -> Result<(), Refusal> {
    game.play(Action::Intervene(deal))
}

#[test]
fn each_branch_has_its_own_formula() {
    let game = given(|office| {
        (office.gauges, office.tokens) = (Counts([1, 3, 4, 5]), Counts([7, -2, 8]));
        (office.tags, office.bankruptcies) = (Counts([9, 2, 6]), 2);
        office.assets = vec![Asset::Pen; 9];
        office.tray = vec![TrayItem::Contamination(paper(Shape::Smudge(Panic, Staff))); 5];
        office.tray.push(TrayItem::Converted);
    });
    let scores: Vec<_> = Member::CHIEFS
        .iter()
        .map(|chief| chief.score(game.office()))
        .collect();
    assert_eq!(scores, [1, -1, -2, 2, 4, -5, 3, 6, -7, 5, 7, -3]);
    assert_eq!(
        [Tiger, Reaper].map(|member| member.score(game.office())),
        [0, 1]
    );
}

#[test]
fn a_bribe_makes_an_ally_and_an_audit_raises_two_others() {
    let mut game = in_council(|office| {
        (office.week, office.gauges[Risk], office.tokens) = (4, 4, Counts([6, 6, 2]));
        office.leanings = Counts([-2, 2, 0, 0]);
    });
    let untouched = game.clone();
    for (deal, refusal) in [
        (Deal::Bribe(Tiger), Refusal::InRupture),
        (Deal::Audit(Fox, Reaper), Refusal::InRupture),
        (Deal::Audit(Fox, Fox), Refusal::WrongMember),
        (Deal::CookRisk, Refusal::CannotPay),
    ] {
        assert_eq!(intervene(&mut game, deal), Err(refusal));
    }
    assert_eq!(game, untouched);

    intervene(&mut game, Deal::Bribe(Goblin)).unwrap();
    assert_eq!(
        intervene(&mut game, Deal::Bribe(Fox)),
        Err(Refusal::AlreadyDone)
    );
    assert_eq!(
        intervene(&mut game, Deal::Audit(Goblin, Fox)),
        Err(Refusal::WrongMember)
    );
    intervene(&mut game, Deal::Audit(Snail, Fox)).unwrap();
    let tiers = [Goblin, Snail, Fox].map(|member| game.tier_of(member));
    assert_eq!(
        (tiers, game.office().tokens.0),
        ([Tier::Ally, Tier::Ally, Tier::Friendly], [3, 3, 2])
    );
}

#[test]
fn a_member_whom_the_payment_itself_puts_in_rupture_is_immune() {
    let mut game = in_council(|office| office.chiefs[0] = Member::Market);
    intervene(&mut game, Deal::Bribe(Member::Market)).unwrap();
    assert_eq!(game.tier_of(Member::Market), Tier::Rupture);
}

#[test]
fn only_what_is_there_can_be_cooked() {
    let mut game = in_council(|_| ());
    for deal in [
        Deal::CookRisk,
        Deal::CookDebt(Budget),
        Deal::CookDebt(Intel),
    ] {
        assert_eq!(intervene(&mut game, deal), Err(Refusal::NothingToCook));
    }
    game.view.office.gauges[Risk] = 3;
    intervene(&mut game, Deal::CookRisk).unwrap();
    assert_eq!(
        (game.office().gauges[Risk], game.office().tokens[Intel]),
        (2, 1)
    );
}

#[test]
fn a_first_debt_is_a_warning_and_a_reprimand_can_collapse_a_second_gauge() {
    let mut game = in_council(|office| office.tokens[Budget] = -1);
    game.play(Action::Vote).unwrap();
    assert!(game.office().is_warned && !game.is_over());

    let mut game =
        in_council(|office| (office.bankruptcies, office.gauges) = (6, Counts([4, 1, 4, 1])));
    game.play(Action::Vote).unwrap();
    assert_eq!(
        (game.office().gauges[Resistance], game.ending_number()),
        (1, Some(14))
    );
}

#[test]
fn the_chance_of_impeachment_is_what_the_dice_give() {
    let mut forecast = start(1).office().forecast(&[]);
    for (tier, chance) in [
        (Tier::Ally, 0),
        (Tier::Neutral, 500),
        (Tier::Rupture, 1_000),
    ] {
        forecast.tiers.fill((Tiger, tier));
        assert_eq!(forecast.impeachment_chance(), chance);
    }

    let council = in_council(|office| (office.week, office.gauges[Risk]) = (4, 4));
    let impeached = (0..4_000).filter(|&seed| {
        let mut game = council.clone();
        game.random = crate::random::Random::new(Seed::from(seed));
        game.play(Action::Vote).unwrap();
        matches!(&game.view.stage, Stage::Voted(vote) if vote.impeaches())
    });
    let promised = usize::from(council.office().forecast(&[]).impeachment_chance());
    assert!((50..950).contains(&promised) && (impeached.count() / 4).abs_diff(promised) < 25);
}

#[test]
fn the_director_chooses_the_bill_only_with_three_votes_against_or_fewer() {
    for (against, is_free) in [(3, true), (4, false)] {
        let mut game = in_council(|office| office.gauges[Panic] = 3);
        game.play(Action::Vote).unwrap();
        let Stage::Voted(vote) = &mut game.view.stage else {
            panic!("nobody voted");
        };
        for (place, ballot) in vote.ballots.iter_mut().enumerate() {
            ballot.tier = if place < against {
                Tier::Rupture
            } else {
                Tier::Ally
            };
        }
        let [first, second] = vote.bills[..].try_into().unwrap();
        assert!(first != second && Bill::is_aid(first) && Bill::is_aid(second));
        assert_eq!(game.play(Action::Continue), Err(Refusal::NotNow));
        assert_eq!(game.play(Action::Pass(second)).is_ok(), is_free);
    }
    assert!(!given(|office| office.gauges[Risk] = 5).office().bills()[0].is_aid());
}

#[test]
fn a_council_closes_with_its_bill_tokens_contamination_and_easing() {
    for (bill, gauges, tokens, families) in [
        (Bill::Grant, [1, 3, 2, 2], 6, &[Entropy, Risk][..]),
        (Bill::Relief, [1, 2, 2, 2], 5, &[Entropy, Risk]),
        (Bill::Gift, [1, 3, 2, 2], 5, &[Entropy, Risk]),
        (Bill::Cut, [1, 3, 2, 2], 4, &[Entropy, Risk]),
        (Bill::Deregulation, [1, 3, 2, 3], 5, &[Entropy, Risk]),
        (Bill::Inspection, [1, 3, 2, 2], 5, &[Entropy, Panic, Risk]),
    ] {
        let mut game = in_council(|office| office.gauges = Counts([1, 4, 2, 3]));
        game.close(bill, &mut Vec::new());
        let office = game.office();
        let mut sent: Vec<_> = office
            .contamination()
            .map(|paper| paper.stain().unwrap().0)
            .collect();
        sent.sort();
        assert_eq!(
            (office.gauges.0, office.tokens.0, &sent[..]),
            (gauges, [tokens; 3], families)
        );
        assert_eq!(office.assets.len(), usize::from(bill == Bill::Gift));
    }
    assert_eq!(
        given(|office| office.gauges = Counts([1, 3, 3, 3]))
            .office()
            .highest_gauge(),
        Entropy
    );
}

#[test]
fn a_higher_gauge_sends_a_worse_grade() {
    let percentages = [
        [70, 30, 0, 0],
        [40, 40, 20, 0],
        [10, 40, 40, 10],
        [0, 20, 50, 30],
        [0, 0, 40, 60],
    ];
    for (value, expected) in (1..).zip(percentages) {
        let (mut game, mut counts) = (given(|office| office.gauges[Risk] = value), [0_u32; 4]);
        for _ in 0..5_000 {
            counts[game.draw_contamination(Risk).unwrap().stain().unwrap().1 as usize] += 1;
        }
        for (count, percent) in counts.into_iter().zip(expected) {
            assert!(
                count.abs_diff(50 * percent) <= 150.min(50 * percent),
                "{value}: {counts:?}"
            );
        }
    }
}

#[test]
fn resigning_gives_no_ending_unless_the_dice_have_already_decided() {
    let mut game = start(1);
    game.play(Action::FinishNow).unwrap();
    assert!(game.was_finished_early() && game.ending_number().is_none());

    let mut game = in_council(|office| office.week = WEEKS);
    game.play(Action::Vote).unwrap();
    game.play(Action::FinishNow).unwrap();
    assert_eq!(
        (game.was_finished_early(), game.ending_number()),
        (false, Some(16))
    );
}

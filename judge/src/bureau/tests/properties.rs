//! What holds in every run.

use std::collections::BTreeSet;

use super::*;
use crate::random::Random;
use crate::suite::{Subject, for_each_seed, test_game};
use crate::{Level, Millis, Seat, Simulation};

impl Subject for Bureau {
    fn any_set_up(_: &mut Random) -> (Vec<Seat>, Config) {
        (vec![SEAT], Config {})
    }

    fn any_input(&self, _now: Millis, random: &mut Random) -> Input<Action> {
        let [one, other] = [(); 2].map(|()| random.pick_from(&Member::ALL).unwrap());
        let token = random.pick_from(&Token::ALL).unwrap();
        let deals = [
            Deal::Bribe(one),
            Deal::Audit(one, other),
            Deal::CookRisk,
            Deal::CookDebt(token),
        ];
        let action = match random.below(300) {
            0 => Action::FinishNow,
            1 => return Input::Left(Seat(random.pick(1..=2).unwrap())),
            2..10 => return Input::Resumed,
            10..120 => Action::Swipe(random.pick_from(&Direction::ALL).unwrap()),
            120..150 => Action::Use(random.pick(0..5).unwrap()),
            150..220 => Action::Intervene(random.pick_from(&deals).unwrap()),
            220..270 => Action::Pass(random.pick_from(&Bill::ALL).unwrap()),
            _ => random.pick_from(&[Action::Vote, Action::Continue]).unwrap(),
        };
        let seat = if random.below(20) == 0 { Seat(2) } else { SEAT };
        Input::Act { seat, action }
    }

    fn awaited_input(&self, _now: Millis) -> Option<Input<Action>> {
        let (seat, action) = (SEAT, Self::hint(&self.view, SEAT)?);
        Some(Input::Act { seat, action })
    }

    fn redeal(&mut self, _seat: Option<Seat>, random: &mut Random) {
        random.shuffle(&mut self.unused);
        self.deck = self.unused.split_off(self.unused.len() - self.deck.len());
        self.random = random.clone();
    }
}

test_game!(Bureau);

#[test]
fn a_run_starts_with_the_pen_one_other_asset_five_chiefs_and_twenty_papers() {
    for_each_seed(100, |seed| {
        let game = start(seed);
        let office = game.office();
        assert!(matches!(office.assets[..], [Asset::Pen, other] if other != Asset::Pen));
        assert_eq!(office.members().collect::<BTreeSet<_>>().len(), 13);
        assert!(office.chair.liking().is_some());
        let papers = || game.deck.iter().copied().chain(game.view.paper());
        let count = |kind| papers().filter(|paper| paper.kind() == kind).count();
        assert_eq!(
            (count(Kind::Routine), count(Kind::Crisis), papers().count()),
            (13, 7, 20)
        );
    });
}

#[test]
fn each_week_has_its_share_of_the_deck_and_the_whole_tray_and_previews_are_exact() {
    for_each_seed(200, |seed| {
        let (mut game, mut dealt) = (start(seed), BTreeSet::new());
        let (mut week, mut owed) = (0, 0);
        while let Some(action) = Bureau::hint(&game.view, SEAT) {
            if std::mem::replace(&mut week, game.office().week) != week {
                assert_eq!(owed, 0);
                owed = 10 - 2 * usize::from(week) + game.office().tray.len();
            }
            let (paper, preview) = (game.view.paper(), game.view.preview(action));
            game.play(action).unwrap();
            let (Some(paper), Ok(mut preview)) = (paper, preview) else {
                continue;
            };
            match (paper.kind(), preview.handling) {
                (Kind::News, _) => {}
                (_, Handling::Used(asset)) if asset.power() == Power::Convert => {}
                (Kind::Contamination, _) => owed -= 1,
                _ => owed -= usize::from(dealt.insert(paper.id)),
            }
            preview.office.assets.extend(game.last_turn().new_asset);
            preview.office.families_seen = game.office().families_seen;
            assert_eq!(
                (&preview.office, preview.finish),
                (game.office(), game.view.finish())
            );
        }
    });
}

#[test]
fn better_bots_serve_more_terms_and_a_random_one_finds_every_ending() {
    let endings = |level, games| -> Vec<&str> {
        let simulation = Simulation {
            bots: vec![level],
            ..Simulation::default()
        };
        let play = |number| {
            simulation
                .play(Bureau::ID, 7, number)
                .unwrap()
                .ending
                .unwrap()
        };
        (0..games).map(play).collect()
    };
    let served = Level::ALL.map(|level| {
        let endings = endings(level, 300).into_iter();
        endings
            .filter(|&id| id == Ending::NothingToReport.id())
            .count()
    });
    assert!(served.is_sorted_by(|less, more| less < more), "{served:?}");
    assert_eq!(BTreeSet::from_iter(endings(Level::Easy, 1_500)).len(), 16);
}

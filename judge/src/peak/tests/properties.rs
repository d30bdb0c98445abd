//! What holds in every run.

use super::*;
use crate::random::Random;
use crate::suite::{Subject, for_each_seed, test_game};
use crate::{Level, Millis, PartyResult, Simulation};

impl Subject for Peak {
    fn any_set_up(random: &mut Random) -> (Vec<Seat>, Config) {
        let mut seats: Vec<Seat> = (1..=4).map(Seat).filter(|_| random.below(3) == 0).collect();
        seats.extend(seats.is_empty().then_some(ME));
        let lengths = [Length::Usual, Length::Short, Length::Daily(Day(20_000))];
        let length = random.pick_from(&lengths).unwrap();
        let config = Config {
            length,
            step: random
                .pick(0..=HARDEST_STEP)
                .filter(|_| length.day().is_none())
                .unwrap_or(0),
            heroes: std::array::from_fn(|_| random.pick_from(&Hero::ALL).unwrap()),
            cosy: std::array::from_fn(|_| random.below(2) == 0),
            is_fast: random.below(2) == 0,
        };
        (seats, config)
    }

    fn any_input(&self, _now: Millis, random: &mut Random) -> Input<Action> {
        let seat = match random.below(10) {
            0 => Seat(random.pick(0..=5).unwrap()),
            _ => random.pick(self.run.party.iter()).unwrap().seat,
        };
        let (few, number) = (random.pick(0..4).unwrap(), random.pick(0..14).unwrap());
        let aims = [Aim::Own, Aim::Monster(few), Aim::Friend(Seat(few + 1))];
        let aim = random.pick_from(&aims).unwrap();
        let action = match random.below(1_500) {
            0 => Action::FinishNow,
            1 => return Input::Left(seat),
            2..10 => return Input::Resumed,
            10..400 => Action::Play(Item::Card(number), aim),
            400..500 => Action::Take {
                offer: random.pick(0..9).unwrap(),
                pick: Some(number).filter(|_| few == 0),
            },
            500..800 => {
                let others = [
                    Action::Become {
                        hero: Hero::ALL[usize::from(few)],
                        is_cosy: number < 7,
                    },
                    Action::MarkRepeat,
                    Action::Vote(few),
                    Action::Suggest(few),
                    Action::Play(Item::Potion(few), aim),
                    Action::Target(few),
                    Action::Bake(number),
                    Action::EndTurn(number),
                    Action::PlayOn,
                    Action::Leave,
                    Action::Retry,
                ];
                random.pick_from(&others).unwrap()
            }
            _ => {
                let mut bot = Self::bot(Level::Easy, seat, &Config::default(), self.seed).unwrap();
                bot.observe(0, &[], &self.run);
                match bot.think(u32::MAX) {
                    crate::Plan::Act { action, .. } => action,
                    _ => Action::PlayOn,
                }
            }
        };
        Input::Act { seat, action }
    }

    fn awaited_input(&self, _now: Millis) -> Option<Input<Action>> {
        let seat = self
            .run
            .party
            .iter()
            .find(|member| self.run.awaits(member.seat))?
            .seat;
        let action = match self.run.stage {
            Stage::Map => Action::Vote(self.run.open_lanes().next()?),
            Stage::Fight => Action::EndTurn(self.run.live_fight()?.round),
            _ => Action::Leave,
        };
        Some(Input::Act { seat, action })
    }

    fn assert_pieces_conserved(&self, _start: &Self) {
        for hero in self.run.fight.iter().flat_map(|fight| &fight.heroes) {
            let cards = [&hero.hand, &hero.pile, &hero.discards, &hero.spent]
                .into_iter()
                .flatten();
            let mut numbers: Vec<u16> = cards.chain(&hero.baking).map(|held| held.number).collect();
            numbers.sort_unstable();
            assert!(numbers.into_iter().eq(0..hero.cards) && hero.pile.is_sorted());
        }
    }

    fn redeal(&mut self, _seat: Option<Seat>, random: &mut Random) {
        self.seed = Seed::from(random.below(1_000_000) as u64);
        self.draws.fill(random.clone());
    }
}

test_game!(Peak);

#[test]
fn hints_are_legal_and_previews_and_forecasts_are_exact() {
    for_each_seed(24, |seed| {
        let heroes = Hero::ALL.into_iter().cycle().skip((seed % 4) as usize);
        let heroes: Vec<Hero> = heroes.take(if seed % 3 == 0 { 2 } else { 1 }).collect();
        let mut game = start(&heroes, seed, |_| ());
        while let Some(seat) = (1..=2).map(Seat).find(|&seat| game.run.awaits(seat)) {
            let (action, before) = (Peak::hint(&game.run, seat).unwrap(), game.run.clone());
            let json = serde_json::to_string(&before).unwrap();
            assert_eq!(
                Peak::hint(&serde_json::from_str(&json).unwrap(), seat),
                Some(action)
            );
            let events = game.try_as(seat.0, action).unwrap();
            match (before.live_fight(), action, &events[..]) {
                (Some(fight), Action::Play(item, aim), [Event::Played(play), ..]) => {
                    let (after, outcome) = fight.preview(seat, item, aim).unwrap();
                    assert_eq!(
                        (after.standing(), outcome.blows),
                        (game.fight().standing(), play.blows)
                    );
                }
                (Some(fight), _, [_, Event::MonstersBegan(_), ..]) => {
                    let lost = events.iter().filter_map(|event| match event {
                        Event::MonsterActed { blows, .. } => blows.heroes[0],
                        _ => None,
                    });
                    assert_eq!(fight.forecast().heroes[0].unwrap_or(0), lost.sum::<u16>());
                }
                _ => {}
            }
        }
        assert!(game.is_over());
    });
}

fn wins(bots: &[Level], runs: u64) -> usize {
    let simulation = Simulation {
        bots: bots.to_vec(),
        ..Simulation::default()
    };
    let has_won = |&number: &u64| {
        let played = simulation.play(Peak::ID, 7, number).unwrap();
        assert!(played.is_finished);
        played.party == Some(PartyResult::Won)
    };
    (0..runs).filter(has_won).count()
}

#[test]
fn ten_thousand_random_runs_all_end_and_few_are_won() {
    assert!(wins(&[Level::Easy], 10_000) < 600);
}

#[test]
fn better_bots_win_more_and_a_party_of_them_gets_on() {
    let [greedy, search] = [Level::Normal, Level::Expert].map(|level| wins(&[level], 120));
    assert!(
        50 < greedy && greedy < search,
        "{greedy} and {search} of 120"
    );
    assert!(wins(&Level::ALL, 8) > 2);
}

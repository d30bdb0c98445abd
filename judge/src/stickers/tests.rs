use std::collections::{BTreeMap, BTreeSet};

use super::testing::{list, played_out};
use super::{Awards, PLAYED, Rarity, Sticker, Stickers, WON, awards, find, of_game};
use crate::climb::Climb;
use crate::halli::{self, Halli};
use crate::record::{Occupant, RecordId};
use crate::{
    GameVisitor, Input, Level, Match, PartyResult, Record, Seat, Seed, Simulated, games, verify,
    visit_games,
};

impl Stickers for Climb {
    const STICKERS: &[Sticker] = &[PLAYED, WON];
    type Notes = ();

    fn notice(&self, _roll: &usize, (): &mut (), _awards: &mut Awards) {}
}

#[test]
fn every_game_lists_each_of_its_stickers_once_and_easiest_first() {
    for game in games() {
        let stickers = of_game(game.id);
        let ids: BTreeSet<_> = stickers.iter().map(|sticker| sticker.id).collect();
        assert_eq!(ids.len(), stickers.len(), "{}", game.id);
        assert!(stickers.contains(&PLAYED) && stickers.contains(&WON));
        assert!(stickers.is_sorted_by_key(|sticker| sticker.rarity));
    }
    assert_eq!(find("chess", "won"), None);
}

/// Plays each game many times, with the weakest bot in the place of a small child.
struct Childhood;

impl GameVisitor for Childhood {
    fn offline<G: Simulated + Stickers>(&mut self) {
        Self::play::<G>();
    }

    fn online<G: Simulated + Stickers>(&mut self) {
        Self::play::<G>();
    }
}

impl Childhood {
    fn play<G: Simulated + Stickers>() {
        const GAMES: u64 = 200;
        let mut times_earned = BTreeMap::<String, u64>::new();
        for seed in 0..GAMES {
            let finished = played_out::<G>([Level::Easy; 2], G::Config::default(), seed);
            let end = finished.record().end;
            for award in awards(finished) {
                let (from, until) = award.moment;
                assert!(from <= until && until <= end, "{award:?}");
                assert!(find(G::ID, &award.sticker).is_some(), "{award:?}");
                *times_earned.entry(award.sticker).or_default() += 1;
            }
        }
        println!("{}: {times_earned:?}", G::ID);
        for sticker in G::STICKERS {
            let times = times_earned.get(sticker.id).copied().unwrap_or(0);
            // Each seat is a chance.
            let quarter = GAMES * G::USUAL_PLAYERS as u64 / 4;
            let is_as_rare_as_it_says = match sticker.rarity {
                Rarity::Common => times >= quarter,
                Rarity::Special => times > 0,
                Rarity::Rare => times <= quarter,
            };
            assert!(is_as_rare_as_it_says, "{} {sticker:?}: {times}", G::ID);
        }
    }
}

#[test]
fn a_beginner_soon_earns_the_common_stickers_and_seldom_a_rare_one() {
    visit_games(&mut Childhood);
}

#[test]
fn a_party_wins_its_sticker_together_or_not_at_all() {
    let mut results = BTreeSet::new();
    for seed in 0..20 {
        let config = crate::climb::Config::default();
        let finished = played_out::<Climb>([Level::Easy; 2], config, seed);
        let game = verify(&finished.record().to_json().unwrap()).unwrap();
        let has_won = game.summary.party == Some(PartyResult::Won);
        let wins = game.awards.iter().filter(|award| award.sticker == WON.id);
        assert_eq!(wins.count(), if has_won { 2 } else { 0 });
        results.insert(has_won);
    }
    assert_eq!(results.len(), 2);
}

#[test]
fn a_draw_has_no_winner_and_a_game_without_a_move_gives_nothing() {
    let earned = |has_flip: bool, last: Input<halli::Action>| {
        let seats = [Seat(1), Seat(3)].map(|seat| Occupant::new(seat, "Mum"));
        let (id, config) = (RecordId([0; 16]), halli::Config::default());
        let record = Record::<Halli>::new(id, 0, seats.into(), config, Seed::from(1));
        let mut playing = Match::replay(record).unwrap();
        let flip = |seat| {
            let action = halli::Action::FlipNow;
            let flipped = playing.submit(1_500, Input::Act { seat, action }, &mut Vec::new());
            flipped.is_ok()
        };
        assert!(!has_flip || [Seat(1), Seat(3)].into_iter().any(flip));
        playing.submit(2_000, last, &mut Vec::new()).unwrap();
        list(&awards(playing))
    };
    let (seat, action) = (Seat(1), halli::Action::FinishNow);
    assert_eq!(
        earned(true, Input::Act { seat, action }),
        "1 played, 3 played"
    );
    assert_eq!(
        earned(true, Input::Left(Seat(3))),
        "1 played, 1 won, 3 played"
    );
    assert_eq!(earned(false, Input::Left(Seat(3))), "");
}

//! What the tests of every game of turns share.

use std::fmt::Debug;

use super::{Action, Event, Finish, Kind, Next, Refusal, Rules, Stock, Turns, run_on};
use crate::random::Random;
use crate::record::{Occupant, RecordId};
use crate::suite::{Subject, assert_same_pieces};
use crate::{Bots, Game, Input, Level, Match, Millis, Plan, Record, Seat, Seed};

/// What the generic suite needs to know beyond the rules.
pub trait Testable: Rules {
    type Piece: Debug + Ord;

    fn any_config(time_limit: Option<u16>, random: &mut Random) -> Self::Config;
    /// A move that `seat` might try, legal or not.
    fn any_move(&self, seat: Seat, random: &mut Random) -> Self::Move;
    fn pieces(&self) -> Vec<Self::Piece>;
    fn redeal(&mut self, viewer: Option<Seat>, random: &mut Random);
    /// Whether the next step, or the move forced on a seat, shows a hidden card.
    fn is_about_to_reveal(&self) -> bool;
}

impl<R: Testable> Subject for Turns<R> {
    fn any_set_up(random: &mut Random) -> (Vec<Seat>, R::Config) {
        let mut seats = R::SEATING.to_vec();
        random.shuffle(&mut seats);
        seats.truncate(2 + random.below(seats.len() - 1));
        seats.sort();
        let time_limit = (random.below(3) == 0).then_some(10);
        (seats, R::any_config(time_limit, random))
    }

    fn any_input(&self, _now: Millis, random: &mut Random) -> Input<Self::Action> {
        let anyone = Seat(random.pick(0..7).unwrap());
        let seat = match (random.below(4_000), self.position.next()) {
            (0..5, _) => return Input::Left(anyone),
            (5, _) => return act(anyone, Action::FinishNow),
            (6..20, _) => return Input::Resumed,
            (1_000.., Next::Choice(seat)) => seat,
            _ => anyone,
        };
        act(seat, Action::Move(self.position.any_move(seat, random)))
    }

    fn awaited_input(&self, _now: Millis) -> Option<Input<Self::Action>> {
        let seat = self.view(None).asked?;
        Some(act(seat, Action::Move(self.position.forced())))
    }

    fn assert_pieces_conserved(&self, start: &Self) {
        assert_same_pieces(self.position.pieces(), start.position.pieces());
    }

    fn redeal(&mut self, seat: Option<Seat>, random: &mut Random) {
        self.position.redeal(seat, random);
    }

    fn is_about_to_reveal(&self) -> bool {
        let is_showing = self.view(None).asked.is_none();
        // The end of a showing only asks for the choice.
        let only_asks = is_showing && matches!(self.position.next(), Next::Choice(_));
        !only_asks && self.position.is_about_to_reveal()
    }
}

/// Shuffles hands and deck together, and gives each as many cards as it had.
pub fn redeal<'a, K: Kind>(
    hands: impl Iterator<Item = &'a mut Stock<K>>,
    deck: &mut Vec<K>,
    random: &mut Random,
) {
    let hands: Vec<_> = hands.collect();
    deck.extend(hands.iter().flat_map(|hand| hand.cards()));
    random.shuffle(deck);
    for hand in hands {
        let count = std::mem::take(hand).total();
        hand.draw(deck, count);
    }
}

pub fn act<M>(seat: Seat, action: Action<M>) -> Input<Action<M>> {
    Input::Act { seat, action }
}

/// Makes a move, and takes every step that follows from it.
pub fn play_out<R: Rules>(position: &mut R, chosen: &R::Move) -> Result<Vec<R::Deed>, R::Foul> {
    let mut deeds = vec![position.play(chosen)?];
    let mut random = Random::new(Seed::from(0));
    run_on(position, &mut random, |deed| deeds.push(deed.clone()));
    Ok(deeds)
}

pub fn begin<R: Rules>(bots: &[Option<Level>], config: R::Config, seed: u64) -> Match<Turns<R>> {
    let occupant = |(number, bot): (u8, &Option<Level>)| match *bot {
        Some(level) => Occupant::bot(Seat(number), level),
        None => Occupant::new(Seat(number), ""),
    };
    let seats = (1..).zip(bots).map(occupant).collect();
    let record = Record::new(RecordId([0; 16]), 0, seats, config, Seed::from(seed));
    Match::replay(record).unwrap()
}

/// Lets time pass until a seat is asked.
pub fn await_choice<R: Rules>(playing: &mut Match<Turns<R>>) -> Seat {
    loop {
        if let Some(seat) = playing.game().view(None).asked {
            return seat;
        }
        playing.advance(playing.deadline().unwrap(), &mut Vec::new());
    }
}

pub fn only_the_asked_seat_moves_and_only_once<R: Testable>() {
    let mut playing = begin::<R>(&[None; 2], R::Config::default(), 1);
    let first = playing.game().view(None).next.unwrap();
    let chosen = Action::Move(playing.game().position.forced());
    let submit = |playing: &mut Match<_>, seat| {
        playing.submit(playing.now(), act(seat, chosen.clone()), &mut Vec::new())
    };
    assert_eq!(submit(&mut playing, first), Err(Refusal::TooSoon));
    assert_eq!(await_choice(&mut playing), first);
    assert_eq!(playing.deadline(), None, "there is no limit unless chosen");
    let other = Seat(3 - first.0);
    assert_eq!(submit(&mut playing, other), Err(Refusal::NotYourTurn));
    assert_eq!(submit(&mut playing, Seat(9)), Err(Refusal::NotPlaying));
    assert_eq!(submit(&mut playing, first), Ok(()));
    assert_eq!(submit(&mut playing, first), Err(Refusal::NotYourTurn));
}

pub fn a_seat_whose_time_runs_out_has_a_move_made_for_it<R: Testable>() {
    let config = R::any_config(Some(20), &mut Random::new(Seed::from(0)));
    let mut playing = begin::<R>(&[None; 2], config, 1);
    let (seat, asked_at, mut events) = (await_choice(&mut playing), playing.now(), Vec::new());
    playing.advance(asked_at + 19_999, &mut events);
    assert_eq!(events, []);
    playing.advance(asked_at + 20_000, &mut events);
    assert!(matches!(events[..], [Event::TimedOut(late), Event::Did(_)] if late == seat));
    playing.advance(crate::LATEST, &mut events);
    assert_eq!(playing.game().view(None).finish, Some(Finish::Called));
}

pub fn leavers_come_last_and_the_last_one_left_wins<R: Testable>() {
    let mut playing = begin::<R>(&[None; 3], R::Config::default(), 1);
    let first = await_choice(&mut playing);
    let leave = |playing: &mut Match<_>, seat| {
        let outcome = playing.submit(playing.now(), Input::Left(seat), &mut Vec::new());
        assert_eq!(outcome, Ok(()));
    };
    leave(&mut playing, first);
    let second = await_choice(&mut playing);
    assert_eq!(second.0, first.0 % 3 + 1);
    leave(&mut playing, second);
    let view = playing.game().view(None);
    assert_eq!(view.finish, Some(Finish::OneLeft));
    assert_eq!(view.winners().collect::<Vec<_>>(), [Seat(second.0 % 3 + 1)]);
}

/// No move of theirs is refused, no search outlasts their hesitation, and the games end.
pub fn bots_of_every_level_play_legally_at_a_human_pace<R: Testable>() {
    let mut random = Random::new(Seed::from(0));
    for seed in 0..24 {
        let mut levels = Level::ALL.map(Some).to_vec();
        levels.push(Some(Level::Expert));
        random.shuffle(&mut levels);
        levels.truncate(2 + random.below(R::SEATING.len() - 1));
        let mut playing = begin::<R>(&levels, R::any_config(None, &mut random), seed);
        let (mut bots, mut asked_at) = (Bots::of(&playing), None);
        while let Some(due) = bots.deadline(&playing) {
            let mut events = Vec::new();
            bots.advance(&mut playing, due, &mut events);
            match events.last() {
                Some(Event::Asked(_)) => asked_at = Some(due),
                Some(_) => {
                    let waited = asked_at.take().map(|since| due - since);
                    assert!(waited.is_none_or(|wait| (900..1_500).contains(&wait)));
                }
                None => assert!(due - asked_at.unwrap() < 900, "still thinking, or refused"),
            }
        }
        assert_eq!(playing.game().view(None).finish, Some(Finish::ByTheRules));
    }
}

pub fn a_bot_moves_at_the_same_time_whatever_it_holds<R: Testable>() {
    for seed in 0..40 {
        let mut playing = begin::<R>(&[None; 2], R::Config::default(), seed);
        let seat = await_choice(&mut playing);
        let mut redealt = playing.game().clone();
        redealt.redeal(None, &mut Random::new(Seed::from(!seed)));
        assert_eq!(
            time_of_move(playing.game(), seat),
            time_of_move(&redealt, seat)
        );
    }
}

pub fn time_of_move<R: Rules>(game: &Turns<R>, seat: Seat) -> Millis {
    let bot = Turns::<R>::bot(Level::Expert, seat, &R::Config::default(), Seed::from(7));
    let mut bot = bot.unwrap();
    bot.observe(0, &[], &game.view(Some(seat)));
    match bot.think(u32::MAX) {
        Plan::Act { at, .. } => at,
        plan => panic!("{plan:?}"),
    }
}

/// Declares the generic suite's tests and the ones above, for the rules `$rules`.
macro_rules! test_turns {
    ($rules:ty) => {
        $crate::suite::test_game!($crate::turns::Turns<$rules>);
        $crate::turns::testing::test_turns! {
            $rules:
            only_the_asked_seat_moves_and_only_once,
            a_seat_whose_time_runs_out_has_a_move_made_for_it,
            leavers_come_last_and_the_last_one_left_wins,
            bots_of_every_level_play_legally_at_a_human_pace,
            a_bot_moves_at_the_same_time_whatever_it_holds
        }
    };
    ($rules:ty: $($property:ident),+) => {$(
        #[test]
        fn $property() {
            $crate::turns::testing::$property::<$rules>();
        }
    )+};
}
pub(crate) use test_turns;

use crate::queens::Card::{
    Dragon, Five, Four, Jester, King, Knight, Nine, One, Potion, Six, Three, Two, Wand,
};
use crate::queens::Queen::{
    Cake, Cat, Dog, Heart, Ladybug, Moon, Pancake, Peacock, Rainbow, Rose, Starfish, Strawberry,
    Sunflower,
};
use crate::queens::{Card, Config, Deed, Foul, Move, Phase, Position, Queen, Slot};
use crate::random::Random;
use crate::turns::testing::{act, await_choice, begin, play_out, time_of_move};
use crate::turns::{Action, Circle, Event, Next, Rules};
use crate::{Game, Seat, Seed};

const ME: Seat = Seat(1);
const YOU: Seat = Seat(2);

/// One court for each player, with the first to act. Each queen sleeps in the slot of her number.
fn rigged(courts: &[&[Queen]], hand: &[Card]) -> Position {
    let seats: Vec<Seat> = (1..).map(Seat).take(courts.len()).collect();
    let config = Config {
        has_sixteen_queens: courts.concat().contains(&Strawberry),
        ..Config::default()
    };
    let mut position = Position::deal(
        Position::RULES,
        Circle::of(&seats),
        &config,
        &mut Random::new(Seed::from(1)),
    );
    (position.beds, position.board.turn) = (Queen::ALL, ME);
    for (index, &court) in courts.iter().enumerate() {
        position.board.courts[index] = court.to_vec().into();
        position.hands[index] = [Nine; 5].into_iter().collect();
        for &queen in court {
            position.board.asleep &= !(1 << slot(queen));
        }
    }
    hold(&mut position, ME, hand);
    position
}

fn hold(position: &mut Position, seat: Seat, cards: &[Card]) {
    position.hands[seat.index()] = cards.iter().copied().chain([Nine; 5]).take(5).collect();
}

fn slot(queen: Queen) -> Slot {
    queen as Slot
}

#[track_caller]
fn play(position: &mut Position, moves: &[Move]) -> Vec<Deed> {
    let deeds = moves
        .iter()
        .flat_map(|chosen| play_out(position, chosen).unwrap());
    deeds.collect()
}

#[track_caller]
fn expect(position: &Position, courts: &[&[Queen]], next: Next) {
    let held = position.board.courts.map(Vec::from);
    assert_eq!(
        (&held[..courts.len()], position.next()),
        (
            &courts
                .iter()
                .map(|court| court.to_vec())
                .collect::<Vec<_>>()[..],
            next
        )
    );
    if position.board.phase == Phase::Act {
        let mut seats = position.board.circle.seats();
        assert!(seats.all(|seat| position.hand(seat).len() == 5));
    }
}

#[test]
fn the_deck_and_the_queens_are_as_listed() {
    let counts = |is_big| {
        [King, Jester, Knight, Potion, Wand, Dragon, One].map(|card| Card::every_card(is_big)[card])
    };
    assert_eq!(
        (counts(false), counts(true)[0]),
        ([8, 5, 4, 4, 3, 3, 4], 10)
    );
    let points = [5, 5, 5, 5, 10, 10, 10, 10, 15, 15, 15, 20, 5, 10, 10, 15];
    assert_eq!(Queen::ALL.map(Queen::points), points);
}

#[test]
fn rose_wakes_one_more_and_the_turn_passes() {
    let mut position = rigged(&[&[], &[]], &[King]);
    play(
        &mut position,
        &[Move::King(slot(Rose)), Move::Wake(slot(Cat))],
    );
    expect(&position, &[&[Rose, Cat], &[]], Next::Choice(YOU));
}

#[test]
fn a_stolen_rose_brings_no_bonus() {
    let mut position = rigged(&[&[], &[Rose]], &[Knight]);
    play(&mut position, &[Move::Knight(Rose), Move::Allow]);
    expect(&position, &[&[Rose], &[]], Next::Choice(YOU));
    assert_eq!(position.board.phase, Phase::Act);
}

#[test]
fn dog_is_shown_to_the_holder_of_cat_and_sleeps_again() {
    let mut position = rigged(&[&[Cat], &[]], &[King]);
    let deeds = play(&mut position, &[Move::King(slot(Dog))]);
    assert!(matches!(
        deeds[1..3],
        [Deed::Shown { queen: Dog, .. }, Deed::Quarrelled { .. }]
    ));
    assert!(position.board.is_asleep(slot(Dog)) && position.board.discards[King] == 1);
    expect(&position, &[&[Cat], &[]], Next::Choice(YOU));
}

#[test]
fn a_knight_aimed_at_the_second_pet_is_refused_but_a_potion_is_not() {
    let mut position = rigged(&[&[Dog], &[Cat]], &[Knight, Potion]);
    assert_eq!(position.play(&Move::Knight(Cat)), Err(Foul::CatAndDog));
    assert_eq!(position.play(&Move::Knight(Dog)), Err(Foul::NotAnOpponents));
    assert_eq!(position.hands[0][Knight], 1);
    play(&mut position, &[Move::Potion(Cat)]);
}

#[test]
fn a_defence_keeps_the_queen_refills_the_attacker_first_and_costs_no_turn() {
    for (weapon, attack, shield) in [
        (Knight, Move::Knight(Moon), Dragon),
        (Potion, Move::Potion(Moon), Wand),
    ] {
        let mut position = rigged(&[&[], &[Moon]], &[weapon]);
        hold(&mut position, YOU, &[shield]);
        let deeds = play(&mut position, &[attack, Move::Defend]);
        assert!(matches!(
            deeds[2..],
            [Deed::Drew { seat: ME, .. }, Deed::Drew { seat: YOU, .. }]
        ));
        expect(&position, &[&[], &[Moon]], Next::Choice(YOU));
        assert_eq!(
            position.board.discards.cards().collect::<Vec<_>>(),
            [weapon, shield]
        );
    }
}

#[test]
fn the_target_is_always_asked_and_a_potions_slot_is_picked_after_the_answer() {
    let mut position = rigged(&[&[Cake], &[Heart]], &[Potion]);
    hold(&mut position, YOU, &[Dragon]);
    play(&mut position, &[Move::Potion(Heart)]);
    assert_eq!(position.next(), Next::Choice(YOU));
    assert_eq!(position.play(&Move::Defend), Err(Foul::NotInHand));
    play(&mut position, &[Move::Allow]);
    assert_eq!(position.play(&Move::Bed(slot(Rose))), Err(Foul::NotEmpty));
    play(&mut position, &[Move::Bed(slot(Cake))]);
    hold(&mut position, YOU, &[King]);
    play(&mut position, &[Move::King(slot(Cake))]);
    expect(&position, &[&[Cake], &[Heart]], Next::Choice(ME));
}

#[test]
fn a_jesters_number_counts_seats_from_its_player_and_play_passes_to_the_left() {
    for (players, number, waker) in [(2, One, 1), (2, Two, 2), (4, Three, 3), (4, Six, 2)] {
        let mut position = rigged(&vec![&[][..]; players], &[Jester]);
        position.deck.push(number);
        play(&mut position, &[Move::Jester]);
        assert_eq!(position.next(), Next::Choice(Seat(waker)));
        play(
            &mut position,
            &[Move::Wake(slot(Rose)), Move::Wake(slot(Moon))],
        );
        assert_eq!(Vec::from(position.board.court(Seat(waker))), [Rose, Moon]);
        assert_eq!(
            (position.next(), position.board.discards[number]),
            (Next::Choice(YOU), 1)
        );
    }
}

#[test]
fn a_jesters_king_is_kept_and_its_player_acts_again() {
    let mut position = rigged(&[&[], &[]], &[Jester]);
    position.deck.push(King);
    play(&mut position, &[Move::Jester]);
    expect(&position, &[&[], &[]], Next::Choice(ME));
    assert_eq!(
        (position.board.phase, position.hands[0][King]),
        (Phase::Act, 1)
    );
}

#[test]
fn a_discard_is_one_card_a_pair_or_a_sum() {
    for (cards, foul) in [
        (&[Five][..], None),
        (&[Four, Four], None),
        (&[Two, Three, Five], None),
        (&[Two, Three, Four, Nine], None),
        (&[Dragon], None),
        (&[Two, Three, Six], Some(Foul::NotASum)),
        (&[Four, Four, Four], Some(Foul::NotASum)),
        (&[One, Four, Two, Three], Some(Foul::NotASum)),
        (&[Three, Four], Some(Foul::NotAPair)),
        (&[King, King], Some(Foul::OnlyNumbersTogether)),
        (&[], Some(Foul::NoCards)),
    ] {
        let mut position = rigged(&[&[], &[]], cards);
        let outcome = play_out(&mut position, &Move::Discard(cards.to_vec()));
        assert_eq!(outcome.err(), foul, "{cards:?}");
        expect(&position, &[], Next::Choice(foul.map_or(YOU, |_| ME)));
    }
    let mut position = rigged(&[&[], &[]], &[Four]);
    assert_eq!(
        position.play(&Move::Discard(vec![Four, Four])),
        Err(Foul::NotInHand)
    );
}

#[test]
fn fifty_points_win_with_two_or_three_players_and_forty_with_more() {
    for (players, queen, wins) in [
        (2, Dog, true),
        (3, Moon, false),
        (4, Cake, true),
        (5, Cake, true),
    ] {
        let mut courts = vec![&[][..]; players];
        courts[0] = &[Heart, Pancake];
        let mut position = rigged(&courts, &[King]);
        play(&mut position, &[Move::King(slot(queen))]);
        assert_eq!(position.next() == Next::Over, wins, "{players} players");
    }
}

#[test]
fn the_fifth_queen_wins_off_turn_before_roses_bonus_and_against_more_points() {
    let mut playing = begin::<Position>(&[None; 2], Config::default(), 1)
        .game()
        .clone();
    let mut position = rigged(
        &[&[Heart, Pancake, Peacock], &[Cake, Rainbow, Starfish, Moon]],
        &[Jester],
    );
    position.deck.push(Two);
    play(&mut position, &[Move::Jester, Move::Wake(slot(Rose))]);
    assert_eq!(position.next(), Next::Over);
    playing.position = position;
    playing.expire(&mut Vec::new());
    assert_eq!(playing.summary().unwrap().winners(), [YOU]);
}

#[test]
fn when_every_queen_is_awake_most_points_win_and_equals_share() {
    let mut playing = begin::<Position>(&[None; 4], Config::default(), 1)
        .game()
        .clone();
    let courts: [&[Queen]; 4] = [
        &[Heart, Moon],
        &[Cat, Pancake, Cake],
        &[Dog, Sunflower, Rainbow],
        &[Ladybug, Peacock, Starfish],
    ];
    playing.position = rigged(&courts, &[King]);
    play(&mut playing.position, &[Move::King(slot(Rose))]);
    playing.expire(&mut Vec::new());
    assert_eq!(playing.summary().unwrap().winners(), [ME, YOU]);
}

#[test]
fn strawberry_can_be_neither_stolen_nor_put_to_sleep() {
    let mut position = rigged(&[&[], &[Strawberry]], &[Knight, Potion]);
    for attack in [Move::Knight(Strawberry), Move::Potion(Strawberry)] {
        assert_eq!(position.play(&attack), Err(Foul::Strawberry));
    }
}

#[test]
fn an_empty_deck_is_remade_from_the_discards() {
    let mut position = rigged(&[&[], &[]], &[Two, Two]);
    position.board.discards = [Six; 3].into_iter().collect();
    position.deck = vec![King];
    assert!(play(&mut position, &[Move::Discard(vec![Two, Two])]).contains(&Deed::Reshuffled));
    expect(&position, &[], Next::Choice(YOU));
    assert_eq!(
        (position.deck.len(), position.board.discards.total()),
        (4, 0)
    );
}

#[test]
fn a_leavers_queens_go_back_to_sleep_and_an_attack_on_them_lapses() {
    let mut position = rigged(&[&[], &[Moon, Heart], &[]], &[Knight]);
    play(&mut position, &[Move::Knight(Heart)]);
    position.remove(YOU);
    position.step(&mut Random::new(Seed::from(0)));
    expect(&position, &[&[], &[], &[]], Next::Choice(Seat(3)));
    assert_eq!(position.board.sleepers().count(), 12);
}

#[test]
fn ten_seconds_of_silence_decline_and_a_bots_delay_tells_nothing() {
    let config = Config {
        time_limit: Some(60),
        ..Config::default()
    };
    let times = [Dragon, Nine].map(|card| {
        let mut playing = begin::<Position>(&[None; 2], config, 1);
        let (attacker, mut events) = (await_choice(&mut playing), Vec::new());
        let (mut game, target) = (playing.game().clone(), Seat(3 - attacker.0));
        game.position.board.courts[target.index()] = vec![Moon].into();
        hold(&mut game.position, attacker, &[Knight]);
        hold(&mut game.position, target, &[card]);
        let attack = act(attacker, Action::Move(Move::Knight(Moon)));
        game.apply(2_000, &attack, &mut events).unwrap();
        let asked_at = game.deadline().unwrap();
        game.expire(&mut events);
        assert_eq!(game.deadline(), Some(asked_at + 10_000));
        let time = time_of_move(&game, target);
        game.expire(&mut events);
        assert!(matches!(events.last(), Some(Event::Did(Deed::Allowed(_)))));
        time
    });
    assert_eq!(times[0], times[1]);
}

#[test]
fn a_jesters_gift_stands_if_its_player_leaves() {
    let mut position = rigged(&[&[], &[], &[]], &[Jester]);
    position.deck.push(Three);
    play(&mut position, &[Move::Jester]);
    position.remove(ME);
    play(
        &mut position,
        &[Move::Wake(slot(Rose)), Move::Wake(slot(Moon))],
    );
    expect(&position, &[&[], &[], &[Rose, Moon]], Next::Choice(YOU));
}

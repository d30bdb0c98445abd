use crate::kariba::Animal::{Elephant, Giraffe, Leopard, Meerkat, Mouse, Ostrich, Rhino, Zebra};
use crate::kariba::{Animal, Config, Deed, Foul, Kariba, Move, Phase, Position, Source};
use crate::random::Random;
use crate::turns::testing::{act, await_choice, begin, play_out};
use crate::turns::{Action, Circle, Next, Refusal, Rules, Stock};
use crate::{Game, Seat, Seed};

const FIRST: Seat = Seat(1);
const SECOND: Seat = Seat(2);
const EXPERT: Config = Config {
    is_match: false,
    is_expert: true,
    time_limit: None,
    head_starts: crate::Steps::NONE,
};

fn stock(counts: &[(usize, Animal)]) -> Stock<Animal> {
    counts
        .iter()
        .flat_map(|&(count, animal)| vec![animal; count])
        .collect()
}

/// Two players, with the first to play.
fn rigged(config: Config, piles: &[(usize, Animal)], hand: &[(usize, Animal)]) -> Position {
    let circle = Circle::of(&[FIRST, SECOND]);
    let mut position = Position::deal(
        Position::RULES,
        circle,
        &config,
        &mut Random::new(Seed::from(1)),
    );
    (position.board.starter, position.board.turn) = (FIRST, FIRST);
    (position.board.piles, position.hands[0]) = (stock(piles), stock(hand));
    position
}

fn play(position: &mut Position, count: usize, animal: Animal) -> Vec<Deed> {
    play_out(position, &Move::Play(vec![animal; count])).unwrap()
}

#[track_caller]
fn case(piles: &[(usize, Animal)], cards: (usize, Animal), taken: u32, left: &[(usize, Animal)]) {
    let mut position = rigged(Config::default(), piles, &[cards]);
    play(&mut position, cards.0, cards.1);
    assert_eq!(
        (position.score(FIRST), position.board.piles),
        (taken, stock(left))
    );
    assert_eq!(
        (position.hand(FIRST).len(), position.next()),
        (5, Next::Choice(SECOND))
    );
}

#[test]
fn mice_take_elephants_and_stay() {
    case(&[(5, Elephant)], (3, Mouse), 5, &[(3, Mouse)]);
}

#[test]
fn only_the_nearest_pile_is_taken_and_the_next_card_takes_the_next() {
    let piles = [(5, Rhino), (6, Zebra)];
    case(&piles, (3, Elephant), 5, &[(3, Elephant), (6, Zebra)]);
    case(
        &[(3, Elephant), (6, Zebra)],
        (1, Elephant),
        6,
        &[(4, Elephant)],
    );
}

#[test]
fn with_no_lower_pile_nothing_happens() {
    case(
        &[(5, Elephant)],
        (3, Zebra),
        0,
        &[(5, Elephant), (3, Zebra)],
    );
}

#[test]
fn cards_already_there_count_toward_three() {
    case(
        &[(2, Giraffe), (2, Meerkat)],
        (1, Giraffe),
        2,
        &[(3, Giraffe)],
    );
}

#[test]
fn mice_take_nothing_but_elephants() {
    case(
        &[(2, Mouse), (4, Rhino)],
        (1, Mouse),
        0,
        &[(3, Mouse), (4, Rhino)],
    );
}

#[test]
fn elephants_take_mice_when_nothing_lies_between() {
    case(
        &[(3, Mouse), (2, Elephant)],
        (1, Elephant),
        3,
        &[(3, Elephant)],
    );
}

#[test]
fn only_the_pile_that_was_played_on_chases() {
    let piles = [(4, Leopard), (1, Ostrich)];
    case(&piles, (1, Ostrich), 0, &[(4, Leopard), (2, Ostrich)]);
}

#[test]
fn too_many_cards_or_two_kinds_are_refused_with_the_reason() {
    let mut position = rigged(Config::default(), &[], &[(3, Meerkat), (2, Zebra)]);
    for (cards, foul) in [
        (vec![Meerkat; 4], Foul::NotInHand),
        (vec![Meerkat; 259], Foul::NotInHand),
        (vec![Meerkat, Zebra], Foul::TwoKinds),
        (vec![], Foul::NoCards),
    ] {
        assert_eq!(position.play(&Move::Play(cards)), Err(foul));
    }
    play(&mut position, 1, Meerkat);
    assert!(position.hands[0][Meerkat] >= 2, "some may be kept back");
}

#[test]
fn the_card_travels_then_the_chase_then_the_taking_then_the_refill() {
    let mut position = rigged(Config::default(), &[(2, Zebra)], &[(5, Rhino)]);
    let deeds = play(&mut position, 3, Rhino);
    assert!(matches!(
        deeds[..],
        [
            Deed::Played { count: 3, .. },
            Deed::Chased {
                hunter: Rhino,
                prey: Zebra
            },
            Deed::Took { count: 2, .. },
            Deed::Drew { count: 3, .. },
        ]
    ));
}

#[test]
fn the_game_ends_when_the_deck_is_empty_and_the_player_has_no_cards() {
    let mut position = rigged(Config::default(), &[], &[(5, Zebra)]);
    (position.deck, position.hands[1]) = (vec![Mouse], stock(&[(2, Rhino)]));
    play(&mut position, 5, Zebra);
    assert_eq!(position.hand(FIRST), [Mouse]);
    play(&mut position, 1, Rhino);
    play(&mut position, 1, Mouse);
    assert_eq!(position.next(), Next::Over);
}

#[test]
fn equal_totals_share_the_win() {
    let mut playing = begin::<Position>(&[None; 2], Config::default(), 1);
    let finish = act(await_choice(&mut playing), Action::FinishNow);
    playing.submit(5_000, finish, &mut Vec::new()).unwrap();
    assert_eq!(playing.game().summary().unwrap().winners(), [FIRST, SECOND]);
}

#[test]
fn a_match_adds_up_three_games_and_the_start_passes_clockwise() {
    let config = Config {
        is_match: true,
        ..Config::default()
    };
    let mut position = rigged(config, &[], &[]);
    for starter in [FIRST, SECOND, FIRST] {
        assert_eq!(position.next(), Next::Choice(starter));
        position.deck.clear();
        position.board.piles = stock(&[(2, Mouse)]);
        position.hands[starter.index()] = stock(&[(3, Zebra)]);
        play(&mut position, 3, Zebra);
    }
    assert_eq!(position.next(), Next::Over);
    assert_eq!([FIRST, SECOND].map(|seat| position.score(seat)), [4, 2]);
}

#[test]
fn an_expert_refills_card_by_card_and_the_open_cards_are_replenished_afterwards() {
    let mut position = rigged(EXPERT, &[], &[(5, Zebra)]);
    position.board.open = [Some(Mouse), Some(Rhino), Some(Giraffe)];
    position.deck = vec![Meerkat, Ostrich, Leopard];
    assert_eq!(
        position.play(&Move::Draw(Source::Deck)),
        Err(Foul::MustPlay)
    );
    play(&mut position, 2, Zebra);
    assert_eq!(position.play(&Move::Play(vec![Zebra])), Err(Foul::MustDraw));
    let rhino = Move::Draw(Source::Open(1));
    play_out(&mut position, &rhino).unwrap();
    assert_eq!(position.play(&rhino), Err(Foul::NothingThere));
    play_out(&mut position, &Move::Draw(Source::Deck)).unwrap();
    assert_eq!(
        position.hands[0],
        stock(&[(3, Zebra), (1, Rhino), (1, Leopard)])
    );
    assert_eq!(
        position.board.open,
        [Some(Mouse), Some(Ostrich), Some(Giraffe)]
    );
    assert_eq!(position.next(), Next::Choice(SECOND));
}

#[test]
fn open_cards_count_as_deck_for_the_ending() {
    let mut position = rigged(EXPERT, &[], &[(5, Zebra)]);
    (position.deck, position.board.open) = (Vec::new(), [None, Some(Rhino), None]);
    play(&mut position, 5, Zebra);
    assert_eq!(
        (position.hand(FIRST), position.board.phase),
        (vec![Rhino], Phase::Play)
    );
}

#[test]
fn the_seed_picks_who_starts_and_bad_set_ups_are_refused() {
    let new = |seats: &[u8], time_limit, seed| {
        let seats: Vec<Seat> = seats.iter().copied().map(Seat).collect();
        let config = Config {
            time_limit,
            ..EXPERT
        };
        Kariba::new(&seats, &config, Seed::from(seed)).map(|game| game.view(None).next)
    };
    for starter in 1..=3 {
        assert!((0..20).any(|seed| new(&[1, 2, 3], None, seed) == Ok(Some(Seat(starter)))));
    }
    for seats in [&[1][..], &[1, 5], &[0, 1], &[2, 1], &[1, 1]] {
        assert_eq!(new(seats, None, 0), Err(Refusal::Seating));
    }
    assert_eq!(new(&[1, 2], Some(0), 0), Err(Refusal::TimeLimit));
}

#[test]
fn a_pile_that_is_being_chased_is_no_prey_for_the_next_player() {
    let mut position = rigged(Config::default(), &[(5, Zebra), (1, Mouse)], &[(3, Rhino)]);
    position.play(&Move::Play(vec![Rhino; 3])).unwrap();
    let catch = position.board.settled().catch(Giraffe, 3).unwrap();
    assert_eq!((catch.prey, catch.count), (Mouse, 1));
}

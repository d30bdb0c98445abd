//! What every game offers a child: hints, taking a move back, and a fair chance.
#![allow(clippy::unwrap_used)]

use judge::alkkagi::{self, Alkkagi};
use judge::kariba::Kariba;
use judge::queens::Queens;
use judge::record::{Occupant, RecordId};
use judge::{
    Bots, Game, Input, LATEST, Level, Match, Online, Record, Seat, Seed, Simulation, Steps,
};

const CHILD: Seat = Seat(1);

fn begin<G: Online>(config: G::Config, rival: Occupant, seed: u64) -> (Match<G>, Bots<G>) {
    let seats = vec![Occupant::new(CHILD, "하늘"), rival];
    let record = Record::new(RecordId([0; 16]), 0, seats, config, Seed::from(seed));
    let playing = Match::replay(record).unwrap();
    let bots = Bots::of(&playing);
    (playing, bots)
}

fn easy_bot() -> Occupant {
    Occupant::bot(Seat(3), Level::Easy)
}

/// Lets the bots play until the game waits for a person, or ends.
fn wait<G: Online>(playing: &mut Match<G>, bots: &mut Bots<G>) {
    while let Some(due) = bots.deadline(playing).filter(|&due| due < LATEST) {
        bots.advance(playing, due, &mut Vec::new());
    }
}

fn follow_hint<G: Online>(playing: &mut Match<G>, bots: &mut Bots<G>, seat: Seat) {
    let view = playing.game().view(Some(seat));
    let action = G::hint(&view, seat).unwrap();
    assert_eq!(G::hint(&view, seat), Some(action.clone()));
    let (later, input) = (playing.now() + 2_000, Input::Act { seat, action });
    bots.submit(playing, later, input, &mut Vec::new()).unwrap();
    wait(playing, bots);
}

fn hints_are_legal_and_win<G: Online>() {
    let has_won = |&seed: &u64| {
        let (mut playing, mut bots) = begin::<G>(G::Config::default(), easy_bot(), seed);
        wait(&mut playing, &mut bots);
        while !playing.game().is_over() {
            assert_eq!(G::hint(&playing.game().view(Some(Seat(3))), Seat(3)), None);
            follow_hint(&mut playing, &mut bots, CHILD);
        }
        playing.game().summary().unwrap().has_won(CHILD)
    };
    assert!((0..10).filter(has_won).count() >= 8, "{}", G::ID);
}

#[test]
fn whoever_follows_every_hint_makes_only_legal_moves_and_beats_an_easy_bot() {
    hints_are_legal_and_win::<Kariba>();
    hints_are_legal_and_win::<Queens>();
    hints_are_legal_and_win::<Alkkagi>();
}

fn taking_back<G: Online + Clone + PartialEq + std::fmt::Debug>(config: G::Config) {
    let (mut playing, mut bots) = begin::<G>(config, easy_bot(), 3);
    wait(&mut playing, &mut bots);
    assert!(!playing.take_back() && !playing.record().taken_back);
    follow_hint(&mut playing, &mut bots, CHILD);
    let (before, moves) = (playing.game().clone(), playing.record().inputs.len());
    follow_hint(&mut playing, &mut bots, CHILD);
    assert!(
        playing.record().inputs.len() > moves + 1,
        "the bot has replied"
    );

    assert!(playing.take_back());
    assert_eq!(playing.game(), &before);
    assert_eq!(playing.record().inputs.len(), moves);

    bots = Bots::of(&playing);
    while !playing.game().is_over() {
        follow_hint(&mut playing, &mut bots, CHILD);
    }
    assert!(!playing.take_back());
    let verified = judge::verify(&playing.record().to_json().unwrap()).unwrap();
    assert!(verified.taken_back);
}

#[test]
fn a_move_goes_back_with_the_bot_s_reply_and_the_record_is_legal_and_marked() {
    taking_back::<Kariba>(judge::kariba::Config::default());
    taking_back::<Queens>(judge::queens::Config::default());
    taking_back::<Alkkagi>(alkkagi::Config {
        is_plain: true,
        ..alkkagi::Config::default()
    });
}

#[test]
fn no_move_goes_back_past_another_person_s_and_no_secret_step_at_all() {
    let parent = || Occupant::new(Seat(3), "엄마");
    let (mut playing, mut bots) = begin::<Kariba>(judge::kariba::Config::default(), parent(), 1);
    wait(&mut playing, &mut bots);
    for _ in 0..3 {
        let seat = playing.game().view(None).asked.unwrap();
        follow_hint(&mut playing, &mut bots, seat);
        assert_eq!(playing.last_move().unwrap().0, seat);
    }

    let (mut playing, mut bots) = begin::<Alkkagi>(alkkagi::Config::default(), easy_bot(), 1);
    wait(&mut playing, &mut bots);
    follow_hint(&mut playing, &mut bots, CHILD);
    assert_eq!(playing.last_move(), None);
}

fn refuses_too_large_a_step<G: Online>() {
    let (seats, mut config) = ([CHILD, Seat(3)], G::Config::default());
    assert!(
        !serde_json::to_string(&config)
            .unwrap()
            .contains("head_starts")
    );
    for step in [G::STEPS.most, G::STEPS.most + 1, u32::MAX] {
        G::give_steps(&mut config, &seats, Steps::NONE.with(CHILD, step));
        assert!(G::gives_head_starts(&config));
        assert_eq!(
            G::new(&seats, &config, Seed::from(1)).is_ok(),
            step == G::STEPS.most
        );
    }
}

#[test]
fn a_head_start_has_a_limit_and_is_not_written_unless_there_is_one() {
    refuses_too_large_a_step::<Kariba>();
    refuses_too_large_a_step::<Queens>();
    refuses_too_large_a_step::<Alkkagi>();
}

fn percent_won_by_easy(game: &str, games: u64, simulation: Simulation) -> u64 {
    let bots = vec![Level::Easy, Level::Hard];
    let simulation = Simulation { bots, ..simulation };
    let has_won = |&number: &u64| simulation.play(game, 1, number).unwrap().winners == [0];
    (0..games).filter(has_won).count() as u64 * 100 / games
}

#[test]
fn with_the_suggested_head_start_easy_wins_about_half_against_hard() {
    for (game, games) in [
        ("halli", 200),
        ("kariba", 300),
        ("queens", 300),
        ("alkkagi", 60),
    ] {
        let simulation = Simulation {
            head_starts: true,
            ..Simulation::default()
        };
        let percent = percent_won_by_easy(game, games, simulation);
        assert!((35..=65).contains(&percent), "{game}: {percent}%");
    }
}

#[test]
fn from_no_head_start_the_steps_find_a_close_game_by_the_fifth() {
    for game in ["kariba", "queens"] {
        let simulation = Simulation {
            settling_games: 4,
            ..Simulation::default()
        };
        let percent = percent_won_by_easy(game, 300, simulation);
        assert!((35..=65).contains(&percent), "{game}: {percent}%");
    }
}

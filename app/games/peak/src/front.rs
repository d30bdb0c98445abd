//! The game's own part of its front page and of a lobby, and its picture on the menu.

use judge::Game;
use judge::peak::{Config, Day, HARDEST_STEP, Length, Peak};
use judge::record::Occupant;
use kit::device::wall_time;
use kit::i18n::{Text, t, texts};
use kit::people::{People, use_people};
use kit::ui::{ChoiceGroup, erased, icon};
use leptos::prelude::*;
use play::Choices;
use play::help::Learnt;
use play::local::{Opener, RoomOffer, SeatingPage};
use play::online::{RoomClient, agreed_choices, seat_names};

use crate::notes::open_step;
use crate::screens::PeakScreens;
use crate::words;

texts! {
    LENGTH: "How far?", "어디까지 갈까요?";
    SHORT: "Short climb", "짧은 원정";
    FULL: "To the summit", "꼭대기까지";
    DAILY: "Today's climb", "오늘의 원정";
    DIFFICULTY: "Harder steps", "더 어렵게";
    NORMAL: "Normal", "보통";
    STEP: "Step {0}", "{0}단계";
    LOCKED: "Reach the summit to open the next step.", "꼭대기에 오르면 다음 단계가 열려요.";
    SPEED: "Speed", "빠르기";
    FAST: "Fast", "빠르게";
    USUAL_SPEED_NOTE: "There is time to see each monster act.", "몬스터가 하나씩 천천히 움직여요.";
    FAST_NOTE: "Attacks and monsters take half as long.", "공격과 몬스터가 두 배로 빨리 움직여요.";
    ROOM_NOTE: "In a room, each phone is one hero's hand.", "방을 열면 저마다 휴대폰으로 자기 카드를 내요.";
}

pub fn cover() -> AnyView {
    view! { <div class="peak-cover"></div> }.into_any()
}

pub fn page(opener: Opener<PeakScreens>) -> AnyView {
    let room = Some(RoomOffer {
        note: ROOM_NOTE,
        adapt: |config| config,
    });
    view! {
        <SeatingPage
            opener
            first_config=Config::default
            cover=cover()
            options
            main_options=lengths
            room
        />
    }
    .into_any()
}

fn people_in(seats: &[Occupant]) -> impl Iterator<Item = Option<&str>> {
    let people = seats.iter().filter(|seat| seat.bot.is_none());
    people.map(|person| person.name.as_deref())
}

/// The hardest step that any of these people has opened.
fn hardest_step(seats: &[Occupant], people: People) -> u8 {
    people_in(seats)
        .map(|name| open_step(name, people))
        .max()
        .unwrap_or(0)
}

/// A party, a child, and whoever comes fresh from the guided fight, go the short way unless asked.
fn usual_length(seats: &[Occupant], people: People) -> Length {
    let knows = |name, what: Learnt| what.is_known(Peak::ID, name, people);
    let is_new = |name| knows(name, Learnt::FirstRound) && !knows(name, Learnt::WholeGame);
    let has_learner = people_in(seats).any(|name| people.is_child(name) || is_new(name));
    if seats.len() > 1 || has_learner {
        Length::Short
    } else {
        Length::Full
    }
}

/// Brings remembered options up to date: the day, and a step that these people have opened.
fn refreshed(mut config: Config, seats: &[Occupant], people: People) -> Config {
    config.step = config.step.min(hardest_step(seats, people));
    dated_today(config)
}

pub fn dated_today(mut config: Config) -> Config {
    if config.length.day().is_some() {
        (config.length, config.step) = (Length::Daily(Day::at(wall_time())), 0);
    }
    config
}

pub fn suit(mut config: Config, seats: &[Occupant], people: People) -> Config {
    if config.length == Length::Usual {
        config.length = usual_length(seats, people);
    }
    refreshed(config, seats, people)
}

pub fn lobby_options(room: RoomClient) -> AnyView {
    let (people, names, choices) = (use_people(), seat_names(room), agreed_choices(room));
    let occupants = Signal::derive(move || names.occupants());
    Effect::new(move || {
        let config: Config = choices.config.get();
        let wanted = refreshed(config.clone(), &occupants.read(), people);
        if room.is_host() && room.is_online() && !occupants.read().is_empty() && wanted != config {
            choices.set.run(wanted);
        }
    });
    // A room's game is begun by the server, which knows only how many heroes there are.
    let usual = Signal::derive(move || match Length::Usual.acts(occupants.read().len()) {
        1 => Length::Short,
        _ => Length::Full,
    });
    erased([length_buttons(choices, usual), options(choices, occupants)]).into_any()
}

fn lengths(choices: Choices<Config>, occupants: Signal<Vec<Occupant>>) -> AnyView {
    let people = use_people();
    // A step is not shown as chosen once nobody who has opened it is seated.
    Effect::new(move || {
        let (config, hardest) = (
            choices.config.get(),
            hardest_step(&occupants.read(), people),
        );
        if config.step > hardest {
            choices.set.run(Config {
                step: hardest,
                ..config
            });
        }
    });
    length_buttons(
        choices,
        Signal::derive(move || usual_length(&occupants.read(), people)),
    )
}

fn length_buttons(choices: Choices<Config>, usual: Signal<Length>) -> AnyView {
    let chosen = move || match choices.config.read().length {
        Length::Usual => usual.get(),
        length => length,
    };
    let button = move |(id, name, length): (&'static str, Text, fn() -> Length)| {
        let is_on = move || match chosen() {
            Length::Daily(_) => name == DAILY,
            Length::Short => name == SHORT,
            _ => name == FULL,
        };
        let choose = move |_| {
            let (config, length) = (choices.config.get_untracked(), length());
            let step = if length.day().is_some() {
                0
            } else {
                config.step
            };
            choices.set.run(Config {
                length,
                step,
                ..config
            });
        };
        view! {
            <button
                class="button"
                data-action="length"
                data-length=id
                aria-pressed=move || is_on().to_string()
                on:click=choose
            >
                {icon(id)}
                <span>{t(name)}</span>
            </button>
        }
    };
    let lengths: [(_, _, fn() -> Length); 3] = [
        ("short", SHORT, || Length::Short),
        ("full", FULL, || Length::Full),
        ("daily", DAILY, || Length::Daily(Day::at(wall_time()))),
    ];
    view! {
        <div class="lengths" role="group" aria-label=t(LENGTH)>
            {erased(lengths.map(button))}
        </div>
    }
    .into_any()
}

fn options(choices: Choices<Config>, occupants: Signal<Vec<Occupant>>) -> AnyView {
    let people = use_people();
    let hardest = Memo::new(move |_| {
        let config = choices.config.read();
        // In a room, the host may know of a step that this device does not.
        let open = hardest_step(&occupants.read(), people).max(config.step);
        if config.length.day().is_some() {
            0
        } else {
            open
        }
    });
    let step = move |step: u8| {
        let label = move || {
            if step == 0 {
                NORMAL.get()
            } else {
                STEP.with(&[&step])
            }
        };
        choices.choice("step", step.to_string(), label, move |config| {
            config.step = step;
        })
    };
    let note = move || {
        let about = words::find("steps", &choices.config.read().step.to_string());
        if hardest.get() < HARDEST_STEP {
            format!("{about} {}", LOCKED.get())
        } else {
            about
        }
    };
    let speeds = [(NORMAL, USUAL_SPEED_NOTE), (FAST, FAST_NOTE)];
    view! {
        <section class="panel options">
            <ChoiceGroup legend=DIFFICULTY icon="flag">
                {kit::ui::dynamic(move || (0..=hardest.get()).map(step))}
            </ChoiceGroup>
            <p class="note">{note}</p>
            {choices.either(("speed", "clock", SPEED), speeds, |config| &mut config.is_fast)}
        </section>
    }
    .into_any()
}

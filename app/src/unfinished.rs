//! The menu's unfinished games, each of which goes on in one tap.

use judge::record::Occupant;
use kit::bedtime::use_bedtime;
use kit::device::storage;
use kit::i18n::{t, texts};
use kit::people::use_people;
use kit::ui::{self, Icon, Pointer, dynamic, erased};
use kit::{saves, sync};
use leptos::prelude::*;
use play::help::{Learnt, point_when_idle};
use play::local::{Place, guests_in, last_lone_player};
use play::{GameInfo, Names};
use serde::{Deserialize, Serialize};

texts! {
    TITLE: "Carry on", "하던 게임";
}

/// What the server tells the island of a game, since this bundle links none of them.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GameLabel {
    id: String,
    name: String,
    badge: String,
    /// A game that never ends is never unfinished.
    has_end: bool,
}

impl From<&GameInfo> for GameLabel {
    fn from(game: &GameInfo) -> Self {
        Self {
            id: game.id.to_owned(),
            name: game.name.get(),
            badge: game.badge.style(),
            has_end: game.minutes.is_some(),
        }
    }
}

#[derive(Clone, PartialEq)]
struct Unfinished {
    game: GameLabel,
    place: Place,
    players: Vec<Occupant>,
}

/// For a child or a guest, points at the first game that they have not played through.
fn point_at_a_new_game(games: StoredValue<Vec<GameLabel>>) {
    let (people, bedtime) = (use_people(), use_bedtime());
    point_when_idle(Signal::derive(move || {
        let name = last_lone_player(people);
        let is_grown_up = name.is_some() && !people.is_child(name.as_deref());
        if is_grown_up || bedtime.has_come() {
            return None;
        }
        let is_new =
            |game: &&GameLabel| !Learnt::WholeGame.is_known(&game.id, name.as_deref(), people);
        let id = games.read_value().iter().find(is_new)?.id.clone();
        Some(Pointer::tap(format!(".game-card[data-game={id}]")))
    }));
}

#[island]
pub fn UnfinishedGames(games: Vec<GameLabel>) -> impl IntoView {
    let (games, list) = (StoredValue::new(games), RwSignal::new(Vec::new()));
    let refresh = move || {
        let fresh = find(&games.read_value());
        if *list.read_untracked() != fresh {
            list.set(fresh);
        }
    };
    ui::on_mount(move || storage::watch(refresh));
    Effect::new(move || {
        sync::track_saves();
        refresh();
    });
    let bedtime = use_bedtime();
    point_at_a_new_game(games);
    dynamic(move || {
        let mut list = list.get();
        list.retain(|unfinished| unfinished.place.is_open(&unfinished.game.id, bedtime));
        (!list.is_empty()).then(|| {
            view! {
                <section class="unfinished" aria-label=t(TITLE)>
                    <h2>{t(TITLE)}</h2>
                    <ul>{erased(list.into_iter().map(link))}</ul>
                </section>
            }
        })
    })
}

fn find(games: &[GameLabel]) -> Vec<Unfinished> {
    let of_people = saves::all().into_iter();
    let of_people = of_people.map(|(key, save)| (save.game, Place::Save(key), save.players));
    let of_guests = games.iter().map(|game| &game.id);
    let of_guests =
        of_guests.filter_map(|game| Some((game.clone(), Place::Guests, guests_in(game)?)));
    let named = |(id, place, players): (String, _, _)| {
        Some(Unfinished {
            game: games
                .iter()
                .find(|game| game.id == id && game.has_end)?
                .clone(),
            place,
            players,
        })
    };
    of_people.chain(of_guests).filter_map(named).collect()
}

fn link(unfinished: Unfinished) -> impl IntoView {
    let Unfinished {
        game: GameLabel {
            id, name, badge, ..
        },
        place,
        players,
    } = unfinished;
    let humans = players.iter().filter(|player| player.bot.is_none());
    let seats: Vec<_> = humans.map(|player| player.seat).collect();
    let names = Names::of_family(players);
    let faces = erased(seats.iter().map(|&seat| names.portrait(seat)));
    let who = move || {
        let each: Vec<String> = seats.iter().map(|&seat| names.of(seat)).collect();
        each.join(", ")
    };
    view! {
        <li>
            <a data-action="resume" data-unfinished=id.clone() href=place.link(&id)>
                <span class="unfinished-game" style=badge></span>
                <span class="unfinished-faces">{faces}</span>
                <span class="unfinished-words">
                    <b>{name}</b>
                    <small class="name">{who}</small>
                </span>
                <Icon name="play" />
            </a>
        </li>
    }
}

//! The menu's unfinished games, each of which goes on in one tap.

use judge::record::Occupant;
use kit::device::storage;
use kit::i18n::{t, texts};
use kit::ui::{self, Icon, dynamic, erased};
use kit::{saves, sync};
use leptos::prelude::*;
use play::Names;
use play::local::{Place, guests_in};

texts! {
    TITLE: "Carry on", "하던 게임";
}

#[derive(Clone, PartialEq)]
struct Unfinished {
    game: String,
    name: String,
    place: Place,
    players: Vec<Occupant>,
}

/// `games` has each game's id and name, since this bundle links none of them.
#[island]
pub fn UnfinishedGames(games: Vec<(String, String)>) -> impl IntoView {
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
    dynamic(move || {
        let list = Some(list.get()).filter(|list| !list.is_empty())?;
        Some(view! {
            <section class="unfinished" aria-label=t(TITLE)>
                <h2>{t(TITLE)}</h2>
                <ul>{erased(list.into_iter().map(link))}</ul>
            </section>
        })
    })
}

fn find(games: &[(String, String)]) -> Vec<Unfinished> {
    let of_people = saves::all().into_iter();
    let of_people = of_people.map(|(key, save)| (save.game, Place::Save(key), save.players));
    let of_guests = games.iter().map(|(game, _)| game);
    let of_guests =
        of_guests.filter_map(|game| Some((game.clone(), Place::Guests, guests_in(game)?)));
    let named = |(game, place, players)| {
        let (_, name) = games.iter().find(|(id, _)| *id == game)?;
        Some(Unfinished {
            game,
            name: name.clone(),
            place,
            players,
        })
    };
    of_people.chain(of_guests).filter_map(named).collect()
}

fn link(unfinished: Unfinished) -> impl IntoView {
    let Unfinished {
        game,
        name,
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
            <a data-action="resume" data-unfinished=game.clone() href=place.link(&game)>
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

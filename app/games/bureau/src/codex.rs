//! The endings that a player has found. Each is a note, so two devices' codexes merge by union.

use judge::bureau::{Ending, Event, SEAT};
use kit::i18n::texts;
use kit::people::{People, use_people};
use kit::ui::{Dialog, dynamic, erased, icon, picture};
use leptos::prelude::*;
use play::hosting::Notice;

use crate::picture::label;
use crate::table::Table;
use crate::{names, words};

texts! {
    FOUND: "Codex {0}/{1}", "도감 {0}/{1}";
    ONLY_HERE: "A guest's codex stays in this browser. Tap your face before a run, and your endings follow you to any device.",
        "손님의 도감은 이 브라우저에만 남아요. 시작하기 전에 내 얼굴을 누르면 어느 기기에서나 볼 수 있어요.";
}

fn key(ending: Ending) -> String {
    format!("bureau.ending.{}", ending.id())
}

/// How many runs of this player's have ended so.
pub fn times_found(people: People, player: Option<&str>, ending: Ending) -> u32 {
    people.player_note(player, &key(ending)).unwrap_or(0)
}

/// Enters the ending as the run comes to it.
pub fn collect(table: Table) {
    let people = use_people();
    table.hosting().notices.listen(move |notice| {
        if let Notice::Happened(Event::Ended(finish)) = notice
            && let Some(ending) = finish.ending.filter(|_| table.is_live())
        {
            untrack(|| {
                let player = table.hosting().players.names.sitter(SEAT);
                let times = times_found(people, player.as_deref(), ending).saturating_add(1);
                people.set_player_note(player.as_deref(), &key(ending), times);
            });
        }
    });
}

#[component]
pub fn CodexButton(player: Signal<Option<String>>) -> impl IntoView {
    let (people, is_open) = (use_people(), RwSignal::new(false));
    let is_found = move |ending| times_found(people, player.read().as_deref(), ending) > 0;
    let count = move || {
        Ending::ALL
            .into_iter()
            .filter(|&ending| is_found(ending))
            .count()
    };
    let words = move || FOUND.with(&[&count(), &Ending::ALL.len()]);
    let is_guest = move || {
        player
            .read()
            .as_ref()
            .and_then(|name| people.called(name))
            .is_none()
    };
    let note = move || is_guest().then(|| view! { <p class="note">{ONLY_HERE.get()}</p> });
    // Those that are found come first, so that a new one is in view.
    let entries = move || {
        let group = |are_found| {
            Ending::ALL
                .into_iter()
                .filter(move |&ending| is_found(ending) == are_found)
        };
        let endings = group(true).chain(group(false));
        erased(endings.map(|ending| entry(ending, is_found(ending))))
    };
    let on_close = Callback::new(move |()| is_open.set(false));
    let dialog = move || {
        view! {
            <Dialog title=names::CODEX class="bureau-sheet codex" on_close>
                <p class="codex-count">{words}</p>
                <ol class="codex-entries" tabindex="0">
                    {dynamic(entries)}
                </ol>
                {dynamic(note)}
            </Dialog>
        }
    };
    view! {
        <button class="button" data-action="codex" on:click=move |_| is_open.set(true)>
            {icon("codex")}
            {label("words", words)}
        </button>
        {dynamic(move || is_open.get().then(|| untrack(dialog)))}
    }
}

fn entry(ending: Ending, is_found: bool) -> AnyView {
    let (name, field) = if is_found {
        (words::ending(ending, "name"), "story")
    } else {
        ("???".to_owned(), "hint")
    };
    view! {
        <li data-entry=ending.id() data-found=is_found>
            <div class="frame">{erased(is_found.then(|| picture("endings", ending.id())))}</div>
            <h3>{format!("{}. {name}", ending.number())}</h3>
            <p>{words::ending(ending, field)}</p>
        </li>
    }
    .into_any()
}

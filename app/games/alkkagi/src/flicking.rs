//! Who flicks a stone forward, as on a real board, and who pulls it back.

use judge::record::Occupant;
use kit::i18n::{t, texts};
use kit::people::{People, use_people};
use kit::ui::{Icon, dynamic};
use leptos::prelude::*;

texts! {
    FORWARD: "Flick forward", "앞으로 튕기기";
    NOTE: "Otherwise a stone is pulled back and let go.", "끄면 알을 뒤로 당겼다가 놓아요.";
    GUESTS: "Guests", "손님";
}

const NOTE_KEY: &str = "alkkagi.forward";

/// Until they choose, a child does.
pub fn flicks_forward(name: Option<&str>, people: People) -> bool {
    let chosen = people.player_note(name, NOTE_KEY);
    chosen.map_or_else(|| people.is_child(name), |is_on| is_on != 0)
}

/// A switch for each person who is seated, and one for all guests.
#[component]
pub fn FlickChoices(occupants: Signal<Vec<Occupant>>) -> impl IntoView {
    let people = use_people();
    let players = Memo::new(move |_| {
        let humans = occupants.get().into_iter().filter(|one| one.bot.is_none());
        let person = |one: Occupant| Some(people.called(&one.name?)?.name);
        let mut names: Vec<_> = humans.map(person).collect();
        names.dedup();
        names
    });
    let row = move |name: Option<String>| {
        let name = StoredValue::new(name);
        let set = move |event| {
            let is_on = event_target_checked(&event).into();
            people.set_player_note(name.read_value().as_deref(), NOTE_KEY, is_on);
        };
        view! {
            <label class="setting">
                <span class="setting-name">
                    <span class="name">
                        {move || name.get_value().unwrap_or_else(|| GUESTS.get())}
                    </span>
                </span>
                <input
                    class="switch"
                    type="checkbox"
                    role="switch"
                    name="forward"
                    prop:checked=move || flicks_forward(name.read_value().as_deref(), people)
                    on:change=set
                />
            </label>
        }
    };
    view! {
        <fieldset class="choice-group">
            <legend>
                <Icon name="finger" />
                {t(FORWARD)}
            </legend>
            {dynamic(move || players.get().into_iter().map(row))}
            <p class="note">{t(NOTE)}</p>
        </fieldset>
    }
}

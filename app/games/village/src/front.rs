//! The front page: who is playing, how they look, and their saves.

use judge::people::{COLOURS, Face, Person};
use judge::village::{Discovery, ID, MINUTE, Save};
use kit::bedtime::{GoodNight, use_bedtime};
use kit::device::storage;
use kit::figures::MASCOTS;
use kit::i18n::{t, texts};
use kit::page::TopBar;
use kit::people::{LastSeating, People, use_people};
use kit::saved::Unreadable;
use kit::sync;
use kit::ui::{self, Icon, Pointer, Questions, dynamic, erased};
use leptos::prelude::*;
use play::PersonPicker;
use play::help::{Learnt, point_when_idle};
use play::text::{RESUME, START};

use crate::NAME;
use crate::art::Figure;
use crate::canvas::walkers::BUSY;
use crate::parts::{self, figure, option};
use crate::saves::{Saves, Slot};

texts! {
    WHO: "Who is playing?", "누가 하나요?";
    MASCOT: "Mascot", "캐릭터";
    SCARF: "Scarf", "목도리";
    TAKEN: "This player has gone on in another tab, or on another device.",
        "다른 탭이나 다른 기기에서 이어서 하고 있어요.";
    NEWER: "A village that was saved here needs a newer version of TableGame. It is kept untouched, and you can play a new one.",
        "여기 저장된 마을은 더 새로운 TableGame에서만 열려요. 그대로 두고 새로 시작할 수 있어요.";
    BROKEN: "A village that was saved here is damaged, and cannot be opened. It is kept untouched, and you can play a new one.",
        "여기 저장된 마을이 망가져서 열 수 없어요. 그대로 두고 새로 시작할 수 있어요.";
    OTHER_SAVE: "Two devices played apart, so there is another save too.",
        "두 기기에서 따로 놀아서, 저장된 것이 하나 더 있어요.";
    PROGRESS: "{0} min, quests done: {1}, secrets: {2} of {3}", "{0}분, 심부름 {1}번, 비밀 {3}개 중 {2}개";
    RESTORE: "Use that one", "이걸로 바꾸기";
    ASK_RESTORE: "Go on from that save? The present one is kept too.", "이걸로 이어서 할까요? 지금 것도 남겨 둬요.";
    DELETE: "Delete", "지우기";
    ASK_DELETE: "Delete that save for good?", "이걸 아주 지울까요?";
}

/// A guest's looks are this device's notes.
const GUESTS_MASCOT: &str = "village.mascot";
const GUESTS_SCARF: &str = "village.scarf";

pub fn cover() -> AnyView {
    view! { <div class="village-cover" aria-hidden="true"></div> }.into_any()
}

pub fn face_of(person: Option<&Person>, people: People) -> Face {
    let note = |key| u8::try_from(people.player_note(None, key).unwrap_or(0)).unwrap_or(0);
    let of_guest = || Face {
        mascot: note(GUESTS_MASCOT),
        colour: note(GUESTS_SCARF),
        photo: None,
    };
    person.map_or_else(of_guest, |person| person.face.clone())
}

#[component]
pub fn Front(was_taken: RwSignal<bool>, on_start: Callback<Option<Person>>) -> impl IntoView {
    let (people, bedtime, hydrated) = (use_people(), use_bedtime(), ui::use_hydrated());
    let (name, saves) = (
        RwSignal::new(String::new()),
        RwSignal::new(Saves::default()),
    );
    let person = Signal::derive(move || people.called(&name.read()));
    let refresh = Callback::new(move |()| {
        let fresh = Saves::of(person.get_untracked().as_ref());
        if *saves.read_untracked() != fresh {
            saves.set(fresh);
        }
    });
    ui::on_mount(move || {
        let last = LastSeating::load().and_then(|last| last.names.into_iter().flatten().next());
        name.set(last.unwrap_or_default());
        storage::watch(move || refresh.run(()))
    });
    Effect::new(move || {
        sync::track_saves();
        person.with(|_| ());
        refresh.run(());
    });
    let is_chosen =
        Callback::new(move |other: String| person.get().is_some_and(|own| own.is_called(&other)));
    let on_pick = Callback::new(move |picked: Person| {
        let was_chosen = untrack(|| is_chosen.run(picked.name.clone()));
        name.set(if was_chosen {
            String::new()
        } else {
            picked.name
        });
        let mut seating = LastSeating::default();
        seating.names[0] = Some(name.get_untracked());
        seating.save();
    });
    point_when_idle(Signal::derive(move || {
        let name = person.get().map(|person| person.name);
        let needs_help = people.is_child(name.as_deref())
            || !Learnt::WholeGame.is_known(ID, name.as_deref(), people);
        (needs_help && !bedtime.has_come()).then(|| Pointer::at_action("start"))
    }));
    let has_save = move || !saves.read().readable.is_empty();
    let taken = || view! { <p class="notice" role="status" data-taken>{t(TAKEN)}</p> };
    view! {
        <div class="screen set-up village-front" data-game=ID>
            <TopBar title=NAME />
            <main>
                {dynamic(move || was_taken.get().then(taken))}
                <GoodNight />
                {dynamic(move || saves.read().unreadable.map(unreadable))}
                // Whatever was tapped before hydration would be lost.
                <fieldset class="set-up-form" disabled=move || !hydrated.get()>
                    {wardrobe(person)}
                    <section class="seat-picker" data-owner="1" data-sitter=move || person.get().map(|person| person.name)>
                        <h2>{t(WHO)}</h2>
                        <PersonPicker is_chosen on_pick />
                    </section>
                    <div class="start-buttons" data-solo>
                        <button
                            class="button"
                            data-action="start"
                            disabled=move || bedtime.has_come()
                            on:click=move |_| on_start.run(person.get_untracked())
                        >
                            <span data-action="alone">
                                <Icon name="play" />
                                {move || if has_save() { RESUME } else { START }.get()}
                            </span>
                        </button>
                    </div>
                </fieldset>
                {other_saves(saves, refresh)}
            </main>
        </div>
    }
}

/// The player's figure, and the choice of mascot and scarf. A person's are those of their face.
fn wardrobe(person: Signal<Option<Person>>) -> AnyView {
    let people = use_people();
    let looks = Memo::new(move |_| {
        let face = face_of(person.read().as_ref(), people);
        (face.mascot, face.colour)
    });
    let wear = move |mascot: u8, colour: u8| {
        if let Some(before) = person.get_untracked() {
            let mut after = before.clone();
            (after.face.mascot, after.face.colour) = (mascot, colour);
            people.edit(before, after);
        } else {
            people.set_player_note(None, GUESTS_MASCOT, mascot.into());
            people.set_player_note(None, GUESTS_SCARF, colour.into());
        }
    };
    let mascot = |(number, mascot): (u8, kit::figures::Figure)| {
        let face = view! { <ui::Art name=mascot.id /> }.into_any();
        option(
            move || mascot.name.get(),
            face,
            move || looks.get().0 == number,
            move || wear(number, looks.get_untracked().1),
        )
    };
    let scarf = |colour| {
        parts::colour_option(
            colour,
            move || looks.get().1 == colour,
            move || wear(looks.get_untracked().0, colour),
        )
    };
    let hydrated = ui::use_hydrated();
    let model = move || {
        let (mascot, scarf) = looks.get();
        hydrated
            .get()
            .then(|| figure(Figure::mascot(mascot, scarf), BUSY))
    };
    view! {
        <section class="wardrobe">
            <div class="wardrobe-scene">{dynamic(model)}</div>
            <div class="option-row" role="group" aria-label=t(MASCOT)>{erased((0..).zip(MASCOTS).map(mascot))}</div>
            <div class="option-row" role="group" aria-label=t(SCARF)>{erased((0..COLOURS).map(scarf))}</div>
        </section>
    }
    .into_any()
}

fn unreadable(why: Unreadable) -> impl IntoView {
    let (id, words) = match why {
        Unreadable::Newer => ("newer", NEWER),
        Unreadable::Broken => ("broken", BROKEN),
    };
    view! { <p class="notice" role="status" data-unreadable=id>{t(words)}</p> }
}

/// The saves that have diverged from the one that is played.
fn other_saves(saves: RwSignal<Saves>, refresh: Callback<()>) -> AnyView {
    let questions = Questions::new();
    let offer = move |(slot, save): (Slot, Save)| {
        let player = save.player;
        let (minutes, found) = (player.steps / MINUTE, player.discoveries.len());
        let restore = move || {
            saves.read_untracked().restore(slot);
            refresh.run(());
        };
        let delete = move || {
            slot.delete();
            refresh.run(());
        };
        view! {
            <section class="panel other-save">
                <p>{t(OTHER_SAVE)}</p>
                <p class="note">{move || PROGRESS.with(&[&minutes, &player.quests_done, &found, &Discovery::ALL.len()])}</p>
                <div class="button-row">
                    <button class="button" data-action="restore" on:click=move |_| questions.ask(ASK_RESTORE.get_untracked(), restore)>
                        {t(RESTORE)}
                    </button>
                    <button class="button" data-action="delete" on:click=move |_| questions.ask(ASK_DELETE.get_untracked(), delete)>
                        {t(DELETE)}
                    </button>
                </div>
            </section>
        }
    };
    let offers = dynamic(move || saves.get().readable.into_iter().skip(1).map(offer));
    erased([offers, questions.view()]).into_any()
}

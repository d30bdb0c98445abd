//! The front page: who is playing, how they look, and their saves.

use judge::people::{COLOURS, Face, Person};
use judge::village::{Discovery, ID, MINUTE, Save};
use kit::bedtime::{GoodNight, use_bedtime};
use kit::device::storage;
use kit::figures::MASCOTS;
use kit::i18n::{t, texts};
use kit::page::TopBar;
use kit::people::{People, use_people};
use kit::saved::Unreadable;
use kit::sync;
use kit::ui::{self, Icon, Pointer, Questions, dynamic, erased};
use leptos::prelude::*;
use play::help::{Learnt, point_when_idle};
use play::local::SoloPicker;
use play::text::{RESUME, START};

use crate::NAME;
use crate::art::Figure;
use crate::canvas::walkers::BUSY;
use crate::game::Leaving;
use crate::parts::{self, figure, option};
use crate::saves::{Saves, Slot};

texts! {
    MASCOT: "Mascot", "캐릭터";
    KNOCK: "Knock", "문 두드리기";
    INVITED: "You are invited to a friend's village. Choose how you look, and knock.",
        "친구네 마을에 초대받았어요. 모습을 고르고 문을 두드려요.";
    OWN_VILLAGE: "Go to my own village", "우리 마을로 가기";
    SCARF: "Scarf", "목도리";
    TAKEN: "This player is now playing in another tab or on another device.",
        "다른 탭이나 다른 기기에서 이어서 하고 있어요.";
    OVERTAKEN: "You have got further on another device. You can carry on from there.",
        "다른 기기에서 더 많이 놀았어요. 거기서부터 이어서 할 수 있어요.";
    UNSAVED: "This device has no room, so the village is not being saved.",
        "기기의 저장 공간이 모자라서 마을을 저장하지 못하고 있어요.";
    NEWER: "A village that was saved here needs a newer version of TableGame. It is kept untouched, and you can play a new one.",
        "여기 저장된 마을은 더 새로운 TableGame에서만 열려요. 그대로 두고 새로 시작할 수 있어요.";
    BROKEN: "A village that was saved here is damaged, and cannot be opened. It is kept untouched, and you can play a new one.",
        "여기 저장된 마을이 망가져서 열 수 없어요. 그대로 두고 새로 시작할 수 있어요.";
    OTHER_SAVE: "You played on two devices, so there is another save.",
        "두 기기에서 따로 놀아서, 저장된 것이 하나 더 있어요.";
    PROGRESS: "{0} min, quests done: {1}, secrets: {2} of {3}", "{0}분, 심부름 {1}번, 비밀 {3}개 중 {2}개";
    RESTORE: "Use that one", "이걸로 바꾸기";
    ASK_RESTORE: "Carry on from that save? This one is kept too.", "이걸로 이어서 할까요? 지금 것도 남겨 둬요.";
    DELETE: "Delete", "지우기";
    ASK_DELETE: "Delete that save for good?", "이걸 아주 지울까요?";
}

/// A guest's looks are this device's notes.
const GUESTS_MASCOT: &str = "village.mascot";
const GUESTS_SCARF: &str = "village.scarf";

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
pub fn Front(why_left: Leaving, on_start: Callback<Option<Person>>) -> impl IntoView {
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
    ui::on_mount(move || storage::watch(move || refresh.run(())));
    Effect::new(move || {
        sync::track_saves();
        person.with(|_| ());
        refresh.run(());
    });
    let sitter = Signal::derive(move || person.get().map(|person| person.name));
    point_when_idle(Signal::derive(move || {
        let name = sitter.get();
        let needs_help = people.is_child(name.as_deref())
            || !Learnt::WholeGame.is_known(ID, name.as_deref(), people);
        (needs_help && !bedtime.has_come()).then(|| Pointer::at_action("start"))
    }));
    let is_invited = move || hydrated.get() && crate::together::code_in_address().is_some();
    let start = move || match (is_invited(), saves.read().readable.is_empty()) {
        (true, _) => KNOCK,
        (false, true) => START,
        (false, false) => RESUME,
    };
    let way_home = || view! { <a class="button way-home" data-action="own-village" href="/village">{t(OWN_VILLAGE)}</a> };
    let reason = match why_left {
        Leaving::ByChoice => None,
        Leaving::Taken => Some(TAKEN),
        Leaving::Overtaken => Some(OVERTAKEN),
        Leaving::Shut(words) | Leaving::Ended(words) => Some(words),
    };
    let is_over = matches!(why_left, Leaving::Ended(_));
    let invited = || view! { <p class="notice" data-invited>{t(INVITED)}</p> };
    let taken = |words| view! { <p class="notice" role="status" data-taken>{t(words)}</p> };
    view! {
        <div class="screen set-up village-front" data-game=ID>
            <TopBar title=NAME />
            <main>
                {erased(reason.map(taken))}
                {dynamic(move || (is_invited() && reason.is_none()).then(invited))}
                {erased(is_over.then(way_home))}
                <GoodNight />
                {dynamic(move || saves.read().unreadable.map(unreadable))}
                // Whatever was tapped before hydration would be lost.
                <fieldset class="set-up-form" hidden=is_over disabled=move || !hydrated.get()>
                    {wardrobe(person)}
                    <SoloPicker name sitter />
                    <div class="start-buttons" data-solo>
                        <button
                            class="button"
                            data-action="start"
                            disabled=move || bedtime.has_come()
                            on:click=move |_| on_start.run(person.get_untracked())
                        >
                            <span data-action="alone">
                                <Icon name="play" />
                                {move || start().get()}
                            </span>
                        </button>
                    </div>
                </fieldset>
                {dynamic(move || (is_invited() && !is_over).then(way_home))}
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

pub fn unsaved() -> impl IntoView {
    view! { <p class="notice" role="alert" data-unsaved>{t(UNSAVED)}</p> }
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
    let (questions, is_full) = (Questions::new(), RwSignal::new(false));
    let offer = move |(slot, save): (Slot, Save)| {
        let player = save.player;
        let (minutes, found) = (player.steps / MINUTE, player.discoveries.len());
        let restore = move || {
            is_full.set(saves.read_untracked().restore(slot) == Some(false));
            refresh.run(());
        };
        let delete = move || {
            saves.read_untracked().delete(slot);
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
    let no_room = dynamic(move || is_full.get().then(unsaved));
    erased([no_room, offers, questions.view()]).into_any()
}

//! The page for typing a room's code.

use judge::people::Person;
use kit::device::network::post;
use kit::i18n::{t, texts};
use kit::page::{Page, TopBar};
use kit::people::use_people;
use kit::settings::use_settings;
use kit::ui::{self, Icon, dynamic};
use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use leptos::task::spawn_local;
use play::online::{self, Keys, ProfileFields, profile_of, remember, text};
use play::people::picker_for_family;
use room::{Code, Reason};

texts! {
    HINT: "The code is on the screen that opened the room.", "방을 만든 화면에 번호가 있어요.";
    JOIN: "Join", "들어가기";
    TO_OPEN: "To open a room of your own, pick a game on the menu.", "방을 만들려면 메뉴에서 게임을 먼저 골라요.";
    BACK_TO: "Back to room {0}", "{0}번 방으로 돌아가기";
}

#[island]
pub fn JoinPage() -> impl IntoView {
    let (settings, hydrated) = (use_settings(), ui::use_hydrated());
    let (typed, problem) = (RwSignal::new(String::new()), RwSignal::new(None));
    let mascot = RwSignal::new(None);
    let companions = RwSignal::new(Vec::new());
    ui::on_mount(move || mascot.set(Keys::load().mascot));
    let join = move |event: SubmitEvent| {
        event.prevent_default();
        spawn_local(async move {
            let outcome = enter(&typed.get_untracked(), companions.get_untracked()).await;
            problem.set(outcome.err().as_ref().map(text::explain));
        });
    };
    let on_mascot = Callback::new(move |picked| {
        mascot.set(Some(picked));
        Keys::change(|keys| keys.mascot = Some(picked));
    });
    view! {
        <Page title=text::JOIN>
            <div class="screen join">
                <TopBar title=text::JOIN />
                <main>
                    <form class="panel" on:submit=join on:keydown=ui::hold_enter_while_composing>
                        // Whatever was typed before hydration would be lost.
                        <fieldset disabled=move || !hydrated.get()>
                            <label>
                                {t(text::CODE)}
                                <input
                                    class="field code"
                                    name="code"
                                    inputmode="numeric"
                                    autocomplete="off"
                                    placeholder="0000 0000"
                                    aria-invalid=move || problem.read().is_some().to_string()
                                    on:input=move |event| {
                                        typed.set(event_target_value(&event));
                                        problem.set(None);
                                    }
                                />
                            </label>
                            <p
                                class="note"
                                role="status"
                                data-problem=move || problem.read().is_some()
                            >
                                {move || problem.get().unwrap_or(HINT).get()}
                            </p>
                            <Family mascot companions />
                            <ProfileFields
                                name=Signal::derive(move || {
                                    settings.preferences.read().nickname.clone()
                                })
                                mascot=mascot.into()
                                on_name=Callback::new(move |name| settings.set_nickname(name))
                                on_mascot
                            />
                            <button class="button primary large" data-action="join">
                                <Icon name="play" />
                                {t(JOIN)}
                            </button>
                        </fieldset>
                    </form>
                    <BackToRoom />
                    <p class="note">{t(TO_OPEN)}</p>
                </main>
            </div>
        </Page>
    }
}

/// The first face that is tapped is this device's owner, and the others play on it too.
#[component]
fn Family(mascot: RwSignal<Option<u8>>, companions: RwSignal<Vec<String>>) -> impl IntoView {
    let (settings, people) = (use_settings(), use_people());
    let owner = move || Some(people.called(&settings.preferences.read().nickname)?.name);
    let is_chosen =
        Callback::new(move |name| companions.read().contains(&name) || owner() == Some(name));
    let pick = move |person: Person| match owner() {
        _ if companions.read().contains(&person.name) => {
            companions.write().retain(|name| *name != person.name);
        }
        Some(owner) if owner == person.name => settings.set_nickname(String::new()),
        Some(_) => companions.write().push(person.name),
        None => {
            remember(settings, &profile_of(&person));
            mascot.set(Some(person.face.mascot));
        }
    };
    let on_pick = Callback::new(move |person| untrack(|| pick(person)));
    picker_for_family(is_chosen, on_pick)
}

/// The ways back: to a room that this device has just dropped out of, and to those put away.
#[component]
pub fn BackToRoom() -> impl IntoView {
    let rooms = RwSignal::new(Vec::new());
    ui::on_mount(move || {
        let recent = Keys::recent_room();
        rooms.write().extend(recent);
        spawn_local(async move {
            for code in Keys::kept_rooms() {
                if Some(code) != recent && may_be_kept(code).await {
                    rooms.try_update(|rooms| rooms.push(code));
                }
            }
        });
    });
    let link = |code: Code| {
        view! {
            <a class="button primary" data-action="rejoin" href=code.path()>
                <Icon name="again" />
                {move || BACK_TO.with(&[&code.spaced()])}
            </a>
        }
    };
    dynamic(move || rooms.get().into_iter().map(link))
}

/// The others may have finished its game since. It uses no JSON types, to keep the menu small.
async fn may_be_kept(code: Code) -> bool {
    let reply = post("/api/rooms/find", &format!(r#"{{"code":"{code}"}}"#)).await;
    let is_gone = reply.is_some_and(|reply| reply.status() == 404);
    if is_gone {
        Keys::forget_room(code);
    }
    !is_gone
}

async fn enter(typed: &str, companions: Vec<String>) -> Result<(), Reason> {
    let code: Code = typed.parse()?;
    online::find(code).await?;
    Keys::change(|keys| (keys.companions, keys.named_in) = (companions, Some(code)));
    window()
        .location()
        .assign(&code.path())
        .map_err(|_| Reason::Unavailable)
}

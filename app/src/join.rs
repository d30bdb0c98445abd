//! The page for typing a room's code.

use kit::i18n::{t, texts};
use kit::page::{Page, TopBar};
use kit::settings::use_settings;
use kit::ui::{self, Icon, dynamic};
use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use leptos::task::spawn_local;
use play::online::{self, Keys, ProfileFields, text};
use room::{Code, Reason};

texts! {
    HINT: "The code is on the screen that opened the room.", "방을 만든 화면에 번호가 있어요.";
    JOIN: "Join", "들어가기";
    TO_OPEN: "To open a room of your own, pick a game on the menu.", "방을 만들려면 메뉴에서 게임을 먼저 골라요.";
    BACK_TO: "Back to room {0}", "{0} 방으로 돌아가기";
}

#[island]
pub fn JoinPage() -> impl IntoView {
    let (settings, hydrated) = (use_settings(), ui::use_hydrated());
    let (typed, problem) = (RwSignal::new(String::new()), RwSignal::new(None));
    let mascot = RwSignal::new(None);
    ui::on_mount(move || mascot.set(Keys::load().mascot));
    let join = move |event: SubmitEvent| {
        event.prevent_default();
        spawn_local(async move {
            let outcome = enter(&typed.get_untracked()).await;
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

/// Nothing, unless this device dropped out of a room a short while ago.
#[component]
pub fn BackToRoom() -> impl IntoView {
    let last = RwSignal::new(None);
    ui::on_mount(move || last.set(Keys::recent_room()));
    let link = |code: Code| {
        view! {
            <a class="button primary" data-action="rejoin" href=code.path()>
                <Icon name="again" />
                {move || BACK_TO.with(&[&code.spaced()])}
            </a>
        }
    };
    dynamic(move || last.get().map(link))
}

async fn enter(typed: &str) -> Result<(), Reason> {
    let code: Code = typed.parse()?;
    online::find(code).await?;
    window()
        .location()
        .assign(&code.path())
        .map_err(|_| Reason::Unavailable)
}

//! The page for typing a room's code.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use leptos::task::spawn_local;
use room::{Code, Reason};

use super::keys::Keys;
use super::people::ProfileFields;
use super::{link, text};
use crate::i18n::{t, texts};
use crate::page::{Page, TopBar};
use crate::settings::use_settings;
use crate::ui::{self, Icon, live};

texts! {
    TITLE: "Join a room", "방 들어가기";
    HINT: "The code is on the screen that opened the room.", "방을 만든 화면에 번호가 있어요.";
    JOIN: "Join", "들어가기";
    BACK_TO: "Back to room {0}", "{0} 방으로 돌아가기";
}

#[cfg_attr(feature = "site", island)]
#[cfg_attr(not(feature = "site"), component)]
pub fn JoinPage() -> impl IntoView {
    let (settings, hydrated) = (use_settings(), ui::use_hydrated());
    let (typed, problem) = (RwSignal::new(String::new()), RwSignal::new(None));
    let (mascot, last) = (RwSignal::new(None), RwSignal::new(None));
    ui::on_mount(move || {
        let keys = Keys::load();
        mascot.set(keys.mascot);
        last.set(keys.last);
    });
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
    let back = |code: Code| {
        view! {
            <a class="button sunny" data-action="rejoin" href=code.path()>
                <Icon name="again" />
                {move || BACK_TO.with(&[&code.spaced()])}
            </a>
        }
    };
    view! {
        <Page title=TITLE>
            <div class="screen join">
                <TopBar title=TITLE />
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
                    {live(move || last.get().map(back))}
                </main>
            </div>
        </Page>
    }
}

async fn enter(typed: &str) -> Result<(), Reason> {
    let code: Code = typed.parse()?;
    link::find(code).await?;
    window()
        .location()
        .assign(&code.path())
        .map_err(|_| Reason::Unavailable)
}

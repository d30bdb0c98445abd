use leptos::prelude::*;

use super::{Dialog, Icon};
use crate::i18n::{t, texts};

texts! {
    SURE: "Are you sure?", "정말요?";
    YES: "Yes", "네";
    NO: "No", "아니요";
}

/// Asks before something that cannot be undone.
#[component]
pub fn Confirm(question: Signal<String>, on_answer: Callback<bool>) -> impl IntoView {
    let no = Callback::new(move |()| on_answer.run(false));
    view! {
        <Dialog title=SURE class="question" on_close=no>
            <p>{move || question.get()}</p>
            <div class="button-row">
                <button class="button" data-action="cancel" on:click=move |_| no.run(())>
                    <Icon name="cross" />
                    {t(NO)}
                </button>
                <button
                    class="button primary"
                    data-action="confirm"
                    on:click=move |_| on_answer.run(true)
                >
                    <Icon name="tick" />
                    {t(YES)}
                </button>
            </div>
        </Dialog>
    }
}

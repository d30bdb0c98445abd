use std::sync::Arc;

use leptos::prelude::*;

use super::{Dialog, Icon, dynamic};
use crate::i18n::{t, texts};
use crate::voice::use_voice;

texts! {
    SURE: "Are you sure?", "정말요?";
    YES: "Yes", "네";
    NO: "No", "아니요";
}

type OnYes = Arc<dyn Fn() + Send + Sync>;

/// Asks before something that cannot be undone. Its [`view`](Self::view) must be on the page.
#[derive(Clone, Copy, Default)]
pub struct Questions(RwSignal<Option<(String, OnYes)>>);

impl Questions {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn ask(self, question: String, on_yes: impl Fn() + Send + Sync + 'static) {
        self.0.set(Some((question, Arc::new(on_yes))));
    }

    pub fn withdraw(self) {
        self.0.try_set(None);
    }

    pub fn view(self) -> AnyView {
        dynamic(move || {
            self.0
                .get()
                .map(|(question, on_yes)| self.dialog(question, on_yes))
        })
    }

    fn dialog(self, question: String, on_yes: OnYes) -> impl IntoView {
        let (voice, words) = (use_voice(), question.clone());
        super::on_mount(move || voice.say(&words));
        let no = Callback::new(move |()| self.withdraw());
        let yes = move |_| {
            self.withdraw();
            on_yes();
        };
        view! {
            <Dialog title=SURE class="question" on_close=no>
                <p>{question}</p>
                <div class="button-row">
                    <button class="button" data-action="cancel" on:click=move |_| no.run(())>
                        <Icon name="cross" />
                        {t(NO)}
                    </button>
                    <button class="button primary" data-action="confirm" on:click=yes>
                        <Icon name="tick" />
                        {t(YES)}
                    </button>
                </div>
            </Dialog>
        }
    }
}

use kit::i18n::t;
use kit::ui::{self, Icon, dynamic};
use leptos::prelude::*;

use super::text::HOW_TO_PLAY;

/// Opens the dialog that `guide` draws, which is given the way to close it.
pub fn guide_button(guide: impl Fn(Callback<()>) -> AnyView + Send + 'static) -> impl IntoView {
    let (is_open, hydrated) = (RwSignal::new(false), ui::use_hydrated());
    let close = Callback::new(move |()| is_open.set(false));
    view! {
        <button
            class="button guide-button"
            data-action="guide"
            disabled=move || !hydrated.get()
            on:click=move |_| is_open.set(true)
        >
            <Icon name="question" />
            <span>{t(HOW_TO_PLAY)}</span>
        </button>
        {dynamic(move || is_open.get().then(|| guide(close)))}
    }
}

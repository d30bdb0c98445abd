use gloo::timers::callback::Timeout;
use leptos::prelude::*;
use leptos::{ev, html};
use web_sys::HtmlDialogElement;

use super::{Icon, erased, on_mount};
use crate::i18n::{Text, t, texts};

texts! {
    CLOSE: "Close", "닫기";
}

/// As in the style sheet.
const LEAVING_MS: u32 = 180;

/// A modal panel, open for as long as it is rendered.
#[component]
pub fn Dialog(
    title: Text,
    class: &'static str,
    /// Asked for by Escape and, unless `insistent`, by the X or a tap outside.
    on_close: Callback<()>,
    /// For a panel that a stray hand must not dismiss.
    #[prop(optional)]
    insistent: bool,
    children: Children,
) -> impl IntoView {
    let dialog = NodeRef::<html::Dialog>::new();
    on_mount(move || dialog.get_untracked().map(|dialog| dialog.show_modal()));
    // Closing, unlike removal, hands the focus back to whatever opened it.
    on_cleanup(move || {
        if let Some(dialog) = dialog.try_get_untracked().flatten() {
            leave_outline(&dialog);
            dialog.close();
        }
    });
    let close = move || {
        on_close.try_run(());
    };
    let close_from_outside = move |event: ev::MouseEvent| {
        if !insistent && event.target() == event.current_target() {
            close();
        }
    };
    let close_button = (!insistent).then(|| {
        view! {
            <button type="button" class="round-button" aria-label=t(CLOSE) on:click=move |_| close()>
                <Icon name="cross" />
            </button>
        }
    });
    view! {
        <dialog
            class=format!("dialog {class}")
            aria-label=t(title)
            node_ref=dialog
            on:close=move |_: ev::Event| close()
            on:click=close_from_outside
        >
            <div class="dialog-panel">
                <div class="dialog-heading">
                    <h2>{t(title)}</h2>
                    {erased(close_button)}
                </div>
                {children()}
            </div>
        </dialog>
    }
}

/// An empty shape shrinks away in the dialog's place. The dialog itself is gone at once, so that
/// nothing has to wait for it, and nothing in it can be tapped twice.
fn leave_outline(dialog: &HtmlDialogElement) -> Option<()> {
    let outline = document().create_element("leaving-dialog").ok()?;
    let size = format!(
        "--width:{}px;--height:{}px",
        dialog.client_width(),
        dialog.client_height()
    );
    outline.set_attribute("style", &size).ok()?;
    document().body()?.append_child(&outline).ok()?;
    Timeout::new(LEAVING_MS, move || outline.remove()).forget();
    Some(())
}

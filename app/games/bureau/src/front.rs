//! The game's own part of its front page, and its picture on the menu.

use kit::i18n::{t, texts};
use leptos::prelude::*;

use crate::codex::CodexButton;

texts! {
    WELCOME: "Welcome to the Bureau of Nothing Unusual", "별일없음국에 오신 것을 환영합니다";
    BRIEF: "There are no ghosts. The ghosts have been informed. As Director, you swipe papers for four weeks, and survive a council after each.",
        "귀신은 없습니다. 귀신들에게도 그렇게 일러두었습니다. 국장님은 4주 동안 서류를 넘기고, 주말마다 위원회에서 살아남으시면 됩니다.";
}

pub fn cover() -> AnyView {
    view! { <div class="bureau-cover"></div> }.into_any()
}

pub fn poster(player: Signal<Option<String>>) -> AnyView {
    view! {
        <section class="poster">
            {cover()}
            <h2>{t(WELCOME)}</h2>
            <p>{t(BRIEF)}</p>
            <CodexButton player />
        </section>
    }
    .into_any()
}

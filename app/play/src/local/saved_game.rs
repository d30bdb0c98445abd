use judge::Seat;
use kit::i18n::{t, texts};
use kit::ui::{Art, Icon, erased};
use leptos::prelude::*;

use crate::{Names, text};

texts! {
    SAVED_GAME: "You have a game in progress", "하던 게임이 있어요";
}

/// Offers an unfinished game, and shows how it stands.
#[component]
pub fn SavedGame(
    names: Names,
    scores: Vec<(Seat, String)>,
    on_resume: Callback<()>,
) -> impl IntoView {
    let standing = |(seat, score): (Seat, String)| {
        view! {
            <li>
                <Art name=names.picture(seat) />
                <span class="name">{move || names.of(seat)}</span>
                <b>{score}</b>
            </li>
        }
    };
    view! {
        <section class="panel saved-game">
            <h2>{t(SAVED_GAME)}</h2>
            <ul>{erased(scores.into_iter().map(standing))}</ul>
            <button class="button sunny" data-action="resume" on:click=move |_| on_resume.run(())>
                <Icon name="play" />
                {t(text::RESUME)}
            </button>
        </section>
    }
}

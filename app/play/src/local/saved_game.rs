//! What a front page says of a saved game.

use judge::{Game, Match, Seat};
use kit::i18n::{t, texts};
use kit::saved::Unreadable;
use kit::ui::{Icon, Questions, erased};
use leptos::prelude::*;

use super::Opener;
use super::saved::Unfinished;
use crate::{Names, Screens, text};

texts! {
    SAVED_GAME: "You have a game in progress", "하던 게임이 있어요";
    TAKEN: "The game that was here went on in another tab, or on another device.",
        "여기서 하던 게임은 다른 탭이나 다른 기기로 넘어갔어요.";
    NEWER: "A game that was saved here needs a newer version of TableGame. It is kept, and you can play a new one.",
        "여기 저장된 게임은 더 새로운 TableGame에서만 열려요. 그대로 두고 새 게임을 할 수 있어요.";
    BROKEN: "A game that was saved here is damaged, and cannot be opened. It is kept, and you can play a new one.",
        "여기 저장된 게임이 망가져서 열 수 없어요. 그대로 두고 새 게임을 할 수 있어요.";
    DELETE: "Delete", "지우기";
    ASK_DELETE: "Delete that saved game for good?", "저장된 게임을 아주 지울까요?";
}

/// `on_change` is called when the saved game may no longer be what is shown.
pub fn offer<S: Screens>(
    (place, loaded): Unfinished<S::Game>,
    opener: Opener<S>,
    on_change: Callback<()>,
) -> Option<AnyView> {
    let playing = match loaded {
        Ok(record) => Match::replay(record).ok()?,
        Err(why) => {
            let on_delete = Callback::new(move |()| {
                place.discard::<S::Game>();
                on_change.run(());
            });
            return Some(view! { <UnreadableGame why on_delete /> }.into_any());
        }
    };
    let (view, occupants) = (playing.game().view(None), &playing.record().seats);
    let seats = occupants.iter().map(|occupant| occupant.seat);
    let scores = seats.map(|seat| (seat, S::score(&view, seat))).collect();
    let names = Names::of_family(occupants.clone());
    let on_resume = Callback::new(move |()| {
        on_change.run(());
        opener.resume(place);
    });
    Some(view! { <SavedGame names scores on_resume /> }.into_any())
}

pub fn taken() -> impl IntoView {
    view! {
        <p class="notice" role="status" data-taken>
            {t(TAKEN)}
        </p>
    }
}

#[component]
fn UnreadableGame(why: Unreadable, on_delete: Callback<()>) -> impl IntoView {
    let questions = Questions::new();
    let (id, words) = match why {
        Unreadable::Newer => ("newer", NEWER),
        Unreadable::Broken => ("broken", BROKEN),
    };
    let ask = move |_| questions.ask(ASK_DELETE.get_untracked(), move || on_delete.run(()));
    view! {
        <div class="notice" data-unreadable=id>
            <p>{t(words)}</p>
            <button class="button" data-action="delete" on:click=ask>
                {t(DELETE)}
            </button>
            {questions.view()}
        </div>
    }
}

/// Offers an unfinished game, and shows how it stands.
#[component]
fn SavedGame(names: Names, scores: Vec<(Seat, String)>, on_resume: Callback<()>) -> impl IntoView {
    let standing = |(seat, score): (Seat, String)| {
        view! {
            <li>
                {names.portrait(seat)}
                <span class="name">{move || names.of(seat)}</span>
                <b>{score}</b>
            </li>
        }
    };
    view! {
        <section class="panel saved-game">
            <h2>{t(SAVED_GAME)}</h2>
            <ul>{erased(scores.into_iter().map(standing))}</ul>
            <button
                class="button primary large"
                data-action="resume"
                on:click=move |_| on_resume.run(())
            >
                <Icon name="play" />
                {t(text::RESUME)}
            </button>
        </section>
    }
}

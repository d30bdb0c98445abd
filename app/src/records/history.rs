//! Games in a list.

use judge::Contest;
use leptos::prelude::*;
use store::{StoredGame, StoredSeat};

use super::names::name_of;
use super::{Time, link, text};
use kit::figures::emblem;
use kit::i18n::{Text, t};
use kit::ui::{Art, Icon, erased, minutes_and_seconds};

#[component]
pub fn EntryList(entries: Vec<StoredGame>) -> impl IntoView {
    if entries.is_empty() {
        return view! { <p class="note">{t(text::NO_MATCH)}</p> }.into_any();
    }
    let item = |entry: StoredGame| {
        view! {
            <li>
                <a class="entry" href=link::game(&entry.id) data-record=entry.id.clone()>
                    <EntryFace entry=entry.clone() />
                    <Icon name="play" />
                </a>
            </li>
        }
    };
    view! { <ol class="entries">{erased(entries.into_iter().map(item))}</ol> }.into_any()
}

/// When a game was, and how everyone finished.
#[component]
pub fn EntryFace(entry: StoredGame) -> impl IntoView {
    let seat = |sitter: &StoredSeat| {
        let trophy = sitter.has_won.then(|| {
            view! {
                <Art name="trophy" />
                <span class="unseen">{t(text::WINNER)}</span>
            }
        });
        view! {
            <li data-owner=sitter.occupant.seat.0 data-rank=sitter.rank data-won=sitter.has_won>
                <Art name=emblem(sitter.occupant.seat).id />
                <bdi class="name">{name_of(sitter, &entry)}</bdi>
                <b>{sitter.result.score}</b>
                {left_mark(sitter)}
                {trophy}
            </li>
        }
    };
    view! {
        <Facts entry=entry.clone() />
        <ol class="entry-seats">{erased(entry.seats.iter().map(seat))}</ol>
    }
}

/// Why someone with the most cards may not be first.
pub(super) fn left_mark(sitter: &StoredSeat) -> Option<impl IntoView + use<>> {
    let mark = || view! { <small data-mark="left">{t(text::LEFT)}</small> };
    sitter.has_left.then(mark)
}

/// Which game, when, how long, and whatever made it other than an even match.
#[component]
pub fn Facts(entry: StoredGame) -> impl IntoView {
    let marks = [
        ("bots", text::WITH_BOTS, entry.has_bots()),
        ("head-starts", text::HEAD_STARTS, entry.has_head_starts),
        ("chosen-seed", text::CHOSEN_SEED, entry.seed_chosen),
        ("early", text::FINISHED_EARLY, entry.was_finished_early),
        ("gentle", text::GENTLE, entry.contest == Contest::Gentle),
        (
            "unplayed",
            text::UNPLAYED,
            entry.contest == Contest::Unplayed,
        ),
        ("draw", text::DRAW, entry.is_draw),
        (
            "date-corrected",
            text::DATE_CORRECTED,
            entry.is_date_corrected,
        ),
    ];
    let mark = |(id, label, applies): (&'static str, Text, bool)| {
        applies.then(|| view! { <span data-mark=id>{t(label)}</span> })
    };
    view! {
        <p class="entry-facts">
            <b>{super::chapter(&entry.game).map(|(game, _)| game.name.get())}</b>
            <Time millis=entry.started_at />
            <span>
                <Icon name="clock" />
                {minutes_and_seconds(entry.duration / 1_000)}
            </span>
            {marks.map(mark)}
        </p>
    }
}

//! Games in a list.

use judge::Contest;

use kit::i18n::{Text, t};
use kit::ui::{Art, Icon, erased, minutes_and_seconds};
use leptos::prelude::*;
use store::{StoredGame, StoredSeat};

use super::names::{name_of, seat_face};
use super::{Time, link, text};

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
    let seat = |stored_seat: &StoredSeat| {
        let trophy = stored_seat.has_won.then(|| {
            view! {
                <Art name="trophy" />
                <span class="unseen">{t(text::WINNER)}</span>
            }
        });
        view! {
            <li data-owner=stored_seat.occupant.seat.0 data-rank=stored_seat.rank data-won=stored_seat.has_won>
                {seat_face(stored_seat, &entry)}
                <bdi class="name">{name_of(stored_seat, &entry)}</bdi>
                <b>{stored_seat.result.score}</b>
                {left_mark(stored_seat)}
                {trophy}
            </li>
        }
    };
    view! {
        <Facts entry=entry.clone() />
        <ol class="entry-seats">{erased(entry.seats.iter().map(seat))}</ol>
    }
}

/// Marks a player who left, which explains why the best score may not rank first.
pub(super) fn left_mark(stored_seat: &StoredSeat) -> Option<impl IntoView + use<>> {
    let mark = || view! { <small data-mark="left">{t(text::LEFT)}</small> };
    stored_seat.has_left.then(mark)
}

/// Which game, when, how long, and whatever made it other than an even match.
#[component]
pub fn Facts(entry: StoredGame) -> impl IntoView {
    let marks = [
        ("bots", text::WITH_BOTS, entry.has_bots()),
        ("head-starts", text::HEAD_STARTS, entry.has_head_starts),
        ("chosen-seed", text::CHOSEN_SEED, entry.seed_chosen),
        ("taken-back", text::TAKEN_BACK, entry.taken_back),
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

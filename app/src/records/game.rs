//! One game: its result, and its story.

use kit::i18n::t;
use kit::ui::{Icon, erased};
use leptos::prelude::*;
use play::book::{Chapter, MomentsPage, StorySource};
use play::replay::Moment;
use store::{Attendee, StoredGame, StoredSeat};

use super::evening::NewInGame;
use super::history::{Facts, left_mark};
use super::names::{face_of, name_in, name_of, seat_face};
use super::{Frame, link, text};

#[component]
pub fn GamePage(
    entry: StoredGame,
    record: String,
    page: u16,
    attendees: Vec<Attendee>,
    opening: Option<Moment>,
) -> impl IntoView {
    provide_context(MomentsPage(page));
    let (game, chapter) = super::chapter(&entry.game)?;
    let address = link::game(&entry.id);
    let stored = entry.clone();
    let story = move || {
        (chapter.story)(&StorySource {
            record: &record,
            name: &|seat| name_in(&stored, seat),
            face: &|seat| face_of(stored.seat(seat)?),
            replay: game.replay,
            opening,
            below_replay: &|| view! { <NewInGame attendees=attendees.clone() /> }.into_any(),
        })
    };
    Some(view! {
        <Frame title=game.name has_replay=game.replay.is_some()>
            <section class="panel">
                <Facts entry=entry.clone() />
                <Results entry=entry.clone() chapter />
            </section>
            {story()}
            <div class="button-row">
                <a class="button" href=format!("{address}/record.json") download>
                    <Icon name="download" />
                    {t(text::DOWNLOAD)}
                </a>
                <a class="button" data-action="delete" href=format!("{address}/delete")>
                    <Icon name="bin" />
                    {t(text::DELETE)}
                </a>
            </div>
        </Frame>
    })
}

#[component]
fn Results(entry: StoredGame, chapter: &'static Chapter) -> impl IntoView {
    let row = |stored_seat: &StoredSeat| {
        let (seat, rank) = (stored_seat.occupant.seat, stored_seat.rank);
        view! {
            <tr data-owner=seat.0 data-rank=rank data-won=stored_seat.has_won>
                <th scope="row">
                    <a href=stored_seat.player.as_deref().map(link::player)>
                        {rank.map(|rank| view! { <span class="medal">{rank}</span> })}
                        {seat_face(stored_seat, &entry)}
                        <bdi class="name">{name_of(stored_seat, &entry)}</bdi>
                    </a>
                    {left_mark(stored_seat)}
                </th>
                <td>{stored_seat.result.score}</td>
                // This game's own best, whether or not it can be a personal one.
                {chapter.figure_cells(&store::Tally::of(&stored_seat.result, false))}
            </tr>
        }
    };
    view! {
        <table class="book-table results">
            <thead>
                <tr>
                    <th scope="col">{t(text::PLAYER)}</th>
                    <th scope="col">{t(chapter.score)}</th>
                    {chapter.figure_headings()}
                </tr>
            </thead>
            <tbody>{erased(entry.seats.iter().map(row))}</tbody>
        </table>
    }
}

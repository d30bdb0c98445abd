//! A reaction, big and audible, at its sender's seat.

use std::fmt::Write as _;

use gloo::timers::callback::Timeout;
use judge::Seat;
use judge::turns::MOST_SEATS;
use kit::device::audio::{self, Sound, Voice};
use kit::ui::{self, Art};
use leptos::prelude::*;
use room::{MemberId, Profile, Said, Speech};
use web_sys::DomRect;

use super::chat::REACTIONS;
use super::client::News;
use super::{RoomClient, people};
use crate::sounds::{A5, C5, C6, D5, E5, E6, G5, mallet, note};

/// As long as its animation.
const SHOWN_MS: u32 = 2_400;
/// In pixels, half of a cheer on a phone.
const BESIDE_CARD: f64 = 48.0;

/// In the order of the reactions.
pub static SOUNDS: [Sound; REACTIONS.len()] = [
    Sound(&[
        note(G5, 0.0),
        mallet(G5, 0.0),
        note(E5, 0.18),
        mallet(E5, 0.18),
    ]),
    Sound(&[
        note(C5, 0.0).gliding_to(C6),
        note(E6, 0.2),
        note(C6, 0.2),
        mallet(E6, 0.2),
    ]),
    Sound(&[
        clap(0.0),
        clap(0.13),
        clap(0.26),
        clap(0.39),
        note(C6, 0.52),
        mallet(C6, 0.52),
    ]),
    Sound(&[
        note(E5, 0.0),
        note(A5, 0.12),
        note(E6, 0.24).fading(0.9),
        mallet(E6, 0.24),
    ]),
    Sound(&[
        note(A5, 0.0).gliding_to(G5),
        note(E5, 0.2).gliding_to(C5 / 2.0).gain(0.18),
    ]),
    Sound(&[
        note(D5, 0.0),
        mallet(D5, 0.0),
        note(D5, 0.12),
        mallet(D5, 0.12),
        note(A5, 0.24),
    ]),
];

const fn clap(at: f32) -> Voice {
    Voice::noise(1_500.0).at(at).fading(0.09).gain(0.4)
}

#[derive(Clone)]
struct Cheer {
    number: u32,
    member: MemberId,
    profile: Profile,
    seat: Option<Seat>,
    art: &'static str,
    /// Where on the screen it comes from, as CSS.
    origin: String,
}

#[component]
pub fn Cheers(room: RoomClient) -> impl IntoView {
    let (cheers, count) = (RwSignal::new(Vec::<Cheer>::new()), StoredValue::new(0));
    ui::on_mount(|| audio::prepare(&SOUNDS.each_ref()));
    room.news.listen(move |news| {
        let News::Said(Said {
            member,
            profile,
            speech: Speech::Reaction(reaction),
        }) = news
        else {
            return;
        };
        let reaction = usize::from(reaction) % REACTIONS.len();
        let lobby = room.lobby.read_untracked();
        let chair = lobby
            .chairs_of(member)
            .min_by_key(|chair| chair.is_companion);
        let (seat, number) = (chair.map(|chair| chair.seat), count.get_value());
        count.set_value(number + 1);
        cheers.write().retain(|cheer| cheer.member != member);
        cheers.write().push(Cheer {
            number,
            member,
            profile: chair.map_or(profile, |chair| chair.profile.clone()),
            seat,
            art: REACTIONS[reaction].0,
            origin: seat.and_then(origin_of).unwrap_or_default(),
        });
        audio::play(&SOUNDS[reaction]);
        let end = move || _ = cheers.try_update(|all| all.retain(|cheer| cheer.number != number));
        Timeout::new(SHOWN_MS, end).forget();
    });
    let draw = move |cheer: Cheer| {
        view! {
            <div
                class="room-cheer"
                data-cheer=cheer.seat.map_or(0, |seat| seat.0)
                style=cheer.origin
            >
                <Art name=cheer.art />
                {people::portrait(room, &cheer.profile)}
            </div>
        }
    };
    let clip = move || {
        (!cheers.read().is_empty())
            .then(round_cards)
            .flatten()
            .unwrap_or_default()
    };
    // The chat says the same in words.
    view! {
        <div class="room-cheers" aria-hidden="true" style=clip>
            <For each=move || cheers.get() key=|cheer| cheer.number children=draw />
        </div>
    }
}

/// The middle of the seat's picture: on the result, at the table, or in the lobby.
fn origin_of(seat: Seat) -> Option<String> {
    let places = [
        format!(".result [data-owner='{seat}'] .portrait"),
        format!("[data-seat='{seat}'] .portrait"),
        format!("[data-chair='{seat}'] .portrait"),
    ];
    let find = |place: &String| document().query_selector(place).ok().flatten();
    let bounds = places.iter().find_map(find)?.get_bounding_client_rect();
    let middle = bounds.x() + bounds.width() / 2.0;
    // Straight above or below its face-up card, half of it would be cut away.
    let card = face_up_card(seat).filter(|card| (card.left()..card.right()).contains(&middle));
    let x = card.map_or(middle, |card| card.left() - BESIDE_CARD);
    let y = bounds.y() + bounds.height() / 2.0;
    Some(format!("--x:{x}px;--y:{y}px"))
}

/// CSS that leaves holes for the face-up cards of a race, which a cheer must not hide.
fn round_cards() -> Option<String> {
    let mut path = "M0 0H9999V9999H0Z".to_owned();
    for card in (1..).map(Seat).take(MOST_SEATS).filter_map(face_up_card) {
        let (left, top, right, bottom) = (card.left(), card.top(), card.right(), card.bottom());
        write!(path, "M{left} {top}H{right}V{bottom}H{left}Z").ok()?;
    }
    Some(format!("clip-path:path(evenodd,'{path}')"))
}

fn face_up_card(seat: Seat) -> Option<DomRect> {
    let place = format!(".room:not(:has(.result, .room-break)) [data-face='{seat}']");
    Some(
        document()
            .query_selector(&place)
            .ok()??
            .get_bounding_client_rect(),
    )
}

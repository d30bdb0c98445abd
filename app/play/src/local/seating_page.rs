//! The usual front page: seats to tap, and a game's options. One tap begins a game.

use judge::record::Occupant;
use judge::{Json, Seat};
use kit::i18n::{Text, t};
use kit::people::use_people;
use kit::settings::use_settings;
use kit::ui::{Icon, erased};
use leptos::prelude::*;

use super::seating::Seating;
use super::{FrontPage, Opener, SeatPicker, SeatPlan};
use crate::head_starts::{HeadStartOptions, HeadStarts};
use crate::text::TOO_FEW;
use crate::{Choices, Config, Screens};

/// Draws a game's options, given who is seated.
type OptionsView<S> = fn(Choices<Config<S>>, Signal<Vec<Occupant>>) -> AnyView;

/// How a front page offers a room.
pub struct RoomOffer<C> {
    /// What a room is good for.
    pub note: Text,
    /// Turns the chosen options into those that a room begins with.
    pub adapt: fn(C) -> C,
}

#[component]
pub fn SeatingPage<S: Screens>(
    opener: Opener<S>,
    /// The options on a first visit.
    first_config: fn() -> Config<S>,
    /// What a step of head start is worth, in a game that has them.
    #[prop(optional)]
    head_start_note: Option<Text>,
    /// The picture between the seats.
    cover: AnyView,
    options: OptionsView<S>,
    /// Options that are shown with the seats, and not folded away.
    #[prop(optional)]
    main_options: Option<OptionsView<S>>,
    /// `None` if the game has no rooms.
    room: Option<RoomOffer<Config<S>>>,
) -> impl IntoView {
    let (preferences, people) = (use_settings().preferences, use_people());
    let first_seating = move || Seating::<S::Game>::new(first_config());
    let seating = RwSignal::new(first_seating());
    Seating::saved().mirror(seating, move |remembered| {
        let mut seating = remembered.unwrap_or_else(first_seating);
        seating.sitters = seating.plan().with_last_seating().set_ups;
        seating.preset(|name| opener.query(name))
    });
    let plan = Signal::derive(move || seating.read().plan());
    let occupants = Signal::derive(move || plan.read().occupants(&preferences.read().nickname));
    let config = move || seating.read_untracked().config.clone();
    // The address's presets are remembered too, even if nothing was changed.
    let remember = move || _ = Seating::saved().write(&seating.read_untracked());
    let start = move |seats: Vec<Occupant>| {
        let config = untrack(|| S::suit_config(config(), &seats, people));
        opener.start(seats, config, Box::new(remember));
    };
    let on_start = Callback::new(move |()| start(occupants.get_untracked()));
    let on_alone = Callback::new(move |name: Option<String>| {
        // A party game needs no bots for company.
        if S::IS_PARTY {
            start(vec![Occupant::new(Seat(1), &name.unwrap_or_default())]);
        } else {
            opener.start_alone(name.as_deref(), config(), Box::new(remember));
        }
    });
    let obstacle =
        Signal::derive(move || (!seating.read().has_enough_players()).then_some(TOO_FEW));
    let choices = Choices {
        config: Signal::derive(move || seating.read().config.clone()),
        set: Callback::new(move |config| seating.write().config = config),
    };
    let room_config = room.as_ref().map(|&RoomOffer { adapt, .. }| {
        let config = move || adapt(choices.config.get_untracked());
        Callback::new(move |()| Json::of(&config()).text().to_owned())
    });
    let room_note = room.map(|RoomOffer { note, .. }| {
        view! {
            <p class="note">
                <Icon name="phones" />
                {t(note)}
            </p>
        }
    });
    let on_change = Callback::new(move |plan: SeatPlan| seating.write().sitters = plan.set_ups);
    let head_starts = HeadStarts::of::<S::Game>(people);
    let steps = Signal::derive(move || head_starts.suggest(&occupants.read()));
    let head_start_options = head_start_note.map(|note| {
        view! {
            <section class="panel options">
                <HeadStartOptions head_starts occupants note />
            </section>
        }
    });
    let options = view! {
        {options(choices, occupants)}
        {erased(head_start_options)}
        {erased(room_note)}
    };
    let (tools, options) = (S::guide_button(choices.config), options.into_any());
    view! {
        <FrontPage opener tools occupants obstacle on_start on_alone options room_config>
            <SeatPicker plan steps on_change>
                {cover}
            </SeatPicker>
            {erased(main_options.map(|draw| draw(choices, occupants)))}
        </FrontPage>
    }
}

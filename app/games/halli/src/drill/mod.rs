//! The one-minute drill: cards come by themselves, and one person rings.

mod round;
mod text;

use judge::halli::drill::View;
use judge::record::Occupant;
use judge::{Millis, Seat};
use kit::device::audio;
use kit::i18n::{Text, t};
use kit::page::{Page, TopBar};
use kit::people::{last_seated, use_people};
use kit::settings::use_settings;
use kit::ui::{self, Art, Choice, ChoiceGroup, Icon, dynamic, erased};
use leptos::prelude::*;
use play::Names;
use play::text::START;

use super::setup::SetUp;
use super::sounds;
use super::speeds::Speeds;
use super::text::{BACK_TO_GAME, DRILL, TYPICAL};
use round::Round;

#[derive(Clone, PartialEq)]
enum Stage {
    Ready,
    Playing,
    Done {
        person: Occupant,
        view: View,
        /// Whether it set a new personal best.
        is_record: bool,
    },
}

#[component]
pub fn DrillPage() -> impl IntoView {
    let (hydrated, preferences) = (ui::use_hydrated(), use_settings().preferences);
    ui::on_mount(|| audio::prepare(&sounds::ALL));
    let family = use_people();
    // The family's people, and then the guests from the set-up screen.
    let people = Memo::new(move |_| {
        let set_up = hydrated.get().then(SetUp::remembered).flatten();
        let mut guests = set_up
            .unwrap_or_default()
            .occupants(&preferences.read().nickname);
        let is_person = |guest: &Occupant| {
            guest
                .name
                .as_ref()
                .is_some_and(|name| family.called(name).is_some())
        };
        guests.retain(|guest| guest.bot.is_none() && !is_person(guest));
        let mut people: Vec<_> = family
            .all()
            .iter()
            .map(|person| Occupant::new(Seat(1), &person.name))
            .collect();
        people.extend(guests);
        people.extend(people.is_empty().then(|| Occupant::new(Seat(1), "")));
        people
    });
    let (picked, stage) = (RwSignal::new(None), RwSignal::new(Stage::Ready));
    let is_chosen = move || picked.read().is_some() || people.read().len() == 1;
    Effect::new(move || {
        let (people, seated) = (people.read(), last_seated());
        let is_first = |one: &&Occupant| one.name.as_ref() == seated.first();
        if *stage.read_untracked() == Stage::Ready {
            picked.set(people.iter().find(is_first).or(people.first()).cloned());
        }
    });
    let on_done = Callback::new(move |view: View| {
        // The next go must be claimed, or it could be saved over this one.
        let person = picked.write().take();
        let Some(person) = person.or_else(|| people.read_untracked().first().cloned()) else {
            return;
        };
        let mut speeds = Speeds::load(family);
        let times = view.typical().zip(view.best());
        let times = times.filter(|_| view.is_telling());
        let old_best = speeds.drill_of(&person).map(|(_, best)| best);
        if let Some((typical, best)) = times {
            speeds.note_drill(&person, typical, best, family);
            speeds.save();
        }
        let is_record = times.is_some_and(|(_, best)| old_best.is_none_or(|old| best < old));
        stage.set(Stage::Done {
            person,
            view,
            is_record,
        });
    });
    let screen = move || {
        let result = match stage.get() {
            _ if !hydrated.get() => return None,
            Stage::Playing => return Some(view! { <Round on_done /> }.into_any()),
            Stage::Ready => view! { <Intro /> }.into_any(),
            Stage::Done {
                person,
                view,
                is_record,
            } => view! { <Times person view is_record /> }.into_any(),
        };
        let start = move |_| {
            audio::unlock();
            stage.set(Stage::Playing);
        };
        let lobby = view! {
            <section class="panel">
                {result}
                {dynamic(move || [view! { <Who people=people.get() picked /> }])}
                <div class="button-row">
                    <button
                        class="button primary large"
                        data-action="start"
                        disabled=move || !is_chosen()
                        on:click=start
                    >
                        <Icon name="play" />
                        {move || if is_chosen() { START } else { text::WHO }.get()}
                    </button>
                    <a class="button" data-action="back" href="/halli">
                        <Icon name="previous" />
                        {t(BACK_TO_GAME)}
                    </a>
                </div>
            </section>
        };
        Some(lobby.into_any())
    };
    view! {
        <Page title=DRILL>
            <div class="screen">
                <TopBar title=DRILL />
                <main class="drill">{dynamic(screen)}</main>
            </div>
        </Page>
    }
}

#[component]
fn Intro() -> impl IntoView {
    view! {
        {crate::screens::cover()}
        <p>{t(text::HOW)}</p>
        <p class="note">{t(text::WHY)}</p>
    }
}

#[component]
fn Who(people: Vec<Occupant>, picked: RwSignal<Option<Occupant>>) -> impl IntoView {
    let (speeds, is_only) = (Speeds::load(use_people()), people.len() == 1);
    let choice = |(index, person): (usize, &Occupant)| {
        let (seat, best) = (person.seat, speeds.drill_of(person).map(|(_, best)| best));
        let (names, person) = (
            Names::of_family(vec![person.clone()]),
            StoredValue::new(person.clone()),
        );
        let is_picked = move || is_only || picked.get() == Some(person.get_value());
        view! {
            <Choice
                group="who"
                value=(index + 1).to_string()
                checked=Signal::derive(is_picked)
                on_pick=Callback::new(move |()| picked.set(Some(person.get_value())))
                attr:data-person=person.get_value().name
            >
                {names.portrait(seat)}
                <span class="name">{move || names.of(seat)}</span>
                <small>{erased(best.map(|best| move || text::BEST_EVER.with(&[&kit::ui::exact_seconds(best)])))}</small>
            </Choice>
        }
    };
    let choices = erased(people.iter().enumerate().map(choice));
    view! {
        <ChoiceGroup legend=text::WHO icon="person">
            {choices}
        </ChoiceGroup>
    }
}

#[component]
fn Times(person: Occupant, view: View, is_record: bool) -> impl IntoView {
    let (seat, names) = (person.seat, Names::of_family(vec![person]));
    let seconds =
        |time: Option<Millis>| move || time.map_or("-".to_owned(), kit::ui::exact_seconds);
    let tile = |label: Text, value: AnyView| {
        view! {
            <div>
                <dt>{t(label)}</dt>
                <dd>{value}</dd>
            </div>
        }
    };
    let time = |time: &Option<Millis>| {
        let (time, is_best) = (*time, time.is_some() && *time == view.best());
        let label = move || time.map_or_else(|| text::MISSED.get(), kit::ui::exact_seconds);
        view! { <li data-best=is_best>{label}</li> }
    };
    let caught = format!(
        "{} / {}",
        view.times.iter().flatten().count(),
        view.times.len()
    );
    let headline = match (view.is_telling(), is_record) {
        (false, _) => text::NOT_KEPT,
        (true, true) => text::NEW_BEST,
        (true, false) => text::WELL_DONE,
    };
    view! {
        <Art name=if is_record { "trophy" } else { "pudding-cheer" } />
        <h2 role="status">
            <span class="drill-person">
                {names.portrait(seat)}
                <span class="name">{move || names.of(seat)}</span>
            </span>
            " "
            {t(headline)}
        </h2>
        <dl class="tiles">
            {tile(text::CAUGHT, caught.into_any())}
            {tile(text::BEST, seconds(view.best()).into_any())}
            {tile(TYPICAL, seconds(view.typical()).into_any())}
            {tile(text::WRONG_RINGS, view.wrong_rings.to_string().into_any())}
        </dl>
        <ol class="drill-times" aria-label=t(text::TIMES)>{erased(view.times.iter().map(time))}</ol>
    }
}

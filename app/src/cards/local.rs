//! A card game on this device alone: its front page, and then its table.

use judge::turns::{Action, Event, Turns};
use judge::{Input, Match, Record, Seat};
use leptos::prelude::*;

use super::result::ResultScreen;
use super::setup::SetUpScreen;
use super::table::{CardTable, Hands, Screen};
use super::{CardGame, guide, sounds};
use crate::device::{awake, network};
use crate::host::{LocalHost, Notice, new_record, saved, when_unseen};
use crate::i18n::{t, texts};
use crate::outbox::{SaveStatus, use_outbox};
use crate::page::Page;
use crate::play::{Names, NextSteps, PauseChoice, PauseMenu};
use crate::settings::use_settings;
use crate::ui::{self, all, live};

texts! {
    ASK_FINISH: "Finish now? The highest score wins.", "지금 끝낼까요? 점수가 가장 높은 사람이 이겨요.";
    ASK_LEAVE: "{0} leaves, and the others play on?", "{0} 자리를 비우고 나머지끼리 계속할까요?";
}

type Host<G> = LocalHost<Turns<G>>;

#[expect(non_snake_case, reason = "a component that only a type tells apart")]
pub fn CardPage<G: CardGame>() -> impl IntoView {
    ui::on_mount(|| {
        sounds::prepare::<G>();
        network::let_game_load_first();
    });
    let settings = use_settings();
    let (game, has_played) = (RwSignal::new(None), StoredValue::new(false));
    let on_open = Callback::new(move |record: Record<Turns<G>>| {
        settings.enter_play();
        has_played.set_value(true);
        game.set(Some(record));
    });
    let on_set_up = Callback::new(move |()| game.set(None));
    // The front page offers only records that replay.
    let session = move |record| {
        let playing = Match::replay(record).ok();
        all(playing.map(|playing| view! { <Session playing on_open on_set_up /> }))
    };
    let set_up = move || {
        let screen = || view! { <SetUpScreen on_open obeys_query=!has_played.get_value() /> };
        game.read().is_none().then(screen)
    };
    view! {
        <Page title=G::NAME>
            {live(set_up)}
            // Keyed by game, so that each gets new elements and its animations start afresh.
            <For each=move || game.get() key=|it| (it.id, it.end) children=session />
        </Page>
    }
}

#[component]
fn Session<G: CardGame>(
    playing: Match<Turns<G>>,
    on_open: Callback<Record<Turns<G>>>,
    on_set_up: Callback<()>,
) -> impl IntoView {
    let record = playing.record();
    let (seats, config, id) = (record.seats.clone(), record.config, record.id.to_string());
    let people = seats.iter().filter(|it| it.bot.is_none());
    let people: Vec<Seat> = people.map(|it| it.seat).collect();
    let (names, is_shared) = (Names::new(seats.clone()), people.len() > 1);
    let on_again = Callback::new(move |()| on_open.run(new_record(seats.clone(), config, None)));

    let host = LocalHost::new(playing);
    let view = Memo::new(move |_| host.view.get());
    let is_over = Memo::new(move |_| view.read().finish.is_some());
    let is_paused = RwSignal::new(false);
    let pause = move || {
        host.stop();
        is_paused.set(true);
        awake::release();
    };
    when_unseen(pause);
    keep_record(host);
    ui::on_mount(move || host.run());
    Effect::new(move |_| (!is_paused.get() && !is_over.get()).then(network::keep_server_awake));

    let hands = Some(Hands {
        views: Signal::from(Memo::new(move |_| {
            view.track();
            people.iter().map(|&seat| host.view_of(seat)).collect()
        })),
        is_shared,
        send: Callback::new(move |(seat, chosen)| {
            let action = Action::Move(chosen);
            if let Err(refusal) = host.submit(Input::Act { seat, action }) {
                host.notices.send(&Notice::Refused(seat, refusal));
            }
        }),
        on_pause: Some(Callback::new(move |()| pause())),
    });
    let menu = move || view! { <Paused host names is_paused on_open on_again /> };
    let result = move || {
        let status = view! { <SaveStatus id=id.clone() /> }.into_any();
        view! {
            <ResultScreen view=view.get_untracked() names status>
                <NextSteps on_again on_set_up />
            </ResultScreen>
        }
    };
    view! {
        <main>
            <h1 class="unseen">{t(G::NAME)}</h1>
            <CardTable
                view=view.into()
                notices=host.notices
                names
                screen=if is_shared { Screen::Table } else { Screen::Both }
                hands
                now=Callback::new(move |()| host.now())
                is_paused=is_paused.into()
            >
                {live(move || (is_paused.get() && !is_over.get()).then(menu))}
                {live(move || is_over.get().then(&result))}
            </CardTable>
        </main>
    }
}

#[component]
fn Paused<G: CardGame>(
    host: Host<G>,
    names: Names,
    is_paused: RwSignal<bool>,
    on_open: Callback<Record<Turns<G>>>,
    on_again: Callback<()>,
) -> impl IntoView {
    let settings = use_settings();
    let still_in = move || {
        let places = host.view.get().places.into_iter();
        places.filter(|it| !it.has_left).map(|it| it.seat)
    };
    // The last person finishes the game instead.
    let playing = Signal::derive(move || {
        let people: Vec<Seat> = still_in().filter(|&it| !names.is_bot(it)).collect();
        if people.len() > 1 { people } else { Vec::new() }
    });
    // The menu offers only what the rules allow, so there are no refusals to show.
    let on_choose = Callback::new(move |choice| match choice {
        PauseChoice::Resume => {
            if let Some(further) = host.with_record(saved::further_than) {
                return on_open.run(further);
            }
            settings.enter_play();
            is_paused.set(false);
            host.run();
        }
        PauseChoice::Restart => on_again.run(()),
        PauseChoice::Leave(seat) => drop(host.submit(Input::Left(seat))),
        PauseChoice::Finish => {
            let seat = untrack(still_in).next().unwrap_or(Seat(1));
            let action = Action::FinishNow;
            let _ = host.submit(Input::Act { seat, action });
        }
    });
    view! {
        <PauseMenu playing names ask_finish=ASK_FINISH ask_leave=ASK_LEAVE on_choose>
            {guide::button::<G>()}
        </PauseMenu>
    }
}

/// Saves the game after everything that happens, and hands it to the outbox when it ends.
fn keep_record<G: CardGame>(host: Host<G>) {
    let outbox = use_outbox();
    host.notices.listen(move |notice| match notice {
        Notice::Happened(Event::Over) => {
            // In this order, so that full storage has room for it.
            host.with_record(saved::forget);
            host.with_record(|record| outbox.post(record));
            awake::release();
        }
        Notice::Happened(_) => host.with_record(saved::keep),
        Notice::Refused(..) => {}
    });
}

//! One game, from its start to its result: running it, pausing it and keeping it.

use judge::{Input, Match, Record, Seat};
use leptos::prelude::*;

use super::LocalGame;
use crate::device::{awake, network};
use crate::host::{LocalHost, Notice, new_record, saved, when_unseen};
use crate::i18n::t;
use crate::outbox::{SaveStatus, use_outbox};
use crate::play::{Names, NextSteps, PauseChoice, PauseMenu};
use crate::settings::use_settings;
use crate::ui::{self, live};

#[derive(Clone)]
pub struct Session<G: LocalGame> {
    pub host: LocalHost<G>,
    pub names: Names,
    /// The view of each seat that a person plays.
    pub own_views: Memo<Vec<G::View>>,
    pub is_paused: RwSignal<bool>,
    is_over: Memo<bool>,
    on_open: Callback<Record<G>>,
    on_set_up: Callback<()>,
}

impl<G: LocalGame> Copy for Session<G> {}

#[component]
pub(super) fn Table<G: LocalGame>(
    playing: Match<G>,
    on_open: Callback<Record<G>>,
    on_set_up: Callback<()>,
) -> impl IntoView {
    let seats = playing.record().seats.clone();
    let people = seats.iter().filter(|it| it.bot.is_none());
    let people: Vec<Seat> = people.map(|it| it.seat).collect();
    let host = LocalHost::new(playing);
    let session = Session {
        host,
        names: Names::new(seats),
        own_views: Memo::new(move |_| {
            host.view.track();
            people.iter().map(|&seat| host.view_of(seat)).collect()
        }),
        is_paused: RwSignal::new(false),
        is_over: Memo::new(move |_| {
            host.view.track();
            host.with_game(G::is_over)
        }),
        on_open,
        on_set_up,
    };
    when_unseen(move || session.pause());
    keep_record(host);
    ui::on_mount(move || host.run());
    let is_running = move || !session.is_paused.get() && !session.is_over.get();
    Effect::new(move |_| is_running().then(network::keep_server_awake));
    view! {
        <main>
            <h1 class="unseen">{t(G::NAME)}</h1>
            {G::table(session)}
        </main>
    }
}

impl<G: LocalGame> Session<G> {
    /// Whether several people sit round the screen.
    pub fn is_shared(self) -> bool {
        self.own_views.read_untracked().len() > 1
    }

    pub fn pause(self) {
        self.host.stop();
        self.is_paused.set(true);
        awake::release();
    }

    /// The pause menu, and at the end whatever `result` makes of the save status and the buttons.
    pub fn overlays(
        self,
        result: impl Fn(AnyView, AnyView) -> AnyView + Send + 'static,
    ) -> AnyView {
        let (on_again, on_set_up) = (Callback::new(move |()| self.restart()), self.on_set_up);
        let result = move || {
            let id = self.host.with_record(|it| it.id.to_string());
            let buttons = view! { <NextSteps on_again on_set_up /> };
            result(view! { <SaveStatus id /> }.into_any(), buttons.into_any())
        };
        let is_paused = move || self.is_paused.get() && !self.is_over.get();
        view! {
            {live(move || is_paused().then(|| self.menu()))}
            {live(move || self.is_over.get().then(&result))}
        }
        .into_any()
    }

    fn restart(self) {
        let again = |it: &Record<G>| new_record(it.seats.clone(), it.config, None);
        self.on_open.run(self.host.with_record(again));
    }

    fn menu(self) -> impl IntoView {
        let (host, names, settings) = (self.host, self.names, use_settings());
        // The last person finishes the game instead.
        let playing = Signal::derive(move || {
            host.view.track();
            let seats = host.with_record(|it| it.seats.clone()).into_iter();
            let people = seats.filter(|it| it.bot.is_none()).map(|it| it.seat);
            let is_playing = |&seat: &Seat| host.with_game(|it| it.is_playing(seat));
            let people: Vec<Seat> = people.filter(is_playing).collect();
            if people.len() > 1 { people } else { Vec::new() }
        });
        let resume = move || {
            if let Some(further) = host.with_record(saved::further_than) {
                return self.on_open.run(further);
            }
            settings.enter_play();
            self.is_paused.set(false);
            host.run();
        };
        // It is refused only while the deciding move is on show, and that then plays out.
        let submit = move |input: Option<Input<G::Action>>| {
            if input.is_some_and(|it| host.submit(it).is_err()) {
                resume();
            }
        };
        let on_choose = Callback::new(move |choice| match choice {
            PauseChoice::Resume => resume(),
            PauseChoice::Restart => self.restart(),
            PauseChoice::Leave(seat) => submit(Some(Input::Left(seat))),
            PauseChoice::Finish => submit(host.with_game(G::early_finish)),
        });
        view! {
            <PauseMenu playing names ask_finish=G::ASK_FINISH ask_leave=G::ASK_LEAVE on_choose>
                {G::guide_button()}
            </PauseMenu>
        }
    }
}

/// Saves the game after everything that happens, and hands it to the outbox when it ends.
fn keep_record<G: LocalGame>(host: LocalHost<G>) {
    let (outbox, is_posted) = (use_outbox(), StoredValue::new(false));
    host.notices.listen(move |notice| match notice {
        Notice::Happened(_) if !host.with_game(G::is_over) => host.with_record(saved::keep),
        Notice::Happened(_) if !is_posted.get_value() => {
            is_posted.set_value(true);
            // In this order, so that full storage has room for it.
            host.with_record(saved::forget);
            host.with_record(|record| outbox.post(record));
            awake::release();
        }
        _ => {}
    });
}

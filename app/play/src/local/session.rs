//! One game, from its start to its result: running it, pausing it and keeping it.

use judge::{Game, Input, Match, Online, Seat};
use kit::bedtime::LastGameNotice;
use kit::device::{self, awake, network};
use kit::i18n::t;
use kit::outbox::SaveStatus;
use kit::people::{People, use_people};
use kit::settings::use_settings;
use kit::ui::{self, dynamic};
use leptos::prelude::*;

use super::countdown::Countdown;
use super::keeper::Keeper;
use super::next_steps::NextSteps;
use super::opener::Opening;
use super::pause::{PauseChoice, PauseMenu};
use super::{LocalHost, Opener, Place, SeatPlan, alone};
use crate::help::{Pointing, TakeBack};
use crate::result::result_screen;
use crate::{Names, Screens};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Flow {
    Running,
    Paused,
    CountingDown,
}

impl Flow {
    /// How a stopped game goes on. A race counts down first.
    fn resuming<G: Online>() -> Self {
        if G::IS_RACED {
            Self::CountingDown
        } else {
            Self::Running
        }
    }
}

struct Session<S: Screens> {
    host: LocalHost<S::Game>,
    place: Place,
    keeper: Keeper<S>,
    opener: Opener<S>,
    people: People,
    flow: RwSignal<Flow>,
    is_held: RwSignal<bool>,
}

impl<S: Screens> Clone for Session<S> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<S: Screens> Copy for Session<S> {}

pub(super) fn draw<S: Screens>(
    opening: Opening<Match<S::Game>>,
    opener: Opener<S>,
    on_set_up: Callback<()>,
    on_taken: Callback<()>,
) -> AnyView {
    let (host, place) = (LocalHost::new(opening.record), opening.place);
    host.with_record(|record| {
        // Whoever plays alone for a while leaves the family's seats as they are.
        if !untrack(|| alone::is_suited(record, use_people())) {
            SeatPlan::of_game::<S::Game>(&record.seats).remember();
        }
    });
    let session = Session {
        host,
        place,
        keeper: Keeper::new(host, place, on_taken),
        opener,
        people: use_people(),
        flow: RwSignal::new(if opening.is_resumed {
            Flow::resuming::<S::Game>()
        } else {
            Flow::Running
        }),
        is_held: RwSignal::new(false),
    };
    // `None` once the game is over.
    let shown = Memo::new(move |_| {
        host.view.track();
        (!session.is_over()).then(|| session.flow.get())
    });
    session.run_clock();

    session.pause_when_unseen();
    Effect::new(move |_| {
        if matches!(shown.get(), None | Some(Flow::Paused)) {
            awake::release();
        }
        (shown.get() == Some(Flow::Running)).then(network::keep_server_awake)
    });

    let is_paused = move || shown.get().is_some_and(|flow| flow != Flow::Running);
    let mut hosting = host.hosting(Signal::derive(is_paused));
    if let Place::Save(key) = place {
        hosting.drafts = hosting.drafts.beside(key);
    }
    hosting.time.pause = Some(Callback::new(move |()| session.pause()));
    hosting.time.is_held = Some(session.is_held);
    let (names, pointing) = (hosting.players.names, hosting.help.pointing);
    let is_lagging = hosting.time.is_lagging;
    let overlay = move || {
        dynamic(move || match shown.get() {
            Some(Flow::Running) => None,
            Some(Flow::Paused) => Some(untrack(|| session.menu(names, pointing))),
            Some(Flow::CountingDown) => Some(session.countdown()),
            None if is_lagging.get() => None,
            None => Some(untrack(|| session.result(names, on_set_up))),
        })
    };
    let table = if S::Game::IS_RACED {
        S::local_table(host, hosting, overlay())
    } else {
        let take_backs = RwSignal::new(0);
        hosting.help.take_back = Some(session.take_back(names, take_backs));
        // Drawn afresh, since a table expects its game to go only forward.
        let table = move |_| S::local_table(host, hosting, overlay());
        view! { <For each=move || [take_backs.get()] key=|count| *count children=table /> }
            .into_any()
    };
    view! {
        <main>
            <h1 class="unseen">{t(S::NAME)}</h1>
            {table}
            {session.keeper.passing_warning()}
            <LastGameNotice />
        </main>
    }
    .into_any()
}

impl<S: Screens> Session<S> {
    fn is_over(self) -> bool {
        self.host.with_game(S::Game::is_over)
    }

    fn run_clock(self) {
        Effect::new(move || {
            if self.flow.get() == Flow::Running && !self.is_held.get() {
                self.host.run();
            } else {
                self.host.stop();
            }
        });
    }

    fn pause(self) {
        self.host.stop();
        self.keeper.save();
        if self.place != Place::Guests {
            kit::sync::now();
        }
        self.flow.set(Flow::Paused);
    }

    fn pause_when_unseen(self) {
        ui::on_mount(move || {
            let if_hidden = move |_: &_| {
                if device::is_hidden() {
                    self.pause();
                }
            };
            [
                ui::listen(&document(), "visibilitychange", if_hidden),
                ui::listen(&window(), "pagehide", move |_| self.pause()),
            ]
        });
    }

    fn restart(self) {
        let own = self.keeper.holds_claim().then_some(self.place);
        let (seats, config, is_alone) = self.host.with_record(|record| {
            let is_alone = untrack(|| alone::is_suited(record, self.people));
            (record.seats.clone(), S::rematch_config(record), is_alone)
        });
        let (opener, prepare) = (self.opener.restarting(own), Box::new(|| ()));
        match seats.first().filter(|_| is_alone) {
            Some(player) => opener.start_alone(player.name.as_deref(), config, prepare),
            None => opener.start(seats, config, prepare),
        }
    }

    /// A child may take back one move, and then no more until she has made another.
    fn take_back(self, names: Names, count: RwSignal<u32>) -> TakeBack {
        let host = self.host;
        let moves = move || host.with_record(|record| record.inputs.len());
        let moves_kept = StoredValue::new(None);
        let seat = Signal::derive(move || {
            host.view.track();
            let is_child = |&seat: &Seat| self.people.is_child(names.sitter(seat).as_deref());
            let has_moved_since = moves_kept.get_value() != Some(moves());
            host.last_mover()
                .filter(is_child)
                .filter(|_| has_moved_since)
        });
        let run = Callback::new(move |()| {
            if seat.get_untracked().is_some() && self.keeper.holds_claim() {
                host.take_back();
                moves_kept.set_value(Some(moves()));
                *count.write() += 1;
                self.keeper.save();
                host.run();
            }
        });
        TakeBack { seat, run }
    }

    fn menu(self, names: Names, pointing: RwSignal<Pointing>) -> AnyView {
        let (host, settings) = (self.host, use_settings());
        let may_leave = Signal::derive(move || {
            host.view.track();
            host.with_game(|game| S::may_leave(game, &host.people()))
        });
        let resume = move || {
            if self.keeper.holds_claim() {
                settings.enter_play();
                self.flow.set(Flow::resuming::<S::Game>());
            }
        };
        // It is refused only while the deciding move is on show, and that then plays out.
        let submit = move |input: Option<Input<_>>| {
            if input.is_some_and(|input| host.submit(input).is_err()) {
                resume();
            }
        };
        let on_choose = Callback::new(move |choice| match choice {
            PauseChoice::Resume => resume(),
            PauseChoice::Hints => {
                pointing.set(Pointing::ForEveryone);
                resume();
            }
            PauseChoice::Restart => self.restart(),
            PauseChoice::Leave(seat) => submit(Some(Input::Left(seat))),
            PauseChoice::Finish => submit(host.with_game(S::Game::early_finish)),
        });
        let config = Signal::derive(move || host.with_record(|record| record.config.clone()));
        view! {
            <PauseMenu
                may_leave
                names
                ask_finish=S::ASK_FINISH
                ask_leave=S::ASK_LEAVE
                offers_hints=S::Game::IS_RACED
                on_choose
                warning=self.keeper.warning()
            >
                {S::guide_button(config)}
            </PauseMenu>
        }
        .into_any()
    }

    fn countdown(self) -> AnyView {
        let on_done = Callback::new(move |()| {
            // Refused only if the game is over, when there is nothing to resume.
            let _ = self.host.submit(Input::Resumed);
            self.flow.set(Flow::Running);
        });
        view! { <Countdown on_done /> }.into_any()
    }

    fn result(self, names: Names, on_set_up: Callback<()>) -> AnyView {
        let view = self.host.view.get_untracked();
        let (id, results) = self
            .host
            .with_record(|record| (record.id, S::results(view, &record.config, names)));
        let on_again = Callback::new(move |()| self.restart());
        let status = view! { <SaveStatus id=id.to_string() /> }.into_any();
        let buttons = view! { <NextSteps on_again on_set_up /> }.into_any();
        result_screen(results, names, status, buttons)
    }
}

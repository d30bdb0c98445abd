//! One game, from its start to its result: running it, pausing it and keeping it.

use judge::{Game, Input, Match, Online};
use kit::bedtime::LastGameNotice;
use kit::device::{self, awake, network};
use kit::i18n::t;
use kit::outbox::SaveStatus;
use kit::settings::use_settings;
use kit::ui::{self, dynamic};
use leptos::prelude::*;

use super::countdown::Countdown;
use super::keeper::Keeper;
use super::next_steps::NextSteps;
use super::opener::Opening;
use super::pause::{PauseChoice, PauseMenu};
use super::{LocalHost, Opener, Place, SeatPlan};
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
    host.with_record(|record| SeatPlan::of_game::<S::Game>(&record.seats).remember());
    let session = Session {
        host,
        place,
        keeper: Keeper::new(host, place, on_taken),
        opener,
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
    let names = hosting.players.names;
    let overlay = dynamic(move || match shown.get() {
        Some(Flow::Running) => None,
        Some(Flow::Paused) => Some(untrack(|| session.menu(names))),
        Some(Flow::CountingDown) => Some(session.countdown()),
        None => Some(untrack(|| session.result(names, on_set_up))),
    });
    view! {
        <main>
            <h1 class="unseen">{t(S::NAME)}</h1>
            {S::local_table(host, hosting, overlay)}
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
        let (seats, config) = self
            .host
            .with_record(|record| (record.seats.clone(), S::rematch_config(record)));
        self.opener.restarting(own).start(seats, config, || ());
    }

    fn menu(self, names: Names) -> AnyView {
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

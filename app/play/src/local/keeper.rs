//! Saves a game as it goes, and hands it to the outbox when it ends.

use gloo::timers::callback::Timeout;
use judge::Game;
use kit::device::storage;
use kit::i18n::{t, texts};
use kit::outbox::use_outbox;
use kit::people::use_people;
use kit::ui::{self, Flash, dynamic};
use leptos::prelude::*;

use super::claim::Claim;
use super::{LocalHost, Place, progress, saved};
use crate::Screens;
use crate::hosting::Notice;

texts! {
    UNSAVED: "This browser's storage is full or turned off. If you leave this page, the latest moves are lost.",
        "브라우저 저장 공간이 가득 찼거나 꺼져 있어요. 이 화면을 나가면 방금 한 것은 사라져요.";
}

const WARNING_MS: u64 = 8_000;

pub struct Keeper<S: Screens> {
    host: LocalHost<S::Game>,
    /// `None` once the game is over, or another tab has it.
    claim: StoredValue<Option<Claim<S::Game>>>,
    is_unsaved: RwSignal<bool>,
    on_taken: Callback<()>,
}

impl<S: Screens> Clone for Keeper<S> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<S: Screens> Copy for Keeper<S> {}

impl<S: Screens> Keeper<S> {
    /// `on_taken` is called if another tab or device goes on with the game, or replaces it.
    pub fn new(host: LocalHost<S::Game>, place: Place, on_taken: Callback<()>) -> Self {
        let people = use_people();
        let family = host.with_record(|record| saved::people_in(&record.seats, people));
        let owner = family.into_iter().next().unwrap_or_default();
        let is_over = move || host.with_game(S::Game::is_over);
        let take = || host.with_record(|record| Claim::take(place, owner, record));
        let keeper = Self {
            host,
            claim: StoredValue::new((!is_over()).then(take)),
            is_unsaved: RwSignal::new(false),
            on_taken,
        };
        let (outbox, saving) = (use_outbox(), StoredValue::new_local(None));
        host.notices.listen(move |notice| match notice {
            Notice::Happened(_) if is_over() && keeper.holds_claim() => {
                // In this order, so that full storage has room for it.
                keeper.claim.write_value().take().inspect(Claim::forget);
                keeper.is_unsaved.set(false);
                host.date_by_its_end();
                host.with_record(|record| outbox.post(record));
                let view = host.with_game(|game| game.view(None));
                untrack(|| host.with_record(|record| progress::note::<S>(record, &view, people)));
            }
            // In a task of its own: a long game takes a while to write, and there is much to draw.
            Notice::Happened(event) if S::is_worth_saving(&event) => {
                saving.set_value(Some(Timeout::new(0, move || keeper.save())));
            }
            _ => {}
        });
        let hold_back = move |event: &web_sys::Event| {
            keeper.save();
            if keeper.is_unsaved.get_untracked() {
                event.prevent_default();
            }
        };
        // Only while it is needed, since it can keep a page out of the Back button's cache.
        let is_unsaved = Memo::new(move |_| keeper.is_unsaved.get());
        Effect::new(move |_| {
            let listen = || ui::listen(&window(), "beforeunload", hold_back);
            is_unsaved.get().then(listen)
        });
        ui::on_mount(move || {
            keeper.save();
            storage::watch(move || _ = keeper.holds_claim())
        });
        Effect::new(move || {
            kit::sync::track_saves();
            untrack(|| keeper.holds_claim());
        });
        keeper
    }

    /// Gives the game up if another tab has taken it.
    pub fn holds_claim(self) -> bool {
        let lost = self.claim.write_value().take_if(|claim| claim.is_lost());
        if let Some(claim) = lost {
            claim.give_up();
            self.on_taken.run(());
        }
        self.claim.read_value().is_some()
    }

    pub fn save(self) {
        if self.holds_claim()
            && let Some(claim) = &mut *self.claim.write_value()
        {
            let is_kept = self.host.with_record(|record| claim.keep(record));
            self.is_unsaved.set(!is_kept);
        }
    }

    /// Says that the game is not saved, for as long as that is so.
    pub fn warning(self) -> AnyView {
        let is_unsaved = Memo::new(move |_| self.is_unsaved.get());
        dynamic(move || is_unsaved.get().then(warning))
    }

    /// Like [`warning`](Self::warning), but only for a moment, so that it can lie over the table.
    pub fn passing_warning(self) -> AnyView {
        let (is_unsaved, is_shown) = (Memo::new(move |_| self.is_unsaved.get()), Flash::default());
        Effect::new(move || {
            if is_unsaved.get() {
                is_shown.show((), WARNING_MS);
            } else {
                is_shown.clear();
            }
        });
        dynamic(move || is_shown.get().map(|()| warning()))
    }
}

fn warning() -> impl IntoView {
    view! {
        <p class="notice unsaved" role="alert">
            {t(UNSAVED)}
        </p>
    }
}

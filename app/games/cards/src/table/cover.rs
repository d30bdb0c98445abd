//! Keeping a hand secret on a screen that others can see.

use judge::Seat;
use kit::i18n::{t, texts};
use kit::settings::use_settings;
use kit::ui::{Flash, Icon, dynamic};
use leptos::prelude::*;
use web_sys::KeyboardEvent;

texts! {
    PEEK: "Hold to peek", "누르고 있으면 보여요";
    COVER: "Keep this hand covered", "카드 가려 두기";
}

/// Someone who reaches to lock their own hand, as it locks itself, must not open the next one.
const PADLOCK_RESTS_MS: u64 = 2_500;

#[derive(Clone, Copy)]
pub struct Covers {
    /// False on a screen of one's own, and for a family that plays with open hands.
    pub are_used: Memo<bool>,
    unlocked: RwSignal<Vec<Seat>>,
    just_closed: Flash<()>,
    /// Who has looked under their cover since the last move.
    pub peekers: RwSignal<Vec<Seat>>,
}

impl Covers {
    pub fn new(is_shared: bool) -> Self {
        let preferences = use_settings().preferences;
        Self {
            are_used: Memo::new(move |_| is_shared && !preferences.read().open_hands),
            unlocked: RwSignal::default(),
            just_closed: Flash::default(),
            peekers: RwSignal::default(),
        }
    }

    pub fn is_on(self, seat: Seat) -> bool {
        self.are_used.get() && !self.unlocked.read().contains(&seat)
    }

    pub fn close_all(self) {
        if !std::mem::take(&mut *self.unlocked.write()).is_empty() {
            self.just_closed.show((), PADLOCK_RESTS_MS);
        }
    }

    pub fn close(self, seat: Seat) {
        self.unlocked.write().retain(|&other| other != seat);
    }

    fn toggle(self, seat: Seat) {
        if untrack(|| self.is_on(seat)) {
            self.unlocked.write().push(seat);
        } else {
            self.close(seat);
        }
    }
}

/// The eye and the padlock beside a hand.
#[component]
pub fn CoverButtons(covers: Covers, seat: Seat, is_peeking: RwSignal<bool>) -> impl IntoView {
    let toggle = move |_| {
        // The eye may be disabled under a finger, and never hear it lift.
        is_peeking.set(false);
        covers.toggle(seat);
    };
    let padlock = move || if covers.is_on(seat) { "lock" } else { "unlock" };
    let peek = move |_| {
        is_peeking.set(true);
        covers.peekers.write().push(seat);
    };
    let peek_by_key = move |event: KeyboardEvent| {
        is_peeking.set(matches!(event.key().as_str(), " " | "Enter"));
    };
    view! {
        <div class="hand-cover">
            <button
                class="round-button"
                data-action="peek"
                data-own-press
                aria-label=t(PEEK)
                title=t(PEEK)
                disabled=move || !covers.is_on(seat)
                on:pointerdown=peek
                on:pointerup=move |_| is_peeking.set(false)
                on:pointerleave=move |_| is_peeking.set(false)
                on:pointercancel=move |_| is_peeking.set(false)
                on:keydown=peek_by_key
                on:keyup=move |_| is_peeking.set(false)
                on:blur=move |_| is_peeking.set(false)
            >
                <Icon name="eye" />
            </button>
            <button
                class="round-button"
                data-action="cover"
                aria-label=t(COVER)
                title=t(COVER)
                aria-pressed=move || covers.is_on(seat).to_string()
                disabled=move || covers.just_closed.get().is_some()
                on:click=toggle
            >
                {dynamic(move || [view! { <Icon name=padlock() /> }])}
            </button>
        </div>
    }
}

//! The time after which the game being played is the last. `<html>` then has `data-bedtime`.

use gloo::timers::callback::Interval;
use judge::people::LastGame;
use leptos::prelude::*;

use crate::i18n::{t, texts};
use crate::people::{People, use_people};
use crate::ui::{self, Art, Flash, Icon, dynamic};
use crate::{device, sync};

texts! {
    GOOD_NIGHT: "Good night!", "잘 자요!";
    TOMORROW: "That is all for today. Let's play again tomorrow.", "오늘은 여기까지예요. 내일 또 놀아요.";
    LAST_GAME: "It is nearly bedtime. This game is the last!", "곧 잘 시간이에요. 이번이 마지막 판이에요!";
    FOR_GROWN_UPS: "For grown-ups", "어른 메뉴";
}

const CHECK_EVERY_MS: u32 = 5_000;
const NOTICE_MS: u64 = 6_000;

#[derive(Clone, Copy)]
pub struct Bedtime {
    people: People,
    has_come: RwSignal<bool>,
}

impl Bedtime {
    pub fn has_come(self) -> bool {
        self.has_come.get()
    }

    /// Whether a grown-up has put it off for tonight. Browser only.
    pub fn is_put_off(self) -> bool {
        self.setting().off_until > device::wall_time()
    }

    pub fn setting(self) -> LastGame {
        self.people.family.read().last_game
    }

    /// Sets the time for every device of the book, in minutes after midnight.
    pub fn set(self, minute: Option<u16>) {
        self.change(LastGame {
            minute,
            off_until: 0,
        });
    }

    pub fn skip_tonight(self) {
        let setting = untrack(|| self.setting());
        self.change(setting.off_for_tonight(device::wall_time(), minute_of_day()));
    }

    fn change(self, last_game: LastGame) {
        self.people.change_family(|family| {
            (family.last_game, family.is_last_game_unsent) = (last_game, true);
        });
        sync::now();
    }

    pub(crate) fn follow_clock(self) {
        Effect::new(move |_| {
            let setting = self.setting();
            let check = move || {
                let has_come = setting.has_come(device::wall_time(), minute_of_day());
                if has_come != self.has_come.get_untracked() {
                    ui::set_root_attribute("data-bedtime", has_come.then_some(""));
                    self.has_come.set(has_come);
                }
            };
            check();
            setting.minute.map(|_| Interval::new(CHECK_EVERY_MS, check))
        });
    }
}

fn minute_of_day() -> u16 {
    let now = js_sys::Date::new_0();
    u16::try_from(now.get_hours() * 60 + now.get_minutes()).unwrap_or(0)
}

pub fn provide() {
    provide_context(Bedtime {
        people: use_people(),
        has_come: RwSignal::new(false),
    });
}

pub fn use_bedtime() -> Bedtime {
    expect_context()
}

/// The mascots, asleep. Nothing until it is time.
#[component]
pub fn GoodNight() -> impl IntoView {
    let bedtime = use_bedtime();
    let panel = || {
        view! {
            <section class="good-night" role="status">
                <Art name="good-night" />
                <div>
                    <h2>{t(GOOD_NIGHT)}</h2>
                    <p>{t(TOMORROW)}</p>
                    <a data-action="last-game" href="/people#last-game">
                        <Icon name="lock" />
                        {t(FOR_GROWN_UPS)}
                    </a>
                </div>
            </section>
        }
    };
    dynamic(move || bedtime.has_come().then(panel))
}

/// Says for a moment, over a game in progress, that it is the last.
#[component]
pub fn LastGameNotice() -> impl IntoView {
    let (bedtime, is_shown) = (use_bedtime(), Flash::default());
    Effect::new(move || {
        if bedtime.has_come() {
            is_shown.show((), NOTICE_MS);
        }
    });
    let notice = |()| {
        view! {
            <p class="notice last-game-notice" role="status">
                <Art name="moon" />
                {t(LAST_GAME)}
            </p>
        }
    };
    dynamic(move || is_shown.get().map(notice))
}

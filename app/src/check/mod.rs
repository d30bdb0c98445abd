//! What this device and this address can do, and what to do about the rest.

mod fingers;
mod model;
mod text;

use kit::device::{self, audio, awake, fullscreen, network, storage, vibration};
use kit::i18n::{Text, t};
use kit::page::{Page, TopBar};
use kit::ui::{self, Icon, dynamic, erased};
use leptos::prelude::*;

use fingers::FingerPad;

pub use text::TITLE;

struct Feature {
    id: &'static str,
    name: Text,
    is_present: fn() -> bool,
    /// What to say when it is present, and when it is not.
    advice: (Text, Text),
    demo: Option<fn()>,
}

static FEATURES: [Feature; 7] = [
    Feature {
        id: "touch",
        name: text::TOUCH,
        is_present: || device::max_touch_points() > 0,
        advice: (text::TOUCH_YES, text::TOUCH_NO),
        demo: None,
    },
    Feature {
        id: "sound",
        name: text::SOUND,
        is_present: audio::is_available,
        advice: (text::SOUND_YES, text::SOUND_NO),
        demo: Some(audio::sample),
    },
    Feature {
        id: "awake",
        name: text::AWAKE,
        is_present: awake::has_wake_lock,
        advice: (text::AWAKE_YES, text::AWAKE_NO),
        demo: None,
    },
    Feature {
        id: "storage",
        name: text::STORAGE,
        is_present: storage::is_available,
        advice: (text::STORAGE_YES, text::STORAGE_NO),
        demo: None,
    },
    Feature {
        id: "fullscreen",
        name: text::FULLSCREEN,
        is_present: fullscreen::is_available,
        advice: (text::FULLSCREEN_YES, text::FULLSCREEN_NO),
        demo: None,
    },
    Feature {
        id: "vibration",
        name: text::VIBRATION,
        is_present: vibration::is_available,
        advice: (text::VIBRATION_YES, text::VIBRATION_NO),
        demo: Some(|| vibration::buzz(&[200])),
    },
    Feature {
        id: "offline",
        name: text::OFFLINE,
        is_present: network::can_work_offline,
        advice: (text::OFFLINE_YES, text::OFFLINE_NO),
        demo: None,
    },
];

#[island]
pub fn Check() -> impl IntoView {
    let hydrated = ui::use_hydrated();
    let rows = move || {
        let known = FEATURES.iter().filter(move |_| hydrated.get());
        known.map(|feature| view! { <FeatureRow feature /> })
    };
    view! {
        <Page title=TITLE>
            <div class="screen">
                <TopBar title=TITLE />
                <main class="check">
                    <FingerPad />
                    <ul class="panel features">{dynamic(rows)} {model::rows()}</ul>
                </main>
            </div>
        </Page>
    }
}

#[component]
fn FeatureRow(feature: &'static Feature) -> impl IntoView {
    let is_present = (feature.is_present)();
    let (icon, state, advice) = if is_present {
        ("tick", text::AVAILABLE, feature.advice.0)
    } else {
        ("cross", text::MISSING, feature.advice.1)
    };
    let demo = feature.demo.filter(|_| is_present).map(|demo| {
        view! {
            <button class="button" on:click=move |_| demo()>
                {t(text::TRY)}
            </button>
        }
    });
    view! {
        <li data-feature=feature.id data-present=is_present>
            <span class="feature-state" role="img" aria-label=t(state)>
                <Icon name=icon />
            </span>
            <div>
                <h2>{t(feature.name)}</h2>
                <p class="note">{t(advice)}</p>
            </div>
            {erased(demo)}
        </li>
    }
}

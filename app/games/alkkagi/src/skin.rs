//! What the stones look like on this device. The style sheet has the pictures.

use kit::i18n::{Text, t, texts};
use kit::saved::{Saved, Versioned};
use kit::ui::{Choice, ChoiceGroup, erased};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

texts! {
    STONES: "Stones", "알 모양";
    CHANGE: "Change the stones", "알 모양 바꾸기";
    CLASSIC: "Go stones", "바둑알";
    MARBLES: "Marbles", "구슬";
    ANIMALS: "Animals", "동물";
}

const KEY: &str = "alkkagi.skin";
const SKINS: [(&str, Text); 3] = [
    ("classic", CLASSIC),
    ("marbles", MARBLES),
    ("animals", ANIMALS),
];

#[derive(Default, Serialize, Deserialize)]
struct Chosen {
    skin: String,
}

impl Versioned for Chosen {
    const FORMAT: u32 = 1;
}

#[derive(Clone, Copy)]
pub struct Skin(RwSignal<Chosen>);

impl Skin {
    pub fn remembered() -> Self {
        let chosen = RwSignal::default();
        Saved::at(KEY).mirror(chosen, Option::unwrap_or_default);
        Self(chosen)
    }

    fn index(self) -> usize {
        let chosen = self.0.read();
        let position = SKINS.iter().position(|&(id, _)| id == chosen.skin);
        position.unwrap_or(0)
    }

    pub fn id(self) -> &'static str {
        SKINS[self.index()].0
    }

    fn choose(self, index: usize) {
        let skin = SKINS[index % SKINS.len()].0.to_owned();
        self.0.set(Chosen { skin });
    }
}

#[component]
pub fn SkinChoices() -> impl IntoView {
    let skin = Skin::remembered();
    let choice = move |(index, (id, name)): (usize, (&'static str, Text))| {
        view! {
            <Choice
                group="skin"
                value=id.to_owned()
                checked=Signal::derive(move || skin.id() == id)
                on_pick=Callback::new(move |()| skin.choose(index))
            >
                <span data-skin=id>
                    <Pair />
                </span>
                {t(name)}
            </Choice>
        }
    };
    view! {
        <ChoiceGroup legend=STONES icon="sparkle">
            {erased(SKINS.into_iter().enumerate().map(choice))}
        </ChoiceGroup>
    }
}

#[component]
pub fn SkinButton(skin: Skin) -> impl IntoView {
    view! {
        <button
            class="round-button"
            data-action="skin"
            aria-label=t(CHANGE)
            on:click=move |_| skin.choose(skin.index() + 1)
        >
            <Pair />
        </button>
    }
}

#[component]
fn Pair() -> impl IntoView {
    view! {
        <span class="pebble-pair">
            <i class="pebble" data-owner="1"></i>
            <i class="pebble" data-owner="3"></i>
        </span>
    }
}

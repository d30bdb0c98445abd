//! What the stones look like on this device. The style sheet has the pictures.

use kit::device::storage;
use kit::i18n::{Text, t, texts};
use kit::ui::{self, Choice, ChoiceGroup, erased};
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
const FORMAT: u32 = 1;
const SKINS: [(&str, Text); 3] = [
    ("classic", CLASSIC),
    ("marbles", MARBLES),
    ("animals", ANIMALS),
];

#[derive(Serialize, Deserialize)]
struct Kept {
    format: u32,
    skin: String,
}

#[derive(Clone, Copy)]
pub struct Skin(RwSignal<usize>);

impl Skin {
    pub fn remembered() -> Self {
        let index = RwSignal::new(0);
        ui::on_mount(move || {
            let kept = storage::read_json::<Kept>(KEY).filter(|kept| kept.format == FORMAT);
            let kept = kept.map(|kept| kept.skin);
            let position = SKINS
                .iter()
                .position(|&(id, _)| Some(id) == kept.as_deref());
            index.set(position.unwrap_or(0));
        });
        Self(index)
    }

    pub fn id(self) -> &'static str {
        SKINS[self.0.get()].0
    }

    fn choose(self, index: usize) {
        self.0.set(index);
        let (format, skin) = (FORMAT, SKINS[index].0.to_owned());
        storage::write_json(KEY, &Kept { format, skin });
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
            on:click=move |_| skin.choose((skin.0.get_untracked() + 1) % SKINS.len())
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

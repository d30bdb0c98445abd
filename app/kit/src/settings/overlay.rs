use leptos::prelude::*;

use super::{MAX_NAME_LENGTH, Preferences, text, use_settings};
use crate::device::{audio, fullscreen, vibration};
use crate::i18n::{Lang, language, t};
use crate::ui::{self, Choice, ChoiceGroup, Dialog, Icon, Switch, dynamic, erased};
use crate::voice::use_voice;

/// Opens the settings. The overlay listens for its clicks, so it works outside islands too.
#[component]
pub fn SettingsButton() -> impl IntoView {
    view! {
        <button class="round-button" data-action="settings" aria-label=t(text::SETTINGS)>
            <Icon name="gear" />
        </button>
    }
}

#[component]
pub fn SettingsOverlay() -> impl IntoView {
    let is_open = RwSignal::new(false);
    ui::on_mount(move || ui::on_click_of("[data-action=settings]", move |_| is_open.set(true)));
    let close = Callback::new(move |()| is_open.set(false));
    let overlay = move || {
        view! {
            <Dialog title=text::SETTINGS class="settings" on_close=close>
                <LanguageChoice />
                <Nickname />
                <Volume />
                <MusicSwitch />
                <Switches />
            </Dialog>
        }
    };
    dynamic(move || is_open.get().then(overlay))
}

#[component]
fn LanguageChoice() -> impl IntoView {
    let language = language();
    let choice = move |lang: Lang| {
        view! {
            <Choice
                group="lang"
                value=lang.code().to_owned()
                checked=Signal::derive(move || language.get() == lang)
                on_pick=Callback::new(move |()| language.choose(lang))
            >
                <span lang=lang.code()>{lang.name()}</span>
            </Choice>
        }
    };
    view! {
        <ChoiceGroup legend=text::LANGUAGE icon="globe">
            {erased(Lang::ALL.map(choice))}
        </ChoiceGroup>
    }
}

#[component]
fn Nickname() -> impl IntoView {
    let settings = use_settings();
    view! {
        <label class="setting">
            <Icon name="person" />
            <span class="setting-name">{t(text::NICKNAME)}</span>
            <input
                class="field"
                name="nickname"
                autocomplete="off"
                maxlength=MAX_NAME_LENGTH
                placeholder=t(text::NICKNAME_HINT)
                value=settings.preferences.read_untracked().nickname.clone()
                on:input=move |event| settings.set_nickname(event_target_value(&event))
            />
        </label>
    }
}

#[component]
pub fn Volume() -> impl IntoView {
    let settings = use_settings();
    let set = move |event| {
        if let Ok(volume) = event_target_value(&event).parse() {
            settings.change(|preferences| preferences.volume = volume);
        }
    };
    view! {
        <label class="setting">
            <Icon name="speaker" />
            <span class="setting-name">{t(text::VOLUME)}</span>
            <input
                class="slider"
                type="range"
                name="volume"
                step="10"
                prop:value=move || settings.preferences.read().volume.to_string()
                on:input=set
                on:change=|_| audio::sample()
            />
        </label>
    }
}

#[component]
fn Switches() -> impl IntoView {
    let settings = use_settings();
    let read = move |field: fn(&Preferences) -> bool| {
        Signal::derive(move || settings.preferences.with(field))
    };
    let write = move |set: fn(&mut Preferences, bool)| {
        Callback::new(move |on| settings.change(|preferences| set(preferences, on)))
    };
    let set_fullscreen = Callback::new(move |on| {
        settings.change(|preferences| preferences.fullscreen = Some(on));
        if !on {
            fullscreen::leave();
        }
    });
    let unless = |available: bool| (!available).then_some((false, text::UNAVAILABLE));
    let tap_to_flip = move || {
        [view! {
            <Switch
                label=text::TAP_TO_FLIP
                icon="finger"
                checked=Signal::derive(move || settings.preferences.read().tap_to_flip)
                on_change=write(|preferences, on| preferences.tap_to_flip = on)
                fixed=settings.game_taps.get().then_some((true, text::GAME_TAPS))
            />
        }]
    };
    let voice = use_voice();
    view! {
        <Switch
            label=text::READ_ALOUD
            icon="chat"
            checked=Signal::derive(move || voice.is_on())
            on_change=write(|preferences, on| preferences.read_aloud = Some(on))
            fixed=(!untrack(|| voice.is_available())).then_some((false, text::NO_VOICE))
        />
        {dynamic(tap_to_flip)}
        <OpenHandsSwitch />
        <Switch
            label=text::VIBRATION
            icon="vibrate"
            checked=read(|preferences| preferences.vibration)
            on_change=write(|preferences, on| preferences.vibration = on)
            fixed=unless(vibration::is_available())
        />
        <Switch
            label=text::NIGHT
            icon="moon"
            checked=read(Preferences::wants_night)
            on_change=write(Preferences::set_night)
        />
        <Switch
            label=text::MOTION
            icon="sparkle"
            checked=read(Preferences::wants_motion)
            on_change=write(|preferences, on| preferences.motion = Some(on))
        />
        <Switch
            label=text::FULLSCREEN
            icon="expand"
            checked=read(Preferences::wants_fullscreen)
            on_change=set_fullscreen
            fixed=unless(fullscreen::is_available())
        />
    }
}

#[component]
pub fn OpenHandsSwitch() -> impl IntoView {
    let settings = use_settings();
    let set = move |on| settings.change(|preferences| preferences.open_hands = on);
    view! {
        <Switch
            label=text::OPEN_HANDS
            icon="cards"
            checked=Signal::derive(move || settings.preferences.read().open_hands)
            on_change=Callback::new(set)
        />
    }
}

#[component]
pub fn MusicSwitch() -> impl IntoView {
    let settings = use_settings();
    let set = move |on| settings.change(|preferences| preferences.music = on);
    view! {
        <Switch
            label=text::MUSIC
            icon="note"
            checked=Signal::derive(move || settings.preferences.read().music)
            on_change=Callback::new(set)
        />
    }
}

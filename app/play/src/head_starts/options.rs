use judge::record::Occupant;
use kit::i18n::{Text, t};
use kit::ui::{Art, dynamic};
use leptos::prelude::*;

use super::{Gifts, HeadStarts};
use crate::Names;
use crate::text::HEAD_STARTS;

/// A slider for each person's step.
#[component]
pub fn HeadStartOptions(
    head_starts: HeadStarts,
    occupants: Signal<Vec<Occupant>>,
    /// What a step is worth in this game.
    note: Text,
) -> impl IntoView {
    let occupants = Memo::new(move |_| occupants.get());
    let row = move |occupant: Occupant| {
        let (seat, names) = (occupant.seat, Names::of_family(vec![occupant.clone()]));
        let occupant = StoredValue::new(occupant);
        let step =
            Signal::derive(move || head_starts.own_step(&occupant.read_value(), &occupants.read()));
        let choose = move |event| {
            let step = event_target_value(&event).parse().unwrap_or(0);
            untrack(|| head_starts.set(&occupant.read_value(), &occupants.read(), step));
        };
        view! {
            <label class="setting head-start-step" data-owner=seat.0>
                {names.portrait(seat)}
                <span class="setting-name">
                    <span class="name">{move || names.of(seat)}</span>
                    <Gifts step />
                </span>
                <input
                    class="slider"
                    type="range"
                    name=format!("head-start-{seat}")
                    max=head_starts.range.most.to_string()
                    prop:value=move || step.get().to_string()
                    on:input=choose
                />
            </label>
        }
    };
    let people = move || occupants.get().into_iter().filter(|one| one.bot.is_none());
    view! {
        <fieldset class="choice-group">
            <legend>
                <Art name="gift" />
                {t(HEAD_STARTS)}
            </legend>
            {dynamic(move || people().map(row))}
            <p class="note">{t(note)}</p>
        </fieldset>
    }
}

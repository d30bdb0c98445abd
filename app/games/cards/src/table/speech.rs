//! What a card table reads aloud. Everyone in the room hears it, so it names no card in a hand.

use judge::turns::Event;
use kit::settings::use_settings;
use leptos::prelude::*;
use play::hosting::{Audience, Notice};

use super::TableState;
use crate::{CardGame, Stance};

/// Whether anyone who could be listening must not learn the cards that are played here.
pub fn has_secrets<G: CardGame>(table: TableState<G>) -> Memo<bool> {
    let preferences = use_settings().preferences;
    let is_shared = table.hosting().players.audience == Audience::Shared;
    Memo::new(move |_| table.names.has_company() && !(is_shared && preferences.read().open_hands))
}

pub fn follow<G: CardGame>(table: TableState<G>, has_secrets: Memo<bool>) {
    let (coach, player, hosting) = (table.coach(), table.player(), table.hosting());
    // The table is in earshot, and tells of the others itself.
    let is_hand = hosting.players.audience == Audience::BesideShared;
    hosting.notices.listen(move |notice| {
        if let Notice::Happened(Event::Did(deed)) = notice
            && !is_hand
        {
            coach.say(|| G::tell(&deed, table.names).unwrap_or_default());
        }
    });

    let asked = Memo::new(move |_| table.view.read().asked);
    Effect::new(move |_| {
        let seat = asked.get().filter(|&seat| !is_hand || table.is_own(seat))?;
        let own = player.stance.get_untracked().filter(|own| own.seat == seat);
        // A question such as "Do you have a dragon?", as an onlooker would see it.
        let question = own.and_then(|own| {
            let is_covered = true;
            let blind = Stance { is_covered, ..own }.as_shown();
            untrack(|| G::advise(&blind, table.names))
        });
        match question {
            Some(question) => coach.say(|| question),
            None => coach.say_turn(seat),
        }
        Some(())
    });

    Effect::new(move |_| {
        let (seat, why) = player.refusal.get()?;
        // Under a cover, a refusal has been worded so that it names no card.
        let may_say = untrack(|| !has_secrets.get() || player.covers.is_on(seat));
        may_say.then(|| coach.say(|| why.get()))
    });
}

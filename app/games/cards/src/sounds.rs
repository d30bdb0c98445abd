//! What a card table sounds and feels like.

use judge::turns::Event;
use kit::device::audio;
use kit::device::vibration::buzz;
use play::hosting::Audience;
use play::sounds::{BOO, RIFFLE, TAP, TUNE, YOUR_TURN};

use super::table::TableState;
use crate::{CardGame, Deed};

pub fn prepare<G: CardGame>() {
    audio::prepare(&[&RIFFLE, &YOUR_TURN, &TAP, &BOO, &TUNE]);
    audio::prepare(G::SOUNDS);
}

pub fn accompany<G: CardGame>(table: TableState<G>, audience: Audience, event: &Event<Deed<G>>) {
    match event {
        Event::Asked(seat) if table.is_own(*seat) => {
            audio::play(&YOUR_TURN);
            buzz(&[60, 60, 120]);
        }
        // The table is in earshot, and says these itself.
        _ if audience == Audience::BesideShared => {}
        Event::Did(deed) => audio::play(G::sound(deed)),
        Event::TimedOut(_) => audio::play(&BOO),
        Event::Over => audio::play(&TUNE),
        Event::Asked(_) | Event::Left(_) => {}
    }
}

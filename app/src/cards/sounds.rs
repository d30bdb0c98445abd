//! What a card table sounds and feels like.

use judge::turns::Event;

use super::CardGame;
use super::table::{Scene, Screen};
use crate::device::audio;
use crate::device::vibration::buzz;
use crate::play::sounds::{BOO, RIFFLE, TAP, TUNE, YOUR_TURN};

pub fn prepare<G: CardGame>() {
    audio::prepare(&[&RIFFLE, &YOUR_TURN, &TAP, &BOO, &TUNE]);
    audio::prepare(G::SOUNDS);
}

pub fn accompany<G: CardGame>(scene: Scene<G>, screen: Screen, event: &Event<G::Deed>) {
    match event {
        Event::Asked(seat) if scene.is_own(*seat) => {
            audio::play(&YOUR_TURN);
            buzz(&[60, 60, 120]);
        }
        // The table is in earshot, and says these itself.
        _ if screen == Screen::Hand => {}
        Event::Did(deed) => audio::play(G::sound(deed)),
        Event::TimedOut(_) => audio::play(&BOO),
        Event::Over => audio::play(&TUNE),
        _ => {}
    }
}

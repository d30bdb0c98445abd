//! What a card table sounds and feels like.

use judge::turns::Event;

use super::CardGame;
use super::table::{Scene, Screen};
use crate::device::audio::{self, Sound};
use crate::device::vibration::buzz;
use crate::play::sounds::{BOO, C6, E6, G5, RIFFLE, TAP, TUNE, mallet, note};

static YOUR_TURN: Sound = Sound(&[
    note(G5, 0.0),
    mallet(G5, 0.0),
    note(C6, 0.11),
    note(E6, 0.22).fading(0.9),
    mallet(E6, 0.22),
]);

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

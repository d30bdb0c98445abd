use crate::peak::Trigger::{Card, EveryTurn, Round, Shuffle, Star, Win};
use crate::peak::Verb::{Coins, Draw, Energy, Heal, Might, Shield, Soggy, Sticker, Tickle, Zap};
use crate::peak::{Effect, Potion, Relic, Trigger};

pub const fn relic(id: &'static str, trigger: Trigger, effects: &'static [Effect]) -> Relic {
    Relic {
        id,
        trigger,
        effects,
    }
}

const fn potion(id: &'static str, effects: &'static [Effect]) -> Potion {
    Potion { id, effects }
}

#[rustfmt::skip]
pub static RELICS: [Relic; 24] = [
    relic("nightcap", Round(1), &[Shield.of(2)]),
    relic("rooster", Round(1), &[Zap.of(1).all(), Draw.of(1)]),
    relic("storybook", Round(1), &[Draw.of(2)]),
    relic("sticker-roll", Round(1), &[Sticker.of(2)]),
    relic("duster", Round(1), &[Tickle.of(1)]),
    relic("slingshot", Round(1), &[Zap.of(2).all()]),
    relic("watering-can", Round(1), &[Soggy.of(1).all()]),
    relic("battery", Round(3), &[Energy.of(1)]),
    relic("eye-mask", Round(2), &[Shield.of(2)]),
    relic("dumbbell", Round(3), &[Might.of(1)]),
    relic("rocket", Round(3), &[Zap.of(4).all()]),
    relic("bunny-slippers", Round(3), &[Shield.of(3)]),
    relic("spinning-top", EveryTurn, &[Zap.of(1)]),
    relic("glasses", Card(3), &[Draw.of(1)]),
    relic("firefly", Card(3), &[Zap.of(1).all()]),
    relic("robot", Card(4), &[Zap.of(2)]),
    relic("badge", Shuffle, &[Sticker.of(2)]),
    relic("pinwheel", Shuffle, &[Shield.of(2)]),
    relic("snow-globe", Shuffle, &[Zap.of(2).all()]),
    relic("dreamcatcher", Star, &[Shield.of(4)]),
    relic("balloon", Star, &[Zap.of(4).all()]),
    relic("lollipop", Star, &[Energy.of(1), Draw.of(1)]),
    relic("hot-bottle", Win, &[Heal.of(1)]),
    relic("piggy-bank", Win, &[Coins.of(1)]),
];

pub static POTIONS: [Potion; 8] = [
    potion("fizz", &[Zap.of(8)]),
    potion("bubbles", &[Zap.of(6).all()]),
    potion("warm-milk", &[Heal.of(4)]),
    potion("syrup", &[Shield.of(8)]),
    potion("lemonade", &[Energy.of(2), Draw.of(2)]),
    potion("spinach", &[Might.of(1), Shield.of(1)]),
    potion("giggle", &[Tickle.of(3)]),
    potion("glue", &[Sticker.of(5)]),
];

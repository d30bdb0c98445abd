//! The content of rules 2: the rows that differ from those of rules 1.

use super::Note::{Round, Square, Triangle};
use super::Price::{Coins, Hearts};
use super::Rank::{Boss, Elite, Ordinary};
use super::Rarity::{Common, Rare, Starter};
use super::Verb::{Draw, Energy, Fluff, Heal, Hit, Lunge, Might, Shield, Soggy, Sticker, Tickle};
use super::edition_1::cards::{ANY, BAKE, CINNA, KITTY, MELODY, NOTE, PAW, PUDDING, SHIELD, card};
use super::edition_1::encounters::{FREE, encounter};
use super::edition_1::monsters::monster;
use super::edition_1::treasures::relic;
use super::offer::Encounter;
use super::offer::Prize::{AnyPotion, Just};
use super::{CardKind, Good, MonsterKind, Relic, Trigger, edition_1};

/// A table in which each new row has taken the place of the one with its id. An unknown id does not
/// compile.
macro_rules! revised {
    ($table:expr, $rows:expr) => {{
        let (mut table, mut rows): (_, &[_]) = ($table, &$rows);
        while let [row, rest @ ..] = rows {
            let mut place = 0;
            // `==` on text cannot run at compile time.
            while !table[place].id.eq_ignore_ascii_case(row.id) {
                place += 1;
            }
            (table[place], rows) = (*row, rest);
        }
        table
    }};
}

#[rustfmt::skip]
pub static CARDS: [CardKind; 100] = revised!(edition_1::CARDS, [
    card("pat", KITTY, Starter, 0, &[Hit.of(1).up(3)]),
    card("pounce", KITTY, Starter, 1, &[Hit.of(2).up(3), Draw.of(1)]),
    card("ribbon", KITTY, Common, 1, &[Hit.of(2).up(2), Shield.of(3).per(PAW, 1).up(1)]),
    card("paw-stamp", KITTY, Common, 0, &[Hit.of(1).up(2), Soggy.of(1)]),
    card("big-leap", KITTY, Common, 2, &[Hit.of(7).per(PAW, 2).up(3), Shield.of(2)]),
    card("box", KITTY, Common, 1, &[Shield.of(4).per(PAW, 2).up(1)]),
    card("feather", KITTY, Common, 1, &[Tickle.of(1).up(1), Shield.of(4)]),
    card("catnip", KITTY, Rare, 0, &[Energy.of(1), Shield.of(0).per(PAW, 1).up(2)]).once(),
    card("flurry", KITTY, Rare, 1, &[Hit.of(1).per(PAW, 1).times(2).up(1), Shield.of(2)]),
    card("beret", PUDDING, Common, 0, &[Shield.of(3).up(1)]),
    card("caramel", PUDDING, Common, 1, &[Shield.of(5).up(1), Sticker.of(1)]),
    card("kennel", PUDDING, Common, 2, &[Shield.of(8).up(3), Tickle.of(1)]),
    card("bone", PUDDING, Common, 1, &[Hit.of(3).up(1), Sticker.of(2)]),
    card("wobble", PUDDING, Common, 1, &[Hit.of(3).up(1), Shield.of(3).up(1)]),
    card("fetch", PUDDING, Common, 1, &[Hit.of(4).up(2), Draw.of(1)]),
    card("bark", PUDDING, Common, 1, &[Hit.of(4).all().up(1), Soggy.of(1).all()]),
    card("lick", PUDDING, Common, 1, &[Hit.of(4).up(1), Soggy.of(2)]),
    card("wag", PUDDING, Common, 1, &[Shield.of(3).up(2), Tickle.of(1)]),
    card("castle", PUDDING, Rare, 2, &[Shield.of(8).up(2), Sticker.of(2)]),
    card("cannonball", PUDDING, Rare, 2, &[Hit.of(6).per(SHIELD, 1).up(2)]),
    card("giant-pudding", PUDDING, Rare, 2, &[Shield.of(9).up(2), Shield.of(1).every_turn()]).once(),
    card("cape", PUDDING, Rare, 1, &[Might.of(1), Shield.of(3).up(1)]).once(),
    card("tambourine", MELODY, Starter, 1, &[Hit.of(2).all().up(1)]).note(Triangle),
    card("triangle", MELODY, Common, 0, &[Hit.of(2).up(1)]).note(Triangle),
    card("clap", MELODY, Common, 0, &[Hit.of(0).per(NOTE, 1).up(1)]).note(Round),
    card("drum", MELODY, Common, 1, &[Hit.of(0).per(NOTE, 2).up(2), Draw.of(1)]).note(Round),
    card("maracas", MELODY, Common, 1, &[Hit.of(2).times(2), Draw.of(1).up(1)]).note(Triangle),
    card("xylophone", MELODY, Common, 1, &[Hit.of(3).per(NOTE, 1).all().up(1)]).note(Square),
    card("trumpet", MELODY, Common, 2, &[Hit.of(7).per(NOTE, 2).up(3)]).note(Triangle),
    card("lullaby", MELODY, Common, 1, &[Shield.of(0).per(NOTE, 2).up(1), Soggy.of(1).all()]).note(Square),
    card("flute", MELODY, Common, 1, &[Shield.of(4).up(1), Draw.of(2)]).note(Triangle),
    card("piano", MELODY, Rare, 2, &[Hit.of(2).per(NOTE, 1).all().up(1), Shield.of(6)]).note(Square),
    card("music-box", MELODY, Rare, 1, &[Shield.of(2).up(2), Sticker.of(1).every_turn()]).once().note(Square),
    card("rolling-pin", CINNA, Common, 2, &[Hit.of(8).all().up(2), Shield.of(2)]),
    card("popcorn", CINNA, Common, 1, &[Hit.of(5).up(2), Energy.of(0).per(BAKE, 1)]),
    card("doughnut", CINNA, Common, 1, &[Shield.of(5).up(2), Energy.of(0).per(BAKE, 1)]),
    card("flour", CINNA, Common, 1, &[Shield.of(3).per(BAKE, 1).up(2), Tickle.of(1)]),
    card("cocoa", CINNA, Common, 1, &[Heal.of(2).per(BAKE, 1).up(1), Shield.of(3)]).once(),
    card("slipper", ANY, Common, 1, &[Hit.of(4).up(2), Sticker.of(1)]).note(Triangle),
    card("water-pistol", ANY, Common, 1, &[Hit.of(4).up(2), Soggy.of(1).all()]).note(Round),
    card("bolster", ANY, Common, 2, &[Hit.of(10).up(3), Draw.of(1)]).note(Round),
    card("umbrella", ANY, Common, 1, &[Shield.of(5).up(1), Soggy.of(1)]).note(Square),
    card("fort", ANY, Rare, 2, &[Shield.of(5).up(2), Hit.of(6).up(1)]).note(Square),
    card("juice", ANY, Rare, 0, &[Energy.of(1).up(1), Soggy.of(1)]).once().note(Triangle),
]);

#[rustfmt::skip]
pub static MONSTERS: [MonsterKind; 24] = revised!(edition_1::MONSTERS, [
    monster("hamper", (1, Boss), 58, &[
        &[Hit.of(6), Soggy.of(1)], &[Hit.of(7), Fluff.of(1)], &[Shield.of(5), Might.of(2)], &[Lunge.of(11)],
    ]),
    monster("duck", (2, Ordinary), 13, &[&[Hit.of(3)], &[Hit.of(3).times(2)]]),
    monster("soap", (2, Ordinary), 19, &[&[Hit.of(5), Shield.of(3)], &[Lunge.of(6)]]),
    monster("sponge", (2, Ordinary), 20, &[&[Hit.of(5), Soggy.of(1)], &[Lunge.of(7)]]),
    monster("paste", (2, Ordinary), 28, &[&[Hit.of(7), Fluff.of(1)], &[Hit.of(8)], &[Hit.of(5), Shield.of(4)]]),
    monster("dryer", (2, Elite), 55, &[&[Hit.of(4).times(2)], &[Hit.of(4).times(2), Fluff.of(1)], &[Lunge.of(11), Might.of(2)]]),
    monster("crab", (2, Elite), 53, &[&[Hit.of(8), Shield.of(4)], &[Hit.of(5).times(2)], &[Lunge.of(11), Might.of(2)]]),
    monster("washer", (2, Boss), 84, &[
        &[Hit.of(9), Soggy.of(1)], &[Hit.of(9)], &[Shield.of(6), Might.of(2)], &[Lunge.of(12)],
    ]),
    monster("tub", (2, Boss), 86, &[
        &[Hit.of(10)], &[Fluff.of(2), Shield.of(5)], &[Hit.of(5).times(2)], &[Lunge.of(13), Might.of(2)],
    ]),
    monster("sheep", (3, Ordinary), 17, &[&[Hit.of(3).times(2)], &[Hit.of(5), Shield.of(2)]]),
    monster("mosquito", (3, Ordinary), 24, &[&[Hit.of(3).times(2)], &[Lunge.of(8)]]),
    monster("rumble", (3, Ordinary), 26, &[&[Hit.of(7), Soggy.of(1)], &[Hit.of(7), Shield.of(3)], &[Lunge.of(8)]]),
    monster("comet", (3, Ordinary), 36, &[&[Hit.of(8), Might.of(1)], &[Hit.of(4).times(2)]]),
    monster("owl", (3, Elite), 70, &[&[Hit.of(5).times(2)], &[Hit.of(5).times(2), Shield.of(5)], &[Lunge.of(13), Might.of(2)]]),
    monster("wardrobe", (3, Elite), 70, &[&[Hit.of(10), Fluff.of(2)], &[Hit.of(6).times(2)], &[Lunge.of(13), Might.of(2)]]),
    monster("moon", (3, Boss), 99, &[
        &[Hit.of(13), Soggy.of(1)], &[Lunge.of(15)], &[Hit.of(6).times(2), Might.of(3)], &[Hit.of(13)], &[Shield.of(8), Might.of(1)],
    ]),
    monster("dragon", (3, Boss), 99, &[
        &[Hit.of(6).times(2)], &[Lunge.of(16)], &[Hit.of(12), Might.of(3)], &[Hit.of(14), Fluff.of(2)], &[Shield.of(8), Might.of(1)],
    ]),
]);

#[rustfmt::skip]
pub static RELICS: [Relic; 24] = revised!(edition_1::RELICS, [
    relic("nightcap", Trigger::Round(1), &[Shield.of(1), Draw.of(1)]),
]);

#[rustfmt::skip]
pub(super) static ENCOUNTERS: [Encounter; 12] = revised!(edition_1::ENCOUNTERS, [
    encounter("well", &[(Some(Coins(4)), Just(Good::MoreHearts(12))), (Some(Coins(2)), Just(Good::Heal(8)))]),
    encounter("hammock", &[(FREE, Just(Good::Heal(20))), (FREE, Just(Good::MoreHearts(10)))]),
    encounter("tailor", &[(Some(Coins(2)), Just(Good::Upgrade)), (Some(Hearts(5)), Just(Good::Removal))]),
    encounter("picnic", &[(FREE, Just(Good::MoreHearts(9))), (FREE, AnyPotion)]),
    encounter("mirror", &[(Some(Coins(3)), Just(Good::Copy))]),
    encounter("clothesline", &[(Some(Coins(4)), Just(Good::Removal)), (FREE, Just(Good::Coins(4)))]),
]);

use crate::peak::Rank::{Boss, Elite, Ordinary};
use crate::peak::Verb::{Fluff, Hit, Lunge, Might, Shield, Soggy};
use crate::peak::{Effect, MonsterKind, Rank};

pub const fn monster(
    id: &'static str,
    (act, rank): (u8, Rank),
    hearts: u16,
    intents: &'static [&'static [Effect]],
) -> MonsterKind {
    MonsterKind {
        id,
        act,
        rank,
        hearts,
        intents,
    }
}

/// Each act's ordinary monsters are in order of hearts, which their groups rely on.
#[rustfmt::skip]
pub static MONSTERS: [MonsterKind; 24] = [
    monster("puff", (1, Ordinary), 8, &[&[Hit.of(2)], &[Hit.of(3)]]),
    monster("moth", (1, Ordinary), 12, &[&[Hit.of(2), Fluff.of(1)], &[Hit.of(3), Might.of(1)]]),
    monster("sock", (1, Ordinary), 13, &[&[Hit.of(2), Soggy.of(1)], &[Lunge.of(5)]]),
    monster("beetle", (1, Ordinary), 18, &[&[Hit.of(3), Shield.of(3)], &[Hit.of(6)]]),
    monster("clock", (1, Elite), 36, &[&[Hit.of(3).times(2)], &[Shield.of(4), Might.of(1)], &[Lunge.of(9)]]),
    monster("brush", (1, Elite), 35, &[&[Hit.of(4), Fluff.of(1)], &[Hit.of(2).times(3)], &[Lunge.of(6), Might.of(1)]]),
    monster("vacuum", (1, Boss), 55, &[
        &[Hit.of(6)], &[Fluff.of(2), Shield.of(5)], &[Lunge.of(10)], &[Hit.of(3).times(2), Might.of(2)],
    ]),
    monster("hamper", (1, Boss), 56, &[
        &[Hit.of(5), Soggy.of(1)], &[Hit.of(7), Fluff.of(1)], &[Shield.of(5), Might.of(2)], &[Lunge.of(10)],
    ]),

    monster("duck", (2, Ordinary), 13, &[&[Hit.of(3)], &[Hit.of(5)]]),
    monster("soap", (2, Ordinary), 19, &[&[Hit.of(4), Shield.of(3)], &[Lunge.of(6)]]),
    monster("sponge", (2, Ordinary), 20, &[&[Hit.of(4), Soggy.of(1)], &[Lunge.of(7)]]),
    monster("paste", (2, Ordinary), 28, &[&[Hit.of(6), Fluff.of(1)], &[Hit.of(8)], &[Hit.of(5), Shield.of(4)]]),
    monster("dryer", (2, Elite), 55, &[&[Hit.of(7)], &[Hit.of(8), Fluff.of(1)], &[Lunge.of(11), Might.of(2)]]),
    monster("crab", (2, Elite), 53, &[&[Hit.of(8), Shield.of(4)], &[Hit.of(9)], &[Lunge.of(11), Might.of(2)]]),
    monster("washer", (2, Boss), 84, &[
        &[Hit.of(8), Soggy.of(1)], &[Hit.of(8)], &[Shield.of(6), Might.of(2)], &[Lunge.of(12)],
    ]),
    monster("tub", (2, Boss), 86, &[
        &[Hit.of(9)], &[Fluff.of(2), Shield.of(5)], &[Hit.of(9)], &[Lunge.of(11), Might.of(2)],
    ]),

    monster("sheep", (3, Ordinary), 17, &[&[Hit.of(6)], &[Hit.of(5), Shield.of(2)]]),
    monster("mosquito", (3, Ordinary), 24, &[&[Hit.of(3).times(2)], &[Lunge.of(7)]]),
    monster("rumble", (3, Ordinary), 26, &[&[Hit.of(6), Soggy.of(1)], &[Hit.of(6), Shield.of(3)], &[Lunge.of(7)]]),
    monster("comet", (3, Ordinary), 36, &[&[Hit.of(7), Might.of(1)], &[Hit.of(9)]]),
    monster("owl", (3, Elite), 70, &[&[Hit.of(11)], &[Hit.of(10), Shield.of(5)], &[Lunge.of(13), Might.of(2)]]),
    monster("wardrobe", (3, Elite), 70, &[&[Hit.of(10), Fluff.of(2)], &[Hit.of(11), Shield.of(5)], &[Lunge.of(13), Might.of(2)]]),
    monster("moon", (3, Boss), 97, &[
        &[Hit.of(10), Soggy.of(1)], &[Lunge.of(13)], &[Shield.of(8), Might.of(3)], &[Hit.of(13)],
    ]),
    monster("dragon", (3, Boss), 97, &[
        &[Hit.of(10)], &[Hit.of(11), Fluff.of(2)], &[Shield.of(8), Might.of(3)], &[Lunge.of(14)],
    ]),
];

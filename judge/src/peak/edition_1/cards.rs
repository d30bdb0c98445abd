use crate::peak::Note::{Round, Square, Triangle};
use crate::peak::Rarity::{Basic, Common, Junk, Rare, Starter};
use crate::peak::Verb::{Draw, Energy, Heal, Hit, Might, Shield, Soggy, Sticker, Tickle};
use crate::peak::{CardKind, Effect, Hero, Per, Rarity};

pub const ANY: Option<Hero> = None;
pub const KITTY: Option<Hero> = Some(Hero::Kitty);
pub const PUDDING: Option<Hero> = Some(Hero::Pudding);
pub const MELODY: Option<Hero> = Some(Hero::Melody);
pub const CINNA: Option<Hero> = Some(Hero::Cinna);

pub const PAW: Per = Per::Paw;
pub const SHIELD: Per = Per::Shield;
pub const NOTE: Per = Per::Note;
pub const BAKE: Per = Per::Bake;

pub const fn card(
    id: &'static str,
    owner: Option<Hero>,
    rarity: Rarity,
    cost: u16,
    effects: &'static [Effect],
) -> CardKind {
    CardKind {
        id,
        owner,
        rarity,
        cost: Some(cost),
        note: None,
        is_once: false,
        effects,
    }
}

/// `up` is what an upgrade adds to an effect.
#[rustfmt::skip]
pub static CARDS: [CardKind; 100] = [
    card("bop", ANY, Basic, 1, &[Hit.of(3).up(2)]).note(Round),
    card("cushion", ANY, Basic, 1, &[Shield.of(3).up(2)]).note(Square),
    card("fluff", ANY, Junk, 1, &[]).once(),
    CardKind { cost: None, ..card("pebble", ANY, Junk, 0, &[]) },

    card("pat", KITTY, Starter, 0, &[Hit.of(1).up(2)]),
    card("pounce", KITTY, Starter, 1, &[Hit.of(2).up(2), Draw.of(1)]),
    card("scratch", KITTY, Common, 0, &[Hit.of(3).up(2)]).once(),
    card("yarn", KITTY, Common, 1, &[Hit.of(4).up(2), Shield.of(2)]),
    card("zoomies", KITTY, Common, 1, &[Hit.of(2).times(2).up(1), Draw.of(2)]),
    card("ribbon", KITTY, Common, 1, &[Hit.of(2).up(1), Shield.of(3).per(PAW, 1).up(1)]),
    card("paw-stamp", KITTY, Common, 0, &[Hit.of(2).up(2), Sticker.of(1)]).once(),
    card("paw-prints", KITTY, Common, 1, &[Hit.of(4).per(PAW, 2).up(2)]),
    card("tail-whirl", KITTY, Common, 1, &[Hit.of(3).per(PAW, 1).all().up(2), Shield.of(1)]),
    card("big-leap", KITTY, Common, 2, &[Hit.of(9).per(PAW, 2).up(3)]),
    card("box", KITTY, Common, 1, &[Shield.of(4).per(PAW, 2).up(2)]),
    card("purr", KITTY, Common, 0, &[Shield.of(1).per(PAW, 1).up(1)]),
    card("whiskers", KITTY, Common, 0, &[Draw.of(1).per(PAW, 1).up(1)]),
    card("feather", KITTY, Common, 1, &[Tickle.of(1).up(1), Shield.of(2).per(PAW, 1)]),
    card("milk", KITTY, Common, 1, &[Heal.of(1).per(PAW, 1).up(1), Shield.of(3)]).once(),
    card("catnip", KITTY, Rare, 0, &[Energy.of(1), Draw.of(0).per(PAW, 1).up(1)]).once(),
    card("lion", KITTY, Rare, 1, &[Might.of(1), Draw.of(2).up(2)]).once(),
    card("flurry", KITTY, Rare, 1, &[Hit.of(1).per(PAW, 1).times(2).up(1), Shield.of(1)]),
    card("red-dot", KITTY, Rare, 1, &[Hit.of(4).up(2), Hit.of(1).every_turn()]).once(),
    card("nine-lives", KITTY, Rare, 1, &[Shield.of(3).per(PAW, 1).up(2), Draw.of(2)]),
    card("fish", KITTY, Rare, 1, &[Hit.of(4).per(PAW, 1).all().up(3)]),

    card("belly-bump", PUDDING, Starter, 1, &[Hit.of(0).per(SHIELD, 1).up(1)]),
    card("tumble", PUDDING, Starter, 2, &[Hit.of(4).up(1), Shield.of(4).up(1)]),
    card("beret", PUDDING, Common, 0, &[Shield.of(2).up(1)]),
    card("caramel", PUDDING, Common, 1, &[Shield.of(4).up(1), Sticker.of(1)]),
    card("kennel", PUDDING, Common, 2, &[Shield.of(8).up(2), Tickle.of(1)]),
    card("bone", PUDDING, Common, 1, &[Hit.of(4).up(1), Sticker.of(1)]),
    card("wobble", PUDDING, Common, 1, &[Hit.of(2).up(1), Shield.of(3).up(1)]),
    card("shake", PUDDING, Common, 1, &[Hit.of(0).per(SHIELD, 1).all().up(1)]),
    card("fetch", PUDDING, Common, 1, &[Shield.of(4).up(1), Draw.of(1)]),
    card("bark", PUDDING, Common, 1, &[Hit.of(3).all().up(1), Soggy.of(1).all()]),
    card("lick", PUDDING, Common, 1, &[Hit.of(4).up(1), Soggy.of(1).all()]),
    card("dig", PUDDING, Common, 0, &[Draw.of(1), Shield.of(1).up(1)]),
    card("blanket", PUDDING, Common, 1, &[Shield.of(4).up(1), Shield.of(1).every_turn()]).once(),
    card("wag", PUDDING, Common, 1, &[Shield.of(3).up(1), Tickle.of(1)]),
    card("jelly", PUDDING, Common, 1, &[Shield.of(0).per(SHIELD, 1).up(1), Draw.of(1)]),
    card("castle", PUDDING, Rare, 2, &[Shield.of(7).up(2), Sticker.of(2)]),
    card("cannonball", PUDDING, Rare, 2, &[Hit.of(5).per(SHIELD, 1).up(2)]),
    card("cherry", PUDDING, Rare, 1, &[Hit.of(1).per(SHIELD, 1).up(1), Draw.of(1)]).once(),
    card("giant-pudding", PUDDING, Rare, 2, &[Shield.of(8).up(2), Shield.of(1).every_turn()]).once(),
    card("cape", PUDDING, Rare, 1, &[Might.of(1), Shield.of(2).up(1)]).once(),
    card("supper", PUDDING, Rare, 1, &[Heal.of(1).up(1), Shield.of(5)]).once(),

    card("hum", MELODY, Starter, 0, &[Sticker.of(1).up(1)]).note(Triangle),
    card("tambourine", MELODY, Starter, 1, &[Hit.of(2).all().up(2)]).note(Triangle),
    card("triangle", MELODY, Common, 0, &[Hit.of(2).up(2)]).note(Triangle),
    card("clap", MELODY, Common, 0, &[Hit.of(0).per(NOTE, 1).up(2)]).note(Round),
    card("drum", MELODY, Common, 1, &[Hit.of(1).per(NOTE, 2).up(2)]).note(Round),
    card("maracas", MELODY, Common, 1, &[Hit.of(2).times(2).up(1), Draw.of(1)]).note(Triangle),
    card("xylophone", MELODY, Common, 1, &[Hit.of(2).per(NOTE, 1).all().up(1)]).note(Square),
    card("trumpet", MELODY, Common, 2, &[Hit.of(6).per(NOTE, 2).up(3)]).note(Triangle),
    card("lullaby", MELODY, Common, 1, &[Shield.of(0).per(NOTE, 2).up(1), Soggy.of(1)]).note(Square),
    card("flute", MELODY, Common, 1, &[Shield.of(4).up(1), Draw.of(1)]).note(Triangle),
    card("whistle", MELODY, Common, 0, &[Draw.of(1).per(NOTE, 1).up(1)]).note(Square),
    card("castanets", MELODY, Common, 0, &[Shield.of(1).per(NOTE, 1).up(1)]).note(Round),
    card("harmonica", MELODY, Common, 1, &[Tickle.of(1).up(1), Shield.of(1).per(NOTE, 1)]).note(Round),
    card("earmuffs", MELODY, Common, 1, &[Shield.of(4).per(NOTE, 1).up(1)]).note(Round),
    card("sticker-book", MELODY, Common, 1, &[Sticker.of(1), Shield.of(4).up(1)]).note(Square),
    card("piano", MELODY, Rare, 2, &[Hit.of(2).per(NOTE, 1).all().up(1), Shield.of(5)]).note(Square),
    card("cymbals", MELODY, Rare, 1, &[Hit.of(1).per(NOTE, 1).times(2).up(1)]).note(Triangle),
    card("encore", MELODY, Rare, 0, &[Energy.of(1), Shield.of(1).up(1)]).once().note(Triangle),
    card("microphone", MELODY, Rare, 1, &[Might.of(1), Shield.of(2).up(1)]).once().note(Round),
    card("music-box", MELODY, Rare, 1, &[Shield.of(2).up(1), Sticker.of(1).every_turn()]).once().note(Square),
    card("harp", MELODY, Rare, 1, &[Heal.of(0).per(NOTE, 1), Shield.of(3).up(1)]).once().note(Triangle),

    card("ear-flap", CINNA, Starter, 1, &[Hit.of(2).times(2).up(1)]),
    card("knead", CINNA, Starter, 1, &[Shield.of(2).up(2), Draw.of(1)]),
    card("cookie", CINNA, Common, 0, &[Hit.of(2).up(2), Draw.of(0).per(BAKE, 1)]),
    card("baguette", CINNA, Common, 1, &[Hit.of(5).per(BAKE, 2).up(2)]),
    card("sprinkles", CINNA, Common, 1, &[Hit.of(4).per(BAKE, 1).all().up(2)]),
    card("whisk", CINNA, Common, 1, &[Hit.of(1).times(3).up(1), Shield.of(3)]),
    card("pie", CINNA, Common, 2, &[Hit.of(10).up(3), Soggy.of(1)]),
    card("rolling-pin", CINNA, Common, 2, &[Hit.of(9).all().up(2)]),
    card("pretzel", CINNA, Common, 1, &[Hit.of(3).up(1), Shield.of(3).up(1)]),
    card("popcorn", CINNA, Common, 1, &[Hit.of(4).up(2), Energy.of(0).per(BAKE, 1)]),
    card("bun", CINNA, Common, 1, &[Shield.of(5).per(BAKE, 2).up(2)]),
    card("mitt", CINNA, Common, 0, &[Shield.of(3).up(2)]),
    card("doughnut", CINNA, Common, 1, &[Shield.of(4).up(2), Energy.of(0).per(BAKE, 1)]),
    card("flour", CINNA, Common, 1, &[Tickle.of(1).per(BAKE, 1), Shield.of(2).up(2)]),
    card("cocoa", CINNA, Common, 1, &[Heal.of(2).per(BAKE, 1).up(1), Shield.of(2)]).once(),
    card("cake", CINNA, Rare, 2, &[Hit.of(10).per(BAKE, 2).up(3)]),
    card("croissant", CINNA, Rare, 1, &[Hit.of(3).times(2).up(1), Draw.of(0).per(BAKE, 1)]),
    card("chef-hat", CINNA, Rare, 1, &[Might.of(1), Shield.of(3).up(2)]).once(),
    card("cloud", CINNA, Rare, 1, &[Shield.of(4).up(2), Shield.of(1).every_turn()]).once(),
    card("recipe", CINNA, Rare, 1, &[Sticker.of(3).up(1), Draw.of(1).every_turn()]).once(),
    card("pancakes", CINNA, Rare, 1, &[Shield.of(6).up(2), Draw.of(0).per(BAKE, 1)]),

    card("pillow-fight", ANY, Common, 1, &[Hit.of(3).all().up(2), Shield.of(2)]).note(Round),
    card("slipper", ANY, Common, 1, &[Hit.of(5).up(2)]).note(Triangle),
    card("wiggle", ANY, Common, 1, &[Hit.of(3).up(2), Tickle.of(1)]).note(Square),
    card("water-pistol", ANY, Common, 1, &[Hit.of(4).up(2), Soggy.of(1)]).note(Round),
    card("bolster", ANY, Common, 2, &[Hit.of(9).up(3), Draw.of(1)]).note(Round),
    card("torch", ANY, Common, 0, &[Draw.of(2).up(1)]).note(Triangle),
    card("umbrella", ANY, Common, 1, &[Shield.of(4).up(2), Soggy.of(1)]).note(Square),
    card("plaster", ANY, Common, 1, &[Heal.of(2).up(1), Shield.of(3)]).once().note(Square),
    card("gold-star", ANY, Common, 1, &[Sticker.of(2).up(1), Shield.of(3)]).note(Triangle),
    card("fort", ANY, Rare, 2, &[Shield.of(5).up(2), Hit.of(5).up(1)]).note(Square),
    card("teddy", ANY, Rare, 2, &[Might.of(1), Shield.of(7).up(3)]).once().note(Round),
    card("juice", ANY, Rare, 0, &[Energy.of(1).up(1), Draw.of(1)]).once().note(Triangle),
];

//! What things are, in words. They are made from the same data as the faces and the rules.

use judge::peak::{
    Card, Edition, Effect, FLOORS, Fighter, Good, Hero, Monster, Offer, Price, Refusal, RelicId,
    Run, Strength, Thrown, Trigger, Verb, Vitals,
};
use kit::figures::MASCOTS;
use kit::i18n::{Text, texts};
use play::Names;

use crate::words;

texts! {
    TIMES: "{0}, {1} times", "{0}, 연달아 {1}번";
    THEN: "{0}, then {1}", "{0}, 그다음에 {1}";
    FOR_ALL: "{0} on every monster", "모든 몬스터에게 {0}";
    EVERY_TURN: "Every turn: {0}", "차례마다 {0}";
    MORE_PER: "{0}, and {1} more {2}", "{0}, {2} {1} 더";
    ONLY_PER: "{0} {1}", "{1} {0}";
    GROWN_PER: "{0} (including {1} {2})", "{0} ({2} {1}씩 더한 거예요)";
    UPGRADED: "Super {0}", "반짝 {0}";
    COST: "Costs {0} energy", "기운 {0:이/가} 들어요";
    FREE: "Free", "기운이 안 들어요";
    UNPLAYABLE: "It cannot be played", "낼 수 없는 카드예요";
    ONCE: "Once in each fight", "한 싸움에 한 번만 써요";
    IN_ROUND: "On turn {0} of each fight: {1}", "싸울 때마다 {0}번째 차례에 {1}";
    AT_START: "When a fight begins: {0}", "싸움을 시작할 때 {0}";
    AFTER_CARD: "When you have played {0} cards in a turn: {1}", "한 차례에 카드를 {0}장 내면 {1}";
    ON_SHUFFLE: "When your cards are shuffled: {0}", "카드를 다시 섞을 때 {0}";
    ON_STAR: "When a monster turns into a star: {0}", "몬스터가 별이 되면 {0}";
    ON_WIN: "When you win a fight: {0}", "싸움에서 이기면 {0}";
    HEARTS: "Hearts {0}", "하트 {0}개";
    NEXT: "Next: {0}", "이번에 할 일은 {0:이에요/예요}";
    LUNGES_AT: "It is aiming at {0}", "{0}에게 달려들려고 해요";
    NAPPING: "Napping. A Heal or a win wakes them", "잠들었어요. 친구가 하트를 채워 주거나 싸움에서 이기면 깨어나요";
    COSY: "Cosy: 3 Shield every turn, and a lost fight can be tried again", "포근 모드: 차례마다 방패 3을 받고, 져도 다시 싸울 수 있어요";
    MORE_HEARTS: "Room for {0} more hearts, for the whole climb", "하트 칸이 {0}개 늘어나요";
    UPGRADE: "Make a card better", "카드 한 장 키우기";
    REMOVAL: "Throw a card away", "카드 한 장 버리기";
    COPY: "Copy a card", "카드 한 장을 두 장으로";
    PAY_COINS: "Coins to pay: {0}", "동전 {0}개를 내요";
    PAY_HEARTS: "It costs {0} hearts", "하트 {0}개가 줄어요";
    PAY_PEBBLE: "You also get a useless Pebble", "쓸모없는 돌멩이도 같이 받아요";
    FLOOR: "{0}, floor {1}", "{0} {1}층";
    BOSS_FLOOR: "{0}, the boss", "{0} 대장";
    NO_ENERGY: "Not enough energy.", "기운이 모자라요.";
    JUNK: "That card cannot be used like that.", "이 카드는 그렇게 쓸 수 없어요.";
    TOO_MANY: "That was 20 cards. End your turn.", "카드를 20장이나 냈어요. 차례를 마쳐요.";
    BEATEN: "That monster is a star already.", "그 몬스터는 벌써 별이 됐어요.";
    NO_COINS: "Not enough coins.", "동전이 모자라요.";
    NO_HEARTS: "Not enough hearts.", "하트가 모자라요.";
    NO_PICK: "You have no card for that.", "고를 카드가 없어요.";
}

/// Makes sentences of the parts, and leaves out any that is empty.
pub fn sentences(parts: impl IntoIterator<Item = String>) -> String {
    let parts = parts.into_iter().filter(|part| !part.is_empty());
    let parts: Vec<String> = parts
        .map(|part| format!("{}.", part.trim_end_matches('.')))
        .collect();
    parts.join(" ").replace("!.", "!")
}

pub fn amount(verb: Verb, amount: u16) -> String {
    words::find("verbs", verb.id()).replace("{0}", &amount.to_string())
}

/// With `strength`, it has the numbers that it would have just now.
pub fn effect(effect: Effect, strength: Option<Strength>) -> String {
    let Strength { first, rest } = strength.unwrap_or(Strength {
        first: effect.amount,
        rest: effect.amount,
    });
    let reaching = |number| match amount(effect.verb, number) {
        words if effect.is_for_all => FOR_ALL.with(&[&words]),
        words => words,
    };
    let mut words = reaching(first);
    if let Some((per, more)) = effect.per {
        let per = words::find("pers", per.id());
        words = match strength {
            Some(_) => GROWN_PER.with(&[&words, &more, &per]),
            None if first == 0 => ONLY_PER.with(&[&reaching(more), &per]),
            None => MORE_PER.with(&[&words, &more, &per]),
        };
    }
    let repeated = |words: String, times: u16| match times {
        0 | 1 => words,
        _ => TIMES.with(&[&words, &times]),
    };
    words = if effect.times > 1 && rest != first {
        THEN.with(&[
            &words,
            &repeated(amount(effect.verb, rest), effect.times - 1),
        ])
    } else {
        repeated(words, effect.times)
    };
    if effect.is_every_turn {
        words = EVERY_TURN.with(&[&words]);
    }
    words
}

fn list(effects: impl Iterator<Item = Effect>) -> String {
    let effects: Vec<String> = effects.map(|one| effect(one, None)).collect();
    effects.join(", ")
}

/// What the less obvious of these verbs mean, each once.
fn meanings(verbs: impl Iterator<Item = Verb> + Clone) -> impl Iterator<Item = String> {
    let used = Verb::ALL
        .into_iter()
        .filter(move |&verb| verbs.clone().any(|one| one == verb));
    used.map(|verb| words::find("meanings", verb.id()))
}

pub fn card_name(card: Card) -> String {
    let name = words::find("cards", card.id.name());
    if card.is_upgraded {
        UPGRADED.with(&[&name])
    } else {
        name
    }
}

pub fn thrown(
    edition: &Edition,
    hero: Hero,
    thrown: Thrown,
    strengths: Option<[Strength; 2]>,
) -> String {
    let strength = |index: usize| strengths?.get(index).copied();
    let effects = thrown.effects(edition).enumerate();
    let mut parts: Vec<String> = effects
        .map(|(index, one)| effect(one, strength(index)))
        .collect();
    match thrown {
        Thrown::Potion(potion) => parts.insert(0, words::find("potions", potion.name())),
        Thrown::Card(card) => {
            let kind = edition.card(card.id);
            parts.insert(0, card_name(card));
            parts.push(match kind.cost {
                None => UNPLAYABLE.get(),
                Some(0) => FREE.get(),
                Some(cost) => COST.with(&[&cost]),
            });
            parts.extend(kind.is_once.then(|| ONCE.get()));
            let note = kind.note.filter(|_| hero == Hero::Melody);
            parts.extend(note.map(|note| words::find("notes", note.id())));
        }
    }
    parts.extend(meanings(thrown.effects(edition).map(|effect| effect.verb)));
    sentences(parts)
}

pub fn relic(edition: &Edition, id: RelicId) -> String {
    let relic = edition.relic(id);
    let effects = list(relic.effects.iter().copied());
    let when = match relic.trigger {
        Trigger::Round(1) => AT_START.with(&[&effects]),
        Trigger::Round(round) => IN_ROUND.with(&[&round, &effects]),
        Trigger::EveryTurn => EVERY_TURN.with(&[&effects]),
        Trigger::Card(cards) => AFTER_CARD.with(&[&cards, &effects]),
        Trigger::Shuffle => ON_SHUFFLE.with(&[&effects]),
        Trigger::Star => ON_STAR.with(&[&effects]),
        Trigger::Win => ON_WIN.with(&[&effects]),
    };
    let meanings = meanings(relic.effects.iter().map(|effect| effect.verb));
    sentences(
        [words::find("relics", id.name()), when]
            .into_iter()
            .chain(meanings),
    )
}

pub fn good(edition: &Edition, hero: Hero, good: Good) -> String {
    match good {
        Good::Card(card) => thrown(edition, hero, Thrown::Card(card), None),
        Good::Potion(potion) => thrown(edition, hero, Thrown::Potion(potion), None),
        Good::Relic(id) => relic(edition, id),
        Good::Coins(coins) => amount(Verb::Coins, coins),
        Good::Heal(hearts) => amount(Verb::Heal, hearts),
        Good::MoreHearts(hearts) => MORE_HEARTS.with(&[&hearts]),
        Good::Upgrade => UPGRADE.get(),
        Good::Removal => REMOVAL.get(),
        Good::Copy => COPY.get(),
    }
}

pub fn offer(edition: &Edition, hero: Hero, offer: Offer) -> String {
    let price = offer.price.map(|price| match price {
        Price::Coins(coins) => PAY_COINS.with(&[&coins]),
        Price::Hearts(hearts) => PAY_HEARTS.with(&[&hearts]),
        Price::Pebble => PAY_PEBBLE.get(),
    });
    sentences([good(edition, hero, offer.good)].into_iter().chain(price))
}

/// What a monster has on it, besides hearts.
pub fn monster_statuses(monster: &Monster) -> Vec<(Verb, u16)> {
    let mut statuses = vec![
        (Verb::Shield, monster.shield),
        (Verb::Might, monster.might),
        (Verb::Sticker, monster.stickers),
        (Verb::Tickle, monster.tickle),
        (Verb::Soggy, monster.is_soggy.into()),
    ];
    statuses.retain(|&(_, count)| count > 0);
    statuses
}

pub fn hero_statuses(vitals: Vitals) -> Vec<(Verb, u16)> {
    let mut statuses = vec![
        (Verb::Shield, vitals.shield),
        (Verb::Might, vitals.might),
        (Verb::Soggy, vitals.is_soggy.into()),
    ];
    statuses.retain(|&(_, count)| count > 0);
    statuses
}

pub fn monster(edition: &Edition, monster: &Monster, names: Names) -> String {
    let statuses = monster_statuses(monster);
    let mut parts = vec![
        words::find("monsters", monster.id.name()),
        HEARTS.with(&[&monster.hearts]),
    ];
    parts.extend(statuses.iter().map(|&(verb, count)| amount(verb, count)));
    parts.push(NEXT.with(&[&list(monster.intent(edition))]));
    parts.extend(lunged_at(monster).map(|seat| LUNGES_AT.with(&[&names.in_sentence(seat)])));
    let mut verbs: Vec<Verb> = monster.intent(edition).map(|effect| effect.verb).collect();
    verbs.extend(statuses.iter().map(|&(verb, _)| verb));
    parts.extend(meanings(verbs.into_iter()));
    sentences(parts)
}

/// Whom a Lunge is at, if there is more than one hero that it could be.
pub fn lunged_at(monster: &Monster) -> Option<judge::Seat> {
    monster.lunges_at.filter(|_| monster.bars > 1)
}

pub fn hero_name(hero: Hero) -> String {
    MASCOTS[hero as usize].name.get()
}

pub fn hero(hero: Hero) -> String {
    sentences([hero_name(hero), words::find("heroes", hero.id())])
}

pub fn fighter(fighter: &Fighter, vitals: Vitals, names: Names) -> String {
    let statuses = hero_statuses(vitals);
    let mut parts = vec![
        names.sitter(fighter.seat).unwrap_or_default(),
        hero_name(fighter.hero),
    ];
    parts.push(HEARTS.with(&[&vitals.hearts]));
    parts.extend(statuses.iter().map(|&(verb, count)| amount(verb, count)));
    parts.extend(fighter.lasting.iter().map(|&lasting| effect(lasting, None)));
    parts.push(if vitals.is_napping {
        NAPPING.get()
    } else {
        words::find("heroes", fighter.hero.id())
    });
    let verbs = statuses.iter().map(|&(verb, _)| verb);
    parts.extend(meanings(verbs.filter(|&verb| verb != Verb::Shield)));
    sentences(parts)
}

/// Where the party is.
pub fn place(run: &Run) -> String {
    let act = words::find("acts", &run.act.to_string());
    match run.trail.len() {
        0 => act,
        floor if floor > FLOORS => BOSS_FLOOR.with(&[&act]),
        floor => FLOOR.with(&[&act, &floor]),
    }
}

/// `None` for a refusal that a player cannot bring about by touch.
pub fn refusal(refusal: Refusal) -> Option<Text> {
    Some(match refusal {
        Refusal::NoEnergy => NO_ENERGY,
        Refusal::Junk => JUNK,
        Refusal::TooManyCards => TOO_MANY,
        Refusal::NoSuchMonster => BEATEN,
        Refusal::NoCoins => NO_COINS,
        Refusal::NoHearts => NO_HEARTS,
        Refusal::WrongPick => NO_PICK,
        _ => return None,
    })
}
